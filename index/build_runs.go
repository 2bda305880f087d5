package index

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/seqbayes/seqbayes/index/corpus"
	"github.com/seqbayes/seqbayes/index/internal/sais"
	"github.com/seqbayes/seqbayes/index/term"
)

// differences returns a column with the first differences of each sequence.
func differences(terms *corpus.Column) *corpus.Column {
	steps := &corpus.Column{Data: make([]byte, 0, len(terms.Data)), Ends: make([]uint32, 0, terms.Len())}
	var entry []byte
	for i := range terms.Len() {
		code := terms.At(i)
		entry = append(term.AppendDifferences(entry[:0], code[:len(code)-1]), term.End)
		steps.Add(entry)
	}
	return steps
}

// runArrays returns the arrays that index every run of terms in a column.
func runArrays(name string, column *corpus.Column) []array {
	text := column.Data
	symbols, alphabet := symbolize(text)
	order := sais.Sort(symbols, alphabet)[column.Len():] // each End sorts first

	offsets := symbols
	for i, at := 0, 0; at < len(text); i, at = i+1, at+term.Width(text[at:]) {
		offsets[i] = int32(at)
	}
	for i, nth := range order {
		order[i] = offsets[nth]
	}

	var samples []byte
	for i := 0; i < len(order); i += sampleStride {
		samples = binary.BigEndian.AppendUint64(samples, head(text[order[i]:], 0))
	}
	var owners []uint32
	for hypothesis, end := range column.Ends {
		for len(owners)*ownerStride < int(end) {
			owners = append(owners, uint32(hypothesis))
		}
	}
	return []array{
		{name + suffixesSuffix, words(order)},
		{name + samplesSuffix, samples},
		{name + ownersSuffix, words(owners)},
	}
}

// Terms with codes of up to narrowWidth bytes lie within ±narrowLimit. They
// are most of any corpus, and get their symbols without being sorted.
const (
	narrowWidth = 3
	narrowLimit = 1<<16 - 1
)

// A wideTerm is a term whose symbol comes from sorting.
type wideTerm struct {
	head        uint64
	nth, offset int32 // the offset is -1 if head holds the whole code
}

// symbolize turns text into one number below alphabet for each term, and 0 for
// each End. The numbers sort as the terms do.
func symbolize(text []byte) (symbols []int32, alphabet int) {
	count, wideCount, wideNegatives := 0, 0, 0
	zero := term.Append(nil, term.FromInt64(0))[0]
	for at, width := 0, 0; at < len(text); at += width {
		count++
		if width = term.Width(text[at:]); width > narrowWidth {
			wideCount++
			if text[at] < zero {
				wideNegatives++
			}
		}
	}

	symbols = make([]int32, count)
	wide := make([]wideTerm, 0, wideCount)
	zeroSymbol := int32(1 + wideNegatives + narrowLimit)
	for nth, at := 0, 0; nth < count; nth++ {
		code := text[at : at+term.Width(text[at:])]
		if len(code) > narrowWidth {
			w := wideTerm{head(code, 0), int32(nth), -1}
			if len(code) > sampleSize {
				w.offset = int32(at)
			}
			wide = append(wide, w)
		} else if code[0] != term.End {
			value, _ := term.DecodeInt64(code)
			symbols[nth] = zeroSymbol + int32(value)
		}
		at += len(code)
	}

	compare := func(a, b wideTerm) int {
		if a.head != b.head || a.offset < 0 {
			return cmp.Compare(a.head, b.head)
		}
		x, y := text[a.offset:], text[b.offset:]
		return bytes.Compare(x[:term.Width(x)], y[:term.Width(y)])
	}
	slices.SortFunc(wide, compare)
	number := func(sorted []wideTerm, symbol int32) int32 {
		for i, w := range sorted {
			if i == 0 || compare(sorted[i-1], w) != 0 {
				symbol++
			}
			symbols[w.nth] = symbol
		}
		return symbol
	}
	number(wide[:wideNegatives], 0)
	return symbols, int(number(wide[wideNegatives:], zeroSymbol+narrowLimit)) + 1
}
