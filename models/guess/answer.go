package guess

import (
	"math"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models/guess/arith"
	"github.com/seqbayes/seqbayes/models/guess/base"
)

// An Answer is one distribution over all integers for the next term.
type Answer struct {
	Terms       []term.Term  `json:"terms"`
	Predictions []Prediction `json:"predictions"` // the most probable first, and among equals the smallest
	Other       float64      `json:"other"`       // the probability of all terms that are not listed
	Candidates  int          `json:"candidates"`  // the rows that there are, listed or not

	Work    int     `json:"work"` // at most Budget
	Budget  int     `json:"budget"`
	Stages  []Stage `json:"stages"`  // one for each of Kinds, in that order
	Stopped string  `json:"stopped"` // why no more work was done, in words

	// Continuation holds the next Options.Next terms, each the top row after
	// those before it. It is shorter if at some point there is no row, or the
	// terms outgrow [term.MaxDigits].
	Continuation []term.Term `json:"continuation"`
	// ContinuationProbability is that of the whole continuation: 1 if it is empty.
	ContinuationProbability float64 `json:"continuation_probability"`
	// ContinuationWork is what all its terms cost, the first included.
	ContinuationWork int `json:"continuation_work"`

	logs     map[term.Term]float64 // natural, of every row
	logNone  float64
	fallback *base.Distribution
}

// A Prediction is one row of an answer.
type Prediction struct {
	Term        term.Term `json:"term"`
	Probability float64   `json:"probability"`
	// Reason is the best of the hypotheses that give the term. It is true of
	// the terms given, with n = 1 at the first. It may quote ids from the corpus.
	Reason string `json:"reason"`
	Kind   string `json:"kind"` // of that hypothesis
	// Example is the corpus sequence that the reason cites, if it cites one.
	Example index.Label `json:"example,omitzero"`
}

// A Stage tells what became of one kind of hypothesis.
type Stage struct {
	Kind       string `json:"kind"`
	Opened     bool   `json:"opened"`
	Work       int    `json:"work"`
	Hypotheses int    `json:"hypotheses"` // that fit the terms and gave a next one
	Candidates int    `json:"candidates"` // the distinct terms that they gave
}

// LogProbability returns the base-2 logarithm of the probability that t, which
// must not be blank, comes next. It is finite for every integer, listed or not.
// The answer must come from [Guess], and not from JSON.
func (a Answer) LogProbability(t term.Term) float64 {
	log, listed := a.logs[t]
	if !listed {
		log = a.logNone + a.fallback.Log(arith.FromTerm(t))
	}
	return min(log, 0) / math.Ln2
}
