package page

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/chart"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/markup"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
	"github.com/seqbayes/seqbayes/models/eval"
)

const notes = `<li>Coverage is the share of cases that got an answer. An unanswered case counts as wrong.</li>
<li>Shaded bars and ± span 95% intervals.</li>
<li>Log loss is in bits, over the cases that did not get probability 0, so it flatters a model with many of those.</li>
<li>Work is the mean budget used: hypotheses consulted, and for guess its own units.</li>
<li>A calibration curve is that of a model’s largest budget, without the bins that hold very few cases.</li>`

// Evaluation returns the report of eval: for each task, accuracy against
// budget, a calibration plot and the scores.
func Evaluation(source *query.Source, r eval.Report) markup.HTML {
	var intro markup.Builder
	tested := format.Plural(r.Sequences, "test sequence", "test sequences")
	if r.Seen {
		intro.Add(`<p class="notice"><b>Seen:</b> {}, still in the index of {}. These scores show what each model costs. `+
			`They say nothing about new sequences.</p>`, tested, format.Count(r.Indexed))
	} else {
		intro.Add(`<p class="lede">{}, held out of an index of {}.</p>`, tested, format.Count(r.Indexed))
	}
	intro.Add(`<ul class="notes"><li>{} an identical twin in the index.</li>`+notes+`</ul>`, format.Plural(r.Twins, "of them has", "of them have"))

	var v view
	for _, scores := range groupBy(r.Scores, func(s eval.Score) eval.Task { return s.Task }) {
		title := "After " + format.Plural(int(scores[0].Task), "term", "terms")
		if scores[0].Task == eval.Last {
			title = "The last listed term"
		}
		v.Add(`<section class="stop"><h2>{}</h2><p class="lede">{}</p><div class="card"><div class="pair">`, title, format.Plural(scores[0].Cases, "case", "cases"))
		v.task(groupBy(scores, func(s eval.Score) string { return s.Model }))
		v.Add("</div>{}</div></section>\n", scoreTable(scores))
	}
	return report(source, "How good are the forecasts?", intro.HTML(), v.HTML())
}

// groupBy sorts scores into groups with the same key, in order of appearance.
func groupBy[K comparable](scores []eval.Score, key func(eval.Score) K) (groups [][]eval.Score) {
	for _, s := range scores {
		i := slices.IndexFunc(groups, func(group []eval.Score) bool { return key(group[0]) == key(s) })
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], s)
	}
	return groups
}

// task plots the scores of each model, at each of its budgets, on one task.
func (v *view) task(byModel [][]eval.Score) {
	const height = 240
	accuracy := chart.Plot{Height: height}
	calibration := chart.Plot{
		X: chart.Percent("probability given to the top row", 1), Y: chart.Percent("share of those that were right", 1), Height: height,
		Series: []chart.Series{{Name: "perfect", Shape: chart.Guide, Points: []chart.Point{{}, {X: 1, Y: 1}}}},
	}
	least, most, best := math.Inf(1), 0.0, 0.0
	for color, scores := range byModel {
		slices.SortStableFunc(scores, func(a, b eval.Score) int { return cmp.Compare(a.Work.Value, b.Work.Value) })
		curve := chart.Series{Name: scores[0].Model, Color: color}
		for _, s := range scores {
			curve.Points = append(curve.Points, chart.Point{
				X: s.Work.Value, Y: s.Top1.Value, Low: s.Top1.Low, High: s.Top1.High,
				Tip: fmt.Sprintf("%s: %s, for %s %s", s.Contestant(), format.Percent(s.Top1.Value), work(s), s.WorkUnit),
			})
			least, most, best = min(least, s.Work.Value), max(most, s.Work.Value), max(best, s.Top1.High)
		}
		accuracy.Series = append(accuracy.Series, curve)
		calibration.Series = append(calibration.Series, reliability(scores[len(scores)-1], color))
	}
	accuracy.X, accuracy.Y = chart.Logarithmic("budget used, in each model’s unit", least, most), chart.Percent("top-1 accuracy", best)
	v.figure("A rising curve shows what a larger budget buys; higher is better, and further left is cheaper.", accuracy.HTML())
	v.figure("A model on the diagonal is right as often as it claims, and one below it is overconfident.", calibration.HTML())
}

// reliability returns the calibration curve of a score. A bin of few cases is mostly noise, and is left out.
func reliability(s eval.Score, color int) chart.Series {
	const fewest = 10
	curve := chart.Series{Name: s.Contestant(), Color: color}
	for _, bin := range s.Bins {
		if bin.Cases >= min(fewest, s.Cases/fewest) {
			tip := fmt.Sprintf("%s claimed %s and got %s, in %s", curve.Name,
				format.Percent(bin.Confidence), format.Percent(bin.Accuracy), format.Plural(bin.Cases, "case", "cases"))
			curve.Points = append(curve.Points, chart.Point{X: bin.Confidence, Y: bin.Accuracy, Tip: tip})
		}
	}
	return curve
}

func work(s eval.Score) string { return format.Count(int(math.Round(s.Work.Value))) }

func scoreTable(scores []eval.Score) markup.HTML {
	var b markup.Builder
	b.Add(`<div class="wide" tabindex="0"><table class="scores"><thead><tr><th>model</th><th>coverage %</th><th>top-1 %</th><th>top-10 %</th>` +
		`<th>log loss</th><th>got 0 %</th><th>calibration error</th><th>work</th></tr></thead><tbody>`)
	for _, s := range scores {
		const undefined = "<td>–</td>"
		loss, calibration := estimate(s.LogLoss, 1, 2), estimate(s.Calibration, 1, 3)
		if s.Zero.Value == 1 {
			loss = undefined
		}
		if s.Coverage.Value == 0 {
			calibration = undefined
		}
		b.Add(`<tr><th scope="row">{}</th>{}{}{}{}{}{}<td>{}</td></tr>`, s.Contestant(), estimate(s.Coverage, 100, 1), estimate(s.Top1, 100, 1),
			estimate(s.Top10, 100, 1), loss, estimate(s.Zero, 100, 1), calibration, work(s))
	}
	b.Add(`</tbody></table></div>`)
	return b.HTML()
}

func estimate(e eval.Estimate, scale float64, digits int) markup.HTML {
	return markup.Format(`<td>{} <small>±{}</small></td>`, fmt.Sprintf("%.*f", digits, scale*e.Value), fmt.Sprintf("%.*f", digits, scale*e.Margin()))
}
