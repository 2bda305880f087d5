package query

import (
	"strings"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/text"
	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/lines"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/index/term/input"
)

// A Description is the result of info.
type Description struct {
	Sequences int    `json:"sequences"`
	Terms     int    `json:"terms"`
	Names     int    `json:"names"`
	Skipped   int    `json:"skipped"`
	Bytes     int64  `json:"bytes"`
	Source    string `json:"source"`
	Date      string `json:"date"`
	Format    int    `json:"format"`
}

// Describe returns the Description of an index.
func Describe(info index.Info) Description {
	return Description{
		Sequences: info.Sequences, Terms: info.Terms, Names: info.Named, Skipped: info.Skipped,
		Bytes: info.Bytes, Source: info.Origin.Source, Date: info.Origin.Date, Format: info.Format,
	}
}

// A Sequence is the result of show.
type Sequence struct {
	index.Label
	Link  string      `json:"link"` // empty unless the id is an A-number
	Terms []term.Term `json:"terms"`
}

// Show answers with the sequence that [Source.Lookup] finds.
func (s *Source) Show(word string) (Answer, error) {
	sequence, err := s.Lookup(word)
	return NewAnswer(sequence, 1, func(p *text.Printer, s Sequence) { p.Sequence(s.Label, s.Terms) }), err
}

// Lookup returns the sequence that a user's word names: its exact id, or else a
// short form or address of one, perhaps in a spreadsheet's quotes and separators.
// A word that names none is refused.
func (s *Source) Lookup(word string) (Sequence, error) {
	sequence, err := s.find(word)
	if IsRefusal(err) {
		return s.find(input.ParseID(strings.Trim(word, `"',;`)))
	}
	return sequence, err
}

func (s *Source) find(id string) (sequence Sequence, err error) {
	err = s.Index.Read(func(r *index.Reader) {
		if hypothesis, found := r.Find(id); found {
			sequence = Sequence{r.Label(hypothesis), format.Link(id), r.Terms(hypothesis)}
		}
	})
	switch {
	case err != nil || sequence.Terms != nil:
		return sequence, err
	case s.Starter():
		return sequence, Refusef("the starter corpus has no sequence %s; `seqbayes index` builds the whole OEIS", lines.Quote(id))
	}
	return sequence, Refusef("the index has no sequence %s; `seqbayes search` finds one by its terms", lines.Quote(id))
}

// resolve returns the terms that ref stands for.
func (s *Source) resolve(ref input.Ref) ([]term.Term, error) {
	sequence, err := s.find(ref.ID)
	terms := sequence.Terms
	switch {
	case err != nil:
		return nil, err
	case ref.Length > len(terms):
		return nil, Refusef("%s lists only %d terms, so there are no first %d", lines.Quote(ref.ID), len(terms), ref.Length)
	case ref.Length >= 0:
		terms = terms[:ref.Length]
	}
	if len(terms) > input.MaxTerms {
		return nil, Refusef("%s: %v; add :N for its first N", lines.Quote(ref.ID), input.ErrTooManyTerms)
	}
	return terms, nil
}
