package neural

import (
	"bytes"
	"encoding/binary"
	"errors"
	"maps"
	"math"
	"slices"
)

// Weights are the matrices of a model, by name. A matrix holds one row for
// each input. A missing matrix acts as zeros.
type Weights map[string][]float32

// errDamaged reports bytes that [Weights.Encode] did not write.
var errDamaged = errors.New("the weights are cut short")

// Encode returns the matrices in the order of their names. Each is its name, a
// line feed, the number of cells in four bytes, and two bytes for each cell:
// the upper half of its float32, rounded. Numbers are little-endian.
func (w Weights) Encode() []byte {
	var data []byte
	for _, name := range slices.Sorted(maps.Keys(w)) {
		data = append(append(data, name...), '\n')
		data = binary.LittleEndian.AppendUint32(data, uint32(len(w[name])))
		for _, cell := range w[name] {
			data = binary.LittleEndian.AppendUint16(data, uint16((math.Float32bits(cell)+1<<15)>>16))
		}
	}
	return data
}

// Decode reverses [Weights.Encode].
func Decode(data []byte) (Weights, error) {
	w := Weights{}
	for len(data) > 0 {
		name, rest, _ := bytes.Cut(data, []byte("\n"))
		if len(rest) < 4 {
			return nil, errDamaged
		}
		count, rest := binary.LittleEndian.Uint32(rest), rest[4:]
		if uint64(count) > uint64(len(rest)/2) {
			return nil, errDamaged
		}
		cells := make([]float32, count)
		for i := range cells {
			cells[i] = math.Float32frombits(uint32(binary.LittleEndian.Uint16(rest[2*i:])) << 16)
		}
		w[string(name)], data = cells, rest[2*count:]
	}
	return w, nil
}

// MustDecode is [Decode] for weights that are compiled into the program. It
// panics if they are damaged.
func MustDecode(data []byte) Weights {
	w, err := Decode(data)
	if err != nil {
		panic(err)
	}
	return w
}
