package index

import (
	"encoding/hex"
	"reflect"
	"strings"
	"testing"

	"github.com/seqbayes/seqbayes/index/corpus"
	"github.com/seqbayes/seqbayes/index/term"
)

// TestForkBytes pins the worked example of docs/index-format.md.
func TestForkBytes(t *testing.T) {
	var c corpus.Corpus
	c.Add("a", "", term.Ints(1, 2, 4))
	c.Add("b", "", term.Ints(1, 2))
	c.Add("c", "", term.Ints(1, 2, 3))
	forks := buildTrie(&c.Terms).forks
	want := strings.ReplaceAll("dc0013 00 03 01 02  02 01 cb3fe0000000000000 01 02 00 02  c40129 01 01 02  c4012a 01 02 00", " ", "")
	if len(forks) != 1 || hex.EncodeToString(forks[0].Key) != "002728" || hex.EncodeToString(forks[0].Value) != want {
		t.Errorf("got %x, want the key 002728 and the value %s", forks, want)
	}
}

func FuzzForkRoundTrip(f *testing.F) {
	f.Add(uint32(5), uint32(2), 1.5, []byte{0x27})
	f.Add(uint32(1<<31), uint32(1), 3.0, []byte{0xEF, 3, 0xE8})
	f.Fuzz(func(t *testing.T, rank, count uint32, value float64, code []byte) {
		if len(code) == 0 || !(0 <= value && value < 64) {
			return
		}
		want := fork{rank: int(rank), count: int(count), branches: 1, game: Game{Values: Values{3, 2, value}, FrequencyLoss: value, LogAdversary: int(rank)}}
		wantEdge := edge{code: code, rank: int(rank) + 1, count: int(count), earliest: int(rank), values: leafValues}
		if count > 1 {
			wantEdge.values = want.game.Values
		}
		decoder := newForkDecoder()
		got, edges := decoder.fork(newForkEncoder().encode(want, []edge{wantEdge}))
		gotEdge, rest := decoder.edge(edges, got.rank)
		if got != want || !reflect.DeepEqual(gotEdge, wantEdge) || len(rest) > 0 {
			t.Errorf("got %+v, %+v and %x; want %+v and %+v", got, gotEdge, rest, want, wantEdge)
		}
	})
}
