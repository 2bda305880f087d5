package index

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/seqbayes/seqbayes/index/corpus"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/store"
)

// sortEntries returns the places of a column's entries in order of content.
// Equal entries keep their order.
func sortEntries(column *corpus.Column) []uint32 {
	type entry struct {
		head  uint64 // settles most comparisons without a visit to the column
		place uint32
	}
	entries := make([]entry, column.Len())
	for i := range entries {
		entries[i] = entry{head(column.At(i), 0), uint32(i)}
	}
	slices.SortFunc(entries, func(a, b entry) int {
		if a.head != b.head {
			return cmp.Compare(a.head, b.head)
		}
		return cmp.Or(bytes.Compare(column.At(int(a.place)), column.At(int(b.place))), cmp.Compare(a.place, b.place))
	})
	places := make([]uint32, len(entries))
	for i, e := range entries {
		places[i] = e.place
	}
	return places
}

// A trie is what answers questions about prefixes.
type trie struct {
	arrays []array
	forks  []store.Record // in order of key
}

func buildTrie(terms *corpus.Column) trie {
	b := trieBuilder{terms: terms, ranks: sortEntries(terms), encoder: newForkEncoder()}
	b.visit(0, terms.Len(), 0)
	blocks := slices.Clone(b.ranks)
	for block := range slices.Chunk(blocks, rankBlock) {
		slices.Sort(block)
	}
	return trie{
		arrays: []array{{ranksArray, words(b.ranks)}, {rankBlocksArray, words(blocks)}},
		forks:  append(b.short, b.long...),
	}
}

// A trieBuilder walks the trie that the sorted sequences imply. It meets the
// forks of each kind of key in order of key.
type trieBuilder struct {
	terms       *corpus.Column
	ranks       []uint32
	encoder     *forkEncoder
	short, long []store.Record
}

func (b *trieBuilder) sequence(rank int) []byte { return b.terms.At(int(b.ranks[rank])) }

// visit records every fork among the ranks from lo up to hi, whose codes share
// depth bytes. It returns their game and the earliest of their hypotheses.
func (b *trieBuilder) visit(lo, hi, depth int) (game Game, earliest int) {
	earliest = int(b.ranks[lo])
	if hi-lo == 1 {
		return leafGame(earliest), earliest
	}
	depth, forks := nextFork(b.sequence(lo), b.sequence(hi-1), depth)
	if !forks {
		return leafGame(earliest), earliest
	}
	records, key := &b.long, appendLongKey(nil, lo, depth)
	if depth <= maxKeyCode {
		records, key = &b.short, appendShortKey(nil, b.sequence(lo)[:depth])
	}
	slot := len(*records)
	*records = append(*records, store.Record{Key: key})

	f := fork{rank: lo, count: hi - lo}
	for b.sequence(lo + f.ended)[depth] == term.End {
		f.ended++
	}
	edges := b.split(lo+f.ended, hi, depth)
	games := make([]subgame, len(edges))
	for i := range edges {
		e := &edges[i]
		games[i].count = e.count
		games[i].Game, e.earliest = b.visit(e.rank, e.rank+e.count, depth+len(e.code))
		e.values, earliest = games[i].Values, min(earliest, e.earliest)
	}
	slices.SortStableFunc(edges, func(a, b edge) int { return b.count - a.count })
	slices.SortStableFunc(games, func(a, b subgame) int { return b.count - a.count })
	f.branches, f.game = len(edges), solve(games)
	(*records)[slot].Value = b.encoder.encode(f, edges)
	return f.game, earliest
}

// split groups the ranks from lo up to hi by their term at byte depth.
func (b *trieBuilder) split(lo, hi, depth int) (edges []edge) {
	for rank := lo; rank < hi; rank++ {
		code := b.sequence(rank)[depth:]
		code = code[:term.Width(code)]
		if len(edges) == 0 || !bytes.Equal(code, edges[len(edges)-1].code) {
			edges = append(edges, edge{code: code, rank: rank})
		}
		edges[len(edges)-1].count++
	}
	return edges
}

// nextFork returns the offset of the first term, from depth on, in which two
// encoded sequences differ. It reports false if they are the same.
func nextFork(first, last []byte, depth int) (int, bool) {
	for {
		width := term.Width(first[depth:])
		if !bytes.HasPrefix(last[depth:], first[depth:depth+width]) {
			return depth, true
		}
		if first[depth] == term.End {
			return depth, false
		}
		depth += width
	}
}
