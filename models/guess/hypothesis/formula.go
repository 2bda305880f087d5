package hypothesis

import (
	"fmt"
	"math"

	"github.com/seqbayes/seqbayes/models/guess/arith"
	"github.com/seqbayes/seqbayes/models/guess/program"
)

// formula enumerates programs for a(n), in n and the earlier terms. It tries
// each scaled and shifted, and as half of a sum, a difference or a product with
// a simpler one, which reaches programs of twice the size.
type formula struct{}

func (formula) name() string { return "formula" }

// A formulaSearch compares programs with the last terms.
type formulaSearch struct {
	*query
	wanted  []int64 // the last terms, the latest first
	bySteps map[uint64]*program.Expression
	found   map[int64]bool // the next terms proposed
}

func (formula) propose(q *query) {
	const fewest, lags, maxFound = 4, 2, 4
	if q.view.length < fewest {
		return
	}
	s := formulaSearch{query: q, bySteps: map[uint64]*program.Expression{}, found: map[int64]bool{}}
	samples := []int64{int64(q.view.length + 1)} // only programs with a next value are of use
	for n := int64(q.view.length); len(samples) < program.MaxSamples && (n > lags || len(s.wanted) < fewest); n-- {
		value, ok := q.small(n)
		if !ok {
			return
		}
		samples, s.wanted = append(samples, n), append(s.wanted, value)
	}
	for e := range program.Enumerate(q.Meter, samples, q.inputs()...) {
		if s.try(e); q.conclusive || len(s.found) == maxFound || !q.Spend(2) {
			return
		}
	}
}

// inputs returns what a program for a(n) may read: n, and terms before the n-th.
func (q *query) inputs() []*program.Operator {
	term := func(name string, size int, place func(n int64) int64) *program.Operator {
		return program.Input(name, size, func(n int64) (int64, bool) {
			value, ok := q.small(place(n))
			return value, ok && place(n) < n
		})
	}
	// Where there is no such term this gives 0, and so the place is out of range too.
	back := func(n int64) int64 { value, _ := q.small(n); return value }
	return []*program.Operator{
		program.Input("n", 1, func(n int64) (int64, bool) { return n, true }),
		program.Input("(n-1)", 2, func(n int64) (int64, bool) { return n - 1, true }),
		term("a(n-1)", 2, func(n int64) int64 { return n - 1 }),
		term("a(n-2)", 3, func(n int64) int64 { return n - 2 }),
		term("a(floor(n/2))", 4, func(n int64) int64 { return n / 2 }),
		term("a(a(n-1))", 4, func(n int64) int64 { return back(n - 1) }),
		term("a(n-a(n-1))", 4, func(n int64) int64 { return n - back(n-1) }),
		term("a(n-a(n-2))", 4, func(n int64) int64 { return n - back(n-2) }),
	}
}

// small returns the n-th term, if there is one that programs can hold.
func (q *query) small(n int64) (int64, bool) {
	value, held := q.view.lookAt(int(min(max(n, 0), math.MaxInt32)))
	v, fits := value.Int64()
	return v, held && fits && -program.Limit < v && v < program.Limit
}

// stepPrint returns a linear fingerprint of values that no added constant changes.
func stepPrint(values []int64) uint64 {
	return program.Fingerprint(values[1:]) - program.Fingerprint(values[:len(values)-1])
}

func (s *formulaSearch) try(e *program.Expression) {
	values := e.Values[1 : 1+len(s.wanted)]
	own, wanted := stepPrint(values), stepPrint(s.wanted)
	if own == 0 {
		return
	}
	s.tryScaled(e, values)
	if other := s.bySteps[wanted-own]; other != nil {
		s.tryShifted(other.Sum(e), "sum of two", e, other)
	}
	if other := s.bySteps[wanted+own]; other != nil {
		s.tryShifted(other.Difference(e), "sum of two", e, other)
	}
	if other := s.bySteps[own-wanted]; other != nil {
		s.tryShifted(e.Difference(other), "sum of two", e, other)
	}
	s.tryFactor(e, values)
	if s.bySteps[own] == nil {
		s.bySteps[own] = e
	}
}

// tryScaled tries the line through two of the terms, against the values of e.
func (s *formulaSearch) tryScaled(e *program.Expression, values []int64) {
	const maxFactor = 1 << 20
	var rise, run int64
	for i, value := range values {
		if run == 0 {
			rise, run = s.wanted[i]-s.wanted[0], value-values[0]
		}
		if (s.wanted[i]-s.wanted[0])*run != (value-values[0])*rise {
			return
		}
	}
	common, _ := arith.GCD(arith.Of(rise), arith.Of(run)).Int64()
	if run < 0 {
		common = -common
	}
	times, over := rise/common, run/common
	if times != 0 && max(times, -times, over) < maxFactor {
		shift := s.wanted[0]*over - values[0]*times
		s.check(e.Affine(times, shift, over), "scaled", rankBits(e)+numberBits(times)+numberBits(over)+numberBits(shift))
	}
}

// tryFactor looks for a simpler program whose product with e gives the terms.
func (s *formulaSearch) tryFactor(e *program.Expression, values []int64) {
	var quotients [program.MaxSamples]int64
	for i, value := range values {
		if value == 0 || s.wanted[i]%value != 0 {
			return
		}
		quotients[i] = s.wanted[i] / value
	}
	if other := s.bySteps[stepPrint(quotients[:len(values)])]; other != nil {
		shift := quotients[0] - other.Values[1]
		s.check(other.Affine(1, shift, 1).Product(e), "product of two", rankBits(e)+rankBits(other)+numberBits(shift))
	}
}

// tryShifted adds to a program of two parts the constant that makes it give the last term.
func (s *formulaSearch) tryShifted(whole *program.Expression, variant string, first, second *program.Expression) {
	if value, ok := whole.At(int64(s.view.length)); ok {
		shift := s.wanted[0] - value
		s.check(whole.Affine(1, shift, 1), variant, rankBits(first)+rankBits(second)+numberBits(shift))
	}
}

func rankBits(e *program.Expression) float64 { return math.Log2(float64(e.Rank)) }

func numberBits(v int64) float64 { return 2 * arith.Of(v).Bits() }

// check runs a program on the terms from the last back, and proposes its next
// value if it gives nearly all of them.
func (s *formulaSearch) check(e *program.Expression, variant string, cost float64) {
	const runCost, exceptions, conclusiveBits = 4, 2, 40
	length := s.view.length
	next, ok := e.At(int64(length + 1))
	if !s.Spend(runCost) || !ok || s.found[next] {
		return
	}
	count := 0
	for ; count < min(length, maxRun) && s.Spend(runCost); count++ {
		value, ok := e.At(int64(length - count))
		if !ok || !s.view.at(length-count).Is(value) {
			break
		}
	}
	if count < max(len(s.wanted), min(length-exceptions, viewWindow/2)) {
		return
	}
	evidence := Evidence{Explained: count, Missed: length - count, Bits: s.view.bits(count), Cost: cost, Fit: 1 / float64(len(s.found)+1)}
	s.found[next], s.conclusive = true, evidence.Bits > cost+conclusiveBits
	s.propose(arith.Of(next).Term(), variant, evidence, func() string { return fmt.Sprintf("a(n) = %s for n ≥ %d", e, length-count+1) })
}
