package input

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"

	"github.com/seqbayes/seqbayes/index/term"
)

// holes tracks the places where a term may be missing. A b-file's indices prove
// that none is, but in a column or a list nothing does. Its fields that are not
// counts are numbers of lines, or 0 for none.
type holes struct {
	filledLines, blankLines int // counts so far; a comment is filled

	lastEmptyCell int // a line that is "", unless a filled line has come since
	emptyCell     int // the first such line above a number and below the header
	afterBlank    int // the first line of numbers that a blank one parts from those above
	hashes        int // the first line of nothing but "###" below a number

	afterTabs place // the first number that two tabs part from the one before
}

// addComment notes a comment, by its text after the first "#". A spreadsheet
// shows a row of hashes for a number that is wider than its cell.
func (h *holes) addComment(text []byte, line int, belowNumbers bool) {
	h.filledLines++
	if belowNumbers && len(text) > 1 && len(bytes.Trim(text, "#")) == 0 {
		h.hashes = cmp.Or(h.hashes, line)
	}
}

// addGap notes the gap before a number that is not the first of its row.
func (h *holes) addGap(g gap, at place) {
	if len(g.text) > 1 && g.marks == 0 && h.afterTabs.token == "" && strings.Contains(g.text, "\t\t") {
		h.afterTabs = at
	}
}

// rowNotices tells of two tabs in a list, which may be an empty cell or only spacing.
func (h *holes) rowNotices() []string {
	if h.afterTabs.token == "" {
		return nil
	}
	return []string{h.afterTabs.fault(errTabs).Error()}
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
	if h.hashes > 0 {
		in.Notices = append(in.Notices, fmt.Sprintf("skipped line %d as a comment; if its hashes are a cell that is too narrow, a term is missing", h.hashes))
	}
	return in, nil
}
