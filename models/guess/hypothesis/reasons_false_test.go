package hypothesis_test

import (
	"strings"
	"testing"

	"github.com/seqbayes/seqbayes/index/indextest"
	"github.com/seqbayes/seqbayes/index/term"
)

func TestReaderRejectsFalseReasons(t *testing.T) {
	const triangle = ", where the terms are T(0,0); T(1,0), T(1,1); ..."
	primes := term.Ints(2, 3, 5, 7, 11, 13, 17, 19, 23)
	// Each reason is true of all but the last of its terms, and leads to the
	// last. Each edit, "old>new", makes it false or unreadable.
	cases := []struct {
		terms, reason string
		edits         []string
	}{
		{"2 3 5", "S0 and 1 more start and go on this way", []string{"1 more>2 more", "S0>S2", "S0>S9"}},
		{"0 10 16 22 34", "the last 3 terms are S0 from its 2nd term, times 3, plus 1", []string{"last 3>last 4", "the last 3 >", "2nd>3rd", "2nd>2th", "plus>minus"}},
		{"3 5 8 11 13", "terms are S0 from its 2nd term, except 1 of them", []string{"1 of>2 of", ", except 1 of them>"}},
		{"2 5 11 17", "terms are every 2nd term of S0 from its 1st term", []string{"2nd>3rd", "1st>2nd"}},
		{"2 -3 5 -7", "magnitudes are S0 from its 1st term; the next sign repeats the one 2 back", []string{"repeats>reverses", "2 back>1 back", "magnitudes>ratios"}},
		{"7 4 6 8 9 10 12", "the numbers from 5 on that the last 5 terms skip are S0 from its 3rd term", []string{"last 5 >", "from 5>from 3"}},
		{"3 5 9 11 17", "S0 from its 2nd term to its 5th holds 3 of the last 4 terms, and this is its 2nd term above them", []string{"3 of>4 of", "is its 2nd>is its 1st"}},
		{"9 1 2 1 2 1", "the last 2 terms are the same as 2 back", []string{"last 2>last 3", "2 back>1 back"}},
		{"9 1 2 2 1 9", "the last 4 terms read the same backwards; next is the one before them", []string{"last 4>last 3"}},
		{"5 1 2 3 5 8", "a(n) = a(n-1) + a(n-2) for n ≥ 4", []string{"≥ 4>≥ 3", "≥ 4>≥ 6", "+>-", "a(n-2)>f(n-2)", "for>when"}},
		{"1 0 4 0 9 0 16", "b(n) = n^2 for n ≥ 1, where b(n) = a(2n-1)", []string{"2n-1>2n", "n^2>n^2^1", "n^2>n^2 mod 99 + 0"}},
		{"1 2 3 2 5 9 7", "a(n) = n for n ≥ 2 if n is prime", []string{" if n is prime>", "is prime>is not prime"}},
		{"1 1 2 5 14", "a(n) = 2a(n-1) + c2(n-1) for n ≥ 3, where " + powersLegend, []string{"c2(n-1)>c2(n)", "c2(n-1)>c3(n-1)", "square>root"}},
		{"1 1 1 1 2 1 1 3", "T(r,k) = T(r-1,k) + T(r-1,k-1) from T(1,0) on" + triangle + " and T is 0 outside the triangle", []string{"T(1,0) on>T(0,0) on", "k-1>k+1"}},
		{"1 1 2 1 3 1 4 5 5", "T(r,k) = T(r,r-k) from T(2,0) on" + triangle, []string{"T(2,0) on>T(1,0) on"}},
		{"3 7 11 19 31", "terms are numbers k such that k is prime and k mod 4 is 3, and this is the 2nd such number above them", []string{"2nd>1st", "is 3>is 1 or 3"}},
		{"1 4 1 4 2 1", "terms are the digits of 1.414..., a root of x^2 - 2", []string{"- 2>- 3", "1.414>0.1414"}},
		{"5 8", "no rule: near the trend, the last term plus 3", []string{"plus>minus"}},
	}
	corpus := indextest.Corpus(primes, primes[:4], term.Ints(2, 3, 6))
	runAudit(t, indextest.Open(t, corpus), func(a *audit) {
		for _, c := range cases {
			terms := parseTerms(c.terms)
			given, next := terms[:len(terms)-1], last(terms)
			if err := a.check(c.reason, given, next); err != nil {
				t.Errorf("%s: rejected %q: %v", c.terms, c.reason, err)
			}
			if a.check(c.reason, given, next.Sub(term.FromInt64(1))) == nil {
				t.Errorf("%s: accepted another next term for %q", c.terms, c.reason)
			}
			for _, edit := range c.edits {
				old, replacement, _ := strings.Cut(edit, ">")
				if edited := strings.Replace(c.reason, old, replacement, 1); a.check(edited, given, next) == nil {
					t.Errorf("%s: accepted %q", c.terms, edited)
				}
			}
		}
	})
}
