package hypothesis_test

// The files reader*_test.go read a reason as a person would, and check it with
// math/big. They know the terms, the listings of the corpus and the words, and
// share no code with the families.

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/term"
)

// A flaw is what a reader objects to. It travels as a panic, up to reader.check.
type flaw string

func require(ok bool, format string, arguments ...any) {
	if !ok {
		panic(flaw(fmt.Sprintf(format, arguments...)))
	}
}

// A reader checks reasons against one corpus.
type reader struct {
	corpus *index.Reader
	used   map[*regexp.Regexp]bool // the sentences and subjects that it has met
}

// A claim is that a reason holds for the given terms and leads to the next.
type claim struct {
	reader
	given, all values // all ends with the next term
	next       *big.Rat
}

// A sentence is one form of reason.
type sentence struct {
	*regexp.Regexp
	check func(c *claim, m []string)
}

var sentences = slices.Concat(listingSentences, ruleSentences)

// pattern compiles the whole of a phrase. <list> takes two groups, for claim.tail,
// and so does <place>, for claim.listing.
func pattern(text string) *regexp.Regexp {
	return regexp.MustCompile("^" + strings.NewReplacer(
		"<list>", `(?:the last (\d+|of the) )?(.+?)`,
		"<place>", `(\w+) from its (\d+\w\w) term`,
		"<nth>", `(\d+\w\w)`,
		"<except>", `(?:, except ([1-9]\d*) of them)?`,
		"<triangle>", `, where the terms are T\(0,0\); T\(1,0\), T\(1,1\); \.\.\.`,
	).Replace(text) + "$")
}

var signProviso = pattern(`(.*magnitudes( of the differences)?.*); the next sign (?:is \+|(repeats|reverses) the one (\d+) back)`)

// check returns why reason is unreadable, is false of given, or does not lead to next.
func (r reader) check(reason string, given []term.Term, next term.Term) (err error) {
	defer func() {
		switch problem := recover().(type) {
		case nil:
		case flaw:
			err = errors.New(string(problem))
		default:
			err = fmt.Errorf("it speaks of what is not there: %v", problem)
		}
	}()
	all := rationals(append(slices.Clone(given), next))
	c := &claim{r, all[:len(given)], all, last(all)}
	if m := signProviso.FindStringSubmatch(reason); m != nil {
		reason = m[1]
		c.checkSign(m[2] != "", m[3], m[4])
	}
	for _, s := range sentences {
		if m := s.FindStringSubmatch(reason); m != nil {
			r.used[s.Regexp] = true
			s.check(c, m)
			return nil
		}
	}
	return errors.New("it has no known form")
}

func (c *claim) checkSign(ofDifferences bool, verb, back string) {
	list, sign := c.all, 1
	if ofDifferences {
		list = c.derive("differences", list)
	}
	if verb != "" {
		sign = list[len(list)-1-count(back)].Sign() * map[string]int{"repeats": 1, "reverses": -1}[verb]
	}
	require(sign != 0 && last(list).Sign() != -sign, "the next sign is not %+d", sign)
}

func rationals(terms []term.Term) values {
	list := make(values, len(terms))
	for i, t := range terms {
		list[i] = rational(t.Big())
	}
	return list
}

// count reads a small number. One that is left out is 0.
func count(text string) int {
	n, err := strconv.Atoi(text)
	require(err == nil || text == "", "%q is no count", text)
	return n
}

func ordinal(text string) int {
	n, ending := count(text[:len(text)-2]), "th"
	if special, ok := map[int]string{1: "st", 2: "nd", 3: "rd"}[n%10]; ok && (n%100 < 11 || n%100 > 13) {
		ending = special
	}
	require(n > 0 && strings.HasSuffix(text, ending), "%s is no ordinal", text)
	return n
}

// extended returns the list that subject names, with the one value that the
// next term adds to it.
func (c *claim) extended(subject string) values {
	before, after := c.derive(subject, c.given), c.derive(subject, c.all)
	require(len(after) == len(before)+1, "the next term adds no value to the %s", subject)
	return after
}

// tail reads a <list>. It returns the extended list, and where, from 0, the
// values in question start.
func (c *claim) tail(size, subject string) (list values, start int) {
	list = c.extended(subject)
	switch size {
	case "":
	case "of the":
		start = len(list) - 2
	default:
		start = len(list) - 1 - count(size)
	}
	require(0 <= start && start < len(list)-1, "there are %d %s", len(list)-1, subject)
	return list, start
}

// listing reads a <place>, and returns the terms from there on.
func (c *claim) listing(id, position string) values {
	hypothesis, found := c.corpus.Find(id)
	require(found, "the corpus has no %s", id)
	return rationals(c.corpus.Terms(hypothesis))[ordinal(position)-1:]
}

// agree requires that exactly so many values from start on differ from what is
// wanted at their place, and that the last is not among them.
func agree(list values, start, exceptions int, wanted func(i int) *big.Rat) {
	wrong := 0
	for i := start; i < len(list)-1; i++ {
		if !same(list[i], wanted(i)) {
			wrong++
		}
	}
	require(wrong == exceptions, "%d values differ, not %d", wrong, exceptions)
	require(same(last(list), wanted(len(list)-1)), "it leads to the value %v, not %v", wanted(len(list)-1), last(list))
}
