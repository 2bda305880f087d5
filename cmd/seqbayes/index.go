package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"runtime/debug"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/text"
	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/corpus"
)

// buildGCPercent makes the collector run early during a build. The big arrays
// hold no pointers, so that costs little time and saves much memory.
const buildGCPercent = 10

func indexCommand() *cli.Command {
	return &cli.Command{
		Name: "index", Usage: "build the index, from a file or by downloading the OEIS", Category: "Keep the index", ArgsUsage: "[FILE]",
		Description: "FILE holds lines such as \"A000045 ,0,1,1,2,\", plain or gzipped; - is stdin.\n" +
			"An index that is sound and up to date is left as it is.\n\n" +
			examples("index", "", "stripped.gz --names names.gz", "mine.txt --index mine.db"),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "names", Usage: "read the names of the sequences from `FILE`"},
			&cli.StringFlag{Name: "url", Usage: "download stripped.gz and names.gz from `BASE`", DefaultText: corpus.DefaultURL},
			&cli.BoolFlag{Name: "force", Usage: "always build, even over a file that is not an index", DisableDefaultText: true},
			jsonFlag(),
		},
		Before: checkIndexUsage,
		Action: runIndex,
	}
}

func checkIndexUsage(c *cli.Context) error {
	switch hasFile := c.NArg() > 0; {
	case hasFile && c.IsSet("url"):
		return query.Refusef("give FILE or --url, not both")
	case !hasFile && c.IsSet("names"):
		return query.Refusef("--names goes with a FILE of sequences; a download brings its own names")
	case c.Args().First() == "-" && c.String("names") == "-":
		return query.Refusef("only one of FILE and --names can be stdin")
	case c.IsSet("url") && c.String("url") == "":
		return query.Refusef("--url is empty; give an address such as %s", corpus.DefaultURL)
	case indexPlace(c) == place{}:
		return query.Refusef("there is no cache folder to keep the index in; give --index PATH or set %s", indexVariable)
	}
	return cmp.Or(indexPlace(c).check(), atMost(c, 1))
}

// A buildReport is the result of the index command.
type buildReport struct {
	description
	Unchanged bool `json:"unchanged"`

	phases []index.Phase
}

func runIndex(c *cli.Context) error {
	debug.SetGCPercent(buildGCPercent)
	ctx, stop := interruptible(c.Context)
	defer stop()
	path, bar := indexPlace(c).path, newProgress()
	summary, err := build(ctx, c, path, bar)
	bar.clear()
	if err != nil {
		return err
	}
	// The OEIS's two files are often a little out of step, which is nothing to mend in a download.
	const remedy = `; the names file needs lines "ID The name", with the ids of the corpus`
	switch unnamed := summary.Sequences - summary.Named; {
	case summary.Named == 0 && (c.IsSet("names") || c.NArg() == 0):
		notify("no sequence got a name" + remedy)
	case unnamed > 0 && c.IsSet("names"):
		notify(format.Plural(unnamed, "sequence", "sequences") + " got no name" + remedy)
	}
	report := buildReport{description{query.Describe(summary.Info), path}, summary.Unchanged, summary.Phases}
	return present(c, new(query.Source), query.NewAnswer(report, 1, printBuild))
}

func build(ctx context.Context, c *cli.Context, path string, bar *progress) (index.Summary, error) {
	opt := index.Options{Force: c.Bool("force"), Progress: func(phase string) { bar.say("Indexing: " + phase) }}
	if err := index.Prepare(path, opt.Force); err != nil {
		return index.Summary{}, err
	}
	start := time.Now()
	var loaded *corpus.Corpus
	var err error
	if c.NArg() > 0 {
		bar.say("Reading")
		loaded, err = loadFiles(ctx, c)
	} else {
		var old index.Info
		if !opt.Force {
			old = soundIndex(path)
		}
		loaded, err = corpus.Download(ctx, corpus.DownloadOptions{
			URL: c.String("url"), UserAgent: "seqbayes/" + version, Previous: old.Origin,
			Progress: func(done, total int64) { bar.count("Downloading", done, total) },
		})
		if errors.Is(err, corpus.ErrUnchanged) {
			return index.Summary{Info: old, Unchanged: true}, nil
		}
	}
	if err != nil {
		return index.Summary{}, err
	}
	read := index.Phase{Name: "read", Took: time.Since(start)}
	summary, err := index.Build(ctx, path, loaded, opt)
	if _, unwritable := errors.AsType[*fs.PathError](err); unwritable {
		return summary, fmt.Errorf("%w; choose an --index in a folder where you can write, and that has room", err)
	}
	summary.Phases = append([]index.Phase{read}, summary.Phases...)
	return summary, err
}

func loadFiles(ctx context.Context, c *cli.Context) (*corpus.Corpus, error) {
	paths := []string{c.Args().First()}
	if c.IsSet("names") {
		paths = append(paths, c.String("names"))
	}
	var files [2]corpus.File
	for i, path := range paths {
		if sameFile(path, indexPlace(c).path) {
			return nil, query.Refusef("%s is both an input and the index; choose another --index", path)
		}
		file, done, err := openInput(path)
		if err != nil {
			return nil, err
		}
		defer done()
		files[i] = file
	}
	return corpus.Load(ctx, files[0], files[1])
}

// soundIndex describes the index at path if it verifies, and otherwise returns the zero Info.
func soundIndex(path string) index.Info {
	ix, err := index.Open(path)
	if err != nil {
		return index.Info{}
	}
	defer ix.Close()
	if ix.Verify() != nil {
		return index.Info{}
	}
	return ix.Info()
}

func printBuild(p *text.Printer, r buildReport) {
	size := fmt.Sprintf("%s, %s and %s", format.Plural(r.Sequences, "sequence", "sequences"),
		format.Plural(r.Terms, "term", "terms"), format.Plural(r.Names, "name", "names"))
	if r.Skipped > 0 {
		size += fmt.Sprintf(" (skipped %s without terms)", format.Plural(r.Skipped, "entry", "entries"))
	}
	if r.Unchanged {
		p.Line(fmt.Sprintf("%s is up to date, with %s.", r.Path, size))
		return
	}
	var total time.Duration
	phases := make([]string, len(r.phases))
	for i, phase := range r.phases {
		total += phase.Took
		phases[i] = fmt.Sprintf("%s %.2f", phase.Name, phase.Took.Seconds())
	}
	p.Line(fmt.Sprintf("Indexed %s into %s: %s in %.2f s (%s).", size, r.Path, megabytes(r.Bytes), total.Seconds(), strings.Join(phases, ", ")))
}
