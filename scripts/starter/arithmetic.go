package main

import "math/big"

func num(n int) *big.Int { return big.NewInt(int64(n)) }

func add(a, b *big.Int) *big.Int { return new(big.Int).Add(a, b) }
func sub(a, b *big.Int) *big.Int { return new(big.Int).Sub(a, b) }
func mul(a, b *big.Int) *big.Int { return new(big.Int).Mul(a, b) }
func quo(a, b *big.Int) *big.Int { return new(big.Int).Quo(a, b) }

func power(base, exponent int) *big.Int { return new(big.Int).Exp(num(base), num(exponent), nil) }
func factorial(n int) *big.Int          { return new(big.Int).MulRange(1, int64(n)) }
func binomial(n, k int) *big.Int        { return new(big.Int).Binomial(int64(n), int64(k)) }

func floorSqrt(n int) int { return int(new(big.Int).Sqrt(num(n)).Int64()) }
func isSquare(n int) bool { return floorSqrt(n)*floorSqrt(n) == n }

// alternate returns (-1)^n.
func alternate(n int) int { return 1 - 2*(n%2) }

// indicator returns 1 for true and 0 for false.
func indicator(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// sum returns f(first) + ... + f(last).
func sum(first, last int, f func(k int) *big.Int) *big.Int {
	total := num(0)
	for k := first; k <= last; k++ {
		total.Add(total, f(k))
	}
	return total
}

// smallSum is sum for totals that fit an int.
func smallSum(first, last int, f func(k int) int) int {
	return int(sum(first, last, func(k int) *big.Int { return num(f(k)) }).Int64())
}

// count returns how many of first, ..., last pass a test.
func count(first, last int, passes func(k int) bool) int {
	return smallSum(first, last, func(k int) int { return indicator(passes(k)) })
}

// least returns the first integer from first on that passes a test.
func least(first int, passes func(k int) bool) int {
	for !passes(first) {
		first++
	}
	return first
}

func sumOverDivisors(n int, f func(d int) *big.Int) *big.Int {
	total := num(0)
	for d := 1; d <= n; d++ {
		if n%d == 0 {
			total.Add(total, f(d))
		}
	}
	return total
}

func total(values []int) int {
	return smallSum(0, len(values)-1, func(i int) int { return values[i] })
}

func product(values []int) int {
	result := 1
	for _, v := range values {
		result *= v
	}
	return result
}
