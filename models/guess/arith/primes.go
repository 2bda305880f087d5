package arith

import (
	"math/bits"
	"slices"
	"sync"
)

// SieveLimit bounds the numbers that [Factor] and [PrimeIndex] accept, and the
// primes that [Prime] returns.
const SieveLimit = 1 << 17

// A sieve holds the primes below SieveLimit, and for each odd composite 2i+1
// its least prime factor.
type sieve struct {
	primes []int32
	least  [SieveLimit / 2]uint16
}

var sieved = sync.OnceValue(func() *sieve {
	s := &sieve{primes: append(make([]int32, 0, SieveLimit/10), 2)}
	for p := int64(3); p < SieveLimit; p += 2 {
		if s.least[p/2] != 0 {
			continue
		}
		s.primes = append(s.primes, int32(p))
		for multiple := p * p; multiple < SieveLimit; multiple += 2 * p {
			if s.least[multiple/2] == 0 {
				s.least[multiple/2] = uint16(p)
			}
		}
	}
	return s
})

// Prime returns the n-th prime, counting 2 as the first, and whether there is
// one below [SieveLimit].
func Prime(n int) (int, bool) {
	primes := sieved().primes
	if n < 1 || n > len(primes) {
		return 0, false
	}
	return int(primes[n-1]), true
}

// PrimeIndex returns the number of primes up to n, which must be below [SieveLimit].
func PrimeIndex(n int) int {
	count, _ := slices.BinarySearch(sieved().primes, int32(n+1))
	return count
}

// A Power is a prime and its exponent in a number.
type Power struct{ Prime, Exponent, Value int }

// LeastPower returns the power of the least prime in n, where 1 < n < [SieveLimit].
func LeastPower(n int) Power {
	power := Power{Prime: 2, Value: 1}
	if n%2 == 1 {
		if power.Prime = int(sieved().least[n/2]); power.Prime == 0 {
			return Power{n, 1, n}
		}
	}
	for ; n%power.Prime == 0; n /= power.Prime {
		power.Exponent++
		power.Value *= power.Prime
	}
	return power
}

// Factor appends to dst the prime powers of n, least prime first, where
// 0 < n < [SieveLimit].
func Factor(dst []Power, n int) []Power {
	for n > 1 {
		power := LeastPower(n)
		dst, n = append(dst, power), n/power.Value
	}
	return dst
}

// MayBePrime is a quick [IsPrime] that lets through some composites from
// [SieveLimit] up.
func MayBePrime(n int64) bool {
	if n < 3 || n%2 == 0 {
		return n == 2
	}
	if n < SieveLimit {
		return sieved().least[n/2] == 0
	}
	return n%3 != 0 && n%5 != 0 && n%7 != 0 && n%11 != 0 && n%13 != 0 && n%17 != 0
}

// IsPrime reports whether n is prime. It is exact.
func IsPrime(n int64) bool {
	if may := MayBePrime(n); !may || n < SieveLimit {
		return may
	}
	// No composite below 2^32, or 2^64, passes the test for all of these bases.
	bases := []uint64{2, 7, 61}
	if n >= 1<<32 {
		bases = []uint64{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}
	}
	return !slices.ContainsFunc(bases, func(base uint64) bool { return witnesses(base, uint64(n)) })
}

// witnesses reports whether the Miller-Rabin test with base shows the odd
// number n to be composite.
func witnesses(base, n uint64) bool {
	multiply := func(a, b uint64) uint64 {
		high, low := bits.Mul64(a, b)
		_, rest := bits.Div64(high, low, n)
		return rest
	}
	twos := bits.TrailingZeros64(n - 1)
	power := uint64(1)
	for exponent := (n - 1) >> twos; exponent > 0; exponent /= 2 {
		if exponent%2 == 1 {
			power = multiply(power, base)
		}
		base = multiply(base, base)
	}
	if power == 1 {
		return false
	}
	for range twos {
		if power == n-1 {
			return false
		}
		power = multiply(power, power)
	}
	return true
}
