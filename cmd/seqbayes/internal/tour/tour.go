// Package tour takes every model through one example, on whatever index is at hand.
package tour

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/index/term/input"
	"github.com/seqbayes/seqbayes/models"
)

// A Stop is one example, with its answer.
type Stop struct {
	Title     string `json:"title"`
	Narration string `json:"narration"`

	Kind    string      `json:"-"`
	Terms   string      `json:"-"`
	Options [][2]string `json:"-"` // names and values

	Command string       `json:"command"` // that gives the answer
	Answer  query.Answer `json:"answer"`
}

func (s Stop) commandLine() string {
	words := []string{"seqbayes", s.Kind, s.Terms}
	for _, option := range s.Options {
		words = append(words, strings.TrimSpace("--"+option[0]+" "+option[1]))
	}
	return strings.Join(words, " ")
}

// Take answers every stop from source.
func Take(ctx context.Context, source *query.Source) ([]Stop, error) {
	start := max(1, min(source.Index.Info().Sequences/50, models.DefaultJITOptions().Start))
	surprising, err := surprisingTerms(source.Index, start)
	if err != nil {
		return nil, err
	}
	stops := itinerary(term.Join(surprising, " "), strconv.Itoa(start))
	for i := range stops {
		stops[i].Command = stops[i].commandLine()
		if stops[i].Answer, err = stops[i].ask(ctx, source); err != nil {
			return nil, fmt.Errorf("%s: %w", stops[i].Command, err)
		}
	}
	return stops, nil
}

func (s Stop) ask(ctx context.Context, source *query.Source) (query.Answer, error) {
	kind, _ := query.Find(s.Kind)
	q := kind.New()
	for _, option := range s.Options {
		if err := q.Set(option[0], option[1]); err != nil {
			return query.Answer{}, err
		}
	}
	in, err := input.Parse(s.Terms, q.InputOptions())
	if err != nil {
		return query.Answer{}, err
	}
	return q.Ask(ctx, source, in)
}

// surprisingTerms returns the opening, among those of the last sequences, that
// makes jit raise a budget of start most often.
func surprisingTerms(ix *index.Index, start int) (best []term.Term, err error) {
	const candidates, length = 100, 9
	var openings [][]term.Term
	err = ix.Read(func(r *index.Reader) {
		for hypothesis := max(0, r.Len()-candidates); hypothesis < r.Len(); hypothesis++ {
			opening := r.Excerpt(hypothesis, 0, length+1)
			openings = append(openings, opening[:len(opening)-1])
		}
	})
	opt, most := models.DefaultJITOptions(), -1
	opt.Start, opt.Top = start, 1
	for i := 0; i < len(openings) && err == nil; i++ {
		var run models.JITRun
		run, err = models.JIT(ix, openings[i], opt)
		if raises := run.Raises(); raises > most {
			best, most = openings[i], raises
		}
	}
	return best, err
}
