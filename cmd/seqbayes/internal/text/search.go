package text

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/models"
)

// Findings writes the answer of search.
func (p *Printer) Findings(f models.Findings) {
	heading := format.Plural(f.Matches, "sequence holds ", "sequences hold ") + cmp.Or(format.Terms(f.Terms), "the empty run")
	if f.Errors > 0 {
		heading += ", within " + format.Plural(f.Errors, "error", "errors")
	}
	if f.IgnoreSigns {
		heading += ", ignoring signs"
	}
	p.Heading(heading)
	for _, hit := range f.Results {
		p.Blank()
		p.table(table{{words(hit.ID).in(strong), prose(hit.Name)}})
		p.excerpt(hit)
		if len(hit.Corrections) > 0 {
			p.paragraph(alert, margin, corrections(hit.ID, hit.Corrections, manyCorrections))
		}
		p.paragraph(faint, margin, strings.TrimSpace("from term "+format.Count(hit.Position)+margin+format.Link(hit.ID)))
	}
	if more := f.Matches - len(f.Results); more > 0 {
		p.Blank()
		p.paragraph(faint, margin, format.Plural(more, "more sequence", "more sequences")+"; --top 0 shows all.")
	}
	if f.Matches == 0 {
		p.Blank()
		p.Say("Leave off the first term or two, or try --ignore-signs or more --errors. `seqbayes guess` looks for a rule.")
	}
}

// excerpt writes the match in brackets, among its neighbours.
func (p *Printer) excerpt(hit models.Hit) {
	const neighbours = 5
	column := 0
	put := func(color ink, text string) { // word by word, so that a line can break between any two
		for word := range strings.FieldsSeq(text) {
			space, width := " ", utf8.RuneCountInString(word)
			if column > 0 && column+len(space)+width > p.Width {
				p.Blank()
				column = 0
			}
			if column == 0 {
				space = margin
			}
			p.WriteString(space)
			p.write(color, word)
			column += len(space) + width
		}
	}
	if hit.Position > len(hit.Before)+1 {
		put(faint, "…,")
	}
	if len(hit.Before) > 0 {
		put(normal, format.Terms(hit.Before)+",")
	}
	match, next := "["+format.Terms(hit.Match)+"]", format.Terms(hit.Next[:min(len(hit.Next), neighbours)])
	if next != "" {
		match += ","
	}
	if len(hit.Next) > neighbours {
		next += ", …"
	}
	put(accent, match)
	put(normal, next)
	p.Blank()
}
