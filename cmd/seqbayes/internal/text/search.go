package text

import (
	"fmt"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/models"
)

// Findings writes the answer of search.
func (p *Printer) Findings(f models.Findings) {
	p.Heading(fmt.Sprintf("%s %s", format.Plural(f.Matches, "sequence holds", "sequences hold"), termsOrNothing(f.Terms)))
	for _, hit := range f.Results {
		p.Blank()
		p.table(table{{words(hit.ID).in(strong), prose(hit.Name)}})
		p.excerpt(hit)
		if len(hit.Corrections) > 0 {
			p.paragraph(alert, margin, corrections(hit.ID, hit.Corrections))
		}
		p.table(table{{words("from term " + format.Count(hit.Position)).in(faint), words(format.Link(hit.ID)).in(faint)}})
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
	p.WriteString(margin)
	if hit.Position > len(hit.Before)+1 {
		p.write(faint, "…, ")
	}
	if len(hit.Before) > 0 {
		p.write(normal, format.Terms(hit.Before)+", ")
	}
	p.write(accent, "["+format.Terms(hit.Match)+"]")
	if len(hit.Next) > 0 {
		p.write(normal, ", "+format.Terms(hit.Next[:min(len(hit.Next), neighbours)]))
	}
	if len(hit.Next) > neighbours {
		p.write(faint, ", …")
	}
	p.Blank()
}
