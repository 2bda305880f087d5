package hypothesis

import (
	"fmt"
	"iter"
	"math"
	"strings"

	"github.com/seqbayes/seqbayes/models/guess/arith"
	"github.com/seqbayes/seqbayes/models/guess/relation"
)

// A sheet is a table for fitting rules to a view, at all of its places or some.
type sheet struct {
	*relation.Table
	view   *view
	letter string // that stands for the view in a formula
	lags   []*relation.Column

	condition  string // on the places that the sheet admits, as in "n is prime"
	legend     string // explains the names of its columns, as in ", where u is ..."
	symbol     string // a rule without it needs no legend
	triangular bool   // its places are written as T(r,k)
}

// A shape lists the columns that a rule may use, the simplest first.
type shape = iter.Seq[*relation.Column]

// sheet returns the sheet of every place of v, which the families share.
func (q *query) sheet(v *view) *sheet {
	if v.sheet == nil {
		v.sheet = q.newSheet(v, "", "", nil)
	}
	return v.sheet
}

// newSheet returns a sheet of the places of v that admits accepts, or of all if
// it is nil. The values are written as unknown, or by default as a(n) or b(n).
// Elimination takes cubic time, so the rows grow as the cube root of the budget.
func (q *query) newSheet(v *view, unknown, condition string, admits func(n int) bool) *sheet {
	const derivedRows, placesPerUnit = 24, 16
	s, rows := &sheet{view: v, letter: "a", condition: condition}, 8+int(1.25*math.Cbrt(float64(q.Budget)))
	if v != q.view {
		s.letter, s.legend, rows = "b", v.legend(), min(rows, derivedRows)
	}
	scanned := min(len(v.values), q.Left())
	if admits != nil {
		scanned = min(scanned, 16*rows)
	}
	var list []int
	if q.Spend(scanned / placesPerUnit) {
		list = make([]int, 0, scanned)
		for n := v.length; n > v.length-scanned; n-- {
			if admits == nil || admits(n) {
				list = append(list, n)
			}
		}
	}
	if unknown == "" {
		unknown = s.letter + "(n)"
	}
	s.Table = relation.NewTable(q.Meter, unknown, v.lookAt, v.length+1, list, rows)
	s.lags = []*relation.Column{s.Unknown}
	return s
}

// lag returns the column of the value so many places back.
func (s *sheet) lag(back int) *relation.Column {
	for len(s.lags) <= back {
		s.lags = append(s.lags, nil)
	}
	if s.lags[back] == nil {
		s.lags[back] = s.Column(func() string { return s.letter + "(" + plus("n", -back) + ")" },
			func(n int) (arith.Int, bool) { return s.view.lookAt(n - back) })
	}
	return s.lags[back]
}

// named returns the column of a function with a fixed name.
func (s *sheet) named(name string, at relation.Function) *relation.Column {
	return s.Column(func() string { return name }, at)
}

// valueAt returns the column of the value at an earlier place, which is written as argument.
func (s *sheet) valueAt(argument string, place func(n int) int) *relation.Column {
	return s.named(s.letter+"("+argument+")", func(n int) (arith.Int, bool) {
		value, ok := s.view.lookAt(place(n))
		return value, ok && place(n) < n
	})
}

// endless returns the given columns and then more(0), more(1), and so on.
func endless(more func(i int) *relation.Column, first ...*relation.Column) shape {
	return func(yield func(*relation.Column) bool) {
		for _, c := range first {
			if !yield(c) {
				return
			}
		}
		for i := 0; yield(more(i)); i++ {
			continue
		}
	}
}

// limited returns the first count columns.
func limited(count int, columns shape) shape {
	return func(yield func(*relation.Column) bool) {
		left := count
		for c := range columns {
			if left--; !yield(c) || left == 0 {
				return
			}
		}
	}
}

// fit proposes the next term by a relation among columns, if there is one.
func (q *query) fit(s *sheet, variant string, columns shape) {
	if q.conclusive {
		return
	}
	if r, ok := s.Find(columns); ok {
		q.proposeRule(s, variant, r)
	}
}

func (q *query) proposeRule(s *sheet, variant string, r relation.Relation) {
	const (
		tolerance      = 20 // bits by which a rule may be longer than the terms that it explains
		conclusiveBits = 40
		conclusiveRows = 5
	)
	evidence := s.evidence(r)
	next, ok := s.view.restore(r.Next)
	if !ok || evidence.Cost > evidence.Bits+tolerance && r.Spare < 2 {
		return
	}
	q.conclusive = r.Spare >= conclusiveRows && evidence.Bits > evidence.Cost+conclusiveBits
	q.propose(next.Term(), variant, evidence, func() string { return s.word(r) })
}

func (s *sheet) evidence(r relation.Relation) Evidence {
	span := s.view.length - r.From + 1
	return Evidence{
		Explained: r.Holds, Missed: r.From - 1, Spare: r.Spare, Cost: r.Cost, Luck: r.Divisor.Bits() - 1, Fit: float64(one(r.Whole)),
		Bits: s.view.bits(span) * float64(r.Holds) / float64(span),
	}
}

func (s *sheet) word(r relation.Relation) string {
	equation, scope := r.String(), fmt.Sprint(" for n ≥ ", r.From)
	if s.triangular {
		scope = fromEntry(r.From)
	}
	if s.condition != "" {
		scope += " if " + s.condition
	}
	if strings.Contains(equation, s.symbol) {
		scope += s.legend
	}
	return equation + scope + s.view.proviso
}
