package hypothesis

// polynomial fits a polynomial in n.
type polynomial struct{}

func (polynomial) name() string { return "polynomial" }

func (polynomial) propose(q *query) {
	const maxDegree = 30
	s := q.sheet(q.view)
	q.fit(s, "", limited(maxDegree+2, s.polynomial()))
}

func (s *sheet) polynomial() shape { return endless(s.Power, s.Unknown) }
