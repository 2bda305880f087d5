package models

import (
	"cmp"
	"fmt"
	"sort"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/term"
)

// JITOptions adjust [JIT]. Start from [DefaultJITOptions].
type JITOptions struct {
	Start      int     // the first budget, at least 1
	Step       Step    // how a budget is raised
	MinSupport int     // raise it while fewer hypotheses than this fit the terms
	Surprise   float64 // also raise it once after a term that got less probability than this
	Top        int
}

// DefaultJITOptions doubles a budget of 1,000 whenever no hypothesis fits.
func DefaultJITOptions() JITOptions { return JITOptions{Start: 1000, Step: Times(2), MinSupport: 1} }

// Validate returns an [InputError] if JIT would refuse the options.
func (o JITOptions) Validate() error {
	switch {
	case o.Start < 1:
		return InputError(fmt.Sprintf("start is %d, but a budget must be at least 1 to grow", o.Start))
	case !o.Step.grows():
		return InputError("this step cannot grow the budget; give a factor above 1x, or a number from 1")
	case o.MinSupport < 0:
		return InputError(fmt.Sprintf("min-support is %d, but must be 0 or more", o.MinSupport))
	case !(0 <= o.Surprise && o.Surprise <= 1):
		return InputError(fmt.Sprintf("surprise is %g, but must be a probability from 0 to 1", o.Surprise))
	}
	return checkTop(o.Top)
}

// A JITRun is the history of a budget, and the forecast within the final one.
type JITRun struct {
	Forecast
	Steps       []JITStep `json:"steps"`
	Exhausted   bool      `json:"exhausted"`    // no hypothesis at all fits the terms
	ExhaustedAt int       `json:"exhausted_at"` // the first term, from 1, that none fits, or 0
}

// Raises returns how many of the terms raised the budget.
func (run JITRun) Raises() (raises int) {
	for _, step := range run.Steps {
		if step.HypothesesAfter > step.Hypotheses {
			raises++
		}
	}
	return raises
}

// A JITStep tells how one term was received.
type JITStep struct {
	Term            term.Term `json:"term"`
	Hypotheses      int       `json:"hypotheses"`  // the budget before the term was seen
	Probability     float64   `json:"probability"` // that the term got within that budget
	HypothesesAfter int       `json:"hypotheses_after"`
}

// JIT is just-in-time Bayesianism. It reads the terms one by one within a small
// budget, and raises the budget only when its hypotheses fail. In the end it
// raises it until some hypothesis continues, and predicts within it.
func JIT(ix *index.Index, terms []term.Term, opt JITOptions) (run JITRun, err error) {
	if err := cmp.Or(opt.Validate(), checkKnown(terms, opt.Top)); err != nil {
		return run, err
	}
	run.Steps = make([]JITStep, len(terms))
	err = ix.Read(func(r *index.Reader) {
		size, p := r.Len(), r.Prefix(nil)
		budget := min(opt.Start, size)
		for i, t := range terms {
			step := JITStep{Term: t, Hypotheses: budget}
			continuing := p.Continuing().Within(budget)
			p = p.Extend(t)
			support := p.Matches().Within(budget)
			step.Probability = float64(support) / float64(max(continuing, 1))
			if support < opt.MinSupport {
				budget = opt.Step.raise(budget, admitting(p.Matches(), opt.MinSupport, budget, size), size)
			} else if step.Probability < opt.Surprise {
				budget = opt.Step.raise(budget, budget+1, size)
			}
			step.HypothesesAfter = budget
			run.Steps[i] = step
			if !run.Exhausted && p.Matches().Len() == 0 {
				run.Exhausted, run.ExhaustedAt = true, i+1
			}
		}
		budget = opt.Step.raise(budget, admitting(p.Continuing(), 1, budget, size), size)
		run.Forecast = forecast(r, terms, p, p.Branches(), budget, opt.Top)
	})
	return run, err
}

// admitting returns the least budget, from the present one up to size, that
// admits so many of a group. If there is none it returns size.
func admitting(g index.Group, wanted, budget, size int) int {
	switch {
	case g.Len() < wanted:
		return size
	case g.Within(budget) >= wanted:
		return budget
	}
	return budget + sort.Search(size-budget, func(more int) bool { return g.Within(budget+more) >= wanted })
}
