package hypothesis

import (
	"cmp"
	"slices"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/term"
)

// A tally is the support for one continuation of a run.
type tally struct {
	next    term.Term
	votes   int              // estimated from a sample, if the run is common
	example index.Occurrence // the earliest of those that were visited
	aligned float64          // the share of those that start near the expected position
}

// poll returns up to top of the commonest continuations of a run whose every
// occurrence continues, the commonest first. The query's own run starts at
// position expected.
func (q *query) poll(run index.Run, top, expected int) []tally {
	const (
		samplesPerRow  = 6
		visitsPerRow   = 3
		maxScanned     = 2000 // occurrences, for the best-known example of the first row
		scannedPerUnit = 8
		slack          = 1 // sequences often differ by a term at the start
	)
	count := run.Count()
	samples := min(count, samplesPerRow*(top+1))
	if !q.Spend(2 * samples) {
		return nil
	}
	// Occurrences are sorted by what follows, so equal samples are adjacent.
	type block struct {
		next        term.Term
		first, size int // in samples
	}
	occurrence := func(sample int) int { return (2*sample + 1) * count / (2 * samples) }
	var blocks []block
	for sample := range samples {
		next := run.After(occurrence(sample))
		if len(blocks) == 0 || blocks[len(blocks)-1].next != next {
			blocks = append(blocks, block{next: next, first: sample})
		}
		blocks[len(blocks)-1].size++
	}
	slices.SortStableFunc(blocks, func(a, b block) int { return cmp.Compare(b.size, a.size) })

	var tallies []tally
	for _, b := range blocks[:min(len(blocks), top)] {
		visits := min(b.size, visitsPerRow)
		if b.size == 1 && samples < count || !q.Spend(visits*visitCost) {
			break
		}
		t := tally{next: b.next, votes: b.size * count / samples}
		for visit := range visits {
			at := run.Occurrence(occurrence(b.first + visit*b.size/visits))
			if visit == 0 || at.Hypothesis < t.example.Hypothesis {
				t.example = at
			}
			if expected-slack <= at.Position && at.Position <= expected+slack {
				t.aligned += 1 / float64(visits)
			}
		}
		if len(tallies) == 0 && visits < t.votes && t.votes <= maxScanned && q.Spend(lookUpCost+t.votes/scannedPerUnit) {
			t.example = run.Extend(t.next).Earliest()
		}
		tallies = append(tallies, t)
	}
	return tallies
}

// evidence returns the evidence of a tally of the run of the last count values of v.
func (t tally) evidence(run index.Run, v *view, count int) Evidence {
	return Evidence{
		Explained: count, Missed: v.length - count, Bits: v.bits(count),
		Cost: seniority(t.example.Hypothesis), Votes: t.votes, Voters: run.Count(), Fit: t.aligned,
	}
}
