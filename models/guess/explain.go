package guess

import (
	"cmp"
	"math"
	"slices"

	"github.com/seqbayes/seqbayes/models/guess/hypothesis"
	"github.com/seqbayes/seqbayes/models/guess/rank"
)

// A backer is one of the hypotheses that give a term.
type backer struct {
	hypothesis.Proposal
	kind  string
	merit float64 // the log odds that it would earn the term on its own
}

// backers returns the strongest hypotheses for a candidate, which has at least
// one, the strongest first.
func (in *inference) backers(candidate int, ranking rank.Ranking) (list []backer) {
	const most, weaker = 24, 5
	for s, stage := range in.builder.Stages {
		for v := range stage.Votes {
			if stage.Votes[v].Candidate == candidate {
				list = append(list, backer{in.opened[s].Proposals[v], stage.Kind, ranking.Merit(&stage.Votes[v])})
			}
		}
	}
	slices.SortStableFunc(list, func(a, b backer) int { return cmp.Compare(b.merit, a.merit) })
	best := list[0]
	return slices.DeleteFunc(list[:min(len(list), most)], func(b backer) bool {
		return b.merit < best.merit-weaker || b.Explained == 0 && best.Explained > 0
	})
}

// explain gives a row the plainest reason among the strong ones for its term:
// one that is short, covers the terms, and cites no obscure sequence.
func (in *inference) explain(p *Prediction, candidate int, ranking rank.Ranking) {
	const (
		perMerit, perCharacter, perMiss, perCitedBit = 0.35, 0.06, 0.3, 0.2

		maxMisses = 10
		longest   = 120 // a longer reason is long for its numbers, which no other would avoid
	)
	top := math.Inf(-1)
	for _, b := range in.backers(candidate, ranking) {
		reason, cited := in.search.Explain(b.Proposal)
		score := perMerit*b.merit - perCharacter*float64(min(len(reason), longest)) - perMiss*float64(min(b.Missed, maxMisses))
		if cited.ID != "" {
			score -= perCitedBit * b.Cost
		}
		if score > top {
			top, p.Reason, p.Kind, p.Example = score, reason, b.kind, cited
		}
	}
}
