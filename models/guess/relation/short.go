package relation

import (
	"iter"
	"math"

	"github.com/seqbayes/seqbayes/models/guess/arith"
	"github.com/seqbayes/seqbayes/models/guess/work"
)

// Short is like [Table.Find] for exactly the given columns, which may outnumber
// the rows. Many relations hold then, so it returns one whose coefficients are
// small, if they have at most so many bits. Large terms make up for few terms.
func (t *Table) Short(columns iter.Seq[*Column], maxBits int) (Relation, bool) {
	var used []*Column
	rows := t.rows
	for c := range columns {
		used, rows = append(used, c), min(rows, len(c.residues))
	}
	if rows == 0 || rows >= len(used) || !t.meter.Spend(rows*len(used)*t.meter.SumCost) {
		return Relation{}, false
	}
	matrix := make([][]arith.Int, rows)
	for row := range matrix {
		for _, c := range used {
			matrix[row] = append(matrix[row], t.value(c, t.places[row]))
		}
	}
	coefficients, gap, ok := Shortest(t.meter, matrix, maxBits)
	if !ok {
		return Relation{}, false
	}
	var r Relation
	for i, coefficient := range coefficients {
		if coefficient != 0 {
			r.columns, r.coefficients = append(r.columns, used[i]), append(r.coefficients, arith.Of(coefficient))
		}
	}
	if r, ok = t.complete(r, rows, len(used)); ok {
		r.Spare = int(gap)
	}
	return r, ok
}

// Shortest returns a short integer vector, other than 0, that is orthogonal to
// every row, if it finds one with entries of at most so many bits, up to 24. It
// also returns by how many bits the vector is shorter than chance would have it.
//
// It asks for orthogonality modulo one small prime after another, so that its
// numbers stay small, until the shortest vector stops changing. The caller
// confirms the result.
func Shortest(meter *work.Meter, rows [][]arith.Int, maxBits int) (vector []int64, gap float64, ok bool) {
	const firstPrime, survivals, cellsPerUnit = 1000, 2, 5 // the 1000th prime has 13 bits
	size := len(rows[0])
	l, sum, vector := newLattice(size), make([]int64, size), make([]int64, size)
	swapCost := 1 + size/cellsPerUnit/2
	for round, survived := 0, 0; survived < survivals; round++ {
		prime, _ := arith.Prime(firstPrime + round)
		if !meter.Spend((len(rows)*meter.SumCost + size*size/32) * size / cellsPerUnit) {
			return nil, 0, false
		}
		product := int64(0)
		for i := range sum {
			sum[i] = 0
			for _, row := range rows {
				sum[i] = (sum[i]*int64(round+2) + row[i].Mod(int64(prime))) % int64(prime)
			}
			product += sum[i] * vector[i]
		}
		if survived++; round == 0 || product%int64(prime) != 0 {
			survived = 0
		}
		l.restrict(sum, int64(prime))
		if !meter.Spend(swapCost*l.reduce(meter.Left()/swapCost)) || !(math.Log2(l.norms[0])/2 <= float64(maxBits)) {
			return nil, 0, false
		}
		for i := 0; i < size && survived == 0; i++ {
			vector[i] = int64(l.basis[0][i])
		}
	}
	for _, norm := range l.norms[:size-len(rows)] {
		gap += math.Log2(norm/l.norms[0]) / 2
	}
	return vector, max(gap, 0), true
}
