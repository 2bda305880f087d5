package hypothesis

import "github.com/seqbayes/seqbayes/models/guess/relation"

// viewed fits the simplest rules to the views of the terms.
type viewed struct{}

func (viewed) name() string { return "viewed" }

func (viewed) propose(q *query) {
	for _, v := range q.views() {
		if v.use&forRules == 0 || q.conclusive {
			continue
		}
		if r, ok := q.simpleRule(v); ok {
			q.proposeRule(q.sheet(v), "rule for "+v.name, r)
		}
	}
}

// simpleRule returns the best short polynomial or recurrence for a view.
func (q *query) simpleRule(v *view) (best relation.Relation, found bool) {
	const maxColumns, beyondDoubt = 7, 4
	s := q.sheet(v)
	merit := func(r relation.Relation) float64 { return float64(4*r.Spare) + s.evidence(r).Bits - r.Cost }
	for _, columns := range []shape{s.polynomial(), s.recurrence(1), s.recurrence(1, s.Power(0)), s.holonomic(1, 1), s.holonomic(2, 1)} {
		if r, ok := s.Find(limited(maxColumns, columns)); ok && (!found || merit(r) > merit(best)) {
			best, found = r, true
		}
		if best.Spare >= beyondDoubt {
			break
		}
	}
	return best, found
}
