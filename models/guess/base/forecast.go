package base

import (
	"math"

	"github.com/seqbayes/seqbayes/models/guess/arith"
	"github.com/seqbayes/seqbayes/models/guess/neural"
)

const (
	window = 32 // the terms that trends see
	trials = 5  // the last terms that each trend is tried on
)

// A forecast is what a trend says of the next term, and how it has fared.
type forecast struct {
	trend    string
	centre   arith.Int
	miss     float64 // the size in bits by which it can be expected to miss
	features []float32
}

// forecasts returns the forecast of every trend that can make one. There is
// always one.
func forecasts(recent []arith.Int, n int) []forecast {
	growth := 0.0 // bits a term
	if tail := arith.Last(recent, trials); len(tail) > 1 {
		growth = max(tail[len(tail)-1].Bits()-tail[0].Bits(), 0) / float64(len(tail)-1)
	}
	var list []forecast
	least := math.Inf(1)
	for _, t := range trends() {
		if f, ok := t.forecast(recent, n, growth); ok {
			list, least = append(list, f), min(least, f.miss)
		}
	}
	rising := neural.Share(arith.Differences(recent), func(step arith.Int) bool { return step.Sign() > 0 })
	negative := neural.Share(recent, func(v arith.Int) bool { return v.Sign() < 0 })
	for i, f := range list {
		list[i].features = append(list[i].features, neural.Squash(f.miss-least), neural.Squash(least),
			neural.Squash(min(n, window)), neural.Squash(growth), rising, neural.Flag(rising == 1), neural.Flag(negative > 0))
	}
	return list
}

func (t trend) at(recent []arith.Int, n int) (arith.Int, bool) {
	if len(recent) < t.needs {
		return arith.Int{}, false
	}
	return t.next(recent, n)
}

func (t trend) forecast(recent []arith.Int, n int, growth float64) (forecast, bool) {
	centre, ok := t.at(recent, n)
	if !ok {
		return forecast{}, false
	}
	var misses, signs [trials]float64
	tried, exact, total := 0, 0, 0.0
	for ; tried < min(trials, len(recent)); tried++ {
		at := len(recent) - 1 - tried
		past, ok := t.at(recent[:at], n-1-tried)
		if !ok {
			break
		}
		miss := recent[at].Sub(past)
		if miss.Is(0) {
			exact++
		} else {
			misses[tried], signs[tried] = miss.Bits()+growth*float64(tried+1), float64(miss.Sign())
		}
		total += misses[tried]
	}
	f := forecast{trend: t.name, centre: centre, miss: centre.Bits()}
	if tried > 0 {
		f.miss = total / float64(tried)
	}
	step := centre
	if len(recent) > 0 {
		step = centre.Sub(recent[len(recent)-1])
	}
	f.features = append(make([]float32, 0, 32), float32(tried)/trials, float32(exact)/trials, neural.Squash(f.miss),
		float32(centre.Sign()), neural.Squash(centre.Bits()-f.miss), float32(step.Sign()), neural.Squash(step.Bits()-f.miss))
	for i := range trials {
		f.features = append(f.features, neural.Flag(i < tried)*neural.Squash(misses[i]-f.miss), float32(signs[i]))
	}
	return f, true
}
