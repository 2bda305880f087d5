package index

import "github.com/seqbayes/seqbayes/index/term"

// maxBitapTerms is the longest pattern that fits the bits of a word.
const maxBitapTerms = 64

// A bitap tries a short pattern at every position of a sequence in one pass,
// by the shift-and method of Wu and Manber (1992). Bit i of its words speaks of
// the pattern's first i+1 terms.
type bitap struct {
	cells []cell
	fits  [256]uint64 // by tag: the cells that every such term fits
	wide  [256]bool   // by tag: whether some such terms fit further cells
}

func newBitap(cells []cell) *bitap {
	b := &bitap{cells: cells}
	for i, c := range cells {
		for tag := 0; tag < len(b.fits) && c.spellings == nil; tag++ {
			b.fits[tag] |= 1 << i
		}
		for _, code := range c.spellings {
			if len(code) == 1 {
				b.fits[code[0]] |= 1 << i
			} else {
				b.wide[code[0]] = true
			}
		}
	}
	return b
}

// best is [matcher.best] for an encoded sequence.
func (b *bitap) best(code []byte, allowed int) (best fit, found bool) {
	// alive[e] marks the starts of the pattern that end here with at most e errors.
	var words [maxBitapTerms + 1]uint64
	alive, whole := words[:min(allowed, len(b.cells))+1], uint64(1)<<(len(b.cells)-1)
	for read, at := 1, 0; code[at] != term.End && len(alive) > 0; read++ {
		tag, next := code[at], at+term.Width(code[at:])
		fits := b.fits[tag]
		for i := 0; b.wide[tag] && i < len(b.cells); i++ {
			if b.cells[i].fits(code[at:next]) {
				fits |= 1 << i
			}
		}
		var fewer uint64 // alive with one error less, moved on by this term
		for e, word := range alive {
			word = word<<1 | 1
			alive[e], fewer = word&fits|fewer, word
		}
		for at = next; len(alive) > 0 && alive[len(alive)-1]&whole != 0; alive = alive[:len(alive)-1] {
			best, found = fit{read - len(b.cells), len(alive) - 1, code[at:]}, true
		}
	}
	return best, found
}
