package hypothesis

import (
	"fmt"
	"strconv"

	"github.com/seqbayes/seqbayes/models/guess/arith"
)

// ordinal returns "1st", "2nd", "11th" and so on.
func ordinal(n int) string {
	suffix := "th"
	if last := n % 10; 1 <= last && last <= 3 && n%100/10 != 1 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return strconv.Itoa(n) + suffix
}

// place words a position, from 0, in a sequence of the corpus.
func (q *query) place(hypothesis, position int) string {
	return fmt.Sprintf("%s from its %s term", q.cite(hypothesis), ordinal(position+1))
}

// cite returns the id of a corpus sequence, for use in a reason.
func (q *query) cite(hypothesis int) string {
	q.cited = q.reader.Label(hypothesis)
	return q.cited.ID
}

// plus returns name with a constant added: "n", "n+2" or "n-1".
func plus(name string, constant int) string {
	if constant == 0 {
		return name
	}
	return fmt.Sprintf("%s%+d", name, constant)
}

// triangleLegend ends a reason that reads the terms as a triangle T.
const triangleLegend = ", where the terms are T(0,0); T(1,0), T(1,1); ..."

// fromEntry words the start, at the n-th term, of a claim about T.
func fromEntry(n int) string {
	row, column := arith.Cell(n)
	return fmt.Sprintf(" from T(%d,%d) on", row, column)
}

// except words how many values a claim fails for, if any.
func except(count int) string {
	if count == 0 {
		return ""
	}
	return fmt.Sprintf(", except %d of them", count)
}

// addend words the adding of a constant: " plus 3", " minus 1", or "" for 0.
func addend(constant arith.Int) string {
	return [...]string{" minus " + constant.Abs().String(), "", " plus " + constant.String()}[constant.Sign()+1]
}
