// Package program enumerates short programs, from the simplest up.
//
// A program is an expression in one variable, over integers of at most 62 bits.
// One that outgrows them is cut off: it has no value there. [Enumerate] runs
// each expression on a few samples, and builds only on those that behave in a
// new way.
package program

import (
	"fmt"
	"strconv"
)

// MaxSamples is the most samples that an expression is run on as it is enumerated.
const MaxSamples = 10

// An Expression is an operator applied to up to two others.
type Expression struct {
	// Values holds its value at each sample, and then zeros.
	Values [MaxSamples]int64
	// Rank is its place in the enumeration, from 1.
	Rank int

	operator    *Operator
	left, right *Expression
}

// At runs e with the variable set to x. It reports false if e has no value there.
func (e *Expression) At(x int64) (int64, bool) {
	left, right, ok := x, int64(0), true
	if e.left != nil {
		left, ok = e.left.At(x)
	}
	if ok && e.right != nil {
		right, ok = e.right.At(x)
	}
	if !ok {
		return 0, false
	}
	return e.operator.apply(left, right)
}

// String writes e as a formula.
func (e *Expression) String() string {
	switch o := e.operator; o.operands {
	case 0:
		return o.format
	case 1:
		return fmt.Sprintf(o.format, e.left.within(loosely))
	default:
		return fmt.Sprintf(o.format, e.left.within(o.leftNeeds), e.right.within(o.rightNeeds))
	}
}

// within writes e in a place that needs the given binding.
func (e *Expression) within(needs binding) string {
	if e.operator.binds < needs {
		return "(" + e.String() + ")"
	}
	if name := e.operator.format; needs == loosely && e.operator.operands == 0 && name[0] == '(' {
		return name[1 : len(name)-1] // prime(n-1), not prime((n-1))
	}
	return e.String()
}

// Constant returns the expression for a number.
func Constant(value int64) *Expression {
	return &Expression{operator: constant(value, 0)}
}

func constant(value int64, size int) *Operator {
	return Input(strconv.FormatInt(value, 10), size, func(int64) (int64, bool) { return value, true })
}

// Sum returns the expression e + other.
func (e *Expression) Sum(other *Expression) *Expression { return join(&add, e, other) }

// Difference returns the expression e - other.
func (e *Expression) Difference(other *Expression) *Expression { return join(&subtract, e, other) }

// Product returns the expression e*other.
func (e *Expression) Product(other *Expression) *Expression { return join(&multiply, e, other) }

// Quotient returns the expression floor(e/other).
func (e *Expression) Quotient(other *Expression) *Expression { return join(&divide, e, other) }

// Remainder returns the expression e mod other.
func (e *Expression) Remainder(other *Expression) *Expression { return join(&remainder, e, other) }

func join(o *Operator, left, right *Expression) *Expression {
	return &Expression{operator: o, left: left, right: right}
}

// Affine returns the expression floor((times*e + shift)/over), as briefly as it
// can be written. over is positive.
func (e *Expression) Affine(times, shift, over int64) *Expression {
	if size := max(times, -times); size != 1 {
		e = Constant(size).Product(e)
	}
	switch {
	case times < 0:
		e = Constant(shift).Difference(e)
	case shift > 0:
		e = e.Sum(Constant(shift))
	case shift < 0:
		e = e.Difference(Constant(-shift))
	}
	if over != 1 {
		e = e.Quotient(Constant(over))
	}
	return e
}
