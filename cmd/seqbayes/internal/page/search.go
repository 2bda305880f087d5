package page

import (
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/markup"
	"github.com/seqbayes/seqbayes/models"
)

func (v *view) findings(f models.Findings) {
	inexact := len(f.Results) > 0 && len(f.Results[len(f.Results)-1].Corrections) > 0
	v.headline(markup.Format(`{} {}{}`, format.Plural(f.Matches, "sequence holds", "sequences hold"), termList(f.Terms), markup.If(inexact, ", or nearly")))
	if f.Matches == 0 {
		v.deadEnd("Sequences often differ in how they begin, so try without the first term or two.",
			lead{"search", "ignore signs and allow a wrong term", [][2]string{{"ignore-signs", ""}, {"errors", "1"}}}, tryGuess())
		return
	}
	v.Add(`<ol class="hits">`)
	for _, hit := range f.Results {
		v.Add(`<li>{}<p class="terms">{}</p><p class="aside">{}from term {}</p></li>`,
			label(hit.Label), v.excerpt(hit), corrections(hit.Corrections), format.Count(hit.Position))
	}
	v.Add(`</ol>`)
	if more := f.Matches - len(f.Results); more > 0 {
		v.Add(`<p class="aside">{} not shown.</p>`, format.Plural(more, "more sequence is", "more sequences are"))
	}
}

// excerpt returns a match, marked among its neighbours.
func (v *view) excerpt(hit models.Hit) markup.HTML {
	const neighbours = 5
	var b markup.Builder
	b.Add(`{}`, markup.If(hit.Position > len(hit.Before)+1, "…, "))
	if len(hit.Before) > 0 {
		b.Add(`{}, `, format.Terms(hit.Before))
	}
	if len(hit.Match) > 0 {
		b.Add(`<mark>{}</mark>{}`, format.Terms(hit.Match), markup.If(len(hit.Next) > 0, ", "))
	}
	for i, t := range hit.Next[:min(len(hit.Next), neighbours)] {
		if i == 0 {
			b.Add(`{}`, v.next(t))
		} else {
			b.Add(`, {}`, format.Term(t))
		}
	}
	b.Add(`{}`, markup.If(len(hit.Next) > neighbours, ", …"))
	return b.HTML()
}
