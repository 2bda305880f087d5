package hypothesis

import "fmt"

// trend proposes the terms that the base distribution finds likeliest. It
// spends nothing, so that every budget gets an answer.
type trend struct{}

func (trend) name() string { return "trend" }

func (trend) propose(q *query) {
	const rows = 10
	for rank, next := range q.fallback.Likely(rows) {
		q.propose(next.Term(), "", Evidence{Fit: 1 / float64(rank+1)}, func() string {
			if q.view.length == 0 {
				return "no rule: a small number"
			}
			return fmt.Sprintf("no rule: near the trend, the last term%s", addend(next.Sub(q.view.at(q.view.length))))
		})
	}
}
