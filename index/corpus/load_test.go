package corpus_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"github.com/seqbayes/seqbayes/index/corpus"
	"github.com/seqbayes/seqbayes/index/lines"
	"github.com/seqbayes/seqbayes/index/term"
)

const (
	cleanStripped = "z ,1,-2,3,\nA000001 ,100000000000000000000000000000000000000000,\n<é> ,0,0,\n"
	cleanNames    = "z Last, but first\n<é> Zéro, twice\n"
)

func file(name, text string) corpus.File {
	return corpus.File{Name: name, Reader: strings.NewReader(text)}
}

func load(t *testing.T, stripped, names string) (*corpus.Corpus, error) {
	return corpus.Load(t.Context(), file("stripped", stripped), file("names", names))
}

func written(t *testing.T, c *corpus.Corpus) (stripped, names string) {
	t.Helper()
	var s, n strings.Builder
	if err := errors.Join(c.WriteStripped(&s), c.WriteNames(&n)); err != nil {
		t.Fatal(err)
	}
	return s.String(), n.String()
}

func gzipped(text string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = io.WriteString(w, text) // a Buffer never fails
	w.Close()
	return packed.String()
}

func TestSavedFormsGiveTheSameCorpus(t *testing.T) {
	utf16 := func(text string) string {
		encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		return encoded
	}
	for name, save := range map[string]func(string) string{
		"clean":            strings.Clone,
		"gzip":             gzipped,
		"two gzip members": func(s string) string { return gzipped(s[:7]) + gzipped(s[7:]) },
		"byte-order mark":  func(s string) string { return "\ufeff" + s },
		"UTF-16":           utf16,
		"gzipped UTF-16":   func(s string) string { return gzipped(utf16(s)) },
		"no final newline": strings.TrimSpace,
		"CRLF":             strings.NewReplacer("\n", "\r\n").Replace,
		"CR":               strings.NewReplacer("\n", "\r").Replace,
		"comments":         strings.NewReplacer("\n", "\n\n# a comment\n").Replace,
		"stray spaces":     strings.NewReplacer("\n", " \t\n ", "z ", "z\t ", "> ", ">\u00a0", ",-2,", ", -2 ,").Replace,
	} {
		t.Run(name, func(t *testing.T) {
			c, err := load(t, save(cleanStripped), save(cleanNames))
			if err != nil {
				t.Fatal(err)
			}
			if stripped, names := written(t, c); stripped != cleanStripped || names != cleanNames {
				t.Errorf("read as\n%s%s", stripped, names)
			}
		})
	}
}

func TestFilesOutOfStep(t *testing.T) {
	c, err := corpus.Load(t.Context(),
		file("folder/stripped.gz", "# OEIS\n# Last Modified: April  6 00:03 EDT 2019\ne ,,\nd ,4,\nc ,\nb ,2,\na ,1,\n"),
		file("names", "a One \xff\nb\nc Empty\nd Four\nf Absent\n"))
	if err != nil {
		t.Fatal(err)
	}
	if stripped, names := written(t, c); stripped != "d ,4,\nb ,2,\na ,1,\n" || names != "d Four\na One \ufffd\n" {
		t.Errorf("read as\n%s%s", stripped, names)
	}
	if want := (corpus.Origin{Source: "stripped.gz", Date: "April  6 00:03 EDT 2019"}); c.Origin != want || c.Skipped != 2 {
		t.Errorf("the origin is %+v, with %d skipped; want %+v, with 2", c.Origin, c.Skipped, want)
	}
}

func TestFaultsNameTheFileAndLine(t *testing.T) {
	const good = "a ,1,\n"
	for _, test := range []struct{ stripped, names, want string }{
		{good + "b ,1,x,", "", `stripped, line 2: term 2, "x": not an integer`},
		{good + "b ,1,,2,", "", `stripped, line 2: term 2, "": not an integer`},
		{good + "b ,1 2,", "", `stripped, line 2: term 1, "1 2": not an integer`},
		{good + "b ,1,000,", "", `stripped, line 2: term 2, "000": a number may not have a leading zero`},
		{good + "b ,1,23", "", "stripped, line 2: the line does not end with a comma"},
		{good + "\nb", "", "stripped, line 3: no comma follows the id"},
		{"0 1\n1 1\n", "", "stripped, line 1: no comma follows the id"},
		{"b ,1,\n" + good + "b ,,\n" + good, "", `stripped, line 3: the id "b" repeats that of line 1`},
		{good, "a One\n#\na Two", `names, line 3: the id "a" repeats that of line 1`},
		{"a\x1b[2J ,1,", "", `stripped, line 1: the id "a\x1b[2J" is not printable`},
		{"caf\xe9 ,1,", "", `stripped, line 1: the id "caf\xe9" is not printable`},
		{"", "", "stripped: the corpus is empty"},
		{"# a comment\na ,,\n", "", "stripped: the corpus is empty"},
		{"\n<!DOCTYPE html>\n", "", "stripped, line 2: this is an HTML page"},
		{good, "<html lang=en>\n", "names, line 1: this is an HTML page"},
		{cleanNames, cleanStripped, "stripped, line 1: no comma follows the id and a space, so this is not a line of a stripped file (is it the names file?)"},
		{good, good, "names, line 1: this is a list of terms"},
		{"a ," + strings.Repeat("1", term.MaxDigits+1) + ",", "", `stripped, line 1: term 1, "` + strings.Repeat("1", 40) + `"...: a term may have at most 10,000 digits`},
		{good + strings.Repeat("x", lines.MaxLength+1), "", "stripped, line 2: a line may be at most 16 MiB"},
		{gzipped(good) + "rubbish at the end", "", "stripped, line 2: the gzip stream is damaged"},
	} {
		_, err := load(t, test.stripped, test.names)
		if fault, ok := errors.AsType[*corpus.FormatError](err); !ok || !strings.HasPrefix(fault.Error(), test.want) {
			t.Errorf("%.40q and %.40q gave the error %v, want %s", test.stripped, test.names, err, test.want)
		}
	}
}

