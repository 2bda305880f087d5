package relation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/seqbayes/seqbayes/models/guess/arith"
)

// A summand is a multiple of n^degree times some factors.
type summand struct {
	coefficient arith.Int
	degree      int
	factors     string
}

// String writes r as an equation with the unknown on the left, as in
// "(n + 1)*a(n) = (4n - 2)*a(n-1)".
func (r Relation) String() string {
	var left, right []summand
	for i, c := range r.columns {
		if s := (summand{r.coefficients[i], c.degree, c.product()}); c.unknown {
			left = append(left, s)
		} else {
			s.coefficient = s.coefficient.Neg()
			right = append(right, s)
		}
	}
	left, right = arrange(left), arrange(right)
	if left[0].coefficient.Sign() < 0 {
		for _, side := range [][]summand{left, right} {
			for i := range side {
				side[i].coefficient = side[i].coefficient.Neg()
			}
		}
	}
	return grouped(left) + " = " + grouped(right)
}

// product writes the factors of c, with powers for those that repeat.
func (c *Column) product() string {
	var names []string
	for rest := c.factors; len(rest) > 0; {
		count := 1
		for count < len(rest) && rest[count] == rest[0] {
			count++
		}
		names, rest = append(names, power(rest[0].name(), count)), rest[count:]
	}
	return strings.Join(names, "*")
}

func power(base string, exponent int) string {
	switch exponent {
	case 0:
		return ""
	case 1:
		return base
	}
	return fmt.Sprintf("%s^%d", base, exponent)
}

// arrange puts summands with the same factors together, the highest degree
// first, and those without factors last.
func arrange(side []summand) []summand {
	place := func(s summand) int {
		if s.factors == "" {
			return len(side)
		}
		return slices.IndexFunc(side, func(other summand) bool { return other.factors == s.factors })
	}
	return slices.SortedStableFunc(slices.Values(side), func(a, b summand) int {
		return cmp.Or(cmp.Compare(place(a), place(b)), cmp.Compare(b.degree, a.degree))
	})
}

// grouped writes a sum, with one polynomial in n before each product of factors.
func grouped(side []summand) string {
	var merged []summand
	for len(side) > 0 {
		count, first := 1, side[0]
		for first.factors != "" && count < len(side) && side[count].factors == first.factors {
			count++
		}
		if count > 1 {
			sign, polynomial := arith.Of(first.coefficient.Sign()), make([]summand, count)
			for i, s := range side[:count] {
				polynomial[i] = summand{s.coefficient.Mul(sign), s.degree, ""}
			}
			first = summand{sign, 0, "(" + sum(polynomial) + ")*" + first.factors}
		}
		merged, side = append(merged, first), side[count:]
	}
	return sum(merged)
}

func sum(summands []summand) string {
	var text strings.Builder
	for i, s := range summands {
		switch negative := s.coefficient.Sign() < 0; {
		case i > 0 && negative:
			text.WriteString(" - ")
		case i > 0:
			text.WriteString(" + ")
		case negative:
			text.WriteString("-")
		}
		text.WriteString(arith.Multiple(s.coefficient.Abs(), strings.Trim(power("n", s.degree)+"*"+s.factors, "*")))
	}
	return cmp.Or(text.String(), "0")
}

// Polynomial writes a polynomial in a variable, from its coefficients of
// degree 0, 1, 2 and so on, with the sign that makes the leading one positive.
func Polynomial(coefficients []arith.Int, variable string) string {
	var summands []summand
	var sign arith.Int
	for degree, c := range slices.Backward(coefficients) {
		if sign.Is(0) {
			sign = arith.Of(c.Sign())
		}
		if !c.Is(0) {
			summands = append(summands, summand{c.Mul(sign), 0, power(variable, degree)})
		}
	}
	return sum(summands)
}
