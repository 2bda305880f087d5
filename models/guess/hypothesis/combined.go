package hypothesis

import (
	"fmt"

	"github.com/seqbayes/seqbayes/models/guess/arith"
)

// combined finds the terms in the corpus once a common function of n is added
// to them or taken from them, or they from it.
type combined struct{}

func (combined) name() string { return "combined" }

// A known is a named function of n.
type known struct {
	name string
	at   func(n int64) (int64, bool)
}

// commonFunctions returns the functions of number theory that sequences are
// most often built from.
func commonFunctions() (list []known) {
	const count = 7
	for _, f := range arith.Functions()[:count] {
		list = append(list, known{f.Name + "(n)", f.At})
	}
	return list
}

func (combined) propose(q *query) {
	const fewest, maxBits = 6, 60
	if q.view.length < fewest || q.view.at(q.view.length).BitLen() > maxBits {
		return
	}
	for _, f := range append(commonFunctions(),
		known{"n^2", func(n int64) (int64, bool) { return n * n, true }},
		known{"(n-1)^2", func(n int64) (int64, bool) { return (n - 1) * (n - 1), true }},
		known{"n*(n+1)/2", func(n int64) (int64, bool) { return n * (n + 1) / 2, true }},
		known{"2^n", func(n int64) (int64, bool) { return 1 << n, n < maxBits }},
		known{"2^(n-1)", func(n int64) (int64, bool) { return 1 << (n - 1), n < maxBits }},
	) {
		q.lookUpCombined("a(n) - %s", f, 1, -1)
		q.lookUpCombined("a(n) + %s", f, 1, 1)
		q.lookUpCombined("%s - a(n)", f, -1, 1)
	}
}

// lookUpCombined looks up own·a(n) + other·f(n), where the factors are 1 or -1.
func (q *query) lookUpCombined(format string, f known, own, other int64) {
	combine := func(v arith.Int, n int) (arith.Int, bool) {
		value, ok := f.at(int64(n))
		v = v.Mul(arith.Of(own)).Add(arith.Of(other * value))
		return v, ok && v.Sign() >= 0
	}
	separate := func(v arith.Int, n int) (arith.Int, bool) {
		value, ok := f.at(int64(n))
		return v.Sub(arith.Of(other * value)).Mul(arith.Of(own)), ok
	}
	if v := q.pointwise("combined", "values of "+fmt.Sprintf(format, f.name), forLookUp, 1, combine, separate); v != nil {
		q.lookUp(match{view: v, times: arith.Of(1), over: arith.Of(1)}, v.values)
	}
}
