package hypothesis

import (
	"fmt"
	"strings"

	"github.com/seqbayes/seqbayes/models/guess/arith"
)

// viewWindow is the most values that a derived view holds.
const viewWindow = 48

// A view is a sequence derived from the terms, whose next value fixes the next term.
type view struct {
	name        string      // in the fitted weights
	subject     string      // its values in a reason, as a plural noun: "differences"
	proviso     string      // ends a reason, if restore has a choice to make
	length      int         // the number of its values, counted from 1
	values      []arith.Int // the last of them: all, or as many as are defined and wanted
	use         usage
	information information // see view.bits
	sheet       *sheet      // see query.sheet

	// restore turns the view's next value into the next term, if any term gives it.
	restore func(next arith.Int) (arith.Int, bool)
}

// A usage says what is worth trying on a view.
type usage uint8

const (
	forLookUp  usage = 1 << iota // look for it in the corpus
	forRules                     // fit rules to it
	forScaling                   // look for it under more factors than usual
	forBoth    = forLookUp | forRules
)

func givenView(values []arith.Int) *view {
	return &view{name: "terms", subject: "terms", length: len(values), values: values, use: forBoth, restore: unchanged}
}

func unchanged(v arith.Int) (arith.Int, bool) { return v, true }

// first returns the number of the first value that v holds.
func (v *view) first() int { return v.length - len(v.values) + 1 }

// at returns the n-th value, or 0 if v does not hold it.
func (v *view) at(n int) arith.Int {
	if i := n - v.first(); 0 <= i && i < len(v.values) {
		return v.values[i]
	}
	return arith.Int{}
}

// lookAt returns the n-th value, and whether v holds it.
func (v *view) lookAt(n int) (arith.Int, bool) { return v.at(n), v.first() <= n && n <= v.length }

// last names the last count values of v.
func (v *view) last(count int) string {
	switch count {
	case v.length:
		return v.subject
	case 1:
		return "the last of the " + v.subject
	}
	return fmt.Sprintf("the last %d %s", count, v.subject)
}

// legend ends a rule in which b stands for v.
func (v *view) legend() string {
	if formula, ok := strings.CutPrefix(v.subject, "values of "); ok {
		return ", where b(n) = " + formula
	}
	return ", where b lists the " + v.subject
}

// steady words the last count values of v, if they and the next keep to one
// step. That is plainer than any listing that happens to hold them.
func (v *view) steady(count int, next arith.Int) (reason string, ok bool) {
	step := next.Sub(v.at(v.length))
	for n := v.length; n > v.length-count+1; n-- {
		if !v.at(n).Sub(v.at(n - 1)).Equal(step) {
			return "", false
		}
	}
	if step.Is(0) {
		return v.are(count) + "all " + next.String(), count > 1
	}
	return fmt.Sprintf("%s go %s by %s", v.last(count), [...]string{"down", "up"}[one(step.Sign() > 0)], step.Abs()), count > 1
}

// are starts a sentence about the last count values of v.
func (v *view) are(count int) string {
	if count == 1 && v.length > 1 {
		return v.last(count) + " is "
	}
	return v.last(count) + " are "
}
