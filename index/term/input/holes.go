package input

import (
	"cmp"
	"fmt"

	"github.com/seqbayes/seqbayes/index/term"
)

// holes tracks the lines without a number. A b-file's indices prove that no
// term is missing there, but in a single column nothing does. Its fields that
// are not counts are numbers of lines, or 0 for none.
type holes struct {
	filledLines, blankLines int // counts so far; a comment is filled

	lastEmptyCell int // a line that is "", unless a filled line has come since
	emptyCell     int // the first such line above a number and below the header
	afterBlank    int // the first line of numbers that a blank one parts from those above
}

// addFilled notes a line that holds something.
func (h *holes) addFilled(line int, belowNumbers bool) {
	h.filledLines++
	blanks := line - h.filledLines
	if belowNumbers && blanks > h.blankLines {
		h.afterBlank = cmp.Or(h.afterBlank, line)
	}
	h.blankLines, h.emptyCell, h.lastEmptyCell = blanks, cmp.Or(h.emptyCell, h.lastEmptyCell), 0
}

// column returns the terms of a single column. An empty cell is refused, but a
// blank line may only be spacing.
func (h *holes) column(terms []term.Term) (Input, error) {
	if h.emptyCell > 0 {
		return Input{}, &Error{Line: h.emptyCell, Err: errNoValue}
	}
	in := Input{Terms: terms}
	if h.afterBlank > 0 {
		in.Notices = []string{fmt.Sprintf("skipped a blank line above line %d; if that is an empty cell, a term is missing", h.afterBlank)}
	}
	return in, nil
}
