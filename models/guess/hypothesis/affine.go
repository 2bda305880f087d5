package hypothesis

import "github.com/seqbayes/seqbayes/models/guess/arith"

// affine finds the terms in the corpus scaled and shifted, or as the
// differences of a sequence.
type affine struct{}

func (affine) name() string { return "affine" }

func (affine) propose(q *query) {
	v := *q.view
	v.values = arith.Last(v.values, viewWindow)
	q.lookUpScaled(match{view: &v, shifted: true}, 1, -1, 2, -2, 3, 4, 6)
	q.lookUpScaled(match{view: &v}, 1, -1, 2)
	q.lookUpScaled(match{view: &v, ofSteps: true}, 1, -1)
}

// lookUpScaled looks up the view divided by its greatest common divisor, then
// multiplied by each factor in turn, and also as it stands.
func (q *query) lookUpScaled(m match, factors ...int) {
	const sampled, fewest = 12, 2
	values := m.view.values
	if m.shifted {
		values = arith.Differences(values)
	}
	if len(values) < fewest || !q.Spend(sampled*q.ProductCost) {
		return
	}
	divisor := arith.GCD(arith.Last(values, sampled)...)
	if divisor.Is(0) {
		return
	}
	// The terms as they stand are the business of the kind run.
	asIsDone := m.view.name == q.view.name && !m.shifted && !m.ofSteps
	for _, factor := range factors {
		asIs := divisor.Is(int64(factor))
		if m.times, m.over = divisor, arith.Of(factor); asIs {
			m.times, m.over = arith.Of(1), arith.Of(1)
		}
		if !asIs || !asIsDone {
			q.lookUp(m, values)
		}
		asIsDone = asIsDone || asIs
	}
	if !asIsDone {
		m.times, m.over = arith.Of(1), arith.Of(1)
		q.lookUp(m, values)
	}
}
