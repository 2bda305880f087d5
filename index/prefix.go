package index

import (
	"bytes"
	"iter"

	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/store"
)

// A Prefix is the set of sequences that start with some terms. It may be empty.
type Prefix struct {
	r    *Reader
	span span // of the ranks

	fork  fork   // if the prefix is one
	edges []byte // of that fork, or nil
}

// Prefix returns the sequences that start with terms, which hold no blank. It
// costs one Seek and, between forks, a short search near the place found.
func (r *Reader) Prefix(terms []term.Term) Prefix {
	return r.seek(term.Append(appendShortKey(make([]byte, 0, 64), nil), terms...))
}

// seek returns the Prefix whose code follows the first byte of key, which is shortKey.
func (r *Reader) seek(key []byte) Prefix {
	code, all := key[1:], r.ix.ranks.all()
	if len(code) > maxKeyCode {
		return r.prefixAt(all.narrow(code))
	}
	record, ok := r.forks.Seek(key)
	if !ok || record.Key[0] != shortKey || bytes.Compare(record.Key, key) < 0 {
		return r.prefixAt(all.narrow(code))
	}
	f, edges := r.decoder.fork(record.Value)
	if bytes.Equal(record.Key, key) {
		return Prefix{r, span{all.list, f.rank, f.rank + f.count, len(code)}, f, edges}
	}
	// Any later fork bounds the first match from above. Only the ranks can
	// prove what matches, since damage may have hidden a record.
	lo := f.rank - gallop(f.rank, func(i int) bool { return all.compare(f.rank-1-i, code) < 0 })
	return r.prefixAt(all.leading(lo, code))
}

// Extend returns the sequences of p that go on with t. Its cost does not
// depend on the length of the prefix.
func (p Prefix) Extend(t term.Term) Prefix {
	const searchable = 32 // ranks; among more of them, a Seek touches fewer pages
	s := p.span
	if s.len() > searchable && s.depth < maxKeyCode {
		return p.r.seek(term.Append(appendShortKey(make([]byte, 0, 64), p.r.sequence(s.lo)[:s.depth]), t))
	}
	return p.r.prefixAt(s.narrow(term.Append(make([]byte, 0, 32), t)))
}

// prefixAt returns the Prefix of a span, with its record if it is a fork.
func (r *Reader) prefixAt(s span) Prefix {
	p := Prefix{r: r, span: s}
	if s.len() < 2 || s.compare(s.hi-1, s.next(s.lo)) == 0 {
		return p
	}
	key := appendLongKey(make([]byte, 0, 64), s.lo, s.depth)
	if s.depth <= maxKeyCode {
		key = appendShortKey(key[:0], r.sequence(s.lo)[:s.depth])
	}
	record, ok := r.forks.Seek(key)
	if !ok || !bytes.Equal(record.Key, key) {
		store.Fail("a record is missing")
	}
	p.fork, p.edges = r.decoder.fork(record.Value)
	return p
}

// sequence returns the code of the sequence at a rank.
func (r *Reader) sequence(rank int) []byte { return r.ix.terms.at(r.ix.ranks.order.Uint32(rank)) }

// Matches returns all the sequences that start with the prefix.
func (p Prefix) Matches() Group { return Group{p.r.ix, p.span.lo, p.span.hi} }

// Ended returns the matches that list no further term.
func (p Prefix) Ended() Group { return Group{p.r.ix, p.span.lo, p.span.lo + p.ended()} }

// Continuing returns the matches that list a further term.
func (p Prefix) Continuing() Group { return Group{p.r.ix, p.span.lo + p.ended(), p.span.hi} }

func (p Prefix) ended() int {
	if p.edges == nil && p.span.len() > 0 && p.span.next(p.span.lo)[0] == term.End {
		return p.span.len()
	}
	return p.fork.ended
}

// A Branch is the group of sequences that continue a prefix with one term.
type Branch struct {
	Group
	Earliest int // the first of its hypotheses
	code     []byte
}

// Term returns the term that the branch continues with.
func (b Branch) Term() term.Term { return term.Decode(b.code) }

// BranchCount returns the number of distinct next terms.
func (p Prefix) BranchCount() int {
	if p.edges == nil {
		return min(1, p.Continuing().Len())
	}
	return p.fork.branches
}

// Branches yields a Branch for each next term: the largest first, and among
// equals the smallest term. Stopping early saves the cost of the rest.
func (p Prefix) Branches() iter.Seq[Branch] {
	return func(yield func(Branch) bool) {
		p.walk(func(b Branch, _ Values) bool { return yield(b) })
	}
}

// Subgames yields what Branches does, each with the values of the game after it.
func (p Prefix) Subgames() iter.Seq2[Branch, Values] {
	return func(yield func(Branch, Values) bool) {
		p.walk(func(b Branch, values Values) bool {
			if p.edges == nil {
				values = p.Game().Values // a forced move changes nothing
			}
			return yield(b, values)
		})
	}
}

// walk visits the branches in order. Their values are set only at a fork.
func (p Prefix) walk(visit func(Branch, Values) bool) {
	if p.edges == nil {
		if only := p.Continuing(); only.Len() > 0 {
			visit(Branch{only, only.earliest(), p.span.next(only.lo)}, Values{})
		}
		return
	}
	for rest := p.edges; len(rest) > 0; {
		var e edge
		e, rest = p.r.decoder.edge(rest, p.fork.rank)
		if !visit(Branch{Group{p.r.ix, e.rank, e.rank + e.count}, e.earliest, e.code}, e.values) {
			return
		}
	}
}

// Game returns the solution of the prediction game from this prefix on, or the
// zero Game if nothing matches.
func (p Prefix) Game() Game {
	s := p.span
	if p.edges != nil || s.len() == 0 {
		return p.fork.game
	}
	if s.len() > 1 {
		if depth, forks := nextFork(p.r.sequence(s.lo), p.r.sequence(s.hi-1), s.depth); forks {
			return p.r.prefixAt(span{s.list, s.lo, s.hi, depth}).fork.game
		}
	}
	return leafGame(s.list.order.Uint32(s.lo))
}
