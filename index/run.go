package index

import (
	"iter"

	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/store"
)

// A suffixArray lists the place of every term of a column.
type suffixArray struct {
	list
	owners *store.Array
}

func openSuffixArray(file *store.File, name string, c column) suffixArray {
	return suffixArray{
		list:   list{column: c, order: file.Array(name + suffixesSuffix), samples: file.Array(name + samplesSuffix)},
		owners: file.Array(name + ownersSuffix),
	}
}

// owner returns the hypothesis that holds the byte at offset.
func (a *suffixArray) owner(offset int) int {
	hypothesis := a.owners.Uint32(offset / ownerStride)
	for a.ends.Uint32(hypothesis) <= offset {
		hypothesis++
	}
	return hypothesis
}

// A Run is the set of places where some terms stand in a row. It may be empty.
// A run never crosses from one sequence into the next.
type Run struct {
	array *suffixArray
	span  span
}

// An Occurrence is one place where a run stands.
type Occurrence struct {
	Hypothesis int
	Position   int // of the run's first term, from 0
}

// Runs returns the run of no terms, which stands before every term of the corpus.
func (r *Reader) Runs() Run { return Run{&r.ix.termRuns, r.ix.termRuns.all()} }

// Differences is like Runs, over the first differences of each sequence.
// Position i is then the step from term i to term i+1.
func (r *Reader) Differences() Run { return Run{&r.ix.differenceRuns, r.ix.differenceRuns.all()} }

// Extend returns the run that is longer by terms, which hold no blank. Its cost
// is logarithmic in the count.
func (n Run) Extend(terms ...term.Term) Run {
	return Run{n.array, n.span.narrow(term.Append(make([]byte, 0, 64), terms...))}
}

// Count returns the number of occurrences.
func (n Run) Count() int { return n.span.len() }

// Continuing returns the occurrences that a further term follows.
func (n Run) Continuing() Run {
	n.span.lo += n.span.ended()
	return n
}

// Next yields each term that follows the run, in rising order, with the run
// that is longer by it.
func (n Run) Next() iter.Seq2[term.Term, Run] {
	return func(yield func(term.Term, Run) bool) {
		for lo := n.span.lo; lo < n.span.hi; {
			code := n.span.next(lo)
			longer := n.span.leading(lo+1, code)
			longer.lo, lo = lo, longer.hi
			if code[0] != term.End && !yield(term.Decode(code), Run{n.array, longer}) {
				return
			}
		}
	}
}

// After returns the term that follows occurrence i, or the blank if none does.
func (n Run) After(i int) term.Term {
	if code := n.span.next(n.span.lo + i); code[0] != term.End {
		return term.Decode(code)
	}
	return term.Term{}
}

// Occurrence returns occurrence i, from 0 up to Count. They are in order of the
// terms that follow. The cost is linear in the position.
func (n Run) Occurrence(i int) Occurrence {
	offset := n.array.offset(n.span.lo + i)
	hypothesis := n.array.owner(offset)
	return Occurrence{hypothesis, term.Count(n.array.data.Slice(n.array.start(hypothesis), offset))}
}

// Earliest returns the first occurrence in the order of the corpus, of which
// there must be one. The cost is linear in their count.
func (n Run) Earliest() Occurrence {
	first := 0
	for i := range n.Count() {
		if n.array.offset(n.span.lo+i) < n.array.offset(n.span.lo+first) {
			first = i
		}
	}
	return n.Occurrence(first)
}

// LongestSuffix extends n by the longest suffix of terms with which it still
// occurs, and returns that suffix's length too. n is a run of no terms.
func (n Run) LongestSuffix(terms []term.Term) (Run, int) {
	return n.longest(terms, func(run Run) Run { return run })
}

// LongestContinuing is like LongestSuffix, but counts only the occurrences
// that a further term follows.
func (n Run) LongestContinuing(terms []term.Term) (Run, int) {
	return n.longest(terms, Run.Continuing)
}

func (n Run) longest(terms []term.Term, keep func(Run) Run) (Run, int) {
	best := n
	length := gallop(len(terms), func(i int) bool {
		run := keep(n.Extend(terms[len(terms)-1-i:]...))
		if run.Count() > 0 {
			best = run // each success is longer than the one before
		}
		return run.Count() == 0
	})
	return best, length
}
