package index_test

import (
	"context"
	"fmt"
	"log"
	"math/big"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync"
	"testing"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/corpus"
	"github.com/seqbayes/seqbayes/index/indextest"
	"github.com/seqbayes/seqbayes/index/term"
)

func Example() {
	var c corpus.Corpus
	c.Add("squares", "", term.Ints(1, 4, 9, 16, 25))
	c.Add("odd", "", term.Ints(1, 3, 5, 7, 9, 11))
	ix, err := index.Temporary(context.Background(), &c)
	if err != nil {
		log.Panic(err)
	}
	defer ix.Close()

	err = ix.Read(func(r *index.Reader) {
		for b := range r.Prefix(term.Ints(1)).Branches() {
			fmt.Println("1 goes on with", b.Term(), "in", r.Label(b.Earliest).ID)
		}
		at := r.Differences().Extend(term.Ints(5, 7)...).Occurrence(0)
		fmt.Println("steps of 5 and 7 start at position", at.Position, "of", r.Label(at.Hypothesis).ID)
	})
	if err != nil {
		log.Panic(err)
	}
	// Output:
	// 1 goes on with 3 in odd
	// 1 goes on with 4 in squares
	// steps of 5 and 7 start at position 1 of squares
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal(t testing.TB, what string, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %.300s\nwant %.300s", what, fmt.Sprint(got), fmt.Sprint(want))
	}
}

// scan is the oracle for a Run: its occurrences in corpus order, and what follows them.
func scan(sequences [][]term.Term, run []term.Term) (places []index.Occurrence, next map[term.Term]int) {
	next = map[term.Term]int{}
	for hypothesis, sequence := range sequences {
		for position := range sequence {
			if end := position + len(run); end <= len(sequence) && slices.Equal(sequence[position:end], run) {
				places = append(places, index.Occurrence{Hypothesis: hypothesis, Position: position})
				if end < len(sequence) {
					next[sequence[end]]++
				}
			}
		}
	}
	return places, next
}

func checkRun(t *testing.T, root index.Run, sequences [][]term.Term, terms []term.Term) {
	run := root.Extend(terms[:len(terms)/2]...).Extend(terms[len(terms)/2:]...)
	wantPlaces, wantNext := scan(sequences, terms)
	var places []index.Occurrence
	next, after := map[term.Term]int{}, map[term.Term]int{}
	for i := range run.Count() {
		places = append(places, run.Occurrence(i))
	}
	slices.SortFunc(places, func(a, b index.Occurrence) int { return 1000*(a.Hypothesis-b.Hypothesis) + a.Position - b.Position })
	for t, longer := range run.Next() {
		next[t] = longer.Count()
	}
	for i := range run.Continuing().Count() {
		after[run.Continuing().After(i)]++
	}
	equal(t, fmt.Sprint("the places of ", terms), places, wantPlaces)
	if len(wantPlaces) > 0 {
		equal(t, fmt.Sprint("the earliest place of ", terms), run.Earliest(), wantPlaces[0])
	}
	equal(t, fmt.Sprint("what follows ", terms), []any{next, after}, []any{wantNext, wantNext})

	longest, length := root.LongestSuffix(terms)
	wantLength := len(terms)
	for ; wantLength > 0 && len(wantPlaces) == 0; wantPlaces, _ = scan(sequences, terms[len(terms)-wantLength:]) {
		wantLength--
	}
	equal(t, fmt.Sprint("the longest suffix of ", terms), []int{length, longest.Count()}, []int{wantLength, len(wantPlaces)})
}

func TestRunsEqualAScan(t *testing.T) {
	for seed, size := range []int{1, 2, 5, 30, 400} {
		random := rand.New(rand.NewPCG(uint64(seed), 1))
		sequences := indextest.RandomSequences(random, size)
		var steps [][]term.Term
		for _, sequence := range sequences {
			steps = append(steps, term.Differences(sequence))
		}
		check(t, indextest.Open(t, indextest.Corpus(sequences...)).Read(func(r *index.Reader) {
			for range 100 {
				terms := append(indextest.RandomTerms(random, random.IntN(2)), indextest.RandomQuery(random, sequences)...)
				checkRun(t, r.Runs(), sequences, terms)
				checkRun(t, r.Differences(), steps, term.Differences(terms))
			}
		}))
	}
}

