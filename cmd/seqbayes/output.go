package main

import (
	"fmt"
	"os"

	"github.com/urfave/cli/v2"
	"golang.org/x/term"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/text"
)

// Bounds on the width of text, and the width where there is no screen to measure.
const (
	narrowest    = 40
	widest       = 140
	defaultWidth = 100
)

func jsonFlag() cli.Flag {
	return &cli.BoolFlag{Name: "json", Usage: "print JSON", DisableDefaultText: true}
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// An output collects answers on their way to stdout.
type output struct {
	text.Printer
	json   bool
	source *query.Source
}

// newOutput returns the output for answers from source. The notice of the
// starter corpus is part of each answer, and also goes to stderr unless a
// person is about to read it in the text.
func newOutput(c *cli.Context, source *query.Source) *output {
	out := &output{json: c.Bool("json"), source: source}
	out.Width = defaultWidth
	width, _, err := term.GetSize(int(os.Stdout.Fd()))
	onScreen := err == nil
	if onScreen {
		out.Color = os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
		if width > 0 {
			out.Width = min(max(width, narrowest), widest)
		}
	}
	if source.Starter() && (out.json || !onScreen) {
		notify(source.Notice)
	}
	return out
}

func (out *output) add(answer query.Answer) error {
	if out.json {
		return answer.WriteJSON(&out.Buffer, out.source)
	}
	answer.WriteText(&out.Printer, out.source)
	return nil
}

func (out *output) flush() error {
	if _, err := out.WriteTo(os.Stdout); err != nil {
		return fmt.Errorf("printing the answer: %w", err)
	}
	return nil
}

// present prints the one answer of a command.
func present(c *cli.Context, source *query.Source, answer query.Answer) error {
	out := newOutput(c, source)
	if err := out.add(answer); err != nil {
		return err
	}
	if err := out.flush(); err != nil {
		return err
	}
	if answer.Rows == 0 {
		return errNoRows
	}
	return nil
}

// withSource returns the action that opens the index for a command of at most
// so many operands.
func withSource(operands int, action func(*cli.Context, *query.Source) error) cli.ActionFunc {
	return func(c *cli.Context) error {
		if err := atMost(c, operands); err != nil {
			return err
		}
		source, err := openSource(c)
		if err != nil {
			return err
		}
		defer source.Close()
		return action(c, source)
	}
}
