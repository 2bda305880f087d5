package query

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/corpus"
)

// A Source is the index that queries answer from, with what each answer must say of it.
type Source struct {
	Index  *index.Index
	Notice string // that this is only the starter corpus, or ""
	Credit string // to the OEIS, or "" for a corpus of one's own
}

// Open opens the index at path. If there is none and orStarter is set, it
// builds a temporary one of the starter corpus instead.
func Open(ctx context.Context, path string, orStarter bool) (s *Source, err error) {
	s = new(Source)
	s.Index, err = index.Open(path)
	if orStarter && (errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)) {
		err = s.openStarter(ctx)
	}
	if err != nil {
		return nil, err
	}
	// People who add their own sequences to the OEIS put them at one end.
	err = s.Index.Read(func(r *index.Reader) {
		if format.Link(r.Label(0).ID) != "" || format.Link(r.Label(r.Len()-1).ID) != "" {
			s.Credit = format.Credit
		}
	})
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

func (s *Source) openStarter(ctx context.Context) error {
	starter, err := corpus.Starter()
	if err != nil {
		return err
	}
	s.Notice = fmt.Sprintf("This is the built-in starter corpus of %d sequences. `seqbayes index` builds the whole OEIS.", starter.Len())
	s.Index, err = index.Temporary(ctx, starter)
	return err
}

// Starter reports whether the source is the starter corpus.
func (s *Source) Starter() bool { return s.Notice != "" }

// Close releases the index, once the queries under way are done.
func (s *Source) Close() { s.Index.Close() }
