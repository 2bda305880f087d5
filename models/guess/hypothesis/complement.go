package hypothesis

import (
	"fmt"
	"math/bits"
	"strings"

	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models/guess/arith"
)

// complement finds in the corpus the numbers that rising terms skip, and
// proposes the next number that that sequence skips in turn.
type complement struct{}

func (complement) name() string { return "complement" }

func (complement) propose(q *query) {
	const fewest, maxGap, maxNumber = 4, 40, 1 << 30
	last, ok := q.view.at(q.view.length).Within(1, maxNumber)
	if !ok {
		return
	}
	var skipped [viewWindow]arith.Int
	count, above, spanned := 0, last, 1
	for ; spanned < min(q.view.length, maxRun) && count < viewWindow; spanned++ {
		below, ok := q.view.at(q.view.length-spanned).Within(above-maxGap, above-1)
		if !ok {
			break
		}
		for above--; above > below && count < viewWindow; above-- {
			count++
			skipped[viewWindow-count] = arith.Of(above)
		}
	}
	if count < fewest || !q.Spend(lookUpCost*2*bits.Len(uint(count))) {
		return
	}
	gaps := &view{length: count, values: skipped[viewWindow-count:]}
	pattern := make([]term.Term, count)
	for i, v := range gaps.values {
		pattern[i] = v.Term()
	}
	run, length := q.reader.Runs().LongestContinuing(pattern)
	if length < fewest {
		return
	}
	for _, t := range q.poll(run, 2, count-length) {
		at := t.example
		listed, next := q.reader.Excerpt(at.Hypothesis, at.Position+length, at.Position+length+maxGap), last+1
		for len(listed) > 0 && arith.FromTerm(listed[0]).Is(int64(next)) {
			listed, next = listed[1:], next+1
		}
		if len(listed) == 0 || arith.FromTerm(listed[0]).Compare(arith.Of(next)) < 0 {
			continue
		}
		evidence := t.evidence(run, gaps, length)
		evidence.Spare = spanned
		q.propose(arith.Of(next).Term(), "", evidence, func() string {
			return fmt.Sprintf("the numbers from %s on that the %s skip are %s",
				pattern[count-length], strings.TrimPrefix(q.view.last(spanned), "the "), q.place(at.Hypothesis, at.Position))
		})
	}
}
