package input

import (
	"fmt"
	"slices"

	"github.com/seqbayes/seqbayes/index/term"
)

// A table holds the numbers of a text and the rows that they stood in.
type table struct {
	numbers []term.Term
	rows    []row // the finished ones that hold a number
	current row
	pairs   int // rows of two numbers
}

// A row is the numbers of one line.
type row struct {
	line         int
	start, width int // within numbers
	lead, trail  int // commas and semicolons before the first and after the last
}

func (t *table) beginRow(line int) { t.current = row{line: line, start: len(t.numbers)} }

func (t *table) midRow() bool { return t.current.width > 0 }

// add appends a number to the current row, and reports whether the table is
// still within MaxTerms, counting one term a row while it may be a b-file.
func (t *table) add(number term.Term, before gap) bool {
	if t.numbers == nil {
		t.numbers = make([]term.Term, 0, 16)
	}
	if !t.midRow() {
		t.current.lead = before.marks
	}
	t.numbers = append(t.numbers, number)
	t.current.width++
	return len(t.numbers) <= MaxTerms || t.pairs == len(t.rows) && t.current.width <= 2 && len(t.rows) < MaxTerms
}

func (t *table) endRow(after gap) {
	if !t.midRow() {
		return
	}
	t.current.trail = after.marks
	t.rows = append(t.rows, t.current)
	if t.current.width == 2 {
		t.pairs++
	}
}

// isRectangle reports whether there are several rows, all of one shape.
func (t *table) isRectangle() bool {
	first := t.rows[0]
	return len(t.rows) > 1 && !slices.ContainsFunc(t.rows, func(r row) bool {
		return r.width != first.width || r.lead != first.lead || r.trail != first.trail
	})
}

// checkPadding refuses two separators in a row at the ends of lines, unless
// they are the empty columns of a spreadsheet.
func (t *table) checkPadding() error {
	if t.isRectangle() {
		return nil
	}
	carried := 0
	for _, r := range t.rows {
		switch {
		case carried+r.lead > 1:
			return place{r.line, 1, ",,"}.fault(errMissing)
		case r.trail > 1:
			return place{r.line, r.width + 1, ",,"}.fault(errMissing)
		}
		carried = r.trail
	}
	return nil
}

func (t *table) hasTwoColumns() bool { return len(t.rows) > 1 && t.pairs == len(t.rows) }

// rises reports whether row i starts with one more than the row above it.
func (t *table) rises(i int) bool {
	above, here := t.numbers[t.rows[i-1].start], t.numbers[t.rows[i].start]
	return !above.IsBlank() && !here.IsBlank() && here.Sub(above) == term.FromInt64(1)
}

// bFile returns the second of two columns.
func (t *table) bFile() (Input, error) {
	terms := make([]term.Term, len(t.rows))
	for i, r := range t.rows {
		if i > 0 && !t.rises(i) {
			return Input{}, place{r.line, 1, t.numbers[r.start].String()}.fault(errTwoColumns)
		}
		terms[i] = t.numbers[r.start+1]
	}
	notice := fmt.Sprintf("read as a b-file: the terms are the second column of its %d lines", len(terms))
	return Input{Terms: terms, Notices: []string{notice}}, nil
}

// list returns all the numbers, unless they look like a b-file with broken
// lines. Some row must hold several, and unless bracketed, not every row two.
func (t *table) list(bracketed bool) (Input, error) {
	if len(t.numbers) > MaxTerms {
		return Input{}, &Error{Err: ErrTooManyTerms}
	}
	in, rising := Input{Terms: t.numbers}, t.risingRows()
	if bracketed || rising == 0 || 2*rising < len(t.rows)-1 {
		return in, nil
	}
	mostlyPairs, allNumbered := t.pairs > 1 && 2*t.pairs > len(t.rows), rising == len(t.rows)-1
	wide := slices.ContainsFunc(t.rows, func(r row) bool { return r.width > 2 })
	switch {
	case mostlyPairs, allNumbered && !wide:
		odd := t.rows[slices.IndexFunc(t.rows, func(r row) bool { return r.width != 2 })]
		return Input{}, &Error{Line: odd.line, Err: errRagged}
	case t.isRectangle():
		in.Notices = []string{fmt.Sprintf("read all %d columns as terms, row by row; to use one column, give only that", t.rows[0].width)}
	case allNumbered:
		in.Notices = []string{"read every number as a term, although the lines seem numbered; in a b-file, each line is an index and one term"}
	}
	return in, nil
}

// risingRows returns how many rows carry on the count of the row above.
func (t *table) risingRows() (rising int) {
	for i := 1; i < len(t.rows); i++ {
		if t.rises(i) {
			rising++
		}
	}
	return rising
}
