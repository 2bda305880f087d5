package text

import (
	"fmt"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models"
)

// Forecast writes the answer of predict.
func (p *Printer) Forecast(f models.Forecast) {
	if len(f.Terms) == 0 {
		p.Heading(fmt.Sprintf("The first terms of %s", format.Plural(f.Hypotheses, "sequence", "sequences")))
	} else {
		p.Heading(fmt.Sprintf("%s with %s, out of %s", format.Plural(f.Matches, "sequence starts", "sequences start"),
			format.Terms(f.Terms), format.Count(f.Hypotheses)))
	}
	p.predictions(f.Predictions, f.Omitted)
	p.ended(f)
	p.advice(f)
}

func (p *Printer) predictions(predictions []models.Prediction, omitted models.Omitted) {
	if len(predictions) == 0 {
		return
	}
	var rows table
	for _, row := range predictions {
		rows.add(termCell(row.Term), percent(row.Probability), bar(row.Probability), count(row.Count), prose(label(row.Example)))
	}
	p.Blank()
	p.table(rows, "next", "chance", "", "count", "earliest example")
	p.omitted(omitted)
}

// ended names the sequences whose listing stops with the terms.
func (p *Printer) ended(f models.Forecast) {
	if f.Ended == 0 {
		return
	}
	p.Blank()
	p.sayf("%s no further term:", format.Plural(f.Ended, "match lists", "matches list"))
	var rows table
	for _, l := range f.EndedExamples {
		rows.add(prose(label(l)))
	}
	if more := f.Ended - len(f.EndedExamples); more > 0 {
		rows.add(words("and " + format.Count(more) + " more").in(faint))
	}
	p.table(rows)
}

// advice says why a forecast has no rows, and what to try.
func (p *Printer) advice(f models.Forecast) {
	if len(f.Predictions) > 0 {
		return
	}
	p.Blank()
	switch {
	case f.BeyondBudget > 0:
		p.sayf("Beyond this budget, %s on from these terms. Raise --hypotheses, or let `seqbayes jit` raise it.",
			format.Plural(f.BeyondBudget, "sequence goes", "sequences go"))
	case f.Ended > 0:
		p.Say("No listing goes on from here. `seqbayes guess` looks for a rule that does.")
	case f.FurtherIn > 0:
		p.sayf("No sequence starts this way, but these terms occur further in, %s: `seqbayes search` shows where. "+
			"`seqbayes robust` allows for a wrong term.", format.Plural(f.FurtherIn, "time", "times"))
	default:
		p.Say("No sequence goes on from these terms. `seqbayes robust` allows for a wrong term, " +
			"and `seqbayes guess` looks for a rule.")
	}
}

// Growth writes the answer of grow: the final rows, at each budget.
func (p *Printer) Growth(g models.Growth) {
	final := g.Budgets[len(g.Budgets)-1]
	if len(final.Predictions) == 0 {
		p.Forecast(final)
		return
	}
	p.Heading("The next term after " + termsOrNothing(g.Terms) + ", as the budget grows")
	rows := table{{figure("budget").in(faint)}, {figure("hypotheses").in(faint)}, {figure("matches").in(faint)}}
	places := make([]map[term.Term]models.Prediction, len(g.Budgets))
	for i, f := range g.Budgets {
		rows[0] = append(rows[0], figure(fmt.Sprintf("%d%%", 10*(i+1))).in(strong))
		rows[1] = append(rows[1], count(f.Hypotheses).in(faint))
		rows[2] = append(rows[2], count(f.Matches).in(faint))
		places[i] = make(map[term.Term]models.Prediction, len(f.Predictions))
		for _, row := range f.Predictions {
			places[i][row.Term] = row
		}
	}
	rows.add()
	for _, last := range final.Predictions {
		chances, counts := []cell{termCell(last.Term)}, []cell{figure("")}
		for i := range g.Budgets {
			chance, evidence := figure("·"), figure("")
			if row, shown := places[i][last.Term]; shown {
				chance, evidence = percent(row.Probability), count(row.Count).in(faint)
			}
			chances, counts = append(chances, chance), append(counts, evidence)
		}
		rows.add(append(chances, bar(last.Probability))...)
		rows.add(counts...)
	}
	p.Blank()
	p.table(rows)
	p.omitted(final.Omitted)
	p.paragraph(faint, margin, "Under each chance is its count; · is not among that budget's rows.")
	p.ended(final)
}

func termsOrNothing(terms []term.Term) string {
	if len(terms) == 0 {
		return "no terms"
	}
	return format.Terms(terms)
}

// quietSteps is how many steps in a row that leave the budget alone are shown.
const quietSteps = 12

// JITRun writes the answer of jit.
func (p *Printer) JITRun(run models.JITRun) {
	var rows table
	for i, quiet := 0, 0; i < len(run.Steps); i, quiet = i+1, quiet+1 {
		step, event := run.Steps[i], wrapped("")
		if step.HypothesesAfter > step.Hypotheses {
			event, quiet = wrapped("raised to "+format.Count(step.HypothesesAfter)).in(alert), -1
		}
		if i+1 == run.ExhaustedAt {
			event, quiet = wrapped("nothing fits; budget "+format.Count(step.HypothesesAfter)).in(alert), -1
		}
		if quiet == quietSteps {
			rows.add(figure("…").in(faint))
		} else if quiet < quietSteps {
			rows.add(count(i+1).in(faint), figure(format.Term(step.Term)).in(strong), count(step.Hypotheses),
				percent(step.Probability), bar(step.Probability), event)
		}
	}
	if len(rows) > 0 {
		p.Heading(fmt.Sprintf("%s, %s of the budget", format.Plural(len(run.Steps), "term", "terms"), format.Plural(run.Raises(), "raise", "raises")))
		p.Blank()
		p.table(rows, "n", "term", "budget", "chance")
		p.Blank()
		if run.Exhausted {
			p.sayf("The corpus is exhausted at term %s: no sequence fits that far.", format.Count(run.ExhaustedAt))
		} else if run.Hypotheses > run.Steps[len(run.Steps)-1].HypothesesAfter {
			p.sayf("No hypothesis went on, so the budget rose to %s.", format.Count(run.Hypotheses))
		}
	}
	p.Forecast(run.Forecast)
}
