// Package indextest provides corpora and indexes for tests.
package indextest

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/corpus"
	"github.com/seqbayes/seqbayes/index/term"
)

// Corpus returns a corpus of the sequences, with the ids that [ID] gives.
func Corpus(sequences ...[]term.Term) *corpus.Corpus {
	c := &corpus.Corpus{Origin: corpus.Origin{Source: "test"}}
	for i, sequence := range sequences {
		c.Add(ID(i), fmt.Sprintf("Sequence number %d", i), sequence)
	}
	return c
}

// ID returns the id of a hypothesis in a [Corpus].
func ID(hypothesis int) string { return fmt.Sprintf("S%d", hypothesis) }

// Open returns an index of c that lasts as long as the test.
func Open(t testing.TB, c *corpus.Corpus) *index.Index {
	t.Helper()
	ix, err := index.Temporary(t.Context(), c)
	return closing(t, ix, err)
}

// Starter returns an index of the starter corpus.
func Starter(t testing.TB) *index.Index {
	t.Helper()
	c, err := corpus.Starter()
	if err != nil {
		t.Fatal(err)
	}
	return Open(t, c)
}

// Data returns the path of a file in the folder that SEQBAYES_DATA names, which
// holds the OEIS. It skips the test if the variable is not set.
func Data(t testing.TB, name string) string {
	t.Helper()
	folder := os.Getenv("SEQBAYES_DATA")
	if folder == "" {
		t.Skip("set SEQBAYES_DATA to a folder with stripped.gz and names.gz")
	}
	return filepath.Join(folder, name)
}

// FullCorpus returns the corpus in the [Data] folder.
func FullCorpus(t testing.TB) *corpus.Corpus {
	t.Helper()
	c, err := corpus.LoadFiles(t.Context(), Data(t, "stripped.gz"), Data(t, "names.gz"))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// Full returns an index of [FullCorpus]: the one that SEQBAYES_FULL_INDEX
// names, or else a new one.
func Full(t testing.TB) *index.Index {
	t.Helper()
	path := os.Getenv("SEQBAYES_FULL_INDEX")
	if path == "" {
		return Open(t, FullCorpus(t))
	}
	ix, err := index.Open(path)
	return closing(t, ix, err)
}

func closing(t testing.TB, ix *index.Index, err error) *index.Index {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { ix.Close() })
	return ix
}

// RandomTerms returns n terms from a small alphabet, in which the first few are
// common and every width of code occurs.
func RandomTerms(random *rand.Rand, n int) []term.Term {
	huge, _ := term.Parse("123456789012345678901234567890123456789012345678901234567890")
	alphabet := append(term.Ints(1, 0, 2, -1, 256, -2, 1<<40, -1<<40), huge, huge.Neg())
	terms := make([]term.Term, n)
	for i := range terms {
		terms[i] = alphabet[min(int(random.ExpFloat64()*2), len(alphabet)-1)]
	}
	return terms
}

// RandomSequences returns n short sequences, of which many are a copy, the
// start, or an extension of the start of an earlier one.
func RandomSequences(random *rand.Rand, n int) [][]term.Term {
	sequences := make([][]term.Term, n)
	for i := range sequences {
		if i > 0 && random.IntN(2) == 0 {
			earlier := sequences[random.IntN(i)]
			sequences[i] = append(sequences[i], earlier[:min(len(earlier), 1+random.IntN(8))]...)
		}
		if len(sequences[i]) == 0 || random.IntN(2) == 0 {
			sequences[i] = append(sequences[i], RandomTerms(random, 1+random.IntN(5))...)
		}
	}
	return sequences
}

// RandomQuery returns the start of one of the sequences, now and then with
// other terms in it or after it.
func RandomQuery(random *rand.Rand, sequences [][]term.Term) []term.Term {
	sequence := sequences[random.IntN(len(sequences))]
	query := append([]term.Term{}, sequence[:random.IntN(len(sequence)+1)]...)
	if len(query) > 0 && random.IntN(4) == 0 {
		query[random.IntN(len(query))] = RandomTerms(random, 1)[0]
	}
	if random.IntN(5) == 0 {
		query = append(query, RandomTerms(random, 2)...)
	}
	return query
}
