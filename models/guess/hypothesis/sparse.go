package hypothesis

import (
	"fmt"
	"math"

	"github.com/seqbayes/seqbayes/models/guess/arith"
	"github.com/seqbayes/seqbayes/models/guess/relation"
)

// sparse fits a sum of up to three multiples of common quantities.
type sparse struct{}

func (sparse) name() string { return "sparse" }

func (sparse) propose(q *query) {
	s := q.sheet(q.view)
	n, x, y := s.Power(1), s.lag(1), s.lag(2)
	pool := []*relation.Column{
		s.Power(0), n, x, y, s.Power(2), s.Power(3), s.sign(), n.Times(s.sign()), n.Times(x), n.Times(y), s.Power(2).Times(x), s.Power(2).Times(y),
		x.Times(x), x.Times(y), y.Times(y), x.Times(x).Times(x), s.sign().Times(x), s.lag(3), x.Times(s.lag(3)), y.Times(s.lag(3)),
	}
	if length := q.view.length; q.view.at(length).BitLen() >= length/2 && q.Splurge(8*length*q.SumCost) {
		for _, base := range []int{2, 3, 4, 5, 10} {
			powers := s.products(fmt.Sprint(base, "^n"), func(int) int { return base })
			pool = append(pool, powers, n.Times(powers))
		}
		factorials := s.products("(n-1)!", func(k int) int { return max(k-1, 1) })
		pool = append(pool, factorials, n.Times(factorials))
	}
	q.fitSparse(s, "", pool, q.view.length-2)
	if rows := q.view.length - 3; 0 < rows && rows < enoughRows && q.view.bits(rows) > float64(4*rows) {
		q.fitSparse(s, "", pool, rows) // a(n-3) is missing from one more row
	}
}

// enoughRows is the most rows that a sparse rule is fitted to.
const enoughRows = 12

// fitSparse proposes the next term by a relation with a few columns of a pool,
// which must hold in the given number of rows or in enoughRows.
func (q *query) fitSparse(s *sheet, variant string, pool []*relation.Column, rows int) {
	if q.conclusive {
		return
	}
	if r, ok := s.Sparse(pool, min(rows, enoughRows, s.Rows())); ok {
		r.Cost += math.Log2(float64(len(pool)))
		q.proposeRule(s, variant, r)
	}
}

// sign returns the column of (-1)^n.
func (s *sheet) sign() *relation.Column {
	return s.named("(-1)^n", func(n int) (arith.Int, bool) { return arith.Of(1 - n%2*2), true })
}

// products returns the column of factor(1)·factor(2)···factor(n).
func (s *sheet) products(name string, factor func(k int) int) *relation.Column {
	values := runningProducts(s.view.length+1, factor)
	return s.named(name, func(n int) (arith.Int, bool) { return values[n], true })
}

// runningProducts returns factor(1)·factor(2)···factor(n) for each n from 0 to last.
func runningProducts(last int, factor func(k int) int) []arith.Int {
	values := append(make([]arith.Int, 0, last+1), arith.Of(1))
	for k := 1; k <= last; k++ {
		values = append(values, values[k-1].Mul(arith.Of(factor(k))))
	}
	return values
}
