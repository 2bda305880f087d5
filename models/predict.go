package models

import (
	"cmp"
	"iter"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/term"
)

// endedExamples is how many of the sequences that end with the terms are named.
const endedExamples = 5

// PredictOptions adjust [Predict]. The zero value asks for every row, from every hypothesis.
type PredictOptions struct {
	Hypotheses Budget
	Top        int
}

// A Forecast counts how the sequences within a budget continue some terms.
type Forecast struct {
	Terms      []term.Term `json:"terms"`
	Hypotheses int         `json:"hypotheses"` // the budget
	Matches    int         `json:"matches"`    // hypotheses that start with the terms

	// Ended matches list no further term. A listing that stops is not a
	// sequence that stops, so they are left out of the probabilities.
	Ended         int           `json:"ended"`
	EndedExamples []index.Label `json:"ended_examples"` // the earliest few

	Predictions []Prediction `json:"predictions"` // larger count first, then smaller term
	Omitted     Omitted      `json:"omitted"`

	// Where else to look when there are no rows: how many hypotheses beyond
	// the budget continue the terms, and, only if no sequence starts with the
	// terms, how often they stand further into one.
	BeyondBudget int `json:"beyond_budget"`
	FurtherIn    int `json:"further_in"`
}

// A Prediction is one possible next term.
type Prediction struct {
	Term        term.Term   `json:"term"`
	Probability float64     `json:"probability"`
	Count       int         `json:"count"`
	Example     index.Label `json:"example"` // the earliest hypothesis that continues so
}

// Predict gives each next term its share of the hypotheses, within the budget,
// that start with terms and go on.
func Predict(ix *index.Index, terms []term.Term, opt PredictOptions) (f Forecast, err error) {
	if err := checkKnown(terms, opt.Top); err != nil {
		return f, err
	}
	err = ix.Read(func(r *index.Reader) { f = predict(r, terms, opt.Hypotheses.Of(r.Len()), opt.Top) })
	return f, err
}

func predict(r *index.Reader, terms []term.Term, budget, top int) Forecast {
	p := r.Prefix(terms)
	return forecast(r, terms, p, p.Branches(), budget, top)
}

// forecast counts the branches of p, the prefix of terms, within a budget.
func forecast(r *index.Reader, terms []term.Term, p index.Prefix, branches iter.Seq[index.Branch], budget, top int) Forecast {
	f := Forecast{Terms: listed(terms), Hypotheses: budget, EndedExamples: []index.Label{}}
	ended := p.Ended()
	f.Ended = ended.Within(budget)
	for hypothesis := range ended.All() {
		if len(f.EndedExamples) == min(f.Ended, endedExamples) {
			break
		}
		f.EndedExamples = append(f.EndedExamples, r.Label(hypothesis))
	}
	continuing := p.Continuing()
	total := continuing.Within(budget)
	f.Matches, f.BeyondBudget = f.Ended+total, continuing.Len()-total
	if p.Matches().Len() == 0 {
		f.FurtherIn = r.Runs().Extend(terms...).Count()
	}

	rows, distinct := make([]row, 0, shown(p.BranchCount(), top)), p.BranchCount()
	if f.BeyondBudget == 0 {
		rows = leadingRows(rows, branches)
	} else {
		rows, distinct = rowsWithin(rows, branches, budget)
	}
	f.Predictions, f.Omitted = predictions(r, rows, distinct, total)
	return f
}

// A row is a next term with its count, before it is given a name and a probability.
type row struct {
	term           term.Term
	count, example int
}

func compareRows(a, b row) int { return cmp.Or(cmp.Compare(b.count, a.count), a.term.Compare(b.term)) }

// leadingRows fills rows to its capacity with the first branches.
func leadingRows(rows []row, branches iter.Seq[index.Branch]) []row {
	for b := range branches {
		if rows = append(rows, row{b.Term(), b.Len(), b.Earliest}); len(rows) == cap(rows) {
			break
		}
	}
	return rows
}

// rowsWithin fills rows, up to its capacity, with the branches that count most
// within a budget. It also returns how many count at all.
func rowsWithin(rows []row, branches iter.Seq[index.Branch], budget int) ([]row, int) {
	best, distinct := newPodium(rows, compareRows), 0
	for b := range branches {
		if b.Earliest >= budget {
			continue
		}
		distinct++
		if last, full := best.last(); !full || b.Len() >= last.count {
			best.offer(row{b.Term(), b.Within(budget), b.Earliest})
		}
	}
	return best.sorted(), distinct
}

// predictions names the rows, which are the first of so many distinct ones
// with the given total count.
func predictions(r *index.Reader, rows []row, distinct, total int) ([]Prediction, Omitted) {
	named, left := make([]Prediction, len(rows)), total
	for i, row := range rows {
		named[i] = Prediction{row.term, float64(row.count) / float64(total), row.count, r.Label(row.example)}
		left -= row.count
	}
	return named, Omitted{distinct - len(rows), float64(left) / float64(max(total, 1))}
}
