package main

import "math/big"

// polynomials are the sequences that a polynomial gives, perhaps with rounding.
func polynomials() []definition {
	return []definition{
		{4, "Zero, for ever", line(0, 0)},
		{12, "One, for ever", line(1, 0)},
		{27, "Counting numbers: 1, 2, 3 and so on", line(1, 1)},
		{1477, "Whole numbers, counted from 0", line(0, 1)},
		{5408, "Odd numbers, 2n + 1", line(1, 2)},
		{5843, "Even numbers, 2n", line(0, 2)},
		{8585, "The three times table", line(0, 3)},
		{8586, "The four times table", line(0, 4)},
		{8587, "The five times table", line(0, 5)},
		{16777, "One more than a multiple of 3", line(1, 3)},
		{16813, "One more than a multiple of 4", line(1, 4)},
		{35, "0 and 1 in turn: the parity of n", small(0, func(n int) int { return n % 2 })},
		{33999, "1 and -1 in turn", small(0, alternate)},
		{10872, "Remainder of n on division by 3", small(0, func(n int) int { return n % 3 })},
		{4526, "Half of n, rounded down", small(0, func(n int) int { return n / 2 })},
		{1057, "Every integer once: 0, then n and -n in turn", small(0, func(n int) int { return -alternate(n) * ((n + 1) / 2) })},
		{196, "Square root of n, rounded down", small(0, floorSqrt)},

		{290, "Square numbers, n^2", powerOfN(2)},
		{578, "Cube numbers, n^3", powerOfN(3)},
		{583, "n to the fourth power", powerOfN(4)},
		{584, "n to the fifth power", powerOfN(5)},
		{217, "Triangular numbers, 1 + 2 + ... + n", polygonal(3)},
		{326, "Dots in nested pentagons: the pentagonal numbers", polygonal(5)},
		{384, "Dots in nested hexagons: the hexagonal numbers", polygonal(6)},
		{566, "Dots in nested heptagons: the heptagonal numbers", polygonal(7)},
		{567, "Dots in nested octagons: the octagonal numbers", polygonal(8)},
		{1844, "Dots in square rings around a centre", centred(4)},
		{3215, "Dots in hexagonal rings around a centre", centred(6)},
		{16754, "Squares of the odd numbers", centred(8)},
		{124, "Most pieces of a pancake after n straight cuts", centred(1)},
		{2378, "Products of two consecutive integers", small(0, func(n int) int { return n * (n + 1) })},
		{2522, "One more than a square", small(0, func(n int) int { return n*n + 1 })},
		{5563, "One less than a positive square", small(1, func(n int) int { return n*n - 1 })},
		{2620, "A quarter of n^2, rounded down", small(0, func(n int) int { return n * n / 4 })},
		{1318, "Pentagonal numbers of 0, 1, -1, 2, -2 and so on", where(0, func(n int) bool { return isSquare(24*n + 1) })},

		{292, "Balls in a triangular pyramid: the tetrahedral numbers", formula(2, func(n int) *big.Int { return binomial(n, 3) })},
		{332, "Ways to choose 4 things from n", formula(0, func(n int) *big.Int { return binomial(n, 4) })},
		{330, "Balls in a square pyramid: sums of the first n squares", powerSums(2)},
		{537, "Sums of the first n cubes", powerSums(3)},
		{5900, "Balls in an octahedron", small(0, func(n int) int { return n * (2*n*n + 1) / 3 })},
		{6003, "Row sum of an n by n magic square", small(0, func(n int) int { return n * (n*n + 1) / 2 })},
		{125, "Most pieces of a cake after n plane cuts", regions(3)},
		{127, "Most regions of a disc cut by all chords between n points", regions(4)},
	}
}

func line(start, step int) series { return small(0, func(n int) int { return start + step*n }) }

func powerOfN(exponent int) series {
	return formula(0, func(n int) *big.Int { return power(n, exponent) })
}

func powerSums(exponent int) series {
	return recurrence(seeds(0), func(a []*big.Int, n int) *big.Int { return add(a[n-1], power(n, exponent)) })
}

func polygonal(sides int) series {
	return small(0, func(n int) int { return n + (sides-2)*n*(n-1)/2 })
}

func centred(sides int) series {
	return small(0, func(n int) int { return 1 + sides*n*(n+1)/2 })
}

// regions yields the most regions that n hyperplanes cut a space into.
func regions(dimensions int) series {
	return formula(0, func(n int) *big.Int {
		return sum(0, dimensions, func(k int) *big.Int { return binomial(n, k) })
	})
}
