package index

import (
	"bytes"
	"encoding/binary"
	"sort"

	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/store"
)

// A list names places in a column of encoded sequences, sorted by the bytes
// that follow them. The ranks are one list and each suffix array another.
type list struct {
	column
	order   *store.Array
	samples *store.Array // of a suffix array
	whole   bool         // order holds hypotheses, which stand for their starts, and not offsets
}

func (l *list) all() span { return span{list: l, hi: l.order.Len() / wordSize} }

// offset returns where the i-th place lies in the column's data.
func (l *list) offset(i int) int {
	if l.whole {
		return l.start(l.order.Uint32(i))
	}
	return l.order.Uint32(i)
}

// around returns a range that holds every place that starts with code, and few
// others. It reads only the samples, which unlike the text stay in the cache.
func (l *list) around(code []byte) (lo, hi int) {
	sample := func(i int) uint64 { return binary.BigEndian.Uint64(l.samples.Slice(i*sampleSize, (i+1)*sampleSize)) }
	count, least, greatest := l.samples.Len()/sampleSize, head(code, 0), head(code, 0xFF)
	first := sort.Search(count, func(i int) bool { return sample(i) >= least })
	past := first + gallop(count-first, func(i int) bool { return sample(first+i) > greatest })
	return max(0, (first-1)*sampleStride+1), min(l.all().hi, past*sampleStride)
}

// A span is the part of a list, from lo up to hi, that starts with the same
// depth bytes of code.
type span struct {
	list          *list
	lo, hi, depth int
}

func (s span) len() int { return s.hi - s.lo }

// peek returns up to n bytes that follow the shared ones at place i.
func (s span) peek(i, n int) []byte {
	from := s.list.offset(i) + s.depth
	return s.list.data.Slice(from, min(from+n, s.list.data.Len()))
}

// next returns the code of the term, or the End, that follows at place i.
func (s span) next(i int) []byte {
	header := s.peek(i, term.MaxHeader)
	if width := term.Width(header); width > len(header) {
		return s.peek(i, width)
	}
	return header[:term.Width(header)]
}

// compare orders what follows at place i against code, as far as code goes.
func (s span) compare(i int, code []byte) int { return bytes.Compare(s.peek(i, len(code)), code) }

// narrow returns the part of s that goes on with code.
func (s span) narrow(code []byte) span {
	if len(code) == 0 {
		return s
	}
	lo, hi := s.lo, s.hi
	if s.depth == 0 && s.list.samples != nil {
		lo, hi = s.list.around(code)
	}
	for lo < hi {
		mid := int(uint(lo+hi) / 2)
		switch s.compare(mid, code) {
		case -1:
			lo = mid + 1
		case +1:
			hi = mid
		default:
			lo += sort.Search(mid-lo, func(i int) bool { return s.compare(lo+i, code) == 0 })
			hi = mid + 1 + sort.Search(hi-mid-1, func(i int) bool { return s.compare(mid+1+i, code) != 0 })
			return span{s.list, lo, hi, s.depth + len(code)}
		}
	}
	return span{s.list, lo, lo, s.depth + len(code)}
}

// leading returns the places from lo on that go on with code, where none of
// them sorts before it. It is quicker than narrow when they are few.
func (s span) leading(lo int, code []byte) span {
	count := gallop(s.hi-lo, func(i int) bool { return s.compare(lo+i, code) != 0 })
	return span{s.list, lo, lo + count, s.depth + len(code)}
}

// ended returns how many places, at the front of s, are at the end of their sequence.
func (s span) ended() int { return s.leading(s.lo, []byte{term.End}).len() }

// gallop is [sort.Search] in time logarithmic in the result instead of in n.
func gallop(n int, reached func(int) bool) int {
	lo, probe := 0, 0
	for probe < n && !reached(probe) {
		lo, probe = probe+1, 2*probe+1
	}
	return lo + sort.Search(min(probe, n)-lo, func(i int) bool { return reached(lo + i) })
}
