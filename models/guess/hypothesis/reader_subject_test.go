package hypothesis_test

import (
	"math/big"
	"regexp"
	"slices"
)

// A values is a list that a reason speaks of. It holds nil where it is undefined.
type values = []*big.Rat

const inRows = ` \(in rows of 1, 2, 3, \.\.\. terms\)`

// subjects are the noun phrases for lists that derive from the terms a. Those
// that end in "of the ..." get that other list as a.
var subjects = []struct {
	*regexp.Regexp
	list func(m []string, a values) values
}{
	{pattern(`terms`), func(_ []string, a values) values { return a }},
	{pattern(`differences`), func(_ []string, a values) values { return tabulate("a(n+1) - a(n)", a) }},
	{pattern(`ratios`), func(_ []string, a values) values { return tabulate("a(n+1)/a(n)", a) }},
	{pattern(`values of (.+)`), func(m []string, a values) values { return tabulate(m[1], a) }},
	{pattern(`magnitudes`), func(_ []string, a values) values {
		return each(a, func(v *big.Rat) *big.Rat { return new(big.Rat).Abs(v) })
	}},
	{pattern(`prime indices`), func(_ []string, a values) values {
		return each(a, func(v *big.Rat) *big.Rat {
			if !isPrime(v) {
				return nil
			}
			return compute("pi", values{v})
		})
	}},
	{pattern(`terms read in base (\d)`), func(m []string, a values) values { return rewrite(a, 10, count(m[1])) }},
	{pattern(`terms written in base (\d)`), func(m []string, a values) values { return rewrite(a, count(m[1]), 10) }},
	{pattern(`entries of the <nth> column` + inRows), func(m []string, a values) values {
		return entries(a, func(_, k int) bool { return k+1 == ordinal(m[1]) })
	}},
	{pattern(`entries of the <nth> diagonal from the right` + inRows), func(m []string, a values) values {
		return entries(a, func(r, k int) bool { return r-k+1 == ordinal(m[1]) })
	}},
	{pattern(`entries of the <nth> row` + inRows), func(m []string, a values) values {
		return entries(a, func(r, _ int) bool { return r+1 == ordinal(m[1]) })
	}},
	{pattern(`row sums` + inRows), func(_ []string, a values) (sums values) {
		for r, row := range rows(a) {
			if len(row) == r+1 {
				sums = append(sums, total(len(row), func(k int) *big.Rat { return row[k] }))
			}
		}
		return sums
	}},
	{pattern(`terms of the (.+) transform( of a\(2\), a\(3\), \.\.\.)?`), func(m []string, a values) values {
		require(transforms[m[1]] != nil, "nothing says what the %s transform is", m[1])
		if m[2] != "" {
			a = a[1:]
		}
		return transforms[m[1]](a)
	}},
}

var nested = pattern(`(differences|ratios|magnitudes|prime indices) of the (.+)`)

// derive returns the list that subject names, given the terms.
func (c *claim) derive(subject string, a values) values {
	if m := nested.FindStringSubmatch(subject); m != nil {
		return c.derive(m[1], c.derive(m[2], a))
	}
	for _, s := range subjects {
		if m := s.FindStringSubmatch(subject); m != nil {
			c.used[s.Regexp] = true
			return s.list(m, a)
		}
	}
	panic(flaw("cannot read the subject " + subject))
}

// tabulate lists a formula for n = 1, 2, ... as far as a reaches.
func tabulate(text string, a values) (list values) {
	f, s := parse(text), newScope().list("a", a)
	for n := 1; n <= len(a); n++ {
		value := f(s.set("n", n))
		if s.beyond {
			break
		}
		list = append(list, value)
	}
	return list
}

func each(a values, f func(*big.Rat) *big.Rat) values {
	list := make(values, len(a))
	for i, v := range a {
		if v != nil {
			list[i] = f(v)
		}
	}
	return list
}

