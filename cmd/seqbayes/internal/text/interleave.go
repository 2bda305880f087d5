package text

import (
	"fmt"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/models"
)

// triangleRows is the most rows of a triangle that are drawn.
const triangleRows = 14

// Weave writes the answer of interleave.
func (p *Printer) Weave(w models.Weave) {
	if w.Schedule == models.Triangular {
		p.Heading("A triangle, with a lane in each column")
		p.Blank()
		p.triangle(w)
	} else {
		p.Heading(format.Plural(int(w.Schedule), "lane, so no weave", "lanes, taken in turn"))
	}
	if len(w.Schedules) > 0 {
		var rows table
		for _, s := range w.Schedules {
			rows.add(figure(s.Schedule.String()), percent(s.Probability), bar(s.Probability))
		}
		p.Blank()
		p.table(rows, "schedule", "chance")
	}
	for i, lane := range w.Lanes {
		p.Blank()
		p.lane(i, lane)
	}
	p.Blank()
	p.sayf("An ordinary Bayesian would need %s joint hypotheses. Each lane here needs only its own %s.",
		format.Magnitude(w.JointLog10), format.Count(w.Lanes[0].Hypotheses))
	p.Blank()
	p.Heading(fmt.Sprintf("The next term is in lane %d", w.Lane))
	p.predictions(w.Predictions, w.Omitted)
	if len(w.Predictions) == 0 {
		p.Say("No sequence goes on from that lane's terms. Try another --schedule, or `seqbayes guess` on the lane alone.")
	}
}

func (p *Printer) lane(number int, f models.Forecast) {
	p.paragraph(strong, margin, fmt.Sprintf("lane %d: %s", number, termsOrNothing(f.Terms)))
	belief, name := "unknown: it fits no sequence", ""
	matches := format.Plural(f.Matches, "match", "matches")
	if len(f.Predictions) > 0 {
		best := f.Predictions[0]
		belief = fmt.Sprintf("%s; next %s at %s (%s), as in %s", matches,
			format.Term(best.Term), format.Percent(best.Probability), format.Count(best.Count), best.Example.ID)
		name = best.Example.Name
	} else if f.Ended > 0 {
		belief = fmt.Sprintf("%s with no further term, as in %s", matches, f.EndedExamples[0].ID)
		name = f.EndedExamples[0].Name
	}
	if room := p.Width - 2*len(margin) - len(belief+" "); name != "" && room >= narrowestProse {
		belief += " " + shorten(name, room)
	}
	p.paragraph(normal, margin+margin, belief)
}

// triangle draws the terms in their rows, with a mark where the next one goes.
func (p *Printer) triangle(w models.Weave) {
	var rows table
	for position, lane := range w.Schedule.Lanes(len(w.Terms) + 1) {
		if lane == 0 && len(rows) == triangleRows {
			rows.add(figure("…").in(faint))
			break
		}
		if lane == 0 {
			rows.add()
		}
		entry := figure("?").in(alert)
		if position < len(w.Terms) {
			entry = figure(format.Term(w.Terms[position]))
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], entry)
	}
	p.grid(rows)
}
