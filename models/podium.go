package models

import "slices"

// A podium keeps the best few of the rows offered to it, in memory for those few.
type podium[T any] struct {
	rows    []T // once full, a heap with the worst row first
	compare func(a, b T) int
}

// newPodium returns a podium with as many places as the empty room has
// capacity. Rows that compare lower are better, and no two may compare equal.
func newPodium[T any](room []T, compare func(a, b T) int) podium[T] {
	return podium[T]{room, compare}
}

// last returns the row that a better one would displace, if every place is taken.
func (p *podium[T]) last() (row T, full bool) {
	if len(p.rows) < cap(p.rows) {
		return row, false
	}
	return p.rows[0], true
}

func (p *podium[T]) offer(row T) {
	if last, full := p.last(); !full {
		if p.rows = append(p.rows, row); len(p.rows) == cap(p.rows) {
			slices.Reverse(p.sorted())
		}
	} else if p.compare(row, last) < 0 {
		p.replaceLast(row)
	}
}

func (p *podium[T]) replaceLast(row T) {
	at := 0
	for child := 1; child < len(p.rows); at, child = child, 2*child+1 {
		if child+1 < len(p.rows) && p.compare(p.rows[child+1], p.rows[child]) > 0 {
			child++
		}
		if p.compare(p.rows[child], row) < 0 {
			break
		}
		p.rows[at] = p.rows[child]
	}
	p.rows[at] = row
}

// sorted returns the rows, best first. No row may be offered afterwards.
func (p *podium[T]) sorted() []T {
	slices.SortFunc(p.rows, p.compare)
	return p.rows
}
