package hypothesis

import (
	"fmt"
	"strings"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models/guess/arith"
)

// A match is one way for a view to be a stretch of a corpus sequence: scaled by
// times/over, and perhaps shifted.
type match struct {
	view        *view
	shifted     bool // compare differences, so that a constant may be added
	ofSteps     bool // the view is the differences of the sequence; never with shifted
	times, over arith.Int
}

// variant names the form of m in the fitted weights.
func (m match) variant() string {
	form := "as is"
	if m.shifted {
		form = "shifted"
	} else if m.ofSteps {
		form = "as differences"
	}
	return m.view.name + " " + form
}

// lookUp proposes what follows the longest suffix of the view that matches in
// the way of m, if that suffix holds enough to be more than chance. values are
// the view's, or for a shifted match their differences.
func (q *query) lookUp(m match, values []arith.Int) {
	const (
		enoughBits   = 11
		enoughValues = 3
		rows         = 2
	)
	pattern := make([]term.Term, len(values))
	known := 0 // the last so many of the pattern are filled in
	extend := func(count int) bool {
		for ; known < count; known++ {
			i := len(values) - 1 - known
			scaled, ok := values[i].Mul(m.over).Over(m.times)
			if !ok {
				return false
			}
			pattern[i] = scaled.Term()
		}
		return true
	}
	root := q.reader.Runs()
	if m.shifted || m.ofSteps {
		root = q.reader.Differences()
	}
	find := func(count int) (run index.Run, found bool) {
		if !q.Spend(lookUpCost+max(count-known, 0)*q.ProductCost) || !extend(count) {
			return run, false
		}
		run = root.Extend(arith.Last(pattern, count)...).Continuing()
		return run, run.Count() > 0
	}

	length := min(enoughValues, len(values))
	for length < len(values) && m.view.bits(length) < enoughBits {
		length += 1 + length/3
	}
	length = min(length, len(values))
	run, found := find(length)
	if !found {
		return
	}
	for tooLong := len(values) + 1; length+1 < tooLong; {
		count := min((length+tooLong)/2, 2*length)
		if longer, found := find(count); found {
			run, length = longer, count
		} else {
			tooLong = count
		}
	}
	for _, t := range q.poll(run, rows, m.view.length-length-one(m.shifted)) {
		q.proposeMatch(m, run, t, length+one(m.shifted))
	}
}

// one returns 1 for true and 0 for false.
func one(set bool) int {
	if set {
		return 1
	}
	return 0
}

// proposeMatch proposes one continuation of a match of the view's last count values.
func (q *query) proposeMatch(m match, run index.Run, t tally, count int) {
	v := m.view
	value, ok := arith.FromTerm(t.next).Mul(m.times).Over(m.over)
	if !ok {
		return
	}
	if m.shifted {
		value = value.Add(v.at(v.length))
	}
	next, ok := v.restore(value)
	if !ok {
		return
	}
	evidence := t.evidence(run, v, count)
	evidence.Spare = one(m.times.Is(1) && m.over.Is(1))
	evidence.Luck = m.times.Bits() - 1
	q.propose(next.Term(), m.variant(), evidence, func() string {
		if reason, ok := v.steady(count, value); ok {
			return reason + v.proviso
		}
		var shift arith.Int
		if at := t.example; m.shifted {
			start := arith.FromTerm(q.reader.Excerpt(at.Hypothesis, at.Position, at.Position+1)[0])
			shift = v.at(v.length - count + 1).Mul(m.over).Sub(start.Mul(m.times))
		}
		source := q.place(t.example.Hypothesis, t.example.Position)
		if m.ofSteps {
			source = "the differences of " + source
		}
		return v.are(count) + source + adjustments(m.times, arith.Int{}, shift, m.over) + v.proviso
	})
}

// adjustments words what is done, in order, to each term of a sequence: it is
// multiplied, a multiple of n and a constant are added, and the sum is divided.
func adjustments(times, slope, shift, over arith.Int) string {
	common := arith.GCD(times, slope, shift, over).Mul(arith.Of(over.Sign()))
	reduced := func(v arith.Int) arith.Int { quotient, _ := v.Over(common); return quotient }
	var text strings.Builder
	if times = reduced(times); !times.Is(1) {
		fmt.Fprintf(&text, ", times %s", times)
	}
	if slope = reduced(slope); !slope.Is(0) {
		text.WriteString("," + strings.Replace(addend(slope)+"n", " 1n", " n", 1))
	}
	if shift = reduced(shift); !shift.Is(0) {
		text.WriteString("," + addend(shift))
	}
	if over = reduced(over); !over.Is(1) {
		fmt.Fprintf(&text, ", over %s", over)
	}
	return text.String()
}
