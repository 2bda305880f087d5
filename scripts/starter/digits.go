package main

import (
	"math/big"
	"slices"
)

// digitFunctions are the sequences that the digits of integers or of constants define.
func digitFunctions() []definition {
	return []definition{
		{7953, "Total of the decimal digits of n", small(0, digitSum)},
		{7954, "Decimal digits of n, multiplied together", small(0, func(n int) int { return product(digits(n, 10)) })},
		{10888, "Digital root: add the digits of n until one is left", small(0, digitalRoot)},
		{4086, "n with its decimal digits reversed", small(0, reversal)},
		{2113, "Numbers that read the same backwards", where(0, func(n int) bool { return reversal(n) == n })},
		{5349, "Harshad numbers: multiples of their own digit sum", where(1, func(n int) bool { return n%digitSum(n) == 0 })},
		{7770, "Happy numbers: adding the squared digits again and again leads to 1", where(1, isHappy)},
		{7088, "n written in binary", small(0, func(n int) int { return fromDigits(digits(n, 2)) })},
		{7089, "n written in base 3", small(0, func(n int) int { return fromDigits(digits(n, 3)) })},
		{120, "How many ones n has in binary", small(0, ones)},
		{70939, "How many digits n has in binary", small(0, func(n int) int { return len(digits(n, 2)) })},
		{10060, "Thue-Morse sequence: the parity of the ones of n in binary", small(0, func(n int) int { return ones(n) % 2 })},
		{69, "Odious numbers: an odd count of ones in binary", where(0, func(n int) bool { return ones(n)%2 == 1 })},
		{1969, "Evil numbers: an even count of ones in binary", where(0, func(n int) bool { return ones(n)%2 == 0 })},
		{1316, "How many entries of row n of Pascal's triangle are odd", small(0, func(n int) int { return 1 << ones(n) })},
		{3188, "Gray code of n, read as a binary number", small(0, func(n int) int { return n ^ n>>1 })},

		{796, "Digits of pi", expansion(func(one *big.Int) *big.Int { // Machin's formula
			return sub(mul(num(16), arccot(5, one)), mul(num(4), arccot(239, one)))
		})},
		{1113, "Digits of e, the base of natural logarithms", expansion(func(one *big.Int) *big.Int {
			return sum(0, precision, func(k int) *big.Int { return quo(one, factorial(k)) })
		})},
		{2193, "Digits of the square root of 2", expansion(func(one *big.Int) *big.Int { return root(2, one) })},
		{1622, "Digits of the golden ratio", expansion(goldenRatio)},
		{201, "Multiples of the golden ratio, rounded down", formula(1, func(n int) *big.Int { return goldenRatio(num(n)) })},
		{1951, "Multiples of the square root of 2, rounded down", formula(0, func(n int) *big.Int { return root(2, num(n)) })},
	}
}

// digits returns the digits of n, the most significant first.
func digits(n, base int) []int {
	if n < base {
		return []int{n}
	}
	return append(digits(n/base, base), n%base)
}

// fromDigits reads digits as a decimal number.
func fromDigits(digits []int) int {
	n := 0
	for _, d := range digits {
		n = 10*n + d
	}
	return n
}

func digitSum(n int) int { return total(digits(n, 10)) }
func ones(n int) int     { return total(digits(n, 2)) }

func digitalRoot(n int) int {
	for n >= 10 {
		n = digitSum(n)
	}
	return n
}

func reversal(n int) int {
	backwards := digits(n, 10)
	slices.Reverse(backwards)
	return fromDigits(backwards)
}

func isHappy(n int) bool {
	for seen := map[int]bool{}; !seen[n]; {
		seen[n] = true
		d := digits(n, 10)
		n = smallSum(0, len(d)-1, func(i int) int { return d[i] * d[i] })
	}
	return n == 1
}

// precision is the decimal places to which constants are worked out. The spare
// half absorbs rounding.
const precision = 2 * maxTerms

// expansion yields the digits of a constant between 1 and 10. scaled returns it
// in fixed point, given the value that stands for one.
func expansion(scaled func(one *big.Int) *big.Int) series {
	text := scaled(power(10, precision)).String()
	return small(0, func(n int) int { return int(text[n] - '0') })
}

// root returns one·√n, rounded down.
func root(n int, one *big.Int) *big.Int { return new(big.Int).Sqrt(mul(num(n), mul(one, one))) }

// goldenRatio returns one·(1 + √5)/2, rounded down.
func goldenRatio(one *big.Int) *big.Int { return quo(add(one, root(5, one)), num(2)) }

// arccot returns about one·arctan(1/x), by its Taylor series.
func arccot(x int, one *big.Int) *big.Int {
	return sum(0, precision, func(k int) *big.Int {
		return quo(one, mul(num(alternate(k)*(2*k+1)), power(x, 2*k+1)))
	})
}
