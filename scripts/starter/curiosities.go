package main

import (
	"math/big"
	"slices"
	"strconv"
)

// curiosities are the sequences that look back at themselves, or follow a process.
func curiosities() []definition {
	return []definition{
		{2, "Kolakoski's sequence of 1s and 2s, which lists the lengths of its own runs", smallRecurrence(seeds(1, 2, 2), func(a []int, n int) int {
			run := least(0, func(k int) bool { return total(a[:k+1]) > n })
			return 1 + run%2
		})},
		{1462, "Golomb's rising sequence, which says how often each number occurs in it", smallRecurrence(seeds(1), func(a []int, n int) int { return 1 + a[n-a[a[n-1]-1]] })},
		{5185, "Hofstadter's Q: the last two terms say how far back to find the two to add", smallRecurrence(seeds(1, 1), func(a []int, n int) int { return a[n-a[n-1]] + a[n-a[n-2]] })},
		{5206, "Hofstadter's G: G(n) = n - G(G(n-1))", smallRecurrence(seeds(0), func(a []int, n int) int { return n - a[a[n-1]] })},
		{2487, "Stern's sequence, whose neighbours form every fraction once", smallRecurrence(seeds(0, 1), func(a []int, n int) int { return a[n/2] + n%2*a[(n+1)/2] })},
		{5132, "Recaman's walk: step back by n to a new positive number, or else forward", smallRecurrence(seeds(0), func(a []int, n int) int {
			if back := a[n-1] - n; back > 0 && !slices.Contains(a, back) {
				return back
			}
			return a[n-1] + n
		})},
		{181391, "Van Eck's sequence: how long ago the last term was seen before, or 0", smallRecurrence(seeds(0), func(a []int, n int) int {
			return least(1, func(ago int) bool { return ago == n || a[n-1-ago] == a[n-1] }) % n
		})},
		{2858, "Ulam numbers: the next that is a sum of two different earlier ones in just one way", smallRecurrence(seeds(1, 2), func(a []int, n int) int {
			return least(a[n-1]+1, func(next int) bool {
				return count(0, n-1, func(i int) bool { return slices.Contains(a[:i], next-a[i]) }) == 1
			})
		})},
		{64413, "EKG sequence: the least unused number that shares a factor with the last", smallRecurrence(seeds(1, 2), func(a []int, n int) int {
			return least(2, func(next int) bool { return gcd(next, a[n-1]) > 1 && !slices.Contains(a, next) })
		})},
		{5150, "Look and say: each term reads the one before it aloud", recurrence(seeds(1), func(a []*big.Int, n int) *big.Int { return say(a[n-1].String()) })},
		{58, "Sylvester's sequence: one more than the product of all earlier terms", recurrence(seeds(2), func(a []*big.Int, n int) *big.Int {
			return add(mul(a[n-1], sub(a[n-1], num(1))), num(1))
		})},
		{215, "Fermat numbers: one more than 2 to a power of 2", formula(0, func(n int) *big.Int { return add(power(2, 1<<n), num(1)) })},
		{6370, "One Collatz step: halve n if it is even, or else take 3n + 1", small(0, collatz)},
		{6577, "How many Collatz steps take n to 1", small(1, collatzSteps)},
		{6257, "Josephus's survivor, when every second one of a circle of n leaves", smallRecurrence(seeds(0), func(a []int, n int) int { return 2*a[n/2] - alternate(n) })},
		{14577, "Left and right creases in a strip folded in half again and again", small(1, func(n int) int { return indicator(n>>twos(n)%4 == 1) })},
	}
}

// say describes each run of digits by its length and its digit.
func say(digits string) *big.Int {
	said := ""
	for digits != "" {
		run := least(1, func(k int) bool { return k == len(digits) || digits[k] != digits[0] })
		said, digits = said+strconv.Itoa(run)+digits[:1], digits[run:]
	}
	value, _ := new(big.Int).SetString(said, 10) // said is all digits
	return value
}

func collatz(n int) int {
	if n%2 == 0 {
		return n / 2
	}
	return 3*n + 1
}

func collatzSteps(n int) int {
	if n == 1 {
		return 0
	}
	return 1 + collatzSteps(collatz(n))
}
