package hypothesis

import (
	"fmt"
	"math/big"

	"github.com/seqbayes/seqbayes/models/guess/arith"
)

// modular fits a(n) = (p*a(n-1) + q) mod m: powers modulo m, and the simplest
// generators of random numbers.
type modular struct{}

func (modular) name() string { return "modular" }

func (modular) propose(q *query) {
	const fewest, window, maxBits = 6, 16, 256
	recent := arith.Last(q.view.values, window)
	if len(recent) < fewest || hasNegative(recent) || recent[0].BitLen() > maxBits || !q.Spend(8*len(recent)*q.ProductCost) {
		return
	}
	// Each step is p times the one before, so m divides these determinants.
	steps := arith.Differences(recent)
	var m arith.Int
	for i := 2; i < len(steps) && !m.Is(1); i++ {
		m = arith.GCD(m, steps[i].Mul(steps[i-2]).Sub(steps[i-1].Mul(steps[i-1])))
	}
	last := recent[len(recent)-1]
	if m.Compare(last) <= 0 {
		return
	}
	reduced := func(v arith.Int) arith.Int { _, rest := v.DivMod(m); return rest }
	for i := 1; i < len(steps); i++ {
		common := arith.GCD(steps[i-1], m)
		before, _ := steps[i-1].Over(common)
		after, _ := steps[i].Over(common)
		period, _ := m.Over(common)
		inverse := new(big.Int).ModInverse(before.Term().Big(), period.Term().Big())
		if inverse == nil || !q.Spend(window*q.ProductCost) {
			continue
		}
		_, times := after.Mul(arith.FromBig(inverse)).DivMod(period)
		shift := reduced(recent[i].Sub(times.Mul(recent[i-1])))
		step := func(v arith.Int) arith.Int { return reduced(times.Mul(v).Add(shift)) }
		from := q.view.length + 1
		for from > max(2, q.view.length-maxRun) && step(q.view.at(from-2)).Equal(q.view.at(from-1)) {
			from--
		}
		if count := q.view.length + 1 - from; count >= len(steps) {
			evidence := Evidence{Explained: count, Missed: from - 1, Spare: count - 3, Bits: float64(count) * m.Bits(), Cost: m.Bits() + times.Bits() + shift.Bits()}
			q.propose(step(last).Term(), "", evidence, func() string {
				return fmt.Sprintf("a(n) = (%s + %s) mod %s for n ≥ %d", arith.Multiple(times, "a(n-1)"), shift, m, from)
			})
			return
		}
	}
}
