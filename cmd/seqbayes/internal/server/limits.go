package server

import (
	"context"
	"strconv"
	"time"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
	"github.com/seqbayes/seqbayes/index/term/input"
	"github.com/seqbayes/seqbayes/models"
)

// What one request may cost. A request past a limit is refused, never cut short.
const (
	maxQueryBytes = 256 << 10
	maxRows       = 1000 // in any one list
	maxLanes      = 64
	maxBudget     = 5_000_000 // of guess, for each term
	maxNext       = 20
	queryTimeout  = 30 * time.Second // waiting included

	// A query with no more than this, of a kind that only follows a prefix, need not wait its turn.
	cheapRows  = 100
	cheapTerms = 1000
)

// checkCeiling refuses a value that the command line takes, but that would cost a server too much.
func checkCeiling(option, value string) error {
	var ceiling int
	switch option {
	case "schedule":
		ceiling = maxLanes
	case "budget":
		ceiling = maxBudget
	case "next":
		ceiling = maxNext
	default:
		return nil
	}
	if n, err := query.ParseCount(value); err == nil && n > ceiling {
		return query.Refusef("--%s: the server allows at most %s; the command line takes more", option, format.Count(ceiling))
	}
	return nil
}

func isCheap(kind string, rows, terms int) bool {
	followsPrefix := kind == "predict" || kind == "grow" || kind == "jit" || kind == "minimax"
	return followsPrefix && rows <= cheapRows && terms <= cheapTerms
}

// runWithinLimits answers q, which is set to give top rows, or all for 0.
func (s *Server) runWithinLimits(ctx context.Context, source *query.Source, q *query.Query, in input.Input, top int) (query.Answer, error) {
	if top == 0 || top > maxRows {
		top = maxRows + 1 // the extra row tells an answer that fits from one that does not
		if err := q.Set("top", strconv.Itoa(top)); err != nil {
			return query.Answer{}, err
		}
	}
	if !isCheap(q.Name, top, len(in.Terms)) {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, s.timeout)
		defer cancel()
		select {
		case s.slots <- struct{}{}:
			defer func() { <-s.slots }()
		case <-ctx.Done():
			return query.Answer{}, ctx.Err()
		}
	}
	answer, err := q.Ask(ctx, source, in)
	if err == nil && longestList(answer) > maxRows {
		err = query.Refusef("--top: this answer has more than %s rows, the most that the server gives; ask for fewer, or use the command line", format.Count(maxRows))
	}
	return answer, err
}

// longestList returns the most rows that any one list of an answer has.
func longestList(answer query.Answer) (rows int) {
	var forecasts []models.Forecast
	switch r := answer.Result.(type) {
	case *models.Growth:
		forecasts = r.Budgets
	case *models.Weave:
		forecasts = r.Lanes
	default:
		return answer.Rows
	}
	for _, f := range forecasts {
		rows = max(rows, len(f.Predictions))
	}
	return rows
}
