package page

import (
	"slices"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/chart"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/markup"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models"
	"github.com/seqbayes/seqbayes/models/guess"
)

// A view is the rendering of one answer.
type view struct {
	markup.Builder
	state *State // of the explorer; nil in a report, where nothing can be clicked
	terms []term.Term
}

// show renders an answer under a headline.
func (v *view) show(answer query.Answer) {
	switch r := answer.Result.(type) {
	case *models.Forecast:
		v.about(r.Terms).forecast(*r)
	case *models.Growth:
		v.about(r.Terms).growth(*r)
	case *models.JITRun:
		v.about(r.Terms).jit(*r)
	case *models.Strategy:
		v.about(r.Terms).strategy(*r)
	case *models.Weave:
		v.about(r.Terms).weave(*r)
	case *models.RobustForecast:
		v.about(r.Terms).robust(*r)
	case *models.Findings:
		v.about(r.Terms).findings(*r)
	case *guess.Answer:
		v.about(r.Terms).guess(*r)
	}
}

// about notes the terms that an answer is about.
func (v *view) about(terms []term.Term) *view {
	v.terms = terms
	return v
}

func (v *view) headline(text markup.HTML) {
	if v.state != nil {
		v.Add(`<h2 class="headline">{}</h2>`, text)
	} else {
		v.Add(`<h3 class="headline">{}</h3>`, text)
	}
}

// figure adds a picture under one sentence on what to see in it.
func (v *view) figure(caption string, picture markup.HTML) {
	v.Add(`<figure><figcaption>{}</figcaption>{}</figure>`, caption, picture)
}

// next returns a term that may come next. In the explorer, a click appends it.
func (v *view) next(t term.Term) markup.HTML {
	const besideABar = 7 // characters that fit there on a phone
	long := markup.If(len(t.String()) > besideABar, " long")
	if v.state == nil {
		return markup.Format(`<span class="term{}">{}</span>`, long, abridged(t))
	}
	return markup.Format(`<button type="button" class="term{}" value="{}" title="Append {}">{}</button>`, long, t, t, format.Term(t))
}

// A barChart is a table with a bar for each row's probability.
type barChart struct {
	// Titles of the columns: what a row is, its bar, a figure and a remark. The last two may be empty.
	subject, scale, figure, remark string

	rows markup.Builder
}

func (c *barChart) add(subject, bar markup.HTML, probability float64, figure string, remark markup.HTML) {
	c.rows.Add(`<tr><th scope="row">{}</th><td class="picture">{}</td><td class="chance">{}</td><td class="figure">{}</td><td class="remark">{}</td></tr>`,
		subject, bar, format.Percent(probability), figure, remark)
}

// html returns the table, and says what the limit on rows left out of it.
func (c *barChart) html(omitted models.Omitted) markup.HTML {
	var b markup.Builder
	b.Add(`<table class="bars"><thead><tr><th>{}</th><th class="picture">{}</th><th class="chance" aria-label="{}"></th>`+
		`<th class="figure">{}</th><th class="remark">{}</th></tr></thead><tbody>{}</tbody></table>`,
		c.subject, chart.Scale(c.scale), c.scale, c.figure, c.remark, c.rows.HTML())
	if omitted.Rows > 0 {
		b.Add(`<p class="aside">{} {}.</p>`, format.Plural(omitted.Rows, "more row holds", "more rows hold"), format.Percent(omitted.Probability))
	}
	return b.HTML()
}

// A lead is something to try when an answer has no rows.
type lead struct {
	kind    string
	purpose string
	options [][2]string
}

// Leads that suit many answers.
func tryGuess() lead  { return lead{kind: "guess", purpose: "look for a rule"} }
func tryRobust() lead { return lead{kind: "robust", purpose: "allow for a wrong term"} }
func trySearch() lead { return lead{kind: "search", purpose: "find the terms anywhere in a sequence"} }

// deadEnd says why an answer has no rows, and where to go from there.
func (v *view) deadEnd(reason string, leads ...lead) {
	v.Add(`<div class="dead-end"><p>{}</p>`, reason)
	if v.state != nil {
		v.Add(`<ul>`)
		blanks := slices.ContainsFunc(v.terms, term.Term.IsBlank)
		for _, l := range leads {
			if kind, found := query.Find(l.kind); found && (kind.Blanks || !blanks) {
				v.Add(`<li><a href="{}"><b>{}</b> {}</a></li>`, address(l.kind, v.state.Terms, l.options), l.kind, l.purpose)
			}
		}
		if len(v.terms) > 1 {
			shorter := address(v.state.Kind.Name, term.Join(v.terms[:len(v.terms)-1], ", "), v.state.Options)
			v.Add(`<li><a href="{}">drop the last term</a></li>`, shorter)
		}
		v.Add(`</ul>`)
	}
	v.Add(`</div>`)
}
