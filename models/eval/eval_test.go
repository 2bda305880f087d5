package eval_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math"
	"slices"
	"testing"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/corpus"
	"github.com/seqbayes/seqbayes/index/indextest"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models"
	"github.com/seqbayes/seqbayes/models/eval"
)

func Example() {
	ctx := context.Background()
	var c corpus.Corpus
	c.Add("from-one", "", term.Ints(1, 2, 3, 4, 5, 6, 7))
	c.Add("from-zero", "", term.Ints(0, 1, 2, 3, 4, 5, 6))
	ix, err := index.Temporary(ctx, &c)
	if err != nil {
		log.Panic(err)
	}
	defer ix.Close()

	trial, err := eval.HoldOut(ctx, ix, eval.Listed([]string{"from-zero"}))
	if err != nil {
		log.Panic(err)
	}
	defer trial.Close()
	contestants, _ := eval.ParseModels("predict,backoff")
	report, _ := trial.Run(ctx, contestants, []eval.Task{5}, nil)
	for _, s := range report.Scores {
		fmt.Println(s.Model, s.Task, "top-1:", s.Top1.Value)
	}
	// Output:
	// predict after 5 top-1: 0
	// backoff after 5 top-1: 1
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestScoresByHand(t *testing.T) {
	ix := indextest.Open(t, indextest.Corpus(
		term.Ints(1, 2), term.Ints(1, 2), term.Ints(1, 2), term.Ints(1, 3),
		// Held out: a twin that is ranked first, one ranked second, one that gets 0, one unanswered, one too short.
		term.Ints(1, 2), term.Ints(1, 3, 9), term.Ints(1, 4), term.Ints(5, 5), term.Ints(7),
	))
	split := eval.Listed([]string{"S4", "S5", "S6", "S7", "S8"})
	trial := must(eval.HoldOut(t.Context(), ix, split))
	defer trial.Close()
	var progress [2]int
	report := must(trial.Run(t.Context(), must(eval.ParseModels("predict")), []eval.Task{1, eval.Last}, func(done, total int) { progress = [2]int{done, total} }))
	if report.Indexed != 4 || report.Sequences != 5 || report.Twins != 1 || len(report.Scores) != 1 || progress != [2]int{4, 4} {
		t.Fatalf("got %+v after progress %v", report, progress)
	}
	s := report.Scores[0]
	for name, pair := range map[string][2]float64{
		"coverage": {s.Coverage.Value, 0.75}, "top-1": {s.Top1.Value, 0.25}, "top-10": {s.Top10.Value, 0.5}, "zero": {s.Zero.Value, 0.5},
		"log loss": {s.LogLoss.Value, (math.Log2(4.0/3) + 2) / 2}, "calibration": {s.Calibration.Value, 0.75 - 1.0/3}, "work": {s.Work.Value, 4},
		"Wilson's low end for 1 of 4": {s.Top1.Low, 0.0456}, "and its high end": {s.Top1.High, 0.6994},
	} {
		if math.Abs(pair[0]-pair[1]) > 1e-4 {
			t.Errorf("%s is %v, want %v", name, pair[0], pair[1])
		}
	}

	seen := must(must(eval.Seen(ix, split)).Run(t.Context(), must(eval.ParseModels("predict")), []eval.Task{1}, nil))
	if !seen.Seen || seen.Twins != 1 || seen.Scores[0].Top10.Value != 1 {
		t.Errorf("with the sequences left in, got %+v", seen)
	}
}

func TestSplitsAndTasks(t *testing.T) {
	// The CRC-32 of "123456789" is the standard check value, 3421780262.
	if eval.Test("123456789") || eval.Tuning("123456789") {
		t.Error("residue 62 is in a split")
	}
	var test, tuning int
	for i := range 100_000 {
		id := fmt.Sprintf("A%06d", i)
		if eval.Test(id) {
			test++
		}
		if eval.Split(eval.Tuning).Without(eval.Test)(id) {
			tuning++
		}
	}
	if test/100 < 9 || test/100 > 10 || tuning/1000 < 8 || tuning/1000 > 9 {
		t.Errorf("of 100,000 ids, %d are for testing and %d for tuning", test, tuning)
	}
	five := term.Ints(1, 2, 3, 4, 5)
	given, truth, ok := eval.Last.Pose(five)
	_, _, tooShort := eval.Last.Pose(five[:4])
	_, _, noSixth := eval.Task(5).Pose(five)
	if !slices.Equal(given, five[:4]) || truth != five[4] || !ok || tooShort || noSixth {
		t.Error("a task posed the wrong question:", given, truth, ok, tooShort, noSixth)
	}
}

func TestRefusals(t *testing.T) {
	ix := indextest.Open(t, indextest.Corpus(term.Ints(1, 2)))
	_, none := eval.HoldOut(t.Context(), ix, eval.Listed([]string{"other"}))
	_, all := eval.HoldOut(t.Context(), ix, eval.Listed([]string{"S0"}))
	_, model := eval.ParseModels("predict,oracle")
	_, budget := eval.ParseModels("predict:lots")
	for _, err := range []error{none, all, model, budget} {
		if _, ok := errors.AsType[models.InputError](err); !ok {
			t.Errorf("got %v, want an InputError", err)
		}
	}
}
