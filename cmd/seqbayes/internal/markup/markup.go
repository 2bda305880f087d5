// Package markup builds HTML and SVG in which every string stays text.
//
// It stands in for html/template, which compiles regular expressions and fills
// tables when the program starts, and so would slow every query.
package markup

import (
	"fmt"
	"html"
	"math"
	"strconv"
	"strings"
)

// HTML is markup that is safe to put in a page as it is.
type HTML string

// A layout is markup with {} for each value. Other packages cannot name the
// type, so they can only give a constant.
type layout string

// A Builder collects markup. The zero Builder is empty.
type Builder struct{ out strings.Builder }

// Add appends a layout with each {} replaced by the next value. [HTML] goes in
// as it is, a float64 to two decimals, and anything else as escaped text.
//
// A {} may stand between tags or inside a double-quoted attribute. An address
// there must have a scheme of the caller's choosing. Add panics unless there is
// one value for each {}.
func (b *Builder) Add(l layout, values ...any) {
	rest := string(l)
	if strings.Count(rest, "{}") != len(values) {
		panic(fmt.Sprintf("markup: %d values for %s", len(values), l))
	}
	for _, value := range values {
		var before string
		before, rest, _ = strings.Cut(rest, "{}")
		b.out.WriteString(before)
		switch v := value.(type) {
		case HTML:
			b.out.WriteString(string(v))
		case float64:
			b.out.WriteString(strconv.FormatFloat(math.Round(v*100)/100, 'f', -1, 64))
		default:
			b.out.WriteString(html.EscapeString(fmt.Sprint(v)))
		}
	}
	b.out.WriteString(rest)
}

// HTML returns what has been added.
func (b *Builder) HTML() HTML { return HTML(b.out.String()) }

// Format returns what [Builder.Add] would append.
func Format(l layout, values ...any) HTML {
	var b Builder
	b.Add(l, values...)
	return b.HTML()
}

// If returns a constant piece of markup, such as an attribute, if the condition holds.
func If(condition bool, l layout) HTML {
	if condition {
		return HTML(l)
	}
	return ""
}
