package server

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/tour"
)

// watchInterval is how often the index's path is looked at.
const watchInterval = 200 * time.Millisecond

// errNoIndex reports that there is nothing sound to answer from.
var errNoIndex = errors.New("the index is being overwritten, or is damaged; the server answers again once it is whole")

// An edition is one opening of the index. A request answers from one throughout.
type edition struct {
	*query.Source
	file     fs.FileInfo                 // nil for the starter corpus
	examples func() ([]tour.Stop, error) // computed once

	// users is held for reading by each request, and for good once the edition is retired.
	users sync.RWMutex
}

func (e *edition) release() { e.users.RUnlock() }

// A liveIndex follows the file at a path through its rebuilds.
type liveIndex struct {
	path    string
	open    func() (*query.Source, error)
	current atomic.Pointer[edition] // nil if there is none
	seen    fs.FileInfo             // what was last found at the path, or nil
	closing sync.WaitGroup
}

// acquire returns the present edition, which stays open until it is released.
func (l *liveIndex) acquire() (*edition, error) {
	for {
		e := l.current.Load()
		if e == nil {
			return nil, errNoIndex
		}
		if e.users.TryRLock() { // fails only once e has a successor
			return e, nil
		}
	}
}

// load opens the file that was last seen, and answers from it from now on.
func (l *liveIndex) load(verify bool) error {
	source, err := l.open()
	if err != nil {
		return err
	}
	if verify {
		if err := source.Index.Verify(); err != nil {
			source.Close()
			return err
		}
	}
	examples := sync.OnceValues(func() ([]tour.Stop, error) { return tour.Take(context.Background(), source) })
	l.replace(&edition{Source: source, file: l.seen, examples: examples})
	return nil
}

// replace puts next in service, and closes the edition before it once its requests are done.
func (l *liveIndex) replace(next *edition) {
	if old := l.current.Swap(next); old != nil {
		l.closing.Go(func() {
			old.users.Lock()
			old.Close()
		})
	}
}

// refresh loads the file at the path if it has changed and is sound, and
// reports whether it had changed. Calls must not overlap.
func (l *liveIndex) refresh() (changed bool, err error) {
	now, _ := os.Stat(l.path)
	if now == nil || os.SameFile(now, l.seen) && now.Size() == l.seen.Size() && now.ModTime().Equal(l.seen.ModTime()) {
		return false, nil
	}
	l.seen = now
	err = l.load(true)
	if e := l.current.Load(); err != nil && e != nil && os.SameFile(e.file, now) {
		l.replace(nil) // written in place, so the open edition's bytes have changed too
	}
	return true, err
}

// watch refreshes the index until ctx ends, and tells what came of each change.
func (l *liveIndex) watch(ctx context.Context, notify func(string)) {
	for ticks := time.Tick(watchInterval); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		if changed, err := l.refresh(); err != nil {
			notify("not using the changed index: " + err.Error())
		} else if changed {
			notify("now answering from the new index")
		}
	}
}
