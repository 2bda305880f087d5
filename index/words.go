package index

import "github.com/seqbayes/seqbayes/index/term"

// Words appends to dst every listed term of a hypothesis, modulo 2^64. It is
// for scans that test many sequences cheaply and then confirm a few with
// [Reader.Terms].
func (r *Reader) Words(dst []uint64, hypothesis int) []uint64 {
	return term.AppendWords(dst, r.ix.terms.at(hypothesis))
}
