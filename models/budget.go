package models

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// A Budget admits the first so many hypotheses of a corpus. The zero Budget
// admits them all.
type Budget struct {
	limited, percent bool
	amount           decimal
}

// Hypotheses returns a budget of n hypotheses, or all if there are fewer.
func Hypotheses(n int) Budget { return Budget{limited: true, amount: newDecimal(float64(n))} }

// Percent returns a budget of p percent of the corpus, rounded down.
func Percent(p float64) Budget { return Budget{limited: true, percent: true, amount: newDecimal(p)} }

// Of returns how many hypotheses b admits of a corpus of the given size.
func (b Budget) Of(size int) int {
	switch {
	case !b.limited:
		return size
	case b.percent:
		return int(b.amount.times(size, 100*int64(size)) / 100)
	}
	return int(b.amount.times(1, int64(size)))
}

// String returns b as UnmarshalText reads it.
func (b Budget) String() string {
	switch {
	case !b.limited:
		return "all"
	case b.percent:
		return b.amount.String() + "%"
	}
	return b.amount.String()
}

// UnmarshalText reads "all", a number such as "1000", or a share such as "2.5%".
func (b *Budget) UnmarshalText(text []byte) error {
	if string(text) == "all" {
		*b = Budget{}
		return nil
	}
	amount, percent, ok := parseAmount(string(text), "%")
	if !ok {
		return InputError(fmt.Sprintf("%.40q is not a budget; give a number such as 1000 or a share such as 10%%", text))
	}
	*b = Budget{limited: true, percent: percent, amount: amount}
	return nil
}

// A Step raises a budget, by a number or by a factor.
type Step struct {
	factor bool
	amount decimal
}

// Plus returns the step that adds n hypotheses.
func Plus(n int) Step { return Step{amount: newDecimal(float64(n))} }

// Times returns the step that multiplies by factor. It rounds down, but adds at
// least one hypothesis.
func Times(factor float64) Step { return Step{factor: true, amount: newDecimal(factor)} }

// String returns s as UnmarshalText reads it.
func (s Step) String() string {
	if s.factor {
		return s.amount.String() + "x"
	}
	return s.amount.String()
}

// UnmarshalText reads a number such as "500" or a factor such as "2x" or "1.5x".
func (s *Step) UnmarshalText(text []byte) error {
	amount, factor, ok := parseAmount(string(text), "x")
	if !ok {
		return InputError(fmt.Sprintf("%.40q is not a step; give a factor such as 2x or a number to add", text))
	}
	*s = Step{factor, amount}
	return nil
}

func (s Step) grows() bool { return s.amount > one || s.amount == one && !s.factor }

// raise repeats the step until budget reaches goal, and stops at limit.
func (s Step) raise(budget, goal, limit int) int {
	if !s.factor {
		step := int(s.amount.times(1, int64(limit)))
		return min(limit, budget+(goal-budget+step-1)/step*step)
	}
	for budget < min(goal, limit) {
		budget = max(budget+1, int(s.amount.times(budget, int64(limit))))
	}
	return budget
}

// A decimal counts millionths, so that 10% or 1.1x of a budget is exact.
type decimal int64

const one decimal = 1e6

// newDecimal clamps v to a range that no corpus can outgrow.
func newDecimal(v float64) decimal {
	if math.IsNaN(v) {
		return 0
	}
	return decimal(math.Round(min(max(v, 0), math.MaxInt32) * float64(one)))
}

func (d decimal) String() string { return strconv.FormatFloat(float64(d)/float64(one), 'f', -1, 64) }

// times returns d·n rounded down, or limit if that is less.
func (d decimal) times(n int, limit int64) int64 {
	if float64(d)*float64(n) > 2*float64(limit)*float64(one) {
		return limit
	}
	return min(limit, int64(d)*int64(n)/int64(one))
}

// parseAmount reads a whole number, or a decimal fraction followed by unit.
func parseAmount(text, unit string) (amount decimal, hasUnit, ok bool) {
	text, hasUnit = strings.CutSuffix(text, unit)
	allowed := "0123456789"
	if hasUnit {
		allowed += "."
	}
	v, err := strconv.ParseFloat(text, 64)
	return newDecimal(v), hasUnit, err == nil && strings.Trim(text, allowed) == ""
}
