package neural_test

import (
	"bytes"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/seqbayes/seqbayes/models/guess/neural"
)

func TestWeightsComeBackRounded(t *testing.T) {
	weights := neural.Weights{"a name, with spaces": randomValues(rand.New(rand.NewPCG(3, 3)), 500), "empty": {}, "extremes": {1e-30, -1e30}}
	decoded, err := neural.Decode(weights.Encode())
	if err != nil || len(decoded) != len(weights) {
		t.Fatalf("decoded %d matrices: %v", len(decoded), err)
	}
	for name, matrix := range weights {
		if len(decoded[name]) != len(matrix) {
			t.Fatalf("%s has %d cells, want %d", name, len(decoded[name]), len(matrix))
		}
		for i, want := range matrix {
			if got := decoded[name][i]; math.Abs(float64(got-want)) > math.Abs(float64(want))/256 {
				t.Errorf("%s[%d] is %g, want %g", name, i, got, want)
			}
		}
	}
}

func TestDecodeRefusesACutMatrix(t *testing.T) {
	data := neural.Weights{"m": {1, 2, 3}}.Encode()
	for size := 1; size < len(data); size++ {
		if _, err := neural.Decode(data[:size]); err == nil {
			t.Errorf("decoded %d bytes of %d", size, len(data))
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(neural.Weights{"a": {1, -2.5}, "b": {}}.Encode())
	f.Add([]byte("huge\n\xff\xff\xff\xff\x00\x00"))
	f.Add([]byte("nan\n\x01\x00\x00\x00\xff\xff"))
	f.Fuzz(func(t *testing.T, data []byte) {
		weights, err := neural.Decode(data)
		if err != nil {
			return
		}
		// The names may have been out of order, or repeated.
		tidy := weights.Encode()
		again, err := neural.Decode(tidy)
		if err != nil || len(tidy) > len(data) || !bytes.Equal(again.Encode(), tidy) {
			t.Errorf("%q became %q, and then %q: %v", data, tidy, again.Encode(), err)
		}
	})
}
