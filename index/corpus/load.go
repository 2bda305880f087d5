package corpus

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"golang.org/x/sync/errgroup"
)

// Load reads a corpus from a file of lines "ID ,1,2,3," and, unless its Reader
// is nil, a file of lines "ID The name". Sequences keep the order of stripped.
// Entries without terms are counted in Skipped, and names without a sequence
// are dropped.
//
// A fault of content is a [*FormatError], and that of stripped is reported
// first. The two files are read at once, in time and memory linear in their
// size if their ids are in order. After an error, one Read of each may still
// be under way.
func Load(ctx context.Context, stripped, names File) (*Corpus, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	var background errgroup.Group
	named := new(table)
	if names.Reader != nil {
		background.Go(func() (err error) {
			named, err = readTable(ctx, names, appendName)
			return err
		})
	}
	listed, err := readTable(ctx, stripped, appendTerms)
	if err != nil {
		return nil, err
	}
	if len(listed.values.Data) == 0 {
		return nil, &FormatError{File: stripped.Name, Err: errors.New("the corpus is empty: no sequence has terms; " + strippedForm)}
	}
	if err := background.Wait(); err != nil {
		return nil, err
	}
	c := join(listed, named)
	c.Origin = Origin{Source: filepath.Base(stripped.Name), Date: listed.date}
	return c, nil
}

// join returns the entries of listed that have terms, with their names.
func join(listed, named *table) *Corpus {
	n := listed.ids.Len()
	c := &Corpus{
		IDs:   Column{make([]byte, 0, len(listed.ids.Data)), make([]uint32, 0, n)},
		Names: Column{make([]byte, 0, len(named.values.Data)), make([]uint32, 0, n)},
		Terms: Column{listed.values.Data, make([]uint32, 0, n)},
	}
	for i, match := range listed.match(named) {
		if len(listed.values.At(i)) == 0 {
			c.Skipped++
			continue
		}
		var name []byte
		if match >= 0 {
			name = named.values.At(int(match))
		}
		c.IDs.Add(listed.ids.At(i))
		c.Names.Add(name)
		c.Terms.Ends = append(c.Terms.Ends, listed.values.Ends[i])
	}
	return c
}

// ReadIDs reads a list of ids, one a line, in order and as they are written.
// A line of several words, or a file without ids, is a [*FormatError].
func ReadIDs(file File) ([]string, error) {
	var ids []string
	_, err := file.scan(context.Background(), func(line []byte, _ int) error {
		id, rest := cutWord(line)
		if len(rest) > 0 {
			return fmt.Errorf("%s is more than one word; write one id a line", quote(line))
		}
		ids = append(ids, string(id))
		return checkID(id)
	})
	if err != nil {
		return nil, err
	}
	if len(ids) == 0 {
		return nil, &FormatError{File: file.Name, Err: errors.New("the file holds no ids; write one id a line")}
	}
	return ids, nil
}
