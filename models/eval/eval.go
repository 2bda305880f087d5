// Package eval scores models on sequences that their index does not hold.
package eval

import (
	"context"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/corpus"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models"
)

// A Trial is a set of test sequences, and the index that models answer from.
type Trial struct {
	Index     *index.Index
	Sequences [][]term.Term
	Seen      bool // the index holds the test sequences, and so is not the Trial's to close
}

// HoldOut takes a split out of the corpus of ix, and builds a temporary index
// of the rest. Close the Trial to remove it.
func HoldOut(ctx context.Context, ix *index.Index, split Split) (*Trial, error) {
	c, sequences, err := choose(ix, split)
	if err != nil {
		return nil, err
	}
	if len(sequences) == c.Len() {
		return nil, models.InputError("every sequence would be held out, which leaves none to answer from")
	}
	rest, err := index.Temporary(ctx, c.Filter(func(i int) bool { return !split(string(c.IDs.At(i))) }))
	if err != nil {
		return nil, err
	}
	return &Trial{Index: rest, Sequences: sequences}, nil
}

// Seen tests on a split that stays in ix. That shows what a model costs, and
// proves nothing about how it generalises.
func Seen(ix *index.Index, split Split) (*Trial, error) {
	_, sequences, err := choose(ix, split)
	if err != nil {
		return nil, err
	}
	return &Trial{Index: ix, Sequences: sequences, Seen: true}, nil
}

func choose(ix *index.Index, split Split) (c *corpus.Corpus, sequences [][]term.Term, err error) {
	if c, err = ix.Corpus(); err != nil {
		return nil, nil, err
	}
	for i := range c.Len() {
		if split(string(c.IDs.At(i))) {
			sequences = append(sequences, c.Sequence(i))
		}
	}
	if len(sequences) == 0 {
		return nil, nil, models.InputError("no sequence of the index is in the test set; list some of its ids to hold out")
	}
	return c, sequences, nil
}

// Thin keeps at most n of the test sequences, evenly spread.
func (t *Trial) Thin(n int) {
	if all := t.Sequences; n < len(all) {
		t.Sequences = make([][]term.Term, n)
		for i := range t.Sequences {
			t.Sequences[i] = all[i*len(all)/n]
		}
	}
}

// Close removes the temporary index, if there is one.
func (t *Trial) Close() error {
	if t.Seen {
		return nil
	}
	return t.Index.Close()
}

// A Report holds a score for each model on each task.
type Report struct {
	Seen      bool    `json:"seen"`
	Indexed   int     `json:"indexed"`   // sequences that the models could consult
	Sequences int     `json:"sequences"` // that were tested
	Twins     int     `json:"twins"`     // of those, how many are the same as another in the index
	Scores    []Score `json:"scores"`    // by task, then by model; tasks without cases are left out
}

// A question is one case of a task.
type question struct {
	given []term.Term
	truth term.Term
}

// Run scores each model on each task, on all cores. The result does not depend
// on their number. If progress is not nil it is told of each answer, one call
// at a time.
func (t *Trial) Run(ctx context.Context, contestants []Model, tasks []Task, progress func(done, total int)) (Report, error) {
	report := Report{Seen: t.Seen, Indexed: t.Index.Info().Sequences, Sequences: len(t.Sequences), Scores: []Score{}}
	if err := t.Index.Read(func(r *index.Reader) { report.Twins = t.twins(r) }); err != nil {
		return report, err
	}
	questions, total := make([][]question, len(tasks)), 0
	for i, task := range tasks {
		for _, sequence := range t.Sequences {
			if given, truth, ok := task.Pose(sequence); ok {
				questions[i] = append(questions[i], question{given, truth})
				total += len(contestants)
			}
		}
	}
	var mu sync.Mutex
	done := 0
	answered := func() {
		mu.Lock()
		defer mu.Unlock()
		if done++; progress != nil {
			progress(done, total)
		}
	}
	for i, task := range tasks {
		for _, model := range contestants {
			outcomes, err := t.ask(ctx, model, questions[i], answered)
			if err != nil {
				return report, err
			}
			if len(outcomes) > 0 {
				report.Scores = append(report.Scores, score(task, model, outcomes))
			}
		}
	}
	return report, nil
}

func (t *Trial) twins(r *index.Reader) (count int) {
	for _, sequence := range t.Sequences {
		if copies := r.Prefix(sequence).Ended().Len(); copies > 1 || copies == 1 && !t.Seen {
			count++
		}
	}
	return count
}

func (t *Trial) ask(ctx context.Context, model Model, questions []question, answered func()) ([]Outcome, error) {
	outcomes := make([]Outcome, len(questions))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, q := range questions {
		group.Go(func() (err error) {
			if err := ctx.Err(); err != nil {
				return err
			}
			outcomes[i], err = model.Answer(ctx, t.Index, q.given, q.truth)
			answered()
			return err
		})
	}
	return outcomes, group.Wait()
}
