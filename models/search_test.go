package models_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/indextest"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models"
)

// search is the oracle for Search: it tries every position of every sequence.
func (w world) search(terms []term.Term, opt models.SearchOptions) models.Findings {
	hits := []models.Hit{}
	for i, sequence := range w.sequences {
		var best *models.Hit
		for from, to := 0, len(terms); to <= len(sequence); from, to = from+1, to+1 {
			corrections := differ(terms, sequence[from:], opt.IgnoreSigns)
			if len(corrections) <= opt.Errors && (best == nil || len(corrections) < len(best.Corrections)) {
				best = &models.Hit{
					Label: w.labels[i], Position: from + 1, Corrections: corrections,
					Before: sequence[max(0, from-5):from], Match: sequence[from:to], Next: first(sequence[to:], 10),
				}
			}
		}
		if best != nil {
			hits = append(hits, *best)
		}
	}
	slices.SortStableFunc(hits, func(a, b models.Hit) int { return len(a.Corrections) - len(b.Corrections) })
	return models.Findings{Terms: terms, Errors: opt.Errors, IgnoreSigns: opt.IgnoreSigns, Matches: len(hits), Results: first(hits, opt.Top)}
}

func TestSearchEqualsAScan(t *testing.T) {
	inWorlds(t, allWorlds, 120, func(w world) {
		terms := w.queryWithBlanks()
		terms = terms[w.IntN(len(terms)/2+1):]
		opt := models.SearchOptions{IgnoreSigns: w.IntN(3) == 0, Errors: w.IntN(4) * w.IntN(2), Top: w.IntN(4)}
		w.equal(fmt.Sprintf("search %+v", opt), must(models.Search(w.Context(), w.ix, terms, opt)), w.search(terms, opt))
	})
}

func TestSearchForLongRuns(t *testing.T) {
	w := world{T: t, Rand: rand.New(rand.NewPCG(3, 4)), labels: []index.Label{{ID: "S0", Name: "Sequence number 0"}}}
	w.sequences = [][]term.Term{indextest.RandomTerms(w.Rand, 1200)}
	w.ix = indextest.Open(t, indextest.Corpus(w.sequences...))
	for errors := range 4 {
		terms := slices.Clone(w.sequences[0][100:900])
		terms[300], terms[700], terms[5] = term.FromInt64(77), term.FromInt64(78), term.Term{}
		opt := models.SearchOptions{Errors: errors}
		w.equal("a long search", must(models.Search(t.Context(), w.ix, terms, opt)), w.search(terms, opt))
	}
}
