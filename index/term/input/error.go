package input

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/seqbayes/seqbayes/index/lines"
	"github.com/seqbayes/seqbayes/index/term"
)

// An Error says why a text was refused, where, and what to write instead.
type Error struct {
	Line     int    // from 1, or 0 for a single line given to Parse
	Position int    // of Token in its line, from 1, or 0 if no token is at fault
	Token    string // as it was written
	Err      error
}

func (e *Error) Error() string {
	var where []string
	if e.Line > 0 {
		where = append(where, "line "+strconv.Itoa(e.Line))
	}
	if e.Position > 0 {
		where = append(where, lines.Quote(e.Token)+" at position "+strconv.Itoa(e.Position))
	}
	return strings.Join(append(where, e.Err.Error()), ": ")
}

func (e *Error) Unwrap() error { return e.Err }

// ErrTooManyTerms reports a query past [MaxTerms].
var ErrTooManyTerms = errors.New("a query may have at most 200,000 terms")

var (
	errEmpty      = errors.New("the input holds no terms; give some, such as 1 2 3, or [] for the empty history")
	errMissing    = errors.New("a term is missing between two separators; add it, or remove one of them")
	errJoined     = errors.New("no separator comes before this term; add a comma or a space")
	errBlank      = errors.New("only robust and search accept a blank; give the term, or use one of those")
	errTrailer    = errors.New(`a dot, "..." or "?" may only end the list; write out every term as an integer`)
	errBracket    = errors.New("this bracket does not enclose the whole list; use one matching pair, or none")
	errMixed      = errors.New("an id cannot be mixed with terms or other ids; give one id, such as A45 or A45:8, or only terms")
	errLength     = errors.New("an id may only be followed by a colon and a number of terms, as in A45:8 or @name:8")
	errThousands  = errors.New("this looks like one number with a thousands separator; remove that, or put one kind of separator between all terms")
	errFailedCell = errors.New("this is a spreadsheet's error, not a term; mend the cell or delete its row")
	errNoValue    = errors.New("this cell holds no number, so a term is missing; fill it in or delete its row")
	errTabs       = errors.New("two tabs come before this term; if they enclose an empty cell, a term is missing")
	errTwoColumns = errors.New("two columns are ambiguous unless the first rises by 1, as in a b-file; keep only the column of terms, without thousands separators, or put all terms on one line")
	errRagged     = errors.New("this looks like a b-file, but this line is not an index and a term; mend it, or put all terms on one line")
)

// A place is a token and where it stands.
type place struct {
	line, position int
	token          string
}

func (p place) fault(err error) error { return &Error{p.line, p.position, p.token, err} }

// explain adds the remedy to the reason that text is not a term.
func explain(text string, err error) error {
	remedy := "write terms as whole numbers, such as 1, -2, 3"
	switch {
	case startsWithID(text):
		return errMixed
	case isMissingValue(text):
		return errNoValue
	case !utf8.ValidString(text) || strings.ContainsFunc(text, isBinary):
		remedy = "this is not plain text, so unpack the file, or save it as text or CSV in UTF-8"
	case errors.Is(err, term.ErrTooLong):
		return err
	case errors.Is(err, term.ErrLeadingZero):
		remedy = "remove it, or the thousands separator before it"
	case strings.Contains(text, "..") || strings.Contains(text, "…"):
		remedy = "write out every term"
	case strings.Trim(text, digits+"+-.,'’ \u00a0\u202f") == "" && strings.ContainsAny(text, ".,'’ \u00a0\u202f"):
		remedy = "write whole numbers, without decimals or thousands separators"
	case hasExponent(text):
		remedy = "write out every digit (in a spreadsheet, format the cells as text)"
	}
	return fmt.Errorf("%w; %s", err, remedy)
}
