package hypothesis

import (
	"cmp"
	"math"
	"slices"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/models/guess/arith"
)

// near proposes what follows in the sequences that agree with most of the
// terms, though not with all. It finds them by short runs of the terms.
type near struct{}

func (near) name() string { return "near" }

// A neighbour is a corpus sequence, laid alongside the terms.
type neighbour struct {
	hypothesis int
	next       int // its position, from 0, that goes with the next term
	word       uint64
	score      float64
}

func (near) propose(q *query) {
	const fewest = 5
	if len(q.terms) < fewest || !q.Spend(2*viewWindow) {
		return
	}
	recent := newWordWindow(q.view.values)
	var neighbours []neighbour
	var words []uint64
	visit := func(hypothesis, next int) {
		known := func(n neighbour) bool { return n.hypothesis == hypothesis && n.next == next }
		if slices.ContainsFunc(neighbours, known) {
			return
		}
		if words = q.reader.Words(words[:0], hypothesis); next < len(words) {
			neighbours = append(neighbours, neighbour{hypothesis, next, words[next], recent.score(words[:next])})
		}
	}
	const visits = 32
	for _, gap := range []int{0, 1, 2, 4, 8, len(q.terms) / 2} {
		if gap > min(len(q.terms)-3, viewWindow) {
			continue
		}
		run, length := q.rareRun(len(q.terms)-gap, visits)
		count := min(run.Count(), visits+visits*one(gap == 0))
		for i := 0; length > 0 && i < count && q.Spend(2*visitCost); i++ {
			at := run.Occurrence((2*i + 1) * run.Count() / (2 * count))
			visit(at.Hypothesis, at.Position+length+gap)
		}
	}
	q.proposeNeighbours(neighbours)
}

// rareRun returns a short run that ends with the n-th term and occurs, if it
// can, at least once and at most about limit times. It also returns its length.
func (q *query) rareRun(n, limit int) (best index.Run, length int) {
	const slack = 2
	best = q.reader.Runs()
	for count := 1; count <= min(n, viewWindow) && best.Count() > slack*limit && q.Spend(lookUpCost); count += 1 + count/4 {
		run := q.reader.Runs().Extend(q.terms[n-count : n]...).Continuing()
		if run.Count() == 0 {
			break
		}
		best, length = run, count
	}
	return best, length
}

// A wordWindow holds the last terms modulo 2^64, and what agreeing with each is worth.
type wordWindow struct {
	words []uint64
	worth []float64
}

func newWordWindow(values []arith.Int) wordWindow {
	const fading = 0.93 // for each place back
	values = arith.Last(values, viewWindow)
	w := wordWindow{make([]uint64, len(values)), make([]float64, len(values))}
	for i, v := range values {
		w.words[i] = v.Word()
	}
	for i, word := range w.words {
		repeats := 0
		for _, other := range w.words {
			repeats += one(other == word)
		}
		w.worth[i] = math.Log2(float64(len(values)+1)/float64(repeats)) * math.Pow(fading, float64(len(values)-1-i))
	}
	return w
}

// score returns the share of the window's worth that agrees with the end of words.
func (w wordWindow) score(words []uint64) float64 {
	agreed, total := 0.0, 0.0
	for i, worth := range w.worth {
		if j := len(words) - len(w.words) + i; j >= 0 && words[j] == w.words[i] {
			agreed += worth
		}
		total += worth
	}
	return agreed / total
}

// proposeNeighbours proposes the next terms of the closest neighbours.
func (q *query) proposeNeighbours(neighbours []neighbour) {
	const (
		rows      = 4
		closeness = 0.8 // of the best score, to have a vote
	)
	slices.SortStableFunc(neighbours, func(a, b neighbour) int { return cmp.Compare(b.score, a.score) })
	votes, voters := map[uint64]int{}, 0
	for _, n := range neighbours {
		if n.score >= closeness*neighbours[0].score {
			votes[n.word]++
			voters++
		}
	}
	var proposed []uint64
	for _, n := range neighbours {
		if slices.Contains(proposed, n.word) {
			continue
		}
		if proposed = append(proposed, n.word); len(proposed) > rows || !q.Spend(readingCost) {
			return
		}
		compared := min(n.next, len(q.terms), viewWindow)
		listed := q.reader.Excerpt(n.hypothesis, n.next-compared, n.next+1)
		agreed := 0
		for i, t := range arith.Last(q.terms, compared) {
			agreed += one(t == listed[i])
		}
		evidence := Evidence{
			Explained: agreed, Missed: compared - agreed, Spare: one(n.next == len(q.terms)),
			Bits: n.score * q.view.bits(compared), Cost: seniority(n.hypothesis),
			Votes: votes[n.word], Voters: max(voters, votes[n.word]), Fit: n.score,
		}
		q.propose(listed[compared], "", evidence, func() string {
			return q.view.are(compared) + q.place(n.hypothesis, n.next-compared) + except(compared-agreed)
		})
	}
}
