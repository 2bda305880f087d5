package main

import "math/big"

// formula yields f(first), f(first+1), ...
func formula(first int, f func(n int) *big.Int) series {
	return func(yield func(*big.Int) bool) {
		for n := first; ; n++ {
			if !yield(f(n)) {
				return
			}
		}
	}
}

// small is formula for terms that fit an int.
func small(first int, f func(n int) int) series {
	return formula(first, func(n int) *big.Int { return num(f(n)) })
}

// where yields the integers from first on that pass a test.
func where(first int, passes func(n int) bool) series {
	return func(yield func(*big.Int) bool) {
		for n := first; ; n++ {
			if passes(n) && !yield(num(n)) {
				return
			}
		}
	}
}

// recurrence yields seeds, then what next makes of the n terms so far.
func recurrence(seeds []int, next func(a []*big.Int, n int) *big.Int) series {
	return func(yield func(*big.Int) bool) {
		var a []*big.Int
		formula(0, func(n int) *big.Int {
			if n < len(seeds) {
				a = append(a, num(seeds[n]))
			} else {
				a = append(a, next(a, n))
			}
			return a[n]
		})(yield)
	}
}

// smallRecurrence is recurrence for terms that fit an int.
func smallRecurrence(seeds []int, next func(a []int, n int) int) series {
	return recurrence(seeds, func(a []*big.Int, n int) *big.Int {
		values := make([]int, n)
		for i := range values {
			values[i] = int(a[i].Int64())
		}
		return num(next(values, n))
	})
}

// linear yields seeds, then a(n) = weights[0] a(n-1) + weights[1] a(n-2) + ...
func linear(seeds []int, weights ...int) series {
	return recurrence(seeds, func(a []*big.Int, n int) *big.Int {
		return sum(1, len(weights), func(k int) *big.Int { return mul(num(weights[k-1]), a[n-k]) })
	})
}

// byRows yields a triangle row by row: entry(n, k) for first ≤ k ≤ n.
func byRows(first int, entry func(n, k int) *big.Int) series {
	return formula(0, func(k int) *big.Int {
		n := 0
		for ; k > n; n++ {
			k -= n + 1
		}
		return entry(first+n, first+k)
	})
}

// multisets yields the number of multisets of weight n = 0, 1, ..., drawn from
// kinds(d) kinds of part of each weight d: the Euler transform.
func multisets(kinds func(d int) int) series {
	return recurrence([]int{1}, func(a []*big.Int, n int) *big.Int {
		return nextMultisets(a, n, func(d int) *big.Int { return num(kinds(d)) })
	})
}

// nextMultisets returns the Euler transform at n, given its earlier terms.
func nextMultisets(a []*big.Int, n int, kinds func(d int) *big.Int) *big.Int {
	return quo(sum(1, n, func(k int) *big.Int {
		return mul(a[n-k], sumOverDivisors(k, func(d int) *big.Int { return mul(num(d), kinds(d)) }))
	}), num(n))
}

// seeds makes a list of first terms read well in a table of definitions.
func seeds(values ...int) []int { return values }
