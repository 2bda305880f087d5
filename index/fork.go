package index

import (
	"bytes"
	"encoding/binary"
	"io"

	"github.com/vmihailenco/msgpack/v5"

	"github.com/seqbayes/seqbayes/store"
)

// A fork is a prefix after which the sequences that share it part ways: some
// go on with different terms, or some end and some go on. Between forks the
// trie has a single path, which is read from any sequence on it.
//
// A fork's record is one flat msgpack array: the fields below in order, and
// then each branch, most frequent first, as
//
//	term code, count, first rank less the fork's, earliest hypothesis
//
// followed, if count is above 1, by its [Values]. So the top rows need no full decode.
type fork struct {
	rank, count int // its sequences hold count ranks, from rank on
	ended       int // the first of them list no further term
	branches    int
	game        Game
}

// An edge is one branch of a fork.
type edge struct {
	code        []byte
	rank, count int
	earliest    int
	values      Values
}

// Fields in the parts of a record.
const (
	valuesFields = 3
	forkFields   = 8 + valuesFields
	edgeFields   = 4
)

// A fork's key is shortKey and the code of its prefix. Past maxKeyCode bytes,
// well below bbolt's limit, it is longKey and then the fork's first rank and the
// length of that code, each in 4 big-endian bytes.
const (
	shortKey   = 0
	longKey    = 1
	maxKeyCode = 255
)

func appendShortKey(dst, code []byte) []byte { return append(append(dst, shortKey), code...) }

func appendLongKey(dst []byte, rank, length int) []byte {
	dst = binary.BigEndian.AppendUint32(append(dst, longKey), uint32(rank))
	return binary.BigEndian.AppendUint32(dst, uint32(length))
}

// A forkEncoder writes records. It ignores errors, as its buffer has none to give.
type forkEncoder struct {
	buffer  bytes.Buffer
	encoder *msgpack.Encoder
}

func newForkEncoder() *forkEncoder {
	e := new(forkEncoder)
	e.encoder = msgpack.NewEncoder(&e.buffer)
	e.encoder.UseCompactFloats(true)
	return e
}

func (e *forkEncoder) encode(f fork, edges []edge) []byte {
	fields := forkFields + edgeFields*len(edges)
	for _, b := range edges {
		if b.count > 1 {
			fields += valuesFields
		}
	}
	e.buffer.Reset()
	_ = e.encoder.EncodeArrayLen(fields)
	e.ints(f.rank, f.count, f.ended, f.branches)
	e.values(f.game.Values)
	_ = e.encoder.EncodeFloat64(f.game.FrequencyLoss)
	e.ints(f.game.LogAdversary, f.game.MistakesAdversary, f.game.ExpectedAdversary)
	for _, b := range edges {
		_ = e.encoder.EncodeBytes(b.code)
		e.ints(b.count, b.rank-f.rank, b.earliest)
		if b.count > 1 {
			e.values(b.values)
		}
	}
	return bytes.Clone(e.buffer.Bytes())
}

func (e *forkEncoder) values(v Values) {
	e.ints(v.Leaves, v.Mistakes)
	_ = e.encoder.EncodeFloat64(v.ExpectedMistakes)
}

func (e *forkEncoder) ints(values ...int) {
	for _, v := range values {
		_ = e.encoder.EncodeUint(uint64(v))
	}
}

// A forkDecoder reads records that have passed their checksum. Each call is
// given the bytes still to read and returns what is left, so that one decoder
// can serve several records at a time.
type forkDecoder struct {
	source  bytes.Reader
	decoder *msgpack.Decoder
}

func newForkDecoder() *forkDecoder {
	d := new(forkDecoder)
	d.decoder = msgpack.NewDecoder(&d.source)
	return d
}

// fork reads the start of a record, and returns the bytes of its edges too.
func (d *forkDecoder) fork(record []byte) (f fork, edges []byte) {
	d.source.Reset(record)
	must(d.decoder.DecodeArrayLen())
	f.rank, f.count, f.ended, f.branches = d.int(), d.int(), d.int(), d.int()
	f.game.Values = d.values()
	f.game.FrequencyLoss = must(d.decoder.DecodeFloat64())
	f.game.LogAdversary, f.game.MistakesAdversary, f.game.ExpectedAdversary = d.int(), d.int(), d.int()
	return f, d.rest(record)
}

// edge reads the first of the edges of a fork with the given rank.
func (d *forkDecoder) edge(edges []byte, rank int) (e edge, rest []byte) {
	d.source.Reset(edges)
	length := must(d.decoder.DecodeBytesLen())
	e.code = d.rest(edges)[:length]
	must(d.source.Seek(int64(length), io.SeekCurrent))
	e.count, e.rank, e.earliest = d.int(), rank+d.int(), d.int()
	e.values = leafValues
	if e.count > 1 {
		e.values = d.values()
	}
	return e, d.rest(edges)
}

func (d *forkDecoder) values() Values {
	return Values{Leaves: d.int(), Mistakes: d.int(), ExpectedMistakes: must(d.decoder.DecodeFloat64())}
}

func (d *forkDecoder) int() int { return int(must(d.decoder.DecodeUint64())) }

func (d *forkDecoder) rest(data []byte) []byte { return data[len(data)-d.source.Len():] }

func must[T int | int64 | uint64 | float64](value T, err error) T {
	if err != nil {
		store.Fail("a record is malformed")
	}
	return value
}
