package index

import (
	"iter"
	"math"
	"sort"
)

// A Group is a set of hypotheses whose sequences sort next to each other.
type Group struct {
	ix     *Index
	lo, hi int // ranks
}

// Len returns the number of hypotheses in the group.
func (g Group) Len() int { return g.hi - g.lo }

// Within returns how many of them a budget admits. It reads about a hundredth
// of a large group, and none of it if the budget admits the whole corpus.
func (g Group) Within(budget int) int {
	if budget >= g.ix.info.Sequences {
		return g.Len()
	}
	if g.Len() == g.ix.info.Sequences {
		return budget
	}
	count := 0
	for part, sorted := range g.parts {
		if sorted {
			count += sort.Search(rankBlock, func(i int) bool { return word(part, i) >= budget })
			continue
		}
		for i := range len(part) / wordSize {
			count += int(uint64(word(part, i)-budget) >> 63) // no branch to mispredict
		}
	}
	return count
}

// All yields the hypotheses in order of their terms, and equal sequences in
// the order of the corpus.
func (g Group) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rank := g.lo; rank < g.hi && yield(g.ix.ranks.order.Uint32(rank)); {
			rank++
		}
	}
}

// earliest returns the first hypothesis of a group that is not empty.
func (g Group) earliest() int {
	first := math.MaxInt
	for part, sorted := range g.parts {
		if sorted {
			part = part[:wordSize]
		}
		for i := range len(part) / wordSize {
			first = min(first, word(part, i))
		}
	}
	return first
}

// parts yields the group's hypotheses as stored words: each whole block of
// ranks sorted, and the ragged ends as they are.
func (g Group) parts(yield func(part []byte, sorted bool) bool) {
	for lo := g.lo; lo < g.hi; {
		hi := min(g.hi, lo-lo%rankBlock+rankBlock)
		source, sorted := g.ix.ranks.order, hi-lo == rankBlock
		if sorted {
			source = g.ix.rankBlocks
		}
		if !yield(source.Slice(lo*wordSize, hi*wordSize), sorted) {
			return
		}
		lo = hi
	}
}
