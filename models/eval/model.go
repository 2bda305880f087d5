package eval

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models"
	"github.com/seqbayes/seqbayes/models/guess"
)

// A Model is a contestant in a [Trial].
type Model struct {
	Name, Budget string
	WorkUnit     string

	// Answer predicts the term after the given ones, and compares that with
	// the truth. It is called from several goroutines at once.
	Answer func(ctx context.Context, ix *index.Index, given []term.Term, truth term.Term) (Outcome, error)
}

// DefaultModels lists the usual contestants, for [ParseModels].
const DefaultModels = "predict:1%,predict:10%,predict,jit,robust,backoff,guess:600,guess:6000,guess"

// hypothesesUnit is the work of the models that count: the sequences they may consult.
const hypothesesUnit = "hypotheses"

// ParseModels reads a list such as "predict:10%,jit". Each item is a model's
// name, and for predict and guess perhaps a colon and a budget.
func ParseModels(list string) ([]Model, error) {
	var contestants []Model
	for item := range strings.SplitSeq(list, ",") {
		model, err := parseModel(strings.TrimSpace(item))
		if err != nil {
			return nil, err
		}
		contestants = append(contestants, model)
	}
	return contestants, nil
}

func parseModel(item string) (Model, error) {
	switch name, budget, _ := strings.Cut(item, ":"); {
	case name == "predict":
		return predictModel(budget)
	case name == "guess":
		return guessModel(budget)
	case item == "jit":
		return Model{Name: name, WorkUnit: hypothesesUnit, Answer: answerJIT}, nil
	case item == "robust":
		return Model{Name: name, WorkUnit: hypothesesUnit, Answer: answerRobust}, nil
	case item == "backoff":
		return Model{Name: name, WorkUnit: hypothesesUnit, Answer: answerBackoff}, nil
	}
	return Model{}, models.InputError(fmt.Sprintf("%.40q is not a model; choose from predict[:BUDGET], jit, robust, backoff and guess[:BUDGET]", item))
}

func predictModel(budget string) (Model, error) {
	budget = cmp.Or(budget, "100%")
	var opt models.PredictOptions
	err := opt.Hypotheses.UnmarshalText([]byte(budget))
	answer := func(_ context.Context, ix *index.Index, given []term.Term, truth term.Term) (Outcome, error) {
		f, err := models.Predict(ix, given, opt)
		return judgeCounts(f.Predictions, truth, f.Hypotheses), err
	}
	return Model{Name: "predict", Budget: budget, WorkUnit: hypothesesUnit, Answer: answer}, err
}

func guessModel(budget string) (Model, error) {
	budget = cmp.Or(budget, strconv.Itoa(guess.DefaultBudget))
	units, err := strconv.Atoi(budget)
	if err != nil || units < 1 {
		return Model{}, models.InputError(fmt.Sprintf("%.40q is not a budget for guess; give a number of units from 1", budget))
	}
	opt := guess.Options{Budget: units}
	return Guess(opt), opt.Validate()
}

// Guess returns [guess.Guess] as a contestant. It sets Top for itself.
func Guess(opt guess.Options) Model {
	opt.Top = topRows
	answer := func(ctx context.Context, ix *index.Index, given []term.Term, truth term.Term) (o Outcome, err error) {
		a, err := guess.Guess(ctx, ix, given, opt)
		if err != nil {
			return o, err
		}
		for _, row := range a.Predictions {
			o.add(row.Probability, row.Term == truth)
		}
		o.LogLoss, o.Work = -a.LogProbability(truth), a.Work
		return o, nil
	}
	return Model{Name: "guess", Budget: strconv.Itoa(cmp.Or(opt.Budget, guess.DefaultBudget)), WorkUnit: "units", Answer: answer}
}

func answerJIT(_ context.Context, ix *index.Index, given []term.Term, truth term.Term) (Outcome, error) {
	run, err := models.JIT(ix, given, models.DefaultJITOptions())
	return judgeCounts(run.Predictions, truth, run.Hypotheses), err
}

func answerBackoff(_ context.Context, ix *index.Index, given []term.Term, truth term.Term) (Outcome, error) {
	f, err := models.Backoff(ix, given, 0)
	return judgeCounts(f.Predictions, truth, ix.Info().Sequences), err
}

func answerRobust(ctx context.Context, ix *index.Index, given []term.Term, truth term.Term) (Outcome, error) {
	f, err := models.Robust(ctx, ix, given, models.DefaultRobustOptions())
	o := Outcome{LogLoss: math.Inf(1), Work: ix.Info().Sequences}
	for _, row := range f.Predictions {
		o.add(row.Probability, row.Term == truth)
	}
	return o, err
}

func judgeCounts(rows []models.Prediction, truth term.Term, work int) Outcome {
	o := Outcome{LogLoss: math.Inf(1), Work: work}
	for _, row := range rows {
		o.add(row.Probability, row.Term == truth)
	}
	return o
}

// add takes the next row of an answer into account.
func (o *Outcome) add(probability float64, right bool) {
	if o.Rows++; o.Rows == 1 {
		o.Confidence = probability
	}
	if right {
		o.Rank, o.LogLoss = o.Rows, math.Log2(1/probability)
	}
}
