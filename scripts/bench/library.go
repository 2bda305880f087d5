package main

import (
	"context"
	"fmt"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models"
	"github.com/seqbayes/seqbayes/models/eval"
	"github.com/seqbayes/seqbayes/models/guess"
)

// defaultTop is the command line's number of rows.
const defaultTop = 10

// commands are the queries, in the order of the wide table.
var commands = []string{"predict", "grow", "jit", "minimax", "interleave", "robust", "search", "guess"}

// call asks the library what the command would, with its default options.
func (b *bench) call(command string, terms []term.Term, top int) {
	switch ctx := context.Background(); command {
	case "predict":
		must(models.Predict(b.index, terms, models.PredictOptions{Top: top}))
	case "grow":
		must(models.Grow(b.index, terms, top))
	case "jit":
		opt := models.DefaultJITOptions()
		opt.Top = top
		must(models.JIT(b.index, terms, opt))
	case "minimax":
		must(models.Minimax(b.index, terms, models.MinimaxOptions{Top: top}))
	case "interleave":
		must(models.Interleave(b.index, terms, models.InterleaveOptions{Top: top}))
	case "robust":
		opt := models.DefaultRobustOptions()
		opt.Top = top
		must(models.Robust(ctx, b.index, terms, opt))
	case "search":
		must(models.Search(ctx, b.index, terms, models.SearchOptions{Top: top}))
	case "guess":
		must(guess.Guess(ctx, b.index, terms, guess.Options{Top: top}))
	default:
		panic("no such command: " + command)
	}
}

// each times ask on every query, warm.
func each(queries [][]term.Term, ask func([]term.Term)) sample {
	return warm(len(queries), func(i int) { ask(queries[i]) })
}

// seek times a bare Seek, on an open cursor, among the index's own keys.
func (b *bench) seek(queries [][]term.Term) (median time.Duration) {
	db := must(bolt.Open(b.indexPath, 0, &bolt.Options{ReadOnly: true}))
	defer db.Close()
	keys := make([][]byte, len(queries))
	for i, terms := range queries {
		keys[i] = term.Append([]byte{0}, terms...)
	}
	check(db.View(func(tx *bolt.Tx) error {
		cursor := tx.Bucket([]byte("forks")).Cursor()
		median = warm(len(keys), func(i int) { cursor.Seek(keys[i]) }).median()
		return nil
	}))
	return median
}

// besideSeek times ask and a Seek in turns, since a pass of Seeks is shorter
// than the machine's spells of noise. It returns the median of ask.
func (b *bench) besideSeek(measure string, queries [][]term.Term, ask func([]term.Term), target string) time.Duration {
	var ours, seeks sample
	for range 9 {
		seeks, ours = append(seeks, b.seek(queries)), append(ours, each(queries, ask).median())
	}
	compare(measure, ours.median(), baseline{"bbolt Seek", seeks.median()}, target)
	return ours.median()
}

func (b *bench) library() {
	const many, some = 100_000, 5000
	asking := func(command string) func([]term.Term) {
		return func(terms []term.Term) { b.call(command, terms, defaultTop) }
	}
	queries, scan := b.prefixes(many, 1, 12), b.scan()
	predict := baseline{"library predict", b.besideSeek("Library predict, with names, median", queries, asking("predict"), "10x")}
	compare("Library predict at random budgets, 99th percentile", each(queries[:some], func(terms []term.Term) {
		budget := models.Hypotheses(b.random.IntN(b.corpus.Len()))
		must(models.Predict(b.index, terms, models.PredictOptions{Hypotheses: budget, Top: defaultTop}))
	}).p99(), scan, "0.1x")
	compare("Library grow, 99th percentile", each(queries[:some], asking("grow")).p99(), scan, "0.1x")
	compare("Library jit, 20 terms, 99th percentile", each(b.prefixes(some, 20, 20), asking("jit")).p99(), scan, "0.1x")
	for _, loss := range []models.Loss{models.LogLoss, models.Mistakes, models.ExpectedMistakes} {
		compare(fmt.Sprintf("Library minimax, %s, median", loss), each(queries, func(terms []term.Term) {
			must(models.Minimax(b.index, terms, models.MinimaxOptions{Loss: loss, Top: defaultTop}))
		}).median(), predict, "2x")
	}
	b.interleave(b.prefixes(many, 1, 12))
	for errors, target := range []string{"", "0.2x", "2x"} {
		compare(fmt.Sprintf("Library robust, 10 terms, errors %d, median", errors), each(b.prefixes(300, 10, 10), func(terms []term.Term) {
			opt := models.DefaultRobustOptions()
			opt.Errors, opt.Top = errors, defaultTop
			must(models.Robust(context.Background(), b.index, terms, opt))
		}).median(), scan, target)
	}
	runs, sink := b.runs(many, 3, 8), 0
	b.besideSeek("Library count of a run of 3 to 8, median", runs, func(terms []term.Term) {
		check(b.index.Read(func(r *index.Reader) { sink += r.Runs().Extend(terms...).Count() }))
	}, "12x")
	b.besideSeek("Library next terms of a run of 3 to 8, median", runs, func(terms []term.Term) {
		check(b.index.Read(func(r *index.Reader) {
			for _, longer := range r.Runs().Extend(terms...).Next() {
				sink += longer.Count()
			}
		}))
	}, "25x")
	b.guess(scan)
}

// guess times sequences that the index does not hold, which are the costly case.
func (b *bench) guess(scan baseline) {
	trial := must(eval.HoldOut(context.Background(), b.index, eval.Test))
	defer trial.Close()
	var queries [][]term.Term
	for _, sequence := range trial.Sequences {
		if given, _, ok := eval.Task(25).Pose(sequence); ok && len(queries) < 1000 {
			queries = append(queries, given)
		}
	}
	times := each(queries, func(terms []term.Term) {
		must(guess.Guess(context.Background(), trial.Index, terms, guess.Options{Top: defaultTop}))
	})
	compare("Library guess, 25 unseen terms, median", times.median(), scan, "0.5x")
	compare("Library guess, 25 unseen terms, 99th percentile", times.p99(), baseline{"its median", times.median()}, "10x")
}

// interleave times weaves of two lanes against a predict on each of those lanes.
func (b *bench) interleave(firsts [][]term.Term) {
	var lanes [][2][]term.Term
	var weaves [][]term.Term
	for _, first := range firsts {
		second := b.prefixes(1, len(first), len(first))[0]
		var weave []term.Term
		for i := range first {
			weave = append(weave, first[i], second[i])
		}
		lanes, weaves = append(lanes, [2][]term.Term{first, second}), append(weaves, weave)
	}
	apart := warm(len(lanes), func(i int) {
		b.call("predict", lanes[i][0], defaultTop)
		b.call("predict", lanes[i][1], defaultTop)
	})
	compare("Library interleave, 2 lanes, median", each(weaves, func(terms []term.Term) {
		must(models.Interleave(b.index, terms, models.InterleaveOptions{Schedule: 2, Top: defaultTop}))
	}).median(), baseline{"a predict for each lane", apart.median()}, "2x")
}
