package input_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/seqbayes/seqbayes/index/lines"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/index/term/input"
)

func bFile(length int) string {
	var text strings.Builder
	for n := range length {
		fmt.Fprintln(&text, n, 7)
	}
	return text.String()
}

func TestLimitsAreExact(t *testing.T) {
	for name, test := range map[string]struct {
		text  func(n int) string
		limit int
		err   error
	}{
		"digits": {func(n int) string { return "-" + strings.Repeat("9", n) }, term.MaxDigits, term.ErrTooLong},
		"list":   {func(n int) string { return strings.Repeat("7,", n) }, input.MaxTerms, input.ErrTooManyTerms},
		"column": {func(n int) string { return strings.Repeat("7\n", n) }, input.MaxTerms, input.ErrTooManyTerms},
		"b-file": {bFile, input.MaxTerms, input.ErrTooManyTerms},
		"line":   {func(n int) string { return "7 # " + strings.Repeat("x", n-4) }, lines.MaxLength, lines.ErrTooLong},
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := input.Parse(test.text(test.limit), input.Options{}); err != nil {
				t.Errorf("at the limit: %v", err)
			}
			if _, err := input.Parse(test.text(test.limit+1), input.Options{}); !errors.Is(err, test.err) || len(err.Error()) > 200 {
				t.Errorf("past the limit: %.300v, want %v", err, test.err)
			}
		})
	}
}

// endless repeats a text for ever.
type endless string

func (e endless) Read(p []byte) (int, error) {
	if len(p) < len(e) {
		return 0, io.ErrShortBuffer
	}
	return copy(p, strings.Repeat(string(e), len(p)/len(e))), nil
}

func TestEndlessInputIsRefused(t *testing.T) {
	for text, want := range map[endless]error{
		"1\n": input.ErrTooManyTerms, "1 2\n": input.ErrTooManyTerms, "1": lines.ErrTooLong, "y\n": term.ErrSyntax,
	} {
		if _, err := input.Read(text, input.Options{}); !errors.Is(err, want) {
			t.Errorf("endless %q gave the error %v, want %v", text, err, want)
		}
	}
}
