package guess_test

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/indextest"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models/guess"
)

// A draw makes up the constants of one sequence, and counts them.
type draw struct {
	*rand.Rand
	size       int64 // constants are within ±size
	parameters int
	classics   [][]term.Term
}

// A rule gives a(n), from 1, from the terms before it: a[1] to a[n-1].
type rule func(a []*big.Int, n int) *big.Int

func number(n int) *big.Int { return big.NewInt(int64(n)) }

func times(factors ...*big.Int) *big.Int {
	product := number(1)
	for _, f := range factors {
		product.Mul(product, f)
	}
	return product
}

func plus(terms ...*big.Int) *big.Int {
	sum := new(big.Int)
	for _, t := range terms {
		sum.Add(sum, t)
	}
	return sum
}

func (d *draw) constant() *big.Int {
	d.parameters++
	return big.NewInt((1 + d.Int64N(d.size)) * (1 - 2*d.Int64N(2)))
}

// starting gives a rule so many arbitrary first terms.
func (d *draw) starting(count int, later rule) rule {
	first := make([]*big.Int, count)
	for i := range first {
		first[i] = d.constant()
	}
	return func(a []*big.Int, n int) *big.Int {
		if n <= count {
			return first[n-1]
		}
		return later(a, n)
	}
}

func (d *draw) polynomial(degree int) rule {
	c := d.constant()
	if degree == 0 {
		return func([]*big.Int, int) *big.Int { return c }
	}
	rest := d.polynomial(degree - 1)
	return func(a []*big.Int, n int) *big.Int { return plus(c, times(number(n), rest(a, n))) }
}

func (d *draw) recurrence(order, degree int) rule {
	coefficients := make([]rule, order)
	for i := range coefficients {
		coefficients[i] = d.polynomial(degree)
	}
	return d.starting(order, func(a []*big.Int, n int) *big.Int {
		sum := new(big.Int)
		for i, c := range coefficients {
			sum.Add(sum, times(c(a, n), a[n-1-i]))
		}
		return sum
	})
}

func (d *draw) simple() rule {
	if d.IntN(3) == 0 {
		return d.recurrence(1, 0)
	}
	return d.polynomial(1 + d.IntN(2))
}

// classic returns a well-known sequence from some starting point. Naming it and
// that point counts as five parameters.
func (d *draw) classic() rule {
	d.parameters += 5
	listed := d.classics[d.IntN(len(d.classics))][d.IntN(8):]
	return func(_ []*big.Int, n int) *big.Int { return listed[n-1].Big() }
}

func run(r rule, count int) []*big.Int {
	a := make([]*big.Int, 1, count+1)
	for n := 1; n <= count; n++ {
		a = append(a, r(a, n))
	}
	return a[1:]
}

