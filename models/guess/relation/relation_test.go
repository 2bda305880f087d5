package relation

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/seqbayes/seqbayes/models/guess/arith"
	"github.com/seqbayes/seqbayes/models/guess/work"
)

const ample = 10_000_000

// A fixture is a table of every place of some terms.
type fixture struct {
	*Table
	at Function
}

func newFixture(t *testing.T, budget int, terms []arith.Int) fixture {
	at := func(n int) (arith.Int, bool) {
		if n < 1 || n > len(terms) {
			return arith.Int{}, false
		}
		return terms[n-1], true
	}
	var places []int
	for n := len(terms); n > 0; n-- {
		places = append(places, n)
	}
	return fixture{NewTable(work.NewMeter(t.Context(), budget, terms), "a(n)", at, len(terms)+1, places, 40), at}
}

func (f fixture) lag(back int) *Column {
	return f.Column(func() string { return fmt.Sprintf("a(n-%d)", back) }, func(n int) (arith.Int, bool) { return f.at(n - back) })
}

// recurrence returns the unknown and so many earlier terms.
func (f fixture) recurrence(order int) []*Column {
	columns := []*Column{f.Unknown}
	for back := 1; back <= order; back++ {
		columns = append(columns, f.lag(back))
	}
	return columns
}

func ints(values ...int) (list []arith.Int) {
	for _, v := range values {
		list = append(list, arith.Of(v))
	}
	return list
}

// randomInts returns numbers other than 0, each a power of one up to size.
func randomInts(random *rand.Rand, count, size, exponent int) (list []arith.Int) {
	for range count {
		list = append(list, arith.Of((1+random.IntN(size))*(1-2*random.IntN(2))).Pow(exponent))
	}
	return list
}

// continued returns so many terms of a linear recurrence, and the next.
func continued(terms, coefficients []arith.Int, count int) (_ []arith.Int, next arith.Int) {
	for len(terms) <= count {
		var sum arith.Int
		for i, c := range coefficients {
			sum = sum.Add(c.Mul(terms[len(terms)-1-i]))
		}
		terms = append(terms, sum)
	}
	return terms[:count], terms[count]
}

func TestFindRecoversRecurrencesOfAnySize(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 300 {
		// The coefficients are small fractions, residues, or larger than the modulus.
		order, exponent, junk := 1+random.IntN(5), []int{1, 5, 15}[i%3], random.IntN(3)
		start, coefficients := randomInts(random, junk+order, 1e6, 1), randomInts(random, order, 1000, exponent)
		terms, next := continued(start, coefficients, junk+2*order+3)
		f := newFixture(t, ample, terms)
		r, ok := f.Find(slices.Values(f.recurrence(6)))
		if !ok || !r.Next.Equal(next) || r.From != junk+order+1 || r.Holds != order+3 || r.Whole != (junk == 0) {
			t.Fatalf("%v by %v: got %t, %s from %d in %d places", terms, coefficients, ok, r.Next, r.From, r.Holds)
		}
	}
}

func TestFindRefuses(t *testing.T) {
	// Modulo the prime, these are powers of 2.
	lookalike := ints(1, 2, 4, 8, 16, 32, 64, 128)
	lookalike[6] = lookalike[6].Add(arith.Of(int64(arith.Modulus)))
	for name, c := range map[string]struct {
		budget int
		terms  []arith.Int
	}{
		"noise":                     {ample, randomInts(rand.New(rand.NewPCG(2, 2)), 30, 1e6, 1)},
		"a relation among residues": {ample, lookalike},
		"a fraction as next term":   {ample, ints(32, 48, 72, 108, 162, 243)},
		"no terms":                  {ample, nil},
		"no budget":                 {5, ints(1, 2, 4, 8, 16, 32)},
	} {
		f := newFixture(t, c.budget, c.terms)
		if r, ok := f.Find(slices.Values(f.recurrence(2))); ok {
			t.Errorf("%s: found %s", name, r)
		}
	}
}

func TestSparseNeedsFewerTermsThanThePoolHasColumns(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	const order, rows = 12, 6
	for range 50 {
		coefficients := make([]arith.Int, order)
		for _, c := range randomInts(random, 3, 50, 1) {
			coefficients[random.IntN(order)] = c
		}
		terms, next := continued(randomInts(random, order, 1e6, 1), coefficients, order+rows)
		f := newFixture(t, ample, terms)
		if r, ok := f.Sparse(f.recurrence(order)[1:], rows); !ok || !r.Next.Equal(next) {
			t.Fatalf("%v by %v: got %t, %s", terms, coefficients, ok, r.Next)
		}
	}
}

func TestShortFindsSmallCoefficientsFromFewRows(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	const order, rows = 6, 3
	for range 50 {
		coefficients := randomInts(random, order, 9, 1)
		terms, next := continued(randomInts(random, order, 1e9, 1), coefficients, order+rows)
		f := newFixture(t, ample, terms)
		if r, ok := f.Short(slices.Values(f.recurrence(order)), 20); !ok || !r.Next.Equal(next) {
			t.Fatalf("%v by %v: got %t, %s", terms, coefficients, ok, r.Next)
		}
	}
}

func TestShortestGivesUpOnNoise(t *testing.T) {
	row := randomInts(rand.New(rand.NewPCG(5, 5)), 4, 1e9, 1)
	for i := range row {
		row[i] = row[i].Pow(7).Add(arith.Of(i))
	}
	if vector, _, ok := Shortest(work.NewMeter(t.Context(), ample, row), [][]arith.Int{row}, 20); ok {
		t.Errorf("found %v", vector)
	}
}

func TestText(t *testing.T) {
	for want, c := range map[string]struct {
		terms   []arith.Int
		columns func(f fixture, a, n, x *Column) []*Column
	}{
		"2a(n) = n^2 - n + 6": {ints(3, 4, 6, 9, 13, 18), func(f fixture, a, n, _ *Column) []*Column {
			return []*Column{a, f.Power(0), n, f.Power(2)}
		}},
		"(n + 1)*a(n) = (4n - 2)*a(n-1)": {ints(1, 2, 5, 14, 42, 132, 429), func(_ fixture, a, n, x *Column) []*Column {
			return []*Column{a, n.Times(a), x, n.Times(x)}
		}},
		"a(n) = -a(n-1)^2 + 3": {ints(3, -6, -33, -1086, -1179393), func(f fixture, a, _, x *Column) []*Column {
			return []*Column{a, f.Power(0), x.Times(x)}
		}},
		"a(n) = 0": {ints(0, 0, 0), func(_ fixture, a, _, _ *Column) []*Column { return []*Column{a} }},
	} {
		f := newFixture(t, ample, c.terms)
		if r, ok := f.Find(slices.Values(c.columns(f, f.Unknown, f.Power(1), f.lag(1)))); !ok {
			t.Errorf("did not find %s", want)
		} else if r.String() != want {
			t.Errorf("got %s, want %s", r, want)
		}
	}
	if got, want := Polynomial(ints(1, 0, 1, -2, 0), "x"), "2*x^3 - x^2 - 1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
