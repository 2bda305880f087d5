package index

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/vmihailenco/msgpack/v5"

	"github.com/seqbayes/seqbayes/index/corpus"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/store"
)

// ErrOccupied reports a build that would replace a file that is not an index.
var ErrOccupied = errors.New("the file is not an index, so it is left alone")

// Options adjust a [Build].
type Options struct {
	// Force builds even if the index is up to date, and lets the build replace
	// a file that is not an index.
	Force bool
	// Progress, if not nil, is called with the name of each phase as it starts.
	Progress func(phase string)
}

// A Summary tells what a [Build] did.
type Summary struct {
	Info
	Unchanged bool    // the index was up to date, and was left as it was
	Phases    []Phase // empty if Unchanged
}

// A Phase is one timed part of a build: "prefixes", "runs" or "seal".
type Phase struct {
	Name string
	Took time.Duration
}

// Build writes the index of c beside path and renames it into place, so that
// whatever goes wrong, path holds the old index or the new one. The same corpus
// always gives the same bytes. Time and memory are close to linear in its size.
func Build(ctx context.Context, path string, c *corpus.Corpus, opt Options) (Summary, error) {
	if err := Prepare(path, opt.Force); err != nil {
		return Summary{}, err
	}
	b, err := newBuilder(c, opt.Progress)
	if err != nil {
		return Summary{}, err
	}
	if !opt.Force {
		if info, ok := upToDate(path, c); ok {
			return Summary{Info: info, Unchanged: true}, nil
		}
	}
	if b.writer, err = store.Create(path, b.sizeHint()); err != nil {
		return Summary{}, fmt.Errorf("writing %s: %w", path, err)
	}
	defer b.writer.Discard()
	err = b.fill(ctx)
	if err == nil {
		err = b.phase(ctx, "seal", func() (err error) {
			b.summary.Bytes, err = b.writer.Commit()
			return err
		})
	}
	if err != nil {
		return Summary{}, fmt.Errorf("writing %s: %w", path, err)
	}
	return b.summary, nil
}

// Prepare is the first step of [Build], which a caller may take before the work
// of loading a corpus. It removes the drafts of builds that were killed, and
// returns an error if what is at path may not be replaced.
func Prepare(path string, force bool) error {
	store.Sweep(path)
	switch err := store.Recognize(path); {
	case err == nil, errors.Is(err, fs.ErrNotExist), errors.Is(err, store.ErrForeign) && force:
		return nil
	case errors.Is(err, store.ErrForeign):
		return fmt.Errorf("%s: %w", path, ErrOccupied)
	default:
		return fmt.Errorf("%s: %w", path, err)
	}
}

// Temporary builds and opens an index of c in a temporary file, which is gone
// once the index is closed.
func Temporary(ctx context.Context, c *corpus.Corpus) (*Index, error) {
	b, err := newBuilder(c, nil)
	if err != nil {
		return nil, err
	}
	if b.writer, err = store.CreateTemporary(b.sizeHint()); err != nil {
		return nil, fmt.Errorf("making a temporary index: %w; set TMPDIR to a folder where you can create a file", err)
	}
	defer b.writer.Discard()
	if err := b.fill(ctx); err != nil {
		return nil, fmt.Errorf("writing a temporary index: %w", err)
	}
	file, err := b.writer.Open()
	if err != nil {
		return nil, fmt.Errorf("writing a temporary index: %w", err)
	}
	return load(file, "temporary index")
}

// upToDate reports whether path holds a sound index of exactly c.
func upToDate(path string, c *corpus.Corpus) (info Info, same bool) {
	ix, err := Open(path)
	if err != nil {
		return info, false
	}
	defer ix.Close()
	if info = ix.Info(); info.Origin != c.Origin || info.Skipped != c.Skipped || ix.Verify() != nil {
		return info, false
	}
	err = ix.Read(func(*Reader) { same = ix.ids.holds(&c.IDs) && ix.names.holds(&c.Names) && ix.terms.holds(&c.Terms) })
	return info, same && err == nil
}

