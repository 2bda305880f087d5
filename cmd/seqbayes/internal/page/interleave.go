package page

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/chart"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/markup"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models"
)

// How much of a weave is shown.
const (
	mostPositions = 16
	mostLanes     = 16
)

func (v *view) weave(w models.Weave) {
	switch w.Schedule {
	case 1:
		v.headline("One lane: the terms are read as a single sequence")
	case models.Triangular:
		v.headline(markup.Format(`A triangle, whose every row opens a lane: the next term is in lane {}`, w.Lane))
	default:
		v.headline(markup.Format(`{} lanes, taken in turn: the next term is in lane {}`, w.Schedule, w.Lane))
	}
	picture := weavePlot(w).HTML()
	if isCrowded(w) {
		picture = markup.Format(`<div class="wide" tabindex="0"><div>{}</div></div>`, picture)
	}
	v.figure("Follow the thread to read the terms as given, and a row to read one lane as a sequence of its own.", picture)
	v.lanes(w)
	v.distribution(w.Lanes[w.Lane], fmt.Sprintf("The forecast is that of lane %d alone.", w.Lane))
	if len(w.Schedules) > 0 {
		bars := barChart{subject: "lanes", scale: "posterior probability"}
		for _, s := range w.Schedules {
			bars.add(markup.Format(`<span class="word">{}</span>`, s.Schedule), chart.Bar(s.Probability), s.Probability, "", "")
		}
		v.figure("The schedule whose lanes best fit known sequences takes the most probability.", bars.html(models.Omitted{}))
	}
}

// isCrowded reports whether the terms of a lane would overlap at the width of a phone.
func isCrowded(w models.Weave) bool {
	const characters, padding = 34, 2
	shown := w.Terms[max(0, len(w.Terms)+1-mostPositions):]
	inLane := len(shown)/max(int(w.Schedule), 2) + 1
	if w.Schedule == 1 {
		inLane = len(shown) + 1
	}
	return slices.ContainsFunc(shown, func(t term.Term) bool { return inLane*(utf8.RuneCountInString(brief(t))+padding) > characters })
}

// weavePlot puts each of the last terms, and a mark for the next, in its lane.
func weavePlot(w models.Weave) chart.Plot {
	const laneHeight, mostHeight = 44, 440
	first := max(0, len(w.Terms)+1-mostPositions)
	thread := chart.Series{Shape: chart.Guide}
	var badges []chart.Series
	lowest, highest := w.Lane, w.Lane
	for position, lane := range w.Schedule.Lanes(len(w.Terms) + 1) {
		if position < first {
			continue
		}
		point := chart.Point{X: float64(position + 1), Y: float64(lane), Label: "?", Tip: "the next term"}
		if position < len(w.Terms) {
			point.Label, point.Tip = brief(w.Terms[position]), format.Term(w.Terms[position])
		}
		thread.Points = append(thread.Points, point)
		badges = append(badges, chart.Series{Shape: chart.Badges, Color: lane, Points: []chart.Point{point}})
		lowest, highest = min(lowest, lane), max(highest, lane)
	}
	y := chart.Places("lane", lowest, highest)
	y.Min, y.Max = y.Max, y.Min // the first lane goes on top
	return chart.Plot{
		X: chart.Places("position", first+1, len(w.Terms)+1), Y: y,
		Height: min(laneHeight*(highest-lowest+1), mostHeight), Series: append([]chart.Series{thread}, badges...),
	}
}

// lanes tells what each lane holds and expects.
func (v *view) lanes(w models.Weave) {
	v.Add(`<dl class="lanes">`)
	for i, f := range w.Lanes[:min(len(w.Lanes), mostLanes)] {
		v.Add(`<dt class="color{}">lane {}</dt><dd>{}`, i%chart.Colors, i, termList(f.Terms))
		switch {
		case len(f.Predictions) > 0:
			best := f.Predictions[0]
			v.Add(` → <b class="terms">{}</b> at {} ({} of {})<div class="remark">{}</div>`,
				format.Term(best.Term), format.Percent(best.Probability), format.Count(best.Count), format.Count(f.Matches-f.Ended), label(best.Example))
		case f.Ended > 0:
			v.Add(`: {} with no further term<div class="remark">{}</div>`, format.Plural(f.Ended, "match", "matches"), label(f.EndedExamples[0]))
		default:
			v.Add(`<div class="remark">unknown: it fits no sequence</div>`)
		}
		v.Add(`</dd>`)
	}
	v.Add(`</dl>`)
	if len(w.Lanes) == 1 {
		return
	}
	v.Add(`<p class="aside">`)
	if more := len(w.Lanes) - mostLanes; more > 0 {
		v.Add(`{} not shown. `, format.Plural(more, "more lane is", "more lanes are"))
	}
	v.Add(`An ordinary Bayesian would need {} joint hypotheses. Each lane here needs only its own {}.</p>`,
		magnitude(w.JointLog10), format.Count(w.Lanes[0].Hypotheses))
}
