package hypothesis

import (
	"fmt"
	"math/big"

	"github.com/seqbayes/seqbayes/models/guess/arith"
)

// A mapping turns the n-th term into the n-th value of a view, or back.
type mapping func(v arith.Int, n int) (arith.Int, bool)

// pointwise returns the view whose every value depends on one term and its place.
func (q *query) pointwise(name, subject string, use usage, cost int, forth, back mapping) *view {
	a := q.view
	restore := func(next arith.Int) (arith.Int, bool) { return back(next, a.length+1) }
	return q.derive(a, view{name: name, subject: subject, length: a.length, use: use, restore: restore}, cost,
		func(n int) (arith.Int, bool) { return forth(a.at(n), n) })
}

// addMapped adds a pointwise view.
func (q *query) addMapped(name, subject string, use usage, cost int, forth, back mapping) {
	q.add(q.pointwise(name, subject, use, cost, forth, back))
}

// addPointwise adds the views that rewrite each term on its own. Most are
// undefined for most sequences, and cost one try.
func (q *query) addPointwise() {
	q.addQuotients()
	q.addRoots()
	q.addNumerals()
	q.addMapped("primes at", "values of prime(a(n))", forLookUp, 1,
		func(v arith.Int, n int) (arith.Int, bool) {
			index, small := v.Within(1, arith.SieveLimit)
			p, ok := arith.Prime(index)
			return arith.Of(p), small && ok && v.Compare(q.view.at(n-1)) > 0
		},
		func(v arith.Int, _ int) (arith.Int, bool) {
			if p, ok := v.Within(2, arith.SieveLimit-1); ok && arith.IsPrime(int64(p)) {
				return arith.Of(arith.PrimeIndex(p)), true
			}
			return arith.Int{}, false
		})
}

// addQuotients adds the terms divided by common functions of n.
func (q *query) addQuotients() {
	quotient := func(name, text string, divisor func(n int) arith.Int) {
		q.addMapped("over "+name, "values of a(n)/"+text, forBoth, q.ProductCost,
			func(v arith.Int, n int) (arith.Int, bool) { return v.Over(divisor(n)) },
			func(v arith.Int, n int) (arith.Int, bool) { return v.Mul(divisor(n)), !divisor(n).Is(0) })
	}
	quotient("n", "n", arith.Of[int])
	quotient("n", "(n-1)", func(n int) arith.Int { return arith.Of(n - 1) })
	quotient("n", "(n+1)", func(n int) arith.Int { return arith.Of(n + 1) })
	quotient("n", "(2n-1)", func(n int) arith.Int { return arith.Of(2*n - 1) })
	for _, f := range commonFunctions() {
		quotient("function", f.name, func(n int) arith.Int { value, _ := f.at(int64(n)); return arith.Of(value) })
	}

	// The divisors below outgrow any term that is not as long as the sequence.
	length := q.view.length
	if q.view.at(length).BitLen() < length-1 || !q.Splurge(length*q.SumCost) {
		return
	}
	factorials := runningProducts(length+1, func(k int) int { return k })
	quotient("factorial", "n!", func(n int) arith.Int { return factorials[n] })
	quotient("factorial", "(n-1)!", func(n int) arith.Int { return factorials[n-1] })
	quotient("power", "2^(n-1)", func(n int) arith.Int { return arith.Of(2).Pow(n - 1) })
	quotient("power", "3^(n-1)", func(n int) arith.Int { return arith.Of(3).Pow(n - 1) })
}

// addRoots adds the views that undo squares, triangular numbers and powers.
func (q *query) addRoots() {
	root := func(text string, factor, constant int) {
		q.addMapped("roots", "values of sqrt("+text+")", forBoth, 4*q.ProductCost,
			func(v arith.Int, _ int) (arith.Int, bool) {
				return v.Mul(arith.Of(factor)).Add(arith.Of(constant)).Sqrt()
			},
			func(v arith.Int, _ int) (arith.Int, bool) {
				next, ok := v.Mul(v).Sub(arith.Of(constant)).Over(arith.Of(factor))
				return next, ok && v.Sign() >= 0
			})
	}
	root("a(n)", 1, 0)
	root("a(n)+1", 1, 1)
	root("a(n)-1", 1, -1)
	root("8a(n)+1", 8, 1)

	const maxGrowth = 64 // bits, beyond doubling the size of the last term
	maxExponent := 2*q.view.at(q.view.length).BitLen() + maxGrowth
	for _, constant := range []int{0, 1, -1} {
		q.addMapped("exponents", "values of log2("+plus("a(n)", constant)+")", forBoth, q.ProductCost,
			func(v arith.Int, _ int) (arith.Int, bool) {
				v = v.Add(arith.Of(constant))
				exponent := max(v.BitLen()-1, 0)
				return arith.Of(exponent), v.Equal(arith.Of(2).Pow(exponent))
			},
			func(v arith.Int, _ int) (arith.Int, bool) {
				if exponent, ok := v.Within(0, maxExponent); ok {
					return arith.Of(2).Pow(exponent).Sub(arith.Of(constant)), true
				}
				return arith.Int{}, false
			})
	}
}

// addNumerals adds the terms read in the base that their digits suggest, and
// written in binary.
func (q *query) addNumerals() {
	const maxBits, sampled = 400, 12
	if q.view.at(q.view.length).BitLen() > maxBits || q.SumCost > 2 || hasNegative(q.view.values) || !q.Spend(2*sampled) {
		return
	}
	rewrite := func(from, to int) mapping {
		return func(v arith.Int, _ int) (arith.Int, bool) {
			if v.Sign() < 0 || v.BitLen() > 4*maxBits {
				return arith.Int{}, false
			}
			if read, ok := new(big.Int).SetString(v.Text(from), to); ok {
				return arith.FromBig(read), true
			}
			return arith.Int{}, false
		}
	}
	base, digits := 2, 0
	for _, v := range arith.Last(q.view.values, sampled) {
		for _, digit := range v.String() {
			base, digits = max(base, int(digit-'0')+1), digits+1
		}
	}
	const cost = 8
	if base < 10 && digits >= 3*base+sampled/2 {
		q.addMapped("read in a base", fmt.Sprintf("terms read in base %d", base), forBoth, cost, rewrite(10, base), rewrite(base, 10))
	} else if q.view.at(q.view.length).BitLen() >= min(q.view.length/2, sampled) {
		q.addMapped("written in binary", "terms written in base 2", forLookUp, cost, rewrite(2, 10), rewrite(10, 2))
	}
}
