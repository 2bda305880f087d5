package hypothesis

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models/guess/arith"
	"github.com/seqbayes/seqbayes/models/guess/relation"
)

// digits reads the terms as the decimal digits of a fraction, of a root of one,
// or of a root of a polynomial of low degree.
type digits struct{}

func (digits) name() string { return "digits" }

// A decimal is a number x from 0 to 10, known to lie in [digits, digits+1]/unit.
type decimal struct{ digits, unit arith.Int }

func (digits) propose(q *query) {
	const fewest, most, searched, maxBits = 7, 150, 40, 22
	length, ten := q.view.length, arith.Of(10)
	if length < fewest || length > most {
		return
	}
	var x, short decimal
	var used [10]bool
	distinct := 0
	for i, v := range q.view.values {
		digit, ok := v.Within(0, 9)
		if !ok {
			return
		}
		used[digit], distinct = true, distinct+one(!used[digit])
		if x = (decimal{x.digits.Mul(ten).Add(v), ten.Pow(i)}); i < searched {
			short = x
		}
	}
	if distinct < min(length/2, 7) {
		return
	}
	for _, exponents := range [][]int{{1, 0}, {2, 0}, {3, 0}, {2, 1, 0}, {4, 0}, {5, 0}, {6, 0}, {7, 0}, {8, 0}, {4, 2, 0}, {3, 2, 1, 0}, {4, 3, 2, 1, 0}, {8, 6, 4, 2, 0}} {
		// The decimal point may also stand before the first digit.
		for point := 0; point < 2 && !q.conclusive && q.Spend(20*len(exponents)); point++ {
			row := []arith.Int{arith.Of(1)} // which takes up the rounding
			scale := short.unit.Mul(ten.Pow(point))
			for _, exponent := range exponents {
				value, _ := short.digits.Pow(exponent).Mul(short.unit).DivMod(scale.Pow(exponent))
				row = append(row, value)
			}
			available := int(short.unit.Bits())/len(row) - 1
			if vector, _, ok := relation.Shortest(q.Meter, [][]arith.Int{row}, min(available+3, maxBits)); ok {
				q.proposeRoot(decimal{x.digits, x.unit.Mul(ten.Pow(point))}, exponents, vector[1:], point)
			}
		}
	}
}

// proposeRoot proposes the next digit of x, if a polynomial changes its sign there.
func (q *query) proposeRoot(x decimal, exponents []int, coefficients []int64, point int) {
	const conclusiveBits = 30
	evidence := Evidence{Explained: q.view.length, Bits: float64(q.view.length) * math.Log2(10), Fit: 1 / float64(len(exponents)-1)}
	polynomial := make([]arith.Int, exponents[0]+1)
	for i, exponent := range exponents {
		polynomial[exponent] = arith.Of(coefficients[i])
		evidence.Cost += 1 + polynomial[exponent].Bits()
	}
	if evidence.Cost > evidence.Bits || !q.Spend(11*8*len(polynomial)) {
		return
	}
	unit := x.unit.Mul(arith.Of(10))
	sign := func(digit int) int {
		var sum arith.Int
		at, scale := x.digits.Mul(arith.Of(10)).Add(arith.Of(digit)), arith.Of(1)
		for _, coefficient := range slices.Backward(polynomial) {
			sum, scale = sum.Mul(at).Add(coefficient.Mul(scale)), scale.Mul(unit)
		}
		return sum.Sign()
	}
	first := sign(0)
	if last := sign(10); last == first || last == 0 {
		return
	}
	digit := 0
	for first != 0 && sign(digit+1) != -first {
		digit++
	}
	q.conclusive = evidence.Bits > evidence.Cost+conclusiveBits
	q.propose(arith.Of(digit).Term(), "", evidence, func() string {
		const shown = 4
		start := strings.Repeat("0", point) + term.Join(q.terms[:shown], "")
		return fmt.Sprintf("terms are the digits of %s.%s..., a root of %s", start[:1], start[1:], relation.Polynomial(polynomial, "x"))
	})
}
