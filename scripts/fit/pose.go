package main

import (
	"context"
	"log"
	"maps"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models/eval"
	"github.com/seqbayes/seqbayes/models/guess"
	"github.com/seqbayes/seqbayes/models/guess/arith"
	"github.com/seqbayes/seqbayes/models/guess/base"
	"github.com/seqbayes/seqbayes/models/guess/hypothesis"
	"github.com/seqbayes/seqbayes/models/guess/neural"
	"github.com/seqbayes/seqbayes/models/guess/rank"
)

// A sample is one question with every kind opened, and its answer.
type sample struct {
	rank.Case
	Truth rank.Truth
	Spent map[string]int // work, by family

	Task     eval.Task
	Usual    bool // a standard task, on a full index at the default budget
	Seen     bool // the index holds the sequence
	KeptBack bool
}

// A question is a sample before it is posed.
type question struct {
	sample
	terms         []term.Term
	index, budget int
}

// The chances that a sequence is asked about in each of the less usual ways.
const (
	seenChance        = 0.2
	otherLengthChance = 0.7
	otherBudgetChance = 0.5 // of those at another length
	smallCorpusChance = 0.1
)

// disguises returns the number of questions about a sequence in disguise. How
// well known it is falls with its place in the corpus, by Zipf's law.
func disguises(place int) int {
	const flat = 100 // the first so many are about equally well known
	return classics / (place + flat)
}

var usualTasks = []eval.Task{10, 25, eval.Last}

// questions returns what is asked about one sequence.
func questions(s sequence) []question {
	random := rand.New(rand.NewPCG(uint64(s.number), 0))
	var list []question
	ask := func(task eval.Task, usual bool, index, budget int) {
		seen := index != s.fold() && index != folds
		list = append(list, question{sample{Task: task, Usual: usual, Seen: seen, KeptBack: s.keptBack()}, s.terms, index, budget})
	}
	for _, task := range usualTasks {
		ask(task, true, s.fold(), guess.DefaultBudget)
	}
	if s.keptBack() || random.Float64() < seenChance {
		for _, task := range []eval.Task{10, 25, anyLength(s, random)} {
			ask(task, task == 10 || task == 25, (s.fold()+1)%folds, guess.DefaultBudget)
		}
	}
	if random.Float64() < otherLengthChance {
		budget := guess.DefaultBudget
		if random.Float64() < otherBudgetChance {
			const fewest, most = -9.0, 2.5 // doublings of the default
			budget = int(float64(budget) * math.Exp2(fewest+(most-fewest)*random.Float64()))
		}
		ask(anyLength(s, random), false, s.fold(), budget)
	}
	if s.place >= smallCorpus && random.Float64() < smallCorpusChance {
		ask(anyLength(s, random), false, folds, guess.DefaultBudget)
	}
	for i := range disguises(s.place) {
		disguised := sequence{terms: disguise(s.terms, random)}
		index := (s.fold() + 1) % folds
		if s.place < smallCorpus && i%2 == 0 {
			index = folds
		}
		list = append(list, question{sample{Task: anyLength(disguised, random), KeptBack: s.keptBack()}, disguised.terms, index, guess.DefaultBudget})
	}
	return list
}

// anyLength returns a random task that s is long enough for. Like the queries
// that people type, most are short.
func anyLength(s sequence, random *rand.Rand) eval.Task {
	longest := min(len(s.terms), []int{10, 20, 40}[random.IntN(3)])
	return eval.Task(random.IntN(longest))
}

// pose returns the samples of all sequences, in their order.
func pose(ctx context.Context, sequences []sequence, indexes []*index.Index, baseWeights neural.Weights) ([]sample, error) {
	const logEvery = 5000
	samples := make([][]sample, len(sequences))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < len(sequences) && ctx.Err() == nil; i++ {
		if i%logEvery == 0 {
			log.Printf("posing sequence %d of %d", i+1, len(sequences))
		}
		group.Go(func() error {
			for _, q := range questions(sequences[i]) {
				given, truth, ok := q.Task.Pose(q.terms)
				if !ok {
					continue
				}
				err := indexes[q.index].Read(func(r *index.Reader) {
					q.explore(ctx, r, given, truth, baseWeights)
				})
				if err != nil {
					return err
				}
				samples[i] = append(samples[i], q.sample)
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return slices.Concat(samples...), ctx.Err()
}

// explore opens every kind, whether or not guess would have stopped sooner.
func (q *question) explore(ctx context.Context, r *index.Reader, given []term.Term, truth term.Term, baseWeights neural.Weights) {
	values := arith.FromTerms(given)
	fallback := base.New(baseWeights, values)
	search := hypothesis.NewSearch(ctx, r, given, values, fallback, q.budget)
	builder := rank.NewBuilder(values, fallback, r.Len())
	q.Spent = map[string]int{}
	for _, kind := range hypothesis.Kinds() {
		stage := search.Open(kind)
		builder.Add(stage)
		if q.KeptBack {
			maps.Copy(q.Spent, stage.Spent)
		}
	}
	q.Case, q.Truth = builder.Case, rank.Truth{Candidate: slices.Index(builder.Terms, truth), LogBase: fallback.Log(arith.FromTerm(truth))}
}
