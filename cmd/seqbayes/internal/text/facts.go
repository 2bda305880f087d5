package text

import (
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/term"
)

// Sequence writes the answer of show.
func (p *Printer) Sequence(l index.Label, terms []term.Term) {
	p.Heading(label(l))
	p.Note(format.Link(l.ID))
	p.Blank()
	p.paragraph(normal, margin, term.Join(terms, ", "))
	p.Blank()
	p.Note(format.Plural(len(terms), "term is", "terms are") + " listed.")
}

// Facts writes pairs of a name and a value, except those whose value is empty.
func (p *Printer) Facts(pairs ...[2]string) {
	var rows table
	for _, pair := range pairs {
		if pair[1] != "" {
			rows.add(words(pair[0]).in(faint), wrapped(pair[1]))
		}
	}
	p.table(rows)
}
