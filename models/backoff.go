package models

import (
	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/term"
)

// A SuffixForecast counts what follows the last few terms, anywhere in the corpus.
type SuffixForecast struct {
	Terms       []term.Term `json:"terms"`
	Length      int         `json:"length"`      // of the suffix that was used
	Occurrences int         `json:"occurrences"` // of that suffix, with a term after it

	// Predictions count occurrences, and their examples are any that continue so.
	Predictions []Prediction `json:"predictions"`
	Omitted     Omitted      `json:"omitted"`
}

// Backoff predicts from the longest suffix of terms that some sequence holds
// and continues, which is the method of infini-gram. It has no rows if not even
// the last term is continued anywhere.
func Backoff(ix *index.Index, terms []term.Term, top int) (f SuffixForecast, err error) {
	if err := checkKnown(terms, top); err != nil {
		return f, err
	}
	f = SuffixForecast{Terms: listed(terms), Predictions: []Prediction{}}
	err = ix.Read(func(r *index.Reader) {
		run, length := r.Runs().LongestContinuing(terms)
		if length == 0 {
			return
		}
		f.Length, f.Occurrences = length, run.Count()
		best, distinct, first := newPodium(make([]row, 0, shown(f.Occurrences, top)), compareRows), 0, 0
		for t, longer := range run.Next() {
			best.offer(row{t, longer.Count(), first})
			distinct, first = distinct+1, first+longer.Count()
		}
		rows := best.sorted()
		for i := range rows {
			rows[i].example = run.Occurrence(rows[i].example).Hypothesis // from an occurrence to its sequence
		}
		f.Predictions, f.Omitted = predictions(r, rows, distinct, f.Occurrences)
	})
	return f, err
}
