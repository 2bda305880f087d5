package main

import "math/big"

// counts are the sequences that count arrangements, paths, partitions and trees.
func counts() []definition {
	return []definition{
		{142, "Factorials: ways to put n things in order", formula(0, factorial)},
		{165, "Product of the first n even numbers", runningProduct(func(n int) int { return 2 * n })},
		{1147, "Product of the first n odd numbers: ways to pair off 2n things", runningProduct(func(n int) int { return 2*n - 1 })},
		{6882, "Double factorials: n(n-2)(n-4) and so on", recurrence(seeds(1, 1), func(a []*big.Int, n int) *big.Int { return mul(num(n), a[n-2]) })},
		{166, "Derangements: orderings of n things that leave none in its place", recurrence(seeds(1), func(a []*big.Int, n int) *big.Int {
			return add(mul(num(n), a[n-1]), num(alternate(n)))
		})},
		{522, "Ways to put any number of n things in order", rowSums(func(n, k int) *big.Int { return mul(binomial(n, k), factorial(k)) })},
		{85, "Involutions: permutations of n things that undo themselves", recurrence(seeds(1, 1), func(a []*big.Int, n int) *big.Int {
			return add(a[n-1], mul(num(n-1), a[n-2]))
		})},
		{111, "Zigzag numbers: orderings of n things that go up and down in turn", recurrence(seeds(1, 1), func(a []*big.Int, n int) *big.Int {
			return quo(sum(0, n-1, func(k int) *big.Int { return mul(binomial(n-1, k), mul(a[k], a[n-1-k])) }), num(2))
		})},
		{110, "Bell numbers: ways to split n things into groups", rowSums(stirling)},
		{670, "Fubini numbers: ways to rank n things with ties", rowSums(func(n, k int) *big.Int { return mul(factorial(k), stirling(n, k)) })},
		{312, "n to the power n: maps from n things to themselves", formula(0, func(n int) *big.Int { return power(n, n) })},

		{108, "Catalan numbers: ways to nest n pairs of brackets", formula(0, catalan)},
		{984, "Ways to choose n things from 2n", formula(0, func(n int) *big.Int { return binomial(2*n, n) })},
		{1405, "Largest entry in row n of Pascal's triangle", formula(0, func(n int) *big.Int { return binomial(n, n/2) })},
		{1700, "Ways to choose n + 1 things from 2n + 1", formula(0, func(n int) *big.Int { return binomial(2*n+1, n+1) })},
		{1764, "Ternary trees with n inner nodes", formula(0, func(n int) *big.Int { return quo(binomial(3*n, n), num(2*n+1)) })},
		{1006, "Motzkin numbers: ways to join some of n points on a circle without crossings", rowSums(func(n, k int) *big.Int { return mul(binomial(n, 2*k), catalan(k)) })},
		{6318, "Large Schroeder numbers: king's paths across a square that stay below its diagonal", rowSums(func(n, k int) *big.Int { return mul(binomial(n+k, 2*k), catalan(k)) })},
		{1850, "Central Delannoy numbers: king's paths across an n by n square", rowSums(func(n, k int) *big.Int { return mul(binomial(n, k), binomial(n+k, k)) })},
		{2426, "Middle coefficient of (1 + x + x^2)^n", rowSums(func(n, k int) *big.Int { return mul(binomial(n, 2*k), binomial(2*k, k)) })},

		{41, "Partitions: ways to write n as a sum, in any order", multisets(func(int) int { return 1 })},
		{9, "Partitions of n into odd parts, or equally into different parts", multisets(func(d int) int { return d % 2 })},
		{607, "Ways to write n as a sum of primes", multisets(func(d int) int { return indicator(isPrime(d)) })},
		{1399, "Partitions of n with no part above 3", multisets(func(d int) int { return indicator(d <= 3) })},
		{219, "Plane partitions: ways to stack n cubes in a corner", multisets(func(d int) int { return d })},
		{10815, "Coefficients of Euler's product (1 - x)(1 - x^2)(1 - x^3)...", multisets(func(int) int { return -1 })},
		{594, "Ramanujan's tau: coefficients of the 24th power of Euler's product", multisets(func(int) int { return -24 })},

		{81, "Rooted trees with n unlabelled nodes", recurrence(seeds(0, 1), func(a []*big.Int, n int) *big.Int {
			return nextMultisets(a[1:], n-1, func(d int) *big.Int { return a[d] }) // a root over a multiset of trees
		})},
		{169, "Rooted trees on n labelled nodes", formula(1, func(n int) *big.Int { return power(n, n-1) })},
		{272, "Cayley's count of the trees on n labelled nodes", recurrence(seeds(1, 1), func(_ []*big.Int, n int) *big.Int { return power(n, n-2) })},
		{6125, "Graphs on n labelled nodes", formula(0, func(n int) *big.Int { return power(2, n*(n-1)/2) })},
		{31, "Necklaces of n beads in two colours", necklaces(totient)},
		{1037, "Necklaces of n beads in two colours that have no shorter period", necklaces(moebius)},
	}
}

func catalan(n int) *big.Int { return quo(binomial(2*n, n), num(n+1)) }

// runningProduct yields 1, f(1), f(1)·f(2), ...
func runningProduct(f func(n int) int) series {
	return recurrence(seeds(1), func(a []*big.Int, n int) *big.Int { return mul(a[n-1], num(f(n))) })
}

// rowSums yields entry(n, 0) + ... + entry(n, n).
func rowSums(entry func(n, k int) *big.Int) series {
	return formula(0, func(n int) *big.Int { return sum(0, n, func(k int) *big.Int { return entry(n, k) }) })
}

// necklaces averages over the rotations of n beads, weighting those of order d.
func necklaces(weight func(d int) int) series {
	return recurrence(seeds(1), func(_ []*big.Int, n int) *big.Int {
		return quo(sumOverDivisors(n, func(d int) *big.Int { return mul(num(weight(d)), power(2, n/d)) }), num(n))
	})
}
