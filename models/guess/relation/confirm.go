package relation

import (
	"slices"

	"github.com/seqbayes/seqbayes/models/guess/arith"
	"github.com/seqbayes/seqbayes/models/guess/work"
)

// A Relation is a sum of multiples of columns that is exactly 0 at the latest
// places of a table, and that gives an integer at the next one.
type Relation struct {
	Next  arith.Int
	Holds int     // at so many places, the latest first
	From  int     // the earliest of them
	Whole bool    // it fails nowhere that it was tried and is defined
	Spare int     // places beyond those that its coefficients could have been fitted to
	Cost  float64 // the bits that describe its coefficients

	columns      []*Column
	coefficients []arith.Int // none is 0
}

// confirm turns a combination that vanishes modulo the prime into an exact relation.
func (t *Table) confirm(columns []*Column, c combination) (r Relation, ok bool) {
	const fractionCost = 4
	var weights []arith.Residue
	for i, weight := range c.weights {
		if weight != 0 {
			r.columns, weights = append(r.columns, columns[i]), append(weights, weight)
		}
	}
	if !t.meter.Spend(fractionCost * len(weights)) {
		return r, false
	}
	// Without a spare row, only small coefficients make a relation remarkable.
	if r.coefficients, ok = smallIntegers(weights); !ok && c.spare() > 0 {
		r.coefficients, ok = t.solve(r.columns, c.zeros)
	}
	if !ok {
		return r, false
	}
	known, leading, _ := r.sums(t.next)
	if r.Next, ok = known.Neg().Over(leading); !ok {
		return r, false
	}
	t.meter.Allow(0.5, func() { r.Holds, r.Whole = t.check(r) })
	if r.Holds < c.zeros || r.Holds == 0 {
		return r, false
	}
	r.From, r.Spare = t.places[r.Holds-1], c.spare()+r.Holds-c.zeros
	r.Cost = float64(len(c.weights))
	for _, coefficient := range r.coefficients {
		r.Cost += 1 + coefficient.Bits()
	}
	return r, true
}

// check counts the places at which r holds, from the latest back.
func (t *Table) check(r Relation) (count int, whole bool) {
	cost := 0
	for i, c := range r.columns {
		cost += t.meter.SumCost + max(len(c.factors)-1, 0)*t.meter.ProductCost + work.ProductCost(r.coefficients[i].BitLen()) - 1
	}
	for ; count < len(t.places) && t.meter.Spend(cost); count++ {
		known, unknown, defined := r.sums(t.places[count])
		if !defined {
			break
		}
		if !known.Add(unknown).Is(0) {
			return count, false
		}
	}
	return count, true
}

// sums evaluates r at a place: the columns without the unknown, and those with it.
func (r Relation) sums(n int) (known, unknown arith.Int, defined bool) {
	for i, c := range r.columns {
		value, ok := c.at(n)
		if !ok {
			return arith.Int{}, arith.Int{}, false
		}
		if value = value.Mul(r.coefficients[i]); c.unknown {
			unknown = unknown.Add(value)
		} else {
			known = known.Add(value)
		}
	}
	return known, unknown, true
}

// smallIntegers returns coprime integers in the proportions of weights, if
// those are fractions too small to be chance.
func smallIntegers(weights []arith.Residue) ([]arith.Int, bool) {
	const limit = 1 << 22
	integers, scale := make([]arith.Int, len(weights)), weights[0].Inverse()
	for i, weight := range weights {
		numerator, denominator, ok := weight.Mul(scale).Fraction(limit)
		if !ok {
			return nil, false
		}
		for j := range i {
			integers[j] = integers[j].Mul(arith.Of(denominator))
		}
		integers[i], scale = arith.Of(numerator), scale.Mul(arith.Residue(denominator))
	}
	return integers, true
}

// solve finds coefficients of any size by exact elimination, for columns among
// which there is one relation in the first rows.
func (t *Table) solve(columns []*Column, rows int) ([]arith.Int, bool) {
	// The solutions of the rows so far are the combinations of basis.
	basis := make([][]arith.Int, len(columns))
	for i := range basis {
		basis[i] = make([]arith.Int, len(columns))
		basis[i][i] = arith.Of(1)
	}
	row := make([]arith.Int, len(columns))
	for _, n := range t.places[:rows] {
		if len(basis) == 1 {
			break
		}
		bits := 0
		for i, c := range columns {
			row[i], _ = c.at(n)
			bits = max(bits, row[i].BitLen()+basis[0][i].BitLen())
		}
		const operations = 8 // for each cell: three products, a quotient and a part of a divisor
		if !t.meter.Spend(operations * len(basis) * (len(columns) - len(basis) + 2) * work.ProductCost(bits)) {
			return nil, false
		}
		basis = restrict(basis, row)
	}
	return basis[0], len(basis) == 1 && !slices.ContainsFunc(basis[0], arith.Int{}.Equal)
}

// restrict returns a basis of the combinations of basis that are orthogonal to row.
func restrict(basis [][]arith.Int, row []arith.Int) (kept [][]arith.Int) {
	var pivot []arith.Int
	var pivotProduct arith.Int
	for _, vector := range basis {
		var product arith.Int
		for i, value := range row {
			product = product.Add(value.Mul(vector[i]))
		}
		switch {
		case product.Is(0):
		case pivot == nil:
			pivot, pivotProduct = vector, product
			continue
		default:
			for i := range vector {
				vector[i] = vector[i].Mul(pivotProduct).Sub(pivot[i].Mul(product))
			}
			divisor := arith.GCD(vector...)
			for i := range vector {
				vector[i], _ = vector[i].Over(divisor)
			}
		}
		kept = append(kept, vector)
	}
	return kept
}
