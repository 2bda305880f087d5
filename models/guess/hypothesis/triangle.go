package hypothesis

import (
	"fmt"
	"slices"

	"github.com/seqbayes/seqbayes/models/guess/arith"
	"github.com/seqbayes/seqbayes/models/guess/relation"
)

// triangle reads the terms as rows of 1, 2, 3, ... entries, and fits a rule for
// an entry from its row, its column and its neighbours, like Pascal's.
type triangle struct{}

func (triangle) name() string { return "triangle" }

func (triangle) propose(q *query) {
	const fewest = 7
	if q.view.length < fewest {
		return
	}
	regions := []struct {
		condition string
		admits    func(row, column int) bool
	}{
		{"", func(int, int) bool { return true }},
		{"0 < k < r", func(row, column int) bool { return 0 < column && column < row }},
		{"k < r", func(row, column int) bool { return column < row }},
		{"k > 0", func(_, column int) bool { return column > 0 }},
	}
	tried := 0
	for _, region := range regions {
		if !region.admits(arith.Cell(q.view.length+1)) || tried == 2 || q.conclusive {
			continue
		}
		tried++
		s := q.newSheet(q.view, "T(r,k)", region.condition, func(n int) bool { return region.admits(arith.Cell(n)) })
		s.triangular, s.legend = true, triangleLegend+" and T is 0 outside the triangle"
		q.fitTriangle(s)
	}
}

func (q *query) fitTriangle(s *sheet) {
	t, unit := s.Unknown, s.Power(0)
	r := s.named("r", func(n int) (arith.Int, bool) { row, _ := arith.Cell(n); return arith.Of(row), true })
	k := s.named("k", func(n int) (arith.Int, bool) { _, column := arith.Cell(n); return arith.Of(column), true })
	up, back, left, twoUp := s.entry(1, 0), s.entry(1, 1), s.entry(0, 1), s.entry(2, 1)
	rr, rk, kk := r.Times(r), r.Times(k), k.Times(k)
	ratio := func(other *relation.Column) (columns []*relation.Column) {
		for _, factor := range []*relation.Column{unit, k, r, kk, rk, rr} {
			columns = append(columns, factor.Times(t), factor.Times(other))
		}
		return columns
	}
	q.fit(s, "in r and k", slices.Values([]*relation.Column{t, unit, k, r, kk, rk, rr, kk.Times(k), r.Times(kk), rr.Times(k), rr.Times(r), rr.Times(kk)}))
	q.fit(s, "Riordan", slices.Values([]*relation.Column{t, up, back, twoUp, s.entry(2, 0), s.entry(2, 2), unit, s.entry(1, -1), s.entry(3, 1), s.entry(3, 2), s.entry(3, 0), s.entry(3, 3)}))
	q.fit(s, "Stirling", slices.Values([]*relation.Column{t, up, back, k.Times(up), r.Times(up), k.Times(back), r.Times(back), twoUp, r.Times(twoUp), kk.Times(up), rr.Times(up)}))
	for _, other := range []*relation.Column{up, back, left} {
		q.fit(s, "ratio", slices.Values(ratio(other)))
	}
	q.fitSparse(s, "few entries", []*relation.Column{
		unit, up, back, left, twoUp, r, k, s.entry(1, -1), s.entry(2, 0), s.entry(2, 2), k.Times(up), r.Times(up), k.Times(back), r.Times(back), up.Times(back),
	}, s.Rows()-1)
}

// entry returns the column of the entry so many rows up and columns to the left.
func (s *sheet) entry(up, left int) *relation.Column {
	name := func() string { return fmt.Sprintf("T(%s,%s)", plus("r", -up), plus("k", -left)) }
	return s.Column(name, func(n int) (arith.Int, bool) {
		row, column := arith.Cell(n)
		if row, column = row-up, column-left; column < 0 || column > row {
			return arith.Int{}, true
		}
		return s.view.lookAt(arith.Place(row, column))
	})
}
