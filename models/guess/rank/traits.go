package rank

import (
	"math"
	"slices"

	"github.com/seqbayes/seqbayes/models/guess/arith"
	"github.com/seqbayes/seqbayes/models/guess/neural"
)

// window is the most terms that a profile describes.
const window = 128

// moduli are those by which a candidate is compared with the terms, and
// commonModulus is a multiple of them all.
var moduli = [...]int64{2, 3, 4, 5, 7, 8, 9, 10}

const commonModulus = 2520

// A profile describes the recent terms, so that candidates can be compared with them.
type profile struct {
	count         int // of all terms
	values, steps []arith.Int
	marks         []mark
	low, high     arith.Int
	stepBits      float64 // the mean size of the last few steps
	digits        uint16  // those that the terms use
	primes        uint16  // the small primes that divide some term
}

// A mark holds the arithmetic properties of a number.
type mark struct {
	residue        int64 // modulo commonModulus
	prime          bool
	factors        int // with repeats; -1 if not known
	squarefree     bool
	digits, primes uint16 // sets
}

func markOf(v arith.Int) mark {
	m := mark{residue: v.Mod(commonModulus), factors: -1}
	size, small := v.Abs().Int64()
	if !small {
		return m
	}
	m.prime = arith.IsPrime(size)
	for rest := size; rest > 0; rest /= 10 {
		m.digits |= 1 << (rest % 10)
	}
	for i, p := range [...]int64{2, 3, 5, 7, 11, 13, 17, 19} {
		if size > 0 && size%p == 0 {
			m.primes |= 1 << i
		}
	}
	if 0 < size && size < arith.SieveLimit {
		m.factors, m.squarefree = 0, true
		for _, power := range arith.Factor(make([]arith.Power, 0, 8), int(size)) {
			m.factors += power.Exponent
			m.squarefree = m.squarefree && power.Exponent == 1
		}
	}
	return m
}

func newProfile(terms []arith.Int) *profile {
	values := arith.Last(terms, window)
	p := &profile{count: len(terms), values: values, steps: arith.Differences(values)}
	for _, v := range arith.Last(values, window/4) {
		m := markOf(v)
		p.marks = append(p.marks, m)
		p.digits, p.primes = p.digits|m.digits, p.primes|m.primes
	}
	if len(values) > 0 {
		p.low, p.high = slices.MinFunc(values, arith.Int.Compare), slices.MaxFunc(values, arith.Int.Compare)
	}
	steps := arith.Last(p.steps, 6)
	for _, step := range steps {
		p.stepBits += step.Bits() / float64(len(steps))
	}
	return p
}

// back returns the term so many places back, from 1, or 0 if there is none.
func (p *profile) back(places int) arith.Int {
	if places > len(p.values) {
		return arith.Int{}
	}
	return p.values[len(p.values)-places]
}

// setting returns the inputs that describe the terms themselves.
func (p *profile) setting() []float32 {
	recent := arith.Last(p.values, window/4)
	rising := neural.Share(arith.Last(p.steps, window/4), func(step arith.Int) bool { return step.Sign() > 0 })
	falling := neural.Share(arith.Last(p.steps, window/4), func(step arith.Int) bool { return step.Sign() < 0 })
	row, column := arith.Cell(p.count + 1)
	isPrime := func(n int) float32 { return neural.Flag(arith.IsPrime(int64(n))) }
	return []float32{
		neural.Squash(min(p.count, window)), 1 / float32(p.count+1),
		rising, falling, neural.Flag(rising == 1), neural.Flag(falling == 0),
		variety(recent), neural.Flag(variety(recent) == 1), variety(arith.Last(p.steps, window/4)),
		neural.Share(recent, func(v arith.Int) bool { return v.Is(0) }),
		neural.Share(recent, func(v arith.Int) bool { return v.Is(1) }),
		neural.Share(p.marks, func(m mark) bool { return m.prime }),
		neural.Flag(p.low.Sign() < 0), neural.Flag(p.low.Sign() >= 0 && p.high.Is(9)),
		neural.Squash(p.back(1).Bits()), neural.Squash(p.high.Bits()), neural.Squash(p.stepBits),
		neural.Flag(column == 0), neural.Flag(column == row), p.triangular(),
		isPrime(p.count + 1), isPrime(p.count), p.arithmetic(),
	}
}

// variety returns the share of values that are distinct.
func variety(values []arith.Int) float32 {
	sorted := slices.SortedFunc(slices.Values(values), arith.Int.Compare)
	return float32(len(slices.CompactFunc(sorted, arith.Int.Equal))) / float32(max(len(values), 1))
}