func TestWordsAreTheTermsModulo2To64(t *testing.T) {
	sequences := indextest.RandomSequences(rand.New(rand.NewPCG(1, 2)), 100)
	var edges []term.Term
	for _, bits := range []uint{8, 56, 63, 64, 65, 2000} {
		for offset := range int64(3) {
			edge := term.FromBig(new(big.Int).Lsh(big.NewInt(1), bits)).Sub(term.FromInt64(offset - 1))
			edges = append(edges, edge, edge.Neg())
		}
	}
	sequences = append(sequences, edges)
	modulus := new(big.Int).Lsh(big.NewInt(1), 64)
	check(t, indextest.Open(t, indextest.Corpus(sequences...)).Read(func(r *index.Reader) {
		for hypothesis, sequence := range sequences {
			want := []uint64{7}
			for _, listed := range sequence {
				want = append(want, new(big.Int).Mod(listed.Big(), modulus).Uint64())
			}
			equal(t, fmt.Sprint("the words of ", sequence), r.Words([]uint64{7}, hypothesis), want)
		}
	}))
}

func TestSequencesThatShareMoreThanAKey(t *testing.T) {
	shared := slices.Repeat(term.Ints(1<<40, 7), 6000) // 48 KB of code
	sequences := [][]term.Term{slices.Concat(shared, term.Ints(2)), slices.Concat(shared, term.Ints(1, 5)), shared, slices.Concat(shared, term.Ints(1, 6))}
	for length := 60; length < 68; length++ { // forks on both sides of the longest short key
		sequences = append(sequences, slices.Concat(shared[:length], term.Ints(0)))
	}
	check(t, indextest.Open(t, indextest.Corpus(sequences...)).Read(func(r *index.Reader) {
		stepwise := r.Prefix(nil)
		for i, next := range shared {
			if i < 100 {
				equal(t, "the branches", stepwise.BranchCount(), r.Prefix(shared[:i]).BranchCount())
				equal(t, "a fork", stepwise.BranchCount() == 2, 60 <= i && i < 68)
			}
			stepwise = stepwise.Extend(next)
		}
		for _, p := range []index.Prefix{stepwise, r.Prefix(shared)} {
			var rows []string
			for b := range p.Branches() {
				rows = append(rows, fmt.Sprint(b.Term(), b.Len(), b.Earliest))
			}
			equal(t, "the rows", rows, []string{"1 2 1", "2 1 0"})
			equal(t, "the ended", slices.Collect(p.Ended().All()), []int{2})
		}
		equal(t, "the leaves", r.Prefix(shared[:5000]).Game().Leaves, 3)
	}))
}

func TestConcurrentReadsFindEverySequence(t *testing.T) {
	sequences := indextest.RandomSequences(rand.New(rand.NewPCG(2, 2)), 1000)
	ix := indextest.Open(t, indextest.Corpus(sequences...))
	var readers sync.WaitGroup
	for range 4 {
		readers.Go(func() {
			for want, sequence := range sequences {
				equal(t, "the error", ix.Read(func(r *index.Reader) {
					hypothesis, found := r.Find(indextest.ID(want))
					_, foundOther := r.Find(indextest.ID(want) + "x")
					equal(t, "Find", []any{hypothesis, found, foundOther}, []any{want, true, false})
					equal(t, "Terms", r.Terms(want), sequence)
					equal(t, "Excerpt", r.Excerpt(want, 1, 3), sequence[1:min(3, len(sequence))])
					equal(t, "among the ended", slices.Contains(slices.Collect(r.Prefix(sequence).Ended().All()), want), true)
				}), nil)
			}
		})
	}
	readers.Wait()
}
