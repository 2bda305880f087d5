package program

import (
	"math"

	"github.com/seqbayes/seqbayes/models/guess/arith"
)

// Limit bounds the magnitude of every value. The sum of two values cannot overflow.
const Limit = 1 << 61

// An Operator is one instruction of the language.
type Operator struct {
	format   string // with a %s for each operand
	size     int    // what it adds to the size of an expression
	operands int
	commutes bool
	// apply gets the values of the operands, or without any the variable.
	apply func(x, y int64) (int64, bool)

	binds, leftNeeds, rightNeeds binding
}

// A binding tells how tightly a formula holds together, to place its parentheses.
type binding int

const (
	loosely binding = iota
	asSum
	asProduct
	asPower
	asAtom
)

// Input returns an operator without operands: a named function of the variable.
func Input(name string, size int, at func(x int64) (int64, bool)) *Operator {
	return &Operator{format: name, size: size, binds: asAtom, apply: func(x, _ int64) (int64, bool) { return at(x) }}
}

var (
	add       = Operator{"%s + %s", 1, 2, true, sum, asSum, asSum, asSum}
	subtract  = Operator{"%s - %s", 1, 2, false, difference, asSum, asSum, asProduct}
	multiply  = Operator{"%s*%s", 1, 2, true, product, asProduct, asProduct, asProduct}
	divide    = Operator{"floor(%s/%s)", 2, 2, false, quotient, asAtom, asProduct, asPower}
	remainder = Operator{"%s mod %s", 2, 2, false, modulo, loosely, asPower, asPower}
)

// language returns the operators that every enumeration has.
func language() []*Operator {
	operators := []*Operator{
		constant(1, 1), constant(2, 1), constant(3, 2), constant(4, 3), constant(5, 3), constant(10, 3), constant(6, 4), constant(7, 4), constant(9, 4),
		&add, &subtract, &multiply, &divide, &remainder,
		{"%s^%s", 2, 2, false, power, asPower, asAtom, asAtom},
		{"gcd(%s, %s)", 3, 2, true, gcd, asAtom, loosely, loosely},
		{"xor(%s, %s)", 4, 2, true, func(x, y int64) (int64, bool) { return x ^ y, x|y >= 0 }, asAtom, loosely, loosely},
		{"and(%s, %s)", 4, 2, true, func(x, y int64) (int64, bool) { return x & y, x|y >= 0 }, asAtom, loosely, loosely},
	}
	for _, f := range arith.Functions() {
		call := Input(f.Name+"(%s)", 3, f.At)
		call.operands = 1
		operators = append(operators, call)
	}
	return operators
}

func bounded(v int64) (int64, bool) { return v, -Limit < v && v < Limit }

func sum(x, y int64) (int64, bool) { return bounded(x + y) }

func difference(x, y int64) (int64, bool) { return bounded(x - y) }

func product(x, y int64) (int64, bool) { return x * y, math.Abs(float64(x)*float64(y)) < Limit/2 }

func quotient(x, y int64) (int64, bool) {
	rest, ok := modulo(x, y)
	return (x - rest) / max(y, 1), ok
}

func modulo(x, y int64) (int64, bool) {
	if y < 1 {
		return 0, false
	}
	return arith.Of(x).Mod(y), true
}

func power(base, exponent int64) (int64, bool) {
	const maxExponent = 62
	if base == -1 {
		return 1 - exponent&1*2, exponent >= 0
	}
	result, ok := int64(1), 0 <= exponent && exponent <= maxExponent
	for ; ok && exponent > 0; exponent-- {
		result, ok = product(result, base)
	}
	return result, ok
}

func gcd(x, y int64) (int64, bool) { return arith.GCD(arith.Of(x), arith.Of(y)).Int64() }
