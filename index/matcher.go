package index

import (
	"bytes"
	"context"
	"slices"

	"github.com/seqbayes/seqbayes/index/term"
)

const (
	// chunkTerms is how many terms of a long pattern are tried in one comparison.
	chunkTerms = 256
	// checkEvery is about how many terms a matcher compares between looks at its context.
	checkEvery = 1 << 16
)

// A matcher tests sequences against a [Pattern], one at a time.
type matcher struct {
	terms   column
	pattern Pattern
	cells   []cell
	bitap   *bitap // for a short pattern that may stand anywhere

	ctx     context.Context
	spent   int
	stopped bool // ctx has ended, and results are void
}

// A cell is one term of a pattern.
type cell struct {
	spellings [][]byte // the codes that fit, or none if all do
	chunk     []byte   // if not nil, the code of chunkTerms terms from this one on
}

// A fit is a place where a sequence fits a pattern.
type fit struct {
	position, errors int
	rest             []byte // the code after the pattern, up to and with the End
}

func newMatcher(ctx context.Context, terms column, p Pattern) *matcher {
	m := &matcher{terms: terms, pattern: p, cells: make([]cell, len(p.Terms)), ctx: ctx}
	for i, t := range p.Terms {
		m.cells[i].spellings = spellings(t, p.IgnoreSigns)
	}
	if !p.AtStart && 0 < len(p.Terms) && len(p.Terms) <= maxBitapTerms {
		m.bitap = newBitap(m.cells)
	}
	for i := 0; i+chunkTerms <= len(p.Terms); i += chunkTerms {
		if chunk := p.Terms[i : i+chunkTerms]; !slices.ContainsFunc(chunk, term.Term.IsBlank) {
			m.cells[i].chunk = term.Append(nil, chunk...)
		}
	}
	return m
}

// spellings returns the codes that count as t, or none for the blank.
func spellings(t term.Term, ignoreSigns bool) [][]byte {
	switch {
	case t.IsBlank():
		return nil
	case ignoreSigns && t.Sign() != 0:
		return [][]byte{term.Append(nil, t), term.Append(nil, t.Neg())}
	}
	return [][]byte{term.Append(nil, t)}
}

// best returns the first place where a hypothesis fits with the fewest errors.
func (m *matcher) best(hypothesis int) (best fit, found bool) {
	code, allowed := m.terms.at(hypothesis), m.pattern.Errors
	if m.bitap != nil {
		m.spend(len(code))
		return m.bitap.best(code, allowed)
	}
	for position := 0; allowed >= 0 && !m.stopped; position++ {
		errors, rest := m.compare(code, allowed)
		if rest == nil {
			break
		}
		if errors <= allowed {
			best, found, allowed = fit{position, errors, rest}, true, errors-1
		}
		if m.pattern.AtStart {
			break
		}
		code = code[term.Width(code):]
	}
	return best, found
}

// compare counts the errors of the pattern against the start of code, up to
// one more than allowed. It returns the code that is left, or nil if it ran out.
func (m *matcher) compare(code []byte, allowed int) (errors int, rest []byte) {
	i := 0
	for i < len(m.cells) && errors <= allowed {
		c := &m.cells[i]
		switch {
		case code[0] == term.End:
			return errors, nil
		case c.chunk != nil && bytes.HasPrefix(code, c.chunk):
			code, i = code[len(c.chunk):], i+chunkTerms
		default:
			width := term.Width(code)
			if !c.fits(code[:width]) {
				errors++
			}
			code, i = code[width:], i+1
		}
	}
	m.spend(i)
	return errors, code
}

// spend counts work, and now and then looks whether the context has ended.
func (m *matcher) spend(work int) {
	if m.spent += work; m.spent > checkEvery {
		m.spent, m.stopped = 0, m.ctx.Err() != nil
	}
}

func (c *cell) fits(code []byte) bool {
	for _, spelling := range c.spellings {
		if spelling[0] == code[0] && (len(code) == 1 || bytes.Equal(spelling, code)) {
			return true
		}
	}
	return c.spellings == nil
}
