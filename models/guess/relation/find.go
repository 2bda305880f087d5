package relation

import (
	"iter"

	"github.com/seqbayes/seqbayes/models/guess/arith"
)

// A combination is a sum of multiples of columns, modulo the prime.
type combination struct {
	values  []arith.Residue // by row
	weights []arith.Residue // by column
	zeros   int             // the rows at the top in which it vanishes
}

// spare returns by how many rows c vanishes for longer than any sum of so many
// columns can be made to.
func (c combination) spare() int { return c.zeros - (len(c.weights) - 1) }

// Find returns the relation among the first few columns that holds furthest
// back from the latest place, for its number of coefficients. It takes columns
// one at a time, so they should come in order of simplicity and may be endless.
// One pass tries every number of columns and every starting place.
func (t *Table) Find(columns iter.Seq[*Column]) (Relation, bool) {
	const (
		fewestSpare = 2  // rows, for a relation that fails at an earlier one
		ample       = 8  // spare rows, which further columns will not improve on
		inverseCost = 10 // and the allocations
	)
	var used []*Column
	var best combination
	pivots := make([]combination, t.rows) // by their first row that is not 0, where they are 1
	rows := t.rows
	for column := range columns {
		rows = min(rows, len(column.residues))
		if len(used) > rows || rows == 0 || !t.meter.Spend(inverseCost+len(used)*rows/productsPerUnit) {
			break
		}
		c := reduce(column.residues[:rows], len(used), pivots)
		used = append(used, column)
		vanishes, solves := c.zeros == rows, holdsUnknown(used, c.weights)
		if solves && (c.spare() >= fewestSpare || c.spare() >= 0 && vanishes) && (best.weights == nil || c.spare() > best.spare()) {
			best = c
		}
		if solves && vanishes || best.weights != nil && best.spare() >= ample {
			break
		}
		if vanishes {
			used = used[:len(used)-1] // it says nothing that the others do not
			continue
		}
		pivots[c.zeros] = c.scaled(c.values[c.zeros].Inverse())
	}
	if best.weights == nil {
		return Relation{}, false
	}
	return t.confirm(used, best)
}

// reduce subtracts pivots from a new column, which has the given number of
// columns before it, to clear as many rows at the top as it can.
func reduce(column []arith.Residue, before int, pivots []combination) combination {
	c := newCombination(len(column), before+1)
	copy(c.values, column)
	c.weights[before] = 1
	for ; c.zeros < len(column); c.zeros++ {
		factor, pivot := c.values[c.zeros], pivots[c.zeros]
		if factor == 0 {
			continue
		}
		if pivot.weights == nil {
			break
		}
		subtract(c.values[c.zeros:], pivot.values[c.zeros:], factor)
		subtract(c.weights[:len(pivot.weights)], pivot.weights, factor)
	}
	return c
}

func newCombination(rows, columns int) combination {
	cells := make([]arith.Residue, rows+columns)
	return combination{values: cells[:rows], weights: cells[rows:]}
}

func subtract(from, values []arith.Residue, factor arith.Residue) {
	values = values[:len(from)]
	for i, value := range values {
		from[i] = from[i].Sub(value.Mul(factor))
	}
}

// scaled multiplies c in place.
func (c combination) scaled(factor arith.Residue) combination {
	for _, cells := range [...][]arith.Residue{c.values[c.zeros:], c.weights} {
		for i := range cells {
			cells[i] = cells[i].Mul(factor)
		}
	}
	return c
}

func holdsUnknown(columns []*Column, weights []arith.Residue) bool {
	for i, weight := range weights {
		if weight != 0 && columns[i].unknown {
			return true
		}
	}
	return false
}
