package hypothesis

import (
	"math"
	"slices"

	"github.com/seqbayes/seqbayes/index/term"
)

// Evidence measures how well a hypothesis explains the terms. A family leaves
// at 0 what does not apply to it.
type Evidence struct {
	Explained int     // terms that the hypothesis gets right
	Missed    int     // terms that it gets wrong or leaves aside
	Spare     int     // terms explained beyond those needed to fix its constants
	Bits      float64 // the information in the terms explained
	Cost      float64 // the bits that describe the hypothesis
	Votes     int     // the places in the corpus that continue with the term
	Voters    int     // the places that fit as well, whatever they continue with
	Luck      float64 // the bits of any coincidence that it survived, such as an exact division
	Fit       float64 // a further measure of the family's own, from 0 to 1
}

// overwhelming is a saving, in bits, that is no chance. Fitted weights cannot be
// trusted to see that at sizes of terms that the corpus rarely shows.
const overwhelming = 64

// Saving returns the bits by which the hypothesis shortens the terms.
func (e Evidence) Saving() float64 { return e.Bits - e.Cost }

// confirmed reports whether a rule holds for most terms, and for more than it was fitted to.
func (e Evidence) confirmed() bool { return e.Spare >= 2 && e.Explained > e.Missed }

// Compelling reports whether the hypothesis is confirmed and saves so much that
// it must not rank below having no rule at all.
func (e Evidence) Compelling() bool { return e.confirmed() && e.Saving() >= overwhelming }

// razor drops the rivals that save overwhelmingly less than a confirmed rule.
func razor(proposals []Proposal) []Proposal {
	var winner term.Term
	best := math.Inf(-1)
	for _, p := range proposals {
		if p.confirmed() && p.Saving() > best {
			winner, best = p.Term, p.Saving()
		}
	}
	return slices.DeleteFunc(proposals, func(p Proposal) bool { return p.Term != winner && p.Saving() < best-overwhelming })
}
