package base

import (
	"math"

	"github.com/seqbayes/seqbayes/models/guess/arith"
	"github.com/seqbayes/seqbayes/models/guess/neural"
)

// A bump is a distribution over all integers around a centre. The distance
// from the centre is a log-logistic variable, rounded, so its tail is heavy.
type bump struct {
	logWeight float64 // in the mixture
	centre    arith.Int
	location  float64 // the median of log2 of the distance
	spread    float64 // the scale of log2 of the distance
	lean      float64 // the log odds of lying above the centre
	unit      float64 // the bits that one unit of a network output stands for
}

// The outputs of the network for one bump.
const (
	outWeight = iota
	outLocation
	outSpread
	outLean
	outputs
)

const (
	hiddenWidth  = 32
	maxLogSpread = 3
)

// shape lets the network turn each forecast into a bump. It also returns the
// network's outputs.
func shape(net *neural.Network, list []forecast) ([]bump, []neural.Vector) {
	bumps, outs := make([]bump, len(list)), make([]neural.Vector, len(list))
	logWeights := make([]float64, len(list))
	for i, f := range list {
		hidden, out := net.Vector(hiddenWidth), net.Vector(outputs)
		net.Bias(hidden, f.trend)
		net.Linear(hidden, "hidden", neural.Input(f.features))
		net.Rectify(hidden)
		net.Linear(out, "output", hidden)
		unit := math.Sqrt(1 + f.miss/4)
		bumps[i] = bump{
			centre:   f.centre,
			location: f.miss + unit*float64(out.Values[outLocation]),
			spread:   unit * math.Exp(min(max(float64(out.Values[outSpread]), -maxLogSpread), maxLogSpread)),
			lean:     float64(out.Values[outLean]),
			unit:     unit,
		}
		logWeights[i], outs[i] = float64(out.Values[outWeight]), out
	}
	neural.Normalize(logWeights)
	for i := range bumps {
		bumps[i].logWeight = logWeights[i]
	}
	return bumps, outs
}

// An interval is the stretch of a standard logistic variable that rounds to
// one distance.
type interval struct {
	side      float64 // -1, 0 or +1: below, at or above the centre
	low, high float64 // low is unused at the centre
	logWidth  float64 // the logarithm of high - low, which may be too small to subtract
}

func (b bump) interval(v arith.Int) interval {
	const exactBits = 30 // past this, adding 1/2 to a distance changes nothing that matters
	distance := v.Sub(b.centre)
	if distance.Is(0) {
		return interval{high: (-1 - b.location) / b.spread}
	}
	in := interval{side: float64(distance.Sign())}
	if distance.BitLen() > exactBits {
		bits := distance.Bits()
		in.low = (bits - b.location) / b.spread
		in.high, in.logWidth = in.low, -bits*math.Ln2-math.Log(math.Ln2*b.spread)
		return in
	}
	size, _ := distance.Abs().Int64()
	in.low = (math.Log2(float64(size)-0.5) - b.location) / b.spread
	width := math.Log1p(1/(float64(size)-0.5)) / (math.Ln2 * b.spread)
	in.high, in.logWidth = in.low+width, math.Log(width)
	return in
}

// logMass returns the natural logarithm of the bump's probability of in.
func (b bump) logMass(in interval) float64 {
	const narrow = -20 // below this, log(1 - exp(-width)) is log(width)
	if in.side == 0 {
		return logSigmoid(in.high)
	}
	logGap := in.logWidth
	if logGap > narrow {
		logGap = math.Log(-math.Expm1(-math.Exp(logGap)))
	}
	return logSigmoid(in.side*b.lean) + logSigmoid(in.high) + logSigmoid(-in.low) + logGap
}

// slopes returns the derivatives of logMass by the network's outputs.
func (b bump) slopes(in interval) (location, spread, lean float64) {
	above := sigmoid(-in.high)
	if in.side == 0 {
		return -above * b.unit / b.spread, -above * in.high, 0
	}
	below, gap := sigmoid(in.low), 1.0
	if width := math.Exp(in.logWidth); width > 0 {
		gap = width / math.Expm1(width)
	}
	return (below - above) * b.unit / b.spread, below*in.low - above*in.high - gap, in.side * sigmoid(-in.side*b.lean)
}

func sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

func logSigmoid(x float64) float64 { return min(x, 0) - math.Log1p(math.Exp(-math.Abs(x))) }
