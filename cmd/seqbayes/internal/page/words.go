package page

import (
	"strings"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/markup"
	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models"
)

// prose returns a message with its `quoted commands` set as code.
func prose(message string) markup.HTML {
	var b markup.Builder
	parts := strings.Split(format.Plain(message), "`")
	if len(parts)%2 == 0 { // a backquote of the user's own
		parts = []string{format.Plain(message)}
	}
	for i, part := range parts {
		if i%2 == 1 {
			b.Add(`<code>{}</code>`, part)
		} else {
			b.Add(`{}`, part)
		}
	}
	return b.HTML()
}

// identifier returns the id of a sequence. An A-number leads to oeis.org.
func identifier(id string) markup.HTML {
	if link := format.Link(id); link != "" {
		return markup.Format(`<a class="id" href="{}">{}</a>`, link, id)
	}
	return markup.Format(`<bdi class="id">{}</bdi>`, format.Plain(id))
}

// label returns the id and name of a sequence.
func label(l index.Label) markup.HTML {
	name := format.Plain(l.Name)
	return markup.Format(`<span class="named" title="{}">{} <bdi>{}</bdi></span>`, name, identifier(l.ID), name)
}

func sequences(n int) string { return format.Plural(n, "sequence", "sequences") }

// termList returns some terms for the middle of a sentence.
func termList(terms []term.Term) markup.HTML {
	if len(terms) == 0 {
		return "no terms"
	}
	return markup.Format(`<span class="terms">{}</span>`, format.Terms(terms))
}

// abridged returns a term. If its middle is left out, the whole shows under the pointer.
func abridged(t term.Term) markup.HTML {
	if short := format.Term(t); short != t.String() {
		return markup.Format(`<abbr title="{}">{}</abbr>`, t, short)
	}
	return markup.Format(`{}`, t)
}

// magnitude returns the number with the given logarithm, with its exponent raised.
func magnitude(log10 float64) markup.HTML {
	number, exponent, large := strings.Cut(format.Magnitude(log10), "^")
	if large {
		return markup.Format(`{}<sup>{}</sup>`, number, exponent)
	}
	return markup.Format(`{}`, number)
}

// brief returns a term in at most five characters, for where a chart has no more room.
func brief(t term.Term) string {
	digits := t.String()
	if len(digits) > 5 {
		return digits[:2] + "…" + digits[len(digits)-2:]
	}
	return digits
}

// corrections says how a sequence differs from the given terms.
func corrections(list []models.Correction) markup.HTML {
	const most = 4
	var b markup.Builder
	for _, c := range list[:min(len(list), most)] {
		b.Add(`<span class="fix">term {}: <del>{}</del> → <ins>{}</ins></span> `, c.Position, format.Term(c.Given), format.Term(c.Listed))
	}
	if len(list) > most {
		b.Add(`<span class="fix">and {} more</span> `, format.Count(len(list)-most))
	}
	return b.HTML()
}
