package hypothesis

import (
	"fmt"
	"slices"

	"github.com/seqbayes/seqbayes/models/guess/arith"
)

// reshaped reads the terms as a triangle, and finds it in the corpus with its
// rows reversed, or with a border added or removed.
type reshaped struct{}

func (reshaped) name() string { return "reshaped" }

// A reshaping maps T(r,k) to the entry of a listed triangle in row r + rows,
// and in column k + columns or, if reversed, r - k + columns.
type reshaping struct {
	rows, columns int
	reversed      bool
}

// place returns the position, from 0, that the n-th term maps to.
func (m reshaping) place(n int) (int, bool) {
	row, column := arith.Cell(n)
	if m.reversed {
		column = row - column
	}
	row, column = row+m.rows, column+m.columns
	return arith.Place(row, column) - 1, 0 <= column && column <= row
}

func (reshaped) propose(q *query) {
	const fewest, anchored, visits, maxShift = 10, 3, 40, 2
	if len(q.terms) < fewest {
		return
	}
	// The anchor is the middle of the last whole row.
	row, _ := arith.Cell(len(q.terms) + 1)
	row--
	first := (row + 2 - anchored) / 2
	anchor := slices.Clone(q.terms[arith.Place(row, first)-1:][:anchored])
	for _, reversed := range []bool{false, true} {
		if reversed {
			slices.Reverse(anchor)
			first = row - (first + anchored - 1)
		}
		if !q.Spend(lookUpCost) {
			return
		}
		run := q.reader.Runs().Extend(anchor...)
		for i := 0; i < run.Count() && run.Count() <= visits && q.Spend(visitCost); i++ {
			at := run.Occurrence(i)
			listedRow, listedColumn := arith.Cell(at.Position + 1)
			m := reshaping{listedRow - row, listedColumn - first, reversed}
			if m != (reshaping{}) && max(m.rows, -m.rows, m.columns, -m.columns) <= maxShift && q.proposeReshaped(at.Hypothesis, m) {
				break
			}
		}
	}
}

func (q *query) proposeReshaped(hypothesis int, m reshaping) bool {
	const fewest = 5
	next, ok := m.place(len(q.terms) + 1)
	if !ok || !q.Spend(readingCost+min(len(q.terms), maxRun)) {
		return false
	}
	listed := q.reader.Excerpt(hypothesis, 0, 2*maxRun)
	var evidence Evidence
	from := len(q.terms) + 1
	for ; from > 1 && next < len(listed); from-- {
		if at, inside := m.place(from - 1); inside && (at >= len(listed) || listed[at] != q.terms[from-2]) {
			break
		} else if inside {
			evidence.Explained, evidence.Bits = evidence.Explained+1, evidence.Bits+q.view.at(from-1).Bits()
		}
	}
	if evidence.Explained < fewest {
		return false
	}
	evidence.Missed, evidence.Cost, evidence.Fit = from-1, seniority(hypothesis), float64(one(m.reversed))
	q.propose(listed[next], "", evidence, func() string {
		return fmt.Sprintf("T(r,k) = U(%s,%s)%s if U has that entry%s and %s is U, read likewise",
			plus("r", m.rows), plus([...]string{"k", "r-k"}[one(m.reversed)], m.columns), fromEntry(from), triangleLegend, q.cite(hypothesis))
	})
	return true
}
