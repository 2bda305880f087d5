package query

import (
	"context"
	"errors"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/text"
	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models"
	"github.com/seqbayes/seqbayes/models/guess"
)

// A Kind describes one query command.
type Kind struct {
	Name     string
	Summary  string
	Examples []string // arguments for the command, as a shell would take them
	Blanks   bool     // whether "_" may stand for a term

	// bind declares the options on q, and returns how to answer under them.
	bind func(q *Query) runner
}

type runner func(ctx context.Context, ix *index.Index, terms []term.Term) (Answer, error)

// Kinds returns every kind of query, in the order in which to present them.
func Kinds() []Kind {
	return []Kind{
		{
			Name: "guess", Summary: "predict any sequence, known or not, with a reason for each next term", bind: bindGuess,
			Examples: []string{"2 5 12 29 70 169", "3 7 23 87 343 --next 4", "1 4 9 16 25 --kinds rule,program --budget 5000"},
		},
		{
			Name: "predict", Summary: "count how the sequences that start with the terms go on", bind: bindPredict,
			Examples: []string{"1 2 3", "1,2,3 --hypotheses 10% --top 3", "A45:8 --json", "--batch queries.txt --json"},
		},
		{
			Name: "grow", Summary: "predict from 10%, 20%, ... 100% of the sequences, side by side", bind: bindGrow,
			Examples: []string{"1 2 3 --top 4"},
		},
		{
			Name: "jit", Summary: "start with few hypotheses, and add more only when they fail", bind: bindJIT,
			Examples: []string{"1 2 3 23 11 18 77 46 84", "1 1 2 5 14 --start 10 --step 1.5x --surprise 0.2"},
		},
		{
			Name: "minimax", Summary: "play best against an adversary who picks the sequence", bind: bindMinimax,
			Examples: []string{"1 2 3", "1 1 2 --loss mistakes --play"},
		},
		{
			Name: "interleave", Summary: "pull apart several sequences that are woven together", bind: bindInterleave,
			Examples: []string{"0 2 1 3 1 5 2 7 3 11 5", "0 1 2 1 3 1 2 5 4 --schedule triangular"},
		},
		{
			Name: "robust", Summary: "bound each next term's probability when some terms may be wrong", bind: bindRobust, Blanks: true,
			Examples: []string{"0 1 1 2 3 5 8 14 21 34", "1 4 9 _ 25 36 --errors 2 --noise 0.01..0.1"},
		},
		{
			Name: "search", Summary: "find the sequences that hold the terms anywhere", bind: bindSearch, Blanks: true,
			Examples: []string{"5 8 13 21 34", "5 8 _ 21 34 --ignore-signs", "1 1 2 3 5 8 14 21 34 --errors 1"},
		},
	}
}

func bindGuess(q *Query) runner {
	opt := guess.Options{Budget: guess.DefaultBudget, Kinds: guess.Kinds()}
	q.count(&opt.Budget, "budget", "spend at most `N` units of work on a term")
	q.list(&opt.Kinds, "kinds", "open only the kinds of hypotheses in `LIST`")
	q.count(&opt.Next, "next", "also continue the sequence by `K` terms")
	q.top(&opt.Top)
	q.validate = func() error {
		if opt.Budget == 0 { // which the library would take for the default
			return errors.New("a budget must be at least 1")
		}
		return opt.Validate()
	}
	return func(ctx context.Context, ix *index.Index, terms []term.Term) (Answer, error) {
		a, err := guess.Guess(ctx, ix, terms, opt)
		return NewAnswer(a, len(a.Predictions), (*text.Printer).Guess), err
	}
}

func bindPredict(q *Query) runner {
	var opt models.PredictOptions
	q.value(&opt.Hypotheses, "hypotheses", "consider only the first `N` sequences, or the first P%")
	q.top(&opt.Top)
	return func(_ context.Context, ix *index.Index, terms []term.Term) (Answer, error) {
		f, err := models.Predict(ix, terms, opt)
		return NewAnswer(f, len(f.Predictions), (*text.Printer).Forecast), err
	}
}

func bindGrow(q *Query) runner {
	var top int
	q.top(&top)
	return func(_ context.Context, ix *index.Index, terms []term.Term) (Answer, error) {
		g, err := models.Grow(ix, terms, top)
		rows := 0
		for _, f := range g.Budgets {
			rows += len(f.Predictions)
		}
		return NewAnswer(g, rows, (*text.Printer).Growth), err
	}
}

func bindJIT(q *Query) runner {
	opt := models.DefaultJITOptions()
	q.count(&opt.Start, "start", "begin with a budget of `N` hypotheses")
	q.value(&opt.Step, "step", "raise the budget by `STEP`: a factor such as 1.5x, or a number to add")
	q.count(&opt.MinSupport, "min-support", "raise it while fewer than `K` hypotheses fit")
	q.number(&opt.Surprise, "surprise", "also raise it once after a term that got a probability below `P`")
	q.top(&opt.Top)
	q.validate = func() error { return opt.Validate() } //nolint:gocritic // opt.Validate would bind a copy
	return func(_ context.Context, ix *index.Index, terms []term.Term) (Answer, error) {
		run, err := models.JIT(ix, terms, opt)
		return NewAnswer(run, len(run.Predictions), (*text.Printer).JITRun), err
	}
}

func bindMinimax(q *Query) runner {
	opt := models.MinimaxOptions{Loss: models.LogLoss}
	q.value(&opt.Loss, "loss", "the `LOSS` to keep small: log, mistakes or expected-mistakes",
		models.LogLoss.String(), models.Mistakes.String(), models.ExpectedMistakes.String())
	q.toggle(&opt.Play, "play", "show the game against the adversary, move by move")
	q.top(&opt.Top)
	return func(_ context.Context, ix *index.Index, terms []term.Term) (Answer, error) {
		s, err := models.Minimax(ix, terms, opt)
		return NewAnswer(s, len(s.Predictions), (*text.Printer).Strategy), err
	}
}

func bindInterleave(q *Query) runner {
	var opt models.InterleaveOptions
	q.value(&opt.Schedule, "schedule", "the `SCHEDULE` of the weave: auto, a number of lanes or triangular",
		models.Auto.String(), "2", "3", "4", "5", "6", models.Triangular.String())
	q.top(&opt.Top)
	return func(_ context.Context, ix *index.Index, terms []term.Term) (Answer, error) {
		w, err := models.Interleave(ix, terms, opt)
		return NewAnswer(w, len(w.Predictions), (*text.Printer).Weave), err
	}
}

func bindRobust(q *Query) runner {
	opt := models.DefaultRobustOptions()
	q.count(&opt.Errors, "errors", "allow up to `K` wrong terms")
	q.value(&opt.Noise, "noise", "the weight of one wrong term lies in `LO..HI`")
	q.top(&opt.Top)
	return func(ctx context.Context, ix *index.Index, terms []term.Term) (Answer, error) {
		f, err := models.Robust(ctx, ix, terms, opt)
		return NewAnswer(f, len(f.Predictions), (*text.Printer).RobustForecast), err
	}
}

func bindSearch(q *Query) runner {
	var opt models.SearchOptions
	q.toggle(&opt.IgnoreSigns, "ignore-signs", "compare magnitudes")
	q.count(&opt.Errors, "errors", "allow up to `K` wrong terms")
	q.top(&opt.Top)
	return func(ctx context.Context, ix *index.Index, terms []term.Term) (Answer, error) {
		f, err := models.Search(ctx, ix, terms, opt)
		return NewAnswer(f, len(f.Results), (*text.Printer).Findings), err
	}
}
