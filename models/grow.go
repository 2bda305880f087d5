package models

import (
	"slices"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/term"
)

// A Growth is one forecast at ten budgets.
type Growth struct {
	Terms   []term.Term `json:"terms"`
	Budgets []Forecast  `json:"budgets"`
}

// Grow is [Predict] at budgets of 10%, 20%, … 100%, which shows the forecast settle.
func Grow(ix *index.Index, terms []term.Term, top int) (g Growth, err error) {
	if err := checkKnown(terms, top); err != nil {
		return g, err
	}
	g = Growth{Terms: listed(terms), Budgets: make([]Forecast, 10)}
	err = ix.Read(func(r *index.Reader) {
		p := r.Prefix(terms)
		branches := slices.AppendSeq(make([]index.Branch, 0, p.BranchCount()), p.Branches())
		for i := range g.Budgets {
			g.Budgets[i] = forecast(r, terms, p, slices.Values(branches), Percent(float64(10*(i+1))).Of(r.Len()), top)
		}
	})
	return g, err
}
