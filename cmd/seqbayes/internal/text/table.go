package text

import (
	"math"
	"strings"
	"unicode/utf8"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/index/term"
)

const margin = "  " // before and between columns

// A cell is one entry of a table.
type cell struct {
	text  string
	ink   ink
	right bool // aligned
	prose bool // may be cut short at the edge of the screen
	wraps bool // goes on below when it reaches that edge; for the last cell of a row

	bar         bool // draws probability, in place of text
	probability float64
}

func words(text string) cell     { return cell{text: text} }
func prose(text string) cell     { return cell{text: text, prose: true} }
func wrapped(text string) cell   { return cell{text: text, wraps: true} }
func figure(text string) cell    { return cell{text: text, right: true} }
func count(n int) cell           { return figure(format.Count(n)) }
func percent(p float64) cell     { return figure(format.Percent(p)) }
func termCell(t term.Term) cell  { return figure(t.String()).in(strong) }
func bar(p float64) cell         { return cell{bar: true, probability: p, ink: accent} }
func (c cell) in(color ink) cell { c.ink = color; return c }

// A table is rows of cells, which need not be of one length.
type table [][]cell

func (t *table) add(row ...cell) { *t = append(*t, row) }

// table writes rows in columns, under titles if there are any. A title is laid
// out as the first cell below it. Columns that do not fit the screen go on in
// further blocks, each beside the first column again.
func (p *Printer) table(rows table, titles ...string) {
	if len(titles) > 0 && len(rows) > 0 {
		header := make([]cell, min(len(titles), len(rows[0])))
		for i := range header {
			below := rows[0][i]
			header[i] = cell{text: titles[i], ink: faint, right: below.right, prose: below.prose || below.wraps}
		}
		rows = append(table{header}, rows...)
	}
	for i, block := range rows.fold(p.Width) {
		if i > 0 {
			p.Blank()
		}
		p.grid(block)
	}
}

// grid writes rows in columns, in one block.
func (p *Printer) grid(rows table) {
	widths, _ := rows.fit(p.Width)
	for _, row := range rows {
		p.row(row, widths)
	}
}

func (p *Printer) row(row []cell, widths []int) {
	used, owed := 0, 0 // spaces are owed until text follows, so no line ends in them
	for i, c := range row {
		text := strings.TrimRight(c.text, " ")
		if widths[i] == 0 && text == "" {
			continue
		}
		owed += len(margin)
		switch {
		case c.wraps && text != "":
			p.WriteString(strings.Repeat(" ", owed))
			p.hanging(c.ink, min(used+owed, p.Width-narrowestProse), text)
			return
		case c.prose:
			text = shorten(text, max(p.Width-used-owed, narrowestProse))
		case c.bar:
			text = drawBar(c.probability, widths[i])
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
		if width > widestColumn && c.right && i < len(row)-1 { // the rest goes on below, in its columns
			p.Blank()
			used, owed = 0, used-width+widths[i]
		}
	}
	p.Blank()
}

// drawBar draws a probability, to an eighth of a character, where 1 fills the width.
func drawBar(probability float64, width int) string {
	eighths := int(math.Round(probability * float64(width) * 8))
	drawn := strings.Repeat("█", eighths/8)
	if eighths%8 > 0 {
		drawn += string('█' + rune(8-eighths%8)) // the narrower blocks follow the full one
	}
	return drawn
}

// shorten cuts text to so many characters.
func shorten(text string, width int) string {
	if utf8.RuneCountInString(text) <= width {
		return text
	}
	return strings.TrimRight(string([]rune(text)[:width-1]), " ") + "…"
}