// triangular tells, from -1 to 1, how consistently the terms drop or jump where
// the rows of a triangle would start, more than they do elsewhere.
func (p *profile) triangular() float32 {
	var atStart, elsewhere []arith.Int
	for i := range p.steps {
		change := p.values[i+1].Abs().Sub(p.values[i].Abs())
		if _, column := arith.Cell(p.count - len(p.steps) + i + 1); column == 0 {
			atStart = append(atStart, change)
		} else {
			elsewhere = append(elsewhere, change)
		}
	}
	drops := func(change arith.Int) bool { return change.Sign() < 0 }
	return neural.Share(atStart, drops) - neural.Share(elsewhere, drops)
}

// arithmetic tells, from -1 to 1, how consistently the terms drop at prime
// positions, more than they do elsewhere.
func (p *profile) arithmetic() float32 {
	var atPrime, elsewhere []arith.Int
	for i, step := range p.steps {
		if arith.IsPrime(int64(p.count - len(p.steps) + i + 1)) {
			atPrime = append(atPrime, step)
		} else {
			elsewhere = append(elsewhere, step)
		}
	}
	drops := func(step arith.Int) bool { return step.Sign() < 0 }
	return neural.Share(atPrime, drops) - neural.Share(elsewhere, drops)
}

// traits returns the inputs that compare a candidate with the terms. logBase is
// the logarithm of its probability under the base distribution.
func (p *profile) traits(v arith.Int, logBase float64) []float32 {
	step, m := v.Sub(p.back(1)), markOf(v)
	seen, recency := occurrences(p.values, v)
	stepSeen, stepRecency := occurrences(p.steps, step)
	sameResidues, oddestResidue := p.residueFit(m)
	return []float32{
		1, neural.Squash(logBase), float32(max(logBase, -12) / 4), float32(math.Exp(logBase)),
		neural.Squash(seen), recency, neural.Flag(seen == 0), neural.Squash(stepSeen), stepRecency,
		neural.Squash(p.followings(v)),
		neural.Flag(step.Sign() > 0), neural.Flag(step.Sign() < 0), neural.Squash(step.Bits() - p.stepBits),
		neural.Flag(v.Is(0)), neural.Flag(v.Is(1)), neural.Flag(v.Sign() < 0), neural.Squash(v.Bits()),
		neural.Flag(v.Sign() != p.back(2).Sign()), neural.Flag(v.Compare(p.high) > 0), neural.Flag(v.Compare(p.low) < 0),
		neural.Flag(seen == 0 && p.isLeastUnused(v)),
		sameResidues, oddestResidue,
		p.likeness(func(other mark) bool { return other.prime == m.prime }), neural.Flag(m.prime),
		p.likeness(func(other mark) bool { return m.factors < 0 || other.factors < 0 || other.factors == m.factors }),
		p.likeness(func(other mark) bool { return m.factors < 0 || other.factors < 0 || other.squarefree == m.squarefree }),
		neural.Flag(m.digits&^p.digits != 0), neural.Flag(m.primes&^p.primes != 0),
		neural.Flag(len(p.marks) > 0 && m.primes&p.marks[len(p.marks)-1].primes != 0),
	}
}

// occurrences returns how often v is among values, and 1 over how far back it last is.
func occurrences(values []arith.Int, v arith.Int) (count int, recency float32) {
	for i, other := range values {
		if other.Equal(v) {
			count, recency = count+1, 1/float32(len(values)-i)
		}
	}
	return count, recency
}

// followings returns how often v has followed the value of the last term.
func (p *profile) followings(v arith.Int) int {
	count := 0
	for i := 1; i < len(p.values); i++ {
		if p.values[i].Equal(v) && p.values[i-1].Equal(p.back(1)) {
			count++
		}
	}
	return count
}

// isLeastUnused reports whether the terms hold every positive number below v.
func (p *profile) isLeastUnused(v arith.Int) bool {
	n, ok := v.Within(1, len(p.values)+1)
	for below := n - 1; ok && below > 0; below-- {
		ok = slices.ContainsFunc(p.values, arith.Of(below).Equal)
	}
	return ok
}

// likeness returns the scaled logarithm of the chance that a term is alike, by Laplace's rule.
func (p *profile) likeness(alike func(mark) bool) float32 {
	count := float64(len(p.marks))
	return float32(math.Log((float64(neural.Share(p.marks, alike))*count+0.5)/(count+0.5)) / 2)
}

// residueFit compares how often the terms share m's residues with how often
// chance would have it. It returns the mean and the least logarithm of that ratio.
func (p *profile) residueFit(m mark) (mean, least float32) {
	for _, modulus := range moduli {
		same := 0.0
		for _, other := range p.marks {
			if uint16(other.residue+commonModulus-m.residue)%uint16(modulus) == 0 {
				same++
			}
		}
		fit := float32(math.Log((same + 0.5) / (float64(len(p.marks))/float64(modulus) + 0.5)))
		mean, least = mean+fit/float32(len(moduli)), min(least, fit/2)
	}
	return mean, least
}
