package page

import (
	"strings"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/chart"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/markup"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models"
	"github.com/seqbayes/seqbayes/models/guess"
)

func (v *view) guess(a guess.Answer) {
	v.headline(markup.Format(`The next term after {}`, termList(a.Terms)))
	if len(a.Predictions) == 0 {
		v.deadEnd("No hypothesis of these kinds, within this budget, gives a next term.", lead{kind: "guess", purpose: "use every kind and the usual budget"})
	} else {
		bars := barChart{subject: "next term", scale: "probability", figure: "kind", remark: "reason, with n = 1 at the first term"}
		for _, row := range a.Predictions {
			bars.add(v.next(row.Term), chart.Bar(row.Probability), row.Probability, row.Kind, reason(row.Reason))
		}
		bars.add(`<span class="rest">other</span>`, chart.Bar(a.Other), a.Other, "", "all other integers together")
		v.figure("Each term comes with the best reason found for it, which you can check against the terms.", bars.html(models.Omitted{}))
	}
	if len(a.Continuation) > 0 {
		v.Add(`<p>It goes on <b class="terms">{}</b>, with probability {} for all of that.</p>`,
			term.Join(a.Continuation, ", "), format.Percent(a.ContinuationProbability))
	}
	v.stages(a)
}

// reason returns the reason for a row, with each A-number in it leading to oeis.org.
func reason(text string) markup.HTML {
	var b markup.Builder
	for word := range strings.SplitAfterSeq(format.Plain(text), " ") {
		if id := strings.TrimRight(word, " ,.;:)"); format.Link(id) != "" {
			b.Add(`{}{}`, identifier(id), word[len(id):])
		} else {
			b.Add(`{}`, word)
		}
	}
	return markup.Format(`<span class="reason">{}</span>`, b.HTML())
}

// stages shows where the budget went.
func (v *view) stages(a guess.Answer) {
	bars := barChart{subject: "kind", scale: "share of the work", figure: "units", remark: "what it found"}
	for _, stage := range a.Stages {
		found := "not opened"
		if stage.Opened {
			found = format.Plural(stage.Hypotheses, "hypothesis fits", "hypotheses fit")
		}
		share := float64(stage.Work) / float64(max(a.Work, 1))
		bars.add(markup.Format(`{}`, stage.Kind), chart.Bar(share), share, format.Count(stage.Work), markup.Format(`{}`, found))
	}
	v.figure("Costlier kinds of hypotheses are opened only while those in hand predict the terms poorly.", bars.html(models.Omitted{}))
	v.Add(`<p class="aside">It used {} of {} units of work: {}.</p>`, format.Count(a.Work), format.Count(a.Budget), a.Stopped)
}
