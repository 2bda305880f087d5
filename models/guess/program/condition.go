package program

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/seqbayes/seqbayes/models/guess/arith"
	"github.com/seqbayes/seqbayes/models/guess/work"
)

// A Condition is a test of the value of an expression in k.
type Condition struct {
	Cost float64 // the bits that describe it

	subject *Expression
	test    test
}

type test struct {
	passes  func(value int64) bool
	wording func() string
	slow    bool // on large values
}

func named(wording string, passes func(int64) bool) test {
	return test{passes: passes, wording: func() string { return wording }}
}

// Holds reports whether k meets c.
func (c Condition) Holds(k int64) bool {
	holds, _ := c.Test(k)
	return holds
}

// Test is like Holds, and also reports whether the expression has a value at k.
// Where it was cut off, k may meet what the words of c say after all.
func (c Condition) Test(k int64) (holds, known bool) {
	value, ok := c.subject.At(k)
	return ok && c.test.passes(value), ok
}

// Work returns about what Holds costs.
func (c Condition) Work(k int64) int {
	if value, _ := c.subject.At(k); c.test.slow && value >= arith.SieveLimit {
		return bits.Len64(uint64(value)) / 4
	}
	return 1
}

// String words c, as in "2*k + 1 is prime".
func (c Condition) String() string { return c.subject.String() + " " + c.test.wording() }

// A gathering collects the conditions that all the members meet.
type gathering struct {
	meter      *work.Meter
	members    []int64
	prime      test
	conditions []Condition
}

// Conditions returns conditions that all the members meet, about in order of
// simplicity, as far as the meter allows. The members rise, and are not negative.
func Conditions(meter *work.Meter, members []int64) []Condition {
	g := gathering{meter: meter, members: members, prime: named("is prime", arith.IsPrime)}
	g.prime.slow = true
	variable := Input("k", 1, func(k int64) (int64, bool) { return k, true })
	k := &Expression{operator: variable}
	g.offer(k, g.prime, 1)
	g.offer(k, named("is not prime", func(v int64) bool { return !arith.IsPrime(v) }), 4)
	meter.Allow(0.3, func() { g.addResidues(k) })
	meter.Allow(0.3, func() { g.addDigits(k) })
	meter.Allow(0.5, func() { g.addPrimeForms(k) })
	g.addExpressions(variable)
	return g.conditions
}

// offer keeps a condition if all the members meet it. The small ones are the
// cheapest to try.
func (g *gathering) offer(subject *Expression, t test, cost float64) {
	c := Condition{cost, subject, t}
	for _, k := range g.members {
		if !g.meter.Spend(c.Work(k)) || !c.Holds(k) {
			return
		}
	}
	g.conditions = append(g.conditions, c)
}

// addResidues adds "k mod m is one of ...", for the m that leave few remainders.
func (g *gathering) addResidues(k *Expression) {
	const maxModulus, remaindersPerUnit = 128, 8
	for m := int64(2); m <= min(maxModulus, g.members[len(g.members)-1]/2) && g.meter.Spend(1+len(g.members)/remaindersPerUnit); m++ {
		var seen [maxModulus]bool
		count := 0
		for _, member := range g.members {
			if !seen[member%m] {
				seen[member%m], count = true, count+1
			}
		}
		if count < int(m) && 3*count <= 2*len(g.members) {
			t := test{passes: func(v int64) bool { return seen[v] }, wording: func() string { return "is " + alternatives(seen[:]) }}
			cost := math.Log2(float64(m)) + arith.BinomialBits(int(m), count)*0.7
			g.conditions = append(g.conditions, Condition{cost, k.Remainder(Constant(m)), t})
		}
	}
}

