package main

import (
	"math/big"
	"slices"
)

// primes are the sequences that the prime numbers, or prime factors, define.
func primes() []definition {
	return []definition{
		{40, "Primes: numbers with exactly two divisors", where(1, isPrime)},
		{65091, "Primes other than 2", where(3, isPrime)},
		{8578, "1, then the primes", where(1, func(n int) bool { return omega(n) <= 1 })},
		{2808, "Composite numbers: products of two or more primes", where(1, func(n int) bool { return omega(n) > 1 })},
		{18252, "Positive integers that are not prime", where(1, func(n int) bool { return !isPrime(n) })},
		{1358, "Semiprimes: products of exactly two primes", where(1, func(n int) bool { return omega(n) == 2 })},
		{961, "Powers of a single prime, with 1", where(1, func(n int) bool { return len(primeDivisors(n)) <= 1 })},
		{5117, "Numbers that no square above 1 divides", where(1, func(n int) bool { return moebius(n) != 0 })},
		{3586, "Numbers with no prime factor above 3", smooth(3)},
		{51037, "Hamming numbers: no prime factor above 5", smooth(5)},
		{1359, "Primes two below another prime", primesWith(1, 2)},
		{6512, "Primes two above another prime", primesWith(1, -2)},
		{5384, "Sophie Germain primes: 2p + 1 is prime too", primesWith(2, 1)},
		{2144, "Primes one above a multiple of 4", where(1, func(n int) bool { return n%4 == 1 && isPrime(n) })},
		{2145, "Primes one below a multiple of 4", where(1, func(n int) bool { return n%4 == 3 && isPrime(n) })},

		{1223, "Gaps from each prime to the next", small(1, func(n int) int { return prime(n+1) - prime(n) })},
		{1248, "Each prime, squared", small(1, func(n int) int { return prime(n) * prime(n) })},
		{6093, "One less than a prime", small(1, func(n int) int { return prime(n) - 1 })},
		{7504, "Running total of the primes", small(0, func(n int) int { return smallSum(1, n, prime) })},
		{2110, "Primorials: the running product of the primes", runningProduct(prime)},
		{1348, "Mersenne numbers: one less than 2 to a prime power", formula(1, func(n int) *big.Int { return sub(power(2, prime(n)), num(1)) })},
		{720, "How many primes are at most n", small(1, func(n int) int { return count(1, n, isPrime) })},
		{10051, "1 if n is prime, and 0 if not", small(1, func(n int) int { return indicator(isPrime(n)) })},

		{1221, "How many different primes divide n", small(1, func(n int) int { return len(primeDivisors(n)) })},
		{1222, "How many prime factors n has, counting repeats", small(1, omega)},
		{1414, "Total of the prime factors of n, counting repeats", small(1, func(n int) int { return total(factors(n)) })},
		{6530, "Largest prime that divides n, or 1", small(1, largestFactor)},
		{20639, "Smallest prime that divides n, or 1", small(1, func(n int) int { return append(factors(n), 1)[0] })},
		{7947, "Radical of n: the product of the different primes that divide it", small(1, func(n int) int { return product(primeDivisors(n)) })},
		{8683, "Moebius function: 0 if a square divides n, else -1 to the number of its primes", small(1, moebius)},
		{8836, "Liouville function: -1 to the number of prime factors of n", small(1, func(n int) int { return alternate(omega(n)) })},
		{2321, "Mertens function: the running total of the Moebius function", small(1, func(n int) int { return smallSum(1, n, moebius) })},
	}
}

// factors returns the prime factors of n in order, with repeats.
func factors(n int) []int {
	var found []int
	for p := 2; n > 1; {
		if n%p == 0 {
			found, n = append(found, p), n/p
		} else {
			p++
		}
	}
	return found
}

func primeDivisors(n int) []int { return slices.Compact(factors(n)) }
func largestFactor(n int) int   { return slices.Max(append(factors(n), 1)) }
func omega(n int) int           { return len(factors(n)) }
func isPrime(n int) bool        { return omega(n) == 1 }

func moebius(n int) int { return alternate(omega(n)) * indicator(omega(n) == len(primeDivisors(n))) }

// prime returns the n-th prime, counting from 1.
func prime(n int) int {
	p := 1
	for range n {
		p = least(p+1, isPrime)
	}
	return p
}

// primesWith yields the primes p for which times·p + plus is prime.
func primesWith(times, plus int) series {
	return where(1, func(p int) bool { return isPrime(p) && isPrime(times*p+plus) })
}

func smooth(limit int) series {
	return where(1, func(n int) bool { return largestFactor(n) <= limit })
}
