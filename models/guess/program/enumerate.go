package program

import (
	"iter"
	"slices"

	"github.com/seqbayes/seqbayes/models/guess/work"
)

// The prices of running an operator on every sample, and of keeping the result.
const (
	runCost  = 2
	keepCost = 2
)

// maxKept bounds the memory of an enumeration, at about 70 MB.
const maxKept = 1 << 19

// An enumeration holds the expressions found so far, by size.
type enumeration struct {
	meter   *work.Meter
	samples []int64
	bySize  [][]*Expression
	seen    map[uint64]struct{} // the fingerprints of their values
	free    []Expression
	yield   func(*Expression) bool
}

// Enumerate yields the expressions of the language and of the extra operators,
// in order of size, until the meter runs out. It leaves out those that lack a
// value at some sample, or that have the values of an earlier one, unless those
// are all equal: that tells something about the samples. The extra operators
// include the variable, as an [Input].
func Enumerate(meter *work.Meter, samples []int64, extra ...*Operator) iter.Seq[*Expression] {
	const maxSize = 30 // reached only if there are too few samples to tell expressions apart
	return func(yield func(*Expression) bool) {
		e := enumeration{meter: meter, samples: samples, bySize: make([][]*Expression, maxSize+1), yield: yield}
		e.seen = make(map[uint64]struct{}, min(meter.Left()/(4*(runCost+keepCost)), maxKept))
		operators := slices.Concat(extra, language())
		for size := 1; size <= maxSize; size++ {
			for _, o := range operators {
				if o.size <= size && !e.applyAll(o, size) {
					return
				}
			}
		}
	}
}

// applyAll tries o on all operands that give the size. It reports whether to go on.
func (e *enumeration) applyAll(o *Operator, size int) bool {
	rest := size - o.size
	switch o.operands {
	case 0:
		return rest > 0 || e.try(o, size, nil, nil)
	case 1:
		for _, operand := range e.bySize[rest] {
			if !e.try(o, size, operand, nil) {
				return false
			}
		}
		return true
	}
	for leftSize := rest - 1; leftSize > 0; leftSize-- {
		for _, left := range e.bySize[leftSize] {
			for _, right := range e.bySize[rest-leftSize] {
				if o.commutes && right.Rank > left.Rank {
					break
				}
				if !e.try(o, size, left, right) {
					return false
				}
			}
		}
	}
	return true
}

func (e *enumeration) try(o *Operator, size int, left, right *Expression) bool {
	const chunk = 256
	if len(e.seen) == maxKept || !e.meter.Spend(runCost) {
		return false
	}
	if len(e.free) == 0 {
		e.free = make([]Expression, chunk)
	}
	x := &e.free[0]
	xs, ys := e.samples, e.samples
	if left != nil {
		xs = left.Values[:len(xs)]
	}
	if right != nil {
		ys = right.Values[:len(xs)]
	}
	for i := range xs {
		var ok bool
		if x.Values[i], ok = o.apply(xs[i], ys[i]); !ok {
			return true
		}
	}
	count, values := len(e.seen), x.Values[:len(xs)]
	e.seen[Fingerprint(values)] = struct{}{}
	if len(e.seen) > count {
		e.bySize[size] = append(e.bySize[size], x)
	} else if !allEqual(values) || allEqual(xs) && (right == nil || allEqual(ys)) {
		return true
	}
	x.Rank, x.operator, x.left, x.right, e.free = len(e.seen), o, left, right, e.free[1:]
	return e.meter.Spend(keepCost) && e.yield(x)
}

func allEqual(values []int64) bool { return slices.Equal(values[1:], values[:len(values)-1]) }

// Fingerprint returns a hash of values that is linear: that of a sum is the sum
// of the fingerprints.
func Fingerprint(values []int64) (hash uint64) {
	const multiplier = 0x9e3779b97f4a7c15
	for _, v := range values {
		hash = (hash + uint64(v)) * multiplier
	}
	return hash
}
