package hypothesis

import "github.com/seqbayes/seqbayes/models/guess/arith"

// informative is the most values whose information is counted. More leave no doubt anyway.
const informative = 64

// information holds, at each count, an estimate of the bits in the last so many
// of some values, for someone who has seen those before them.
type information []float64

// newInformation sends each value as itself, or as its first or second
// difference, whichever is smallest, in units of a common divisor.
func newInformation(values []arith.Int) information {
	const (
		overhead = 0.3 // for the choice among the three
		sampled  = 8
		maxBits  = 2000 // of a value whose divisors are worth finding
	)
	values = arith.Last(values, informative+2)
	unit := 0
	if tail := arith.Last(values, sampled); len(tail) > 2 && tail[len(tail)-1].BitLen() <= maxBits {
		unit = max(arith.GCD(arith.Differences(tail)...).BitLen()-1, 0)
	}
	bits := make(information, len(values)+1)
	var previous, step arith.Int
	for i, value := range values {
		nextStep := value.Sub(previous)
		bits[len(values)-i] = overhead + float64(max(min(value.BitLen(), nextStep.BitLen(), nextStep.Sub(step).BitLen())-unit, 0))
		previous, step = value, nextStep
	}
	for count := 1; count < len(bits); count++ {
		bits[count] += bits[count-1]
	}
	return bits
}

func (bits information) ofLast(count int) float64 { return bits[min(count, informative, len(bits)-1)] }

// bits returns the information in the last count values of v.
func (v *view) bits(count int) float64 {
	if v.information == nil {
		v.information = newInformation(v.values)
	}
	return v.information.ofLast(count)
}
