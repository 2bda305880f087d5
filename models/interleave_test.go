package models_test

import (
	"math"
	"math/big"
	"slices"
	"testing"

	"github.com/seqbayes/seqbayes/index/indextest"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models"
)

var schedules = []models.Schedule{1, 2, 3, 4, 5, 6, models.Triangular}

func laneAt(s models.Schedule, position int) int {
	if s != models.Triangular {
		return position % int(s)
	}
	for width := 1; position >= width; width++ {
		position -= width
	}
	return position
}

// weave takes n terms from the lanes, which are long enough.
func weave(s models.Schedule, lanes [][]term.Term, n int) []term.Term {
	terms, lanes := []term.Term{}, slices.Clone(lanes)
	for position := range n {
		lane := laneAt(s, position)
		terms, lanes[lane] = append(terms, lanes[lane][0]), lanes[lane][1:]
	}
	return terms
}

func laneTerms(s models.Schedule, terms []term.Term, lane int) []term.Term {
	own := []term.Term{}
	for position, t := range terms {
		if laneAt(s, position) == lane {
			own = append(own, t)
		}
	}
	return own
}

// blind is 2 to the minus length of the Elias delta code, written out.
func blind(t term.Term) float64 {
	m := new(big.Int).Lsh(t.Big(), 1)
	if t.Sign() <= 0 {
		m.Sub(big.NewInt(1), m)
	}
	digits := m.Text(2)
	length := big.NewInt(int64(len(digits))).Text(2)
	return math.Exp2(-float64(len(length[1:] + length + digits[1:])))
}

func (w world) logLikelihood(s models.Schedule, terms []term.Term) (sum float64) {
	for i, t := range terms {
		p := blind(t)
		if bets := w.frequencyPolicy(laneTerms(s, terms[:i], laneAt(s, i))); len(bets) > 0 {
			p = 15.0/16*bets[t] + p/16
		}
		sum += math.Log(p)
	}
	return sum
}

func TestInterleaveFollowsItsDefinition(t *testing.T) {
	inWorlds(t, smallWorlds, 30, func(w world) {
		lanes := make([][]term.Term, 6)
		for i := range lanes {
			lanes[i] = append(w.query(), indextest.RandomTerms(w.Rand, 12)...)
		}
		terms := weave(schedules[w.IntN(len(schedules))], lanes, w.IntN(12))
		got := must(models.Interleave(w.ix, terms, models.InterleaveOptions{Top: 2}))
		chosen, total := w.logLikelihood(got.Schedule, terms), 0.0
		for _, s := range schedules {
			total += math.Exp(w.logLikelihood(s, terms) - chosen)
		}
		for i, s := range schedules {
			odds := math.Exp(w.logLikelihood(s, terms) - chosen)
			w.equal("a schedule", got.Schedules[i].Schedule, s)
			w.near("a posterior", got.Schedules[i].Probability, odds/total)
			w.equal("no schedule is better, and no earlier one as good", odds < 1+1e-9 && (i >= slices.Index(schedules, got.Schedule) || odds < 1-1e-13), true)
		}

		s := append(schedules, 9, 1000000000)[w.IntN(len(schedules)+2)]
		got = must(models.Interleave(w.ix, terms, models.InterleaveOptions{Schedule: s, Top: 2}))
		w.equal("the next lane", got.Lane, laneAt(s, len(terms)))
		for lane, f := range got.Lanes {
			w.equal("a lane", f, w.predict(laneTerms(s, terms, lane), len(w.sequences), 2))
		}
		w.equal("the forecast", got.Predictions, got.Lanes[got.Lane].Predictions)
	})
}

func TestAWideWeaveHasABoundedAnswer(t *testing.T) {
	ones := slices.Repeat(term.Ints(1), 350)
	w := must(models.Interleave(indextest.Starter(t), ones, models.InterleaveOptions{Schedule: 200}))
	for i, lane := range w.Lanes {
		if full := i < 100 || i == w.Lane; full != (lane.Omitted.Rows == 0) || !full && len(lane.Predictions) != 1 {
			t.Errorf("lane %d has %d rows, and leaves out %d", i, len(lane.Predictions), lane.Omitted.Rows)
		}
	}
}