// A builder derives arrays in the background, and writes them in a fixed order.
type builder struct {
	corpus   *corpus.Corpus
	writer   *store.Writer
	progress func(phase string)
	summary  Summary
}

func newBuilder(c *corpus.Corpus, progress func(string)) (*builder, error) {
	if c.Len() == 0 {
		return nil, errors.New("the corpus holds no sequence")
	}
	if max(len(c.Terms.Data), len(c.Names.Data), len(c.IDs.Data)) > corpus.MaxBytes {
		return nil, corpus.ErrTooLarge
	}
	info := Info{Format: Format, Origin: c.Origin, Skipped: c.Skipped, Sequences: c.Len()}
	info.Terms = term.Count(c.Terms.Data) - c.Len()
	for i := range c.Len() {
		if len(c.Names.At(i)) > 0 {
			info.Named++
		}
	}
	return &builder{corpus: c, progress: progress, summary: Summary{Info: info}}, nil
}

// sizeHint returns a little more than the usual size of the finished file.
func (b *builder) sizeHint() int {
	c := b.corpus
	return 1<<20 + len(c.Names.Data) + 3*len(c.Terms.Data) + 9*b.summary.Terms + 128*c.Len()
}

func (b *builder) fill(ctx context.Context) error {
	if err := b.phase(ctx, "prefixes", func() error { return b.putPrefixes(ctx) }); err != nil {
		return err
	}
	return b.phase(ctx, "runs", func() error { return b.putRuns(ctx) })
}

func (b *builder) phase(ctx context.Context, name string, work func() error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if b.progress != nil {
		b.progress(name)
	}
	start := time.Now()
	err := work()
	b.summary.Phases = append(b.summary.Phases, Phase{name, time.Since(start)})
	return err
}

func (b *builder) putPrefixes(ctx context.Context) error {
	c := b.corpus
	pending := background(func() trie { return buildTrie(&c.Terms) })
	manifest, err := msgpack.Marshal(&b.summary.Info)
	if err != nil {
		return err
	}
	arrays := []array{{manifestArray, manifest}, {byIDArray, words(sortEntries(&c.IDs))}}
	arrays = append(arrays, columnArrays(idsColumn, &c.IDs)...)
	arrays = append(arrays, columnArrays(namesColumn, &c.Names)...)
	if err := b.put(append(arrays, columnArrays(termsColumn, &c.Terms)...)); err != nil {
		return err
	}
	t, err := await(ctx, pending)
	if err != nil {
		return err
	}
	if err := b.put(t.arrays); err != nil {
		return err
	}
	return b.writer.PutTable(forksTable, t.forks)
}

func (b *builder) putRuns(ctx context.Context) error {
	ofTerms := background(func() []array { return runArrays(termsColumn, &b.corpus.Terms) })
	steps := differences(&b.corpus.Terms)
	if len(steps.Data) > corpus.MaxBytes {
		return corpus.ErrTooLarge
	}
	ofSteps := background(func() []array { return runArrays(differencesColumn, steps) })
	if err := b.put(columnArrays(differencesColumn, steps)); err != nil {
		return err
	}
	for _, pending := range []<-chan []array{ofTerms, ofSteps} {
		arrays, err := await(ctx, pending)
		if err != nil {
			return err
		}
		if err := b.put(arrays); err != nil {
			return err
		}
	}
	return nil
}

func (b *builder) put(arrays []array) error {
	for _, a := range arrays {
		if err := b.writer.PutArray(a.name, a.data); err != nil {
			return err
		}
	}
	return nil
}

// background starts work, which ends by itself if nobody awaits its result.
func background[T trie | []array](work func() T) <-chan T {
	result := make(chan T, 1)
	go func() { result <- work() }()
	return result
}

func await[T trie | []array](ctx context.Context, pending <-chan T) (result T, err error) {
	select {
	case result = <-pending:
		return result, nil
	case <-ctx.Done():
		return result, ctx.Err()
	}
}
