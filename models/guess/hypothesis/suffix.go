package hypothesis

import (
	"math/bits"

	"github.com/seqbayes/seqbayes/models/guess/arith"
)

// maxRun is the most terms that are looked up as one run.
const maxRun = 400

// suffix proposes what follows the last terms, wherever they stand in the
// corpus: first the longest suffix that occurs, then shorter and commoner ones.
type suffix struct{}

func (suffix) name() string { return "suffix" }

func (suffix) propose(q *query) {
	const (
		rows    = 5
		widener = 4 // each shorter suffix must be this many times as common
	)
	terms := arith.Last(q.terms, maxRun)
	if !q.Spend(lookUpCost * 2 * bits.Len(uint(len(terms)))) {
		return
	}
	run, length := q.reader.Runs().LongestContinuing(terms)
	for _, variant := range []string{"longest", "shorter", "shortest"} {
		if length == 0 {
			return
		}
		matched := length
		for _, t := range q.poll(run, rows, len(q.terms)-matched) {
			q.propose(t.next, variant, t.evidence(run, q.view, matched), func() string {
				if reason, ok := q.view.steady(matched, arith.FromTerm(t.next)); ok {
					return reason
				}
				return q.view.are(matched) + q.place(t.example.Hypothesis, t.example.Position)
			})
		}
		for wanted := widener * run.Count(); run.Count() < wanted && length > 0; {
			if length -= 1 + length/6; !q.Spend(lookUpCost) {
				return
			}
			run = q.reader.Runs().Extend(arith.Last(terms, length)...).Continuing()
		}
	}
}
