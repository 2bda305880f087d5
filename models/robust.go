package models

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math"
	"strconv"
	"strings"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/term"
)

// Noise bounds the weight of one corrupted term: 0 < Low ≤ High ≤ 1.
type Noise struct {
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// String returns n as UnmarshalText reads it.
func (n Noise) String() string { return fmt.Sprintf("%g..%g", n.Low, n.High) }

// UnmarshalText reads "LOW..HIGH", or one number for both.
func (n *Noise) UnmarshalText(text []byte) error {
	low, high, isRange := strings.Cut(string(text), "..")
	if !isRange {
		high = low
	}
	var errLow, errHigh error
	n.Low, errLow = strconv.ParseFloat(low, 64)
	n.High, errHigh = strconv.ParseFloat(high, 64)
	if errLow != nil || errHigh != nil {
		return InputError(fmt.Sprintf("%.40q is not a noise range; write it as 0.005..0.01", text))
	}
	return n.validate()
}

func (n Noise) validate() error {
	if 0 < n.Low && n.Low <= n.High && n.High <= 1 {
		return nil
	}
	return InputError(fmt.Sprintf("noise is %s, but LO..HI needs 0 < LO <= HI <= 1", n))
}

// RobustOptions adjust [Robust]. Start from [DefaultRobustOptions].
type RobustOptions struct {
	Errors int // how many terms may be corrupted
	Noise  Noise
	Top    int
}

// DefaultRobustOptions allows one error, with a weight from 0.005 to 0.01.
func DefaultRobustOptions() RobustOptions { return RobustOptions{Errors: 1, Noise: Noise{0.005, 0.01}} }

// Validate returns an [InputError] if Robust would refuse the options.
func (o RobustOptions) Validate() error {
	return cmp.Or(checkErrors(o.Errors), o.Noise.validate(), checkTop(o.Top))
}

// A RobustForecast bounds the probability of each next term.
type RobustForecast struct {
	Terms   []term.Term `json:"terms"`
	Errors  int         `json:"errors"`
	Matches int         `json:"matches"` // hypotheses within so many errors of the terms
	Ended   int         `json:"ended"`   // matches that list no next term, and so have no weight

	// Predictions go by larger probability, then larger upper bound, then smaller term.
	Predictions []Interval `json:"predictions"`
	Omitted     Omitted    `json:"omitted"`

	// Entropy is that of the whole forecast, in bits, and also its worst-case log loss.
	Entropy float64 `json:"entropy"`
}

// An Interval is one possible next term, with the least and the most
// probability that any choice of weights gives it.
type Interval struct {
	Term        term.Term `json:"term"`
	Probability float64   `json:"probability"`
	Lower       float64   `json:"lower"`
	Upper       float64   `json:"upper"`
	Count       int       `json:"count"` // of the hypotheses that continue so

	// Example is the one of them with the fewest errors, and then the earliest.
	// It would make the Corrections, and put Unseen in place of the blanks.
	Example     index.Label  `json:"example"`
	Corrections []Correction `json:"corrections"`
	Unseen      []term.Term  `json:"unseen"`
}

// Robust predicts from terms of which some may be corrupted, or blank. A
// hypothesis that differs from them in d places has a weight that an adversary
// picks in [Low^d, High^d]. The probabilities are the forecast with the least
// worst-case log loss. It costs at most about one pass over the corpus.
func Robust(ctx context.Context, ix *index.Index, terms []term.Term, opt RobustOptions) (f RobustForecast, err error) {
	if err := opt.Validate(); err != nil {
		return f, err
	}
	f = RobustForecast{Terms: listed(terms), Errors: opt.Errors}
	err = ix.Read(func(r *index.Reader) {
		claims := f.weigh(r.Near(ctx, index.Pattern{Terms: terms, Errors: opt.Errors, AtStart: true}), opt.Noise)
		resolve(claims)
		best := newPodium(make([]*claim, 0, shown(len(claims), opt.Top)), func(a, b *claim) int {
			return cmp.Or(cmp.Compare(b.probability, a.probability), cmp.Compare(b.upper, a.upper), a.term.Compare(b.term))
		})
		for i, c := range claims {
			best.offer(&claims[i])
			if c.probability > 0 {
				f.Entropy -= c.probability * math.Log2(c.probability)
			}
		}
		f.Predictions = []Interval{}
		var covered float64
		for _, c := range best.sorted() {
			f.Predictions, covered = append(f.Predictions, newInterval(r, c, terms)), covered+c.probability
		}
		f.Omitted = omit(len(claims)-len(f.Predictions), covered)
	})
	return f, cmp.Or(err, ctx.Err())
}

// A witness is a hypothesis that supports a claim.
type witness struct {
	hypothesis, claim int32
}

// weigh counts the matches into f, and returns a claim for each next term.
func (f *RobustForecast) weigh(matches iter.Seq[index.Match], noise Noise) []claim {
	places := map[term.Term]int32{}
	byErrors := make([][]witness, min(f.Errors, len(f.Terms))+1)
	for m := range matches {
		f.Matches++
		next := m.Next()
		if next.IsBlank() {
			f.Ended++
			continue
		}
		place, seen := places[next]
		if !seen {
			place = int32(len(places))
			places[next] = place
		}
		byErrors[m.Errors] = append(byErrors[m.Errors], witness{int32(m.Hypothesis), place})
	}
	claims := make([]claim, len(places))
	for t, place := range places {
		claims[place].term = t
	}

	// Adding whole counts, in order of errors, gives equal evidence exactly equal weights.
	counts := make([]int, len(claims))
	for errors, witnesses := range byErrors {
		for _, w := range witnesses {
			counts[w.claim]++
		}
		for _, w := range witnesses {
			if count := counts[w.claim]; count > 0 {
				claims[w.claim].admit(int(w.hypothesis), count, errors, noise)
				counts[w.claim] = 0
			}
		}
	}
	return claims
}

func newInterval(r *index.Reader, c *claim, terms []term.Term) Interval {
	start := r.Excerpt(c.example, 0, len(terms))
	unseen := []term.Term{}
	for i, t := range terms {
		if t.IsBlank() {
			unseen = append(unseen, start[i])
		}
	}
	return Interval{
		Term: c.term, Probability: c.probability, Lower: c.lower, Upper: c.upper, Count: c.count,
		Example: r.Label(c.example), Corrections: corrections(terms, start, false), Unseen: unseen,
	}
}
