package base

import (
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/seqbayes/seqbayes/models/guess/arith"
)

// A trend is a numerical forecast, which needs to be close but not exact.
type trend struct {
	name  string
	needs int // terms
	// next forecasts the term after recent, which end at the n-th term. It
	// reports false if it cannot.
	next func(recent []arith.Int, n int) (arith.Int, bool)
}

var trends = sync.OnceValue(func() []trend {
	list := []trend{
		{"zero", 0, func([]arith.Int, int) (arith.Int, bool) { return arith.Int{}, true }},
		{"median", 3, median},
		{"mean step", 3, meanStep},
		{"mean ratio", 5, meanRatio},
		{"column", 1, inTriangle(0)},
		{"diagonal", 1, inTriangle(1)},
	}
	for _, shape := range [][2]int{{0, 1}, {1, 1}, {2, 1}, {3, 1}, {5, 1}, {0, 2}, {1, 2}, {2, 2}, {1, 3}} {
		list = append(list, polynomial(shape[0], shape[1]))
	}
	for _, shape := range [][2]int{{0, 1}, {1, 1}, {2, 1}, {4, 1}, {0, 2}, {1, 2}, {3, 2}} {
		list = append(list, ratios(shape[0], shape[1]))
	}
	return append(list, recurrence(2), recurrence(3), recurrence(5))
})

func median(recent []arith.Int, _ int) (arith.Int, bool) {
	sorted := slices.SortedFunc(slices.Values(arith.Last(recent, 9)), arith.Int.Compare)
	return sorted[len(sorted)/2], true
}

func meanStep(recent []arith.Int, _ int) (arith.Int, bool) {
	recent = arith.Last(recent, 13)
	last := recent[len(recent)-1]
	step, _ := last.Sub(recent[0]).Scale(1 / float64(len(recent)-1))
	return last.Add(step), true
}

func meanRatio(recent []arith.Int, _ int) (arith.Int, bool) {
	last := recent[len(recent)-1]
	return last.Scale(math.Pow(last.Ratio(recent[len(recent)-5]), 1.0/4))
}

// inTriangle forecasts the entry in the row above, left by the given number of
// columns, or the nearest one in that row.
func inTriangle(left int) func([]arith.Int, int) (arith.Int, bool) {
	return func(recent []arith.Int, n int) (arith.Int, bool) {
		row, column := arith.Cell(n + 1)
		back := n + 1 - arith.Place(row-1, min(max(column-left, 0), row-1))
		if back > len(recent) {
			return arith.Int{}, false
		}
		return recent[len(recent)-back], true
	}
}

// extrapolation yields the weight of the value i places back, from 1, in the
// next value of a polynomial of the given degree.
func extrapolation(degree int) func(yield func(back, weight int) bool) {
	return func(yield func(back, weight int) bool) {
		weight := degree + 1
		for back := 1; back <= degree+1 && yield(back, weight); back++ {
			weight = -weight * (degree + 1 - back) / (back + 1)
		}
	}
}

// polynomial extrapolates every stride-th term by a polynomial.
func polynomial(degree, stride int) trend {
	next := func(recent []arith.Int, _ int) (sum arith.Int, ok bool) {
		for back, weight := range extrapolation(degree) {
			sum = sum.Add(recent[len(recent)-back*stride].Mul(arith.Of(weight)))
		}
		return sum, true
	}
	return trend{fmt.Sprintf("degree %d, stride %d", degree, stride), (degree + 1) * stride, next}
}

// ratios extrapolates the ratios of every stride-th term, as a polynomial in n
// over a power of n. That suits growth like c^n·n^k and like n!.
func ratios(degree, stride int) trend {
	next := func(recent []arith.Int, n int) (arith.Int, bool) {
		ratio := 0.0
		for back, weight := range extrapolation(degree) {
			at := len(recent) - back*stride
			damping := math.Pow(1-float64(back*stride)/float64(n+1), float64(max(degree-1, 0)))
			ratio += float64(weight) * damping * recent[at].Ratio(recent[at-stride])
		}
		return recent[len(recent)-stride].Scale(ratio)
	}
	return trend{fmt.Sprintf("ratios of degree %d, stride %d", degree, stride), (degree + 2) * stride, next}
}

// recurrence extrapolates by the linear recurrence, with real coefficients,
// that the last 2·order terms satisfy. That suits sums of exponentials.
func recurrence(order int) trend {
	next := func(recent []arith.Int, _ int) (arith.Int, bool) {
		recent = arith.Last(recent, 2*order)
		last, size := recent[2*order-1], order+1
		// The next term makes the Hankel matrix singular. Elimination leaves
		// its negative in the corner that it would fill.
		scaled := make([]float64, 2*order+1)
		for i, value := range recent {
			scaled[i] = value.Ratio(last)
		}
		matrix := make([]float64, 0, size*size)
		for row := range size {
			matrix = append(matrix, scaled[row:row+size]...)
		}
		for pivot := range order {
			for row := pivot + 1; row < size; row++ {
				factor := matrix[row*size+pivot] / matrix[pivot*size+pivot]
				for column := pivot; column < size; column++ {
					matrix[row*size+column] -= factor * matrix[pivot*size+column]
				}
			}
		}
		return last.Scale(-matrix[size*size-1])
	}
	return trend{fmt.Sprintf("recurrence of order %d", order), 2 * order, next}
}
