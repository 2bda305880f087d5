package term

import (
	"encoding/binary"
	"math"
	"math/big"
	"math/bits"
	"slices"
)

// The code of a term is self-delimiting and sorts bytewise as the values do,
// so the codes of a sequence can be joined, compared and searched as plain
// bytes. The first byte is a tag:
//
//	00       never a tag: [End]
//	01       negative, long: ^length (4 bytes), then ^magnitude
//	02..11   negative: ^magnitude in 16..1 bytes
//	12..ED   the values -20..199
//	EE..FD   positive: magnitude in 1..16 bytes
//	FE       positive, long: length (4 bytes), then magnitude
//	FF       never a tag
//
// Lengths and magnitudes are big-endian, magnitudes have no leading zero byte,
// and ^ inverts every bit. So 0 is 26, 1000 is EF 03 E8 and -1000 is 10 FC 17.
const (
	tagLongNegative = 0x01
	tagSmallest     = 0x12
	tagZero         = 0x26
	tagLargest      = 0xED
	tagLongPositive = 0xFE

	maxShort    = 16 // bytes of magnitude that the tag alone can announce
	maxWordCode = 9  // bytes in the code of any int64
)

// End is a byte that starts no code and sorts before all of them. It closes
// each sequence of an encoded corpus.
const End = 0x00

// MaxHeader is the most bytes that [Width] reads.
const MaxHeader = 5

// octets lets one decoder serve a Term's string and a slice of an index.
type octets interface{ ~string | ~[]byte }

// Append appends the codes of terms to dst. A blank adds nothing.
func Append(dst []byte, terms ...Term) []byte {
	for _, t := range terms {
		dst = append(dst, t.code...)
	}
	return dst
}

// Width returns the length of the code that starts code, or 1 if that is [End].
func Width(code []byte) int {
	if width := widths[code[0]]; width != 0 {
		return int(width)
	}
	return longWidth(code)
}

// widths maps a tag to the length of its code, or to 0 for the long forms.
var widths = func() (table [256]uint8) {
	for tag := range table {
		table[tag] = uint8(1 + max(0, tagSmallest-tag, tag-tagLargest))
	}
	table[End], table[tagLongNegative], table[tagLongPositive] = 1, 0, 0
	return table
}()

func longWidth(code []byte) int {
	length := binary.BigEndian.Uint32(code[1:])
	if code[0] == tagLongNegative {
		length = ^length
	}
	return MaxHeader + int(length)
}

// Count returns the number of codes joined in code.
func Count(code []byte) int {
	n := 0
	for at := 0; at < len(code); at += Width(code[at:]) {
		n++
	}
	return n
}

// Decode returns the term whose code starts code. It keeps no reference to code.
func Decode(code []byte) Term { return Term{string(code[:Width(code)])} }

// DecodeAll returns the terms whose codes are joined in code. It keeps no
// reference to code.
func DecodeAll(code []byte) []Term {
	terms := make([]Term, Count(code))
	shared, at := string(code), 0
	for i := range terms {
		next := at + Width(code[at:])
		terms[i], at = Term{shared[at:next]}, next
	}
	return terms
}

// DecodeInt64 returns the value of exactly one code, and whether it fits an int64.
func DecodeInt64(code []byte) (int64, bool) { return decodeInt64(code) }

// AppendDifferences appends the codes of the first differences of the terms
// whose codes are joined in code.
func AppendDifferences(dst, code []byte) []byte {
	var previous []byte
	for len(code) > 0 {
		current := code[:Width(code)]
		if previous != nil {
			dst = appendDifference(dst, current, previous)
		}
		previous, code = current, code[len(current):]
	}
	return dst
}

func appendDifference[T octets](dst []byte, a, b T) []byte {
	if x, ok := decodeInt64(a); ok {
		if y, ok := decodeInt64(b); ok && (x-y < x) == (y > 0) {
			return appendInt64(dst, x-y)
		}
	}
	var x, y big.Int
	return appendBig(dst, x.Sub(decodeBig(&x, a), decodeBig(&y, b)))
}

func appendInt64(dst []byte, v int64) []byte {
	if tagSmallest-tagZero <= v && v <= tagLargest-tagZero {
		return append(dst, byte(tagZero+v))
	}
	magnitude := uint64(v)
	if v < 0 {
		magnitude = -magnitude
	}
	length := (bits.Len64(magnitude) + 7) / 8
	tag := tagLargest + length
	if v < 0 {
		tag, magnitude = tagSmallest-length, ^magnitude
	}
	dst = append(dst, byte(tag))
	return binary.BigEndian.AppendUint64(dst, magnitude<<(64-8*length))[:len(dst)+length]
}

func appendBig(dst []byte, v *big.Int) []byte {
	if v.IsInt64() {
		return appendInt64(dst, v.Int64())
	}
	start, length := len(dst), (v.BitLen()+7)/8
	if length <= maxShort {
		dst = append(dst, byte(tagLargest+length))
	} else {
		dst = binary.BigEndian.AppendUint32(append(dst, tagLongPositive), uint32(length))
	}
	dst = slices.Grow(dst, length)[:len(dst)+length]
	v.FillBytes(dst[len(dst)-length:])
	if v.Sign() < 0 {
		invert(dst[start:]) // the negative tags mirror the positive ones
	}
	return dst
}

func decodeInt64[T octets](code T) (int64, bool) {
	if len(code) == 1 {
		return int64(code[0]) - tagZero, true
	}
	if len(code) > maxWordCode {
		return 0, false
	}
	var magnitude uint64
	for i := 1; i < len(code); i++ {
		magnitude = magnitude<<8 | uint64(code[i])
	}
	if code[0] > tagZero {
		return int64(magnitude), magnitude <= math.MaxInt64
	}
	magnitude ^= math.MaxUint64 >> (8 * (maxWordCode - len(code)))
	return -int64(magnitude), magnitude <= -math.MinInt64
}

func decodeBig[T octets](z *big.Int, code T) *big.Int {
	if v, ok := decodeInt64(code); ok {
		return z.SetInt64(v)
	}
	header := 1
	if widths[code[0]] == 0 {
		header = MaxHeader
	}
	magnitude := append(make([]byte, 0, 64), code[header:]...)
	if code[0] > tagZero {
		return z.SetBytes(magnitude)
	}
	invert(magnitude)
	return z.Neg(z.SetBytes(magnitude))
}

func invert(b []byte) {
	for i := range b {
		b[i] = ^b[i]
	}
}
