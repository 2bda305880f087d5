package index

import (
	"context"
	"iter"
	"math/bits"

	"github.com/seqbayes/seqbayes/index/term"
)

// denseShare is about how many sequences one page of the file holds.
const denseShare = 40

// A Pattern describes consecutive terms loosely.
type Pattern struct {
	Terms       []term.Term // a blank fits any one term
	Errors      int         // how many terms may differ
	IgnoreSigns bool        // compare magnitudes
	AtStart     bool        // the terms must open the sequence
}

// A Match is a sequence that fits a [Pattern].
type Match struct {
	Hypothesis int
	Errors     int // the fewest with which it fits

	matcher *matcher
	fit     fit // where it fits best, unless that is still to be worked out
}

// Position returns where the pattern first fits with that many errors, from 0.
func (m Match) Position() int { return m.locate().position }

// Next returns the term after that place, or the blank if the sequence ends there.
func (m Match) Next() term.Term {
	if rest := m.locate().rest; rest[0] != term.End {
		return term.Decode(rest)
	}
	return term.Term{}
}

func (m Match) locate() fit {
	if m.fit.rest == nil {
		m.fit, _ = m.matcher.best(m.Hypothesis)
	}
	return m.fit
}

// Near yields every sequence that fits p, once, in corpus order. It ends early
// if ctx does, so the caller checks ctx afterwards.
//
// A fit with k errors leaves one of any k+1 parts of the pattern untouched, so
// only the sequences that hold such a part are read. When the parts are common
// that is all of them: one pass over the corpus.
func (r *Reader) Near(ctx context.Context, p Pattern) iter.Seq[Match] {
	return func(yield func(Match) bool) {
		m := newMatcher(ctx, r.ix.terms, p)
		candidates, certain := r.candidates(p)
		if !certain && candidates.len() > r.Len()/denseShare {
			r.ix.terms.data.All() // they touch most pages, which are quicker to fetch and check in one go
		}
		for hypothesis := range candidates.all {
			match, ok := Match{Hypothesis: hypothesis, matcher: m}, true
			if !certain {
				match.fit, ok = m.best(hypothesis)
				match.Errors = match.fit.errors
			}
			if m.stopped || ok && !yield(match) {
				return
			}
		}
	}
}

// candidates returns a set that holds every sequence that fits p, and reports
// whether it is certain to hold no other.
func (r *Reader) candidates(p Pattern) (set bitSet, certain bool) {
	set = newBitSet(r.Len())
	parts := seeds(p.Terms, p.Errors)
	// Marking a place costs about as much as reading six terms, or as
	// testing a sequence at its start.
	affordable := r.ix.info.Terms / 6
	if p.AtStart {
		affordable = r.Len() / 2
	}
	var spans []span
	for i := 0; i < len(parts) && affordable >= 0; i++ {
		for _, s := range r.places(p, parts[i]) {
			spans, affordable = append(spans, s), affordable-s.len()
		}
	}
	if len(parts) == 0 || affordable < 0 {
		set.fill(r.Len())
		return set, false
	}
	for _, s := range spans {
		places := s.list.order.Slice(s.lo*wordSize, s.hi*wordSize)
		for i := range s.len() {
			if s.list.whole {
				set.add(word(places, i))
			} else {
				set.add(r.ix.termRuns.owner(word(places, i)))
			}
		}
	}
	return set, parts[0] == seed{0, len(p.Terms)}
}

// A seed is a stretch of a pattern's terms, without blanks.
type seed struct{ from, to int }

// seeds returns errors+1 disjoint seeds, or none if too few terms are known. It
// deals the known terms into equal parts, and takes the longest stretch of each.
func seeds(terms []term.Term, errors int) []seed {
	var known []int
	for i, t := range terms {
		if !t.IsBlank() {
			known = append(known, i)
		}
	}
	if errors >= len(known) {
		return nil
	}
	parts := make([]seed, errors+1)
	for i := range parts {
		var stretch seed
		for _, at := range known[len(known)-(i+1)*len(known)/len(parts) : len(known)-i*len(known)/len(parts)] {
			if at != stretch.to {
				stretch.from = at
			}
			if stretch.to = at + 1; stretch.to-stretch.from >= parts[i].to-parts[i].from {
				parts[i] = stretch
			}
		}
	}
	return parts
}

// places returns where a seed of p occurs: a span for each choice of signs.
func (r *Reader) places(p Pattern, part seed) []span {
	terms, start := p.Terms[part.from:part.to], r.ix.termRuns.all()
	if p.AtStart && part.from == 0 {
		start = r.ix.ranks.all()
	}
	if !p.IgnoreSigns {
		return []span{start.narrow(term.Append(nil, terms...))}
	}
	spans := []span{start}
	for _, t := range terms {
		var longer []span
		for _, code := range spellings(t, true) {
			for _, s := range spans {
				if s = s.narrow(code); s.len() > 0 {
					longer = append(longer, s)
				}
			}
		}
		spans = longer
	}
	return spans
}

// A bitSet is a set of hypotheses.
type bitSet []uint64

func newBitSet(size int) bitSet { return make(bitSet, size/64+1) }

func (s bitSet) add(i int) { s[uint(i)/64] |= 1 << (uint(i) % 64) }

func (s bitSet) len() (n int) {
	for _, members := range s {
		n += bits.OnesCount64(members)
	}
	return n
}

// fill adds every number below size, which is what the set was made for.
func (s bitSet) fill(size int) {
	for i := range s {
		s[i] = 1<<min(64, size-64*i) - 1
	}
}

func (s bitSet) all(yield func(int) bool) {
	for i, members := range s {
		for ; members != 0; members &= members - 1 {
			if !yield(64*i + bits.TrailingZeros64(members)) {
				return
			}
		}
	}
}
