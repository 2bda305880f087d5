package hypothesis

// woven fits a simple rule to each of two or three lanes that take turns. The
// lanes that do not come next are evidence too.
type woven struct{}

func (woven) name() string { return "woven" }

func (woven) propose(q *query) {
	const fewestEach = 3
	for stride := 2; stride <= 3 && fewestEach*stride <= q.view.length; stride++ {
		q.proposeWeave(stride)
	}
}

func (q *query) proposeWeave(stride int) {
	coming := q.lane(stride, 1, forRules)
	if coming == nil {
		return
	}
	rule, ok := q.simpleRule(coming)
	if !ok {
		return
	}
	evidence := q.sheet(coming).evidence(rule)
	for turn := 2; turn <= stride; turn++ {
		lane := q.lane(stride, turn, forRules)
		if lane == nil {
			return
		}
		other, ok := q.simpleRule(lane)
		if !ok {
			return
		}
		more := q.sheet(lane).evidence(other)
		evidence.Explained, evidence.Missed = evidence.Explained+more.Explained, evidence.Missed+more.Missed
		evidence.Bits, evidence.Cost = evidence.Bits+more.Bits, evidence.Cost+more.Cost
		evidence.Votes, evidence.Voters, evidence.Fit = evidence.Votes+more.Spare, evidence.Voters+more.Spare, min(evidence.Fit, more.Fit)
	}
	q.propose(rule.Next.Term(), "", evidence, func() string { return q.sheet(coming).word(rule) })
}
