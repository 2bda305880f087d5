package hypothesis

import (
	"context"

	"github.com/seqbayes/seqbayes/models/guess/arith"
)

// The prices of the index's services. A unit of work is about what it costs to
// try a hypothesis on one small term.
const (
	lookUpCost  = 40 // to find a run
	visitCost   = 8  // to follow one occurrence to its sequence
	readingCost = 25 // to read a sequence
)

// A meter counts down the work that a kind may do.
type meter struct {
	ctx     context.Context
	budget  int // of the whole search
	left    int
	refused bool

	// The units that one sum, and one product or quotient, of terms costs.
	sumCost, productCost int
}

func newMeter(ctx context.Context, budget int, values []arith.Int) meter {
	const wordBits, sumWords, productWords = 64, 32, 16
	words := 0
	for _, v := range values {
		words = max(words, v.BitLen()/wordBits)
	}
	sumCost := 1 + min(words, 1) + words/sumWords
	return meter{ctx: ctx, budget: budget, sumCost: sumCost, productCost: sumCost + words/4 + words*words/(productWords*productWords)}
}

// spend takes units from the meter, and reports whether they were there to take.
func (m *meter) spend(units int) bool {
	if units > m.left || m.ctx.Err() != nil {
		m.refused = true
		return false
	}
	m.left -= units
	return true
}

// splurge is spend for work that can be done without: it refuses a job that
// would take more than a small part of what is left.
func (m *meter) splurge(units int) bool {
	const part = 8
	if units > m.left/part {
		m.refused = true
		return false
	}
	return m.spend(units)
}
