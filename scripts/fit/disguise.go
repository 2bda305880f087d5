package main

import (
	"math/rand/v2"

	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models/guess/arith"
)

// disguise returns terms from some starting point, and at random scaled,
// alternated, summed, shifted or tilted. People meet well-known sequences in
// such forms far more often than the OEIS lists them so.
func disguise(terms []term.Term, random *rand.Rand) []term.Term {
	const latestStart = 10
	size := int64(1) << (2 + random.IntN(1+random.IntN(40)))
	sometimes := func(chance float64, otherwise int) arith.Int {
		if random.Float64() >= chance {
			return arith.Of(otherwise)
		}
		return arith.Of((1 + random.Int64N(size)) * (1 - 2*random.Int64N(2)))
	}
	times, slope, shift := sometimes(0.7, 1), sometimes(0.4, 0), sometimes(0.7, 0)
	form := random.IntN(6)
	alternated, summed := form == 0, form == 1 && slope.Is(0)

	var disguised []term.Term
	for _, t := range terms[random.IntN(min(latestStart, len(terms)/2+1)):] {
		value := arith.FromTerm(t).Mul(times).Add(shift)
		disguised, shift = append(disguised, value.Term()), shift.Add(slope)
		if summed {
			shift = value
		}
		if alternated {
			times = times.Neg()
		}
	}
	return disguised
}