func TestBrokenGzipIsNeverMisread(t *testing.T) {
	packed := gzipped(cleanStripped)
	for length := 2; length < len(packed); length++ {
		_, err := load(t, packed[:length], "")
		if fault, ok := errors.AsType[*corpus.FormatError](err); !ok || !strings.Contains(fault.Error(), "gzip stream is cut off") {
			t.Errorf("cut to %d of %d bytes, the error is %v", length, len(packed), err)
		}
	}
	for bit := range 8 * len(packed) {
		flipped := []byte(packed)
		flipped[bit/8] ^= 1 << (bit % 8)
		c, err := load(t, string(flipped), "")
		if err == nil {
			if stripped, _ := written(t, c); stripped != cleanStripped {
				t.Errorf("with bit %d flipped, the corpus is %q", bit, stripped)
			}
		} else if _, ok := errors.AsType[*corpus.FormatError](err); !ok {
			t.Errorf("with bit %d flipped, the error is %v", bit, err)
		}
	}
}

func TestReadFailureIsNotAFault(t *testing.T) {
	failure := errors.New("disk on fire")
	for _, start := range []string{"", "a ,1,\nb ,", gzipped(cleanStripped)[:30]} {
		broken := corpus.File{Name: "stripped", Reader: io.MultiReader(strings.NewReader(start), iotest.ErrReader(failure))}
		_, err := corpus.Load(t.Context(), broken, corpus.File{})
		if _, fault := errors.AsType[*corpus.FormatError](err); fault || !errors.Is(err, failure) {
			t.Errorf("after %q the error is %v, want %v", start, err, failure)
		}
	}
}

func TestCancelInterruptsABlockedRead(t *testing.T) {
	source, feed := io.Pipe()
	defer feed.Close()
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		_, _ = io.WriteString(feed, "a ,1,\n") // returns once Load has read it
		cancel()
	}()
	if _, err := corpus.Load(ctx, corpus.File{Name: "stdin", Reader: source}, corpus.File{}); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}

func TestWriteReportsFailure(t *testing.T) {
	var c corpus.Corpus
	c.Add("a", "One", term.Ints(1))
	closed, w := io.Pipe()
	closed.Close()
	for _, err := range []error{c.WriteStripped(w), c.WriteNames(w)} {
		if !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("the error is %v", err)
		}
	}
}

func TestReadIDs(t *testing.T) {
	ids, err := corpus.ReadIDs(file("ids", "\ufeff# held out\r\nA000045\r\n\r\n mine "))
	if want := []string{"A000045", "mine"}; err != nil || !slices.Equal(ids, want) {
		t.Errorf("ReadIDs = %q, %v; want %q", ids, err, want)
	}
	for text, want := range map[string]string{"a\nb c": `ids, line 2: "b c" is more than one word`, "# none": "ids: the file holds no ids"} {
		_, err := corpus.ReadIDs(file("ids", text))
		if fault, ok := errors.AsType[*corpus.FormatError](err); !ok || !strings.HasPrefix(fault.Error(), want) {
			t.Errorf("%q gave the error %v, want %s", text, err, want)
		}
	}
}

func TestStarter(t *testing.T) {
	c, err := corpus.Starter()
	if err != nil {
		t.Fatal(err)
	}
	if c.Len() < 150 || c.Skipped > 0 || c.Origin.Source != "starter" {
		t.Errorf("the starter has %d sequences, %d skipped, from %q", c.Len(), c.Skipped, c.Origin.Source)
	}
	if unnamed := c.Filter(func(i int) bool { return len(c.Names.At(i)) == 0 }); unnamed.Len() > 0 {
		t.Errorf("%s has no name", unnamed.IDs.At(0))
	}
}

// FuzzLoad checks that any two files are a fault, or a corpus that survives
// being written and read again.
func FuzzLoad(f *testing.F) {
	f.Add(cleanStripped, cleanNames)
	f.Add(gzipped(cleanStripped), "\xff\xfez\x00 \x00Z\x00")
	f.Add("a , +1,-0,\r\nb ,,", "b \xff")
	f.Fuzz(func(t *testing.T, stripped, names string) {
		c, err := load(t, stripped, names)
		if err != nil {
			if _, ok := errors.AsType[*corpus.FormatError](err); !ok {
				t.Fatalf("the error is %T %v", err, err)
			}
			return
		}
		stripped, names = written(t, c)
		again, err := load(t, stripped, "")
		if err != nil || !utf8.ValidString(stripped+names) {
			t.Fatalf("%q and %q were written, and gave the error %v", stripped, names, err)
		}
		if !bytes.Equal(again.Terms.Data, c.Terms.Data) || !bytes.Equal(again.IDs.Data, c.IDs.Data) {
			t.Errorf("%q is read back as another corpus", stripped)
		}
	})
}
