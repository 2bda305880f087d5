package input

import "math/bits"

// A grouping watches a list for separators that more likely group thousands:
// one of several kinds, bare, and followed by exactly three digits every time.
type grouping struct {
	seen, cleared uint16 // sets of kinds
	previous      string // the latest number, as written
	first         [groupingKinds]struct {
		at           place // of the number that the first gap of this kind follows
		gap, follows string
	}
}

func (g *grouping) note(k kind) { g.seen |= 1 << k }

// add notes a number and, if it is not the first of its row, the gap before it.
func (g *grouping) add(at place, number string, before gap, midRow bool) {
	previous := g.previous
	g.previous = number
	if !midRow {
		if previous != "" {
			g.note(lineBreak)
		}
		return
	}
	k := before.kind()
	if len(number) != 3 || !isDigits(number) {
		g.cleared |= 1 << k
	} else if k < groupingKinds && g.seen&(1<<k) == 0 {
		first := &g.first[k]
		first.at, first.gap, first.follows = place{at.line, at.position - 1, previous}, before.text, number
	}
	g.note(k)
}

func (g *grouping) check() error {
	if bits.OnesCount16(g.seen) < 2 {
		return nil
	}
	for k, first := range g.first {
		if g.seen&^g.cleared&(1<<k) != 0 {
			first.at.token += first.gap + first.follows
			return first.at.fault(errThousands)
		}
	}
	return nil
}
