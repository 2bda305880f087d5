package relation

import (
	"slices"

	"github.com/seqbayes/seqbayes/models/guess/arith"
	"github.com/seqbayes/seqbayes/models/guess/work"
)

// solve finds coefficients of any size by exact elimination, for columns among
// which there is one relation in the first rows. It returns nil if it fails.
func (t *Table) solve(columns []*Column, rows int) []arith.Int {
	// The solutions of the rows so far are the combinations of basis.
	basis := make([][]arith.Int, len(columns))
	for i := range basis {
		basis[i] = make([]arith.Int, len(columns))
		basis[i][i] = arith.Of(1)
	}
	row := make([]arith.Int, len(columns))
	for _, n := range slices.Backward(t.places[:rows]) { // the earliest terms tend to be the smallest
		if len(basis) == 1 {
			break
		}
		bits := 0
		for i, c := range columns {
			row[i] = t.value(c, n)
			bits = max(bits, row[i].BitLen()+basis[0][i].BitLen())
		}
		const operations = 8 // for each cell: three products, a quotient and a part of a divisor
		if !t.meter.Spend(operations * len(basis) * (len(columns) - len(basis) + 2) * work.ProductCost(bits)) {
			return nil
		}
		basis = restrict(basis, row)
	}
	if len(basis) != 1 || slices.ContainsFunc(basis[0], arith.Int{}.Equal) {
		return nil
	}
	return basis[0]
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
