package hypothesis_test

import (
	"math/big"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/corpus"
	"github.com/seqbayes/seqbayes/index/indextest"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models/guess"
	"github.com/seqbayes/seqbayes/models/guess/arith"
	"github.com/seqbayes/seqbayes/models/guess/base"
	"github.com/seqbayes/seqbayes/models/guess/hypothesis"
)

// An audit puts every proposal for some terms before a reader.
type audit struct {
	*testing.T
	reader
	families map[string]int // the reasons checked
	flaws    int
}

func runAudit(t *testing.T, ix *index.Index, job func(a *audit)) {
	t.Helper()
	err := ix.Read(func(r *index.Reader) {
		job(&audit{T: t, reader: reader{r, map[*regexp.Regexp]bool{}}, families: map[string]int{}})
	})
	if err != nil {
		t.Fatal(err)
	}
}

func (a *audit) ask(given []term.Term, budget int) {
	numbers := arith.FromTerms(given)
	search := hypothesis.NewSearch(a.Context(), a.corpus, given, numbers, base.New(nil, numbers), budget)
	seen := map[string]bool{}
	for _, kind := range hypothesis.Kinds() {
		for _, p := range search.Open(kind).Proposals {
			reason, cited := search.Explain(p)
			a.families[p.Family]++
			if key := p.Term.String() + " " + reason; !seen[key] {
				seen[key] = true
				a.examine(given, p, reason, cited)
			}
		}
	}
}

func (a *audit) examine(given []term.Term, p hypothesis.Proposal, reason string, cited index.Label) {
	const maxFlaws = 20
	object := func(objection any) {
		a.Errorf("%s: %v\nterms:  %.400s\nnext:   %s\nreason: %s", p.Family, objection, term.Join(given, " "), p.Term, reason)
		if a.flaws++; a.flaws == maxFlaws {
			a.FailNow()
		}
	}
	if err := a.check(reason, given, p.Term); err != nil {
		object(err)
	}
	if !strings.Contains(reason, cited.ID) {
		object("it does not name " + cited.ID)
	}
	// Only these two reasons do not pretend to single out a term.
	if strings.HasSuffix(reason, "a small number") || strings.HasSuffix(reason, "so is this one") {
		return
	}
	others := []term.Term{p.Term.Sub(term.FromInt64(-1))}
	if strings.Contains(reason, "magnitudes") {
		others = append(others, p.Term.Neg(), given[len(given)-1].Sub(p.Term.Sub(given[len(given)-1])))
	}
	for _, other := range others {
		if other != p.Term && a.check(reason, given, other) == nil {
			object("it fits " + other.String() + " as well")
		}
	}
}

// askAbout asks about the start of a sequence, or about a stretch of it in disguise.
func (a *audit) askAbout(random *rand.Rand, hypothesis int, disguised bool) {
	listed := a.corpus.Terms(hypothesis)
	if disguised {
		listed = disguise(random, listed[random.IntN(min(len(listed), 3)):])
	}
	budget := guess.DefaultBudget
	if random.IntN(5) == 0 {
		budget >>= random.IntN(8)
	}
	a.ask(listed[:min(len(listed), 1+random.IntN(15)+random.IntN(25))], budget)
}

var disguises = []string{
	"3a(n) - 7", "5 - a(n)", "2a(n) + 3n + 1", "(-1)^n*a(n)", "(-1)^n*a(n) + n", "(-1)^floor(n/2)*a(n)", "a(n+1) - a(n)", "a(n+1) + a(n)",
	"a(2n)", "a(3n-1)", "n*a(n)", "a(n) + prime(n)", "n^2 - a(n)", "a(n)^2 + 1", "n!*a(n)", "prime(a(n))",
	"a(floor((n+1)/2))*(n mod 2) + n^2*((n+1) mod 2)", "a(n) + floor(gcd(n, 7)/7)",
}

