package hypothesis_test

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"
)

const (
	equation     = `([^=]+) = ([^=]+)`
	fromEntry    = ` from T\((\d+),(\d+)\) on`
	uLegend      = "u is the full power of the least prime in n"
	powersLegend = "c2(n), c3(n), ... are the coefficients of x^(n-1) in the square, cube, ... of a(2)x + a(3)x^2 + ..."
)

// ruleSentences state an equation or a property.
var ruleSentences = []sentence{
	{pattern(equation + ` for n ≥ (\d+)(?: if (.+?))?(?:, where (.+))?`), (*claim).obeys},
	{pattern(equation + fromEntry + `(?: if (.+))?<triangle> and T is 0 outside the triangle`), func(c *claim, m []string) {
		c.obeysInTriangle(m, newScope().triangle("T", c.all, whole(0)), condition(m[5]))
	}},
	{pattern(equation + fromEntry + ` if U has that entry<triangle> and (\w+) is U, read likewise`), func(c *claim, m []string) {
		s := newScope().triangle("T", c.all, nil).triangle("U", c.listing(m[5], "1st"), nil)
		c.obeysInTriangle(m, s, defined(m[2]))
	}},
	// The last row may be short, so that some entries have no mirror image yet.
	{pattern(equation + fromEntry + `<triangle>`), func(c *claim, m []string) {
		c.obeysInTriangle(m, newScope().triangle("T", c.all, nil), defined(m[2]))
	}},
	{pattern(`<list> are numbers k such that (.+), and (?:so is this one|this is the <nth> such number above them)`), (*claim).sifts},
	{pattern(`terms are the digits of (\d)\.(\d+)\.\.\., a root of (.+)`), (*claim).spells},
}

var (
	bLegend   = pattern(`b lists the (.+)|b\(n\) = (.+)`)
	powerName = regexp.MustCompile(`\bc(\d)\(`)
)

// obeys checks an equation at each n that it claims, which must include the next.
func (c *claim) obeys(m []string) {
	s, end, legend := newScope().list("a", c.all), len(c.all), m[5]
	switch b := bLegend.FindStringSubmatch(legend); {
	case b != nil:
		subject := b[1]
		if subject == "" {
			subject = "values of " + b[2]
		}
		list := c.extended(subject)
		s, end = newScope().list("b", list), len(list)
	case legend == powersLegend:
		used := powerName.FindAllStringSubmatch(m[1]+" "+m[2], -1)
		require(used != nil, "the legend explains nothing")
		for _, name := range used {
			s.list("c"+name[1], seriesPower(c.all, count(name[1])))
		}
	default:
		require(legend == "" || legend == uLegend, "cannot read the legend %q", legend)
	}
	left, right, applies := parse(m[1]), parse(m[2]), condition(m[4])
	require(count(m[3]) < end, "it claims nothing of the terms")
	for n := count(m[3]); n <= end; n++ {
		if s.set("n", n); legend == uLegend {
			u, ps := 1, factors(n)
			for i := 0; i < len(ps) && ps[i] == ps[0]; i++ {
				u *= ps[0]
			}
			s.set("u", u)
		}
		if applies(s) {
			require(same(left(s), right(s)), "at n = %d it says %v = %v", n, left(s), right(s))
		}
	}
	require(applies(s), "it does not apply to the next term")
}

// seriesPower returns the coefficients of 1, x, x^2, ... in (a(2)x + a(3)x^2 + ...)^exponent.
func seriesPower(a values, exponent int) values {
	series := slices.Concat(values{whole(0)}, a[1:])
	power := slices.Clone(series)
	for range exponent - 1 {
		for i := range slices.Backward(power) {
			power[i] = total(i+1, func(j int) *big.Rat { return mul(power[j], series[i-j]) })
		}
	}
	return power
}

// triangle makes name(r,k) stand for the entries of a, or for outside.
func (s *scope) triangle(name string, a values, outside *big.Rat) *scope {
	triangle := rows(a)
	s.sequences[name] = func(places ...int) *big.Rat {
		switch r, k := places[0], places[1]; {
		case k < 0 || k > r:
			return outside
		case r < len(triangle) && k < len(triangle[r]):
			return triangle[r][k]
		}
		return nil
	}
	return s
}

