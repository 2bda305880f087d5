package hypothesis

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/seqbayes/seqbayes/models/guess/arith"
	"github.com/seqbayes/seqbayes/models/guess/program"
)

// sieve reads rising terms as "the numbers k such that ...". It gathers
// conditions that every term meets, keeps the few that exclude the most other
// numbers, and searches on from the last term. Such a search may never halt,
// so it runs under a step limit: the budget.
type sieve struct{}

func (sieve) name() string { return "sieve" }

// A sifting is a list of conditions that all the members meet.
type sifting struct {
	*query
	members []int64 // the last terms, rising
	chosen  []program.Condition
	bits    float64 // that the conditions save in describing the members
	cost    float64
	unsure  bool // a number was turned away because a program had no value for it
}

func (sieve) propose(q *query) {
	const fewest, maxConditions = 5, 3
	s := sifting{query: q, members: q.members(viewWindow)}
	if len(s.members) < fewest {
		return
	}
	if len(s.members) > fewest {
		s.members = s.members[1:] // the first is often an exception
	}
	var conditions []program.Condition
	q.Allow(0.5, func() { conditions = program.Conditions(q.Meter, s.members) })
	for {
		var others []int64
		var span int
		q.Allow(0.3, func() { others, span = s.intruders() })
		if len(s.chosen) > 0 {
			q.Allow(0.5, func() { s.proposeNext(len(others), span) })
		}
		if len(others) == 0 || len(s.chosen) == maxConditions || !s.choose(conditions, others, span) {
			return
		}
	}
}

// members returns up to count of the last terms, as far back as they rise and
// are small and not negative.
func (q *query) members(count int) (rising []int64) {
	for n := q.view.length; len(rising) < count; n-- {
		member, ok := q.small(int64(n))
		if !ok || member < 0 || len(rising) > 0 && member >= rising[len(rising)-1] {
			break
		}
		rising = append(rising, member)
	}
	slices.Reverse(rising)
	return rising
}

// admits reports whether k meets the chosen conditions, and whether the budget
// allowed for asking.
func (s *sifting) admits(k int64) (admitted, asked bool) {
	for _, c := range s.chosen {
		if !s.Spend(c.Work(k)) {
			return false, false
		}
		if holds, known := c.Test(k); !holds {
			s.unsure = s.unsure || !known
			return false, true
		}
	}
	return true, true
}

// intruders returns numbers that meet the chosen conditions but are not
// members, from the last member down, and how many members it passed.
func (s *sifting) intruders() (others []int64, span int) {
	const enough = 48
	below := len(s.members) - 1
	for k := s.members[below]; below >= 0 && len(others) < enough; k-- {
		if k == s.members[below] {
			below, span = below-1, span+1
			continue
		}
		admitted, asked := s.admits(k)
		if !asked {
			break
		}
		if admitted {
			others = append(others, k)
		}
	}
	return others, span
}

// choose adds the condition that saves the most bits, if one pays for itself.
func (s *sifting) choose(conditions []program.Condition, others []int64, span int) bool {
	best, top, saved := -1, 0.0, 0.0
	for i, c := range conditions {
		// Each intruder that passes lowers the saving, so most conditions are soon out.
		passed, saving := 0, func(passed int) float64 {
			return float64(len(s.members)) / float64(span) * (chooseBits(len(others), span) - chooseBits(passed, span))
		}
		tried := 0
		for ; tried < len(others) && s.Spend(c.Work(others[tried])); tried++ {
			if passed += one(c.Holds(others[tried])); tried%8 == 7 && (passed > tried || saving(passed) <= top+c.Cost) {
				break
			}
		}
		if tried == len(others) && saving(passed) > top+c.Cost {
			best, top, saved = i, saving(passed)-c.Cost, saving(passed)
		}
	}
	if best >= 0 {
		s.chosen, s.bits, s.cost = append(s.chosen, conditions[best]), s.bits+saved, s.cost+conditions[best].Cost
	}
	return best >= 0
}

// chooseBits returns the bits that tell so many members from so many others.
func chooseBits(others, members int) float64 { return arith.BinomialBits(others+members, members) }

// proposeNext proposes the next numbers that meet the conditions: more of them,
// the more intruders there are among span members.
func (s *sifting) proposeNext(intruders, span int) {
	const maxRows, maxIntruders = 6, 8 // the latter for each member
	if intruders > maxIntruders*span {
		return
	}
	rows := min(maxRows, 1+(3*intruders+span-1)/span)
	precision, chosen := float64(span)/float64(span+intruders), s.chosen
	s.unsure = false
	for k, row := s.members[len(s.members)-1]+1, 0; row < rows && k < program.Limit; k++ {
		admitted, asked := s.admits(k)
		if !asked {
			return
		}
		if !admitted {
			continue
		}
		evidence := Evidence{
			Explained: span, Missed: intruders, Spare: row, Bits: s.bits, Cost: s.cost,
			Fit: precision * math.Pow(1-precision, float64(row)),
		}
		row++
		place, unsure := row, s.unsure
		s.propose(arith.Of(k).Term(), "", evidence, func() string {
			texts := make([]string, len(chosen))
			for i, c := range chosen {
				texts[i] = c.String()
			}
			ending := "this is the " + ordinal(place) + " such number above them"
			if unsure {
				ending = "so is this one"
			}
			return fmt.Sprintf("%s are numbers k such that %s, and %s", s.view.last(s.meeting(chosen)), strings.Join(texts, " and "), ending)
		})
	}
}

// meeting returns how many of the last terms rise and meet the conditions: about
// the members, and perhaps the one before them.
func (s *sifting) meeting(conditions []program.Condition) (count int) {
	for _, k := range slices.Backward(s.query.members(len(s.members) + 1)) {
		if slices.ContainsFunc(conditions, func(c program.Condition) bool { return !c.Holds(k) }) {
			break
		}
		count++
	}
	return count
}
