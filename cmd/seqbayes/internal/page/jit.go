package page

import (
	"fmt"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/chart"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/markup"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models"
)

// mostSteps is how many terms of a run or a game are plotted.
const mostSteps = 100

func (v *view) jit(run models.JITRun) {
	if len(run.Steps) == 0 {
		v.forecast(run.Forecast)
		return
	}
	v.headline(markup.Format(`{} raised the budget {}`, termList(run.Terms), format.Plural(run.Raises(), "time", "times")))
	steps := run.Steps[:min(len(run.Steps), mostSteps)]
	budget, chances := jitPlots(steps, termAxis("term seen", 1, run.Terms[:len(steps)]))
	v.figure("The budget steps up at each surprise, and stays flat while the hypotheses in hand do well.", budget.HTML())
	v.figure("The surprises are the terms that got little or no probability before they were seen.", chances.HTML())
	if len(steps) < len(run.Steps) {
		v.Add(`<p class="aside">These are the first {} of {} terms.</p>`, len(steps), format.Count(len(run.Steps)))
	}
	if run.Exhausted {
		v.Add(`<p>The corpus is exhausted at term {}: no sequence fits that far.</p>`, format.Count(run.ExhaustedAt))
	} else if run.Hypotheses > run.Steps[len(run.Steps)-1].HypothesesAfter {
		v.Add(`<p>No hypothesis went on, so the budget rose once more.</p>`)
	}
	v.distribution(run.Forecast, fmt.Sprintf("The forecast rests on the final budget of %s.", format.Plural(run.Hypotheses, "hypothesis", "hypotheses")))
}

// jitPlots returns the budget and the probability at each of some steps.
func jitPlots(steps []models.JITStep, x chart.Axis) (budget, chances chart.Plot) {
	const mostLabels = 5 // more would run into each other
	first, last := float64(steps[0].Hypotheses), float64(steps[len(steps)-1].HypothesesAfter)
	stairs := chart.Series{Shape: chart.Line, Points: []chart.Point{{X: x.Min, Y: first}}}
	raises := chart.Series{Shape: chart.Dots, Color: 1}
	expected, surprising := chart.Series{Shape: chart.Stems}, chart.Series{Shape: chart.Stems, Color: 1}
	for i, step := range steps {
		at, before, after := float64(i+1), float64(step.Hypotheses), float64(step.HypothesesAfter)
		chance := chart.Point{X: at, Y: step.Probability, Tip: fmt.Sprintf("%s got %s", format.Term(step.Term), format.Percent(step.Probability))}
		if after == before {
			expected.Points = append(expected.Points, chance)
			continue
		}
		raise := chart.Point{X: at, Y: after, Tip: fmt.Sprintf("%s raised it to %s", format.Term(step.Term), format.Count(step.HypothesesAfter))}
		if len(raises.Points) < mostLabels {
			raise.Label = format.Count(step.HypothesesAfter)
		}
		stairs.Points = append(stairs.Points, chart.Point{X: at, Y: before}, raise)
		raises.Points = append(raises.Points, raise)
		surprising.Points, surprising.Name = append(surprising.Points, chance), "raised the budget"
	}
	stairs.Points = append(stairs.Points, chart.Point{X: x.Max, Y: last})
	return chart.Plot{X: x, Y: chart.Logarithmic("budget, in hypotheses", first, last), Height: 190, Series: []chart.Series{stairs, raises}},
		chart.Plot{X: x, Y: chart.Percent("probability that it got", 1), Height: 100, Series: []chart.Series{expected, surprising}}
}

// termAxis returns an axis with a place for each term, counted from first. Its
// ticks are the terms if they fit a phone, and their positions otherwise.
func termAxis(title string, first int, terms []term.Term) chart.Axis {
	const characters = 40
	axis := chart.Places("position of the "+title, first, first+len(terms)-1)
	var ticks []chart.Tick
	for i, t := range terms {
		if (len(t.String())+1)*len(terms) > characters {
			return axis
		}
		ticks = append(ticks, chart.Tick{Value: float64(first + i), Label: t.String()})
	}
	axis.Title, axis.Ticks = title, ticks
	return axis
}
