package hypothesis

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/seqbayes/seqbayes/models/guess/arith"
)

// overlap treats rising terms as a set. It finds the sequences that have nearly
// the same members, or more, and proposes their members after the last term.
type overlap struct{}

func (overlap) name() string { return "overlap" }

// A kin is a corpus sequence that shares members with the terms.
type kin struct {
	hypothesis int
	from, to   int // the stretch of it that spans the terms, up to its first member past them
	shared     int
	word       uint64 // that first member
	score      float64
}

// overlapWindow is the most terms that are compared.
const overlapWindow = 24

func (overlap) propose(q *query) {
	const fewest, visits = 4, 40
	members := q.members(overlapWindow)
	if len(members) < fewest {
		return
	}
	var kins []kin
	var words []uint64
	for _, anchor := range [][2]int{{1, 0}, {2, 0}, {2, 1}, {3, 1}, {3, 0}} {
		if !q.Spend(lookUpCost) {
			break
		}
		run := q.reader.Runs().Extend(q.terms[len(q.terms)-anchor[0] : len(q.terms)-anchor[1]]...).Continuing()
		count := min(run.Count(), visits)
		for i := 0; run.Count() <= 4*visits && i < count && q.Spend(2*visitCost); i++ {
			hypothesis := run.Occurrence(i * run.Count() / count).Hypothesis
			if slices.ContainsFunc(kins, func(k kin) bool { return k.hypothesis == hypothesis }) {
				continue
			}
			words = q.reader.Words(words[:0], hypothesis)
			if k, ok := compareSets(members, words); ok {
				k.hypothesis = hypothesis
				kins = append(kins, k)
			}
		}
	}
	q.proposeKin(kins, len(members))
}

// compareSets compares rising members with the rising stretch of words that spans them.
func compareSets(members []int64, words []uint64) (k kin, ok bool) {
	k.to = slices.IndexFunc(words, func(word uint64) bool { return word > uint64(members[len(members)-1]) })
	if k.to < 1 {
		return k, false
	}
	k.word = words[k.to]
	for k.from = k.to; k.from > 0 && uint64(members[0]) <= words[k.from-1] && words[k.from-1] < words[k.from]; k.from-- {
		_, found := slices.BinarySearch(members, int64(words[k.from-1]))
		k.shared += one(found)
	}
	k.score = float64(k.shared) / float64(len(members)) * (float64(k.shared) + 1) / float64(k.to-k.from+1)
	return k, k.shared >= 3 && 2*k.shared >= len(members)
}

// proposeKin proposes the next members of the closest kin: of one that has more
// members than the terms do, several.
func (q *query) proposeKin(kins []kin, count int) {
	const sources, maxAhead = 3, 4
	slices.SortStableFunc(kins, func(a, b kin) int { return cmp.Compare(b.score, a.score) })
	terms := arith.Last(q.terms, count)
	var proposed []uint64
	for _, k := range kins {
		if slices.Contains(proposed, k.word) {
			continue
		}
		if proposed = append(proposed, k.word); len(proposed) > sources || !q.Spend(2*readingCost) {
			return
		}
		size := k.to - k.from
		listed := q.reader.Excerpt(k.hypothesis, k.from, k.to+min(maxAhead, 1+(3*(size-k.shared)+k.shared-1)/k.shared))
		evidence := Evidence{Bits: q.view.bits(count), Voters: len(kins), Fit: k.score}
		for _, t := range terms {
			evidence.Explained += one(slices.Contains(listed[:size], t))
		}
		evidence.Missed, evidence.Spare = count-evidence.Explained, size-evidence.Explained
		for _, other := range kins {
			evidence.Votes += one(other.word == k.word)
		}
		for ahead, next := range listed[size:] {
			if ahead > 0 && next.Compare(listed[size+ahead-1]) <= 0 || next.Compare(terms[count-1]) <= 0 {
				break
			}
			evidence.Cost = float64(4 * ahead)
			q.propose(next, "", evidence, func() string {
				return fmt.Sprintf("%s to its %s holds %d of the last %d terms, and this is its %s term above them",
					q.place(k.hypothesis, k.from), ordinal(k.to), evidence.Explained, count, ordinal(ahead+1))
			})
		}
	}
}
