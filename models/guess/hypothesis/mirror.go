package hypothesis

import "github.com/seqbayes/seqbayes/models/guess/arith"

// mirror continues a palindrome: in the rows of a triangle, or anywhere.
type mirror struct{}

func (mirror) name() string { return "mirror" }

func (mirror) propose(q *query) {
	if !q.Spend(4 * viewWindow * q.SumCost) {
		return
	}
	q.mirrorRows()
	q.mirrorEnd(q.view)
	for _, v := range q.views() {
		if v.name == "differences" {
			q.mirrorEnd(v)
		}
	}
}

// mirrorRows proposes the mirror image of the next entry of a triangle, if the
// last rows read the same in both directions.
func (q *query) mirrorRows() {
	a := q.view
	image := func(n int) int { row, column := arith.Cell(n); return arith.Place(row, row-column) }
	next, from := a.length+1, a.length+1
	var evidence Evidence
	for ; from > max(a.length-2*viewWindow, 1) && (image(from-1) >= from-1 || a.at(from-1).Equal(a.at(image(from-1)))); from-- {
		if image(from-1) < from-1 {
			evidence.Explained, evidence.Bits = evidence.Explained+1, evidence.Bits+a.at(from-1).Bits()
			evidence.Spare += one(!a.at(from - 1).Equal(a.at(from - 2))) // a repeat needs no mirror
		}
	}
	if evidence.Missed = from - 1; image(next) < next && evidence.Explained >= 2 && evidence.Spare > 0 {
		q.propose(a.at(image(next)).Term(), "rows", evidence, func() string {
			return "T(r,k) = T(r,r-k)" + fromEntry(from) + triangleLegend
		})
	}
}

// mirrorEnd proposes the value before the longest palindrome that ends the view.
func (q *query) mirrorEnd(v *view) {
	const shortest = 4
	for length := min(len(v.values)-1, viewWindow); length >= shortest; length-- {
		pairs := 0
		for pairs < length/2 && v.at(v.length-pairs).Equal(v.at(v.length-length+1+pairs)) {
			pairs++
		}
		if pairs < length/2 {
			continue
		}
		if next, ok := v.restore(v.at(v.length - length)); ok {
			evidence := Evidence{Explained: pairs, Missed: v.length - length, Bits: v.bits(pairs)}
			q.propose(next.Term(), "mirror of "+v.name, evidence, func() string {
				return v.last(length) + " read the same backwards; next is the one before them"
			})
		}
		return
	}
}
