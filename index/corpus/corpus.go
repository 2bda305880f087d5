// Package corpus gets sequences into memory: from files in the OEIS's
// "stripped" and "names" forms, by download, or from the built-in starter set.
package corpus

import (
	"errors"
	"math"

	"github.com/seqbayes/seqbayes/index/term"
)

// MaxBytes is the most bytes that one [Column] may hold. The OEIS needs under 2% of it.
const MaxBytes = math.MaxInt32

// ErrTooLarge reports a corpus past [MaxBytes].
var ErrTooLarge = errors.New("a corpus may hold at most 2 GiB of encoded terms, and as much of names")

// A Corpus is an ordered list of sequences, held in columns with one entry for
// each. The zero Corpus is empty and ready for use.
type Corpus struct {
	Origin  Origin
	Skipped int // entries of the source that had no terms

	IDs   Column // unique words
	Names Column // UTF-8, empty where a sequence has no name
	Terms Column // the codes of one or more terms, then [term.End]
}

// An Origin says where a corpus came from.
type Origin struct {
	Source string // a file's base name, a URL, "stdin" or "starter"
	Date   string // as the source spells it, or empty if it gives none

	Stripped, Names Version // set by a download
}

// A Version identifies one state of a downloaded file, for a conditional request.
type Version struct {
	ETag, LastModified string
}

// Len returns the number of sequences.
func (c *Corpus) Len() int { return c.IDs.Len() }

// Add appends a sequence. The id must be new, and terms must hold at least one
// term and no blank.
func (c *Corpus) Add(id, name string, terms []term.Term) {
	c.IDs.Add([]byte(id))
	c.Names.Add([]byte(name))
	c.Terms.Add(append(term.Append(nil, terms...), term.End))
}

// Sequence returns the terms of the i-th sequence.
func (c *Corpus) Sequence(i int) []term.Term {
	code := c.Terms.At(i)
	return term.DecodeAll(code[:len(code)-1])
}

// Filter returns a copy of c with the sequences that keep accepts, in order.
func (c *Corpus) Filter(keep func(i int) bool) *Corpus {
	kept := &Corpus{Origin: c.Origin}
	for i := range c.Len() {
		if keep(i) {
			kept.IDs.Add(c.IDs.At(i))
			kept.Names.Add(c.Names.At(i))
			kept.Terms.Add(c.Terms.At(i))
		}
	}
	return kept
}

// A Column is a list of byte strings, stored end to end.
type Column struct {
	Data []byte
	Ends []uint32 // entry i is Data[Ends[i-1]:Ends[i]]
}

// Len returns the number of entries.
func (c *Column) Len() int { return len(c.Ends) }

// At returns the i-th entry, which shares memory with the column.
func (c *Column) At(i int) []byte {
	if i == 0 {
		return c.Data[:c.Ends[0]]
	}
	return c.Data[c.Ends[i-1]:c.Ends[i]]
}

// Add appends a copy of entry.
func (c *Column) Add(entry []byte) {
	c.Data = append(c.Data, entry...)
	c.Ends = append(c.Ends, uint32(len(c.Data)))
}
