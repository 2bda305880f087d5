package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"sync"

	"github.com/urfave/cli/v2"
	"golang.org/x/sync/errgroup"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
	"github.com/seqbayes/seqbayes/index/lines"
	"github.com/seqbayes/seqbayes/index/term/input"
)

const (
	// shareLines is the most lines that one goroutine takes at a time.
	shareLines = 128
	// shareBytes is how much output it collects before it waits for its turn to print.
	shareBytes = 1 << 20
)

// A batch answers one query for each line of a file. It takes all the lines
// that have arrived, answers them on every core, and prints the answers in
// order before it reads on.
type batch struct {
	query   *query.Query
	outputs chan *output // one for each core
	pending []batchLine
	refused int // written only during a share's turn
}

// A batchLine is a line of input, or the reason why it could not be read.
type batchLine struct {
	number int
	text   string
	err    error
}

func runBatch(c *cli.Context, q *query.Query, source *query.Source) error {
	file, done, err := openInput(c.String("batch"))
	if err != nil {
		return err
	}
	defer done()
	b := &batch{query: q, outputs: make(chan *output, runtime.GOMAXPROCS(0))}
	for model := newOutput(c, source); len(b.outputs) < cap(b.outputs); {
		b.outputs <- new(*model)
	}
	reader := lines.NewReader(file)
	reader.BeforeRead = func() error { return b.drain(c.Context) } // the other side may be waiting
	for {
		text, err := reader.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil && !errors.Is(err, lines.ErrTooLong) {
			return cmp.Or(b.drain(c.Context), err)
		}
		b.pending = append(b.pending, batchLine{reader.Number(), string(text), err})
	}
	if err := b.drain(c.Context); err != nil || b.refused == 0 {
		return err
	}
	return query.Refusef("%s: %s", file.Name, format.Plural(b.refused, "line was refused", "lines were refused"))
}

// drain answers the pending lines, in shares.
func (b *batch) drain(ctx context.Context) error {
	var shares errgroup.Group
	turn := make(chan error, 1) // tells a share that all before it have printed, or why not
	turn <- nil
	for share := range slices.Chunk(b.pending, min(shareLines, 1+len(b.pending)/(4*cap(b.outputs)))) {
		out, mine, next := <-b.outputs, turn, make(chan error, 1)
		shares.Go(func() error {
			err := b.answer(ctx, share, out, sync.OnceValue(func() error { return <-mine }))
			next <- err
			b.outputs <- out
			return err
		})
		turn = next
	}
	b.pending = b.pending[:0]
	return shares.Wait()
}

// answer prints the answers to one share of lines. It calls awaitTurn before it
// prints, and before it returns.
func (b *batch) answer(ctx context.Context, share []batchLine, out *output, awaitTurn func() error) error {
	flush := func() error {
		if err := awaitTurn(); err != nil {
			return err
		}
		return out.flush()
	}
	for _, line := range share {
		notices, err := b.answerLine(ctx, line, out)
		if err != nil || len(notices) > 0 || out.Len() >= shareBytes {
			if err := flush(); err != nil {
				return err
			}
		}
		for _, notice := range notices {
			notify(fmt.Sprintf("line %d: %s", line.number, notice))
		}
		if query.IsRefusal(err) {
			err = b.refuse(line, err, out)
		}
		if err != nil {
			return err
		}
	}
	return flush()
}

func (b *batch) answerLine(ctx context.Context, line batchLine, out *output) (notices []string, err error) {
	in, err := input.ParseRow(line.text, b.query.InputOptions())
	if err := cmp.Or(line.err, err); err != nil {
		return nil, err
	}
	answer, err := b.query.Ask(ctx, out.source, in)
	if err != nil {
		return nil, err
	}
	err = out.add(answer)
	if !out.json {
		out.Blank()
	}
	return in.Notices, err
}

// refuse puts the reason in place of a line's answer.
func (b *batch) refuse(line batchLine, reason error, out *output) error {
	b.refused++
	if !out.json {
		notify(fmt.Sprintf("line %d: %v", line.number, reason))
		return nil
	}
	return json.NewEncoder(out).Encode(struct {
		Line  int    `json:"line"`
		Error string `json:"error"`
	}{line.number, reason.Error()})
}
