package hypothesis

// polynomial fits a polynomial in n.
type polynomial struct{}

func (polynomial) name() string { return "polynomial" }

func (polynomial) propose(q *query) {
	s := q.sheet(q.view)
	q.fit(s, "", s.polynomial())
}

func (s *sheet) polynomial() shape { return endless(s.Power, s.Unknown) }
