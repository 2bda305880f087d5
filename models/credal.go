package models

import (
	"math"

	"github.com/seqbayes/seqbayes/index/term"
)

// A claim is the evidence for one next term in [Robust]. Together the claims
// span a credal set: every distribution that comes from giving each a weight
// between its low and high.
type claim struct {
	term            term.Term
	count, example  int
	low, high       weight
	logLow, logHigh float64

	lower, probability, upper float64 // set by resolve
}

// admit adds count hypotheses with so many errors, the earliest of which is given.
func (c *claim) admit(earliest, count, errors int, noise Noise) {
	if c.count == 0 {
		c.example = earliest
	}
	c.count += count
	c.low = c.low.plus(weight{float64(count), float64(errors) * math.Log(noise.Low)})
	c.high = c.high.plus(weight{float64(count), float64(errors) * math.Log(noise.High)})
	c.logLow, c.logHigh = c.low.log(), c.high.log()
}

// resolve finds each claim's bounds over the credal set, and its probability in
// the member of greatest entropy. That member levels the weights as far as
// their ranges allow (Grünwald and Dawid, 2004).
func resolve(claims []claim) {
	otherLows := sumsOfOthers(claims, func(c *claim) weight { return c.low })
	otherHighs := sumsOfOthers(claims, func(c *claim) weight { return c.high })
	level := waterLevel(claims)
	var total weight
	for i := range claims {
		w, _ := claims[i].clamp(level)
		total = total.plus(w)
	}
	for i := range claims {
		c := &claims[i]
		w, _ := c.clamp(level)
		c.lower, c.upper = c.low.over(c.low.plus(otherHighs[i])), c.high.over(c.high.plus(otherLows[i]))
		c.probability = w.over(total)
	}
}

// sumsOfOthers returns, for each claim, the total weight of all the others.
func sumsOfOthers(claims []claim, of func(*claim) weight) []weight {
	var total weight
	for i := range claims {
		total = total.plus(of(&claims[i]))
	}
	sums := make([]weight, len(claims))
	for i := range claims {
		if own := of(&claims[i]); own.over(total) < 0.9 {
			sums[i] = total.plus(weight{-own.factor, own.exponent})
			continue
		}
		for j := range claims { // subtraction would cancel the digits that matter
			if j != i {
				sums[i] = sums[i].plus(of(&claims[j]))
			}
		}
	}
	return sums
}

// clamp returns the weight in the claim's range that is nearest to e^level, and
// whether that is an end of the range.
func (c *claim) clamp(level float64) (w weight, atEnd bool) {
	switch {
	case level <= c.logLow:
		return c.low, true
	case level >= c.logHigh:
		return c.high, true
	}
	return weight{1, level}, false
}

// waterLevel returns log c for the c with Σ w·log(w/c) = 0, where each w is c
// clamped to a claim's range. While the same claims are clamped, log c is the
// weighted mean of their log w. So that mean is the next guess, if it is within
// the bracket that the earlier guesses have narrowed.
func waterLevel(claims []claim) (level float64) {
	lo, hi := math.Inf(1), math.Inf(-1)
	for i := range claims {
		lo, hi = min(lo, claims[i].logLow), max(hi, claims[i].logHigh)
	}
	for level = lo; lo < hi; {
		var total, moment weight
		for i := range claims {
			if w, atEnd := claims[i].clamp(level); atEnd {
				total, moment = total.plus(w), moment.plus(weight{w.factor * (w.log() - level), w.exponent})
			}
		}
		shift := moment.over(total)
		if math.Abs(shift) <= tolerance*max(1, math.Abs(level)) {
			break
		}
		if shift > 0 {
			lo = level
		} else {
			hi = level
		}
		if level += shift; level <= lo || level >= hi {
			if level = (lo + hi) / 2; level == lo || level == hi {
				break
			}
		}
	}
	return level
}

// A weight is factor·e^exponent, so that many errors do not underflow it. With
// no errors the exponent is 0, and sums of counts stay exact.
type weight struct {
	factor, exponent float64
}

func (w weight) log() float64 { return math.Log(w.factor) + w.exponent }

func (w weight) plus(v weight) weight {
	if v.factor == 0 {
		return w
	}
	if w.factor == 0 {
		return v
	}
	if w.exponent < v.exponent {
		w, v = v, w
	}
	return weight{w.factor + v.factor*math.Exp(v.exponent-w.exponent), w.exponent}
}

// over returns w/v, which is 0 whenever w is.
func (w weight) over(v weight) float64 {
	if w.factor == 0 {
		return 0
	}
	return w.factor * math.Exp(w.exponent-v.exponent) / v.factor
}
