package input

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	openers  = "[{("
	closers  = "]})" // in the order of openers
	quotes   = `"'`
	trailers = ".…?"
	digits   = "0123456789"
)

// A kind is a way of separating two terms.
type kind uint8

const (
	bareComma kind = iota
	bareSpace
	bareFineSpace // no-break, thin and the like
	spacedComma
	semicolon
	wideSpace // a tab, or several spaces
	lineBreak
	quotation // the quotes around a whole list
	nothing

	groupingKinds = bareFineSpace + 1 // the kinds that also group thousands
)

// A gap is the separators between two tokens, as written.
type gap struct {
	text  string
	marks int // commas and semicolons
}

func (g gap) kind() kind {
	switch {
	case g.text == "":
		return nothing
	case g.text == ",":
		return bareComma
	case g.text == " ":
		return bareSpace
	case g.marks > 0 && strings.Contains(g.text, ","):
		return spacedComma
	case g.marks > 0:
		return semicolon
	case len(g.text) > 1 && utf8.RuneCountInString(g.text) == 1:
		return bareFineSpace
	}
	return wideSpace
}

func isMark(r rune) bool { return r == ',' || r == ';' }

// cutGap splits text before its first token. A "#" that stands alone after a
// separator starts a comment, which is dropped.
func cutGap(text string) (g gap, rest string) {
	for at, r := range text {
		switch {
		case isMark(r):
			g.marks++
		case unicode.IsSpace(r):
		case r == '#' && (at+1 == len(text) || text[at+1] == ' '):
			return gap{text[:at], g.marks}, ""
		default:
			return gap{text[:at], g.marks}, text[at:]
		}
	}
	return gap{text, g.marks}, ""
}

// cutToken splits text, which starts with no separator, after a bracket, a
// quoted cell or a word.
func cutToken(text string) (token, rest string) {
	if isOneOf(quotes, text[0]) {
		if end := strings.IndexByte(text[1:], text[0]); end >= 0 {
			return text[:end+2], text[end+2:]
		}
	}
	for at, r := range text {
		if '0' <= r && r <= '9' {
			continue
		}
		if isMark(r) || unicode.IsSpace(r) || isOneOf(openers+closers, text[at]) {
			return text[:max(at, 1)], text[max(at, 1):]
		}
	}
	return text, ""
}

// unquote returns what is inside token, if that is one quoted cell.
func unquote(token string) (cell string, ok bool) {
	if len(token) < 2 || !isOneOf(quotes, token[0]) || strings.IndexByte(token[1:], token[0]) != len(token)-2 {
		return token, false
	}
	return strings.TrimSpace(token[1 : len(token)-1]), true
}

// trimPadding drops the empty cells that end a spreadsheet's row, unless there
// is nothing else. A stripped line keeps its closing comma.
func trimPadding(row string) string {
	if _, stripped := strippedTerms(row); stripped {
		return row
	}
	for rest := row; rest != "" && rest != `""`; {
		cells := strings.TrimSuffix(rest, `""`)
		shorter := strings.TrimRight(cells, ",;\t")
		if shorter == cells {
			return rest
		}
		rest = shorter
	}
	return row
}

// plainSign replaces the minus sign of typeset text, or the dash that word
// processors make of it, with a hyphen.
func plainSign(number string) string {
	if r, size := utf8.DecodeRuneInString(number); r == '−' || r == '–' {
		return "-" + number[size:]
	}
	return number
}

// hasExponent reports whether word looks like 1e6 or 1.5E+20.
func hasExponent(word string) bool {
	return word != "" && isOneOf(digits+"+-", word[0]) && strings.EqualFold(strings.Trim(word, digits+"+-.,"), "e")
}

// isMissingValue reports whether word is what programs write for a number that
// they do not have. It is no header, even above the first number.
func isMissingValue(word string) bool {
	switch strings.ToLower(word) {
	case "nan", "na", "n/a", "null", "none", "nil", "inf", "infinity":
		return true
	}
	return false
}

func isBinary(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }

func isOneOf(set string, c byte) bool { return strings.IndexByte(set, c) >= 0 }

func isDigits(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
}
