package hypothesis

import (
	"fmt"
	"slices"

	"github.com/seqbayes/seqbayes/models/guess/arith"
)

// sampled finds the terms as every k-th term of a corpus sequence. It starts
// from the places where the rarest of the last terms stands.
type sampled struct{}

func (sampled) name() string { return "sampled" }

func (sampled) propose(q *query) {
	const fewest, anchors, visits, maxStride, maxFound = 4, 2, 100, 6, 3
	length := len(q.terms)
	if length < fewest || !q.Spend(anchors*lookUpCost) {
		return
	}
	run, back := q.reader.Runs().Extend(q.terms[length-1]).Continuing(), 0
	if other := q.reader.Runs().Extend(q.terms[length-2]).Continuing(); other.Count() < run.Count() {
		run, back = other, 1
	}
	recent := newWordWindow(q.view.values).words
	var words, found []uint64
	for i := 0; i < run.Count() && run.Count() <= visits && len(found) < maxFound && q.Spend(2*visitCost); i++ {
		at := run.Occurrence(i)
		words = q.reader.Words(words[:0], at.Hypothesis)
		for stride := 2; stride <= maxStride; stride++ {
			next, count := at.Position+stride*(back+1), 0
			for next < len(words) && count < min(len(recent), next/stride) && words[next-stride*(count+1)] == recent[len(recent)-1-count] {
				count++
			}
			if count >= fewest && !slices.Contains(found, words[next]) && q.Spend(readingCost) {
				found = append(found, words[next])
				q.proposeSampled(at.Hypothesis, next, stride, count)
			}
		}
	}
}

// proposeSampled confirms that the last count terms lead up to position next of a hypothesis.
func (q *query) proposeSampled(hypothesis, next, stride, count int) {
	listed := q.reader.Excerpt(hypothesis, next-stride*count, next+1)
	for i, t := range arith.Last(q.terms, count) {
		if listed[stride*i] != t {
			return
		}
	}
	evidence := Evidence{
		Explained: count, Missed: len(q.terms) - count, Bits: q.view.bits(count), Cost: seniority(hypothesis), Fit: 1 / float64(stride),
	}
	q.propose(listed[stride*count], "", evidence, func() string {
		return fmt.Sprintf("%s are every %s term of %s", q.view.last(count), ordinal(stride), q.place(hypothesis, next-stride*count))
	})
}
