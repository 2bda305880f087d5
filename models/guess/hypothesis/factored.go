package hypothesis

import (
	"fmt"
	"slices"

	"github.com/seqbayes/seqbayes/models/guess/arith"
	"github.com/seqbayes/seqbayes/models/guess/relation"
)

// factored fits rules that follow the prime factors of n, as multiplicative and
// additive functions do.
type factored struct{}

func (factored) name() string { return "factored" }

func (factored) propose(q *query) {
	const fewest = 6
	next := q.view.length + 1
	if next <= fewest || next >= arith.SieveLimit {
		return
	}
	q.fitCoprime(next)
	q.fitLeastPrime(next)
	q.fitLargestPrime(next)
}

// fitCoprime relates a(u·v) to a(u) and a(v), for coprime u and v.
func (q *query) fitCoprime(next int) {
	splits := func(n int) bool { return n > 1 && arith.LeastPower(n).Value < n }
	if !splits(next) {
		return
	}
	s := q.newSheet(q.view, "", "u < n", splits)
	s.legend = ", where u is the full power of the least prime in n"
	u := s.valueAt("u", func(n int) int { return arith.LeastPower(n).Value })
	v := s.valueAt("n/u", func(n int) int { return n / arith.LeastPower(n).Value })
	q.fit(s, "coprime", slices.Values([]*relation.Column{s.Unknown, u.Times(v), u, v, s.Power(0), s.Power(1)}))
	q.fit(s, "coprime", slices.Values([]*relation.Column{s.Unknown, u, v, s.Power(0)}))
}

// fitLeastPrime relates a(n) to a(n/p), where p^e is the next place's least prime power.
func (q *query) fitLeastPrime(next int) {
	least := arith.LeastPower(next)
	if least.Prime == next {
		return
	}
	p, repeated := least.Prime, least.Exponent > 1
	condition := fmt.Sprintf("gcd(n, %d) = %d", p*p, p*(1+(p-1)*one(repeated)))
	s := q.newSheet(q.view, "", condition, func(n int) bool { return n%p == 0 && (n%(p*p) == 0) == repeated })
	columns := []*relation.Column{s.Unknown, s.valueAt(fmt.Sprint("n/", p), func(n int) int { return n / p }), s.Power(0), s.Power(1)}
	if repeated {
		columns = slices.Insert(columns, 2, s.valueAt(fmt.Sprint("n/", p*p), func(n int) int { return n / (p * p) }))
	}
	q.fit(s, "least prime", slices.Values(columns))
}

// fitLargestPrime fits a polynomial at the places that are the same multiple of
// a prime as the next place is.
func (q *query) fitLargestPrime(next int) {
	const maxColumns = 7
	powers := arith.Factor(nil, next)
	cofactor := next / powers[len(powers)-1].Prime
	condition := "n is prime"
	if cofactor > 1 {
		condition = fmt.Sprintf("n/%d is prime", cofactor)
	}
	s := q.newSheet(q.view, "", condition, func(n int) bool { return n%cofactor == 0 && arith.IsPrime(int64(n/cofactor)) })
	q.fit(s, "largest prime", limited(maxColumns, s.polynomial()))
}
