package text

import (
	"fmt"
	"strconv"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/models"
)

// Strategy writes the answer of minimax.
func (p *Printer) Strategy(s models.Strategy) {
	if s.Adversary == nil {
		p.Heading("No sequence starts with " + format.Terms(s.Terms))
		p.Blank()
		p.Say("The adversary has nothing to pick, so there is no game. Try fewer terms, or `seqbayes robust` if one may be wrong.")
		return
	}
	unit, digits := "bits", 6
	switch s.Loss {
	case models.Mistakes:
		unit, digits = "mistakes", 0
	case models.ExpectedMistakes:
		unit = "expected mistakes"
	}
	amount := func(v float64) cell { return figure(strconv.FormatFloat(v, 'f', min(digits, 3), 64)) }
	p.Heading(fmt.Sprintf("Worst case after %s, in %s: %.*f", termsOrNothing(s.Terms), unit, digits, s.Value))
	p.sayf("The adversary picks among %s, with %s.", format.Plural(s.Matches, "sequence", "sequences"),
		format.Plural(s.Leaves, "distinct ending", "distinct endings"))
	if s.FrequencyValue != nil {
		p.sayf("Playing predict's frequencies instead risks %.6f bits.", *s.FrequencyValue)
	}
	p.Blank()
	var rows table
	for _, bet := range s.Predictions {
		rows.add(termCell(bet.Term), percent(bet.Probability), bar(bet.Probability), count(bet.Count), amount(bet.Value))
	}
	p.table(rows, "next", "play", "", "count", "worst case after it")
	p.omitted(s.Omitted)
	if len(rows) == 0 {
		p.Say("No listing goes on from here, so the game is over. Try fewer terms.")
	}
	p.Blank()
	p.Say("The adversary forces that loss with:")
	p.table(table{{prose(label(*s.Adversary))}})
	p.play(s, amount)
}

// play writes the moves up to the last that costs anything.
func (p *Printer) play(s models.Strategy, amount func(float64) cell) {
	contested := s.Contested()
	var rows table
	var total float64
	for i, move := range contested {
		total += move.Loss
		rows.add(count(len(s.Terms)+i+1).in(faint), figure(format.Term(move.Favourite)), figure(format.Term(move.Term)).in(strong),
			percent(move.Probability), bar(move.Probability), amount(move.Loss), amount(total), amount(move.Value))
	}
	if len(s.Play) > 0 {
		p.Blank()
		p.table(rows, "n", "favourite", "revealed", "chance", "", "loss", "so far", "to come")
	}
	if free := len(s.Play) - len(contested); free > 0 {
		p.paragraph(faint, margin, format.Plural(free, "more term costs", "more terms cost")+" nothing.")
	}
}
