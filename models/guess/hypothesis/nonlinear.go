package hypothesis

import (
	"slices"

	"github.com/seqbayes/seqbayes/models/guess/relation"
)

// nonlinear fits recurrences with products of earlier terms.
type nonlinear struct{}

func (nonlinear) name() string { return "nonlinear" }

func (nonlinear) propose(q *query) {
	const maxSomos = 9
	s := q.sheet(q.view)
	unit, n, a, x, y, z := s.Power(0), s.Power(1), s.Unknown, s.lag(1), s.lag(2), s.lag(3)
	xx, xy, yy := x.Times(x), x.Times(y), y.Times(y)
	for _, columns := range [][]*relation.Column{
		{a, xx, unit, x, xx.Times(x), xx.Times(xx)},
		{a, xx, unit, x, n, n.Times(x), n.Times(xx), s.Power(2)},
		{a, xy, unit, x, y, xx, yy, n, z, x.Times(z), y.Times(z), z.Times(z), xy.Times(z)},
		{a, xx, unit, y, x, yy, xy, xx.Times(y), x.Times(yy), xx.Times(x), yy.Times(y)},
		{a.Times(y), xx, unit, x, xy, y, xx.Times(x), yy, a},
		{a.Times(z), xy, unit, x, y, xx, yy},
	} {
		q.fit(s, "", slices.Values(columns))
	}
	for order := 4; order <= min(maxSomos, s.Rows()/2+1); order++ {
		columns := []*relation.Column{a.Times(s.lag(order))}
		for back := 1; back <= order/2; back++ {
			columns = append(columns, s.lag(back).Times(s.lag(order-back)))
		}
		q.fit(s, "Somos", slices.Values(append(columns, unit)))
	}
}
