package corpus

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/gzip"

	"github.com/seqbayes/seqbayes/index/lines"
)

// chunkSize is how much text changes hands at once. Smaller chunks leave the
// unpacking and the parsing waiting for each other.
const chunkSize = 512 << 10

// A File is a text to read, plain or gzipped, and the name that errors call it by.
type File struct {
	Name string
	io.Reader
}

// A FormatError reports a fault in what a file holds, as opposed to a failure
// to read it.
type FormatError struct {
	File string
	Line int // from 1, or 0 if the fault is the whole file's
	Err  error
}

func (e *FormatError) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %v", e.File, e.Err)
	}
	return fmt.Sprintf("%s, line %d: %v", e.File, e.Line, e.Err)
}

func (e *FormatError) Unwrap() error { return e.Err }

var (
	errCutOff  = errors.New("the gzip stream is cut off; download or copy the file again")
	errDamaged = errors.New("the gzip stream is damaged; download or copy the file again")
	errWebPage = errors.New("this is an HTML page, not a list of sequences; download the file again, with a browser if need be")
)

// scan calls entry with each line of f that is not blank or a comment, and
// reports entry's error as a fault of that line. It returns the text of the
// first "# Last Modified:" comment.
func (f File) scan(ctx context.Context, entry func(line []byte, number int) error) (date string, err error) {
	// The pipe lets unpacking run beside parsing, and ctx interrupt a blocked read.
	text, unpacked := io.Pipe()
	defer text.Close()
	defer context.AfterFunc(ctx, func() { unpacked.CloseWithError(context.Cause(ctx)) })()
	go func() { unpacked.CloseWithError(unpack(unpacked, f.Reader)) }()

	reader := lines.NewReader(bufio.NewReaderSize(text, chunkSize))
	reader.BeforeRead = func() error { return context.Cause(ctx) }
	reader.OnComment = func(comment []byte) {
		if rest, ok := bytes.CutPrefix(comment, []byte("Last Modified:")); ok && date == "" {
			date = string(validText(bytes.TrimSpace(rest)))
		}
	}
	for first := true; ; first = false {
		line, err := reader.Next()
		switch {
		case err == io.EOF: //nolint:errorlint // a failure that wraps io.EOF is not the end
			return date, nil
		case errors.Is(err, errCutOff), errors.Is(err, errDamaged):
			return "", &FormatError{f.Name, reader.Number() + 1, err}
		case errors.Is(err, lines.ErrTooLong):
		case err != nil:
			return "", fmt.Errorf("reading %s: %w", f.Name, err)
		case first && isMarkup(line):
			err = errWebPage
		default:
			err = entry(line, reader.Number())
		}
		if err != nil {
			return "", &FormatError{f.Name, reader.Number(), err}
		}
	}
}

// unpack copies src to dst, through gunzip if it starts as gzip does.
func unpack(dst io.Writer, src io.Reader) error {
	const gzipMagic = "\x1f\x8b"
	buffered := bufio.NewReaderSize(src, 64<<10)
	magic, err := buffered.Peek(len(gzipMagic))
	if err != nil && err != io.EOF { //nolint:errorlint // as in scan
		return err
	}
	if string(magic) != gzipMagic {
		_, err := buffered.WriteTo(dst)
		return err
	}
	unzipped, err := gzip.NewReader(buffered)
	if err == nil {
		chunks := bufio.NewWriterSize(dst, chunkSize)
		_, err = unzipped.WriteTo(chunks)
		err = cmp.Or(chunks.Flush(), err)
	}
	_, corrupt := errors.AsType[flate.CorruptInputError](err)
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF):
		return errCutOff
	case corrupt, errors.Is(err, gzip.ErrHeader), errors.Is(err, gzip.ErrChecksum):
		return errDamaged
	}
	return err
}

// isMarkup reports whether line opens an HTML page rather than a sequence whose
// id happens to start with "<".
func isMarkup(line []byte) bool {
	_, rest := cutWord(line)
	return line[0] == '<' && !bytes.HasPrefix(rest, comma)
}
