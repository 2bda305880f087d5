// Package arith is the arithmetic that hypotheses are made of: exact integers
// that are cheap while they are small, residues modulo a large prime, and the
// common functions of number theory.
package arith

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"
	"slices"
	"strconv"

	"github.com/seqbayes/seqbayes/index/term"
)

// An Int is an immutable integer of any size. Arithmetic allocates only when a
// value leaves the range of ±(2^63-1). The zero Int is 0. Compare Ints with
// [Int.Equal], not with ==.
type Int struct {
	small int64
	large *big.Int // nil if the value is small
}

// Of returns the Int with value v.
func Of[T int | int64](v T) Int {
	if int64(v) == math.MinInt64 {
		return Int{large: big.NewInt(math.MinInt64)}
	}
	return Int{small: int64(v)}
}

// FromBig returns the Int with value v, which the caller must not change afterwards.
func FromBig(v *big.Int) Int {
	if v.BitLen() < 64 {
		return Int{small: v.Int64()}
	}
	return Int{large: v}
}

// FromTerm returns the value of t, which must not be blank.
func FromTerm(t term.Term) Int {
	if v, ok := t.Int64(); ok {
		return Of(v)
	}
	return FromBig(t.Big())
}

// FromTerms returns the values of terms, none of which may be blank.
func FromTerms(terms []term.Term) []Int {
	values := make([]Int, len(terms))
	for i, t := range terms {
		values[i] = FromTerm(t)
	}
	return values
}

// Term returns x as a term.
func (x Int) Term() term.Term {
	if x.large == nil {
		return term.FromInt64(x.small)
	}
	return term.FromBig(x.large)
}

// Int64 returns the value of x, and whether it is within ±(2^63-1).
func (x Int) Int64() (int64, bool) { return x.small, x.large == nil }

// Within returns the value of x, and whether low ≤ x ≤ high.
func (x Int) Within(low, high int) (int, bool) {
	return int(x.small), x.large == nil && int64(low) <= x.small && x.small <= int64(high)
}

// big returns the value of x, which the caller must not change.
func (x Int) big() *big.Int {
	if x.large == nil {
		return big.NewInt(x.small)
	}
	return x.large
}

// String returns x in decimal.
func (x Int) String() string { return x.Text(10) }

// Text returns x in the given base, from 2 to 36.
func (x Int) Text(base int) string {
	if x.large == nil {
		return strconv.FormatInt(x.small, base)
	}
	return x.large.Text(base)
}

// Sign returns -1, 0 or +1.
func (x Int) Sign() int {
	if x.large == nil {
		return cmp.Compare(x.small, 0)
	}
	return x.large.Sign()
}

// Is reports whether x equals v.
func (x Int) Is(v int64) bool { return x.large == nil && x.small == v }

// Equal reports whether x equals y.
func (x Int) Equal(y Int) bool {
	if x.large == nil || y.large == nil {
		return x == y
	}
	return x.large.Cmp(y.large) == 0
}

// Compare returns -1, 0 or +1 as x is less than, equal to or greater than y.
func (x Int) Compare(y Int) int {
	if x.large == nil && y.large == nil {
		return cmp.Compare(x.small, y.small)
	}
	return x.big().Cmp(y.big())
}

// BitLen returns the number of bits in the magnitude of x.
func (x Int) BitLen() int {
	if x.large == nil {
		return bits.Len64(magnitude(x.small))
	}
	return x.large.BitLen()
}

func magnitude(v int64) uint64 { return uint64(max(v, -v)) }

// Neg returns -x.
func (x Int) Neg() Int {
	if x.large == nil {
		return Int{small: -x.small}
	}
	return Int{large: new(big.Int).Neg(x.large)}
}

// Abs returns the magnitude of x.
func (x Int) Abs() Int {
	if x.Sign() < 0 {
		return x.Neg()
	}
	return x
}

