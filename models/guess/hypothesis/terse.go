package hypothesis

// terse fits recurrences with more coefficients than there are terms to fix
// them, by asking that the coefficients be small.
type terse struct{}

func (terse) name() string { return "terse" }

func (terse) propose(q *query) {
	const (
		fewest, maxColumns = 5, 24
		maxBits            = 20
		bitsPerColumn      = 4 // that the terms must hold, to be worth a try
	)
	s, length := q.sheet(q.view), q.view.length
	if length < fewest {
		return
	}
	try := func(variant string, columns shape, count, rows int) {
		if count > maxColumns || rows < 1 || q.conclusive || q.view.bits(rows) < float64(bitsPerColumn*count) {
			return
		}
		if r, ok := s.Short(limited(count, columns), maxBits); ok {
			q.proposeRule(s, variant, r)
		}
	}
	order := min(2*length/3, maxColumns-1)
	try("long", s.recurrence(1), order+1, length-order)
	if length <= 12 {
		try("long", s.recurrence(1), order+2, length-order-1)
	}
	for _, size := range [][2]int{{2, 2}, {3, 2}, {2, 4}, {4, 3}} {
		if order, degree := size[0], size[1]; (order+1)*(degree+1) > length-order && (order+1)*(degree+1) <= 2*length {
			try("holonomic", s.holonomic(degree, 1), (order+1)*(degree+1), length-order)
		}
	}
}
