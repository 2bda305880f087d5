package input_test

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/index/term/input"
)

// FuzzParse checks that a refusal is safe to print, and that whatever is
// accepted without a notice has exactly one term for each run of digits.
func FuzzParse(f *testing.F) {
	for _, texts := range accepted {
		for _, text := range texts {
			f.Add(text)
		}
	}
	for text := range refused {
		f.Add(text)
	}
	digits := regexp.MustCompile(`[0-9]+|_`)
	f.Fuzz(func(t *testing.T, text string) {
		in, err := input.Parse(text, input.Options{Blanks: true})
		if err != nil {
			if _, ok := errors.AsType[*input.Error](err); !ok || strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Fatalf("the error is %T %q", err, err)
			}
			return
		}
		clean := term.Join(in.Terms, ", ")
		if again, err := input.Parse(clean, input.Options{Blanks: true}); err != nil || !slices.Equal(again.Terms, in.Terms) {
			t.Fatalf("%q is read back as %v, %v", clean, again.Terms, err)
		}
		hasWords := strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || r == '#' || r == '@' || r == 0 })
		if !hasWords && in.Notices == nil && !slices.Equal(digits.FindAllString(text, -1), digits.FindAllString(clean, -1)) {
			t.Fatalf("read as %q", clean)
		}
	})
}

func FuzzParseID(f *testing.F) {
	f.Add("https://oeis.org/a45")
	f.Add("@mine")
	f.Fuzz(func(t *testing.T, text string) {
		id := input.ParseID(text)
		if !strings.Contains(text, "@") && input.ParseID(id) != id {
			t.Errorf("%q names %q, which names %q", text, id, input.ParseID(id))
		}
	})
}

func BenchmarkParse(b *testing.B) {
	for b.Loop() {
		if _, err := input.Parse("1, 2, 5, 14, 42, 132, 429", input.Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
