// Package lines reads text a line at a time, as people and their programs save
// it: in UTF-8, or UTF-16 behind a byte-order mark, with any kind of line end,
// blank lines and # comments.
package lines

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxLength is the most bytes that a line may hold, without its line end.
const MaxLength = 16 << 20

// ErrTooLong reports a line past [MaxLength].
var ErrTooLong = errors.New("a line may be at most 16 MiB long")

const bufferSize = 64 << 10

// A Reader returns the lines of a text that are neither blank nor comments.
// It never waits for input beyond the line that it returns, so it can serve
// one side of a conversation, and it holds no more than one line in memory.
type Reader struct {
	// BeforeRead, if set, is called whenever the Reader is about to ask for
	// more input, which may block. Next returns its error.
	BeforeRead func() error
	// OnComment, if set, is given the trimmed text after each leading "#".
	OnComment func(text []byte)

	source  io.Reader
	text    *bufio.Reader // source as UTF-8, from the first call of Next
	pending []byte        // taken from text and not yet returned
	plain   int           // leading bytes of pending known to hold no line feed
	partial []byte        // the start of a line that spans several reads
	number  int
	afterCR bool // a line feed that comes next belongs to the previous line
	skip    bool // the rest of an over-long line is still to be dropped
	err     error
}

// NewReader returns a Reader of source. It reads nothing yet.
func NewReader(source io.Reader) *Reader { return &Reader{source: source} }

// Number returns the number, from 1, of the line that Next last returned or
// refused. Blank lines and comments count.
func (r *Reader) Number() int { return r.number }

// Next returns the next line without the space around it. The bytes are valid
// until the next call, and need not be valid UTF-8. After the last line the
// error is [io.EOF]. [ErrTooLong] comes as soon as a line passes the limit, and
// the next call goes on with the line after it. Any other error is final.
func (r *Reader) Next() ([]byte, error) {
	for {
		line, err := r.rawLine()
		if err != nil {
			return nil, err
		}
		switch line = bytes.TrimSpace(line); {
		case len(line) == 0:
		case line[0] != '#' || IsFailedCell(line):
			return line, nil
		case r.OnComment != nil:
			r.OnComment(bytes.TrimSpace(line[1:]))
		}
	}
}

// IsFailedCell reports whether text starts with what a spreadsheet saves for a
// formula without a value. Such a line is no comment: to skip it would drop data.
func IsFailedCell(text []byte) bool {
	rest, ok := bytes.CutPrefix(text, []byte("#"))
	if !ok {
		return false
	}
	after := bytes.TrimLeftFunc(rest, func(r rune) bool { return unicode.IsUpper(r) || strings.ContainsRune("/.0¡¿", r) })
	word := rest[:len(rest)-len(after)]
	if len(word) > 0 && len(after) > 0 && (after[0] == '!' || after[0] == '?') {
		after = after[1:]
	} else if !slices.Contains(notAvailable, string(word)) {
		return false
	}
	next, _ := utf8.DecodeRune(bytes.TrimLeft(after, " "))
	return !unicode.IsLetter(next) // as it is in "#NOTE! a comment"
}

// notAvailable is #N/A in several languages. Every other error is a word in
// capitals and then "!" or "?", such as #DIV/0!, #NAME? or #WERT!.
var notAvailable = []string{"N/A", "NV", "N/D", "N/B", "N.D.", "I/T", "Н/Д"}

func (r *Reader) rawLine() ([]byte, error) {
	r.partial = r.partial[:0]
	for {
		if err := r.fill(); err != nil {
			if !errors.Is(err, io.EOF) || len(r.partial) == 0 {
				return nil, err
			}
			r.number++
			return r.partial, nil
		}
		piece, ended := r.cut()
		switch {
		case r.skip:
			r.skip = !ended
		case len(r.partial)+len(piece) > MaxLength:
			r.number++
			r.skip = !ended
			return nil, ErrTooLong
		case !ended:
			r.partial = append(r.partial, piece...)
		default:
			r.number++
			if len(r.partial) > 0 {
				r.partial = append(r.partial, piece...)
				piece = r.partial
			}
			return piece, nil
		}
	}
}

// cut takes pending up to its first line end, or all of it if it has none.
func (r *Reader) cut() (piece []byte, ended bool) {
	if r.afterCR && r.pending[0] == '\n' {
		r.pending = r.pending[1:]
	}
	if i := bytes.IndexByte(r.pending[r.plain:], '\n'); i >= 0 {
		r.plain += i
	} else {
		r.plain = len(r.pending)
	}
	end := bytes.IndexByte(r.pending[:r.plain], '\r')
	if r.afterCR = end >= 0; !r.afterCR {
		end = r.plain
	}
	piece, ended = r.pending[:end], end < len(r.pending)
	r.pending, r.plain = r.pending[min(end+1, len(r.pending)):], max(r.plain-end-1, 0)
	return piece, ended
}

// fill makes sure that pending is not empty, with at most one read.
func (r *Reader) fill() error {
	if len(r.pending) > 0 || r.err != nil {
		return r.err
	}
	if r.BeforeRead != nil {
		if r.err = r.BeforeRead(); r.err != nil {
			return r.err
		}
	}
	if r.text == nil {
		if r.text, r.err = decode(r.source); r.err != nil {
			return r.err
		}
	}
	if _, r.err = r.text.Peek(1); r.err == nil {
		r.pending, _ = r.text.Peek(r.text.Buffered())
		_, r.err = r.text.Discard(len(r.pending))
	}
	return r.err
}

// decode turns source into UTF-8. The decoder waits for three bytes, which a
// conversation may never send, so a text that starts in ASCII goes around it.
func decode(source io.Reader) (*bufio.Reader, error) {
	raw := bufio.NewReaderSize(source, bufferSize)
	if first, err := raw.Peek(1); err != nil || first[0] < utf8.RuneSelf {
		return raw, err
	}
	return bufio.NewReaderSize(transform.NewReader(raw, encoding.BOMOverride(transform.Nop)), bufferSize), nil
}

// Quote returns the start of a user's text in quotes, with control characters
// escaped, fit for an error message.
func Quote(text string) string {
	const most = 40
	count := 0
	for at := range text {
		if count++; count > most {
			return strconv.Quote(text[:at]) + "..."
		}
	}
	return strconv.Quote(text)
}
