// Package index builds the index of a corpus, and looks things up in it.
//
// [Build] writes one file, and [Open] maps it. Inside [Index.Read], a [Reader]
// finds the sequences that start with some terms ([Prefix]), that hold them
// anywhere ([Run]), or that nearly do ([Pattern]). Every answer is exact, and
// comes only from bytes that have passed their checksum.
//
// A hypothesis is a sequence's place in the corpus, from 0, and a budget of n
// admits the hypotheses below n.
package index

import (
	"errors"
	"fmt"
	"io/fs"
	"sync"

	"github.com/vmihailenco/msgpack/v5"

	"github.com/seqbayes/seqbayes/index/corpus"
	"github.com/seqbayes/seqbayes/store"
)

// The reasons why a file that can be read may still be of no use. Building the
// index again, with [Options.Force], cures each.
var (
	ErrDamaged = store.ErrDamaged
	ErrForeign = store.ErrForeign
	ErrFormat  = errors.New("written in a format that this version cannot read")
)

// Info describes an index.
type Info struct {
	Format    int
	Origin    corpus.Origin
	Sequences int
	Terms     int
	Named     int   // sequences that have a name
	Skipped   int   // entries of the source that had no terms
	Bytes     int64 `msgpack:"-"` // size of the file
}

// An Index is an open index file. It is safe for concurrent use.
type Index struct {
	file *store.File
	name string // for errors
	info Info

	ids, names, terms column
	byID, rankBlocks  *store.Array
	ranks             list
	termRuns          suffixArray
	differenceRuns    suffixArray

	readers sync.Pool
}

// Open opens the index at path. It reads only a few pages, whatever the size.
// A rebuild does not disturb an open index, which keeps its old content.
func Open(path string) (*Index, error) {
	file, err := store.Open(path)
	if err != nil {
		return nil, located(path, err)
	}
	return load(file, path)
}

func load(file *store.File, name string) (*Index, error) {
	ix := &Index{
		file: file, name: name,
		ids:        openColumn(file, idsColumn),
		names:      openColumn(file, namesColumn),
		terms:      openColumn(file, termsColumn),
		byID:       file.Array(byIDArray),
		rankBlocks: file.Array(rankBlocksArray),
	}
	ix.ranks = list{column: ix.terms, order: file.Array(ranksArray), whole: true}
	ix.termRuns = openSuffixArray(file, termsColumn, ix.terms)
	ix.differenceRuns = openSuffixArray(file, differencesColumn, openColumn(file, differencesColumn))
	ix.readers.New = func() any { return newReader(ix) }

	var malformed error
	err := file.Read(func() { malformed = msgpack.Unmarshal(file.Array(manifestArray).All(), &ix.info) })
	if err == nil && (malformed != nil || ix.info.Format != Format) {
		err = ErrFormat
	}
	if err != nil {
		file.Close()
		return nil, located(name, err)
	}
	ix.info.Bytes = file.Size()
	return ix, nil
}

// located makes sure that err, unless it is nil, names the file.
func located(name string, err error) error {
	if _, named := errors.AsType[*fs.PathError](err); named || err == nil {
		return err
	}
	return fmt.Errorf("%s: %w", name, err)
}

// Info describes the index.
func (ix *Index) Info() Info { return ix.info }

// Read calls fn with a Reader. If a look-up meets damage, fn is unwound and
// Read returns [ErrDamaged], which is why a Reader's methods return no errors.
//
// The Reader, and each Prefix, Branch, Group, Run and Match that comes from it,
// serves only that call, on that goroutine. Terms and labels are the caller's
// to keep. Many Reads can run at once, but fn must not start another.
func (ix *Index) Read(fn func(*Reader)) error {
	r := ix.readers.Get().(*Reader)
	defer ix.readers.Put(r)
	if err := ix.file.Read(func() { fn(r) }); err != nil {
		return located(ix.name, err)
	}
	return nil
}

// Verify checks every byte of the file.
func (ix *Index) Verify() error { return located(ix.name, ix.file.Verify()) }

// Corpus returns a copy of the corpus that the index was built from. It needs
// none of the derived data, so damage there does not stop it.
func (ix *Index) Corpus() (*corpus.Corpus, error) {
	c := &corpus.Corpus{Origin: ix.info.Origin, Skipped: ix.info.Skipped}
	err := ix.Read(func(*Reader) { c.IDs, c.Names, c.Terms = ix.ids.copy(), ix.names.copy(), ix.terms.copy() })
	if err != nil {
		return nil, err
	}
	return c, nil
}

// Close waits for running Reads and releases the file. Later Reads fail with [fs.ErrClosed].
func (ix *Index) Close() error { return ix.file.Close() }
