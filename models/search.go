package models

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/term"
)

// How many of its neighbours a hit is shown with.
const (
	termsBefore = 5
	termsAfter  = 10
)

// SearchOptions adjust [Search]. The zero value asks for every exact match.
type SearchOptions struct {
	IgnoreSigns bool // compare magnitudes
	Errors      int  // how many terms may differ
	Top         int
}

// Validate returns an [InputError] if Search would refuse the options.
func (o SearchOptions) Validate() error { return cmp.Or(checkErrors(o.Errors), checkTop(o.Top)) }

func checkErrors(errors int) error {
	if errors < 0 {
		return InputError(fmt.Sprintf("errors is %d, but must be 0 or more", errors))
	}
	return nil
}

// Findings are the sequences that hold some terms.
type Findings struct {
	Terms       []term.Term `json:"terms"`
	Errors      int         `json:"errors"` // that were allowed
	IgnoreSigns bool        `json:"ignore_signs"`
	Matches     int         `json:"matches"`
	Results     []Hit       `json:"results"` // fewest errors first, then in corpus order
}

// A Hit is the first place where a sequence fits the terms with its fewest errors.
type Hit struct {
	index.Label
	Position    int          `json:"position"` // of the first term, from 1
	Before      []term.Term  `json:"before"`   // up to 5 terms
	Match       []term.Term  `json:"match"`    // as the sequence lists them
	Next        []term.Term  `json:"next"`     // up to 10 terms
	Corrections []Correction `json:"corrections"`
}

// A Correction is a term in which a query and a sequence differ.
type Correction struct {
	Position int       `json:"position"` // in the query, from 1
	Given    term.Term `json:"given"`
	Listed   term.Term `json:"listed"`
}

// Search finds the sequences that hold terms in a row, at any position. A blank
// fits any one term. It costs at most about one pass over the corpus.
func Search(ctx context.Context, ix *index.Index, terms []term.Term, opt SearchOptions) (f Findings, err error) {
	if err := opt.Validate(); err != nil {
		return f, err
	}
	f = Findings{Terms: listed(terms), Errors: opt.Errors, IgnoreSigns: opt.IgnoreSigns}
	err = ix.Read(func(r *index.Reader) {
		var best []index.Match
		kept := make([]int, min(opt.Errors, len(terms))+1) // for each number of errors
		for m := range r.Near(ctx, index.Pattern{Terms: terms, Errors: opt.Errors, IgnoreSigns: opt.IgnoreSigns}) {
			if f.Matches++; opt.Top == 0 || kept[m.Errors] < opt.Top {
				best = append(best, m)
				kept[m.Errors]++
			}
		}
		slices.SortStableFunc(best, func(a, b index.Match) int { return a.Errors - b.Errors })
		f.Results = make([]Hit, shown(len(best), opt.Top))
		for i := 0; i < len(f.Results) && ctx.Err() == nil; i++ {
			f.Results[i] = newHit(r, best[i], terms, opt.IgnoreSigns)
		}
	})
	return f, cmp.Or(err, ctx.Err())
}

func newHit(r *index.Reader, m index.Match, terms []term.Term, ignoreSigns bool) Hit {
	from := m.Position()
	start := max(0, from-termsBefore)
	excerpt := r.Excerpt(m.Hypothesis, start, from+len(terms)+termsAfter)
	before, match, next := excerpt[:from-start], excerpt[from-start:][:len(terms)], excerpt[from-start+len(terms):]
	return Hit{
		Label: r.Label(m.Hypothesis), Position: from + 1,
		Before: slices.Clip(before), Match: slices.Clip(match), Next: next,
		Corrections: corrections(terms, match, ignoreSigns),
	}
}

// corrections compares the given terms with the start of the listed ones.
func corrections(given, listed []term.Term, ignoreSigns bool) []Correction {
	found := []Correction{}
	for i, t := range given {
		if !t.IsBlank() && t != listed[i] && (!ignoreSigns || t.Neg() != listed[i]) {
			found = append(found, Correction{i + 1, t, listed[i]})
		}
	}
	return found
}
