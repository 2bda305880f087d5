package lines_test

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/seqbayes/seqbayes/index/lines"
)

// readAll returns "number:line" for each line, with "too long" for those that are.
func readAll(t *testing.T, source io.Reader) []string {
	t.Helper()
	var got []string
	for reader := lines.NewReader(source); ; {
		line, err := reader.Next()
		switch {
		case errors.Is(err, io.EOF):
			return got
		case errors.Is(err, lines.ErrTooLong):
			line = []byte("too long")
		case err != nil:
			t.Fatal(err)
		}
		got = append(got, fmt.Sprintf("%d:%s", reader.Number(), line))
	}
}

func TestSavedForms(t *testing.T) {
	want := []string{"1:é", "4:b"}
	for _, text := range []string{
		"é\n\n#\nb\n",
		"é\r\n\r\n# c\r\nb",
		"é\r\r#\rb\r",
		" é\t\n\u00a0\n  # c\nb \n\n",
		"\ufeffé\n\n#\nb",
		"\xff\xfe\xe9\x00\n\x00\n\x00\n\x00b\x00",
		"\xfe\xff\x00\xe9\x00\n\x00\n\x00\n\x00b",
	} {
		for _, source := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
			if got := readAll(t, source); !slices.Equal(got, want) {
				t.Errorf("%q is read as %q", text, got)
			}
		}
	}
}

func TestLongLines(t *testing.T) {
	longest := strings.Repeat("x", lines.MaxLength)
	got := readAll(t, strings.NewReader(longest+"\r\n"+longest+"x\r\na\n"+longest+longest+"x\nb"))
	if want := []string{"1:" + longest, "2:too long", "3:a", "4:too long", "5:b"}; !slices.Equal(got, want) {
		t.Errorf("read %.20q, want %.20q", got, want)
	}
}

// A script gives one of its parts to each Read, and logs it.
type script struct {
	parts []string
	log   *[]string
}

func (s *script) Read(p []byte) (int, error) {
	if len(s.parts) == 0 {
		return 0, io.EOF
	}
	part := s.parts[0]
	s.parts, *s.log = s.parts[1:], append(*s.log, "read")
	return copy(p, part), nil
}

func TestConversation(t *testing.T) {
	var log []string
	reader := lines.NewReader(&script{[]string{"1\n", "2\r", "\n3\n4\n# c\n5", "6\n"}, &log})
	reader.BeforeRead = func() error {
		log = append(log, "flush")
		return nil
	}
	for line, err := reader.Next(); err == nil; line, err = reader.Next() {
		log = append(log, string(line))
	}
	if got, want := strings.Join(log, " "), "flush read 1 flush read 2 flush read 3 4 flush read 56 flush"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestFailuresAreFinal(t *testing.T) {
	failure := errors.New("failure")
	failingSource := lines.NewReader(io.MultiReader(strings.NewReader("half a li"), iotest.ErrReader(failure)))
	failingHook := lines.NewReader(strings.NewReader("a line\n"))
	failingHook.BeforeRead = func() error { return failure }
	for _, reader := range []*lines.Reader{failingSource, failingSource, failingHook, failingHook} {
		if line, err := reader.Next(); !errors.Is(err, failure) {
			t.Errorf("Next = %q, %v; want the failure", line, err)
		}
	}
}

func TestQuote(t *testing.T) {
	for text, want := range map[string]string{
		"a\x1b[2J\xff":          `"a\x1b[2J\xff"`,
		strings.Repeat("é", 40): `"` + strings.Repeat("é", 40) + `"`,
		strings.Repeat("é", 41): `"` + strings.Repeat("é", 40) + `"...`,
	} {
		if got := lines.Quote(text); got != want {
			t.Errorf("Quote(%q) = %s, want %s", text, got, want)
		}
	}
}

// FuzzReader compares the Reader, however its input is cut up, with a plain split.
func FuzzReader(f *testing.F) {
	f.Add("a\r\n\rb\n\r#c\n d ", uint8(2))
	f.Add("#N/A\n#NB! a comment", uint8(3))
	f.Fuzz(func(t *testing.T, text string, size uint8) {
		text = " " + text // so that it has no byte-order mark
		var want, parts []string
		for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
			if line = strings.TrimSpace(line); line != "" && (line[0] != '#' || lines.IsFailedCell([]byte(line))) {
				want = append(want, fmt.Sprintf("%d:%s", i+1, line))
			}
		}
		for part := range slices.Chunk([]byte(text), int(size)+1) {
			parts = append(parts, string(part))
		}
		if got := readAll(t, &script{parts, new([]string)}); !slices.Equal(got, want) {
			t.Errorf("read %q, want %q", got, want)
		}
	})
}

func ExampleReader() {
	reader := lines.NewReader(strings.NewReader("\ufeff# queries\r\n1 2 3\r\n\r\n1 1 2"))
	for line, err := reader.Next(); err == nil; line, err = reader.Next() {
		fmt.Printf("line %d: %s\n", reader.Number(), line)
	}
	// Output:
	// line 2: 1 2 3
	// line 4: 1 1 2
}
