package arith

import (
	"math"
	"math/big"
)

// mantissaBits is the precision of a float64.
const mantissaBits = 53

// split returns a float64 and a shift whose product, fraction·2^shift, is about x.
func (x Int) split() (fraction float64, shift int) {
	if x.large == nil {
		return float64(x.small), 0
	}
	shift = x.large.BitLen() - mantissaBits
	return float64(new(big.Int).Rsh(x.large, uint(shift)).Int64()), shift
}

// Bits returns log2(1 + |x|), the size of x as a real number.
func (x Int) Bits() float64 {
	fraction, shift := x.split()
	return math.Log2(1+math.Abs(fraction)) + float64(shift)
}

// Ratio returns about x/y. It is infinite or NaN if y is 0 or the ratio is
// beyond a float64.
func (x Int) Ratio(y Int) float64 {
	above, up := x.split()
	below, down := y.split()
	return math.Ldexp(above/below, up-down)
}

// Scale returns x·factor, rounded, and false if factor is infinite or NaN.
func (x Int) Scale(factor float64) (Int, bool) {
	if math.IsInf(factor, 0) || math.IsNaN(factor) {
		return Int{}, false
	}
	if product := float64(x.small) * factor; x.large == nil && math.Abs(product) < 1<<mantissaBits {
		return Of(int64(math.Round(product))), true
	}
	fraction, exponent := math.Frexp(factor)
	product := big.NewInt(int64(math.Ldexp(fraction, mantissaBits)))
	product.Mul(product, x.big())
	if shift := exponent - mantissaBits; shift < 0 {
		return FromBig(product.Rsh(product, uint(-shift))), true
	}
	return FromBig(product.Lsh(product, uint(exponent-mantissaBits))), true
}

// BinomialBits returns log2 of the number of ways to choose k things from n.
func BinomialBits(n, k int) float64 {
	logFactorial := func(n int) float64 { log, _ := math.Lgamma(float64(n + 1)); return log }
	return (logFactorial(n) - logFactorial(k) - logFactorial(n-k)) / math.Ln2
}
