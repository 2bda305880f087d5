package text

import (
	"fmt"
	"strings"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/models"
)

// How many corrections are spelled out: in a row of a table, and in a paragraph.
const (
	fewCorrections  = 3
	manyCorrections = 8
)

// RobustForecast writes the answer of robust.
func (p *Printer) RobustForecast(f models.RobustForecast) {
	p.Heading(fmt.Sprintf("%s within %s of %s", format.Plural(f.Matches, "sequence starts", "sequences start"),
		format.Plural(f.Errors, "error", "errors"), termsOrNothing(f.Terms)))
	p.Blank()
	if len(f.Predictions) == 0 {
		p.Say("None goes on from there. Raise --errors, put _ for a term that you doubt, " +
			"or try `seqbayes search --errors 1` and `seqbayes guess`.")
		return
	}
	var rows table
	for _, row := range f.Predictions {
		rows.add(termCell(row.Term), percent(row.Probability), bar(row.Probability),
			percent(row.Lower), percent(row.Upper), count(row.Count), wrapped(explanation(row)))
	}
	p.table(rows, "next", "chance", "", "lower", "upper", "count", "best explanation")
	p.omitted(f.Omitted)
	p.Blank()
	best := f.Predictions[0]
	p.sayf("The top row comes from %s", label(best.Example))
	if len(best.Corrections) > fewCorrections {
		p.Say(corrections(best.Example.ID, best.Corrections, manyCorrections) + ".")
	}
}

// explanation says what a row's best hypothesis makes of the terms.
func explanation(row models.Interval) string {
	switch {
	case len(row.Corrections) > 0:
		return corrections(row.Example.ID, row.Corrections, fewCorrections)
	case len(row.Unseen) > 0:
		return fmt.Sprintf("_ is %s in %s", format.Terms(row.Unseen), row.Example.ID)
	}
	return "no error in " + row.Example.ID
}

func corrections(id string, list []models.Correction, most int) string {
	var phrases []string
	for _, c := range list[:min(len(list), most)] {
		phrases = append(phrases, fmt.Sprintf("term %d is %s in %s, not %s", c.Position, format.Term(c.Listed), id, format.Term(c.Given)))
	}
	if len(list) > most {
		phrases = append(phrases, "and "+format.Count(len(list)-most)+" more")
	}
	return strings.Join(phrases, "; ")
}
