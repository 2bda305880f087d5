package relation

import (
	"github.com/seqbayes/seqbayes/models/guess/arith"
	"github.com/seqbayes/seqbayes/models/guess/work"
)

// A Relation is a sum of multiples of columns that is exactly 0 at the latest
// places of a table, and that gives an integer at the next one.
type Relation struct {
	Next    arith.Int
	Divisor arith.Int // the coefficient of the next term, which divided exactly
	Holds   int       // at so many places, the latest first
	From    int       // the earliest of them
	Whole   bool      // it fails nowhere that it was tried and is defined
	Spare   int       // places beyond those that its coefficients could have been fitted to
	Cost    float64   // the bits that describe its coefficients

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
	if r.coefficients, ok = smallFractions(weights); ok || c.spare() == 0 {
		return t.complete(r, c.zeros, len(c.weights))
	}
	r.coefficients = integers(weights)
	if exact, ok := t.complete(r, c.zeros, len(c.weights)); ok {
		return exact, true
	}
	r.coefficients = t.solve(r.columns, c.zeros)
	return t.complete(r, c.zeros, len(c.weights))
}

// complete fills in a relation whose coefficients were fitted, among so many
// columns, to so many rows. It reports whether the relation is exact there, and
// gives an integer.
func (t *Table) complete(r Relation, rows, columns int) (_ Relation, ok bool) {
	if r.coefficients == nil || !t.meter.Spend(t.rowCost(r)) {
		return r, false
	}
	known, leading, _ := r.sums(t.next)
	if r.Next, ok = known.Neg().Over(leading); !ok {
		return r, false
	}
	// A recurrence may fall silent at its first places, but not later.
	const silent = 2
	t.meter.Allow(0.5, func() { r.Holds, r.Whole = t.check(r) })
	if r.Holds < rows && (!r.Whole || r.Holds < max(rows-silent, columns/2+1)) || r.Holds == 0 {
		return r, false
	}
	r.From, r.Spare, r.Cost = t.places[r.Holds-1], max(r.Holds, rows)-(columns-1), float64(columns)
	for _, coefficient := range r.coefficients {
		r.Cost += 1 + coefficient.Bits()
	}
	r.Divisor = leading.Abs()
	return r, true
}

// rowCost returns the cost of evaluating r at one place.
func (t *Table) rowCost(r Relation) (cost int) {
	for i, c := range r.columns {
		cost += t.meter.SumCost + max(len(c.factors)-2, 0)*t.meter.ProductCost + work.ProductCost(r.coefficients[i].BitLen()) - 1
	}
	return cost
}

// check counts the places at which r gives the term, from the latest back. It
// also reports whether it stopped for another reason than a wrong term.
func (t *Table) check(r Relation) (count int, whole bool) {
	for cost := t.rowCost(r); count < len(t.places) && t.meter.Spend(cost); count++ {
		known, leading, defined := r.sums(t.places[count])
		if !defined || leading.Is(0) {
			return count, known.Is(0)
		}
		if term, _ := t.terms(t.places[count]); !known.Add(leading.Mul(term)).Is(0) {
			return count, false
		}
	}
	return count, true
}

// sums evaluates r at a place: the columns without the unknown, and the
// coefficient of the unknown.
func (r Relation) sums(n int) (known, leading arith.Int, defined bool) {
	for i, c := range r.columns {
		value, ok := c.coefficient(n)
		if !ok {
			return arith.Int{}, arith.Int{}, false
		}
		if value = value.Mul(r.coefficients[i]); c.unknown {
			leading = leading.Add(value)
		} else {
			known = known.Add(value)
		}
	}
	return known, leading, true
}

// integers returns the integers of least size that are in the proportions of
// weights, if the first is 1.
func integers(weights []arith.Residue) []arith.Int {
	list, scale := make([]arith.Int, len(weights)), weights[0].Inverse()
	for i, weight := range weights {
		list[i] = weight.Mul(scale).Int()
	}
	return list
}

// smallFractions returns coprime integers in the proportions of weights, if
// those are fractions too small to be chance.
func smallFractions(weights []arith.Residue) ([]arith.Int, bool) {
	const limit = 1 << 22
	list, scale := make([]arith.Int, len(weights)), weights[0].Inverse()
	for i, weight := range weights {
		numerator, denominator, ok := weight.Mul(scale).Fraction(limit)
		if !ok {
			return nil, false
		}
		for j := range i {
			list[j] = list[j].Mul(arith.Of(denominator))
		}
		list[i], scale = arith.Of(numerator), scale.Mul(arith.Residue(denominator))
	}
	return list, true
}
