package guess_test

import (
	"fmt"
	"math/big"
	"testing"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models/guess"
)

func ask(t *testing.T, ix *index.Index, terms []term.Term, opt guess.Options) guess.Answer {
	t.Helper()
	answer, err := guess.Guess(t.Context(), ix, terms, opt)
	if err != nil {
		t.Fatal(err)
	}
	return answer
}

func read(t *testing.T, ix *index.Index, fn func(*index.Reader)) {
	t.Helper()
	if err := ix.Read(fn); err != nil {
		t.Fatal(err)
	}
}

func asTerms(values []*big.Int) []term.Term {
	terms := make([]term.Term, len(values))
	for i, v := range values {
		terms[i] = term.FromBig(v)
	}
	return terms
}

func brief(terms []term.Term) string { return fmt.Sprintf("%.130s", fmt.Sprint(terms)) }
