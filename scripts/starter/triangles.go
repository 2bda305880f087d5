package main

import "math/big"

// triangles are the tables that the OEIS lists row by row.
func triangles() []definition {
	return []definition{
		{7318, "Pascal's triangle, row by row", byRows(0, binomial)},
		{47999, "Sierpinski's triangle: the parity of Pascal's, row by row", byRows(0, func(n, k int) *big.Int { return num(int(binomial(n, k).Bit(0))) })},
		{8277, "Ways to split n things into k groups, row by row", byRows(1, stirling)},
		{8292, "Eulerian triangle: orderings of n things with k rising runs, row by row", byRows(1, eulerian)},
		{1263, "Narayana's triangle: nestings of n pairs of brackets with k innermost, row by row", byRows(1, func(n, k int) *big.Int {
			return quo(mul(binomial(n, k), binomial(n, k-1)), num(n))
		})},
		{2024, "Each n, written n times", byRows(1, func(n, _ int) *big.Int { return num(n) })},
		{2260, "Count up to 1, then up to 2, then up to 3, and so on", byRows(1, func(_, k int) *big.Int { return num(k) })},
		{2262, "Count from 0 to n, for each n in turn", byRows(0, func(_, k int) *big.Int { return num(k) })},
		{4736, "Count down from 1, then from 2, then from 3, and so on", byRows(1, func(n, k int) *big.Int { return num(n - k + 1) })},
	}
}

// stirling returns the Stirling number of the second kind.
func stirling(n, k int) *big.Int { return quo(inclusionExclusion(n, k, k), factorial(k)) }

func eulerian(n, k int) *big.Int { return inclusionExclusion(n, k, n+1) }

// inclusionExclusion returns the sum over j ≤ k of (-1)^j C(m, j) (k-j)^n.
func inclusionExclusion(n, k, m int) *big.Int {
	return sum(0, k, func(j int) *big.Int { return mul(num(alternate(j)), mul(binomial(m, j), power(k-j, n))) })
}
