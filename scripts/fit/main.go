// Fit fits the weights of guess, and writes the two files that it embeds.
//
//	go run ./scripts/fit -data DIR
//
// DIR holds stripped.gz and easy-ids.txt. Only the tuning split supplies cases,
// and no index that they are posed to holds a test or easy id. A tenth of the
// split is kept back, and the tables that fit prints are measured on that.
// The same data and flags give the same weights, whatever the number of cores.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"

	"github.com/seqbayes/seqbayes/models/guess/neural"
)

type config struct {
	data, out, cache string
	sequences        int
	epochs           int
	seenShare        float64
}

func main() {
	var c config
	flag.StringVar(&c.data, "data", os.Getenv("SEQBAYES_DATA"), "the `folder` that holds stripped.gz and easy-ids.txt")
	flag.StringVar(&c.out, "out", filepath.Join("models", "guess"), "the `folder` of package guess")
	flag.StringVar(&c.cache, "cache", "", "a `folder` in which to keep indexes and cases between runs; delete its cases.gob after changing a hypothesis")
	flag.IntVar(&c.sequences, "sequences", 0, "use only this many tuning sequences (0 for all)")
	flag.IntVar(&c.epochs, "epochs", 10, "passes over the cases")
	flag.Float64Var(&c.seenShare, "seen", 0.1, "the share of cases whose sequence is in the index")
	flag.Parse()
	log.SetFlags(log.Ltime)

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, c)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "fit:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, c config) error {
	if c.data == "" {
		return errors.New("name the folder of the data with -data")
	}
	if c.cache == "" {
		dir, err := os.MkdirTemp("", "fit")
		if err != nil {
			return err
		}
		defer os.RemoveAll(dir)
		c.cache = dir
	}
	m, err := gather(ctx, c)
	if err != nil {
		return err
	}
	ranker, err := fitRanker(ctx, m.Samples, c)
	if err != nil {
		return err
	}
	fmt.Print(report(m.Samples, ranker))
	return errors.Join(write(c.out, "base", m.Base), write(c.out, "rank", ranker))
}

func write(out, pkg string, weights neural.Weights) error {
	return os.WriteFile(filepath.Join(out, pkg, "weights.bin"), weights.Encode(), 0o644)
}
