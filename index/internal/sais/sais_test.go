package sais

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func check(t *testing.T, text []int32, alphabet int) {
	t.Helper()
	want := make([]int32, len(text))
	for i := range want {
		want[i] = int32(i)
	}
	slices.SortFunc(want, func(i, j int32) int { return slices.Compare(text[i:], text[j:]) })
	if got := Sort(text, alphabet); !slices.Equal(got, want) {
		t.Fatalf("Sort(%v) = %v, want %v", text, got, want)
	}
}

func TestEveryShortText(t *testing.T) {
	var extend func(text []int32)
	extend = func(text []int32) {
		check(t, text, 3)
		for symbol := int32(0); symbol < 3 && len(text) < 9; symbol++ {
			extend(append(text, symbol))
		}
	}
	extend(nil)
}

func TestRepetitiveTexts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		alphabet := 1 + random.IntN(6)
		text := []int32{0}
		for len(text) < 500 {
			text = append(text, text[random.IntN(len(text)):]...)
			text = append(text, random.Int32N(int32(alphabet)))
		}
		check(t, text, alphabet)
	}
}
