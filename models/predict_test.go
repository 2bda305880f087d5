package models_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/seqbayes/seqbayes/index/indextest"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models"
)

func TestPredictEqualsAScan(t *testing.T) {
	inWorlds(t, allWorlds, 200, func(w world) {
		terms, budget, top := w.query(), w.IntN(len(w.sequences)*3/2+1), w.IntN(4)
		got := must(models.Predict(w.ix, terms, models.PredictOptions{Hypotheses: models.Hypotheses(budget), Top: top}))
		w.equal("predict", got, w.predict(terms, min(budget, len(w.sequences)), top))
	})
}

func TestGrowEqualsTenScans(t *testing.T) {
	inWorlds(t, allWorlds, 20, func(w world) {
		terms, top := w.query(), w.IntN(4)
		var want []models.Forecast
		for tenths := 1; tenths <= 10; tenths++ {
			want = append(want, w.predict(terms, len(w.sequences)*tenths/10, top))
		}
		w.equal("grow", must(models.Grow(w.ix, terms, top)).Budgets, want)
	})
}

// jit is the oracle for JIT, which follows the definition one raise at a time.
func (w world) jit(terms []term.Term, opt models.JITOptions, step func(int) int) models.JITRun {
	size := len(w.sequences)
	run, budget := models.JITRun{Steps: []models.JITStep{}}, min(opt.Start, size)
	for i, t := range terms {
		s := models.JITStep{Term: t, Hypotheses: budget}
		for _, row := range w.predict(terms[:i], budget, 0).Predictions {
			if row.Term == t {
				s.Probability = row.Probability
			}
		}
		for budget < size && w.predict(terms[:i+1], budget, 0).Matches < opt.MinSupport {
			budget = min(step(budget), size)
		}
		if budget == s.Hypotheses && s.Probability < opt.Surprise {
			budget = min(step(budget), size)
		}
		s.HypothesesAfter = budget
		run.Steps = append(run.Steps, s)
		if !run.Exhausted && w.predict(terms[:i+1], size, 0).Matches == 0 {
			run.Exhausted, run.ExhaustedAt = true, i+1
		}
	}
	for budget < size && len(w.predict(terms, budget, 0).Predictions) == 0 {
		budget = min(step(budget), size)
	}
	run.Forecast = w.predict(terms, budget, opt.Top)
	return run
}

func TestJITFollowsItsDefinition(t *testing.T) {
	steps := []struct {
		step models.Step
		next func(int) int
	}{
		{models.Plus(1), func(n int) int { return n + 1 }},
		{models.Plus(7), func(n int) int { return n + 7 }},
		{models.Times(2), func(n int) int { return 2 * n }},
		{models.Times(1.15), func(n int) int { return max(n+1, n*115/100) }},
	}
	inWorlds(t, smallWorlds, 100, func(w world) {
		terms, step := w.query(), steps[w.IntN(len(steps))]
		opt := models.JITOptions{Start: 1 + w.IntN(6), Step: step.step, MinSupport: w.IntN(4), Surprise: float64(w.IntN(3)) * 0.3, Top: w.IntN(3)}
		w.equal(fmt.Sprintf("jit %+v", opt), must(models.JIT(w.ix, terms, opt)), w.jit(terms, opt, step.next))
	})
}

func TestBackoffEqualsAScan(t *testing.T) {
	inWorlds(t, smallWorlds, 100, func(w world) {
		terms, top := append(w.query(), w.query()...), w.IntN(3)
		want := models.SuffixForecast{Terms: terms, Predictions: []models.Prediction{}}
		got := must(models.Backoff(w.ix, terms, top))
		for from := 0; from < len(terms) && want.Length == 0; from++ {
			next := w.after(terms[from:], false)
			for _, t := range next {
				want.Length, want.Occurrences = len(terms)-from, len(next)
				want.Predictions = tally(want.Predictions, t, w.labels[0])
			}
		}
		want.Predictions, want.Omitted = rank(want.Predictions, want.Occurrences, top)
		for i, row := range got.Predictions {
			var hypothesis int
			must(fmt.Sscanf(row.Example.ID, "S%d", &hypothesis))
			alone := world{sequences: w.sequences[hypothesis : hypothesis+1]}
			w.equal("the example holds the run", len(alone.after(append(terms[len(terms)-got.Length:], row.Term), true)) > 0, true)
			got.Predictions[i].Example = w.labels[0]
		}
		w.equal("backoff", got, want)
	})
}

func TestBudgets(t *testing.T) {
	for text, want := range map[string]int{
		"all": 395472, "10%": 39547, "0.1%": 395, "100%": 395472, "250%": 395472, "0": 0, "010": 10,
		"1000": 1000, "99999999999999999999999": 395472,
	} {
		var b models.Budget
		if err := b.UnmarshalText([]byte(text)); err != nil || b.Of(395472) != want {
			t.Errorf("budget %s admits %d, %v; want %d", text, b.Of(395472), err, want)
		}
	}
	if got := models.Percent(29).Of(100); got != 29 { // 0.29 * 100 is 28.999… in floating point
		t.Errorf("29%% of 100 is %d", got)
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	ix := indextest.Open(t, indextest.Corpus(term.Ints(1, 2)))
	refusals := map[string]error{}
	for _, text := range []string{"", "-1", "1.5", "1e3", "%", "ten", "1e1%", "NaN%", "1,000"} {
		refusals["budget "+text] = new(models.Budget).UnmarshalText([]byte(text))
	}
	for _, text := range []string{"", "x", "-2", "1.5", "2y"} {
		refusals["step "+text] = new(models.Step).UnmarshalText([]byte(text))
	}
	for _, text := range []string{"0", "-2", "two", ""} {
		refusals["schedule "+text] = new(models.Schedule).UnmarshalText([]byte(text))
	}
	for _, text := range []string{"0.2..0.1", "0..0.1", "0.5..2", "a..b", "NaN", "0.1..", ""} {
		refusals["noise "+text] = new(models.Noise).UnmarshalText([]byte(text))
	}
	for name, opt := range map[string]models.JITOptions{
		"start 0": {Step: models.Plus(1)}, "step 0": {Start: 1, Step: models.Plus(0)}, "step 1x": {Start: 1, Step: models.Times(1)},
		"surprise 2": {Start: 1, Step: models.Plus(1), Surprise: 2}, "min-support -1": {Start: 1, Step: models.Plus(1), MinSupport: -1},
	} {
		_, refusals[name] = models.JIT(ix, nil, opt)
	}
	_, refusals["blank"] = models.Predict(ix, []term.Term{{}}, models.PredictOptions{})
	_, refusals["top"] = models.Grow(ix, nil, -1)
	_, refusals["loss"] = models.Minimax(ix, nil, models.MinimaxOptions{Loss: "squared"})
	_, refusals["lanes"] = models.Interleave(ix, nil, models.InterleaveOptions{Schedule: -2})
	_, refusals["no noise"] = models.Robust(t.Context(), ix, nil, models.RobustOptions{})
	_, refusals["errors"] = models.Search(t.Context(), ix, nil, models.SearchOptions{Errors: -1})
	for name, err := range refusals {
		if _, ok := errors.AsType[models.InputError](err); !ok {
			t.Errorf("%s: got %v, want an InputError", name, err)
		}
	}
}
