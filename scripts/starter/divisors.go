package main

import "math/big"

// divisorFunctions are the sequences that divisors and sums of squares define.
func divisorFunctions() []definition {
	return []definition{
		{5, "How many divisors n has", small(1, func(n int) int { return sigma(0, n) })},
		{203, "Total of the divisors of n", small(1, func(n int) int { return sigma(1, n) })},
		{1157, "Total of the squared divisors of n", small(1, func(n int) int { return sigma(2, n) })},
		{1065, "Total of the divisors of n below n", small(1, aliquot)},
		{5101, "Abundant numbers: their smaller divisors add up to more than they do", where(1, func(n int) bool { return aliquot(n) > n })},
		{5100, "Deficient numbers: their smaller divisors add up to less than they do", where(1, func(n int) bool { return aliquot(n) < n })},
		{6218, "Running total of the number of divisors", small(0, func(n int) int { return smallSum(1, n, func(k int) int { return n / k }) })},
		{10, "Euler's totient: how many of 1, ..., n share no factor with n", small(1, totient)},
		{2088, "Running total of Euler's totient", small(0, func(n int) int { return smallSum(1, n, totient) })},
		{7814, "How many times 2 divides n", small(1, twos)},
		{1511, "Ruler sequence: how many times 2 divides 2n", small(1, func(n int) int { return twos(2 * n) })},
		{265, "n with every factor of 2 taken out", small(1, func(n int) int { return n >> twos(n) })},
		{3418, "Least common multiple of 1, ..., n", recurrence(seeds(1), func(a []*big.Int, n int) *big.Int {
			return quo(mul(a[n-1], num(n)), new(big.Int).GCD(nil, nil, a[n-1], num(n)))
		})},
		{37, "Positive integers that are not squares", where(1, func(n int) bool { return !isSquare(n) })},
		{1481, "Sums of two squares", where(0, func(n int) bool { return latticePoints(n) > 0 })},
		{4018, "Points of the square grid at distance root n from the origin", small(0, latticePoints)},
	}
}

// sigma returns the sum of the divisors of n, each raised to exponent.
func sigma(exponent, n int) int {
	return int(sumOverDivisors(n, func(d int) *big.Int { return power(d, exponent) }).Int64())
}

func aliquot(n int) int { return sigma(1, n) - n }
func totient(n int) int { return count(1, n, func(k int) bool { return gcd(k, n) == 1 }) }
func twos(n int) int    { return int(num(n).TrailingZeroBits()) }

// latticePoints returns the number of integer solutions of x² + y² = n.
func latticePoints(n int) int {
	r := floorSqrt(n)
	return smallSum(-r, r, func(x int) int {
		return count(-r, r, func(y int) bool { return x*x+y*y == n })
	})
}
