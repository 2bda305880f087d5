package index_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"flag"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/corpus"
	"github.com/seqbayes/seqbayes/index/indextest"
	"github.com/seqbayes/seqbayes/index/term"
)

var update = flag.Bool("update", false, "write the fixture of a new format")

func randomCorpus(seed uint64) *corpus.Corpus {
	return indextest.Corpus(indextest.RandomSequences(rand.New(rand.NewPCG(seed, 3)), 300)...)
}

func build(t *testing.T, path string, c *corpus.Corpus) (index.Summary, []byte) {
	t.Helper()
	summary, err := index.Build(t.Context(), path, c, index.Options{})
	check(t, err)
	content, err := os.ReadFile(path)
	check(t, err)
	return summary, content
}

// stored verifies the index at path, checks that it is alone in its folder, and returns its corpus.
func stored(t *testing.T, path string) *corpus.Corpus {
	t.Helper()
	ix, err := index.Open(path)
	check(t, err)
	defer ix.Close()
	check(t, ix.Verify())
	c, err := ix.Corpus()
	check(t, err)
	files, err := filepath.Glob(path + "*")
	equal(t, "the files", []any{files, err}, []any{[]string{path}, nil})
	return c
}

func TestBuildIsReproducibleAndKeepsTheCorpus(t *testing.T) {
	path, c := filepath.Join(t.TempDir(), "index.db"), randomCorpus(1)
	summary, content := build(t, path, c)
	_, again := build(t, filepath.Join(t.TempDir(), "other.db"), c)
	equal(t, "the same bytes", bytes.Equal(content, again), true)
	equal(t, "the size", summary.Bytes, int64(len(content)))
	equal(t, "the corpus", stored(t, path), c)
}

func TestBuildIsSkippedOnlyIfNothingDiffers(t *testing.T) {
	path, c := filepath.Join(t.TempDir(), "index.db"), randomCorpus(1)
	_, content := build(t, path, c)
	for name, change := range map[string]func(){
		"a name":   func() { c.Names.Data[0]++ },
		"an id":    func() { c.IDs.Data[0]++ },
		"the date": func() { c.Origin.Date = "today" },
		"a term":   func() { c.Terms = randomCorpus(2).Terms },
		"a bit":    func() { content[len(content)/2] ^= 1; check(t, os.WriteFile(path, content, 0o600)) },
		"the size": func() { check(t, os.Truncate(path, 1000)) },
	} {
		var before, after index.Summary
		before, content = build(t, path, c)
		change()
		after, _ = build(t, path, c)
		equal(t, "skipped before and after a change to "+name, []bool{before.Unchanged, after.Unchanged}, []bool{true, false})
	}
}

func TestBuildSparesOtherFiles(t *testing.T) {
	path, c := filepath.Join(t.TempDir(), "thesis.txt"), randomCorpus(1)
	check(t, os.WriteFile(path, []byte("years of work"), 0o600))
	_, err := index.Build(t.Context(), path, c, index.Options{})
	content, _ := os.ReadFile(path)
	equal(t, "a refusal", []any{errors.Is(err, index.ErrOccupied), string(content)}, []any{true, "years of work"})
	_, err = index.Build(t.Context(), path, c, index.Options{Force: true})
	check(t, err)
	equal(t, "the corpus", stored(t, path), c)
}

func TestCancelledBuildsLeaveTheOldIndex(t *testing.T) {
	path, old := filepath.Join(t.TempDir(), "index.db"), randomCorpus(1)
	summary, _ := build(t, path, old)
	for _, phase := range summary.Phases[:2] {
		ctx, cancel := context.WithCancel(t.Context())
		_, err := index.Build(ctx, path, randomCorpus(2), index.Options{Progress: func(name string) {
			if name == phase.Name {
				cancel()
			}
		}})
		cancel()
		equal(t, "cancelled in "+phase.Name, errors.Is(err, context.Canceled), true)
		equal(t, "the corpus", stored(t, path), old)
	}
}

func TestBuildsAtOnceLeaveAWholeIndex(t *testing.T) {
	path := filepath.Join(t.TempDir(), "index.db")
	var builds sync.WaitGroup
	for seed := range uint64(6) {
		builds.Go(func() {
			_, err := index.Build(t.Context(), path, randomCorpus(seed), index.Options{})
			equal(t, "the error", err, nil)
		})
	}
	builds.Wait()
	equal(t, "the sequences", stored(t, path).Len(), 300)
}

// fixtureCorpus is made up. It has a copy, a listing that stops early, terms of
// every width, a sequence without a name and a fork past the longest short key.
func fixtureCorpus(t *testing.T) *corpus.Corpus {
	huge, err := term.Parse("-123456789012345678901234567890123456789012345678901234567890")
	check(t, err)
	long := slices.Repeat(term.Ints(1000), 100)
	c := &corpus.Corpus{Origin: corpus.Origin{Source: "fixture", Date: "one day"}, Skipped: 1}
	c.Add("stairs", "Up and down", term.Ints(1, 2, 3, 2, 1))
	c.Add("copy", "Up and down again", term.Ints(1, 2, 3, 2, 1))
	c.Add("stub", "", term.Ints(1, 2, 3))
	c.Add("wide", "Größer ≥ kleiner", append(term.Ints(1, 2, -21, 200, 1<<62), huge, huge.Neg()))
	c.Add("long-7", "Patient", slices.Concat(long, term.Ints(7)))
	c.Add("long-8", "As patient", slices.Concat(long, term.Ints(8)))
	return c
}

// TestFormat1 pins the format. The file it reads was written by a release, and
// must open whole in every later one.
func TestFormat1(t *testing.T) {
	fixture, want := filepath.Join("testdata", "format1.db"), fixtureCorpus(t)
	if _, err := os.Stat(fixture); *update && err != nil {
		build(t, fixture, want)
	}
	equal(t, "the corpus", stored(t, fixture), want)

	fresh := indextest.Open(t, want)
	old, err := index.Open(fixture)
	check(t, err)
	defer old.Close()
	survey := func(ix *index.Index) (facts []any) {
		check(t, ix.Read(func(r *index.Reader) {
			for i := range want.Len() {
				hypothesis, _ := r.Find(string(want.IDs.At(i)))
				for n, terms := 0, want.Sequence(i); n <= len(terms); n++ {
					p, run := r.Prefix(terms[:n]), r.Runs().Extend(terms[n:]...)
					facts = append(facts, hypothesis, p.Game(), p.Matches().Within(3), p.Ended().Len(),
						run.Count(), run.Occurrence(0), r.Differences().Extend(term.Differences(terms[n:])...).Count())
					for b, values := range p.Subgames() {
						facts = append(facts, b.Term(), b.Len(), b.Earliest, values.Leaves)
					}
				}
			}
		}))
		return facts
	}
	equal(t, "the answers", survey(old), survey(fresh))
}

func TestFullCorpusComesBackOut(t *testing.T) {
	file, err := os.Open(indextest.Data(t, "stripped.gz"))
	check(t, err)
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	check(t, err)
	want, err := io.ReadAll(unpacked)
	check(t, err)

	c, err := indextest.Full(t).Corpus()
	check(t, err)
	var got bytes.Buffer
	check(t, c.WriteStripped(&got))
	equal(t, "the export ends the file, after any comments", bytes.HasSuffix(want, got.Bytes()), true)
	equal(t, "the number of sequences", c.Len(), bytes.Count(append([]byte("\n"), want...), []byte("\nA")))
}
