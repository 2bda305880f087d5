package hypothesis

import (
	"slices"

	"github.com/seqbayes/seqbayes/models/guess/relation"
)

// strided fits recurrences that reach far back with few coefficients. They
// suit formulas that round, or that depend on n modulo some period.
type strided struct{}

func (strided) name() string { return "strided" }

func (strided) propose(q *query) {
	const few, maxLags = 5, 6
	s := q.sheet(q.view)
	for stride := 2; stride < s.Rows()-2 && !q.conclusive; stride++ {
		q.fit(s, "one stride", limited(few+1, endless(s.Power, s.Unknown, s.lag(stride))))
		if 2*stride < s.Rows()-2 {
			q.fit(s, "strides", limited(maxLags, s.recurrence(stride, s.Power(0))))
		}
	}
	pool := []*relation.Column{s.Power(0), s.Power(1)}
	for back := 1; back <= s.Rows()/2; back++ {
		pool = append(pool, s.lag(back))
	}
	q.fitSparse(s, "few lags", pool, s.Rows()-s.Rows()/2)
	q.fit(s, "alternating", slices.Values([]*relation.Column{
		s.Unknown, s.Power(0), s.sign(), s.Power(1), s.Power(1).Times(s.sign()), s.Power(2), s.Power(3), s.Power(2).Times(s.sign()), s.Power(4),
	}))
}
