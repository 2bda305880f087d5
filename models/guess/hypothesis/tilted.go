package hypothesis

import (
	"slices"

	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models/guess/arith"
)

// tilted finds a corpus sequence that gives the terms when it is scaled and a
// linear function of n is added, perhaps after its signs are alternated. Such a
// sequence has the terms' second differences, up to a factor.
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
		q.tiltClassics(bends, false)
	}
	for i := 1; i < len(bends); i++ {
		if bends[i].Sign()*bends[i-1].Sign() >= 0 {
			return
		}
	}
	q.tiltAlternating(recent)
	q.tiltClassics(bends, true)
}

// tiltReach bounds the slopes, and the least steps of a listing, that are tried.
const tiltReach = 3

// tiltSteps looks up the differences, scaled down and less each constant that
// leaves them small or that is small itself.
func (q *query) tiltSteps(steps []arith.Int, scale arith.Int) {
	const smallBits = 8
	for _, sign := range []int{1, -1} {
		scaled := make([]arith.Int, len(steps))
		for i, step := range steps {
			scaled[i], _ = step.DivMod(scale)
			scaled[i] = scaled[i].Mul(arith.Of(sign))
		}
		least, most := slices.MinFunc(scaled, arith.Int.Compare), slices.MaxFunc(scaled, arith.Int.Compare)
		var slopes []arith.Int
		for slope := -tiltReach; slope <= tiltReach && scaled[len(scaled)-1].Sign() > 0; slope++ {
			slopes = append(slopes, arith.Of(slope))
		}
		for lowest := 0; lowest < tiltReach && most.Sub(least).BitLen() <= smallBits; lowest++ {
			if slope := least.Sub(arith.Of(lowest)); !slices.ContainsFunc(slopes, slope.Equal) {
				slopes = append(slopes, slope)
			}
		}
		for _, slope := range slopes {
			q.lookUpTilted(len(steps), false, func(i int) arith.Int { return scaled[i].Sub(slope) })
		}
	}
}

// tiltAlternating looks up a rising sequence that was alternated and shifted.
// Terms two apart lose the shift, and give the sums of its neighbouring steps.
// Those fix every step once one is chosen, so it tries the smallest choices.
func (q *query) tiltAlternating(recent []arith.Int) {
	sums := make([]arith.Int, len(recent)-2)
	for i := range sums {
		sums[i] = recent[i+2].Sub(recent[i]).Abs()
	}
	scale := arith.GCD(sums...)
	if scale.Is(0) {
		return
	}
	for _, factor := range []int{1, 2} { // the steps of the primes are all even
		steps := make([]arith.Int, len(sums)+1) // if the first were 0
		var least arith.Int                     // of those that rise with the first
		for i, sum := range sums {
			sum, _ = sum.Over(scale)
			if steps[i+1] = sum.Mul(arith.Of(factor)).Sub(steps[i]); i%2 == 1 && steps[i+1].Compare(least) < 0 {
				least = steps[i+1]
			}
		}
		for lowest := range tiltReach {
			first := arith.Of(lowest).Sub(least)
			q.lookUpTilted(len(steps), true, func(i int) arith.Int { return steps[i].Add(first.Mul(arith.Of(1 - i%2*2))) })
		}
	}
}

// lookUpTilted tries the sequences that take so many given steps in a row.
func (q *query) lookUpTilted(count int, alternated bool, step func(i int) arith.Int) {
	const visits = 2
	if !q.Spend(lookUpCost + count*q.SumCost) {
		return
	}
	pattern := make([]term.Term, count)
	for i := range pattern {
		pattern[i] = step(i).Term()
	}
	run := q.reader.Differences().Extend(pattern...).Continuing()
	for _, t := range q.poll(run, visits, q.view.length-count-1) {
		q.proposeTilted(t.example.Hypothesis, t.example.Position+count+1, "small slope", alternated)
	}
}

// tiltClassics reads the first sequences of the corpus, which are the best
// known, and compares their second differences with bends at every position.
func (q *query) tiltClassics(bends []arith.Int, alternated bool) {
	const sequenceCost, maxFound = 4, 3
	wanted, count := newOutline(bends), min(q.reader.Len(), q.Budget/10/sequenceCost)
	var words []uint64
	found := 0
	for hypothesis := 0; hypothesis < count && found < maxFound && q.Spend(sequenceCost); hypothesis++ {
		words = q.reader.Words(words[:0], hypothesis)
		for i := 1; alternated && i < len(words); i += 2 {
			words[i] = -words[i]
		}
		if start, ok := wanted.find(bend(words)); ok {
			q.proposeTilted(hypothesis, start+len(bends)+2, "classic", alternated)
			found++
		}
	}
}

// proposeTilted solves over·a(n) = times·listed(n) + slope·n + shift on the last
// terms, where the listing's term at position next, from 0, goes with the next
// term. It proposes that term if the equation holds exactly.
func (q *query) proposeTilted(hypothesis, next int, variant string, alternated bool) {
	a := q.view
	held := min(next, a.length, viewWindow)
	if !q.Spend(readingCost + 3*held*q.ProductCost) {
		return
	}
	listed := &view{length: a.length + 1, values: arith.FromTerms(q.reader.Excerpt(hypothesis, next-held, next+1))}
	signs := ""
	for i := range listed.values {
		if alternated && (listed.first()+i)%2 == 1 {
			listed.values[i], signs = listed.values[i].Neg(), ", times (-1)^n"
		}
	}
	bendAt := func(v *view, n int) arith.Int { return v.at(n).Sub(v.at(n - 1)).Sub(v.at(n - 1).Sub(v.at(n - 2))) }
	var times, over arith.Int
	for n := a.length; n-2 > a.length-held && over.Is(0); n-- {
		times, over = bendAt(a, n), bendAt(listed, n)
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
		Bits: newInformation(arith.Differences(listed.values[:held])).ofLast(count - 1), Cost: seniority(hypothesis),
		Fit: 1 / (times.Bits() + over.Bits() + slope.Bits() - 1),
	}
	q.propose(value.Term(), variant, evidence, func() string {
		return a.are(count) + q.place(hypothesis, next-count) + signs + adjustments(times, slope, shift, over)
	})
}
