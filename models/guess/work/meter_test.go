package work_test

import (
	"context"
	"math/rand/v2"
	"testing"

	"github.com/seqbayes/seqbayes/models/guess/arith"
	"github.com/seqbayes/seqbayes/models/guess/work"
)

// spendAtRandom spends in nested shares, and checks the meter against its own
// count. It returns what it spent, and whether it was refused anything.
func spendAtRandom(t *testing.T, m *work.Meter, random *rand.Rand, depth int) (total int, refused bool) {
	for range 4 {
		left, spent, cut := m.Left(), 0, false
		if share := random.Float64(); depth > 0 && share < 0.8 {
			gotSpent, gotCut := m.Allow(share, func() {
				if m.Left() != int(share*float64(left)) {
					t.Fatalf("a share of %g of %d is %d", share, left, m.Left())
				}
				spent, cut = spendAtRandom(t, m, random, depth-1)
			})
			if gotSpent != spent || gotCut != cut {
				t.Fatalf("Allow reports %d, %t, want %d, %t", gotSpent, gotCut, spent, cut)
			}
		} else if units := random.IntN(60); m.Spend(units) != (units <= left) {
			t.Fatalf("wrong answer to %d units of %d", units, left)
		} else if cut = units > left; !cut {
			spent = units
		}
		if m.Left() != left-spent {
			t.Fatalf("%d less %d leaves %d", left, spent, m.Left())
		}
		total, refused = total+spent, refused || cut
	}
	return total, refused
}

func TestSharesKeepWithinTheBudget(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		budget := random.IntN(3000)
		if spent, _ := spendAtRandom(t, work.NewMeter(t.Context(), budget, nil), random, 3); spent > budget {
			t.Fatalf("spent %d of %d", spent, budget)
		}
	}
}

func TestSplurgeTakesOnlyASmallPart(t *testing.T) {
	m := work.NewMeter(t.Context(), 800, nil)
	var large, small bool
	spent, cut := m.Allow(1, func() { large, small = m.Splurge(101), m.Splurge(100) })
	if large || !small || spent != 100 || !cut {
		t.Errorf("allowed %t and %t, spent %d, cut %t", large, small, spent, cut)
	}
}

func TestNothingIsSpentAfterTheContextEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	m := work.NewMeter(ctx, 100, nil)
	cancel()
	if m.Spend(0) || m.Splurge(1) || m.Left() != 100 {
		t.Errorf("work went on, and %d is left", m.Left())
	}
}

func TestCostsGrowWithTheLargestTerm(t *testing.T) {
	sum, product := 0, 0
	for _, bits := range []int{0, 64, 4000, 33000} {
		m := work.NewMeter(t.Context(), 1, []arith.Int{arith.Of(-2).Pow(bits), arith.Of(1)})
		if m.SumCost <= sum || m.ProductCost <= product || m.ProductCost < m.SumCost {
			t.Errorf("at %d bits the costs are %d and %d, after %d and %d", bits, m.SumCost, m.ProductCost, sum, product)
		}
		sum, product = m.SumCost, m.ProductCost
	}
}