func rewrite(a values, written, read int) values {
	return each(a, func(v *big.Rat) *big.Rat {
		n, _ := new(big.Int).SetString(v.Num().Text(written), read)
		return maybe(n)
	})
}

// rows cuts a into rows of 1, 2, 3, ... values, of which the last may be short.
func rows(a values) (triangle []values) {
	for len(a) > 0 {
		size := min(len(triangle)+1, len(a))
		triangle, a = append(triangle, a[:size]), a[size:]
	}
	return triangle
}

func entries(a values, wanted func(r, k int) bool) (list values) {
	for r, row := range rows(a) {
		for k, v := range row {
			if wanted(r, k) {
				list = append(list, v)
			}
		}
	}
	return list
}

func total(n int, summand func(i int) *big.Rat) *big.Rat {
	sum := whole(0)
	for i := range n {
		sum = add(sum, summand(i))
	}
	return sum
}

// A step gives the value at place n, from 1, of a transform of a. The transform's
// earlier values are b. That value is a(n) plus a function of the earlier terms.
type step func(a, b values, n int) *big.Rat

func (s step) forth(a values) (b values) {
	for n := range a {
		b = append(b, s(a, b, n+1))
	}
	return b
}

// back returns the sequence whose transform is b.
func (s step) back(b values) (a values) {
	for n := range b {
		a = append(a, whole(0))
		a[n] = sub(b[n], s(a, b, n+1))
	}
	return a
}

func choose(n, k int) *big.Rat { return rational(new(big.Int).Binomial(int64(n), int64(k))) }

// The transforms as Bernstein and Sloane define them, and the OEIS uses them.
var (
	divisorSum step = func(a, _ values, n int) *big.Rat {
		ds := divisors(factors(n))
		return total(len(ds), func(i int) *big.Rat { return a[ds[i]-1] })
	}
	binomial step = func(a, _ values, n int) *big.Rat {
		return total(n, func(k int) *big.Rat { return mul(choose(n-1, k), a[k]) })
	}
	// 1 + B = 1/(1 - A)
	invert step = func(a, b values, n int) *big.Rat {
		return add(a[n-1], total(n-1, func(k int) *big.Rat { return mul(a[k], b[n-2-k]) }))
	}
	// 1 + B = exp(A), as exponential generating functions
	exponential step = func(a, b values, n int) *big.Rat {
		return add(a[n-1], total(n-1, func(k int) *big.Rat { return mul(choose(n-1, k), mul(a[k], b[n-2-k])) }))
	}

	transforms = map[string]func(values) values{
		"Möbius": divisorSum.back, "inverse Möbius": divisorSum.forth,
		"binomial": binomial.forth, "inverse binomial": binomial.back,
		"INVERT": invert.forth, "inverse INVERT": invert.back,
		"LOG":           exponential.back,
		"Euler":         func(a values) values { return eulerProduct(len(a), func(n int, _ *big.Rat) *big.Rat { return a[n-1] }) },
		"inverse Euler": inverseEuler,
	}
)

// eulerProduct multiplies out Π (1 - x^n)^-e(n), and returns its coefficients of
// x to x^size. The exponent is told the coefficient of x^n so far.
func eulerProduct(size int, exponent func(n int, sofar *big.Rat) *big.Rat) values {
	series := append(values{whole(1)}, slices.Repeat(values{whole(0)}, size)...)
	for n := 1; n <= size; n++ {
		e, factor := exponent(n, series[n]), values{whole(1)}
		for j := 1; j*n <= size; j++ {
			factor = append(factor, quo(mul(last(factor), add(e, whole(j-1))), whole(j)))
		}
		for i := size; i >= n; i-- {
			series[i] = total(i/n+1, func(j int) *big.Rat { return mul(factor[j], series[i-j*n]) })
		}
	}
	return series[1:]
}

func inverseEuler(b values) (a values) {
	eulerProduct(len(b), func(n int, sofar *big.Rat) *big.Rat {
		a = append(a, sub(b[n-1], sofar))
		return last(a)
	})
	return a
}
