package page

import (
	"regexp"
	"sync"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/chart"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/markup"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models"
	"github.com/seqbayes/seqbayes/models/guess"
)

func (v *view) guess(a guess.Answer) {
	if len(a.Terms) == 0 {
		v.headline("The first term of a sequence")
	} else {
		v.headline(markup.Format(`The next term after {}`, termList(a.Terms)))
	}
	if len(a.Predictions) == 0 {
		v.deadEnd("No hypothesis of these kinds, within this budget, gives a next term.", lead{kind: "guess", purpose: "use every kind and the usual budget"})
	} else {
		v.candidates(a)
	}
	if len(a.Continuation) > 0 {
		v.Add(`<p>It goes on <b class="terms">`)
		for i, t := range a.Continuation {
			v.Add(`{}{}`, markup.If(i > 0, ", "), abridged(t))
		}
		v.Add(`</b>, with probability {} for all of that.</p>`, format.Percent(a.ContinuationProbability))
	}
	v.stages(a)
}

// candidates shows the rows of an answer, and the probability that they leave.
func (v *view) candidates(a guess.Answer) {
	bars := barChart{subject: "next term", scale: "probability", remark: "reason, with n = 1 at the first term"}
	for _, row := range a.Predictions {
		remark := markup.Format(`<span class="kind">{}</span> <span class="reason">{}</span>`, row.Kind, reason(row.Reason))
		if row.Example.Name != "" {
			remark = markup.Format(`<span title="{}">{}</span>`, row.Example.ID+": "+format.Plain(row.Example.Name), remark)
		}
		bars.add(v.next(row.Term), chart.Bar(row.Probability), row.Probability, "", remark)
	}
	rest := "every other integer"
	if more := a.Candidates - len(a.Predictions); more > 0 {
		rest += ", with " + format.Plural(more, "more row", "more rows")
	}
	bars.add(`<span class="word">other</span>`, chart.Bar(a.Other), a.Other, "", markup.Format(`{}`, rest))
	v.figure("Each term comes with the best reason found for it, which you can check against the terms.", bars.html(models.Omitted{}))
}

// idOrNumber is compiled on first use, so that commands do not pay for it as they start.
var idOrNumber = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\bA\d+\b|[1-9]\d*`) })

// reason returns the reason for a row. Its A-numbers lead to oeis.org, and its long numbers are abridged.
func reason(text string) markup.HTML {
	var b markup.Builder
	text, done := format.Plain(text), 0
	for _, span := range idOrNumber().FindAllStringIndex(text, -1) {
		b.Add(`{}`, text[done:span[0]])
		word := text[span[0]:span[1]]
		if number, err := term.Parse(word); err == nil {
			b.Add(`{}`, abridged(number))
		} else {
			b.Add(`{}`, identifier(word))
		}
		done = span[1]
	}
	b.Add(`{}`, text[done:])
	return b.HTML()
}

// stages shows where the budget went.
func (v *view) stages(a guess.Answer) {
	bars := barChart{subject: "kind", scale: "share of the work", remark: "what it found"}
	for _, stage := range a.Stages {
		found := markup.HTML("not opened")
		if stage.Opened {
			found = markup.Format(`{}, for {}`, format.Plural(stage.Hypotheses, "hypothesis", "hypotheses"), format.Plural(stage.Work, "unit", "units"))
		}
		share := float64(stage.Work) / float64(max(a.Work, 1))
		bars.add(markup.Format(`<span class="word">{}</span>`, stage.Kind), chart.Bar(share), share, "", found)
	}
	v.figure("Costlier kinds of hypotheses are opened only while those in hand leave the next term in doubt.", bars.html(models.Omitted{}))
	v.Add(`<p class="aside">It used {} of {} of work: {}.</p>`, format.Count(a.Work), format.Plural(a.Budget, "unit", "units"), a.Stopped)
}
