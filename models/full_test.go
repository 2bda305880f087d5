package models_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/indextest"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models"
)

// TestFullCorpus checks values that were worked out independently, on a
// reconstruction of the April 2026 OEIS (CC BY-SA 4.0).
func TestFullCorpus(t *testing.T) {
	ix := indextest.Full(t)
	if n := ix.Info().Sequences; n != 395472 {
		t.Skipf("the reference values are for a corpus of 395,472 sequences, not %d", n)
	}
	predict := func(budget models.Budget, terms ...int64) string {
		f := must(models.Predict(ix, term.Ints(terms...), models.PredictOptions{Hypotheses: budget, Top: 3}))
		text := fmt.Sprint(f.Matches, f.Ended, len(f.Predictions)+f.Omitted.Rows)
		for _, row := range f.Predictions {
			text += fmt.Sprintf(" %s:%d", row.Term, row.Count)
		}
		return text
	}
	jit := func(terms ...int64) (text string) {
		run := must(models.JIT(ix, term.Ints(terms...), models.DefaultJITOptions()))
		for _, s := range run.Steps {
			text += fmt.Sprintf("(%d %.4g %d) ", s.Hypotheses, s.Probability, s.HypothesesAfter)
		}
		return text + run.Predictions[0].Term.String() + " " + run.Predictions[0].Example.ID
	}
	minimax := func(terms ...int64) string {
		text := fmt.Sprint(must(models.Minimax(ix, term.Ints(terms...), models.MinimaxOptions{})).Leaves)
		for _, loss := range losses {
			text += fmt.Sprintf(" %.6f", must(models.Minimax(ix, term.Ints(terms...), models.MinimaxOptions{Loss: loss})).Value)
		}
		return text
	}
	robust := func(terms []term.Term) string {
		rows := must(models.Robust(t.Context(), ix, terms, models.DefaultRobustOptions())).Predictions
		return fmt.Sprintf("%d %s %.4f %.4f %.4f", len(rows), rows[0].Term, rows[0].Lower, rows[0].Probability, rows[0].Upper)
	}
	search := func(errors int, terms ...int64) models.Findings {
		return must(models.Search(t.Context(), ix, term.Ints(terms...), models.SearchOptions{Errors: errors, Top: 10}))
	}
	woven := must(models.Interleave(ix, term.Ints(0, 2, 1, 3, 1, 5, 2, 7, 3, 11, 5), models.InterleaveOptions{Schedule: 2}))
	squares := term.Ints(1, 4, 9, 0, 25, 36)
	squares[3] = term.Term{}

	var all models.Budget
	for _, c := range [][2]string{
		{predict(all), "395472 0 11199 1:191315 0:63784 2:29716"},
		{predict(all, 1, 2, 3), "13165 0 105 4:6661 5:2246 6:1044"},
		{predict(models.Percent(10), 1, 2, 3), "1356 0 31 4:720 5:244 6:176"},
		{predict(models.Hypotheses(1000), 1, 2, 3), "24 0 7 4:9 5:6 6:5"},
		{predict(all, -1, 1, 0), "32 0 12 0:8 1:7 -1:4"},
		{predict(all, 3, 5, 17, 257, 65537), "18 2 11 641:4 83623937:2 4294967297:2"},
		{jit(1, 2, 3, 23, 11, 18, 77, 46, 84), "(1000 0.545 1000) (1000 0.2459 1000) (1000 0.1791 1000) (1000 0 64000) (64000 0 395472) " +
			strings.Repeat("(395472 1 395472) ", 4) + "76 A329916"},
		{minimax(), "390192 18.573825 9.000000 6.187560"},
		{minimax(1, 2, 3), "12839 13.648245 7.000000 4.537148"},
		{minimax(1, 1, 2, 3, 5, 8), "151 7.238405 3.000000 2.293789"},
		{fmt.Sprintf("%.6f", *must(models.Minimax(ix, nil, models.MinimaxOptions{})).FrequencyValue), "18.593216"},
		{fmt.Sprint(woven.Lane, woven.Predictions[0].Term, woven.Predictions[0].Count, woven.Predictions[1].Term, woven.Predictions[1].Count), "1 13 454 17 67"},
		{robust(term.Ints(1, 1, 2, 3, 5, 8, 14, 21, 34)), "5 55 0.6429 0.6429 0.8780"},
		{robust(squares), "38 49 0.8355 0.8355 0.8389"},
		{fmt.Sprint(search(0, 5, 8, 13, 21, 34).Matches, search(0, 1, 2, 3).Matches), "95 31897"},
		{fmt.Sprint(strings.Contains(fmt.Sprint(search(1, 1, 1, 2, 3, 5, 8, 14, 21, 34).Results), "A000045")), "true"},
	} {
		if c[0] != c[1] {
			t.Errorf("got  %s\nwant %s", c[0], c[1])
		}
	}
}

func TestFullCorpusWeavesAreRecognised(t *testing.T) {
	const trials = 1000
	ix, random := indextest.Full(t), rand.New(rand.NewPCG(5, 6))
	randomLane := func() (lane []term.Term) {
		for len(lane) < 8 {
			if err := ix.Read(func(r *index.Reader) { lane = r.Terms(random.IntN(r.Len())) }); err != nil {
				t.Fatal(err)
			}
		}
		return lane
	}
	for _, noisy := range []bool{false, true} {
		for _, s := range schedules {
			width, length := int(s), 8*int(s)
			if s == models.Triangular {
				width, length = 8, 36
			} else if s == 1 && noisy {
				continue // nothing but noise has no schedule
			}
			found := 0
			for range trials {
				lanes := make([][]term.Term, width)
				for i := range lanes {
					lanes[i] = randomLane()
				}
				for i, lane := 0, lanes[random.IntN(width)]; noisy && i < 8; i++ {
					lane[i] = term.FromInt64(random.Int64N(1000))
				}
				if must(models.Interleave(ix, weave(s, lanes, length), models.InterleaveOptions{Top: 1})).Schedule == s {
					found++
				}
			}
			t.Logf("schedule %s, noisy lane %t: found in %d of %d", s, noisy, found, trials)
			if s != 1 && found < trials*99/100 { // one lane is no weave, and is only reported
				t.Errorf("schedule %s, noisy lane %t: found in under 99%%", s, noisy)
			}
		}
	}
}
