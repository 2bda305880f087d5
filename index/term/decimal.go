package term

import (
	"errors"
	"math/big"
)

// MaxDigits is the most digits that a term may have when it is read from text.
const MaxDigits = 10_000

// The ways in which text can fail to be a term.
var (
	ErrSyntax      = errors.New("not an integer")
	ErrLeadingZero = errors.New("a number may not have a leading zero")
	ErrTooLong     = errors.New("a term may have at most 10,000 digits")
)

// wordDigits decimal digits always fit an int64, and wordBase is 10 to that power.
const (
	wordDigits = 18
	wordBase   = 1e18
)

// AppendDecimal appends the code of the integer written in text: an optional
// sign, then at most [MaxDigits] digits with no leading zero. On an error it
// returns dst unchanged.
func AppendDecimal(dst, text []byte) ([]byte, error) {
	sign := int64(1)
	if len(text) > 0 && (text[0] == '-' || text[0] == '+') {
		if text[0] == '-' {
			sign = -1
		}
		text = text[1:]
	}
	var word int64 // meaningless past wordDigits
	for _, c := range text {
		if c-'0' > 9 {
			return dst, ErrSyntax
		}
		word = word*10 + int64(c-'0')
	}
	switch {
	case len(text) == 0:
		return dst, ErrSyntax
	case len(text) > MaxDigits:
		return dst, ErrTooLong
	case len(text) > 1 && text[0] == '0':
		return dst, ErrLeadingZero
	case len(text) <= wordDigits:
		return appendInt64(dst, sign*word), nil
	}
	return appendLongDecimal(dst, sign, text), nil
}

// appendLongDecimal converts a word of digits at a time, which is several
// times faster than big.Int.SetString on the terms of the OEIS.
func appendLongDecimal(dst []byte, sign int64, digits []byte) []byte {
	var value, part big.Int
	value.SetBits(make([]big.Word, 0, len(digits)/wordDigits+2))
	base := big.NewInt(wordBase)
	for n := (len(digits)-1)%wordDigits + 1; len(digits) > 0; digits, n = digits[n:], wordDigits {
		var word int64
		for _, c := range digits[:n] {
			word = word*10 + int64(c-'0')
		}
		value.Add(value.Mul(&value, base), part.SetInt64(sign*word))
	}
	return appendBig(dst, &value)
}
