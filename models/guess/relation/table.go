// Package relation finds linear relations that determine the next term, among
// quantities such as a(n), n^2 and n*a(n-1). Polynomials and recurrences of
// every sort are such relations.
//
// Elimination modulo a prime proposes a relation, at a cost that does not
// depend on the size of the terms. Exact arithmetic then confirms it.
package relation

import (
	"slices"

	"github.com/seqbayes/seqbayes/models/guess/arith"
	"github.com/seqbayes/seqbayes/models/guess/work"
)

// productsPerUnit is how many products of residues make a unit of work.
const productsPerUnit = 16

// A Table has a row for each place at which a relation should hold, and makes
// the columns to relate.
type Table struct {
	// Unknown is the column of the terms themselves, whose value at the next
	// place is sought.
	Unknown *Column

	meter  *work.Meter
	terms  Function
	next   int
	places []int
	rows   int       // the first so many places are used to search; the rest only confirm
	powers []*Column // of n
}

// A Function gives a value at a place, or false where it has none.
type Function func(n int) (arith.Int, bool)

// NewTable returns a table for the term at place next, which is written as
// name. The places are those of known terms, the latest first.
func NewTable(meter *work.Meter, name string, terms Function, next int, places []int, rows int) *Table {
	t := &Table{meter: meter, terms: terms, next: next, places: places, rows: min(rows, len(places))}
	t.Unknown = &Column{factors: []*factor{{name: func() string { return name }}}, unknown: true, residues: t.residues(terms)}
	return t
}

// Rows returns the number of places that a search looks at.
func (t *Table) Rows() int { return t.rows }

// A Column is a power of n times some named functions of n.
type Column struct {
	degree   int
	factors  []*factor
	unknown  bool            // one factor is the unknown
	residues []arith.Residue // for each row, as far as it is defined
}

type factor struct {
	name func() string
	at   Function // nil for the unknown
}

// Column returns the column of a function of the place and of earlier terms.
// If the budget has run out, it is defined nowhere.
func (t *Table) Column(name func() string, at Function) *Column {
	c := &Column{factors: []*factor{{name, at}}}
	if _, ok := at(t.next); ok {
		c.residues = t.residues(at)
	}
	return c
}

func (t *Table) residues(at Function) []arith.Residue {
	const smallValuesPerUnit = 4
	if !t.meter.Spend(2 + t.rows*t.meter.SumCost/smallValuesPerUnit) {
		return nil
	}
	residues := make([]arith.Residue, 0, t.rows)
	for _, n := range t.places[:t.rows] {
		value, ok := at(n)
		if !ok {
			break
		}
		residues = append(residues, value.Residue())
	}
	return residues
}

// Power returns the column of n^degree. Degree 0 gives the constant 1.
func (t *Table) Power(degree int) *Column {
	for d := len(t.powers); d <= degree; d++ {
		c := &Column{degree: d, residues: make([]arith.Residue, t.rows)}
		for row := range c.residues {
			if c.residues[row] = 1; d > 0 {
				c.residues[row] = t.powers[d-1].residues[row].Mul(arith.Residue(t.places[row]))
			}
		}
		t.powers = append(t.powers, c)
	}
	return t.powers[degree]
}

// Times returns the product of two columns, of which at most one holds the unknown.
func (c *Column) Times(other *Column) *Column {
	if c.degree == 0 && c.factors == nil {
		return other
	}
	product := &Column{
		degree: c.degree + other.degree, factors: slices.Concat(c.factors, other.factors), unknown: c.unknown || other.unknown,
		residues: make([]arith.Residue, min(len(c.residues), len(other.residues))),
	}
	for row := range product.residues {
		product.residues[row] = c.residues[row].Mul(other.residues[row])
	}
	return product
}

// value returns the exact value of c at a place where it is defined.
func (t *Table) value(c *Column, n int) arith.Int {
	value, _ := c.coefficient(n)
	if c.unknown {
		term, _ := t.terms(n)
		return value.Mul(term)
	}
	return value
}

// coefficient returns the exact value of c at a place, leaving out the unknown.
func (c *Column) coefficient(n int) (arith.Int, bool) {
	product := arith.Of(n).Pow(c.degree)
	for _, f := range c.factors {
		if f.at == nil {
			continue
		}
		value, ok := f.at(n)
		if !ok {
			return arith.Int{}, false
		}
		if product.Is(1) {
			product = value
		} else {
			product = product.Mul(value)
		}
	}
	return product, true
}
