package page

import (
	"fmt"
	"slices"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/chart"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/markup"
	"github.com/seqbayes/seqbayes/models"
)

func (v *view) forecast(f models.Forecast) {
	if len(f.Terms) == 0 {
		v.headline(markup.Format(`The first terms of {}`, sequences(f.Hypotheses)))
	} else {
		v.headline(markup.Format(`{} of {} with {}`, format.Count(f.Matches),
			format.Plural(f.Hypotheses, "sequence starts", "sequences start"), termList(f.Terms)))
	}
	v.distribution(f, "Each bar is the share of those sequences that go on with that term, and its count tells how much evidence that is.")
}

// distribution shows the rows of a forecast, or why it has none.
func (v *view) distribution(f models.Forecast, caption string) {
	switch {
	case len(f.Predictions) > 0:
		bars := barChart{subject: "next term", scale: "probability", figure: "count", remark: "earliest example"}
		for _, row := range f.Predictions {
			bars.add(v.next(row.Term), chart.Bar(row.Probability), row.Probability, format.Count(row.Count), label(row.Example))
		}
		v.figure(caption, bars.html(f.Omitted))
	case f.BeyondBudget > 0:
		v.deadEnd(fmt.Sprintf("Beyond this budget, %s on from these terms.", format.Plural(f.BeyondBudget, "sequence goes", "sequences go")),
			lead{kind: "predict", purpose: "use every hypothesis"}, lead{kind: "jit", purpose: "raise the budget as needed"})
	case f.Ended > 0:
		v.deadEnd("No listing goes on from here.", tryGuess())
	case f.FurtherIn > 0:
		v.deadEnd(fmt.Sprintf("No sequence starts this way, but these terms occur further in, %s.", format.Plural(f.FurtherIn, "time", "times")),
			trySearch(), tryRobust(), tryGuess())
	default:
		v.deadEnd("No sequence goes on from these terms.", tryGuess(), tryRobust())
	}
	v.ended(f)
}

// ended names the sequences whose listing stops with the terms.
func (v *view) ended(f models.Forecast) {
	if f.Ended == 0 {
		return
	}
	v.Add(`<p>{} no further term:</p><ul class="ended">`, format.Plural(f.Ended, "match lists", "matches list"))
	for _, l := range f.EndedExamples {
		v.Add(`<li>{}</li>`, label(l))
	}
	if more := f.Ended - len(f.EndedExamples); more > 0 {
		v.Add(`<li>and {} more</li>`, format.Count(more))
	}
	v.Add(`</ul>`)
}

func (v *view) growth(g models.Growth) {
	const mostCurves = 6
	final := g.Budgets[len(g.Budgets)-1]
	if len(final.Predictions) == 0 {
		v.forecast(final)
		return
	}
	plot := chart.Plot{X: chart.Percent("budget, as a share of the corpus", 1), Height: 240}
	highest := 0.0
	for color, last := range final.Predictions[:min(len(final.Predictions), mostCurves)] {
		curve := chart.Series{Name: "next is " + format.Term(last.Term), Color: color}
		for i, f := range g.Budgets {
			point := chart.Point{X: float64(i+1) / float64(len(g.Budgets))}
			count := 0
			if j := slices.IndexFunc(f.Predictions, func(p models.Prediction) bool { return p.Term == last.Term }); j >= 0 {
				point.Y, count = f.Predictions[j].Probability, f.Predictions[j].Count
			} else if f.Omitted.Rows > 0 || len(f.Predictions) == 0 {
				continue // this budget's rows do not tell its probability
			}
			point.Tip = fmt.Sprintf("%s: %s (%s) within %s", format.Term(last.Term), format.Percent(point.Y), format.Count(count), sequences(f.Hypotheses))
			curve.Points, highest = append(curve.Points, point), max(highest, point.Y)
		}
		plot.Series = append(plot.Series, curve)
	}
	plot.Y = chart.Percent("probability", highest)
	v.headline(markup.Format(`The next term after {}, as the budget grows`, termList(g.Terms)))
	v.figure("Where a curve flattens, more hypotheses no longer change the forecast; a term has a dot wherever it is among the top rows.", plot.HTML())
	v.distribution(final, "This is where the curves end, with the whole corpus.")
}
