package guess

import (
	"fmt"
	"slices"
	"strings"

	"github.com/seqbayes/seqbayes/models"
	"github.com/seqbayes/seqbayes/models/guess/hypothesis"
)

// The default and the limits of [Options].
const (
	DefaultBudget = 60_000
	MaxBudget     = 100_000_000
	MaxNext       = 100
)

// Options adjust [Guess]. The zero Options are the defaults.
type Options struct {
	// Budget is the most units of work to spend on one term; 0 means
	// [DefaultBudget]. A unit is about what it costs to try one hypothesis on
	// one small term.
	Budget int
	// Kinds names the kinds of hypotheses that may be opened, in any order;
	// none means all of [Kinds]. Without "base" no row comes from the base
	// distribution, but it still spreads the mass that the others leave.
	Kinds []string
	// Next is the number of terms to continue by, each on a budget of its own.
	Next int
	// Top is the most rows to return; 0 means all.
	Top int
}

// Kinds returns the names of the kinds of hypotheses, in the order in which
// they are opened: prefix, run, transform, rule, program and base.
func Kinds() []string {
	var names []string
	for _, kind := range hypothesis.Kinds() {
		names = append(names, kind.Name)
	}
	return names
}

// Validate returns a [models.InputError] if an option is out of range.
func (o Options) Validate() error {
	switch {
	case o.Budget < 0 || o.Budget > MaxBudget:
		return refuse("the budget is %d, but must be from 1 to %d units of work", o.Budget, MaxBudget)
	case o.Next < 0 || o.Next > MaxNext:
		return refuse("next is %d, but must be from 0 to %d terms", o.Next, MaxNext)
	case o.Top < 0:
		return refuse("top is %d, but must be a number of rows, or 0 for all", o.Top)
	}
	for _, name := range o.Kinds {
		if !slices.Contains(Kinds(), name) {
			return refuse("%.40q is not a kind of hypothesis; choose from %s", name, strings.Join(Kinds(), ", "))
		}
	}
	return nil
}

func (o Options) allows(kind hypothesis.Kind) bool {
	return len(o.Kinds) == 0 || slices.Contains(o.Kinds, kind.Name)
}

func refuse(format string, args ...any) error {
	return models.InputError(fmt.Sprintf(format, args...))
}
