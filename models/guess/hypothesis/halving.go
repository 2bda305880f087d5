package hypothesis

import (
	"fmt"
	"slices"

	"github.com/seqbayes/seqbayes/models/guess/relation"
)

// halving fits recursions from a(n/2), a(n/3) and the like: one rule for all n,
// or one for the n with the next place's remainder.
type halving struct{}

func (halving) name() string { return "halving" }

func (halving) propose(q *query) {
	next := q.view.length + 1
	for _, base := range []int{2, 3, 4, 10} {
		if next <= 2*base || q.conclusive {
			break
		}
		// The sequence's own index may be n or n-1, and be rounded up or down.
		shifts := []int{0, base - 1, -1, base, 2*base - 1}
		all := q.sheet(q.view)
		part := q.newSheet(q.view, "", fmt.Sprintf("n ≡ %d (mod %d)", next%base, base), func(n int) bool { return n%base == next%base })
		for _, s := range []*sheet{all, part} {
			unit, n := s.Power(0), s.Power(1)
			pool := []*relation.Column{unit, n, s.lag(1), s.lag(base), s.Power(2)}
			for _, shift := range shifts {
				pool = append(pool, s.fraction(shift, base))
			}
			variant := [...]string{"one rule", "by remainder"}[one(s == part)]
			if s == all && base == 2 {
				pool = append(pool, s.sign())
			} else if s == part {
				pool = append(pool, n.Times(s.lag(1)))
			}
			q.fitSparse(s, variant, pool, s.Rows()-1-one(s == all)*(base-1))
			for first := 0; first < 2 && base <= 3; first++ {
				half := pool[5+first]
				q.fit(s, variant, slices.Values([]*relation.Column{s.Unknown, half, unit, n, pool[6-first], s.lag(1), pool[8], s.Power(2)}))
				if base == 2 {
					q.fit(s, variant, slices.Values([]*relation.Column{s.Unknown, half, unit, half.Times(half), n.Times(half), half.Times(pool[6-first]), n}))
				}
			}
		}
	}
}

// fraction returns the column of the value at place floor((n+shift)/base).
func (s *sheet) fraction(shift, base int) *relation.Column {
	numerator := "n"
	if shift != 0 {
		numerator = "(" + plus("n", shift) + ")"
	}
	return s.valueAt(fmt.Sprintf("floor(%s/%d)", numerator, base), func(n int) int { return (n + shift) / base })
}
