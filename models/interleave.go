package models

import (
	"fmt"
	"iter"
	"math"
	"math/bits"
	"slices"
	"strconv"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/term"
)

// A Schedule deals the positions of a weave to its lanes. A Schedule K of 1 or
// more takes K lanes in turn: a1 b1 a2 b2 … for 2.
type Schedule int

const (
	// Auto stands for the most probable of 1 to 6 and Triangular.
	Auto Schedule = 0
	// Triangular opens a new lane in each row: a1; a2 b1; a3 b2 c1; …
	Triangular Schedule = -1
)

const (
	// slip is the chance, under Auto, that a lane's term follows no sequence of the corpus.
	slip = 1.0 / 16
	// alwaysListed lanes are in the answer even if they have not begun.
	alwaysListed = 16
	// fullyListed lanes have all their rows. That bounds the answer for a weave of very many.
	fullyListed = 100
)

// String returns "auto", "triangular" or the number of lanes.
func (s Schedule) String() string {
	switch s {
	case Auto:
		return "auto"
	case Triangular:
		return "triangular"
	default:
		return strconv.Itoa(int(s))
	}
}

// MarshalText returns what String returns.
func (s Schedule) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reverses MarshalText.
func (s *Schedule) UnmarshalText(text []byte) error {
	switch lanes, err := strconv.Atoi(string(text)); {
	case err == nil && lanes > 0:
		*s = Schedule(lanes)
	case string(text) == Auto.String():
		*s = Auto
	case string(text) == Triangular.String():
		*s = Triangular
	default:
		return InputError(fmt.Sprintf("%.40q is not a schedule; choose auto, triangular or a number of lanes from 1", text))
	}
	return nil
}

// Lanes yields the first n positions, each with its lane. Both count from 0,
// and lanes begin in order. The schedule must not be Auto.
func (s Schedule) Lanes(n int) iter.Seq2[int, int] {
	return func(yield func(position, lane int) bool) {
		width, lane := max(int(s), 1), 0
		for position := 0; position < n && yield(position, lane); position++ {
			if lane++; lane == width {
				lane = 0
				if s == Triangular {
					width++
				}
			}
		}
	}
}

// InterleaveOptions adjust [Interleave]. The zero value infers the schedule.
type InterleaveOptions struct {
	Schedule Schedule
	Top      int
}

// A Weave is some terms pulled apart into lanes.
type Weave struct {
	Terms       []term.Term  `json:"terms"`
	Schedule    Schedule     `json:"schedule"` // never Auto
	Lane        int          `json:"lane"`     // that the next term belongs to
	Predictions []Prediction `json:"predictions"`
	Omitted     Omitted      `json:"omitted"`

	// Lanes holds each lane's own forecast. Past the 16th, those whose turn
	// has not yet come are left out. Past the 100th, all but the next have
	// only their top row and their first ended example.
	Lanes []Forecast `json:"lanes"`

	// Schedules is the posterior that Auto chose from, and is empty otherwise.
	Schedules []ScheduleOdds `json:"schedules"`

	// JointLog10 is log10 of how many hypotheses a reasoner would need who
	// had to name a sequence for every lane at once.
	JointLog10 float64 `json:"joint_hypotheses_log10"`
}

// ScheduleOdds is the posterior probability of one schedule.
type ScheduleOdds struct {
	Schedule    Schedule `json:"schedule"`
	Probability float64  `json:"probability"`
}

// Interleave reads terms as several sequences woven together. Each hypothesis
// speaks of one lane only, so a lane that fits nothing costs the others nothing.
func Interleave(ix *index.Index, terms []term.Term, opt InterleaveOptions) (w Weave, err error) {
	if opt.Schedule < Triangular {
		return w, InputError(fmt.Sprintf("a weave cannot have %d lanes", opt.Schedule))
	}
	if err := checkKnown(terms, opt.Top); err != nil {
		return w, err
	}
	w = Weave{Terms: listed(terms), Schedule: opt.Schedule, Schedules: []ScheduleOdds{}}
	err = ix.Read(func(r *index.Reader) {
		if w.Schedule == Auto {
			w.Schedule, w.Schedules = inferSchedule(r, terms)
		}
		var lanes [][]term.Term
		lanes, w.Lane = unweave(terms, w.Schedule)
		w.Lanes = make([]Forecast, len(lanes))
		for i, lane := range lanes {
			if i < fullyListed || i == w.Lane {
				w.Lanes[i] = predict(r, lane, r.Len(), opt.Top)
				continue
			}
			brief := predict(r, lane, r.Len(), 1)
			brief.EndedExamples = slices.Clone(brief.EndedExamples[:min(brief.Ended, 1)])
			w.Lanes[i] = brief
		}
		w.Predictions, w.Omitted = w.Lanes[w.Lane].Predictions, w.Lanes[w.Lane].Omitted
		w.JointLog10 = float64(max(len(lanes), int(w.Schedule))) * math.Log10(float64(r.Len()))
	})
	return w, err
}

// unweave returns the terms of each lane, and the lane that comes next.
func unweave(terms []term.Term, s Schedule) (lanes [][]term.Term, next int) {
	lanes = make([][]term.Term, min(max(int(s), 0), alwaysListed))
	for position, lane := range s.Lanes(len(terms) + 1) {
		if next = lane; lane == len(lanes) {
			lanes = append(lanes, nil)
		}
		if position < len(terms) {
			lanes[lane] = append(lanes[lane], terms[position])
		}
	}
	return lanes, next
}

// inferSchedule returns the most probable schedule, the first among equals,
// and the posterior from a uniform prior.
func inferSchedule(r *index.Reader, terms []term.Term) (Schedule, []ScheduleOdds) {
	schedules := []Schedule{1, 2, 3, 4, 5, 6, Triangular}
	evidence, best := make([]float64, len(schedules)), 0
	for i, s := range schedules {
		// Equal likelihoods may be sums in different orders, so a lead must exceed the rounding.
		if evidence[i] = logLikelihood(r, terms, s); evidence[i] > evidence[best]*(1-tolerance) {
			best = i
		}
	}
	var total float64
	for _, e := range evidence {
		total += math.Exp2(e - evidence[best])
	}
	posterior := make([]ScheduleOdds, len(schedules))
	for i, s := range schedules {
		posterior[i] = ScheduleOdds{s, math.Exp2(evidence[i]-evidence[best]) / total}
	}
	return schedules[best], posterior
}

// logLikelihood returns log2 of the probability of terms under a schedule.
func logLikelihood(r *index.Reader, terms []term.Term, s Schedule) (sum float64) {
	var lanes []index.Prefix
	root := r.Prefix(nil)
	for position, lane := range s.Lanes(len(terms)) {
		if lane == len(lanes) {
			lanes = append(lanes, root)
		}
		continuing := lanes[lane].Continuing().Len()
		lanes[lane] = lanes[lane].Extend(terms[position])
		blind := -float64(codeLength(terms[position]))
		switch count := lanes[lane].Matches().Len(); {
		case continuing == 0:
			sum += blind
		case count == 0:
			sum += math.Log2(slip) + blind // kept as a logarithm, since a long term would underflow
		default:
			sum += math.Log2((1-slip)*float64(count)/float64(continuing) + slip*math.Exp2(blind))
		}
	}
	return sum
}

// codeLength returns the bits in the Elias delta code of m, where m is 2t for
// positive t and 1 − 2t otherwise. Either way m is one bit longer than t.
func codeLength(t term.Term) int {
	length := t.BitLen() + 1
	return length + 2*(bits.Len(uint(length))-1)
}
