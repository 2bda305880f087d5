package models_test

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models"
)

var losses = []models.Loss{models.LogLoss, models.Mistakes, models.ExpectedMistakes}

// A policy gives the probability of each next term after some terms.
type policy func(terms []term.Term) map[term.Term]float64

func (w world) minimaxPolicy(loss models.Loss) policy {
	return func(terms []term.Term) map[term.Term]float64 {
		bets, total := map[term.Term]float64{}, 0.0
		for _, bet := range must(models.Minimax(w.ix, terms, models.MinimaxOptions{Loss: loss})).Predictions {
			bets[bet.Term] = bet.Probability
			total += bet.Probability
		}
		w.near("the sum of the bets", total, 1)
		return bets
	}
}

func (w world) frequencyPolicy(terms []term.Term) map[term.Term]float64 {
	bets := map[term.Term]float64{}
	for _, row := range w.predict(terms, len(w.sequences), 0).Predictions {
		bets[row.Term] = row.Probability
	}
	return bets
}

// totalLoss plays a policy against a sequence, from the given position to its end.
func totalLoss(p policy, loss models.Loss, sequence []term.Term, from int) (total float64) {
	for i := from; i < len(sequence); i++ {
		if probability := p(sequence[:i])[sequence[i]]; loss == models.LogLoss {
			total -= math.Log2(probability)
		} else {
			total += 1 - probability
		}
	}
	return total
}

func (w world) worstCase(p policy, loss models.Loss, terms []term.Term) (worst float64) {
	for _, sequence := range w.sequences {
		if startsWith(sequence, terms) {
			worst = max(worst, totalLoss(p, loss, sequence, len(terms)))
		}
	}
	return worst
}

func (w world) children(terms []term.Term) (children [][]term.Term) {
	for _, row := range w.predict(terms, len(w.sequences), 0).Predictions {
		children = append(children, append(slices.Clone(terms), row.Term))
	}
	return children
}

func TestMinimaxWorstCaseIsItsValue(t *testing.T) {
	inWorlds(t, smallWorlds, 30, func(w world) {
		terms, loss := w.query(), losses[w.IntN(len(losses))]
		s := must(models.Minimax(w.ix, terms, models.MinimaxOptions{Loss: loss, Play: true}))
		w.near("the worst case of "+string(loss), w.worstCase(w.minimaxPolicy(loss), loss, terms), s.Value)
		if loss == models.LogLoss {
			w.near("the worst case of frequencies", w.worstCase(w.frequencyPolicy, loss, terms), *s.FrequencyValue)
		}
		if s.Matches == 0 {
			w.equal("an adversary without a match", s.Adversary == nil, true)
			return
		}
		sequence := w.sequences[slices.Index(w.labels, *s.Adversary)]
		w.near("the loss on the adversary", totalLoss(w.minimaxPolicy(loss), loss, sequence, len(terms)), s.Value)
		played, left := slices.Clone(terms), s.Value
		for _, move := range s.Play {
			played, left = append(played, move.Term), left-move.Loss
			w.near("the value after a move", move.Value, left)
		}
		w.equal("the terms played", played, sequence)
	})
}

// allWorstCases returns the worst case of every deterministic policy from terms
// on: each choice of a term here, with each combination of policies below.
func (w world) allWorstCases(terms []term.Term) []int {
	children := w.children(terms)
	if len(children) == 0 {
		return []int{0}
	}
	below := make([][]int, len(children))
	for i, child := range children {
		below[i] = w.allWorstCases(child)
	}
	var all []int
	for named := range children {
		worsts := []int{0}
		for i := range children {
			var combined []int
			for _, worst := range worsts {
				for _, cost := range below[i] {
					combined = append(combined, max(worst, cost+min(1, max(i-named, named-i))))
				}
			}
			worsts = combined
		}
		all = append(all, worsts...)
	}
	return all
}

func TestNoDeterministicPolicyDoesBetter(t *testing.T) {
	inWorlds(t, []int{3, 5, 8, 8, 10, 10, 12, 12, 14, 14, 16}, 1, func(w world) {
		s := must(models.Minimax(w.ix, nil, models.MinimaxOptions{Loss: models.Mistakes}))
		w.near("the best of all policies", float64(slices.Min(w.allWorstCases(nil))), s.Value)
	})
}

// floor returns a loss that no policy can beat, because an adversary that picks
// among the policy's own rows at random forces it on average. The mix is that
// of the policy itself under log loss, and an even one otherwise.
func (w world) floor(terms []term.Term, loss models.Loss) (bound float64) {
	bets := must(models.Minimax(w.ix, terms, models.MinimaxOptions{Loss: loss})).Predictions
	for _, bet := range bets {
		below := w.floor(append(slices.Clone(terms), bet.Term), loss)
		if share := 1 / float64(len(bets)); loss == models.LogLoss {
			bound += bet.Probability * (below - math.Log2(bet.Probability))
		} else {
			bound += share * (below + 1 - share)
		}
	}
	return bound
}

func TestNoRandomPolicyDoesBetter(t *testing.T) {
	inWorlds(t, smallWorlds, 10, func(w world) {
		terms := w.query()
		for _, loss := range []models.Loss{models.LogLoss, models.ExpectedMistakes} {
			w.near("the floor of "+string(loss), w.floor(terms, loss), must(models.Minimax(w.ix, terms, models.MinimaxOptions{Loss: loss})).Value)
		}
	})
}

func TestMinimaxOrderAndTop(t *testing.T) {
	inWorlds(t, allWorlds, 60, func(w world) {
		terms, loss, top := w.query(), losses[w.IntN(len(losses))], 1+w.IntN(3)
		all := must(models.Minimax(w.ix, terms, models.MinimaxOptions{Loss: loss})).Predictions
		few := must(models.Minimax(w.ix, terms, models.MinimaxOptions{Loss: loss, Top: top}))
		w.equal("the top rows", few.Predictions, first(all, top))
		w.equal("the rows left out", few.Omitted.Rows, len(all)-len(few.Predictions))
		w.equal("the order", slices.IsSortedFunc(all, func(a, b models.Bet) int {
			return cmp.Or(int(math.Round((b.Probability-a.Probability)*1e9)), b.Count-a.Count, a.Term.Compare(b.Term))
		}), true)
		if children := w.children(terms); loss == models.Mistakes && len(children) > 0 {
			value := func(terms []term.Term) float64 {
				return must(models.Minimax(w.ix, terms, models.MinimaxOptions{Loss: loss})).Value
			}
			named := slices.MaxFunc(children, func(a, b []term.Term) int { return cmp.Compare(value(a), value(b)) })
			w.equal("the term named", all[0].Term, named[len(terms)])
		}
	})
}
