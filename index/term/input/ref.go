package input

import (
	"strconv"
	"strings"
	"unicode"
)

// A Ref stands for the terms of a sequence in the index.
type Ref struct {
	ID     string
	Length int // how many of its first terms, or -1 for all
}

// ParseID returns the id that text names. "A45", "a000045" and
// "https://oeis.org/A000045" all give "A000045", "@name" gives "name" whatever
// that looks like, and any other word is its own id.
func ParseID(text string) string {
	text = strings.TrimSpace(text)
	if id, ok := aNumber(text); ok {
		return id
	}
	return strings.TrimPrefix(text, "@")
}

// aNumber returns the usual form of an OEIS id, or of the address of its page.
func aNumber(word string) (id string, ok bool) {
	word = strings.ToLower(word)
	for _, prefix := range [...]string{"https://", "http://", "www."} {
		word = strings.TrimPrefix(word, prefix)
	}
	if page, ok := strings.CutPrefix(word, "oeis.org/"); ok {
		word = strings.TrimSuffix(strings.TrimSuffix(page, "/"), "/list")
	}
	digits, ok := strings.CutPrefix(word, "a")
	if !ok || !isDigits(digits) {
		return "", false
	}
	const width = 6
	digits = strings.TrimLeft(digits, "0")
	return "A" + strings.Repeat("0", max(width-len(digits), 0)) + digits, true
}

// startsWithID reports whether word is an id, or one with a colon and more.
func startsWithID(word string) bool {
	_, whole := aNumber(word)
	_, part := aNumber(word[:max(strings.LastIndexByte(word, ':'), 0)])
	return whole || part || strings.HasPrefix(word, "@")
}

// parseRef reads a word that starts with an id, and reports whether the rest
// of it is nothing or a length.
func parseRef(word string) (ref Ref, ok bool) {
	ref.Length = -1
	if colon := strings.LastIndexByte(word, ':'); colon >= 0 && isDigits(word[colon+1:]) {
		// On overflow Atoi gives the largest int, which is past every listing.
		ref.Length, _ = strconv.Atoi(word[colon+1:])
		word = word[:colon]
	}
	if own, found := strings.CutPrefix(word, "@"); found {
		ref.ID = own
		return ref, own != ""
	}
	ref.ID, ok = aNumber(word)
	return ref, ok
}

// strippedTerms returns the list in a line of the exact form "ID ,t,t,". The id
// must hold a letter that is not an exponent's, lest a term be taken for one.
func strippedTerms(line string) (list string, ok bool) {
	id, list, _ := strings.Cut(line, " ")
	if len(list) <= len(",,") || list[0] != ',' || list[len(list)-1] != ',' || strings.ContainsFunc(list, unicode.IsSpace) {
		return "", false
	}
	return list, strings.ContainsFunc(id, unicode.IsLetter) && !strings.ContainsFunc(id, isMark) && !hasExponent(id)
}
