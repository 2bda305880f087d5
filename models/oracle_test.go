package models_test

import (
	"cmp"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/indextest"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models"
)

// A world is a small random corpus, both as an index and as the plain lists
// that the oracles scan.
type world struct {
	*testing.T
	*rand.Rand
	ix        *index.Index
	sequences [][]term.Term
	labels    []index.Label
}

// inWorlds runs a property so many times in each of several seeded worlds.
func inWorlds(t *testing.T, sizes []int, times int, property func(w world)) {
	for seed, size := range sizes {
		w := world{T: t, Rand: rand.New(rand.NewPCG(uint64(seed), 7))}
		w.sequences = indextest.RandomSequences(w.Rand, size)
		c := indextest.Corpus(w.sequences...)
		for i := range size {
			w.labels = append(w.labels, index.Label{ID: string(c.IDs.At(i)), Name: string(c.Names.At(i))})
		}
		w.ix = indextest.Open(t, c)
		for range times {
			property(w)
		}
	}
}

var (
	smallWorlds = []int{1, 2, 3, 5, 8, 8, 12, 12, 20, 20, 40, 100}
	allWorlds   = append(slices.Clone(smallWorlds), 3500) // spans several blocks of ranks
)

func (w world) query() []term.Term { return indextest.RandomQuery(w.Rand, w.sequences) }

// queryWithBlanks returns a query in which some terms may be blank.
func (w world) queryWithBlanks() []term.Term {
	terms := w.query()
	for i := range terms {
		if w.IntN(8) == 0 {
			terms[i] = term.Term{}
		}
	}
	return terms
}

func (w world) equal(what string, got, want any) {
	w.Helper()
	if !reflect.DeepEqual(got, want) {
		w.Fatalf("%s in a corpus of %d:\n got %+v\nwant %+v", what, len(w.sequences), got, want)
	}
}

func (w world) near(what string, got, want float64) {
	w.Helper()
	if !(math.Abs(got-want) <= 1e-9) {
		w.Fatalf("%s in %v: got %v, want %v", what, w.sequences, got, want)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func startsWith(sequence, terms []term.Term) bool {
	return len(sequence) >= len(terms) && slices.Equal(sequence[:len(terms)], terms)
}

func first[T any](rows []T, top int) []T {
	if top == 0 {
		return rows
	}
	return rows[:min(top, len(rows))]
}

// predict is the oracle for Predict: one scan of the corpus.
func (w world) predict(terms []term.Term, budget, top int) models.Forecast {
	f := models.Forecast{Terms: terms, Hypotheses: budget, EndedExamples: []index.Label{}}
	rows := []models.Prediction{}
	anyMatch := false
	for i, sequence := range w.sequences {
		if !startsWith(sequence, terms) {
			continue
		}
		anyMatch = true
		switch {
		case i >= budget && len(sequence) > len(terms):
			f.BeyondBudget++
		case i >= budget:
		case len(sequence) == len(terms):
			f.Matches, f.Ended = f.Matches+1, f.Ended+1
			f.EndedExamples = first(append(f.EndedExamples, w.labels[i]), 5)
		default:
			f.Matches++
			rows = tally(rows, sequence[len(terms)], w.labels[i])
		}
	}
	if !anyMatch {
		f.FurtherIn = len(w.after(terms, true))
	}
	f.Predictions, f.Omitted = rank(rows, f.Matches-f.Ended, top)
	return f
}

func tally(rows []models.Prediction, t term.Term, example index.Label) []models.Prediction {
	i := slices.IndexFunc(rows, func(row models.Prediction) bool { return row.Term == t })
	if i < 0 {
		return append(rows, models.Prediction{Term: t, Count: 1, Example: example})
	}
	rows[i].Count++
	return rows
}

func rank(rows []models.Prediction, total, top int) ([]models.Prediction, models.Omitted) {
	slices.SortFunc(rows, func(a, b models.Prediction) int { return cmp.Or(b.Count-a.Count, a.Term.Big().Cmp(b.Term.Big())) })
	left := total
	for i := range first(rows, top) {
		rows[i].Probability = float64(rows[i].Count) / float64(total)
		left -= rows[i].Count
	}
	return first(rows, top), models.Omitted{Rows: len(rows) - len(first(rows, top)), Probability: float64(left) / float64(max(total, 1))}
}

// after returns the term after each occurrence of a run: a blank at the end of
// a sequence if withEnds is set.
func (w world) after(run []term.Term, withEnds bool) (next []term.Term) {
	for _, sequence := range w.sequences {
		for i := range sequence {
			if rest := sequence[i:]; startsWith(rest, run) && len(rest) > len(run) {
				next = append(next, rest[len(run)])
			} else if startsWith(rest, run) && withEnds {
				next = append(next, term.Term{})
			}
		}
	}
	return next
}

// differ lists where the start of listed, which is long enough, differs from given.
func differ(given, listed []term.Term, ignoreSigns bool) []models.Correction {
	found := []models.Correction{}
	for i, t := range given {
		if !t.IsBlank() && t != listed[i] && (!ignoreSigns || t.Big().CmpAbs(listed[i].Big()) != 0) {
			found = append(found, models.Correction{Position: i + 1, Given: t, Listed: listed[i]})
		}
	}
	return found
}