func (c *claim) obeysInTriangle(m []string, s *scope, applies test) {
	left, right, checked := parse(m[1]), parse(m[2]), 0
	for r, row := range rows(c.all) {
		for k := range row {
			if s.set("r", r).set("k", k); slices.Compare([]int{r, k}, []int{count(m[3]), count(m[4])}) >= 0 && applies(s) {
				require(same(left(s), right(s)), "at T(%d,%d) it says %v = %v", r, k, left(s), right(s))
				checked++
			}
		}
	}
	require(applies(s) && checked > 1, "it does not apply to a given term and the next")
}

// A test is a condition on the variables of a scope.
type test func(*scope) bool

func defined(text string) test {
	f := parse(text)
	return func(s *scope) bool { return f(s) != nil }
}

var (
	congruence = pattern(`n ≡ (\d+) \(mod (\d+)\)`)
	property   = pattern(`(.+?) (is|=|has in base (\d+) no digit but) (.+)`)
	separator  = regexp.MustCompile(`, | or `)
)

func condition(text string) test {
	if text == "" {
		return func(*scope) bool { return true }
	}
	if first, rest, ok := strings.Cut(text, " and "); ok {
		p, q := condition(first), condition(rest)
		return func(s *scope) bool { return p(s) && q(s) }
	}
	if m := congruence.FindStringSubmatch(text); m != nil {
		return condition(fmt.Sprintf("n mod %s is %s", m[2], m[1]))
	}
	if m := property.FindStringSubmatch(text); m != nil {
		f, has := parse(m[1]), predicate(count(m[3]), m[4])
		return func(s *scope) bool { v := f(s); return v != nil && has(v) }
	}
	chain := strings.Split(text, " < ")
	if larger, smaller, ok := strings.Cut(text, " > "); ok {
		chain = []string{smaller, larger}
	}
	require(len(chain) > 1, "cannot read the condition %q", text)
	return func(s *scope) bool {
		for i := 1; i < len(chain); i++ {
			if parse(chain[i-1])(s).Cmp(parse(chain[i])(s)) >= 0 {
				return false
			}
		}
		return true
	}
}

// predicate reads what a number is or, given a base, what its digits are.
func predicate(base int, text string) func(*big.Rat) bool {
	switch text {
	case "prime":
		return isPrime
	case "not prime":
		return func(v *big.Rat) bool { return !isPrime(v) }
	case "a square":
		return func(v *big.Rat) bool { return compute("sqrt", values{v}) != nil }
	}
	var options values
	for _, option := range separator.Split(text, -1) {
		options = append(options, number(option))
	}
	if base == 0 {
		return func(v *big.Rat) bool { return contains(options, v) }
	}
	return func(v *big.Rat) bool {
		return !strings.ContainsFunc(v.Num().Text(base), func(digit rune) bool { return !contains(options, whole(int(digit-'0'))) })
	}
}

func (c *claim) sifts(m []string) {
	list, start := c.tail(m[1], m[2])
	s, applies := newScope(), condition(m[3])
	meets := func(k *big.Rat) bool { s.variables["k"] = k; return applies(s) }
	for _, k := range list[start:] {
		require(meets(k), "%v is no such number", k)
	}
	if m[4] == "" {
		return
	}
	found := 0
	for k := add(slices.MaxFunc(list[start:len(list)-1], (*big.Rat).Cmp), whole(1)); k.Cmp(c.next) <= 0; k = add(k, whole(1)) {
		if meets(k) {
			found++
		}
	}
	require(found == ordinal(m[4]), "the next term is such number %d", found)
}

// spells requires a root among the numbers that start with all the digits.
func (c *claim) spells(m []string) {
	digits := ""
	for _, v := range c.all {
		require(len(v.RatString()) == 1, "%v is no digit", v)
		digits += v.RatString()
	}
	// A 0 before the point may or may not be a term.
	for _, digits := range []string{digits, "0" + digits} {
		unit := number("1" + strings.Repeat("0", len(digits)-1))
		sign := func(above int) int {
			s := newScope()
			s.variables["x"] = quo(add(number(digits), whole(above)), unit)
			return parse(m[3])(s).Sign()
		}
		if strings.HasPrefix(digits, m[1]+m[2]) && sign(1) != 0 && sign(0) != sign(1) {
			return
		}
	}
	panic(flaw("no root has those digits"))
}