// Add returns x + y.
func (x Int) Add(y Int) Int {
	if sum := x.small + y.small; x.large == nil && y.large == nil && (sum > x.small) == (y.small > 0) {
		return Of(sum)
	}
	return FromBig(new(big.Int).Add(x.big(), y.big()))
}

// Sub returns x - y.
func (x Int) Sub(y Int) Int {
	if rest := x.small - y.small; x.large == nil && y.large == nil && (rest < x.small) == (y.small > 0) {
		return Of(rest)
	}
	return FromBig(new(big.Int).Sub(x.big(), y.big()))
}

// Mul returns x·y.
func (x Int) Mul(y Int) Int {
	if x.large == nil && y.large == nil {
		if high, low := bits.Mul64(magnitude(x.small), magnitude(y.small)); high == 0 && low <= math.MaxInt64 {
			return Int{small: x.small * y.small}
		}
	}
	return FromBig(new(big.Int).Mul(x.big(), y.big()))
}

// Pow returns x to the power of exponent, which must not be negative.
func (x Int) Pow(exponent int) Int {
	power := Of(1)
	for bit := bits.Len(uint(exponent)) - 1; bit >= 0; bit-- {
		power = power.Mul(power)
		if exponent>>bit&1 == 1 {
			power = power.Mul(x)
		}
	}
	return power
}

// DivMod returns the q and r with x = q·y + r and 0 ≤ r < |y|. It panics if y is 0.
func (x Int) DivMod(y Int) (q, r Int) {
	if x.large != nil || y.large != nil {
		quotient, rest := new(big.Int).DivMod(x.big(), y.big(), new(big.Int))
		return FromBig(quotient), FromBig(rest)
	}
	q.small, r.small = x.small/y.small, x.small%y.small
	if r.small < 0 {
		q.small -= int64(y.Sign())
		r.small += int64(magnitude(y.small))
	}
	return q, r
}

// Over returns x/y, and whether that is an integer.
func (x Int) Over(y Int) (Int, bool) {
	if y.Is(0) {
		return Int{}, false
	}
	q, r := x.DivMod(y)
	return q, r.Is(0)
}

// Mod returns x modulo m, from 0 to m-1. The modulus must be positive.
func (x Int) Mod(m int64) int64 {
	if x.large == nil {
		rest := x.small % m
		return rest + m&(rest>>63)
	}
	var rest uint64
	for _, word := range slices.Backward(x.large.Bits()) {
		high, low := rest>>(64-bits.UintSize), rest<<(bits.UintSize-1)<<1|uint64(word)
		_, rest = bits.Div64(high, low, uint64(m))
	}
	return Of(int64(rest) * int64(x.Sign())).Mod(m)
}

// GCD returns the greatest common divisor of values, or 0 if all are 0.
func GCD(values ...Int) Int {
	var divisor Int
	for _, v := range values {
		if divisor.large != nil || v.large != nil {
			divisor = FromBig(new(big.Int).GCD(nil, nil, divisor.big(), v.big()))
			continue
		}
		a, b := magnitude(v.small), uint64(divisor.small)
		for b != 0 {
			a, b = b, a%b
		}
		if divisor.small = int64(a); a == 1 {
			break
		}
	}
	return divisor
}

// Sqrt returns the square root of x, rounded down, and whether x is a square.
// The root of a negative number is 0.
func (x Int) Sqrt() (Int, bool) {
	const exactBits = 52 // a float64 root is right up to here
	var root Int
	switch {
	case x.Sign() < 0:
	case x.BitLen() <= exactBits:
		root.small = int64(math.Sqrt(float64(x.small)))
	default:
		root = FromBig(new(big.Int).Sqrt(x.big()))
	}
	return root, root.Mul(root).Equal(x)
}

// Differences returns the first differences of values, which number one fewer.
func Differences(values []Int) []Int {
	steps := make([]Int, max(len(values)-1, 0))
	for i := range steps {
		steps[i] = values[i+1].Sub(values[i])
	}
	return steps
}

// Last returns the last n elements of list, or all if there are fewer.
func Last[T any](list []T, n int) []T { return list[max(len(list)-n, 0):] }
