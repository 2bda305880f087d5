package hypothesis

import (
	"fmt"
	"math"

	"github.com/seqbayes/seqbayes/models/guess/arith"
)

// beatty fits a straight line, rounded down, with any real slope. It does the
// same for the running sums of terms that take two neighbouring values.
type beatty struct{}

func (beatty) name() string { return "beatty" }

func (beatty) propose(q *query) {
	const fewest, window = 6, 80
	recent := arith.Last(q.view.values, window)
	if len(recent) < fewest || !q.Spend(len(recent)*q.SumCost) {
		return
	}
	last := recent[len(recent)-1]
	q.proposeLine(arith.Differences(recent), last, "line", q.view.last(len(recent))+" are")
	q.proposeLine(recent, arith.Int{}, "steps of a line", q.view.last(len(recent))+" are the steps of")
}

// proposeLine proposes each next step, added to start, with which the sums of
// steps stay less than 1 below some line.
func (q *query) proposeLine(steps []arith.Int, start arith.Int, variant, subject string) {
	const pairsPerUnit = 8
	heights, rises := []float64{0}, 0
	low := steps[0]
	for _, step := range steps {
		if step.Compare(low) < 0 {
			low = step
		}
	}
	for _, step := range steps {
		rise, ok := step.Sub(low).Within(0, 1)
		if !ok {
			return
		}
		rises += rise
		heights = append(heights, float64(rises))
	}
	if rises == 0 || !q.Spend(len(steps)*len(steps)/pairsPerUnit) {
		return
	}
	// narrow keeps the slopes that suit the n-th height and each before it.
	narrow := func(least, most float64, n int, height float64) (float64, float64) {
		for m, earlier := range heights[:n] {
			least, most = max(least, (height-earlier-1)/float64(n-m)), min(most, (height-earlier+1)/float64(n-m))
		}
		return least, most
	}
	least, most := 0.0, 1.0
	for n, height := range heights {
		least, most = narrow(least, most, n, height)
	}
	for rise := range 2 {
		if from, to := narrow(least, most, len(heights), float64(rises+rise)); from < to {
			otherFrom, otherTo := narrow(least, most, len(heights), float64(rises+1-rise))
			evidence := Evidence{
				Explained: len(steps), Spare: one(otherFrom >= otherTo), Bits: float64(min(rises, len(steps)-rises)),
				Cost: -math.Log2(to - from), Fit: (to - from) / (to - from + max(otherTo-otherFrom, 0)),
			}
			q.propose(start.Add(low).Add(arith.Of(rise)).Term(), variant, evidence, func() string {
				return fmt.Sprintf("%s a line of slope %s + %.6f, rounded down", subject, low, (from+to)/2)
			})
		}
	}
}
