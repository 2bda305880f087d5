package relation

import (
	"math"
	"math/big"
)

// A lattice is a basis of integer vectors, which it keeps short by the method of
// Lenstra, Lenstra and Lovász. The entries stay small enough for floats to hold.
type lattice struct {
	basis [][]float64
	// Gram-Schmidt: shares[i][j] of the j-th orthogonal vector is in basis[i].
	shares [][]float64
	norms  []float64 // squared, of the orthogonal vectors
}

// newLattice returns the lattice of all integer vectors of some size.
func newLattice(size int) *lattice {
	l, cells := &lattice{norms: make([]float64, size)}, make([]float64, 2*size*size)
	for i := range size {
		l.basis, l.shares = append(l.basis, cells[2*i*size:][:size]), append(l.shares, cells[(2*i+1)*size:][:size])
		l.basis[i][i] = 1
	}
	return l
}

// restrict keeps the vectors that are orthogonal to row modulo a small prime.
func (l *lattice) restrict(row []int64, prime int64) {
	var pivot []float64
	inverse := int64(1)
	for _, vector := range l.basis {
		product := int64(0)
		for i, entry := range vector {
			product += int64(entry) * row[i]
		}
		switch product %= prime; {
		case product == 0:
		case pivot == nil:
			pivot, inverse = vector, new(big.Int).ModInverse(big.NewInt(product+prime), big.NewInt(prime)).Int64()
		default:
			subtractFloats(vector, pivot, float64(product*inverse%prime))
		}
	}
	for i := range pivot {
		pivot[i] *= float64(prime)
	}
}

func subtractFloats(from, values []float64, factor float64) {
	values = values[:len(from)]
	for i, value := range values {
		from[i] -= factor * value
	}
}

// reduce shortens the basis in at most so many swaps, and returns how many it made.
func (l *lattice) reduce(maxSwaps int) (swaps int) {
	const lovasz = 0.8
	l.orthogonalize()
	for k := 1; k < len(l.basis) && swaps < maxSwaps; {
		l.shorten(k, k-1)
		if share := l.shares[k][k-1]; l.norms[k] < (lovasz-share*share)*l.norms[k-1] {
			l.swap(k)
			k, swaps = max(k-1, 1), swaps+1
			continue
		}
		for j := k - 2; j >= 0; j-- {
			l.shorten(k, j)
		}
		k++
	}
	return swaps
}

func (l *lattice) orthogonalize() {
	size := len(l.basis)
	cells := make([]float64, size*size)
	for i, vector := range l.basis {
		own := cells[i*size:][:size]
		copy(own, vector)
		for j := range i {
			l.shares[i][j] = dot(own, cells[j*size:]) / l.norms[j]
			subtractFloats(own, cells[j*size:], l.shares[i][j])
		}
		l.norms[i] = dot(own, own)
	}
}

func dot(a, b []float64) (sum float64) {
	for i, value := range a {
		sum += value * b[i]
	}
	return sum
}

// shorten subtracts from the k-th vector the nearest multiple of the j-th.
func (l *lattice) shorten(k, j int) {
	if multiple := math.RoundToEven(l.shares[k][j]); multiple != 0 {
		subtractFloats(l.basis[k], l.basis[j], multiple)
		subtractFloats(l.shares[k][:j], l.shares[j], multiple)
		l.shares[k][j] -= multiple
	}
}

// swap exchanges the k-th vector and the one before it.
func (l *lattice) swap(k int) {
	share := l.shares[k][k-1]
	norm := l.norms[k] + share*share*l.norms[k-1]
	l.basis[k], l.basis[k-1] = l.basis[k-1], l.basis[k]
	l.shares[k], l.shares[k-1] = l.shares[k-1], l.shares[k]
	swapped := share * l.norms[k-1] / norm
	l.shares[k][k-1], l.norms[k], l.norms[k-1] = swapped, l.norms[k]*l.norms[k-1]/norm, norm
	for _, later := range l.shares[k+1:] {
		later[k-1], later[k] = later[k], later[k-1]-share*later[k]
		later[k-1] += swapped * later[k]
	}
}
