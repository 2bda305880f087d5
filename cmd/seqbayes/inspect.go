package main

import (
	"fmt"
	"os"
	"strconv"

	"github.com/urfave/cli/v2"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/text"
)

func showCommand() *cli.Command {
	return &cli.Command{
		Name: "show", Usage: "show one sequence, with its name and link", Category: "Ask", ArgsUsage: "ID",
		Description: examples("show", "A45", "https://oeis.org/A000040 --json"),
		Flags:       []cli.Flag{jsonFlag()},
		Action: withSource(1, func(c *cli.Context, source *query.Source) error {
			if c.NArg() == 0 {
				return query.Refusef("show needs the id of a sequence, as in `seqbayes show A45`")
			}
			answer, err := source.Show(c.Args().First())
			if err != nil {
				return err
			}
			return present(c, source, answer)
		}),
	}
}

func infoCommand() *cli.Command {
	return &cli.Command{
		Name: "info", Usage: "describe the index", Category: "Keep the index",
		Description: examples("info", "", "--json"),
		Flags:       []cli.Flag{jsonFlag()},
		Action: withSource(0, func(c *cli.Context, source *query.Source) error {
			return present(c, source, query.NewAnswer(describeSource(c, source), 1, printDescription))
		}),
	}
}

// A description is what the command line tells of an index: more than the API, which keeps paths to itself.
type description struct {
	query.Description
	Path string `json:"path"` // empty for the starter corpus
}

func describeSource(c *cli.Context, source *query.Source) description {
	d := description{Description: query.Describe(source.Index.Info())}
	if !source.Starter() {
		d.Path = indexPlace(c).path
	}
	return d
}

func printDescription(p *text.Printer, d description) {
	p.Facts(
		[2]string{"path", d.Path},
		[2]string{"source", d.Source},
		[2]string{"dated", d.Date},
		[2]string{"sequences", format.Count(d.Sequences)},
		[2]string{"terms", format.Count(d.Terms)},
		[2]string{"names", format.Count(d.Names)},
		[2]string{"size", megabytes(d.Bytes)},
		[2]string{"format", strconv.Itoa(d.Format)},
	)
}

func megabytes(bytes int64) string { return fmt.Sprintf("%.1f MB", float64(bytes)/1e6) }

func verifyCommand() *cli.Command {
	type verdict struct {
		description
		OK bool `json:"ok"`
	}
	printVerdict := func(p *text.Printer, v verdict) {
		p.Line(fmt.Sprintf("The index is sound: all %s bytes match their checksums.", format.Count(int(v.Bytes))))
	}
	return &cli.Command{
		Name: "verify", Usage: "check every byte of the index", Category: "Keep the index",
		Description: examples("verify", ""),
		Flags:       []cli.Flag{jsonFlag()},
		Action: withSource(0, func(c *cli.Context, source *query.Source) error {
			if err := source.Index.Verify(); err != nil {
				return err
			}
			return present(c, source, query.NewAnswer(verdict{describeSource(c, source), true}, 1, printVerdict))
		}),
	}
}

func exportCommand() *cli.Command {
	return &cli.Command{
		Name: "export", Usage: "write the corpus back, in the form that index reads", Category: "Keep the index",
		Description: examples("export", "> stripped", "--names-only > names"),
		Flags:       []cli.Flag{&cli.BoolFlag{Name: "names-only", Usage: "write the names instead of the terms", DisableDefaultText: true}},
		Action: withSource(0, func(c *cli.Context, source *query.Source) error {
			stored, err := source.Index.Corpus()
			if err != nil {
				return err
			}
			for _, notice := range []string{source.Notice, source.Credit} {
				if notice != "" {
					notify(notice)
				}
			}
			if c.Bool("names-only") {
				return stored.WriteNames(os.Stdout)
			}
			return stored.WriteStripped(os.Stdout)
		}),
	}
}
