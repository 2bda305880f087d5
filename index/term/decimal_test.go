package term_test

import (
	"encoding/json"
	"errors"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/seqbayes/seqbayes/index/term"
)

func TestDecimalRoundTrip(t *testing.T) {
	values := boundaries()
	for _, digits := range []int64{17, 18, 19, 20, 36, 37, 38, 39, 57, term.MaxDigits - 1} {
		power := new(big.Int).Exp(big.NewInt(10), big.NewInt(digits), nil)
		values = append(values, power, new(big.Int).Sub(big.NewInt(1), power))
	}
	for _, v := range values {
		if got, err := term.Parse(v.String()); err != nil || got != term.FromBig(v) || got.String() != v.String() {
			t.Errorf("%v is read as %v, %v", v, got, err)
		}
	}
}

func TestDecimalErrors(t *testing.T) {
	for want, texts := range map[error][]string{
		term.ErrSyntax:      {"", "-", "+-1", "1.5", "1e6", " 1", "1_000", "0x1", "_", "/", ":", "١"},
		term.ErrLeadingZero: {"00", "-01", "+007"},
		term.ErrTooLong:     {strings.Repeat("1", term.MaxDigits+1)},
	} {
		for _, text := range texts {
			if code, err := term.AppendDecimal([]byte("kept"), []byte(text)); !errors.Is(err, want) || string(code) != "kept" {
				t.Errorf("AppendDecimal(%.20q) = %q, %v; want %v", text, code, err, want)
			}
		}
	}
}

func TestJSONHoldsStrings(t *testing.T) {
	terms := append(term.Ints(-1, 1<<62), term.Term{})
	text, err := json.Marshal(terms)
	if want := `["-1","4611686018427387904","_"]`; err != nil || string(text) != want {
		t.Fatalf("Marshal = %s, %v; want %s", text, err, want)
	}
	back := term.Ints(7, 7, 7)
	if err := json.Unmarshal(text, &back); err != nil || !slices.Equal(back, terms) {
		t.Errorf("Unmarshal = %v, %v; want %v", back, err, terms)
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"-0", "+12", "012", "-1234567890123456789012345678901234567890", "1x"} {
		f.Add(text)
	}
	integer := regexp.MustCompile(`^[+-]?(0|[1-9][0-9]*)$`)
	f.Fuzz(func(t *testing.T, text string) {
		got, err := term.Parse(text)
		if valid := integer.MatchString(text) && len(strings.TrimLeft(text, "+-")) <= term.MaxDigits; valid != (err == nil) {
			t.Fatalf("Parse gave the error %v", err)
		}
		if want, _ := new(big.Int).SetString(text, 10); err == nil && (got != term.FromBig(want) || got.String() != want.String()) {
			t.Errorf("read as %v", got)
		}
	})
}
