package corpus

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
)

// A table is the content of one file whose lines each hold an id and a value.
type table struct {
	date        string
	ids, values Column
	byID        []uint32 // the entries in order of their ids
}

// readTable reads file, in which no id may repeat. appendValue encodes what
// follows the id on each line.
func readTable(ctx context.Context, file File, appendValue func(dst, text []byte) ([]byte, error)) (*table, error) {
	var (
		t       table
		numbers []int // the line of each entry
		err     error
	)
	t.date, err = file.scan(ctx, func(line []byte, number int) error {
		numbers = append(reserve(numbers, 1), number)
		return t.add(line, appendValue)
	})
	if err != nil {
		return nil, err
	}
	if first, again, found := t.sortIDs(); found {
		return nil, &FormatError{file.Name, numbers[again], fmt.Errorf(
			"the id %s repeats that of line %d; rename or remove one of them", quote(t.ids.At(again)), numbers[first])}
	}
	return &t, nil
}

func (t *table) add(line []byte, appendValue func(dst, text []byte) ([]byte, error)) error {
	id, text := cutWord(line)
	if err := checkID(id); err != nil {
		return err
	}
	data, err := appendValue(reserve(t.values.Data, len(text)), text)
	if err != nil {
		return err
	}
	if len(data) > MaxBytes || len(id) > MaxBytes-len(t.ids.Data) {
		return ErrTooLarge
	}
	t.values.Data, t.values.Ends = data, append(reserve(t.values.Ends, 1), uint32(len(data)))
	t.ids.Add(id)
	return nil
}

// sortIDs sets byID, and finds the earliest entry that repeats an id. It takes
// linear time on a file that is in order, as those of the OEIS are.
func (t *table) sortIDs() (first, again int, found bool) {
	t.byID = make([]uint32, t.ids.Len())
	for i := range t.byID {
		t.byID[i] = uint32(i)
	}
	slices.SortFunc(t.byID, func(a, b uint32) int {
		return cmp.Or(bytes.Compare(t.ids.At(int(a)), t.ids.At(int(b))), cmp.Compare(a, b))
	})
	for i := 1; i < len(t.byID); i++ {
		a, b := int(t.byID[i-1]), int(t.byID[i])
		if bytes.Equal(t.ids.At(a), t.ids.At(b)) && (!found || b < again) {
			first, again, found = a, b, true
		}
	}
	return first, again, found
}

// match returns, for each entry of t, the entry of other that has its id, or -1.
func (t *table) match(other *table) []int32 {
	matches, rest := make([]int32, t.ids.Len()), other.byID
	for _, i := range t.byID {
		matches[i] = -1
		for ; len(rest) > 0; rest = rest[1:] {
			order := bytes.Compare(other.ids.At(int(rest[0])), t.ids.At(int(i)))
			if order > 0 {
				break
			}
			if order == 0 {
				matches[i] = int32(rest[0])
			}
		}
	}
	return matches
}

// reserve makes room for n more elements by doubling, which copies a large
// column far less often than append does.
func reserve[T any](s []T, n int) []T {
	if cap(s)-len(s) >= n {
		return s
	}
	return append(make([]T, 0, 2*len(s)+n), s...)
}
