package corpus_test

import (
	"compress/gzip"
	"crypto/sha256"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/seqbayes/seqbayes/index/corpus"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/index/term/input"
)

// openData opens a file of the folder that SEQBAYES_DATA names, or skips the test.
func openData(t *testing.T, name string) corpus.File {
	t.Helper()
	folder := os.Getenv("SEQBAYES_DATA")
	if folder == "" {
		t.Skip("SEQBAYES_DATA does not name a folder with the full corpus")
	}
	file, err := os.Open(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { file.Close() })
	return corpus.File{Name: name, Reader: file}
}

func TestFullCorpus(t *testing.T) {
	full, err := corpus.Load(t.Context(), openData(t, "stripped.gz"), openData(t, "names.gz"))
	if err != nil {
		t.Fatal(err)
	}
	ordinals := make(map[string]int, full.Len())
	for i := range full.Len() {
		ordinals[string(full.IDs.At(i))] = i
	}
	// agrees checks terms against the listing of id, as far as both go.
	agrees := func(t *testing.T, id string, terms []term.Term) {
		t.Helper()
		i, found := ordinals[id]
		listed := full.Sequence(i)
		if n := min(len(terms), len(listed)); !found || n == 0 || !slices.Equal(terms[:n], listed[:n]) {
			t.Errorf("%s is %v, but the full corpus lists %v", id, terms[:n], listed[:n])
		}
	}

	t.Run("is written back exactly", func(t *testing.T) {
		got, want := sha256.New(), sha256.New()
		text, err := gzip.NewReader(openData(t, "stripped.gz"))
		if err != nil {
			t.Fatal(err)
		}
		if _, err := io.Copy(want, text); err != nil {
			t.Fatal(err)
		}
		if err := full.WriteStripped(got); err != nil || !slices.Equal(got.Sum(nil), want.Sum(nil)) {
			t.Errorf("WriteStripped gave other bytes than stripped.gz holds, and the error %v", err)
		}
	})
	t.Run("agrees with the starter", func(t *testing.T) {
		starter, err := corpus.Starter()
		if err != nil {
			t.Fatal(err)
		}
		for i := range starter.Len() {
			agrees(t, string(starter.IDs.At(i)), starter.Sequence(i))
		}
	})
	t.Run("agrees with the b-files", func(t *testing.T) {
		for _, number := range []string{"000036", "000045", "076586", "340281"} {
			in, err := input.Read(openData(t, filepath.Join("b-files", "b"+number+".txt")), input.Options{})
			if err != nil {
				t.Fatal(err)
			}
			agrees(t, "A"+number, in.Terms)
		}
	})
}
