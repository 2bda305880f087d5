package index

import (
	"cmp"
	"math"
	"slices"
)

// Values are what the rest of the prediction game costs after some prefix,
// when an adversary picks the sequence and the predictor plays its best.
type Values struct {
	Leaves           int     // leaves of the trie below; under log loss the value is log2 of this
	Mistakes         int     // for a predictor that names one term: the Littlestone dimension
	ExpectedMistakes float64 // for a predictor that may draw its term at random
}

// A Game is the solution of the prediction game after some prefix.
type Game struct {
	Values

	// FrequencyLoss is the worst-case log loss, in bits, of playing the
	// corpus's frequencies instead of the optimum.
	FrequencyLoss float64

	// For each loss, a hypothesis on which the best policy loses the full value.
	LogAdversary, MistakesAdversary, ExpectedAdversary int
}

var leafValues = Values{Leaves: 1}

// leafGame is the game that is over, at the end of the given hypothesis.
func leafGame(hypothesis int) Game {
	return Game{Values: leafValues, LogAdversary: hypothesis, MistakesAdversary: hypothesis, ExpectedAdversary: hypothesis}
}

// A subgame is the game after one branch, which count hypotheses take.
type subgame struct {
	Game
	count int
}

// solve returns the game at a fork from those of its branches, which come most
// frequent first: that order breaks the policies' ties.
func solve(branches []subgame) Game {
	var g Game
	continuing := 0
	for _, b := range branches {
		g.Leaves += b.Leaves
		continuing += b.count
	}
	for _, b := range branches {
		g.FrequencyLoss = max(g.FrequencyLoss, math.Log2(float64(continuing)/float64(b.count))+b.FrequencyLoss)
	}
	// Under log loss every leaf costs the same, so any will do.
	g.LogAdversary = branches[0].LogAdversary
	g.Mistakes, g.MistakesAdversary = solveMistakes(branches)
	g.ExpectedMistakes, g.ExpectedAdversary = solveExpected(branches)
	return g
}

// solveMistakes lets the predictor name the costliest branch. The adversary
// either follows it or collects a mistake on another.
func solveMistakes(branches []subgame) (value, adversary int) {
	named := 0
	for i, b := range branches {
		if b.Mistakes > branches[named].Mistakes {
			named = i
		}
	}
	value = -1
	for i, b := range branches {
		cost := b.Mistakes
		if i != named {
			cost++
		}
		if cost > value {
			value, adversary = cost, b.MistakesAdversary
		}
	}
	return value, adversary
}

// solveExpected finds the V with Σ max(0, 1 + V_branch − V) = 1 by admitting
// branches, costliest first, while their summands stay positive. Every branch
// admitted costs the predictor exactly V.
func solveExpected(branches []subgame) (value float64, adversary int) {
	sorted := slices.Clone(branches)
	slices.SortStableFunc(sorted, func(a, b subgame) int { return cmp.Compare(b.ExpectedMistakes, a.ExpectedMistakes) })
	value = sorted[0].ExpectedMistakes
	sum := value
	for i := 1; i < len(sorted) && 1+sorted[i].ExpectedMistakes > value; i++ {
		sum += 1 + sorted[i].ExpectedMistakes
		value = sum / float64(i+1)
	}
	return value, sorted[0].ExpectedAdversary
}
