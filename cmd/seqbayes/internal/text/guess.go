package text

import (
	"fmt"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models/guess"
)

// Guess writes the answer of guess.
func (p *Printer) Guess(a guess.Answer) {
	p.Heading("The next term after " + termsOrNothing(a.Terms))
	p.Blank()
	var rows table
	for _, row := range a.Predictions {
		rows.add(termCell(row.Term), percent(row.Probability), bar(row.Probability), wrapped(row.Reason))
	}
	if len(rows) == 0 {
		p.Say("No hypothesis gave a next term. Raise --budget, or allow more --kinds.")
	} else {
		rest := "every other integer"
		if more := a.Candidates - len(rows); more > 0 {
			rest += ", with " + format.Plural(more, "more row", "more rows") + " (--top 0)"
		}
		rows.add(figure("other").in(faint), percent(a.Other), bar(a.Other), wrapped(rest).in(faint))
		p.table(rows, "next", "chance", "", "because")
		if cited := a.Predictions[0].Example; cited.Name != "" {
			p.Blank()
			p.paragraph(faint, margin, cited.ID+": "+cited.Name)
		}
	}
	if len(a.Continuation) > 0 {
		p.Blank()
		p.Heading(fmt.Sprintf("It goes on, with a chance of %s for the whole:", format.Percent(a.ContinuationProbability)))
		p.paragraph(normal, margin, term.Join(a.Continuation, ", "))
	}
	p.Blank()
	p.stages(a)
}

// stages says which kinds of hypotheses were opened, and why no more were.
func (p *Printer) stages(a guess.Answer) {
	rows := table{{words("kind").in(faint)}, {words("work").in(faint)}, {words("fits").in(faint)}}
	for _, stage := range a.Stages {
		column := []cell{figure(stage.Kind), count(stage.Work), count(stage.Hypotheses)}
		if !stage.Opened {
			column = []cell{column[0].in(faint), figure("closed").in(faint), figure("")}
		}
		for i := range rows {
			rows[i] = append(rows[i], column[i])
		}
	}
	p.table(rows)
	p.paragraph(faint, margin, fmt.Sprintf("Stopped at %s of %s units of work: %s.", format.Count(a.Work), format.Count(a.Budget), a.Stopped))
}
