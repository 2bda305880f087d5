package corpus_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/corpus"
	"github.com/seqbayes/seqbayes/index/indextest"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/index/term/input"
)

func TestFullCorpusAgreesWithOtherSources(t *testing.T) {
	full := indextest.Full(t)
	// agrees checks terms against the listing of id, as far as both go.
	agrees := func(t *testing.T, id string, terms []term.Term) {
		t.Helper()
		var listed []term.Term
		err := full.Read(func(r *index.Reader) {
			if hypothesis, found := r.Find(id); found {
				listed = r.Terms(hypothesis)
			}
		})
		if n := min(len(terms), len(listed)); err != nil || n == 0 || !slices.Equal(terms[:n], listed[:n]) {
			t.Errorf("%s is %v, but the full corpus lists %v, with the error %v", id, terms[:n], listed[:n], err)
		}
	}

	t.Run("the starter", func(t *testing.T) {
		starter, err := corpus.Starter()
		if err != nil {
			t.Fatal(err)
		}
		for i := range starter.Len() {
			agrees(t, string(starter.IDs.At(i)), starter.Sequence(i))
		}
	})
	t.Run("b-files", func(t *testing.T) {
		paths, _ := filepath.Glob(indextest.Data(t, "b-files/b??????.txt"))
		if len(paths) == 0 {
			t.Skip("the folder has no b-files")
		}
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			in, err := input.Parse(string(text), input.Options{})
			if err != nil {
				t.Fatal(err)
			}
			agrees(t, "A"+filepath.Base(path)[1:7], in.Terms)
		}
	})
}
