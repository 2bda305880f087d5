package hypothesis

import "github.com/seqbayes/seqbayes/models/guess/arith"

// An outline is a list of numbers up to a factor. It is kept modulo 2^64, where
// the factor cancels from cross products, so a match only suggests an equation.
type outline struct {
	words []uint64
	pivot int // of a word that is not 0, if there is one
}

func newOutline(values []arith.Int) outline {
	o := outline{words: make([]uint64, len(values))}
	for i, value := range values {
		if o.words[i] = value.Word(); o.words[i] != 0 {
			o.pivot = i
		}
	}
	return o
}

// find returns where words first hold a multiple of o, other than 0, and go on after it.
func (o outline) find(words []uint64) (start int, found bool) {
	for ; o.words[o.pivot] != 0 && start+len(o.words) < len(words); start++ {
		if o.starts(words[start:]) {
			return start, true
		}
	}
	return 0, false
}

func (o outline) starts(words []uint64) bool {
	for i, word := range o.words {
		if words[i]*o.words[o.pivot] != word*words[o.pivot] {
			return false
		}
	}
	return words[o.pivot] != 0
}

// bend turns words into their second differences, in place.
func bend(words []uint64) []uint64 {
	count := max(len(words)-2, 0)
	for i := range count {
		words[i] += words[i+2] - 2*words[i+1]
	}
	return words[:count]
}
