package corpus

import (
	"bytes"
	"errors"
	"fmt"
	"unicode"
	"unicode/utf8"

	"github.com/seqbayes/seqbayes/index/lines"
	"github.com/seqbayes/seqbayes/index/term"
)

const strippedForm = `write each line as "ID ,1,2,3,"`

var comma = []byte{','}

// cutWord splits a line at its first run of spaces.
func cutWord(line []byte) (word, rest []byte) {
	end := bytes.IndexFunc(line, unicode.IsSpace)
	if end < 0 {
		return line, nil
	}
	return line[:end], bytes.TrimSpace(line[end:])
}

// checkID refuses an id that could not be shown, or typed again.
func checkID(id []byte) error {
	if !utf8.Valid(id) || bytes.ContainsFunc(id, func(r rune) bool { return !unicode.IsPrint(r) }) {
		return fmt.Errorf("the id %s is not printable text; save the file as plain text in UTF-8", quote(id))
	}
	return nil
}

// appendTerms appends the codes of a list written ",1,2,3,", then [term.End].
// It appends nothing for a list without terms, "," or ",,".
func appendTerms(dst, list []byte) ([]byte, error) {
	switch {
	case !bytes.HasPrefix(list, comma):
		return dst, errors.New("no comma follows the id and a space, so this is not a line of a stripped file (is it the names file?); " + strippedForm)
	case !bytes.HasSuffix(list, comma):
		return dst, errors.New("the line does not end with a comma, so it may be cut off; " + strippedForm)
	case len(bytes.Trim(list, ", \t")) == 0:
		return dst, nil
	}
	for position, start := 1, 1; start < len(list); position++ {
		end := start
		for list[end] != ',' { // faster than IndexByte on fields this short
			end++
		}
		var err error
		if dst, err = term.AppendDecimal(dst, list[start:end]); err != nil {
			field := bytes.TrimSpace(list[start:end])
			if dst, err = term.AppendDecimal(dst, field); err != nil {
				return dst, fmt.Errorf("term %d, %s: %w; %s", position, quote(field), err, strippedForm)
			}
		}
		start = end + 1
	}
	return append(dst, term.End), nil
}

// appendName appends name as valid UTF-8. The first name of a file must not be
// a list of terms.
func appendName(dst, name []byte) ([]byte, error) {
	if len(dst) == 0 {
		if codes, err := appendTerms(nil, name); err == nil && len(codes) > 0 {
			return dst, errors.New(`this is a list of terms, not a name (is it the stripped file?); write each line as "ID The name"`)
		}
	}
	return append(dst, validText(name)...), nil
}

// validText replaces whatever is not UTF-8 with U+FFFD.
func validText(text []byte) []byte {
	if utf8.Valid(text) {
		return text
	}
	return bytes.ToValidUTF8(text, []byte(string(utf8.RuneError)))
}

func quote(text []byte) string { return lines.Quote(string(text)) }
