// Package hypothesis proposes next terms for a sequence, each with a reason
// that is true of the terms given and with measures of the evidence for it.
// It does not weigh them: package rank does.
//
// Hypotheses come in six kinds, from cheap to costly. A kind is a list of
// families, and a family is one file with one type that implements the
// interface family. To add one, write that file, list the type in [Kinds], and
// run scripts/fit.
package hypothesis

// A family is one way of explaining terms.
type family interface {
	// name identifies the family in the fitted weights.
	name() string
	// propose calls q.propose for each next term that it can give a reason
	// for. It asks q.Spend before it works, and leaves undone what is refused.
	propose(q *query)
}

// A Kind is a group of families that are opened together.
type Kind struct {
	Name string

	share    float64 // of the budget that is left when it is opened; the rest is kept for later kinds
	families []family
}

// Kinds returns the kinds, cheapest first. The last is the base distribution,
// which costs nothing.
func Kinds() []Kind {
	return []Kind{
		{"prefix", 1, []family{prefix{}}},
		{"run", 0.3, []family{suffix{}, near{}, overlap{}}},
		{"transform", 0.4, []family{affine{}, mapped{}, complement{}, sampled{}, reshaped{}, combined{}, primes{}, tilted{}}},
		{"rule", 0.8, []family{
			polynomial{}, linear{}, echo{}, mirror{}, holonomic{}, woven{}, nonlinear{}, sparse{},
			halving{}, triangle{}, factored{}, strided{}, algebraic{}, modular{}, digits{}, viewed{}, terse{},
		}},
		{"program", 1, []family{sieve{}, formula{}}},
		{"base", 0, []family{trend{}}},
	}
}

// Families returns the names of the families of k, in the order in which they run.
func (k Kind) Families() []string {
	names := make([]string, len(k.families))
	for i, f := range k.families {
		names[i] = f.name()
	}
	return names
}

// Free reports whether opening k costs no work.
func (k Kind) Free() bool { return k.share == 0 }
