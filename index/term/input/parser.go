package input

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/seqbayes/seqbayes/index/lines"
	"github.com/seqbayes/seqbayes/index/term"
)

// maxHeader is the most lines of words that may stand above the numbers.
const maxHeader = 100

// A parser gathers the numbers of a text line by line. Which of them are terms
// is decided at the end, from how they were laid out.
type parser struct {
	Options
	table

	header, headerEnd place // the first and the last skipped line, whole
	headerLines       int
	started           bool // the header is over

	ref            *Ref
	id             place // of a reference or a stripped line, which must stand alone
	opener, closer place
	trailer        place // the first "...", "?" or full stop
	grouping       grouping
	holes
}

func (p *parser) addLine(line string, number int) error {
	if cell, ok := unquote(line); ok && cell == "" {
		p.lastEmptyCell = max(number, 1)
		return nil
	}
	if isEmptyRow(line) {
		return nil
	}
	p.addFilled(number, p.started)
	if p.id.token != "" {
		return p.id.fault(errMixed)
	}
	if _, stripped := strippedTerms(line); !p.started && (stripped || startsWithWord(line)) {
		return p.addWords(line, number)
	}
	if cell, ok := unquote(line); ok && !p.started {
		line = cell
		p.grouping.note(quotation)
	}
	p.started = true
	return p.addList(line, number)
}

// isEmptyRow reports whether line holds nothing but separators and empty cells.
func isEmptyRow(line string) bool {
	for rest, cell := line, true; cell; {
		if _, rest = cutGap(rest); rest == "" {
			return true
		}
		rest, cell = strings.CutPrefix(rest, `""`)
	}
	return false
}

func startsWithWord(line string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(line, quotes+",; \t"))
	return unicode.IsLetter(first) || first == '@'
}

// addWords takes a line above the numbers: a reference, a stripped line or a header.
func (p *parser) addWords(line string, number int) error {
	line, _ = unquote(line)
	word := line
	if end := strings.IndexFunc(line, unicode.IsSpace); end >= 0 {
		word = line[:end]
	}
	at := place{number, 1, word}
	if list, ok := strippedTerms(line); ok {
		p.id = at
		return p.addList(list, number)
	}
	first, rest := cutToken(strings.TrimLeft(line, quotes+",; \t"))
	first = strings.TrimRight(first, quotes)
	if isMissingValue(first) && !strings.ContainsFunc(rest, unicode.IsLetter) {
		return place{number, 1, first}.fault(errNoValue)
	}
	if startsWithID(first) {
		ref, ok := parseRef(word)
		switch _, rest := cutGap(line[len(word):]); {
		case rest != "" || !ok && strings.ContainsFunc(word, isMark):
			return at.fault(errMixed)
		case !ok:
			return at.fault(errLength)
		}
		p.id, p.ref = at, &ref
		return nil
	}
	p.headerEnd, p.emptyCell = place{number, 1, line}, 0
	if p.headerLines++; p.headerLines == 1 {
		p.header = p.headerEnd
	}
	if p.headerLines > maxHeader {
		return p.strayHeader()
	}
	return nil
}

// strayHeader reports words that turned out to have no numbers below them.
func (p *parser) strayHeader() error {
	at := p.header
	_, line := cutGap(at.token)
	at.token, _ = cutToken(line)
	return at.fault(explain(at.token, term.ErrSyntax))
}

func (p *parser) addList(line string, number int) error {
	at := place{line: number, position: 1}
	p.beginRow(number)
	for {
		before, rest := cutGap(line)
		if rest == "" {
			p.endRow(before)
			return nil
		}
		at.token, line = cutToken(rest)
		if before.marks > 1 && p.midRow() {
			return place{number, at.position, strings.TrimSpace(before.text)}.fault(errMissing)
		}
		var err error
		if isOneOf(openers+closers, at.token[0]) {
			err = p.addBracket(at)
		} else {
			err = p.addWord(at, before)
			at.position++
		}
		if err != nil {
			return err
		}
	}
}

