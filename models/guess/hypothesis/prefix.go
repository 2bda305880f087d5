package hypothesis

import (
	"fmt"
	"math"
)

// prefix proposes the continuations of the sequences that start with the terms.
type prefix struct{}

func (prefix) name() string { return "prefix" }

func (prefix) propose(q *query) {
	const maxBranches = 12
	if !q.Spend(lookUpCost) {
		return
	}
	found := q.reader.Prefix(q.terms)
	voters, bits := found.Continuing().Len(), q.view.bits(len(q.terms))
	rank := 0
	for branch := range found.Branches() {
		if rank++; rank > maxBranches || !q.Spend(1) {
			return
		}
		evidence := Evidence{
			Explained: len(q.terms), Bits: bits, Cost: seniority(branch.Earliest),
			Votes: branch.Len(), Voters: voters, Fit: 1 / float64(rank),
		}
		q.propose(branch.Term(), "", evidence, func() string {
			id := q.cite(branch.Earliest)
			if branch.Len() == 1 {
				return id + " starts this way"
			}
			return fmt.Sprintf("%s and %d more start and go on this way", id, branch.Len()-1)
		})
	}
}

// seniority returns the bits that name a hypothesis. Early ones cost less: the
// OEIS starts with its best-known sequences.
func seniority(hypothesis int) float64 { return math.Log2(float64(hypothesis + 2)) }