var families = []struct {
	name string
	make func(d *draw) rule
}{
	{"polynomial", func(d *draw) rule { return d.polynomial(1 + d.IntN(7)) }},
	{"geometric", func(d *draw) rule { return d.recurrence(1, 0) }},
	{"periodic", func(d *draw) rule {
		period := 2 + d.IntN(9)
		d.parameters++
		return d.starting(period, func(a []*big.Int, n int) *big.Int { return a[n-period] })
	}},
	{"linear", func(d *draw) rule { return d.recurrence(2+d.IntN(5), 0) }},
	{"linear plus a polynomial", func(d *draw) rule {
		r, p := d.recurrence(1+d.IntN(3), 0), d.polynomial(d.IntN(3))
		return func(a []*big.Int, n int) *big.Int { return plus(r(a, n), p(a, n)) }
	}},
	{"polynomial coefficients", func(d *draw) rule { return d.recurrence(1+d.IntN(3), 1+d.IntN(3)) }},
	{"polynomial coefficients plus a constant", func(d *draw) rule {
		r, c := d.recurrence(1+d.IntN(2), 1+d.IntN(2)), d.constant()
		return func(a []*big.Int, n int) *big.Int { return plus(r(a, n), c) }
	}},
	{"quadratic map", func(d *draw) rule {
		p, q, r := d.constant(), d.constant(), d.constant()
		return d.starting(1, func(a []*big.Int, n int) *big.Int { return plus(times(p, a[n-1], a[n-1]), times(q, a[n-1]), r) })
	}},
	{"product of the last two", func(d *draw) rule {
		p, q, r, lag := d.constant(), d.constant(), d.constant(), 1+d.IntN(2)
		return d.starting(2, func(a []*big.Int, n int) *big.Int { return plus(times(p, a[n-1], a[n-2]), times(q, a[n-lag]), r) })
	}},
	{"square and earlier term", func(d *draw) rule {
		p, q, lag := d.constant(), d.constant(), 1+d.IntN(2)
		return d.starting(2, func(a []*big.Int, n int) *big.Int { return plus(times(p, a[n-lag], a[n-lag]), times(q, a[n-3+lag])) })
	}},
	{"product across a gap", func(d *draw) rule {
		p, q := d.constant(), d.constant()
		return d.starting(3, func(a []*big.Int, n int) *big.Int { return plus(times(p, a[n-1], a[n-3]), times(q, a[n-2])) })
	}},
	{"halving", func(d *draw) rule {
		p, line, up := d.constant(), d.polynomial(d.IntN(2)), d.IntN(2)
		d.parameters = 5 // with a constant for a line, the ninth term is only the fourth distinct one
		return d.starting(1, func(a []*big.Int, n int) *big.Int { return plus(times(p, a[(n+up)/2]), line(a, n)) })
	}},
	{"halving and the last term", func(d *draw) rule {
		p, q := d.constant(), d.constant()
		d.parameters++
		return d.starting(1, func(a []*big.Int, n int) *big.Int { return plus(times(p, a[n/2]), times(q, a[n-1])) })
	}},
	{"halving by parity", func(d *draw) rule {
		c := [2][2]*big.Int{{d.constant(), d.constant()}, {d.constant(), d.constant()}}
		d.parameters += 2 // each parity needs spare terms
		return d.starting(1, func(a []*big.Int, n int) *big.Int { return plus(times(c[n%2][0], a[n/2]), c[n%2][1]) })
	}},
	{"woven", func(d *draw) rule {
		const longest = 12
		lanes := [2][]*big.Int{run(d.simple(), longest), run(d.simple(), longest)}
		d.parameters = 7
		return func(_ []*big.Int, n int) *big.Int { return lanes[n%2][(n-1)/2] }
	}},
	{"classic scaled and shifted", func(d *draw) rule {
		c, p, q := d.classic(), d.constant(), d.constant()
		return func(a []*big.Int, n int) *big.Int { return plus(times(p, c(a, n)), q) }
	}},
	{"classic alternated", func(d *draw) rule {
		c, p := d.classic(), d.constant()
		return func(a []*big.Int, n int) *big.Int { return times(p, c(a, n), number(1-n%2*2)) }
	}},
	{"classic alternated and shifted", func(d *draw) rule {
		c, p, q := d.classic(), d.constant(), d.constant()
		return func(a []*big.Int, n int) *big.Int { return plus(times(p, c(a, n), number(1-n%2*2)), q) }
	}},
	{"classic summed", func(d *draw) rule {
		c, p := d.classic(), d.constant()
		return d.starting(1, func(a []*big.Int, n int) *big.Int { return plus(a[n-1], times(p, c(a, n))) })
	}},
	{"distant primes plus a line", func(d *draw) rule {
		p, line, prime := d.constant(), d.polynomial(1), number(d.IntN(100_000))
		d.parameters += 6 // for the starting point
		return func(a []*big.Int, n int) *big.Int {
			for prime = plus(prime, number(1)); !prime.ProbablyPrime(0); {
				prime = plus(prime, number(1))
			}
			return plus(times(p, prime), line(a, n))
		}
	}},
	{"classic plus a line", func(d *draw) rule {
		c, p, line := d.classic(), d.constant(), d.polynomial(1)
		return func(a []*big.Int, n int) *big.Int { return plus(times(p, c(a, n)), line(a, n)) }
	}},
}

// testFamilies asks for the next term of random members of each family, from
// three or four terms more than they have parameters.
func testFamilies(t *testing.T, ix *index.Index) {
	const trials, allowedMisses = 60, 3
	var classics [][]term.Term
	read(t, ix, func(r *index.Reader) {
		for _, id := range []string{"A000040", "A000041", "A000045", "A000108", "A000110", "A000203", "A000010", "A001358", "A005117", "A000142"} {
			hypothesis, found := r.Find(id)
			if listed := r.Terms(hypothesis); !found || len(listed) < 21 {
				t.Errorf("%s is missing or short", id)
			} else {
				classics = append(classics, listed)
			}
		}
	})
	for number, family := range families {
		t.Run(family.name, func(t *testing.T) {
			t.Parallel()
			var misses []string
			for trial := range trials {
				d := &draw{Rand: rand.New(rand.NewPCG(uint64(number), uint64(trial))), size: []int64{9, 1000, 1e12}[trial%3], classics: classics}
				r := family.make(d)
				terms := asTerms(run(r, d.parameters+4+d.IntN(2)))
				given, truth := terms[:len(terms)-1], terms[len(terms)-1]
				if top := ask(t, ix, given, guess.Options{Top: 1}).Predictions[0]; top.Term != truth {
					misses = append(misses, brief(terms)+": "+top.Reason+"\n")
				}
			}
			if len(misses) > allowedMisses {
				t.Errorf("%d of %d missed:\n%.1500s", len(misses), trials, misses)
			}
		})
	}
}

func TestFamilies(t *testing.T) { testFamilies(t, indextest.Starter(t)) }

func TestFullCorpusFamilies(t *testing.T) { testFamilies(t, indextest.Full(t)) }
