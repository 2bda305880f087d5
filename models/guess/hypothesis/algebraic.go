package hypothesis

import (
	"fmt"
	"slices"

	"github.com/seqbayes/seqbayes/models/guess/arith"
	"github.com/seqbayes/seqbayes/models/guess/relation"
)

// algebraic fits recurrences with convolutions, like that of the Catalan
// numbers. They say that the generating function solves a polynomial equation.
type algebraic struct{}

func (algebraic) name() string { return "algebraic" }

func (algebraic) propose(q *query) {
	const fewest, maxPower, productsPerUnit = 6, 7, 3
	length := q.view.length
	if length < fewest || q.view.at(length).BitLen() < length/2 {
		return
	}
	// The series has no constant term, so a(n) has no part in c2(n), c3(n) and so on.
	s := q.newSheet(q.view, "", "", nil)
	s.symbol, s.legend = "c", ", where c2(n), c3(n), ... are the coefficients of x^(n-1) in the square, cube, ... of a(2)x + a(3)x^2 + ..."
	series := slices.Concat(q.view.values[1:], []arith.Int{{}})
	powers := [][]arith.Int{1: series}
	column := func(power, back int) *relation.Column {
		if power == 1 {
			return s.lag(back)
		}
		for len(powers) <= power && q.Splurge(length*length/2*q.ProductCost/productsPerUnit) {
			product := make([]arith.Int, length)
			for n := len(powers); n <= length; n++ {
				product[n-1] = convolution(series, powers[len(powers)-1], n)
			}
			powers = append(powers, product)
		}
		return s.Column(func() string { return fmt.Sprintf("c%d(%s)", power, plus("n", -back)) }, func(n int) (arith.Int, bool) {
			if power >= len(powers) || n-back < 2 {
				return arith.Int{}, false
			}
			return powers[power][n-back-2], true
		})
	}
	for _, power := range []int{2, 3, 4} {
		q.fit(s, "", endless(func(i int) *relation.Column { return column(1+i%power, i/power) }))
	}
	for _, lags := range []int{2, 3} {
		q.fit(s, "high powers", limited(maxPower*lags, endless(func(i int) *relation.Column { return column(1+i/lags, i%lags) })))
	}
}
