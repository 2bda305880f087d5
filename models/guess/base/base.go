// Package base is a distribution over all integers for the next term of a
// sequence, from the size and trend of its last terms alone.
//
// Some twenty trends each forecast the term. A small network looks at how each
// fared on the last few terms, and gives it a weight and a spread. The
// distribution is the mixture of the resulting bumps.
package base

import (
	"cmp"
	_ "embed" // for the weights
	"math"
	"slices"
	"sync"

	"github.com/seqbayes/seqbayes/models/guess/arith"
	"github.com/seqbayes/seqbayes/models/guess/neural"
)

//go:embed weights.bin
var encoded []byte

// Fitted returns the weights that scripts/fit wrote. The caller must not change them.
var Fitted = sync.OnceValue(func() neural.Weights { return neural.MustDecode(encoded) })

// keptBumps is the number of bumps that a mixture keeps: the heaviest.
const keptBumps = 8

// A Distribution gives every integer a probability above 0, and they sum to 1.
// It is immutable.
type Distribution struct {
	recent   []arith.Int
	lattices []lattice
}

// A lattice is a mixture over the integers offset + step·k, with bumps placed by k.
type lattice struct {
	logWeight    float64
	offset, step arith.Int
	bumps        []bump
}

// New returns the distribution of the term after terms, which may be empty.
// Its cost does not depend on their number.
func New(weights neural.Weights, terms []arith.Int) *Distribution {
	recent := slices.Clone(arith.Last(terms, window))
	net := neural.New(weights)
	plain := lattice{step: arith.Of(1), bumps: mixture(net, recent, len(terms))}

	// Terms that agree modulo some step will probably go on doing so.
	tail := arith.Last(recent, max(len(recent)*3/4, 3))
	step := arith.GCD(arith.Differences(tail)...)
	if len(tail) < 3 || step.BitLen() < 2 {
		return &Distribution{recent, []lattice{plain}}
	}
	reduced := make([]arith.Int, len(tail))
	var offset arith.Int
	for i, v := range tail {
		reduced[i], offset = v.DivMod(step)
	}
	doubt := 1 / float64(len(tail)*(len(tail)-2)+1)
	plain.logWeight = math.Log(doubt)
	return &Distribution{recent, []lattice{{math.Log1p(-doubt), offset, step, mixture(net, reduced, len(terms))}, plain}}
}

func mixture(net *neural.Network, recent []arith.Int, n int) []bump {
	bumps, _ := shape(net, forecasts(recent, n))
	slices.SortStableFunc(bumps, func(a, b bump) int { return cmp.Compare(b.logWeight, a.logWeight) })
	bumps = bumps[:min(len(bumps), keptBumps)]
	kept := 0.0
	for _, b := range bumps {
		kept += math.Exp(b.logWeight)
	}
	for i := range bumps {
		bumps[i].logWeight -= math.Log(kept)
	}
	return bumps
}

// Log returns the natural logarithm of the probability of v. It is finite.
func (d *Distribution) Log(v arith.Int) float64 {
	logs := make([]float64, 0, 2*keptBumps)
	for _, l := range d.lattices {
		if k, ok := v.Sub(l.offset).Over(l.step); ok {
			for _, b := range l.bumps {
				logs = append(logs, l.logWeight+b.logWeight+b.logMass(b.interval(k)))
			}
		}
	}
	return neural.LogSum(logs...)
}

// Likely returns up to count integers of high probability, the most probable
// first. It looks near the centres of the heaviest bumps, and among the recent
// terms.
func (d *Distribution) Likely(count int) []arith.Int {
	const heaviest, reach, repeats = 3, 3, 10
	values := slices.Clone(arith.Last(d.recent, repeats))
	l := d.lattices[0]
	for _, b := range l.bumps[:min(len(l.bumps), heaviest)] {
		for distance := -reach; distance <= reach; distance++ {
			values = append(values, b.centre.Add(arith.Of(distance)).Mul(l.step).Add(l.offset))
		}
	}
	slices.SortFunc(values, arith.Int.Compare)
	values = slices.CompactFunc(values, arith.Int.Equal)

	order, logs := make([]int, len(values)), make([]float64, len(values))
	for i, v := range values {
		order[i], logs[i] = i, d.Log(v)
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(logs[j], logs[i]) })
	likely := make([]arith.Int, min(count, len(order)))
	for i := range likely {
		likely[i] = values[order[i]]
	}
	return likely
}

// An Example is a case to learn from.
type Example struct {
	forecasts []forecast
	next      arith.Int
}

// NewExample returns the case in which next follows terms.
func NewExample(terms []arith.Int, next arith.Int) Example {
	return Example{forecasts(arith.Last(terms, window), len(terms)), next}
}

// Learn returns the loss of a learning network on e, in nats, and adds its
// gradient to the network's.
func (e Example) Learn(net *neural.Network) float64 {
	const maxSlope = 5 // one wild term must not undo what the others taught
	net.Reset()
	bumps, outs := shape(net, e.forecasts)
	logs, intervals := make([]float64, len(bumps)), make([]interval, len(bumps))
	for i, b := range bumps {
		intervals[i] = b.interval(e.next)
		logs[i] = b.logWeight + b.logMass(intervals[i])
	}
	total := neural.LogSum(logs...)
	for i, b := range bumps {
		share := math.Exp(logs[i] - total)
		location, spread, lean := b.slopes(intervals[i])
		for out, slope := range [outputs]float64{math.Exp(b.logWeight) - share, -share * location, -share * spread, -share * lean} {
			outs[i].Slopes[out] = float32(min(max(slope, -maxSlope), maxSlope))
		}
	}
	net.Backward()
	return -total
}
