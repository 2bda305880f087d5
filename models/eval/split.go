package eval

import (
	"fmt"
	"hash/crc32"

	"github.com/seqbayes/seqbayes/index/term"
)

// A Split reports whether the sequence with some id is to be scored.
type Split func(id string) bool

// Test is the split for published figures: the ids whose CRC-32 (IEEE) is 0 modulo 100.
func Test(id string) bool { return residue(id) == 0 }

// Tuning is the split for fitting: residues 1 to 9. Take any other test set
// out of it with [Split.Without].
func Tuning(id string) bool { return 1 <= residue(id) && residue(id) <= 9 }

func residue(id string) uint32 { return crc32.ChecksumIEEE([]byte(id)) % 100 }

// Listed returns the split of exactly the given ids.
func Listed(ids []string) Split {
	set := make(map[string]bool, len(ids))
	for _, id := range ids {
		set[id] = true
	}
	return func(id string) bool { return set[id] }
}

// Without returns the ids of s that are not in other.
func (s Split) Without(other Split) Split {
	return func(id string) bool { return s(id) && !other(id) }
}

// A Task is to predict the term after so many, or with [Last] the last one listed.
type Task int

// Last is the task of predicting the last listed term from all before it.
const Last Task = -1

// minForLast is the fewest terms that a sequence needs for the task Last.
const minForLast = 5

// Tasks returns the standard tasks.
func Tasks() []Task { return []Task{5, 10, 15, 25, Last} }

// Pose returns the question that t asks of a sequence and its answer, unless
// the sequence is too short.
func (t Task) Pose(sequence []term.Term) (given []term.Term, truth term.Term, ok bool) {
	n := int(t)
	if t == Last && len(sequence) >= minForLast {
		n = len(sequence) - 1
	}
	if n < 0 || n >= len(sequence) {
		return nil, truth, false
	}
	return sequence[:n:n], sequence[n], true
}

// String returns "after 10" or "last".
func (t Task) String() string {
	if t == Last {
		return "last"
	}
	return fmt.Sprintf("after %d", int(t))
}

// MarshalText returns what String returns.
func (t Task) MarshalText() ([]byte, error) { return []byte(t.String()), nil }
