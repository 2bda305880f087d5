// Package input reads the terms of a query as people type, paste and save them:
// a list, a column, a b-file, or a reference to a sequence. It never drops a
// token or guesses at one.
package input

import (
	"errors"
	"io"
	"strings"

	"github.com/seqbayes/seqbayes/index/lines"
	"github.com/seqbayes/seqbayes/index/term"
)

// MaxTerms is the most terms that a query may have.
const MaxTerms = 200_000

// Options widen what counts as a term.
type Options struct {
	Blanks bool // accept "_", for a term that was not seen
}

// An Input is what a text asks about: its Terms, or those that Ref stands for.
type Input struct {
	Terms   []term.Term // never nil; "_" is the zero Term
	Ref     *Ref        // if set, Terms is empty
	Notices []string    // how the text was understood, where that is not plain
}

// Parse reads one query from text, in time linear in its length. Text that is
// empty or all space is the empty history. Every error is an [*Error].
func Parse(text string, opt Options) (Input, error) {
	line := strings.TrimSpace(text)
	if line == "" {
		return Input{Terms: []term.Term{}}, nil
	}
	if len(text) > lines.MaxLength || strings.ContainsAny(text, "\r\n") || strings.HasPrefix(text, "\ufeff") {
		return Read(strings.NewReader(text), opt)
	}
	p := parser{Options: opt}
	if err := p.addLine(line, 0); err != nil {
		return Input{}, err
	}
	return p.finish()
}

// ParseRow is [Parse] for one line of a file that holds a query on each. It
// ignores the empty cells with which a spreadsheet pads its shorter rows.
func ParseRow(row string, opt Options) (Input, error) { return Parse(trimPadding(row), opt) }

// Read reads one query from a file, by the rules of [Parse], except that it
// refuses an empty file. It stops reading at the first fault or broken limit.
// A fault of the text is an [*Error]; any other error is r's.
func Read(r io.Reader, opt Options) (Input, error) {
	p := parser{Options: opt}
	reader := lines.NewReader(r)
	reader.OnComment = func(text []byte) { p.addComment(text, reader.Number(), p.started) }
	for {
		line, err := reader.Next()
		switch {
		case err == nil:
			err = p.addLine(string(line), reader.Number())
		case errors.Is(err, lines.ErrTooLong):
			err = &Error{Line: reader.Number(), Err: err}
		case errors.Is(err, io.EOF):
			return p.finish()
		}
		if err != nil {
			return Input{}, err
		}
	}
}
