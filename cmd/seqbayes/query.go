package main

import (
	"errors"
	"fmt"
	"math"
	"os"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
	"github.com/seqbayes/seqbayes/index/corpus"
	"github.com/seqbayes/seqbayes/index/term/input"
)

func queryCommand(kind query.Kind) *cli.Command {
	q := kind.New()
	var flags []cli.Flag
	for _, option := range q.Options {
		if option.Toggle {
			flags = append(flags, &cli.BoolFlag{Name: option.Name, Usage: option.Usage, DisableDefaultText: true})
		} else {
			flags = append(flags, &cli.StringFlag{Name: option.Name, Usage: option.Usage, DefaultText: option.Default})
		}
	}
	return &cli.Command{
		Name: kind.Name, Usage: kind.Summary, Category: "Ask", ArgsUsage: "TERMS",
		Description: "TERMS is a list such as 1 -2 3 or 1,-2,3, or an id such as A45.\nA45:8 stands for the first eight terms of A45.\n\n" +
			examples(kind.Name, kind.Examples...),
		Flags: append(flags,
			&cli.StringFlag{Name: "file", Usage: "read the terms from `FILE`: a list, a column or a b-file"},
			&cli.StringFlag{Name: "batch", Usage: "answer each line of `FILE`, or of stdin for -"},
			jsonFlag()),
		Before: func(c *cli.Context) error { return configure(c, q) },
		Action: withSource(math.MaxInt, func(c *cli.Context, source *query.Source) error {
			if c.IsSet("batch") {
				return runBatch(c, q, source)
			}
			return runQuery(c, q, source)
		}),
	}
}

// configure gives q the options of the command line.
func configure(c *cli.Context, q *query.Query) error {
	if file, batch := c.IsSet("file"), c.IsSet("batch"); file && batch || (file || batch) && c.NArg() > 0 {
		return query.Refusef("give only one of TERMS, --file and --batch")
	}
	for _, option := range q.Options {
		if c.IsSet(option.Name) {
			if err := q.Set(option.Name, c.String(option.Name)); err != nil {
				return err
			}
		}
	}
	return nil
}

func runQuery(c *cli.Context, q *query.Query, source *query.Source) error {
	in, err := readTerms(c, q.InputOptions())
	if err != nil {
		return err
	}
	for _, notice := range in.Notices {
		notify(notice)
	}
	answer, err := q.Ask(c.Context, source, in)
	if err != nil {
		return err
	}
	return present(c, source, answer)
}

// readTerms reads the terms from the operands, or else from --file or a pipe.
func readTerms(c *cli.Context, opt input.Options) (input.Input, error) {
	path := "-"
	if c.IsSet("file") {
		path = c.String("file")
	} else if c.NArg() > 0 || isTerminal(os.Stdin) {
		return parseOperands(strings.Join(c.Args().Slice(), " "), opt)
	}
	file, done, err := openInput(path)
	if err != nil {
		return input.Input{}, err
	}
	defer done()
	in, err := input.Read(file, opt)
	if err != nil {
		return in, fmt.Errorf("%s: %w", file.Name, err)
	}
	return in, nil
}

func parseOperands(text string, opt input.Options) (input.Input, error) {
	in, err := input.Parse(text, opt)
	if err != nil {
		if info, absent := os.Stat(text); absent == nil && info.Mode().IsRegular() {
			return in, fmt.Errorf("%w\nTo read the file of that name, put --file before it", err)
		}
	}
	return in, err
}

// openInput opens a file that the user named, where "-" is stdin.
func openInput(path string) (file corpus.File, done func(), err error) {
	if path == "-" {
		return corpus.File{Name: "stdin", Reader: os.Stdin}, func() {}, nil
	}
	opened, err := os.Open(path)
	if err != nil {
		return file, nil, fmt.Errorf("cannot read %q: %w; check the path", path, errors.Unwrap(err))
	}
	return corpus.File{Name: path, Reader: opened}, func() { opened.Close() }, nil
}
