package index

import (
	"bytes"

	"github.com/seqbayes/seqbayes/index/corpus"
	"github.com/seqbayes/seqbayes/store"
)

// A column is a stored [corpus.Column].
type column struct {
	data, ends *store.Array
}

func columnArrays(name string, c *corpus.Column) []array {
	return []array{{name, c.Data}, {name + endsSuffix, words(c.Ends)}}
}

func openColumn(file *store.File, name string) column {
	return column{file.Array(name), file.Array(name + endsSuffix)}
}

// start returns the offset of entry i.
func (c column) start(i int) int {
	if i == 0 {
		return 0
	}
	return c.ends.Uint32(i - 1)
}

func (c column) at(i int) []byte { return c.data.Slice(c.start(i), c.ends.Uint32(i)) }

// copy returns the whole column, in memory of its own.
func (c column) copy() corpus.Column {
	stored := c.ends.All()
	ends := make([]uint32, len(stored)/wordSize)
	for i := range ends {
		ends[i] = uint32(word(stored, i))
	}
	return corpus.Column{Data: bytes.Clone(c.data.All()), Ends: ends}
}

func (c column) holds(other *corpus.Column) bool {
	return bytes.Equal(c.data.All(), other.Data) && bytes.Equal(c.ends.All(), words(other.Ends))
}
