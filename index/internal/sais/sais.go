// Package sais sorts the suffixes of a text over a large alphabet, by the
// induced sorting of Nong, Zhang and Chan (2009). The standard library has the
// same algorithm, but offers it for bytes only.
//
// A suffix is small if it sorts before the one that follows it, and large
// otherwise. A valley is a small suffix that follows a large one. Once the
// valleys are in order, two passes put every other suffix in its place; and
// ordering the valleys is the same problem on a text at most half as long.
package sais

import "slices"

const empty = -1

// Sort returns the start of each suffix of text, in rising order of suffix. The
// symbols must lie in [0, alphabet). Time and memory are linear, whatever the text.
func Sort(text []int32, alphabet int) []int32 {
	order := make([]int32, len(text))
	sortInto(order, text, alphabet)
	return order
}

type sorter struct {
	text, order []int32
	small       []uint64 // a bit for each suffix
	sizes       []int32  // how many suffixes start with each symbol
	cursors     []int32  // the next free place in each symbol's bucket of order
	fetched     int32    // keeps the reads of fetch from being optimised away
}

func sortInto(order, text []int32, alphabet int) {
	if len(text) == 0 {
		return
	}
	s := newSorter(order, text, alphabet)

	// One induction from the valleys in any order sorts them by their
	// substrings up to the next valley.
	fill(order)
	s.pointToTails()
	for i := range int32(len(text)) {
		if s.isValley(i) {
			s.pushTail(i)
		}
	}
	s.induce()

	valleys := s.sortValleys()
	fill(order[len(valleys):])
	s.pointToTails()
	for k, i := range slices.Backward(valleys) {
		valleys[k] = empty
		s.pushTail(i)
	}
	s.induce()
}

func newSorter(order, text []int32, alphabet int) *sorter {
	s := &sorter{
		text: text, order: order,
		small:   make([]uint64, len(text)/64+1),
		sizes:   make([]int32, alphabet),
		cursors: make([]int32, alphabet),
	}
	next, small := int32(-1), uint64(0) // the end of the text sorts first
	for i, symbol := range slices.Backward(text) {
		if symbol != next {
			small = uint64(uint32(symbol-next) >> 31)
		}
		s.small[i/64] |= small << (i % 64)
		s.sizes[symbol]++
		next = symbol
	}
	return s
}

func (s *sorter) isSmall(i int32) bool { return s.small[uint32(i)/64]>>(uint32(i)%64)&1 != 0 }

func (s *sorter) isValley(i int32) bool { return i > 0 && s.isSmall(i) && !s.isSmall(i-1) }

// induce places the large suffixes from left to right, and then the small
// ones from right to left, each from the suffix that follows it.
func (s *sorter) induce() {
	s.pointToHeads()
	s.pushHead(int32(len(s.text) - 1))
	for k, i := range s.order {
		if k%batch == 0 {
			s.fetch(s.order[k:min(k+batch, len(s.order))])
		}
		// Suffix i is large or a valley, so an equal symbol before it starts a large one.
		if i > 0 && s.text[i-1] >= s.text[i] {
			s.pushHead(i - 1)
		}
	}
	s.pointToTails()
	for k, i := range slices.Backward(s.order) {
		if k%batch == 0 {
			s.fetch(s.order[max(k-batch, 0):k])
		}
		// Suffix i is small if this pass has placed it.
		if i > 0 && (s.text[i-1] < s.text[i] || s.text[i-1] == s.text[i] && int32(k) >= s.cursors[s.text[i]]) {
			s.pushTail(i - 1)
		}
	}
}

// batch is how many suffixes are fetched at once.
const batch = 256

// fetch brings the starts of some suffixes into the cache. With no branch on
// what it reads, the processor waits for many of them at once.
func (s *sorter) fetch(suffixes []int32) {
	var sum int32
	for _, i := range suffixes {
		sum += s.text[max(i, 0)]
	}
	s.fetched = sum
}

// sortValleys takes an order that is right about the valleys' substrings, and
// returns the valleys in full order, in the front part of it.
func (s *sorter) sortValleys() []int32 {
	valleys := s.order[:0]
	for _, i := range s.order {
		if s.isValley(i) {
			valleys = append(valleys, i)
		}
	}
	reduced, names := s.nameValleys(valleys)
	if names == len(valleys) {
		return valleys
	}
	sortInto(valleys, reduced, names)
	starts := reduced[:0]
	for i := range int32(len(s.text)) {
		if s.isValley(i) {
			starts = append(starts, i)
		}
	}
	for k, nth := range valleys {
		valleys[k] = starts[nth]
	}
	return valleys
}

// nameValleys numbers the distinct substrings of the valleys, and returns
// those numbers in text order, in the part of order that valleys leaves free.
func (s *sorter) nameValleys(valleys []int32) (reduced []int32, names int) {
	spare := s.order[len(valleys):]
	fill(spare)
	for k, i := range valleys {
		if k%batch == 0 {
			s.fetch(valleys[k:min(k+batch, len(valleys))])
		}
		if k == 0 || !s.sameSubstring(valleys[k-1], i) {
			names++
		}
		spare[i/2] = int32(names - 1) // valleys are never adjacent
	}
	reduced = spare[:0]
	for _, name := range spare {
		if name != empty {
			reduced = append(reduced, name)
		}
	}
	return reduced, names
}

// sameSubstring reports whether two valleys read the same up to their next valleys.
func (s *sorter) sameSubstring(i, j int32) bool {
	for s.text[i] == s.text[j] {
		i, j = i+1, j+1
		if int(max(i, j)) == len(s.text) {
			return false
		}
		if endI, endJ := s.isValley(i), s.isValley(j); endI || endJ {
			return endI && endJ && s.text[i] == s.text[j]
		}
	}
	return false
}

func (s *sorter) pointToHeads() {
	var sum int32
	for symbol, size := range s.sizes {
		s.cursors[symbol] = sum
		sum += size
	}
}

func (s *sorter) pointToTails() {
	var sum int32
	for symbol, size := range s.sizes {
		sum += size
		s.cursors[symbol] = sum
	}
}

func (s *sorter) pushHead(i int32) {
	cursor := &s.cursors[s.text[i]]
	s.order[*cursor] = i
	*cursor++
}

func (s *sorter) pushTail(i int32) {
	cursor := &s.cursors[s.text[i]]
	*cursor--
	s.order[*cursor] = i
}

func fill(order []int32) {
	for i := range order {
		order[i] = empty
	}
}
