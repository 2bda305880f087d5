package text

import (
	"fmt"
	"math"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/models/eval"
)

// Report writes the result of eval.
func (p *Printer) Report(r eval.Report) {
	tested := format.Plural(r.Sequences, "test sequence", "test sequences")
	if r.Seen {
		p.Heading(fmt.Sprintf("SEEN: %s, still in the index of %s", tested, format.Count(r.Indexed)))
		p.Say("These scores show what each model costs. They say nothing about new sequences.")
	} else {
		p.Heading(fmt.Sprintf("%s, held out of an index of %s", tested, format.Count(r.Indexed)))
	}
	p.sayf("%s an identical twin in the index.", format.Plural(r.Twins, "of them has", "of them have"))
	var rows table
	for i, s := range r.Scores {
		loss := estimate(s.LogLoss, 1, 2)
		if s.Zero.Value == 1 {
			loss = figure("-")
		}
		calibration := estimate(s.Calibration, 1, 3)
		if s.Coverage.Value == 0 {
			calibration = figure("-")
		}
		rows.add(words(s.Contestant()), estimate(s.Coverage, 100, 1), estimate(s.Top1, 100, 1).in(strong),
			estimate(s.Top10, 100, 1), loss, estimate(s.Zero, 100, 1), calibration,
			figure(fmt.Sprintf("%s ±%s", format.Count(int(math.Round(s.Work.Value))), format.Count(int(s.Work.Margin())))))
		if i+1 == len(r.Scores) || r.Scores[i+1].Task != s.Task {
			p.Blank()
			p.Heading(fmt.Sprintf("%s: %s", taskTitle(s.Task), format.Plural(s.Cases, "case", "cases")))
			p.table(rows, "model", "coverage %", "top-1 %", "top-10 %", "log loss", "got 0 %", "calibration", "work")
			rows = nil
		}
	}
	p.Blank()
	p.Note("± is half a 95% interval. An unanswered case counts as wrong. Log loss is in bits, over the cases that did not " +
		"get probability 0. Work is hypotheses consulted, and for guess its own units.")
}

func taskTitle(t eval.Task) string {
	if t == eval.Last {
		return "The last listed term"
	}
	return fmt.Sprintf("The next term after %d", int(t))
}

func estimate(e eval.Estimate, scale float64, digits int) cell {
	return figure(fmt.Sprintf("%.*f ±%.*f", digits, scale*e.Value, digits, scale*e.Margin()))
}
