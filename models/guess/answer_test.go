package guess_test

import (
	"context"
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/seqbayes/seqbayes/index/indextest"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models"
	"github.com/seqbayes/seqbayes/models/guess"
)

// awkward returns queries at the edges of what guess accepts.
func awkward() map[string][]term.Term {
	random := rand.New(rand.NewPCG(1, 2))
	noise := func(digits int) rule {
		return func([]*big.Int, int) *big.Int {
			v := number(1)
			for range digits - 1 {
				v = plus(times(v, number(10)), number(random.IntN(10)))
			}
			return v
		}
	}
	return map[string][]term.Term{
		"no terms":          nil,
		"one term":          term.Ints(-7),
		"zeros":             slices.Repeat(term.Ints(0), 40),
		"edges of a word":   term.Ints(math.MaxInt64, math.MinInt64, math.MaxInt64-1, math.MinInt64+1, 0, 1, math.MaxInt64),
		"rising to a word":  term.Ints(1<<61-5, 1<<61-4, 1<<61-3, 1<<61-2, 1<<61-1),
		"300 digits":        asTerms(run(noise(300), 25)),
		"the longest terms": asTerms(run(noise(term.MaxDigits), 6)),
		"10,000 terms":      asTerms(run(noise(4), 10_000)),
		"squaring":          asTerms(run(func(_ []*big.Int, n int) *big.Int { return new(big.Int).Lsh(number(1), 1<<n) }, 14)),
		"mixed widths":      indextest.RandomTerms(random, 30),
	}
}

func TestAnswerIsOneDistributionWithinItsBudget(t *testing.T) {
	ix := indextest.Starter(t)
	unlikely := term.FromBig(new(big.Int).Lsh(number(-3), 30_000))
	for name, terms := range awkward() {
		for _, budget := range []int{1, 100, 3000, guess.DefaultBudget} {
			a := ask(t, ix, terms, guess.Options{Budget: budget})
			total, work := a.Other, 0
			for i, row := range a.Predictions {
				total += row.Probability
				if i > 0 && row.Probability > a.Predictions[i-1].Probability || row.Reason == "" {
					t.Errorf("%s at %d: row %d is out of order or has no reason", name, budget, i)
				}
				if log := a.LogProbability(row.Term); math.Abs(math.Exp2(log)-row.Probability) > 1e-9 {
					t.Errorf("%s at %d: row %d has %g, but its logarithm is %g", name, budget, i, row.Probability, log)
				}
			}
			for _, stage := range a.Stages {
				work += stage.Work
			}
			if len(a.Predictions) == 0 || math.Abs(total-1) > 1e-6 || work != a.Work || work > budget {
				t.Errorf("%s at %d: %d rows, a total of %g, and work %d in stages of %d", name, budget, len(a.Predictions), total, a.Work, work)
			}
			if log := a.LogProbability(unlikely); math.IsInf(log, 0) || !(log < 0) {
				t.Errorf("%s at %d: an unlikely term has the logarithm %g", name, budget, log)
			}
			if again := ask(t, ix, terms, guess.Options{Budget: budget}); !reflect.DeepEqual(a, again) {
				t.Errorf("%s at %d: a second answer differs", name, budget)
			}
		}
	}
}

func TestOtherIsTheMassOfTheUnlistedTerms(t *testing.T) {
	a := ask(t, indextest.Starter(t), term.Ints(3, 1, 4, 4, 0, 2, 7, 1), guess.Options{Top: 3})
	unlisted := 0.0
	for v := int64(-50_000); v <= 50_000; v++ {
		if !slices.ContainsFunc(a.Predictions, func(p guess.Prediction) bool { return p.Term == term.FromInt64(v) }) {
			unlisted += math.Exp2(a.LogProbability(term.FromInt64(v)))
		}
	}
	if unlisted > a.Other+1e-6 || unlisted < a.Other-0.01 {
		t.Errorf("other is %g, but the unlisted terms near 0 have %g", a.Other, unlisted)
	}
}

