package arith

import (
	"math"
	"math/bits"
)

// A Function is a named function of number theory, defined on a range of integers.
type Function struct {
	Name      string
	low, high int
	of        func(n int) int
}

// At returns f(n), and false if n is outside the range of f.
func (f *Function) At(n int64) (int64, bool) {
	if n < int64(f.low) || n > int64(f.high) {
		return 0, false
	}
	return int64(f.of(int(n))), true
}

// The limits of the functions that look at digits, and of the n-th prime.
const (
	maxReversible = math.MaxInt / 10
	sievedPrimes  = 12251
)

// Functions returns the functions that formulas may call. The reference in
// docs/guess.md defines them.
func Functions() []*Function {
	return []*Function{
		{"prime", 1, sievedPrimes, func(n int) int { p, _ := Prime(n); return p }},
		{"pi", 0, SieveLimit - 1, PrimeIndex},
		overPowers("tau", 1, func(tau int, p Power) int { return tau * (p.Exponent + 1) }),
		overPowers("sigma", 1, func(sigma int, p Power) int { return sigma * (p.Value + (p.Value-1)/(p.Prime-1)) }),
		overPowers("phi", 1, func(phi int, p Power) int { return phi * (p.Value - p.Value/p.Prime) }),
		overPowers("omega", 0, func(count int, _ Power) int { return count + 1 }),
		overPowers("bigomega", 0, func(count int, p Power) int { return count + p.Exponent }),
		overPowers("gpf", 1, func(_ int, p Power) int { return p.Prime }),
		overPowers("rad", 1, func(radical int, p Power) int { return radical * p.Prime }),
		overPowers("sopfr", 0, func(sum int, p Power) int { return sum + p.Prime*p.Exponent }),
		{"lpf", 2, SieveLimit - 1, func(n int) int { return LeastPower(n).Prime }},
		{"isqrt", 0, math.MaxInt, func(n int) int { root, _ := Of(n).Sqrt(); return int(root.small) }},
		{"bitcount", 0, math.MaxInt, func(n int) int { return bits.OnesCount(uint(n)) }},
		{"bitlength", 0, math.MaxInt, func(n int) int { return bits.Len(uint(n)) }},
		overDigits("digitsum", 0, func(sum, digit int) int { return sum + digit }),
		overDigits("digitproduct", 1, func(product, digit int) int { return product * digit }),
		overDigits("reverse", 0, func(reversed, digit int) int { return 10*reversed + digit }),
	}
}

// overPowers returns the function that folds step over a number's prime
// powers, least prime first.
func overPowers(name string, start int, step func(int, Power) int) *Function {
	return &Function{name, 1, SieveLimit - 1, func(n int) int {
		result := start
		for n > 1 {
			power := LeastPower(n)
			result, n = step(result, power), n/power.Value
		}
		return result
	}}
}

// overDigits returns the function that folds step over a number's decimal
// digits, last digit first.
func overDigits(name string, start int, step func(result, digit int) int) *Function {
	return &Function{name, 0, maxReversible, func(n int) int {
		result := step(start, n%10)
		for n /= 10; n > 0; n /= 10 {
			result = step(result, n%10)
		}
		return result
	}}
}

// Cell returns the row and column, both from 0, of the n-th term, from 1, of a
// triangle read by rows of 1, 2, 3, ... terms.
func Cell(n int) (row, column int) {
	row = (int(math.Sqrt(float64(8*n-7))) - 1) / 2
	return row, n - Place(row, 0)
}

// Place is the inverse of [Cell].
func Place(row, column int) int { return row*(row+1)/2 + column + 1 }
