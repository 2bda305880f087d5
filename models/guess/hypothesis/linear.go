package hypothesis

import "github.com/seqbayes/seqbayes/models/guess/relation"

// linear fits a linear recurrence with constant coefficients, which may add a
// polynomial in n. Geometric sequences are those of order 1.
type linear struct{}

func (linear) name() string { return "linear" }

func (linear) propose(q *query) {
	s := q.sheet(q.view)
	q.fit(s, "", s.recurrence(1))
	q.fit(s, "plus a constant", s.recurrence(1, s.Power(0)))
	q.fit(s, "plus a line", s.recurrence(1, s.Power(0), s.Power(1)))
	q.fit(s, "plus a polynomial", endless(s.Power, s.Unknown, s.lag(1)))
	q.fit(s, "plus a polynomial", endless(s.Power, s.Unknown, s.lag(1), s.lag(2)))
}

// recurrence returns the unknown, the extra columns, and then the values at
// every stride-th place back.
func (s *sheet) recurrence(stride int, extra ...*relation.Column) shape {
	return endless(func(i int) *relation.Column { return s.lag(stride * (i + 1)) }, append([]*relation.Column{s.Unknown}, extra...)...)
}
