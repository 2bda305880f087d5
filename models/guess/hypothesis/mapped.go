package hypothesis

import "github.com/seqbayes/seqbayes/models/guess/arith"

// mapped finds the views of the terms in the corpus, perhaps scaled and shifted.
type mapped struct{}

func (mapped) name() string { return "mapped" }

func (mapped) propose(q *query) {
	const fewestToShift = 5
	for _, v := range q.views() {
		if v.use&forLookUp == 0 {
			continue
		}
		factors := []int{1}
		if v.use&forScaling != 0 {
			factors = []int{1, -1, 2, -2}
		} else if hasNegative(arith.Last(v.values, 2)) {
			factors = []int{1, -1}
		}
		q.lookUpScaled(match{view: v}, factors...)
		if len(v.values) >= fewestToShift {
			q.lookUpScaled(match{view: v, shifted: true}, factors...)
		}
	}
}
