package hypothesis

import (
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models/guess/arith"
)

// tilted finds a corpus sequence that gives the terms when it is scaled and a
// linear function of n is added. Such a sequence has the terms' second
// differences, up to a factor.
type tilted struct{}

func (tilted) name() string { return "tilted" }

// tiltWindow is the number of last terms that a tilted sequence must fit at least.
const tiltWindow = 10

func (tilted) propose(q *query) {
	const fewest = 5
	recent := arith.Last(q.view.values, tiltWindow)
	if len(recent) < fewest || !q.Spend(3*tiltWindow*q.ProductCost) {
		return
	}
	steps := arith.Differences(recent)
	bends := arith.Differences(steps)
	if scale := arith.GCD(bends...); !scale.Is(0) {
		q.tiltSteps(steps, scale)
		q.tiltClassics(bends)
	}
}

// tiltSteps looks up the differences, scaled down and less each constant that
// leaves them small or that is small itself.
func (q *query) tiltSteps(steps []arith.Int, scale arith.Int) {
	const reach, visits = 3, 2
	last, _ := steps[len(steps)-1].DivMod(scale)
	pattern := make([]term.Term, len(steps))
	for slope := -reach; slope <= reach; slope++ {
		if slope == 0 || !q.Spend(lookUpCost+len(steps)*q.ProductCost) {
			continue
		}
		for i, step := range steps {
			scaled, _ := step.Sub(steps[len(steps)-1]).Over(scale)
			pattern[i] = scaled.Add(last).Sub(arith.Of(slope)).Term()
		}
		run := q.reader.Differences().Extend(pattern...).Continuing()
		for _, t := range q.poll(run, visits, q.view.length-len(steps)-1) {
			q.proposeTilted(t.example.Hypothesis, t.example.Position+len(steps)+1, "small slope")
		}
	}
}

// tiltClassics reads the first sequences of the corpus, which are the best
// known, and compares their second differences with bends at every position.
// It works modulo 2^64, where a factor cancels from cross products.
func (q *query) tiltClassics(bends []arith.Int) {
	const sequenceCost, maxFound = 6, 3
	wanted := make([]uint64, len(bends))
	pivot := 0 // of a value that is not 0
	for i, bend := range bends {
		if wanted[i] = bend.Word(); wanted[i] != 0 {
			pivot = i
		}
	}
	count := min(q.reader.Len(), q.Left()/2/sequenceCost)
	var words []uint64
	found := 0
	for hypothesis := 0; hypothesis < count && found < maxFound && q.Spend(sequenceCost); hypothesis++ {
		words = q.reader.Words(words[:0], hypothesis)
		for i := range len(words) - 2 {
			words[i] += words[i+2] - 2*words[i+1]
		}
		for start := 0; start+len(wanted)+2 < len(words); start++ {
			if proportional(words[start:], wanted, pivot) {
				q.proposeTilted(hypothesis, start+len(wanted)+2, "classic")
				found++
				break
			}
		}
	}
}

// proportional reports whether values start with a multiple of wanted other than 0.
func proportional(values, wanted []uint64, pivot int) bool {
	for i, w := range wanted {
		if values[i]*wanted[pivot] != w*values[pivot] {
			return false
		}
	}
	return values[pivot] != 0
}

// proposeTilted solves over·a(n) = times·listed(n) + slope·n + shift on the last
// terms, where the listing's term at position next, from 0, goes with the next
// term. It proposes that term if the equation holds exactly.
func (q *query) proposeTilted(hypothesis, next int, variant string) {
	a := q.view
	held := min(next, a.length, viewWindow)
	if !q.Spend(readingCost + 3*held*q.ProductCost) {
		return
	}
	listed := &view{length: a.length + 1, values: arith.FromTerms(q.reader.Excerpt(hypothesis, next-held, next+1))}
	bend := func(v *view, n int) arith.Int { return v.at(n).Sub(v.at(n - 1)).Sub(v.at(n - 1).Sub(v.at(n - 2))) }
	var times, over arith.Int
	for n := a.length; n-2 > a.length-held && over.Is(0); n-- {
		times, over = bend(a, n), bend(listed, n)
	}
	if times.Is(0) || over.Is(0) {
		return
	}
	common := arith.GCD(times, over)
	times, _ = times.Over(common)
	over, _ = over.Over(common)
	rest := func(n int) arith.Int { return a.at(n).Mul(over).Sub(listed.at(n).Mul(times)) }
	slope := rest(a.length).Sub(rest(a.length - 1))
	line := func(n int) arith.Int { return slope.Mul(arith.Of(n)) }
	shift := rest(a.length).Sub(line(a.length))
	count := 0
	for count < held && rest(a.length-count).Equal(line(a.length-count).Add(shift)) {
		count++
	}
	value, ok := listed.at(a.length + 1).Mul(times).Add(line(a.length + 1)).Add(shift).Over(over)
	if !ok || count < min(a.length, tiltWindow) {
		return
	}
	const constants = 3
	evidence := Evidence{
		Explained: count, Missed: a.length - count, Spare: count - constants,
		Bits: information(listed.values[:held], count), Cost: seniority(hypothesis),
		Fit: 1 / (times.Bits() + over.Bits() + slope.Bits() - 1),
	}
	q.propose(value.Term(), variant, evidence, func() string {
		return a.last(count) + " are " + q.place(hypothesis, next-count) + adjustments(times, slope, shift, over)
	})
}
