package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models"
)

// A footprint is what one corpus costs.
type footprint struct {
	build, process, library time.Duration
	memory                  int64
}

// scale compares made-up corpora with the real one, all as plain text without names.
func (b *bench) scale() {
	queries, size, terms := b.prefixes(20_000, 1, 12), b.corpus.Len(), b.index.Info().Terms
	rounds := []footprint{b.footprint(b.plain, queries), b.footprint(b.plain, queries), b.footprint(b.plain, queries)}
	slices.SortFunc(rounds, func(a, b footprint) int { return cmp.Compare(a.build, b.build) })
	oeis := rounds[1] // so short a build is noisy, and every ratio rests on it
	against := func(name string, f footprint, buildTarget, queryTarget string) {
		compare(name+", build", f.build, baseline{"the OEIS", oeis.build}, buildTarget)
		row(name+", peak memory", megabytes(f.memory), "the OEIS, "+megabytes(oeis.memory), ratio(float64(f.memory)/float64(max(oeis.memory, 1))), buildTarget)
		compare(name+", `predict` process", f.process, baseline{"the OEIS", oeis.process}, queryTarget)
		compare(name+", library predict", f.library, baseline{"the OEIS", oeis.library}, queryTarget)
	}

	// Copy k of a sequence has k taken from every term after a random one of the first eight.
	against("Ten times the OEIS", b.footprint(b.synthetic(10*size, func(i int) []term.Term {
		sequence, k := b.corpus.Sequence(i%size), term.FromInt64(int64(i/size))
		for n := b.random.IntN(8); n < len(sequence); n++ {
			sequence[n] = sequence[n].Sub(k)
		}
		return sequence
	}), queries), "13x", "2x")

	ones := slices.Repeat(term.Ints(1), terms/size)
	against("As many sequences, all equal", b.footprint(b.synthetic(size, func(int) []term.Term { return ones }),
		slices.Repeat([][]term.Term{ones[:6]}, len(queries))), "", "")

	// Each of these parts from the others only at its last term.
	const few = 8
	long := slices.Repeat(term.Ints(1, 2, 3), terms/few/3)
	against("As many terms in 8 sequences", b.footprint(b.synthetic(few, func(i int) []term.Term { return append(long, term.FromInt64(int64(i))) }),
		slices.Repeat([][]term.Term{long[:6]}, len(queries))), "", "")
}

func (b *bench) synthetic(n int, sequence func(i int) []term.Term) string {
	return b.write("synthetic", func(w io.Writer) (err error) {
		for i := 0; i < n && err == nil; i++ {
			_, err = fmt.Fprintf(w, "S%07d ,%s,\n", i, term.Join(sequence(i), ","))
		}
		return err
	})
}

func (b *bench) footprint(stripped string, queries [][]term.Term) (f footprint) {
	path := b.path("scale.db")
	defer os.Remove(path)
	f.build, f.memory = runWatched(b.seqbayes("index", stripped, "--index", path), peakMemory)
	f.process = each(queries[:300], func(terms []term.Term) { run(b.seqbayes("predict", term.Join(terms, ","), "--index", path)) }).median()
	ix := must(index.Open(path))
	defer ix.Close()
	f.library = each(queries, func(terms []term.Term) { must(models.Predict(ix, terms, models.PredictOptions{Top: defaultTop})) }).median()
	return f
}
