package query

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/text"
	"github.com/seqbayes/seqbayes/models"
)

// An Answer is a result that can be written as text or as JSON.
type Answer struct {
	Result any // a pointer to the model's own struct
	Rows   int

	print func(*text.Printer)
}

// NewAnswer returns the answer for a result with so many rows, which render can write.
func NewAnswer[T any](result T, rows int, render func(*text.Printer, T)) Answer {
	return Answer{Result: &result, Rows: rows, print: func(p *text.Printer) { render(p, result) }}
}

// Print writes the answer's text alone.
func (a Answer) Print(p *text.Printer) { a.print(p) }

// WriteText writes the answer's text, and what must be said of its source.
func (a Answer) WriteText(p *text.Printer, source *Source) {
	a.print(p)
	if source.Notice != "" || source.Credit != "" {
		p.Blank()
		p.Note(source.Notice)
		p.Note(source.Credit)
	}
}

// MarshalJSON returns the result alone.
func (a Answer) MarshalJSON() ([]byte, error) { return json.Marshal(a.Result) }

// WriteJSON writes the result as an object on one line. The source adds the
// fields "notice" and "credit", where it has them.
func (a Answer) WriteJSON(out *bytes.Buffer, source *Source) error {
	start := out.Len()
	if f, ok := a.Result.(*models.Forecast); ok {
		out.Write(append(appendForecast(out.AvailableBuffer(), f), '\n'))
	} else if err := json.NewEncoder(out).Encode(a.Result); err != nil {
		return err
	}
	out.Truncate(out.Len() - len("}\n"))
	escapeControls(out, start)
	for _, field := range [...][2]string{{`,"notice":"`, source.Notice}, {`,"credit":"`, source.Credit}} {
		if field[1] != "" { // our own words, with nothing to escape
			out.WriteString(field[0])
			out.WriteString(field[1])
			out.WriteByte('"')
		}
	}
	out.WriteString("}\n")
	return nil
}

// escapeControls escapes what JSON lets through but a terminal would obey, from
// start on. None of that is printable ASCII.
func escapeControls(out *bytes.Buffer, start int) {
	first := slices.IndexFunc(out.Bytes()[start:], func(b byte) bool { return b > '~' })
	if first < 0 {
		return
	}
	rest := string(out.Bytes()[start+first:])
	out.Truncate(start + first)
	for _, r := range rest {
		if format.Steers(r) {
			fmt.Fprintf(out, `\u%04x`, r)
		} else {
			out.WriteRune(r)
		}
	}
}
