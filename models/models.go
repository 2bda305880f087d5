// Package models answers one question in several ways: given the first terms
// of an integer sequence, how probable is each next term?
//
// [Predict] counts the continuations among the sequences of an index. [Grow]
// and [JIT] do so on a budget of hypotheses. [Minimax], [Interleave] and
// [Robust] guard against an adversary, a weave and noise. [Search] and
// [Backoff] look for the terms anywhere in a sequence. All are exact, and safe
// for concurrent use. Package guess goes on to sequences that no index holds.
//
// Every model takes a number of rows, Top, where 0 means all. An answer
// without rows is not an error. Answers marshal to the JSON of the seqbayes
// command, and their lists are never nil.
package models

import (
	"fmt"
	"slices"

	"github.com/seqbayes/seqbayes/index/term"
)

// tolerance absorbs rounding where floating-point numbers are tested for a tie.
const tolerance = 1e-12

// An InputError reports terms or options that a model cannot work with.
type InputError string

func (e InputError) Error() string { return string(e) }

// Omitted tells what the limit on rows left out of an answer.
type Omitted struct {
	Rows        int     `json:"rows"`
	Probability float64 `json:"probability"`
}

// omit describes so many rows, beside those that cover some probability.
func omit(rows int, covered float64) Omitted {
	if rows == 0 {
		return Omitted{}
	}
	return Omitted{rows, max(0, 1-covered)}
}

// checkKnown checks the query of a model that cannot take a blank.
func checkKnown(terms []term.Term, top int) error {
	if i := slices.IndexFunc(terms, term.Term.IsBlank); i >= 0 {
		return InputError(fmt.Sprintf("term %d is _, which only robust and search accept", i+1))
	}
	return checkTop(top)
}

func checkTop(top int) error {
	if top < 0 {
		return InputError(fmt.Sprintf("top is %d, but must be 0 (all rows) or more", top))
	}
	return nil
}

// shown returns how many of so many rows to give.
func shown(rows, top int) int {
	if top == 0 {
		return rows
	}
	return min(rows, top)
}

// listed returns terms, but never nil.
func listed(terms []term.Term) []term.Term {
	if terms == nil {
		return []term.Term{}
	}
	return terms
}
