package index

import (
	"sort"
	"strings"

	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/store"
)

// A Reader looks things up during one [Index.Read].
type Reader struct {
	ix      *Index
	forks   *store.Cursor
	decoder *forkDecoder
}

func newReader(ix *Index) *Reader {
	return &Reader{ix: ix, forks: ix.file.Cursor(forksTable), decoder: newForkDecoder()}
}

// A Label identifies a sequence to a person. Both fields are the corpus's own
// text, and Name may be empty.
type Label struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Len returns the number of hypotheses.
func (r *Reader) Len() int { return r.ix.info.Sequences }

// Label returns the id and name of a hypothesis.
func (r *Reader) Label(hypothesis int) Label {
	id := r.ix.ids.at(hypothesis)
	both := string(id) + string(r.ix.names.at(hypothesis)) // one allocation
	return Label{ID: both[:len(id)], Name: both[len(id):]}
}

// Terms returns every listed term of a hypothesis.
func (r *Reader) Terms(hypothesis int) []term.Term {
	code := r.ix.terms.at(hypothesis)
	return term.DecodeAll(code[:len(code)-1])
}

// Words appends to dst every listed term of a hypothesis, modulo 2^64. It is
// for scans that test many sequences cheaply and then confirm a few with
// [Reader.Terms].
func (r *Reader) Words(dst []uint64, hypothesis int) []uint64 {
	return term.AppendWords(dst, r.ix.terms.at(hypothesis))
}

// Excerpt returns the terms of a hypothesis from one position up to another,
// or as far as they are listed.
func (r *Reader) Excerpt(hypothesis, from, to int) []term.Term {
	code := skip(r.ix.terms.at(hypothesis), from)
	return term.DecodeAll(code[:len(code)-len(skip(code, to-from))])
}

// skip returns an encoded sequence without its first n terms.
func skip(code []byte, n int) []byte {
	for ; n > 0 && code[0] != term.End; n-- {
		code = code[term.Width(code):]
	}
	return code
}

// Find returns the hypothesis with exactly the given id, if there is one.
func (r *Reader) Find(id string) (hypothesis int, found bool) {
	place, found := sort.Find(r.Len(), func(i int) int {
		return strings.Compare(id, string(r.ix.ids.at(r.ix.byID.Uint32(i))))
	})
	if !found {
		return 0, false
	}
	return r.ix.byID.Uint32(place), true
}
