package base

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/seqbayes/seqbayes/index/indextest"
	"github.com/seqbayes/seqbayes/models/guess/arith"
	"github.com/seqbayes/seqbayes/models/guess/neural"
)

func listOf(count int, at func(n int) arith.Int) []arith.Int {
	list := make([]arith.Int, count)
	for i := range list {
		list[i] = at(i + 1)
	}
	return list
}

func smallSequences() [][]arith.Int {
	random := rand.New(rand.NewPCG(1, 1))
	return [][]arith.Int{
		nil,
		{arith.Of(7)},
		listOf(12, func(int) arith.Int { return arith.Int{} }),
		listOf(9, func(n int) arith.Int { return arith.Of(n * n) }),
		listOf(15, func(int) arith.Int { return arith.Of(6*random.IntN(9) - 25) }), // on a lattice
		listOf(50, func(int) arith.Int { return arith.Of(random.IntN(21) - 10) }),
	}
}

func TestProbabilitiesSumToAboutOneAndNoMore(t *testing.T) {
	const reach = 4000
	for _, weights := range []neural.Weights{nil, Fitted()} {
		for _, terms := range smallSequences() {
			d, sum := New(weights, terms), 0.0
			for v := -reach; v <= reach; v++ {
				sum += math.Exp(d.Log(arith.Of(v)))
			}
			if !(0.8 < sum && sum <= 1+1e-9) {
				t.Errorf("after %v the integers within %d have %g", terms, reach, sum)
			}
		}
	}
}

func TestEveryIntegerIsPossible(t *testing.T) {
	random, huge := rand.New(rand.NewPCG(2, 2)), arith.Of(10).Pow(9999)
	sequences := append(smallSequences(), listOf(13, func(n int) arith.Int { return arith.Of(-3).Pow(1 << n) }), []arith.Int{huge, {}, huge.Neg()})
	for range 100 {
		sequences = append(sequences, arith.FromTerms(indextest.RandomTerms(random, random.IntN(40))))
	}
	for i, terms := range sequences {
		d := New(Fitted(), terms)
		likely := d.Likely(10)
		for _, v := range append([]arith.Int{{}, arith.Of(-1), arith.Of(1 << 30), huge, huge.Neg()}, likely...) {
			if log := d.Log(v); !(log <= 0) || math.IsInf(log, 0) {
				t.Errorf("sequence %d gives %.30s the log probability %g", i, v, log)
			}
		}
		for j := 1; j < len(likely); j++ {
			if d.Log(likely[j]) > d.Log(likely[j-1]) || slices.ContainsFunc(likely[:j], likely[j].Equal) {
				t.Errorf("sequence %d: likely term %d is out of order or repeated", i, j)
			}
		}
		if len(likely) == 0 || len(likely) > 10 {
			t.Errorf("sequence %d has %d likely terms", i, len(likely))
		}
	}
}

func TestTrendsContinueWhatTheyAreMadeFor(t *testing.T) {
	const length = 14
	square := func(n int) arith.Int { return arith.Of(n * n) }
	for _, c := range []struct {
		trend trend
		at    func(n int) arith.Int
	}{
		{polynomial(2, 1), square},
		{polynomial(5, 1), func(n int) arith.Int { return arith.Of(n - 3).Pow(5) }},
		{polynomial(2, 2), func(n int) arith.Int { return square(n).Mul(arith.Of(-1).Pow(n)) }},
		{ratios(0, 1), arith.Of(-3).Pow},
		{recurrence(2), func(n int) arith.Int { return arith.Of(3).Pow(n).Sub(arith.Of(-2).Pow(n)) }},
	} {
		if got, ok := c.trend.at(listOf(length, c.at), length); !ok || !got.Equal(c.at(length+1)) {
			t.Errorf("%s: got %s, %t, want %s", c.trend.name, got, ok, c.at(length+1))
		}
	}
}

func TestSlopesEqualDifferenceQuotients(t *testing.T) {
	const step = 1e-6
	b := bump{centre: arith.Of(5), location: 3, spread: 1.7, lean: 0.4, unit: 1.3}
	moves := [...]func(b *bump, by float64){
		func(b *bump, by float64) { b.location += b.unit * by },
		func(b *bump, by float64) { b.spread *= math.Exp(by) },
		func(b *bump, by float64) { b.lean += by },
	}
	for _, v := range []arith.Int{arith.Of(5), arith.Of(6), arith.Of(-40), arith.Of(1 << 29), arith.Of(-7).Pow(501)} {
		var got [len(moves)]float64
		got[0], got[1], got[2] = b.slopes(b.interval(v))
		for i, move := range moves {
			above, below := b, b
			move(&above, step)
			move(&below, -step)
			want := (above.logMass(above.interval(v)) - below.logMass(below.interval(v))) / (2 * step)
			if !(math.Abs(got[i]-want) < 1e-5) {
				t.Errorf("at %.20s, slope %d is %g, want %g", v, i, got[i], want)
			}
		}
	}
}

func TestLearningLowersTheLoss(t *testing.T) {
	const rate = 0.01
	weights, gradient := neural.Weights{}, neural.Weights{}
	net := neural.NewLearning(weights, gradient, rand.New(rand.NewPCG(3, 3)))
	example := NewExample(listOf(9, func(n int) arith.Int { return arith.Of(n * n) }), arith.Of(100))
	var losses []float64
	for range 100 {
		losses = append(losses, example.Learn(net))
		for name, slopes := range gradient {
			for i, slope := range slopes {
				weights[name][i] -= rate * slope
			}
			clear(slopes)
		}
	}
	if first, last := losses[0], losses[len(losses)-1]; !(last < first/2) {
		t.Errorf("the loss went from %g to %g", first, last)
	}
}
