package relation

import (
	"slices"

	"github.com/seqbayes/seqbayes/models/guess/arith"
)

// A sketch is a column pressed into four pseudo-random sums of its rows.
// Relations survive that, and new ones are as good as impossible.
type sketch struct {
	column *Column
	sums   [4]arith.Residue
}

// Sparse is like [Table.Find] for a relation between the unknown and at most
// three columns of a pool, in the first rows. It prefers fewer columns, and
// then earlier ones. It needs fewer terms than Find would for the whole pool.
func (t *Table) Sparse(pool []*Column, rows int) (Relation, bool) {
	const maxTries = 6
	if rows < 2 || len(t.Unknown.residues) < rows || !t.meter.Spend(len(pool)*(rows+len(pool))/4) {
		return Relation{}, false
	}
	var sketches []sketch
	for _, c := range pool {
		if len(c.residues) >= rows {
			sketches = append(sketches, newSketch(c, rows))
		}
	}
	search := subsets{table: t, tries: maxTries}
	for size := 1; size <= min(3, rows-1) && search.found == nil; size++ {
		search.extend(nil, newSketch(t.Unknown, rows), sketches, size)
	}
	if search.found == nil {
		return Relation{}, false
	}
	return *search.found, true
}

func newSketch(c *Column, rows int) sketch {
	s := sketch{column: c}
	for i, point := range [...]arith.Residue{0x1234567890abcdf, 0x0fedcba987654321, 0x1357924680acebdf, 0x0c0ffee123456789} {
		for _, value := range c.residues[:rows] {
			s.sums[i] = s.sums[i].Mul(point).Add(value)
		}
	}
	return s
}

// without returns s less the multiple of pivot that clears the given sum, up to a factor.
func (s sketch) without(pivot *sketch, at int) sketch {
	for i := at + 1; i < len(s.sums); i++ {
		s.sums[i] = s.sums[i].Mul(pivot.sums[at]).Sub(pivot.sums[i].Mul(s.sums[at]))
	}
	return s
}

// subsets is a depth-first search for columns whose span holds the unknown.
type subsets struct {
	table *Table
	tries int // of subsets that may still be handed to Find
	found *Relation
}

// extend adds so many more columns of pool to those chosen, which have been
// eliminated from the pool and from the target.
func (s *subsets) extend(chosen []*Column, target sketch, pool []sketch, more int) {
	at := len(chosen)
	if !s.table.meter.Spend(1 + len(pool)*4/productsPerUnit) {
		return
	}
	var rest []sketch
	for i := 0; i < len(pool) && s.found == nil && s.tries > 0; i++ {
		pivot := &pool[i]
		if pivot.sums[at] == 0 {
			continue // the chosen columns span it
		}
		if more > 1 {
			rest = rest[:0]
			for _, other := range pool[i+1:] {
				rest = append(rest, other.without(pivot, at))
			}
			s.extend(append(chosen, pivot.column), target.without(pivot, at), rest, more-1)
		} else if target.sums[at+1].Mul(pivot.sums[at]) == pivot.sums[at+1].Mul(target.sums[at]) {
			s.tries--
			if r, ok := s.table.Find(slices.Values(slices.Concat([]*Column{s.table.Unknown}, chosen, []*Column{pivot.column}))); ok {
				s.found = &r
			}
		}
	}
}