// addDigits adds "k has no digit but ... in base b".
func (g *gathering) addDigits(k *Expression) {
	const maxBase = 10
	for base := int64(3); base <= maxBase && g.meter.Spend(len(g.members)); base++ {
		var used [maxBase]bool
		for _, member := range g.members {
			for ; member > 0; member /= base {
				used[member%base] = true
			}
		}
		passes := func(v int64) bool {
			for v >= base && used[v%base] {
				v /= base
			}
			return used[v%base]
		}
		wording := func() string { return fmt.Sprintf("has in base %d no digit but %s", base, alternatives(used[:])) }
		if slices.Contains(used[:base], false) {
			g.conditions = append(g.conditions, Condition{3 + float64(base)/2, k, test{passes: passes, wording: wording}})
		}
	}
}

// alternatives lists the members of a set: "1, 3 or 7".
func alternatives(set []bool) string {
	var names []string
	for value, held := range set {
		if held {
			names = append(names, fmt.Sprint(value))
		}
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " or " + names[last]
	}
	return strings.Join(names, "")
}

// addPrimeForms adds "a*f(k) + b is prime" for a few f, with small a and b first.
func (g *gathering) addPrimeForms(k *Expression) {
	square := k.Product(k)
	forms := []struct {
		expression *Expression
		thinning   int64 // its constants grow this many times more slowly
		values     []int64
	}{{k, 1, nil}, {square, 3, nil}, {square.Sum(k), 6, nil}, {square.Difference(k), 6, nil}, {square.Product(k), 8, nil}}
	for i := range forms {
		for _, member := range g.members {
			if value, ok := forms[i].expression.At(member); ok && value < 1<<40 {
				forms[i].values = append(forms[i].values, value)
			}
		}
	}
	for round := int64(1); g.meter.Spend(1); round++ {
		for _, form := range forms {
			if round%form.thinning != 0 || len(form.values) < len(g.members) {
				continue
			}
			// Each round adds the pairs whose larger constant is the next one.
			for size, other := round/form.thinning, int64(1); other <= size && g.meter.Spend(1); other++ {
				for i, pair := range [...][2]int64{{size, other}, {size, -other}, {other, size}, {other, -size}} {
					if (i < 2 || other < size) && mayBePrime(form.values, pair[0], pair[1]) {
						cost := 2 + math.Log2(float64(form.thinning*size*size))
						g.offer(form.expression.Affine(pair[0], pair[1], 1), g.prime, cost)
					}
				}
			}
		}
	}
}

// mayBePrime is a quick filter: it reports false only if times*v + shift is not
// prime for some v.
func mayBePrime(values []int64, times, shift int64) bool {
	for _, v := range values {
		if !arith.MayBePrime(times*v + shift) {
			return false
		}
	}
	return true
}

// addExpressions enumerates programs, and adds what is true of their values.
func (g *gathering) addExpressions(variable *Operator) {
	const maxConditions = 150
	square := named("is a square", func(v int64) bool { _, ok := arith.Of(v).Sqrt(); return ok })
	samples := arith.Last(g.members, MaxSamples)
	for e := range Enumerate(g.meter, samples, variable) {
		values, cost := e.Values[:len(samples)], 2+math.Log2(float64(e.Rank))
		var t test
		switch first := values[0]; {
		case allEqual(values):
			t = test{passes: func(v int64) bool { return v == first }, wording: func() string { return fmt.Sprint("is ", first) }}
		case e.operator != variable && mayBePrime(values, 1, 0):
			t = g.prime
		case !slices.ContainsFunc(values, func(v int64) bool { return !square.passes(v) }):
			t = square
		default:
			continue
		}
		if g.excludesAny(Condition{subject: e, test: t}) {
			g.offer(e, t, cost)
		}
		if len(g.conditions) >= maxConditions {
			return
		}
	}
}

// excludesAny reports whether c fails for some number near the last member.
// Most conditions that do not are true of every number.
func (g *gathering) excludesAny(c Condition) bool {
	last := g.members[len(g.members)-1]
	for _, step := range [...]int64{1, 2, 4, 6, 7} {
		if !g.meter.Spend(c.Work(last+step)) || !c.Holds(last+step) {
			return true
		}
	}
	return false
}
