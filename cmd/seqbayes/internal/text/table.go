package text

import (
	"strings"
	"unicode/utf8"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/index/term"
)

const (
	margin = "  " // before and between columns
	// widestColumn keeps one huge term from pushing every row to the right.
	widestColumn = 40
	// narrowestProse is how much of a name is shown, however little room is left.
	narrowestProse = 28
)

// A cell is one entry of a table.
type cell struct {
	text  string
	ink   ink
	right bool // aligned
	prose bool // may be cut short at the edge of the screen
	wraps bool // goes on below when it reaches that edge; for the last cell of a row
}

func words(text string) cell     { return cell{text: text} }
func prose(text string) cell     { return cell{text: text, prose: true} }
func wrapped(text string) cell   { return cell{text: text, wraps: true} }
func figure(text string) cell    { return cell{text: text, right: true} }
func count(n int) cell           { return figure(format.Count(n)) }
func percent(p float64) cell     { return figure(format.Percent(p)) }
func termCell(t term.Term) cell  { return figure(t.String()).in(strong) }
func (c cell) in(color ink) cell { c.ink = color; return c }

// A table is rows of cells, which need not be of one length.
type table [][]cell

func (t *table) add(row ...cell) { *t = append(*t, row) }

// table writes rows in columns, under titles if there are any. A title is
// aligned as the first cell below it.
func (p *Printer) table(rows table, titles ...string) {
	if len(titles) > 0 && len(rows) > 0 {
		header := make([]cell, min(len(titles), len(rows[0])))
		for i := range header {
			header[i] = cell{text: titles[i], ink: faint, right: rows[0][i].right}
		}
		rows = append(table{header}, rows...)
	}
	var widths []int
	for _, row := range rows {
		for i, c := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			if width := utf8.RuneCountInString(c.text); width <= widestColumn {
				widths[i] = max(widths[i], width)
			}
		}
	}
	for _, row := range rows {
		p.row(row, widths)
	}
}

func (p *Printer) row(row []cell, widths []int) {
	used, owed := 0, 0 // spaces are owed until text follows, so no line ends in them
	for i, c := range row {
		owed += len(margin)
		text := strings.TrimRight(c.text, " ")
		if c.wraps {
			p.WriteString(strings.Repeat(" ", owed))
			p.hanging(c.ink, min(used+owed, p.Width-narrowestProse), text)
			return
		}
		if c.prose {
			text = shorten(text, max(p.Width-used-owed, narrowestProse))
		}
		width := utf8.RuneCountInString(text)
		padding := max(0, widths[i]-width)
		if c.right {
			owed, padding = owed+padding, 0
		}
		if text != "" {
			p.WriteString(strings.Repeat(" ", owed))
			p.write(c.ink, text)
			used, owed = used+owed+width, 0
		}
		owed += padding
	}
	p.Blank()
}

// shorten cuts text to so many characters.
func shorten(text string, width int) string {
	if utf8.RuneCountInString(text) <= width {
		return text
	}
	return strings.TrimRight(string([]rune(text)[:width-1]), " ") + "…"
}
