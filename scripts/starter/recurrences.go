package main

import "math/big"

// recurrences are the sequences in which each term is a fixed sum of earlier ones.
func recurrences() []definition {
	return []definition{
		{7, "1, then zeros: 0^n", powers(0, 0)},
		{79, "Doubling from 1: the powers of 2", powers(2, 0)},
		{244, "Tripling from 1: the powers of 3", powers(3, 0)},
		{302, "4 to the power n", powers(4, 0)},
		{351, "5 to the power n", powers(5, 0)},
		{400, "6 to the power n", powers(6, 0)},
		{420, "7 to the power n", powers(7, 0)},
		{11557, "10 to the power n", powers(10, 0)},
		{122803, "-2 to the power n", powers(-2, 0)},
		{225, "One less than a power of 2", powers(2, -1)},
		{51, "One more than a power of 2", powers(2, 1)},
		{11782, "Ways to write n as an ordered sum of positive integers", linear(seeds(1, 1), 2)},
		{7283, "Doubling from 3", linear(seeds(3), 2)},
		{3462, "Sums of the first n powers of 3", linear(seeds(0, 1), 4, -3)},
		{2275, "Repunits: the digit 1, written n times", linear(seeds(0, 1), 11, -10)},
		{1787, "Edges of the n-dimensional cube", linear(seeds(0, 1), 4, -4)},
		{295, "2^n - n - 1: subsets of n things with two or more members", formula(0, func(n int) *big.Int { return sub(power(2, n), num(n+1)) })},

		{45, "Fibonacci numbers: from 0, 1, each is the sum of the two before it", linear(seeds(0, 1), 1, 1)},
		{32, "Lucas numbers: Fibonacci's rule from 2, 1", linear(seeds(2, 1), 1, 1)},
		{204, "Lucas numbers from 1, 3", linear(seeds(1, 3), 1, 1)},
		{71, "One less than a Fibonacci number", linear(seeds(0, 0, 1), 2, 0, -1)},
		{1906, "Fibonacci numbers of even index", linear(seeds(0, 1), 3, -1)},
		{1519, "Fibonacci numbers of odd index, from F(-1)", linear(seeds(1, 1), 3, -1)},
		{7598, "Squares of the Fibonacci numbers", linear(seeds(0, 1, 1), 2, 2, -1)},
		{39834, "Fibonacci's rule run backwards, with alternating signs", linear(seeds(1, 1), -1, 1)},
		{129, "Pell numbers: twice the last term plus the one before", linear(seeds(0, 1), 2, 1)},
		{1333, "Numerators of the best fractions for the square root of 2", linear(seeds(1, 1), 2, 1)},
		{1045, "Jacobsthal numbers: the last term plus twice the one before", linear(seeds(0, 1), 1, 2)},
		{73, "Tribonacci numbers: from 0, 0, 1, each is the sum of the three before it", linear(seeds(0, 0, 1), 1, 1, 1)},
		{213, "The tribonacci rule from 1, 1, 1", linear(seeds(1, 1, 1), 1, 1, 1)},
		{78, "Tetranacci numbers: each is the sum of the four before it", linear(seeds(0, 0, 0, 1), 1, 1, 1, 1)},
		{930, "Narayana's cows: the last term plus the third last", linear(seeds(1, 1, 1), 1, 0, 1)},
		{931, "Padovan numbers: the second last term plus the third last", linear(seeds(1, 0, 0), 0, 1, 1)},
		{1608, "Perrin numbers: Padovan's rule from 3, 0, 2", linear(seeds(3, 0, 2), 0, 1, 1)},
		{1109, "Numbers whose square is triangular", linear(seeds(0, 1), 6, -1)},
	}
}

// powers yields base^n + shift.
func powers(base, shift int) series {
	return formula(0, func(n int) *big.Int { return add(power(base, n), num(shift)) })
}
