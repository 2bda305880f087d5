package text

import (
	"slices"
	"unicode/utf8"
)

// Widths of columns, in characters.
const (
	// widestColumn keeps one huge term from pushing every row to the right.
	widestColumn = 40

	widestBar    = 16
	narrowestBar = 4

	// Bars shrink to leave usualProse for a name, and vanish to leave narrowestProse.
	usualProse     = 32
	narrowestProse = 16
)

// fit returns the widths of the columns, and whether they fit on a screen.
func (t table) fit(screen int) (widths []int, fits bool) {
	barColumn, proseWidth := -1, 0
	for _, row := range t {
		for i, c := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			switch width := utf8.RuneCountInString(c.text); {
			case c.bar:
				barColumn = i
			case c.prose || c.wraps:
				proseWidth = max(proseWidth, width)
			case width <= widestColumn:
				widths[i] = max(widths[i], width)
			}
		}
	}
	room := screen - len(widths)*len(margin)
	for _, width := range widths {
		room -= width
	}
	spare := room - min(proseWidth, narrowestProse)
	switch {
	case barColumn < 0:
	case spare < narrowestBar:
		spare += len(margin)
	default:
		widths[barColumn] = min(max(room-min(proseWidth, usualProse), narrowestBar), widestBar)
	}
	return widths, spare >= 0
}

// fold deals the columns after the first into as few blocks as fit on a screen.
// A table that not even that would help stays whole.
func (t table) fold(screen int) []table {
	widths, fits := t.fit(screen)
	columns := len(widths) - 1
	for count := 2; !fits && count <= columns; count++ {
		blocks := make([]table, count)
		for i := range blocks {
			blocks[i] = t.block(1+i*columns/count, 1+(i+1)*columns/count)
		}
		if !slices.ContainsFunc(blocks, func(block table) bool { _, ok := block.fit(screen); return !ok }) {
			return blocks
		}
	}
	return []table{t}
}

// block returns the first column, and those from one up to another.
func (t table) block(from, to int) table {
	block := make(table, len(t))
	for i, row := range t {
		block[i] = slices.Concat(row[:min(1, len(row))], row[min(from, len(row)):min(to, len(row))])
	}
	return block
}
