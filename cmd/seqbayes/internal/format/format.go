// Package format words numbers, terms and names for people, the same way in
// the terminal and on a page.
package format

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/seqbayes/seqbayes/index/term"
)

// Credit must go with any data of the OEIS that is shown.
const Credit = "Data from the OEIS (https://oeis.org), CC BY-SA 4.0."

// Link returns the address of a sequence on oeis.org, or "" if id is not an A-number.
func Link(id string) string {
	if digits, ok := strings.CutPrefix(id, "A"); ok && len(digits) >= 6 && strings.Trim(digits, "0123456789") == "" {
		return "https://oeis.org/" + id
	}
	return ""
}

// Count returns n, which is not negative, with commas between its thousands.
func Count(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Plural returns n and the form of a phrase that goes with it, such as "1 row" or "2 rows".
func Plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return Count(n) + " " + many
}

// Percent returns a probability to a tenth of a percent. Only 0 and 1 read as 0% and 100%.
func Percent(p float64) string {
	switch {
	case p <= 0:
		return "0%"
	case p >= 1:
		return "100%"
	case p < 0.0005:
		return "<0.1%"
	case p >= 0.9995:
		return ">99.9%"
	}
	return strconv.FormatFloat(100*p, 'f', 1, 64) + "%"
}

// Magnitude returns the number with the given logarithm to base 10.
func Magnitude(log10 float64) string {
	if log10 < 7 {
		return Count(int(math.Round(math.Pow(10, log10))))
	}
	exponent := math.Floor(log10 + 0.002) // so that 9.99 does not read as 10.0
	return fmt.Sprintf("%.1f × 10^%.0f", math.Pow(10, log10-exponent), exponent)
}

// Term returns t in at most about 24 characters, by leaving out its middle.
func Term(t term.Term) string {
	const longest, kept = 24, 8
	digits := t.String()
	if len(digits) <= longest {
		return digits
	}
	return digits[:kept] + "…" + digits[len(digits)-kept:]
}

// Terms returns a list of terms that fits a line or two, by leaving out its middle.
func Terms(terms []term.Term) string {
	const longest, first, last = 16, 8, 4
	if len(terms) > longest {
		return Terms(terms[:first]) + ", …, " + Terms(terms[len(terms)-last:])
	}
	words := make([]string, len(terms))
	for i, t := range terms {
		words[i] = Term(t)
	}
	return strings.Join(words, ", ")
}

// Steers reports whether r would steer a terminal, or turn the rest of a line around.
func Steers(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Plain returns text without the characters that [Steers] reports.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case Steers(r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
