package page

import (
	"fmt"
	"strconv"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/chart"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/markup"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models"
)

// A game is how to speak of one loss.
type game struct {
	unit, units string
	digits      int
	caption     string // of the policy's bars
}

func gameOf(loss models.Loss) game {
	switch loss {
	case models.Mistakes:
		return game{"mistake", "mistakes", 0, "The policy stakes all on the term that leaves the hardest game, so that a miss makes the rest easier."}
	case models.ExpectedMistakes:
		return game{"expected mistake", "expected mistakes", 3, "The harder the game that a term leaves, the more often the policy draws it; easy terms get nothing."}
	default:
		return game{"bit", "bits", 3, "Each term gets its share of the distinct endings, so that every ending costs the same."}
	}
}

func (g game) number(loss float64) string { return strconv.FormatFloat(loss, 'f', g.digits, 64) }

func (g game) amount(loss float64) string {
	if g.number(loss) == "1" {
		return "1 " + g.unit
	}
	return g.number(loss) + " " + g.units
}

func (v *view) strategy(s models.Strategy) {
	if s.Adversary == nil {
		v.headline(markup.Format(`No sequence starts with {}`, termList(s.Terms)))
		v.deadEnd("The adversary has nothing to pick, so there is no game.", tryRobust(), tryGuess())
		return
	}
	g := gameOf(s.Loss)
	v.headline(markup.Format(`After {}, the best policy loses at most {}`, termList(s.Terms), g.amount(s.Value)))
	v.Add(`<p>The adversary picks among {}, with {}.`, sequences(s.Matches), format.Plural(s.Leaves, "distinct ending", "distinct endings"))
	if s.FrequencyValue != nil {
		v.Add(` Playing predict’s frequencies instead risks {}.`, g.amount(*s.FrequencyValue))
	}
	v.Add(`</p>`)
	if len(s.Predictions) == 0 {
		v.deadEnd("No listing goes on from here, so the game is over.", tryGuess())
	} else {
		bars := barChart{subject: "next term", scale: "probability to play", figure: "count", remark: "worst case after it"}
		for _, bet := range s.Predictions {
			bars.add(v.next(bet.Term), chart.Bar(bet.Probability), bet.Probability, format.Count(bet.Count), markup.Format(`{} to come`, g.amount(bet.Value)))
		}
		v.figure(g.caption, bars.html(s.Omitted))
	}
	v.Add(`<p>The adversary forces that loss with this sequence:</p><p class="adversary">{}</p>`, label(*s.Adversary))
	v.play(s, g)
}

// play plots the moves up to the last that costs anything.
func (v *view) play(s models.Strategy, g game) {
	moves := s.Contested()
	if len(moves) == 0 {
		return
	}
	lost, left := chart.Series{Name: "lost so far", Color: 1}, chart.Series{Name: "worst case still to come"}
	var revealed []term.Term
	var total float64
	for i, move := range moves[:min(len(moves), mostSteps)] {
		total += move.Loss
		at := float64(len(s.Terms) + i + 1)
		tip := fmt.Sprintf("the policy favoured %s; %s came, which had %s", format.Term(move.Favourite), format.Term(move.Term), format.Percent(move.Probability))
		lost.Points = append(lost.Points, chart.Point{X: at, Y: total, Tip: tip})
		left.Points = append(left.Points, chart.Point{X: at, Y: move.Value, Tip: g.amount(move.Value) + " to come"})
		revealed = append(revealed, move.Term)
	}
	x := termAxis("term revealed", len(s.Terms)+1, revealed)
	bound := chart.Series{Name: "value of the game", Shape: chart.Guide, Points: []chart.Point{{X: x.Min, Y: s.Value}, {X: x.Max, Y: s.Value}}}
	plot := chart.Plot{X: x, Y: chart.Linear(g.units, s.Value), Height: 170, Series: []chart.Series{bound, left, lost}}
	v.figure("What the policy loses at each move comes off what is left to lose, so the total never passes the value of the game.", plot.HTML())
	if len(revealed) < len(moves) {
		v.Add(`<p class="aside">These are the first {} of {} contested moves.</p>`, len(revealed), format.Count(len(moves)))
	}
}
