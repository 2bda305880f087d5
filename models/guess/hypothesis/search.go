package hypothesis

import (
	"context"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models/guess/arith"
	"github.com/seqbayes/seqbayes/models/guess/base"
	"github.com/seqbayes/seqbayes/models/guess/work"
)

// A Proposal is one hypothesis's next term.
type Proposal struct {
	Term    term.Term
	Family  string
	Variant string // which of a few forms of the family, or which view of the terms
	Evidence

	reason func() string // see Search.Explain
}

// A Stage is the outcome of opening one kind.
type Stage struct {
	Kind      string
	Work      int
	Spent     map[string]int // that work, by family
	Cut       bool           // some work was refused for want of budget
	Proposals []Proposal
}

// A Search opens kinds of hypotheses for one sequence, within one budget. It is
// deterministic, and not safe for concurrent use.
type Search struct{ query query }

// NewSearch returns a search for the term after terms, which hold no blank and
// whose values and base distribution are given too. When ctx ends, the search
// does no more work.
func NewSearch(ctx context.Context, r *index.Reader, terms []term.Term, values []arith.Int, fallback *base.Distribution, budget int) *Search {
	return &Search{query{Meter: work.NewMeter(ctx, budget, values), reader: r, terms: terms, view: givenView(values), fallback: fallback}}
}

// Open runs the families of a kind on its share of the budget that is left. No
// family but the last may take all of that.
func (s *Search) Open(kind Kind) Stage {
	const familyShare = 0.6
	q, stage := &s.query, Stage{Kind: kind.Name, Spent: map[string]int{}}
	q.proposals, q.conclusive = nil, false
	stage.Work, stage.Cut = q.Allow(kind.share, func() {
		for i, f := range kind.families {
			share := familyShare
			if i == len(kind.families)-1 {
				share = 1
			}
			if q.family = f.name(); !q.conclusive {
				stage.Spent[q.family], _ = q.Allow(share, func() { f.propose(q) })
			}
		}
	})
	stage.Proposals = razor(q.proposals)
	return stage
}

// Explain words the hypothesis of a proposal, and names the corpus sequence that
// the words cite, if any. The search's Reader must still be valid.
func (s *Search) Explain(p Proposal) (reason string, cited index.Label) {
	s.query.cited = index.Label{}
	reason = p.reason()
	return reason, s.query.cited
}

// The prices of the index's services.
const (
	lookUpCost  = 40 // to find a run
	visitCost   = 8  // to follow one occurrence to its sequence
	readingCost = 25 // to read a sequence
)

// A query is what the families share.
type query struct {
	*work.Meter
	reader   *index.Reader
	terms    []term.Term
	view     *view // the values of the terms
	fallback *base.Distribution
	derived  []*view // see query.views

	cited index.Label // by the reason that is being worded

	family     string // that is running
	proposals  []Proposal
	conclusive bool // one of them leaves no doubt, so the kind need not go on
}

func (q *query) propose(next term.Term, variant string, evidence Evidence, reason func() string) {
	q.proposals = append(q.proposals, Proposal{next, q.family, variant, evidence, reason})
}