func (p *parser) addBracket(at place) error {
	pair := strings.Index(closers, at.token)
	switch {
	case pair < 0 && p.opener.token == "" && len(p.numbers) == 0:
		p.opener = at
	case pair >= 0 && p.opener.token == openers[pair:pair+1] && p.closer.token == "":
		p.closer = at
	default:
		return at.fault(errBracket)
	}
	return nil
}

// addWord takes a number, a trailer, or a number with a trailer joined to it.
func (p *parser) addWord(at place, before gap) error {
	text, trailed := at.token, false
	if last := text[len(text)-1]; last < '0' || last > '9' {
		if lines.IsFailedCell([]byte(text)) { // which may end as a trailer does
			return at.fault(errFailedCell)
		}
		text = strings.TrimRight(text, trailers)
		trailed = text != at.token
	}
	if text != "" {
		if err := p.addNumber(at, text, before); err != nil {
			return err
		}
	}
	if trailed && p.trailer.token == "" {
		p.trailer = at
	}
	return nil
}

func (p *parser) addNumber(at place, text string, before gap) error {
	value, err := p.value(text)
	switch {
	case p.trailer.token != "":
		return p.trailer.fault(errTrailer)
	case p.closer.token != "":
		return p.closer.fault(errBracket)
	case err != nil:
		return at.fault(err)
	case p.midRow() && before.kind() == nothing:
		return at.fault(errJoined)
	}
	if p.midRow() {
		p.addGap(before, at)
	}
	p.grouping.add(at, text, before, p.midRow())
	if !p.add(value, before) {
		return at.fault(ErrTooManyTerms)
	}
	return nil
}

func (p *parser) value(text string) (term.Term, error) {
	text, _ = unquote(text)
	if text == "_" {
		if !p.Blanks {
			return term.Term{}, errBlank
		}
		return term.Term{}, nil
	}
	value, err := term.Parse(plainSign(text))
	if err != nil {
		return value, explain(text, err)
	}
	return value, nil
}

func (p *parser) finish() (Input, error) {
	in := Input{Terms: []term.Term{}, Ref: p.ref}
	bracketed := p.opener.token != ""
	switch {
	case bracketed && p.closer.token == "":
		return Input{}, p.opener.fault(errBracket)
	case len(p.numbers) > 0:
		var err error
		if in, err = p.terms(bracketed); err != nil {
			return Input{}, err
		}
	case p.trailer.token != "":
		return Input{}, p.trailer.fault(errEmpty)
	case p.ref != nil:
	case p.headerLines > 0:
		return Input{}, p.strayHeader()
	case !bracketed && p.lastEmptyCell == 0:
		return Input{}, &Error{Err: errEmpty}
	}
	if p.headerLines > 0 {
		in.Notices = append([]string{p.headerNotice()}, in.Notices...)
	}
	return in, nil
}

// terms picks the terms out of the numbers.
func (p *parser) terms(bracketed bool) (Input, error) {
	if err := p.checkPadding(); err != nil {
		return Input{}, err
	}
	if !bracketed && p.hasTwoColumns() {
		return p.bFile()
	}
	if err := p.grouping.check(); err != nil {
		return Input{}, err
	}
	if len(p.numbers) == len(p.rows) {
		return p.column(p.numbers)
	}
	in, err := p.list(bracketed)
	if err == nil {
		in.Notices = append(in.Notices, p.rowNotices()...)
	}
	return in, err
}

func (p *parser) headerNotice() string {
	describe := func(at place) string { return fmt.Sprintf("%s on line %d", lines.Quote(at.token), at.line) }
	if p.headerLines == 1 {
		return "skipped the header " + describe(p.header)
	}
	return fmt.Sprintf("skipped %d header lines, from %s to %s", p.headerLines, describe(p.header), describe(p.headerEnd))
}
