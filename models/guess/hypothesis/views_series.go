package hypothesis

import (
	"slices"

	"github.com/seqbayes/seqbayes/models/guess/arith"
)

// A transform maps a sequence to another of the same length, whose n-th value
// is the n-th term plus some function of the terms before it.
type transform struct {
	name      string
	apply     func(a []arith.Int) []arith.Int
	quadratic bool // it takes about n²/2 operations, not about n·log n
	series    bool // it reads the terms as the coefficients after a leading 1
	use       usage
}

// addSeries adds the classical transforms of the terms. Each needs all of
// them, so a long sequence may not be able to afford it.
func (q *query) addSeries() {
	const fewest, divisorsEach, perUnit = 5, 3, 8
	length := q.view.length
	for _, t := range []transform{
		{"Möbius transform", moebius, false, false, forBoth},
		{"inverse Möbius transform", divisorSums, false, false, forBoth},
		{"inverse Euler transform", inverseEuler, true, true, forBoth},
		{"inverse binomial transform", binomial(-1), true, false, forLookUp},
		{"inverse INVERT transform", invert(-1), true, true, forBoth},
		{"binomial transform", binomial(1), true, false, forLookUp},
		{"Euler transform", euler, true, true, forLookUp},
		{"INVERT transform", invert(1), true, true, forLookUp},
		{"LOG transform", exponentialLog, true, true, forBoth},
	} {
		cost := divisorsEach * length * q.SumCost
		if t.quadratic {
			cost = length * length * q.ProductCost / perUnit * (1 + (length+q.view.at(length).BitLen())/64)
		}
		if t.series && q.view.at(1).Is(1) && length > fewest && q.Splurge(cost) {
			q.addTransform(t, 1)
		}
		if length >= fewest && q.Splurge(cost) {
			q.addTransform(t, 0)
		}
	}
}

// addTransform adds the transform of the terms after the first skip. With 0 in
// place of the next term, its last value is what the terms before contribute.
func (q *query) addTransform(t transform, skip int) {
	values := t.apply(slices.Concat(q.view.values[skip:], []arith.Int{{}}))
	length := len(values) - 1
	subject := "terms of the " + t.name
	if skip > 0 {
		subject += " of a(2), a(3), ..."
	}
	q.add(&view{
		name: t.name, subject: subject, length: length, values: arith.Last(values[:length], viewWindow), use: t.use,
		restore: func(next arith.Int) (arith.Int, bool) { return next.Sub(values[length]), true },
	})
}

// divisorSums returns b(n) = Σ a(d) over the divisors d of n.
func divisorSums(a []arith.Int) []arith.Int {
	b := make([]arith.Int, len(a))
	for d := 1; d <= len(a); d++ {
		for n := d; n <= len(a); n += d {
			b[n-1] = b[n-1].Add(a[d-1])
		}
	}
	return b
}

// moebius is the inverse of divisorSums.
func moebius(a []arith.Int) []arith.Int {
	b := slices.Clone(a)
	for d := 1; d <= len(a); d++ {
		for n := 2 * d; n <= len(a); n += d {
			b[n-1] = b[n-1].Sub(b[d-1])
		}
	}
	return b
}

// binomial returns the transform b(n) = Σ C(n-1, k-1)·sign^(n-k)·a(k).
func binomial(sign int) func([]arith.Int) []arith.Int {
	combine := arith.Int.Add
	if sign < 0 {
		combine = arith.Int.Sub
	}
	return func(a []arith.Int) []arith.Int {
		b := slices.Clone(a)
		for done := 1; done < len(b); done++ {
			for i := len(b) - 1; i >= done; i-- {
				b[i] = combine(b[i], b[i-1])
			}
		}
		return b
	}
}

// convolution returns Σ a(k)·b(n-k) over 0 < k < n.
func convolution(a, b []arith.Int, n int) (sum arith.Int) {
	for k := 1; k < n; k++ {
		sum = sum.Add(a[k-1].Mul(b[n-k-1]))
	}
	return sum
}

// invert returns the transform B = A/(1 - sign·A) of generating functions.
func invert(sign int) func([]arith.Int) []arith.Int {
	return func(a []arith.Int) []arith.Int {
		b := make([]arith.Int, len(a))
		for i := range b {
			b[i] = a[i].Add(convolution(a, b, i+1).Mul(arith.Of(sign)))
		}
		return b
	}
}

// euler returns the b with 1 + B(x) = Π (1 - x^n)^-a(n).
func euler(a []arith.Int) []arith.Int {
	weighted := make([]arith.Int, len(a))
	for i := range a {
		weighted[i] = a[i].Mul(arith.Of(i + 1))
	}
	sums, b := divisorSums(weighted), make([]arith.Int, len(a))
	for i := range b {
		b[i], _ = sums[i].Add(convolution(sums, b, i+1)).Over(arith.Of(i + 1))
	}
	return b
}

// inverseEuler is the inverse of euler.
func inverseEuler(a []arith.Int) []arith.Int {
	sums := make([]arith.Int, len(a))
	for i := range a {
		sums[i] = a[i].Mul(arith.Of(i + 1)).Sub(convolution(sums, a, i+1))
	}
	b := moebius(sums)
	for i := range b {
		b[i], _ = b[i].Over(arith.Of(i + 1))
	}
	return b
}

// exponentialLog returns the b with B = log(1 + A) as exponential generating functions.
func exponentialLog(a []arith.Int) []arith.Int {
	b, pascal := slices.Clone(a), make([]arith.Int, len(a))
	pascal[0] = arith.Of(1)
	for n := 1; n < len(a); n++ {
		for k := n; k > 0; k-- {
			pascal[k] = pascal[k].Add(pascal[k-1])
		}
		for k := range n {
			b[n] = b[n].Sub(pascal[k].Mul(b[k]).Mul(a[n-k-1]))
		}
	}
	return b
}
