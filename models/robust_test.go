package models_test

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/seqbayes/seqbayes/index/indextest"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models"
)

// A witness is a hypothesis that has a weight.
type witness struct {
	hypothesis, errors int
	next               term.Term
}

func (w world) witnesses(terms []term.Term, errors int) (found []witness) {
	for i, sequence := range w.sequences {
		if len(sequence) > len(terms) {
			if d := len(differ(terms, sequence, false)); d <= errors {
				found = append(found, witness{i, d, sequence[len(terms)]})
			}
		}
	}
	return found
}

// corners returns the distribution at every corner of the box of weights.
func corners(witnesses []witness, noise models.Noise) (all []map[term.Term]float64) {
	for corner := range 1 << len(witnesses) {
		distribution, total := map[term.Term]float64{}, 0.0
		for i, witness := range witnesses {
			weight := math.Pow([]float64{noise.Low, noise.High}[corner>>i&1], float64(witness.errors))
			distribution[witness.next] += weight
			total += weight
		}
		for t := range distribution {
			distribution[t] /= total
		}
		all = append(all, distribution)
	}
	return all
}

func TestRobustAgainstEveryCorner(t *testing.T) {
	noises := []models.Noise{{Low: 0.005, High: 0.01}, {Low: 0.1, High: 0.9}, {Low: 0.3, High: 1}, {Low: 0.5, High: 0.5}}
	inWorlds(t, []int{1, 2, 3, 5, 6, 7, 8, 8, 9, 9, 10}, 60, func(w world) {
		terms := w.queryWithBlanks()
		opt := models.RobustOptions{Errors: w.IntN(5), Noise: noises[w.IntN(len(noises))]}
		f := must(models.Robust(w.Context(), w.ix, terms, opt))
		box := corners(w.witnesses(terms, opt.Errors), opt.Noise)
		w.equal("the number of rows", len(f.Predictions), len(box[0]))
		losses := make([]float64, len(box))
		for _, row := range f.Predictions {
			lower, upper := 1.0, 0.0
			for i, distribution := range box {
				lower, upper = min(lower, distribution[row.Term]), max(upper, distribution[row.Term])
				losses[i] -= distribution[row.Term] * math.Log2(row.Probability)
			}
			w.near("a lower bound", row.Lower, lower)
			w.near("an upper bound", row.Upper, upper)
			w.equal("a probability within its bounds", lower-1e-9 <= row.Probability && row.Probability <= upper+1e-9, true)
		}
		w.near("the worst-case loss", slices.Max(losses), f.Entropy)
	})
}

func TestRobustRowsEqualAScan(t *testing.T) {
	inWorlds(t, allWorlds, 60, func(w world) {
		terms, opt := w.queryWithBlanks(), models.DefaultRobustOptions()
		opt.Errors = w.IntN(4)
		f := must(models.Robust(w.Context(), w.ix, terms, opt))
		witnesses := w.witnesses(terms, opt.Errors)
		w.equal("the hypotheses with a weight", f.Matches-f.Ended, len(witnesses))
		for _, row := range f.Predictions {
			own := slices.DeleteFunc(slices.Clone(witnesses), func(x witness) bool { return x.next != row.Term })
			best := slices.MinFunc(own, func(a, b witness) int { return a.errors - b.errors })
			w.equal("a count", row.Count, len(own))
			w.equal("an example", row.Example, w.labels[best.hypothesis])
			w.equal("the corrections", row.Corrections, differ(terms, w.sequences[best.hypothesis], false))
		}
		w.equal("the order", slices.IsSortedFunc(f.Predictions, func(a, b models.Interval) int {
			return cmp.Or(cmp.Compare(b.Probability, a.Probability), cmp.Compare(b.Upper, a.Upper), a.Term.Compare(b.Term))
		}), true)
	})
}

func TestRobustWithoutErrorsIsPredict(t *testing.T) {
	inWorlds(t, allWorlds, 40, func(w world) {
		terms, opt := w.query(), models.DefaultRobustOptions()
		opt.Errors = 0
		rows := []models.Prediction{}
		for _, row := range must(models.Robust(w.Context(), w.ix, terms, opt)).Predictions {
			w.equal("the bounds", [2]float64{row.Lower, row.Upper}, [2]float64{row.Probability, row.Probability})
			rows = append(rows, models.Prediction{Term: row.Term, Probability: row.Probability, Count: row.Count, Example: row.Example})
		}
		w.equal("the rows", rows, w.predict(terms, len(w.sequences), 0).Predictions)
	})
}

func TestRobustSurvivesUnderflow(t *testing.T) {
	zeros, ones := slices.Repeat(term.Ints(0), 400), slices.Repeat(term.Ints(1), 400)
	ix := indextest.Open(t, indextest.Corpus(slices.Concat(zeros, term.Ints(5)), slices.Concat(zeros, term.Ints(5)), slices.Concat(zeros, term.Ints(7))))
	w := world{T: t}
	exact := must(models.Robust(t.Context(), ix, ones, models.RobustOptions{Errors: 400, Noise: models.Noise{Low: 0.001, High: 0.001}}))
	w.near("a share of weights near 1e-1200", exact.Predictions[0].Probability, 2.0/3)
	loose := must(models.Robust(t.Context(), ix, ones, models.RobustOptions{Errors: 400, Noise: models.Noise{Low: 1e-9, High: 0.001}}))
	for _, row := range loose.Predictions {
		w.near("a lower bound", row.Lower, 0)
		w.near("a probability", row.Probability, 0.5)
		w.near("an upper bound", row.Upper, 1)
	}
}

func TestScansStopWithTheirContext(t *testing.T) {
	ix := indextest.Open(t, indextest.Corpus(term.Ints(1, 2)))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, robust := models.Robust(ctx, ix, nil, models.DefaultRobustOptions())
	_, search := models.Search(ctx, ix, nil, models.SearchOptions{})
	if !errors.Is(robust, context.Canceled) || !errors.Is(search, context.Canceled) {
		t.Errorf("got %v and %v, want both cancelled", robust, search)
	}
}