func disguise(random *rand.Rand, listed []term.Term) []term.Term {
	a := rationals(listed[:min(len(listed), 80)])
	if choice := random.IntN(len(disguises) + 3); choice < len(disguises) {
		return asTerms(tabulate(disguises[choice], a))
	}
	names := []string{"Möbius", "inverse Möbius", "binomial", "inverse binomial", "INVERT", "inverse INVERT", "Euler", "inverse Euler"}
	return asTerms(transforms[names[random.IntN(len(names))]](a[:min(len(a), 20)]))
}

// asTerms returns the values up to the first that is undefined.
func asTerms(list values) (terms []term.Term) {
	for _, v := range list {
		if v == nil {
			break
		}
		terms = append(terms, term.FromBig(new(big.Int).Set(v.Num())))
	}
	return terms
}

func parseTerms(text string) []term.Term {
	var list values
	for field := range strings.FieldsSeq(text) {
		list = append(list, number(field))
	}
	return asTerms(list)
}

// awkward holds terms that reach rare wordings, or that once drew a false one.
var awkward = []string{
	"",
	"6 17 45 97 203 385 765 1447", // listed in binary
	"2 0",                         // no ratio follows
	"0 0 0 0 0 0 0 0 0 0 0 0",
	"3 1 6 2 2 7 7 6 6 0 1 6 8 3 7 9",       // a square root
	"0 5 8 8 2 3 5 2 9 4 1 1 7 6",           // a fraction
	"7 38 92 59 96 79 95 74 70 50 51 56 81", // modulo 101
	"1 1 1 1 3 1 1 6 5 1 1 10 15 7 1 1 15 35 28 9",      // a triangle
	"1 2 1 3 3 1 4 6 4 1 5 10 10 5 1 6 15 20 15",        // Pascal's, less a border
	"1 10 11 101 1000 1101 10101 100010 110111 1011001", // numerals in binary
	"13 4 6 8 9 10 12 14 15 16 18 20 21 22 24",          // 13 is not skipped
	"97 11 13 17 19 23",                                 // 29 is not above 97
	"0 1 2 11 12 21 22 111 112 121 122 211",             // 0 has the digit 0
	"1 1 3 11 45 197 903 4279 20793 103049 518859 2646723",
	"564 577 590 599 612 629 642 655 664 677 690 701", // distant primes plus a line
}

func TestReasonsAreTrue(t *testing.T) {
	known, err := corpus.Starter()
	if err != nil {
		t.Fatal(err)
	}
	known.Add("binary", "", parseTerms("110 10001 101101 1100001 11001011 110000001 1011111101 10110100111 101100000111"))
	runAudit(t, indextest.Open(t, known), func(a *audit) {
		for _, text := range awkward {
			a.ask(parseTerms(text), guess.DefaultBudget)
		}
		random := rand.New(rand.NewPCG(1, 2))
		for i := range 200 {
			a.askAbout(random, random.IntN(a.corpus.Len()), i%2 == 0)
		}
		for range 10 {
			a.ask(indextest.RandomTerms(random, random.IntN(30)), guess.DefaultBudget)
		}
		a.requireEveryFamily()
		var forms []*regexp.Regexp
		for _, s := range sentences {
			forms = append(forms, s.Regexp)
		}
		for _, s := range subjects {
			forms = append(forms, s.Regexp)
		}
		for _, form := range slices.DeleteFunc(forms, func(form *regexp.Regexp) bool { return a.used[form] }) {
			t.Errorf("no reason had the form %s", form)
		}
	})
}

func TestReasonsAreTrueOnTheFullCorpus(t *testing.T) {
	indextest.Data(t, "stripped.gz")
	runAudit(t, indextest.Full(t), func(a *audit) {
		random := rand.New(rand.NewPCG(3, 4))
		for i := range 300 {
			a.askAbout(random, random.IntN(a.corpus.Len()), i%3 == 0)
		}
		t.Log("reasons checked:", a.families)
	})
}

func (a *audit) requireEveryFamily() {
	for _, kind := range hypothesis.Kinds() {
		for _, family := range kind.Families() {
			if a.families[family] == 0 {
				a.Errorf("the family %s proposed nothing", family)
			}
		}
	}
}
