package program

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"testing"

	"github.com/seqbayes/seqbayes/models/guess/work"
)

var variable = Input("n", 1, func(n int64) (int64, bool) { return n, true })

// exact holds the operators of two operands. They return nil where they are undefined.
var exact = map[string]func(z, x, y *big.Int) *big.Int{
	"%s + %s": (*big.Int).Add, "%s - %s": (*big.Int).Sub, "%s*%s": (*big.Int).Mul,
	"xor(%s, %s)": (*big.Int).Xor, "and(%s, %s)": (*big.Int).And,
	"gcd(%s, %s)":  func(z, x, y *big.Int) *big.Int { return z.GCD(nil, nil, x, y) },
	"floor(%s/%s)": byPositive((*big.Int).Div), "%s mod %s": byPositive((*big.Int).Mod),
	"%s^%s": func(z, x, y *big.Int) *big.Int {
		if y.Sign() < 0 || x.BitLen() > 1 && y.BitLen() > 8 {
			return nil
		}
		return z.Exp(x, y, nil)
	},
}

func byPositive(f func(z, x, y *big.Int) *big.Int) func(z, x, y *big.Int) *big.Int {
	return func(z, x, y *big.Int) *big.Int {
		if y.Sign() <= 0 {
			return nil
		}
		return f(z, x, y)
	}
}

func TestOperatorsAreExactOrCutOff(t *testing.T) {
	var operands []int64
	for _, v := range []int64{0, 1, 2, 3, 7, 38, 59, 60, 61, 62, 63, 64, 1<<30 - 1, 1 << 30, 1 << 32, Limit/2 - 1, Limit / 2, Limit - 1} {
		operands = append(operands, v, -v)
	}
	for _, o := range language() {
		for _, x := range operands {
			for _, y := range operands {
				got, ok := o.apply(x, y)
				if ok && (got <= -Limit || got >= Limit) {
					t.Fatalf("%s on %d and %d gives %d, past the limit", o.format, x, y, got)
				}
				if o.operands < 2 {
					continue
				}
				want := exact[o.format](new(big.Int), big.NewInt(x), big.NewInt(y))
				modest := want != nil && want.BitLen() < 60 && x >= 0 && 0 <= y && y <= 62
				if ok && (want == nil || want.Cmp(big.NewInt(got)) != 0) || !ok && modest {
					t.Fatalf("%s is %d, %t, want %v", fmt.Sprintf(o.format, fmt.Sprint(x), fmt.Sprint(y)), got, ok, want)
				}
			}
		}
	}
}

func TestExplodingProgramsAreCutOff(t *testing.T) {
	e := &Expression{operator: variable}
	for squarings := range 10 {
		if got, ok := e.At(2); ok != (squarings < 6) || ok && got != 1<<(1<<squarings) {
			t.Errorf("2 squared %d times is %d, %t", squarings, got, ok)
		}
		e = e.Product(e)
	}
	if got, ok := e.Product(Constant(0)).At(2); ok {
		t.Errorf("a program with an exploding part gives %d", got)
	}
}

func TestEnumerationYieldsEachBehaviourOnce(t *testing.T) {
	const budget = 60_000
	samples, meter := []int64{1, 2, 3, 5, 8, 13, 40}, work.NewMeter(t.Context(), budget, nil)
	seen := map[[MaxSamples]int64]string{}
	for e := range Enumerate(meter, samples, variable) {
		for i, n := range samples {
			if got, ok := e.At(n); !ok || got != e.Values[i] {
				t.Fatalf("%s at %d is %d, %t, but was %d", e, n, got, ok, e.Values[i])
			}
		}
		if earlier, ok := seen[e.Values]; !ok {
			seen[e.Values] = e.String()
		} else if !allEqual(e.Values[:len(samples)]) {
			t.Fatalf("%s repeats %s", e, earlier)
		}
	}
	for want, values := range map[string][MaxSamples]int64{
		"n*n": {1, 4, 9, 25, 64, 169, 1600}, "n mod 2": {1, 0, 1, 1, 0, 1, 0}, "prime(n)": {2, 3, 5, 11, 19, 41, 173},
	} {
		if seen[values] != want {
			t.Errorf("the first program for %v is %q, want %q", values, seen[values], want)
		}
	}
	if meter.Left() < 0 || meter.Left() >= runCost+keepCost {
		t.Errorf("it stopped with %d units left", meter.Left())
	}
}

func TestEnumerationEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	count := 0
	for range Enumerate(work.NewMeter(ctx, 1e6, nil), []int64{1, 2, 3}, variable) {
		if count++; count == 10 {
			cancel()
		}
	}
	if count != 10 {
		t.Errorf("it yielded %d programs", count)
	}
}

func TestFormulasHaveTheParenthesesThatTheyNeed(t *testing.T) {
	n, two := &Expression{operator: variable}, Constant(2)
	before := &Expression{operator: Input("(n-1)", 1, nil)}
	for want, e := range map[string]*Expression{
		"n - (n + 2)":          n.Difference(n.Sum(two)),
		"(n + 2)*(n-1)":        n.Sum(two).Product(before),
		"((n*2) mod n) + 2":    n.Product(two).Remainder(n).Sum(two),
		"floor(n/(2*n))":       n.Quotient(two.Product(n)),
		"floor((3*n - 1)/2)":   n.Affine(3, -1, 2),
		"-5 - 2*(n + 2)":       n.Sum(two).Affine(-2, -5, 1),
		"f(n-1)":               join(&Operator{format: "f(%s)", operands: 1}, before, nil),
		"floor((n mod 2)/2)*n": n.Remainder(two).Quotient(two).Product(n),
	} {
		if e.String() != want {
			t.Errorf("got %s, want %s", e, want)
		}
	}
}

func TestConditionsHoldForAllMembers(t *testing.T) {
	for want, members := range map[string][]int64{
		"2*k + 1 is prime":                     {2, 3, 5, 11, 23, 29, 41, 53, 83, 89, 113, 131},
		"k mod 7 is 1 or 3":                    {1, 3, 8, 10, 15, 17, 22, 24, 29},
		"k has in base 10 no digit but 2 or 7": {2, 7, 22, 27, 72, 77, 222, 227},
		"k is a square":                        {0, 1, 4, 9, 16, 25, 36, 1 << 60},
	} {
		var texts []string
		for _, c := range Conditions(work.NewMeter(t.Context(), 30_000, nil), members) {
			texts = append(texts, c.String())
			if i := slices.IndexFunc(members, func(k int64) bool { return !c.Holds(k) }); i >= 0 && members[i] > 0 {
				t.Errorf("%s fails for %d", c, members[i])
			}
		}
		if !slices.Contains(texts, want) {
			t.Errorf("%q is not among %q", want, texts)
		}
	}
}

func TestAConditionThatIsCutOffIsUnknown(t *testing.T) {
	n := &Expression{operator: variable}
	c := Condition{subject: n.Product(n), test: named("is positive", func(v int64) bool { return v > 0 })}
	for k, want := range map[int64][2]bool{0: {false, true}, 3: {true, true}, 1 << 40: {false, false}} {
		if holds, known := c.Test(k); [2]bool{holds, known} != want {
			t.Errorf("at %d it holds: %t, and is known: %t", k, holds, known)
		}
	}
}
