// Package guess predicts the next term of a sequence that the corpus need not hold.
//
// It is just-in-time Bayesianism over kinds of hypotheses: it starts with the
// cheap kinds, and opens costlier ones only while those in hand leave the next
// term in doubt and the budget lasts. The answer is one calibrated distribution
// over all integers, with a reason for each row that a person can check.
//
// Package hypothesis proposes terms, package rank weighs them, and package base
// covers the terms that nothing proposed. docs/guess.md is the manual.
package guess

import (
	"cmp"
	"context"
	"slices"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/term"
)

// Guess returns the distribution of the term after terms, which may be empty.
// The same index, terms and options always give the same answer. A blank term
// or a bad option is a [models.InputError]. Guess is safe for concurrent use,
// and returns the error of ctx soon after that ends.
//
// Beyond one pass over the terms, time and memory are bounded by the budget.
func Guess(ctx context.Context, ix *index.Index, terms []term.Term, opt Options) (Answer, error) {
	if err := opt.Validate(); err != nil {
		return Answer{}, err
	}
	if at := slices.IndexFunc(terms, term.Term.IsBlank); at >= 0 {
		return Answer{}, refuse("term %d is a blank, which guess cannot use; give its value, or only the terms after it", at+1)
	}
	opt.Budget = cmp.Or(opt.Budget, DefaultBudget)

	var answer Answer
	err := ix.Read(func(r *index.Reader) {
		answer = infer(ctx, r, terms, opt)
		answer.continueBy(ctx, r, opt)
	})
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return Answer{}, err
	}
	return answer, nil
}

// continueBy fills in the continuation, by the chain rule.
func (a *Answer) continueBy(ctx context.Context, r *index.Reader, opt Options) {
	a.Continuation, a.ContinuationProbability = []term.Term{}, 1
	opt.Top = 1
	step := *a
	for i := 0; i < opt.Next && ctx.Err() == nil; i++ {
		if i > 0 {
			step = infer(ctx, r, slices.Concat(a.Terms, a.Continuation), opt)
		}
		a.ContinuationWork += step.Work
		if len(step.Predictions) == 0 {
			return
		}
		a.Continuation = append(a.Continuation, step.Predictions[0].Term)
		a.ContinuationProbability *= step.Predictions[0].Probability
		if len(step.Predictions[0].Term.String()) > term.MaxDigits {
			return
		}
	}
}
