package index

import "encoding/binary"

// Format is the version of the file layout that this package writes and reads.
// docs/index-format.md describes it.
const Format = 1

// The arrays and the table of an index. A hypothesis is a sequence's place in
// the corpus, from 0, and a rank its place among the sequences sorted by terms.
const (
	// What the user gave. Each of the three columns is a pair of arrays: the
	// entries end to end, and under name+endsSuffix where each one ends.
	manifestArray = "manifest" // an [Info], in msgpack
	idsColumn     = "ids"
	namesColumn   = "names"
	termsColumn   = "terms"
	endsSuffix    = ".ends"

	// What is derived from that.
	byIDArray         = "by-id"        // the hypotheses, sorted by id
	ranksArray        = "ranks"        // the hypothesis at each rank
	rankBlocksArray   = "ranks.blocks" // ranks, with each [rankBlock] of them sorted
	forksTable        = "forks"        // a [fork] for each prefix where sequences part
	differencesColumn = "differences"  // first differences, laid out as terms are

	// Three more arrays index the runs of terms, and three those of differences.
	suffixesSuffix = ".suffixes" // the offset of every term, sorted by what follows
	samplesSuffix  = ".samples"  // the first 8 bytes of every [sampleStride]-th suffix
	ownersSuffix   = ".owners"   // the hypothesis at every [ownerStride]-th byte
)

const (
	rankBlock    = 1024
	sampleStride = 32
	ownerStride  = 256

	wordSize   = 4 // bytes in an offset or a hypothesis, little-endian
	sampleSize = 8
)

// An array is a named string of bytes on its way into the file.
type array struct {
	name string
	data []byte
}

// words returns the stored form of a list of offsets or hypotheses.
func words[T int32 | uint32](values []T) []byte {
	data := make([]byte, wordSize*len(values))
	for i, v := range values {
		binary.LittleEndian.PutUint32(data[wordSize*i:], uint32(v))
	}
	return data
}

// word returns element i of what words made.
func word(data []byte, i int) int { return int(binary.LittleEndian.Uint32(data[wordSize*i:])) }

// head returns the first 8 bytes of code as a number that sorts as they do,
// with pad in place of any that are missing.
func head(code []byte, pad byte) uint64 {
	if len(code) >= sampleSize {
		return binary.BigEndian.Uint64(code)
	}
	padded := [sampleSize]byte{pad, pad, pad, pad, pad, pad, pad, pad}
	copy(padded[:], code)
	return binary.BigEndian.Uint64(padded[:])
}
