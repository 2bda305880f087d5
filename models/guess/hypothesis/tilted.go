package hypothesis

import (
	"slices"

	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models/guess/arith"
)

// tilted finds a corpus sequence that gives the terms when it is scaled and a
// linear function of n is added, perhaps after its signs are alternated. Such a sequence has the terms' second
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
		q.tiltClassics(bends, false)
	}
	for i := 1; i < len(bends); i++ {
		if bends[i].Sign()*bends[i-1].Sign() >= 0 {
			return
		}
	}
	q.tiltClassics(bends, true)
}

// tiltSteps looks up the differences, scaled down and less each constant that
// leaves them small or that is small itself.
func (q *query) tiltSteps(steps []arith.Int, scale arith.Int) {
	const reach, visits, smallBits = 3, 2, 8
	pattern := make([]term.Term, len(steps))
	for _, factor := range []arith.Int{scale, scale.Neg()} {
		scaled := make([]arith.Int, len(steps))
		for i, step := range steps {
			scaled[i], _ = step.DivMod(scale)
			scaled[i] = scaled[i].Mul(arith.Of(factor.Sign()))
		}
		least, most := slices.MinFunc(scaled, arith.Int.Compare), slices.MaxFunc(scaled, arith.Int.Compare)
		var slopes []arith.Int
		for slope := -reach; slope <= reach && scaled[len(scaled)-1].Sign() > 0; slope++ {
			slopes = append(slopes, arith.Of(slope))
		}
		for lowest := 0; lowest < reach && most.Sub(least).BitLen() <= smallBits; lowest++ {
			if slope := least.Sub(arith.Of(lowest)); !slices.ContainsFunc(slopes, slope.Equal) {
				slopes = append(slopes, slope)
			}
		}
		for _, slope := range slopes {
			if !q.Spend(lookUpCost + len(steps)*q.SumCost) {
				return
			}
			for i, step := range scaled {
				pattern[i] = step.Sub(slope).Term()
			}
			run := q.reader.Differences().Extend(pattern...).Continuing()
			for _, t := range q.poll(run, visits, q.view.length-len(steps)-1) {
				q.proposeTilted(t.example.Hypothesis, t.example.Position+len(steps)+1, "small slope", false)
			}
		}
	}
}

// tiltClassics reads the first sequences of the corpus, which are the best
// known, and compares their second differences with bends at every position.
// It works modulo 2^64, where a factor cancels from cross products.
func (q *query) tiltClassics(bends []arith.Int, alternated bool) {
	const sequenceCost, maxFound = 4, 3
	wanted := make([]uint64, len(bends))
	pivot := 0 // of a value that is not 0
	for i, bend := range bends {
		if wanted[i] = bend.Word(); wanted[i] != 0 {
			pivot = i
		}
	}
	count := min(q.reader.Len(), q.Budget/10/sequenceCost)
	var words []uint64
	found := 0
	for hypothesis := 0; hypothesis < count && found < maxFound && q.Spend(sequenceCost); hypothesis++ {
		words = q.reader.Words(words[:0], hypothesis)
		for i := 1; alternated && i < len(words); i += 2 {
			words[i] = -words[i]
		}
		for i := range len(words) - 2 {
			words[i] += words[i+2] - 2*words[i+1]
		}
		for start := 0; start+len(wanted)+2 < len(words); start++ {
			if proportional(words[start:], wanted, pivot) {
				q.proposeTilted(hypothesis, start+len(wanted)+2, "classic", alternated)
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
		Bits: newInformation(arith.Differences(listed.values[:held])).ofLast(count - 1), Cost: seniority(hypothesis),
		Fit: 1 / (times.Bits() + over.Bits() + slope.Bits() - 1),
	}
	q.propose(value.Term(), variant, evidence, func() string {
		return a.are(count) + q.place(hypothesis, next-count) + signs + adjustments(times, slope, shift, over)
	})
}
