package rank

import (
	_ "embed" // for the weights
	"math"
	"math/rand/v2"
	"sync"

	"github.com/seqbayes/seqbayes/models/guess/neural"
)

//go:embed weights.bin
var encoded []byte

// Fitted returns the weights that scripts/fit wrote. The caller must not change them.
var Fitted = sync.OnceValue(func() neural.Weights { return neural.MustDecode(encoded) })

// The widths of the layers.
const (
	voteWidth   = 32
	firstWidth  = 48
	secondWidth = 16
)

// scoreScale multiplies the network's output, so that small weights can express near certainty.
const scoreScale = 3

// A Ranking is one distribution over all integers, in natural logarithms.
type Ranking struct {
	// LogOwn is the mass that each candidate gets on its own account: -Inf for
	// one without a vote. It has a part of the mass of "none" as well.
	LogOwn []float64
	// LogNone is the mass that the base distribution spreads.
	LogNone float64

	pass   pass
	scores []neural.Vector
}

// Log returns the logarithm of the whole probability of a candidate.
func (r Ranking) Log(candidate int) float64 {
	return neural.LogSum(r.LogOwn[candidate], r.LogNone+r.pass.Candidates[candidate].LogBase)
}

// Best returns the most probable candidate that has a vote, or -1 if none has.
func (r Ranking) Best() int {
	best, top := -1, math.Inf(-1)
	for candidate, own := range r.LogOwn {
		if log := r.Log(candidate); !math.IsInf(own, -1) && log > top {
			best, top = candidate, log
		}
	}
	return best
}

// Favour makes a candidate at least as probable as "none".
func (r *Ranking) Favour(candidate int) {
	if r.LogOwn[candidate] >= r.LogNone {
		return
	}
	total := math.Log1p(math.Exp(r.LogNone) - math.Exp(r.LogOwn[candidate]))
	r.LogOwn[candidate] = r.LogNone
	for i := range r.LogOwn {
		r.LogOwn[i] -= total
	}
	r.LogNone -= total
}

// A pass is one evaluation of the network on a case.
type pass struct {
	Case
	net                   *neural.Network
	voteStart, firstStart neural.Vector // what the setting adds to two layers
}

func newPass(net *neural.Network, c Case) pass {
	net.Reset()
	p := pass{c, net, net.Vector(voteWidth), net.Vector(firstWidth)}
	net.Linear(p.voteStart, "setting to vote", neural.Input(c.Setting))
	net.Linear(p.firstStart, "setting to first", neural.Input(c.Setting))
	for _, stage := range c.Stages {
		effort := []float32{1, neural.Squash(float64(stage.Work) / 1000), neural.Flag(stage.Cut)}
		net.Linear(p.firstStart, "kind "+stage.Kind, neural.Input(effort))
	}
	return p
}

func (p pass) embed(vote *Vote) neural.Vector {
	v := p.net.Vector(voteWidth)
	p.net.Add(v, p.voteStart)
	p.net.Linear(v, "any family", neural.Input(vote.Evidence[:]))
	p.net.Linear(v, vote.Family, neural.Input(vote.Evidence[:]))
	if vote.Variant != "" {
		p.net.Linear(v, vote.Variant, neural.Input(vote.Evidence[:variantInputs]))
	}
	p.net.Rectify(v)
	return v
}

// variantInputs is how many of the inputs of a vote each variant has weights of its own for.
const variantInputs = 2

func (p pass) score(candidate int, votes []neural.Vector) neural.Vector {
	first, second, score := p.net.Vector(firstWidth), p.net.Vector(secondWidth), p.net.Vector(1)
	p.net.Add(first, p.firstStart)
	p.net.Linear(first, "pool to first", p.net.Pool(voteWidth, votes))
	p.net.Linear(first, "traits to first", neural.Input(p.Candidates[candidate].Traits))
	p.net.Rectify(first)
	p.net.Bias(second, "second")
	p.net.Linear(second, "first to second", first)
	p.net.Rectify(second)
	p.net.Linear(score, "second to score", second)
	return score
}

// Rank weighs the candidates of c. The Ranking serves until net is used again.
func (c Case) Rank(net *neural.Network) Ranking {
	p := newPass(net, c)
	votes := make([][]neural.Vector, len(c.Candidates))
	for _, stage := range c.Stages {
		for i := range stage.Votes {
			vote := &stage.Votes[i]
			votes[vote.Candidate] = append(votes[vote.Candidate], p.embed(vote))
		}
	}
	logs := make([]float64, len(votes)+1) // the last, for "none", stays 0
	scores := make([]neural.Vector, len(votes))
	for candidate := range votes {
		logs[candidate] = math.Inf(-1)
		if len(votes[candidate]) > 0 {
			scores[candidate] = p.score(candidate, votes[candidate])
			logs[candidate] = scoreScale * float64(scores[candidate].Values[0])
		}
	}
	neural.Normalize(logs)
	return Ranking{LogOwn: logs[:len(votes)], LogNone: logs[len(votes)], pass: p, scores: scores}
}

// Merit returns the score that a vote would earn its candidate alone: the log
// odds against "none".
func (r Ranking) Merit(vote *Vote) float64 {
	return scoreScale * float64(r.pass.score(vote.Candidate, []neural.Vector{r.pass.embed(vote)}).Values[0])
}

// A Truth is the term that came next.
type Truth struct {
	Candidate int     // -1 if it is none of them
	LogBase   float64 // the natural logarithm of its probability under the base distribution
}

// Loss returns minus the logarithm of the probability of the truth.
func (r Ranking) Loss(truth Truth) float64 {
	if truth.Candidate < 0 {
		return -(r.LogNone + truth.LogBase)
	}
	return -r.Log(truth.Candidate)
}

// Learn adds the gradient of the loss to that of the learning network that made
// r. Tiny slopes are dropped or raised at random, keeping their expectation,
// because most candidates have one and following it costs as much as any other.
func (r Ranking) Learn(truth Truth, random *rand.Rand) {
	const tiny = 0.02
	for candidate, score := range r.scores {
		if score.Slopes == nil {
			continue
		}
		slope := math.Exp(r.LogOwn[candidate])
		if candidate == truth.Candidate {
			slope -= math.Exp(r.LogOwn[candidate] - r.Log(candidate))
		}
		if math.Abs(slope) < tiny {
			if random.Float64()*tiny >= math.Abs(slope) {
				continue
			}
			slope = math.Copysign(tiny, slope)
		}
		score.Slopes[0] = float32(scoreScale * slope)
	}
	r.pass.net.Backward()
}
