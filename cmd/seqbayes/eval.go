package main

import (
	"cmp"
	"context"
	"fmt"
	"runtime/debug"

	"github.com/urfave/cli/v2"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/page"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/text"
	"github.com/seqbayes/seqbayes/index/corpus"
	"github.com/seqbayes/seqbayes/index/lines"
	"github.com/seqbayes/seqbayes/models/eval"
)

var splits = map[string]eval.Split{"test": eval.Test, "tuning": eval.Tuning}

func evalCommand() *cli.Command {
	return &cli.Command{
		Name: "eval", Usage: "score the models on sequences held out of the index", Category: "Learn",
		Description: "The test split is the ids whose CRC-32 is 0 modulo 100,\nand the tuning split those where it is 1 to 9.\n\n" +
			examples("eval", "", "--models backoff,guess --holdout ids.txt", "--html scores.html", "--seen --models predict,jit --json"),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "models", Usage: "score this `LIST`; predict and guess take :BUDGET", Value: eval.DefaultModels},
			&cli.StringFlag{Name: "split", Usage: "hold out the `SPLIT` test or tuning", Value: "test", DefaultText: "test"},
			&cli.StringFlag{Name: "holdout", Usage: "hold out the ids in `FILE` instead"},
			&cli.StringFlag{Name: "exclude", Usage: "never hold out the ids in `FILE`"},
			&cli.StringFlag{Name: "limit", Usage: "score only `N` of the held-out sequences, or all for 0", Value: "0", DefaultText: "0"},
			&cli.BoolFlag{Name: "seen", Usage: "leave the sequences in the index, to show what models cost", DisableDefaultText: true},
			htmlFlag(), jsonFlag(),
		},
		Before: checkReport,
		Action: withSource(0, runEval),
	}
}

func runEval(c *cli.Context, source *query.Source) error {
	ctx, stop := interruptible(c.Context)
	defer stop()
	bar := newProgress()
	report, err := evaluate(ctx, c, source, bar)
	bar.clear()
	if err != nil {
		return err
	}
	// The scores took long, so a failure of one output does not stop the other.
	var unwritten error
	if c.IsSet("html") {
		unwritten = writeReport(c, page.Evaluation(source, report))
	}
	return cmp.Or(unwritten, present(c, source, query.NewAnswer(report, len(report.Scores), (*text.Printer).Report)))
}

func evaluate(ctx context.Context, c *cli.Context, source *query.Source, bar *progress) (report eval.Report, err error) {
	contestants, err := eval.ParseModels(c.String("models"))
	if err != nil {
		return report, err
	}
	limit, err := query.ParseCount(c.String("limit"))
	if err != nil {
		return report, query.Refusef("--limit: %v", err)
	}
	split, err := chooseSplit(c, source)
	if err != nil {
		return report, err
	}
	var trial *eval.Trial
	if c.Bool("seen") {
		trial, err = eval.Seen(source.Index, split)
	} else {
		bar.say("Building an index without the test sequences")
		usual := debug.SetGCPercent(buildGCPercent)
		trial, err = eval.HoldOut(ctx, source.Index, split)
		debug.SetGCPercent(usual)
	}
	if err != nil {
		return report, err
	}
	defer trial.Close()
	if limit > 0 {
		trial.Thin(limit)
	}
	return trial.Run(ctx, contestants, eval.Tasks(), func(done, total int) { bar.count("Scoring", int64(done), int64(total)) })
}

func chooseSplit(c *cli.Context, source *query.Source) (split eval.Split, err error) {
	switch name := c.String("split"); {
	case c.IsSet("holdout") && c.IsSet("split"):
		err = query.Refusef("give --holdout or --split, not both")
	case c.IsSet("holdout"):
		split, err = readSplit(source, c.String("holdout"))
	case splits[name] != nil:
		split = splits[name]
	default:
		err = query.Refusef("--split: %s is neither test nor tuning", lines.Quote(name))
	}
	if err != nil || !c.IsSet("exclude") {
		return split, err
	}
	excluded, err := readSplit(source, c.String("exclude"))
	return split.Without(excluded), err
}

// readSplit reads a file of ids, and gives notice of those that source lacks.
func readSplit(source *query.Source, path string) (eval.Split, error) {
	file, done, err := openInput(path)
	if err != nil {
		return nil, err
	}
	defer done()
	words, err := corpus.ReadIDs(file)
	if err != nil {
		return nil, err
	}
	var ids, unknown []string
	for _, word := range words {
		switch sequence, err := source.Lookup(word); {
		case query.IsRefusal(err):
			unknown = append(unknown, word)
		case err != nil:
			return nil, err
		default:
			ids = append(ids, sequence.ID)
		}
	}
	if len(unknown) > 0 {
		notify(fmt.Sprintf("%s: %s no sequence of the index, starting with %s; write one id a line, and nothing else", file.Name,
			format.Plural(len(unknown), "line names", "lines name"), lines.Quote(unknown[0])))
	}
	return eval.Listed(ids), nil
}
