// Package term holds the integers that sequences are made of: a [Term] of any
// size, its decimal form and its order-preserving code. Package input reads
// lists of terms as people type them.
package term

import (
	"math/big"
	"math/bits"
	"strconv"
	"strings"
)

// A Term is an immutable integer of any size. Terms are comparable with == and
// can be map keys.
//
// The zero Term is not a number. It is the blank, written "_", which stands
// for a term that was not seen. Only String, MarshalText and IsBlank accept it.
type Term struct {
	code string
}

// FromInt64 returns the term with value v.
func FromInt64(v int64) Term {
	var buf [maxWordCode]byte
	return Term{string(appendInt64(buf[:0], v))}
}

// FromBig returns the term with value v.
func FromBig(v *big.Int) Term {
	var buf [64]byte
	return Term{string(appendBig(buf[:0], v))}
}

// Ints returns the terms with the given values.
func Ints(values ...int64) []Term {
	terms := make([]Term, len(values))
	for i, v := range values {
		terms[i] = FromInt64(v)
	}
	return terms
}

// Parse reads one decimal integer, by the rules of [AppendDecimal].
func Parse(text string) (Term, error) {
	var buf [maxWordCode]byte
	code, err := AppendDecimal(buf[:0], []byte(text))
	return Term{string(code)}, err
}

// IsBlank reports whether t is the zero Term.
func (t Term) IsBlank() bool { return t.code == "" }

// Int64 returns the value of t, and whether it fits an int64.
func (t Term) Int64() (int64, bool) { return decodeInt64(t.code) }

// Big returns the value of t as a new big.Int.
func (t Term) Big() *big.Int { return decodeBig(new(big.Int), t.code) }

// Sign returns -1, 0 or +1.
func (t Term) Sign() int { return t.Compare(Term{string([]byte{tagZero})}) }

// BitLen returns the number of bits in the magnitude of t, which is 0 for 0.
func (t Term) BitLen() int {
	if v, ok := t.Int64(); ok {
		return bits.Len64(uint64(max(v, -v)))
	}
	return t.Big().BitLen()
}

// Compare returns -1, 0 or +1 as t is less than, equal to or greater than u.
func (t Term) Compare(u Term) int { return strings.Compare(t.code, u.code) }

// Neg returns -t.
func (t Term) Neg() Term { return FromInt64(0).Sub(t) }

// Sub returns t - u.
func (t Term) Sub(u Term) Term {
	var buf [maxWordCode]byte
	return Term{string(appendDifference(buf[:0], t.code, u.code))}
}

// String returns t in decimal, or "_" for the blank.
func (t Term) String() string {
	var buf [24]byte
	return string(t.appendText(buf[:0]))
}

// AppendText appends what String returns. The error is always nil.
func (t Term) AppendText(dst []byte) ([]byte, error) { return t.appendText(dst), nil }

// MarshalText returns what String returns, so a term is a string in JSON.
func (t Term) MarshalText() ([]byte, error) { return t.AppendText(nil) }

// UnmarshalText reverses MarshalText.
func (t *Term) UnmarshalText(text []byte) (err error) {
	if string(text) == "_" {
		*t = Term{}
		return nil
	}
	*t, err = Parse(string(text))
	return err
}

func (t Term) appendText(dst []byte) []byte {
	if t.IsBlank() {
		return append(dst, '_')
	}
	if v, ok := t.Int64(); ok {
		return strconv.AppendInt(dst, v, 10)
	}
	return t.Big().Append(dst, 10)
}

// Join returns the terms in decimal with sep between them.
func Join(terms []Term, sep string) string {
	var text []byte
	for i, t := range terms {
		if i > 0 {
			text = append(text, sep...)
		}
		text = t.appendText(text)
	}
	return string(text)
}

// Differences returns the first differences of terms, which number one fewer.
func Differences(terms []Term) []Term {
	steps := make([]Term, max(len(terms)-1, 0))
	for i := range steps {
		steps[i] = terms[i+1].Sub(terms[i])
	}
	return steps
}