func TestRulesAreFoundInLongAndInHugeTerms(t *testing.T) {
	ix, huge := indextest.Starter(t), new(big.Int).Exp(number(7), number(355), nil)
	d := &draw{Rand: rand.New(rand.NewPCG(3, 4)), size: 9}
	cubic, recurrence := d.polynomial(3), d.recurrence(2, 0)
	for name, values := range map[string][]*big.Int{
		"10,000 terms of a cubic":      run(cubic, 10_001),
		"10,000 terms of a recurrence": run(fibonacci, 10_001),
		"a cubic of 300 digits":        run(func(a []*big.Int, n int) *big.Int { return plus(times(huge, cubic(a, n)), number(n)) }, 13),
		"a recurrence of 300 digits":   run(recurrence, 600)[580:],
	} {
		terms := asTerms(values)
		if top := ask(t, ix, terms[:len(terms)-1], guess.Options{Top: 1}).Predictions[0]; top.Term != terms[len(terms)-1] || top.Probability < 0.9 {
			t.Errorf("%s: %.2f for %.100s", name, top.Probability, top.Reason)
		}
	}
}

func fibonacci(a []*big.Int, n int) *big.Int {
	if n <= 2 {
		return number(4 * n)
	}
	return plus(a[n-1], a[n-2])
}

func opened(a guess.Answer) (kinds []string) {
	for _, stage := range a.Stages {
		if stage.Opened {
			kinds = append(kinds, stage.Kind)
		}
	}
	return kinds
}

func TestKindsOpenOnlyWhileThereIsDoubt(t *testing.T) {
	ix := indextest.Starter(t)
	known := ask(t, ix, term.Ints(1, 1, 2, 5, 14, 42, 132, 429, 1430, 4862, 16796, 58786, 208012, 742900), guess.Options{})
	if slices.Contains(opened(known), "program") || !strings.Contains(known.Stopped, "99%") {
		t.Errorf("the Catalan numbers opened %v: %s", opened(known), known.Stopped)
	}
	noise := term.Ints(913, -4, 77, 20011, 6, 6, 58, 3)
	if a := ask(t, ix, noise, guess.Options{}); !slices.Equal(opened(a), guess.Kinds()) || a.Predictions[0].Probability > 0.3 {
		t.Errorf("noise opened %v, and gave %+v", opened(a), a.Predictions[0])
	}
	for _, kind := range guess.Kinds() {
		if a := ask(t, ix, noise, guess.Options{Kinds: []string{kind}}); !slices.Equal(opened(a), []string{kind}) {
			t.Errorf("the kind %s opened %v", kind, opened(a))
		}
	}
}

func TestContinuationFollowsTheChainRule(t *testing.T) {
	ix, terms := indextest.Starter(t), term.Ints(3, 5, 9, 17, 33)
	a, probability := ask(t, ix, terms, guess.Options{Next: 4}), 1.0
	for range 4 {
		top := ask(t, ix, terms, guess.Options{}).Predictions[0]
		terms, probability = append(terms, top.Term), probability*top.Probability
	}
	if want := term.Ints(65, 129, 257, 513); !slices.Equal(a.Continuation, want) || !slices.Equal(terms[5:], want) || a.ContinuationProbability != probability {
		t.Errorf("got %v with %g; step by step, %v with %g", a.Continuation, a.ContinuationProbability, terms[5:], probability)
	}
}

func TestExplodingContinuationStops(t *testing.T) {
	a := ask(t, indextest.Starter(t), term.Ints(3, 10, 101, 10202, 104080805, 10832813969448026), guess.Options{Next: guess.MaxNext})
	if count := len(a.Continuation); count < 5 || count > 15 {
		t.Errorf("squaring went on for %d terms", count)
	}
}

func TestBadInputIsRefused(t *testing.T) {
	ix := indextest.Starter(t)
	for want, opt := range map[string]guess.Options{
		"budget is -1":    {Budget: -1},
		"budget is 10":    {Budget: guess.MaxBudget + 1},
		"next is 101":     {Next: guess.MaxNext + 1},
		"top is -1":       {Top: -1},
		`"magic" is not`:  {Kinds: []string{"rule", "magic"}},
		"term 2 is a bla": {},
	} {
		_, err := guess.Guess(t.Context(), ix, []term.Term{term.FromInt64(1), {}}, opt)
		if _, refused := errors.AsType[models.InputError](err); !refused || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an input error with %q", err, want)
		}
	}
}

func TestGuessEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := guess.Guess(ctx, indextest.Starter(t), term.Ints(913, -4, 77, 20011, 6), guess.Options{Budget: guess.MaxBudget, Next: guess.MaxNext})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
