package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/urfave/cli/v2"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
	"github.com/seqbayes/seqbayes/index/lines"
	"github.com/seqbayes/seqbayes/index/term/input"
)

// flushSize is how much output a batch collects while its input keeps coming.
const flushSize = 64 << 10

// A batch answers one query for each line of a file.
type batch struct {
	query *query.Query
	lines *lines.Reader
	out   *output
}

func runBatch(c *cli.Context, q *query.Query, source *query.Source) error {
	file, done, err := openInput(c.String("batch"))
	if err != nil {
		return err
	}
	defer done()
	b := batch{q, lines.NewReader(file), newOutput(c, source)}
	b.lines.BeforeRead = b.out.flush // the other side may be waiting for an answer

	bad := 0
	for err == nil {
		if err = b.answerLine(c.Context); query.IsRefusal(err) {
			bad++
			err = b.refuseLine(err)
		}
		if err == nil && b.out.Len() >= flushSize {
			err = b.out.flush()
		}
	}
	if flushErr := b.out.flush(); flushErr != nil || !errors.Is(err, io.EOF) {
		return cmp.Or(flushErr, err)
	}
	if bad > 0 {
		return query.Refusef("%s: %s", file.Name, format.Plural(bad, "line was refused", "lines were refused"))
	}
	return nil
}

func (b batch) answerLine(ctx context.Context) error {
	line, err := b.lines.Next()
	if err != nil {
		return err
	}
	in, err := input.Parse(string(line), b.query.InputOptions())
	if err != nil {
		return err
	}
	answer, err := b.query.Ask(ctx, b.out.source, in)
	if err != nil {
		return err
	}
	err = b.out.add(answer)
	if !b.out.json {
		b.out.Blank()
	}
	return err
}

// refuseLine puts the reason in place of a line's answer.
func (b batch) refuseLine(reason error) error {
	if b.out.json {
		return json.NewEncoder(b.out).Encode(struct {
			Line  int    `json:"line"`
			Error string `json:"error"`
		}{b.lines.Number(), reason.Error()})
	}
	err := b.out.flush() // keeps the order on a terminal
	notify(fmt.Sprintf("line %d: %v", b.lines.Number(), reason))
	return err
}
