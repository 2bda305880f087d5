package term_test

import (
	"bytes"
	"encoding/hex"
	"math/big"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/seqbayes/seqbayes/index/term"
)

// boundaries returns, in order, the integers around every change in the form of the code.
func boundaries() []*big.Int {
	var values []*big.Int
	for v := range int64(300) {
		values = append(values, big.NewInt(v), big.NewInt(-v))
	}
	for _, bits := range []uint{16, 24, 32, 40, 48, 56, 62, 63, 64, 72, 120, 128, 136, 8 * 255, 8 * 256} {
		for offset := int64(-1); offset <= 1; offset++ {
			v := new(big.Int).Lsh(big.NewInt(1), bits)
			v.Add(v, big.NewInt(offset))
			values = append(values, v, new(big.Int).Neg(v))
		}
	}
	slices.SortFunc(values, (*big.Int).Cmp)
	return slices.CompactFunc(values, func(a, b *big.Int) bool { return a.Cmp(b) == 0 })
}

func integers() *rapid.Generator[*big.Int] {
	return rapid.OneOf(
		rapid.SampledFrom(boundaries()),
		rapid.Map(rapid.Int64(), big.NewInt),
		rapid.Custom(func(t *rapid.T) *big.Int {
			return signed(rapid.SliceOfN(rapid.Byte(), 0, 300).Draw(t, "magnitude"), rapid.Bool().Draw(t, "negative"))
		}),
	)
}

func signed(magnitude []byte, negative bool) *big.Int {
	v := new(big.Int).SetBytes(magnitude)
	if negative {
		v.Neg(v)
	}
	return v
}

// checkPair checks everything that two terms can be asked against math/big.
func checkPair(t rapid.TB, x, y *big.Int) {
	t.Helper()
	a, b := term.FromBig(x), term.FromBig(y)
	code, joined := term.Append(nil, a), term.Append(nil, a, b)
	small, fits := a.Int64()
	decoded, decodedFits := term.DecodeInt64(code)
	for property, holds := range map[string]bool{
		"Big":         a.Big().Cmp(x) == 0,
		"Int64":       fits == x.IsInt64() && (!fits || small == x.Int64() && term.FromInt64(small) == a),
		"Sign":        a.Sign() == x.Sign(),
		"BitLen":      a.BitLen() == x.BitLen(),
		"DecodeInt64": decodedFits == fits && decoded == small,
		"Neg":         a.Neg() == term.FromBig(new(big.Int).Neg(x)),
		"Sub":         a.Sub(b) == term.FromBig(new(big.Int).Sub(x, y)),
		"Compare":     a.Compare(b) == x.Cmp(y),
		"code order":  bytes.Compare(code, term.Append(nil, b)) == x.Cmp(y),
		"tag":         code[0] != term.End && code[0] != 0xFF,
		"Width":       term.Width(joined[:min(term.MaxHeader, len(joined))]) == len(code),
		"Decode":      term.Decode(joined) == a,
	} {
		if !holds {
			t.Fatalf("%s is wrong for %v and %v", property, x, y)
		}
	}
}

func TestBoundaries(t *testing.T) {
	values := boundaries()
	for i, x := range values {
		for _, y := range []*big.Int{x, values[max(i-1, 0)], values[len(values)-1-i], big.NewInt(1), big.NewInt(-1)} {
			checkPair(t, x, y)
		}
	}
}

func TestAgainstBig(t *testing.T) {
	values := integers()
	for seed := range 2000 {
		checkPair(t, values.Example(2*seed), values.Example(2*seed+1))
	}
}

func FuzzCode(f *testing.F) {
	f.Add([]byte{0x80, 0, 0, 0, 0, 0, 0, 0}, true, []byte{1}, false)
	f.Fuzz(func(t *testing.T, x []byte, xNegative bool, y []byte, yNegative bool) {
		checkPair(t, signed(x, xNegative), signed(y, yNegative))
	})
}

// TestPinnedCodes fails if the format of every existing index changes.
func TestPinnedCodes(t *testing.T) {
	for decimal, want := range map[string]string{
		"0": "26", "199": "ed", "200": "eec8", "1000": "ef03e8", "-20": "12", "-21": "11ea", "-1000": "10fc17",
		"9223372036854775807":                      "f57fffffffffffffff",
		"-9223372036854775808":                     "0a7fffffffffffffff",
		"340282366920938463463374607431768211455":  "fd" + strings.Repeat("ff", 16),
		"340282366920938463463374607431768211456":  "fe0000001101" + strings.Repeat("00", 16),
		"-340282366920938463463374607431768211456": "01ffffffeefe" + strings.Repeat("ff", 16),
	} {
		code, err := term.AppendDecimal(nil, []byte(decimal))
		if got := hex.EncodeToString(code); err != nil || got != want {
			t.Errorf("the code of %s is %s, %v; want %s", decimal, got, err, want)
		}
	}
}

func TestSequences(t *testing.T) {
	sequences := rapid.SliceOf(integers())
	for seed := range 300 {
		values := sequences.Example(seed)
		var terms, differences []term.Term
		for i, v := range values {
			terms = append(terms, term.FromBig(v))
			if i > 0 {
				differences = append(differences, term.FromBig(new(big.Int).Sub(v, values[i-1])))
			}
		}
		code := term.Append(nil, terms...)
		if got := term.DecodeAll(code); !slices.Equal(got, terms) || term.Count(code) != len(terms) {
			t.Fatalf("%v is decoded as %v, and counted as %d", values, got, term.Count(code))
		}
		if got := term.Differences(terms); !slices.Equal(got, differences) {
			t.Fatalf("the differences of %v are %v", values, got)
		}
		if got := term.DecodeAll(term.AppendDifferences(nil, code)); !slices.Equal(got, differences) {
			t.Fatalf("the encoded differences of %v are %v", values, got)
		}
	}
}
