package guess

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models/guess/arith"
	"github.com/seqbayes/seqbayes/models/guess/base"
	"github.com/seqbayes/seqbayes/models/guess/hypothesis"
	"github.com/seqbayes/seqbayes/models/guess/neural"
	"github.com/seqbayes/seqbayes/models/guess/rank"
)

// settled is the probability of one term at which no costlier kind is opened.
const settled = 0.99

// An inference is the state of one prediction.
type inference struct {
	search  *hypothesis.Search
	builder *rank.Builder
	net     *neural.Network
	opened  []hypothesis.Stage // parallel to the builder's stages
}

// infer answers for one term. The options are valid, and have a budget.
func infer(ctx context.Context, r *index.Reader, terms []term.Term, opt Options) Answer {
	values := arith.FromTerms(terms)
	fallback := base.New(base.Fitted(), values)
	in := inference{
		search:  hypothesis.NewSearch(ctx, r, terms, values, fallback, opt.Budget),
		builder: rank.NewBuilder(values, fallback, r.Len()),
		net:     neural.New(rank.Fitted()),
	}
	answer := Answer{Terms: append([]term.Term{}, terms...), Budget: opt.Budget, fallback: fallback}
	var ranking rank.Ranking
	ranking, answer.Stopped = in.explore(opt)
	for _, kind := range Kinds() {
		stage := in.summarize(kind)
		answer.Stages, answer.Work = append(answer.Stages, stage), answer.Work+stage.Work
	}
	in.list(&answer, ranking, opt.Top)
	return answer
}

// explore opens the allowed kinds until the next term is settled. It returns
// the last ranking, and why it stopped.
func (in *inference) explore(opt Options) (ranking rank.Ranking, stopped string) {
	kinds := slices.DeleteFunc(hypothesis.Kinds(), func(kind hypothesis.Kind) bool { return !opt.allows(kind) })
	if last := len(kinds) - 1; kinds[last].Free() {
		kinds = slices.Concat(kinds[last:], kinds[:last]) // it costs nothing, so no stop may skip it
	}
	cut := false
	for i, kind := range kinds {
		stage := in.search.Open(kind)
		in.builder.Add(stage)
		in.opened, cut = append(in.opened, stage), cut || stage.Cut
		if i < len(kinds)-1 && (kind.Free() || len(stage.Proposals) == 0) {
			continue
		}
		ranking = in.rank()
		if best := ranking.Best(); best >= 0 && ranking.Log(best) >= math.Log(settled) {
			return ranking, fmt.Sprintf("one term had %.0f%% or more after the kind %s", 100*settled, kind.Name)
		}
	}
	if cut {
		return ranking, "what is left to try costs more than its share"
	}
	return ranking, "every kind allowed was searched to its end"
}

// rank weighs the hypotheses of the kinds that are open.
func (in *inference) rank() rank.Ranking {
	ranking := in.builder.Rank(in.net)
	for s, stage := range in.opened {
		for v, proposal := range stage.Proposals {
			if proposal.Compelling() {
				ranking.Favour(in.builder.Stages[s].Votes[v].Candidate)
			}
		}
	}
	return ranking
}

func (in *inference) summarize(kind string) Stage {
	i := slices.IndexFunc(in.opened, func(stage hypothesis.Stage) bool { return stage.Kind == kind })
	if i < 0 {
		return Stage{Kind: kind}
	}
	distinct := map[term.Term]bool{}
	for _, p := range in.opened[i].Proposals {
		distinct[p.Term] = true
	}
	return Stage{Kind: kind, Opened: true, Work: in.opened[i].Work, Hypotheses: len(in.opened[i].Proposals), Candidates: len(distinct)}
}

// list fills in the distribution, with reasons for its top rows.
func (in *inference) list(a *Answer, ranking rank.Ranking, top int) {
	terms := in.builder.Terms
	a.Candidates, a.logNone, a.logs = len(terms), ranking.LogNone, make(map[term.Term]float64, len(terms))
	order := make([]int, len(terms))
	for candidate, t := range terms {
		order[candidate], a.logs[t] = candidate, ranking.Log(candidate)
	}
	slices.SortFunc(order, func(i, j int) int {
		return cmp.Or(cmp.Compare(a.logs[terms[j]], a.logs[terms[i]]), terms[i].Compare(terms[j]))
	})
	if top > 0 {
		order = order[:min(top, len(order))]
	}
	a.Predictions, a.Other = make([]Prediction, len(order)), 1
	for row, candidate := range order {
		p := Prediction{Term: terms[candidate], Probability: min(math.Exp(a.logs[terms[candidate]]), 1)}
		in.explain(&p, candidate, ranking)
		a.Predictions[row], a.Other = p, max(a.Other-p.Probability, 0)
	}
}
