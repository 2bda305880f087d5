package hypothesis

import "github.com/seqbayes/seqbayes/models/guess/relation"

// holonomic fits a linear recurrence whose coefficients are polynomials in n.
type holonomic struct{}

func (holonomic) name() string { return "holonomic" }

func (holonomic) propose(q *query) {
	s := q.sheet(q.view)
	for _, degree := range []int{1, 2, 3, 4, 6, 9} {
		if 2*degree >= s.Rows() {
			break
		}
		q.fit(s, "", s.holonomic(degree, 1))
		if degree <= 3 {
			// With 1 as the coefficient of a(n), as in most counts of labelled things.
			q.fit(s, "monic", endless(func(i int) *relation.Column { return s.graded(degree, 1, i+degree+1) }, s.Unknown, s.Power(0)))
		}
		if degree <= 3 {
			q.fit(s, "stride 2", limited(3*(degree+1), s.holonomic(degree, 2)))
		}
	}
}

func (s *sheet) holonomic(degree, stride int) shape {
	return endless(func(i int) *relation.Column { return s.graded(degree, stride, i) })
}

// graded returns the i-th column of a(n), n*a(n), ..., n^degree*a(n), a(n-stride), ...
func (s *sheet) graded(degree, stride, i int) *relation.Column {
	return s.Power(i % (degree + 1)).Times(s.lag(i / (degree + 1) * stride))
}
