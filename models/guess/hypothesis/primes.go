package hypothesis

import (
	"slices"
	"sync"

	"github.com/seqbayes/seqbayes/models/guess/arith"
	"github.com/seqbayes/seqbayes/models/guess/relation"
)

// primes is [tilted] for the primes, which people start far beyond any listing.
type primes struct{}

func (primes) name() string { return "primes" }

// primeBends returns the second differences of the primes that [arith.Prime] knows.
var primeBends = sync.OnceValue(func() []uint64 {
	var words []uint64
	for p, ok := arith.Prime(1); ok; p, ok = arith.Prime(len(words) + 1) {
		words = append(words, uint64(p))
	}
	return bend(words)
})

func (primes) propose(q *query) {
	const fewest, window, scanCost = 8, 14, 300
	recent := arith.Last(q.view.values, window)
	if len(recent) < fewest || !q.Spend(scanCost+2*window*q.SumCost) {
		return
	}
	start, found := newOutline(arith.Differences(arith.Differences(recent))).find(primeBends())
	if !found {
		return
	}
	s, shift := q.sheet(q.view), start+len(recent)-q.view.length
	prime := s.named("prime("+plus("n", shift)+")", func(n int) (arith.Int, bool) {
		p, ok := arith.Prime(n + shift)
		return arith.Of(p), ok
	})
	if r, ok := s.Find(slices.Values([]*relation.Column{s.Unknown, prime, s.Power(0), s.Power(1)})); ok {
		r.Cost += arith.Of(start).Bits()
		q.proposeRule(s, "", r)
	}
}
