package arith

import (
	"math"
	"math/big"
	"math/bits"
	"slices"
)

// Modulus is the Mersenne prime 2^61 - 1.
const Modulus = 1<<modulusBits - 1

const modulusBits = 61

// A Residue is an integer modulo [Modulus], from 0 up. Residues find the few
// hypotheses that are worth checking with Ints, at a cost that does not depend
// on the size of the terms.
type Residue uint64

// Residue returns x modulo [Modulus].
func (x Int) Residue() Residue {
	fold := func(word uint64) Residue { return Residue(word & Modulus).Add(Residue(word >> modulusBits)) }
	size := fold(magnitude(x.small))
	if x.large != nil {
		const wordFactor = 1 << bits.UintSize % Modulus
		for _, word := range slices.Backward(x.large.Bits()) {
			size = size.Mul(wordFactor).Add(fold(uint64(word)))
		}
	}
	if x.Sign() < 0 {
		return Residue(0).Sub(size)
	}
	return size
}

// Int returns the integer of least size that has the residue r.
func (r Residue) Int() Int {
	if r > Modulus/2 {
		return Of(int64(r) - Modulus)
	}
	return Of(int64(r))
}

// Add returns r + s.
func (r Residue) Add(s Residue) Residue { return min(r+s, r+s-Modulus) }

// Sub returns r - s.
func (r Residue) Sub(s Residue) Residue { return min(r-s, r-s+Modulus) }

// Mul returns r·s.
func (r Residue) Mul(s Residue) Residue {
	high, low := bits.Mul64(uint64(r), uint64(s))
	return Residue(low & Modulus).Add(Residue(high<<(64-modulusBits) | low>>modulusBits))
}

// Inverse returns 1/r, or 0 if r is 0.
func (r Residue) Inverse() Residue {
	if r == 0 {
		return 0
	}
	_, factor := r.euclid(1)
	return Of(factor).Residue()
}

// Fraction returns the fraction equal to r whose numerator and denominator are
// both at most limit in size, and whether there is one. The denominator is
// positive. The limit must be below 2^30, so that the fraction is unique.
func (r Residue) Fraction(limit int64) (numerator, denominator int64, ok bool) {
	numerator, denominator = r.euclid(limit)
	if denominator < 0 {
		numerator, denominator = -numerator, -denominator
	}
	return numerator, denominator, denominator <= limit
}

// euclid runs Euclid's algorithm on the modulus and r, and returns the first
// remainder that is at most limit, with the factor that makes r equal to it.
func (r Residue) euclid(limit int64) (rest, factor int64) {
	previousRest, previousFactor := int64(Modulus), int64(0)
	for rest, factor = int64(r), 1; rest > limit; {
		quotient := previousRest / rest
		previousRest, rest = rest, previousRest-quotient*rest
		previousFactor, factor = factor, previousFactor-quotient*factor
	}
	return rest, factor
}

// Word returns x modulo 2^64.
func (x Int) Word() uint64 {
	if x.large == nil {
		return uint64(x.small)
	}
	return new(big.Int).And(x.large, new(big.Int).SetUint64(math.MaxUint64)).Uint64()
}
