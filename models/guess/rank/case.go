// Package rank weighs proposals against each other, and against the chance
// that all of them are wrong.
//
// One layer of a small network turns the evidence for each proposal into a
// vector. The vectors of the proposals that agree on a term are pooled, and two
// more layers score the term from that pool and from how the term compares with
// those given. A softmax over the scores and a constant for "none of these"
// gives the probabilities. The mass of "none" is spread over all integers by
// the base distribution.
package rank

import (
	"math"
	"slices"

	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models/guess/arith"
	"github.com/seqbayes/seqbayes/models/guess/base"
	"github.com/seqbayes/seqbayes/models/guess/hypothesis"
	"github.com/seqbayes/seqbayes/models/guess/neural"
)

// A Case holds all that the network sees of one query, as numbers. Its fields
// are exported so that a program that fits weights can store and filter it.
type Case struct {
	Setting    []float32   // describes the terms and the corpus
	Stages     []Stage     // in the order in which they were added
	Candidates []Candidate // in the order in which they were first proposed
}

// A Stage is a kind of hypothesis that was opened.
type Stage struct {
	Kind  string
	Work  int
	Cut   bool
	Votes []Vote // one for each proposal, in order
}

// A Vote is a proposal as the network sees it.
type Vote struct {
	Candidate       int
	Family, Variant string
	Evidence        [evidenceInputs]float32
}

// A Candidate is a term that was proposed.
type Candidate struct {
	LogBase float64 // the natural logarithm of its probability under the base distribution
	Traits  []float32
}

const evidenceInputs = 14

// A Builder gathers a Case, stage by stage.
type Builder struct {
	Case
	Terms []term.Term // of the candidates

	profile    *profile
	fallback   *base.Distribution
	candidates map[term.Term]int
}

// NewBuilder returns a builder for the term after values, whose base
// distribution is fallback, in a corpus of the given number of sequences.
func NewBuilder(values []arith.Int, fallback *base.Distribution, sequences int) *Builder {
	const smallCorpus = 20_000 // a match means more in a corpus that is smaller than this
	b := &Builder{profile: newProfile(values), fallback: fallback, candidates: map[term.Term]int{}}
	b.Setting = append(b.profile.setting(), neural.Flag(sequences < smallCorpus))
	return b
}

// Add adds a stage and its proposals.
func (b *Builder) Add(stage hypothesis.Stage) {
	votes := make([]Vote, len(stage.Proposals))
	best := math.Inf(-1)
	for _, p := range stage.Proposals {
		best = max(best, p.Saving())
	}
	for i, p := range stage.Proposals {
		votes[i] = Vote{b.candidate(p.Term), p.Family, p.Variant, inputs(p.Evidence, best)}
	}
	b.Stages = append(b.Stages, Stage{stage.Kind, stage.Work, stage.Cut, votes})
}

func (b *Builder) candidate(t term.Term) int {
	if number, ok := b.candidates[t]; ok {
		return number
	}
	value := arith.FromTerm(t)
	logBase := b.fallback.Log(value)
	b.candidates[t], b.Terms = len(b.Terms), append(b.Terms, t)
	b.Candidates = append(b.Candidates, Candidate{logBase, b.profile.traits(value, logBase)})
	return len(b.Terms) - 1
}

// inputs scales evidence for the network, and compares it with the most bits
// that any proposal of its stage saves. Past the caps, more of a thing makes no
// difference, which keeps a very long query within what the network has seen.
func inputs(e hypothesis.Evidence, best float64) [evidenceInputs]float32 {
	const maxTerms, maxBits = 100, 1000
	explained, missed := min(e.Explained, maxTerms), min(e.Missed, maxTerms)
	return [...]float32{
		1, neural.Squash(explained), neural.Squash(missed), float32(explained) / float32(max(explained+missed, 1)),
		neural.Squash(min(e.Spare, maxTerms)),
		neural.Squash(math.Min(e.Bits, maxBits) / 4), neural.Squash(math.Min(e.Cost, maxBits) / 4),
		neural.Squash(min(max(e.Saving(), -maxBits), maxBits) / 2), neural.Squash(min(best-e.Saving(), maxBits) / 4),
		neural.Squash(e.Votes), neural.Squash(e.Voters - e.Votes), float32(e.Votes) / float32(max(e.Voters, 1)),
		neural.Squash(math.Min(e.Luck, maxBits)), float32(e.Fit),
	}
}

// Keep returns c with only the stages that keep accepts.
func (c Case) Keep(keep func(Stage) bool) Case {
	c.Stages = slices.DeleteFunc(slices.Clone(c.Stages), func(s Stage) bool { return !keep(s) })
	return c
}
