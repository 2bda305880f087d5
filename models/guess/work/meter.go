// Package work counts what a guess costs, in units that do not depend on the
// machine. A unit is about what it costs to try a hypothesis on one small term.
package work

import (
	"context"

	"github.com/seqbayes/seqbayes/models/guess/arith"
)

// A Meter counts down a budget. It is not safe for concurrent use.
type Meter struct {
	Budget int
	// The units that one sum, and one product or quotient, of terms costs.
	SumCost, ProductCost int

	ctx      context.Context
	left     int
	reserved int // of left, for later work
	refusals int
}

// NewMeter returns a meter for work on the given terms. It refuses all work
// once ctx has ended.
func NewMeter(ctx context.Context, budget int, terms []arith.Int) *Meter {
	bits := 0
	for _, t := range terms {
		bits = max(bits, t.BitLen())
	}
	return &Meter{Budget: budget, SumCost: SumCost(bits), ProductCost: ProductCost(bits), ctx: ctx, left: budget}
}

const wordBits = 64

// SumCost returns the cost of adding numbers of so many bits.
func SumCost(bits int) int {
	const wordsPerUnit = 32
	words := bits / wordBits
	return 1 + min(words, 1) + words/wordsPerUnit
}

// ProductCost returns the cost of multiplying or dividing numbers of so many bits.
func ProductCost(bits int) int {
	const wordProductsPerUnit = 128
	words := bits / wordBits
	return SumCost(bits) + words/4 + words*words/wordProductsPerUnit
}

// Left returns the units that may still be spent.
func (m *Meter) Left() int { return m.left - m.reserved }

// Spend takes units from the meter, and reports whether they were there to take.
func (m *Meter) Spend(units int) bool {
	if units > m.Left() || m.ctx.Err() != nil {
		m.refusals++
		return false
	}
	m.left -= units
	return true
}

// Splurge is Spend for work that can be done without: it refuses a job that
// would take more than a small part of what is left.
func (m *Meter) Splurge(units int) bool {
	const part = 8
	if units > m.Left()/part {
		m.refusals++
		return false
	}
	return m.Spend(units)
}

// Allow runs job on a share, from 0 to 1, of what is left. It returns what the
// job spent, and whether it was refused anything.
func (m *Meter) Allow(share float64, job func()) (spent int, cut bool) {
	before := *m
	m.reserved = m.left - int(share*float64(m.Left()))
	job()
	m.reserved = before.reserved
	return before.left - m.left, m.refusals > before.refusals
}
