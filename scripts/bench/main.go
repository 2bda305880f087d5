// Bench measures seqbayes beside its floors and peers, and prints the tables of
// docs/performance.md. Run it from the top of the checkout, on an idle Linux machine:
//
//	go run ./scripts/bench -data FOLDER [SECTION...]
//
// FOLDER holds stripped.gz and names.gz. The sections are build, process,
// library, batch, http, wide and scale; the last needs about 12 GB of memory and
// runs only when it is named. Rows for ripgrep and sqlite3 appear where those
// are installed.
package main

import (
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/corpus"
	"github.com/seqbayes/seqbayes/index/term"
)

// A bench holds what the sections share. Its files are in a temporary folder.
type bench struct {
	folder          string
	stripped, names string // the user's two files
	plain           string // stripped, unpacked
	indexPath       string
	index           *index.Index
	corpus          *corpus.Corpus
	random          *rand.Rand
}

func main() {
	log.SetFlags(0)
	data := flag.String("data", "", "the `folder` with stripped.gz and names.gz")
	built := flag.String("index", "", "an index `file` already built from them, to save a build")
	seed := flag.Uint64("seed", 1, "seeds the choice of queries")
	flag.Parse()
	sections := map[string]func(*bench){
		"build": (*bench).build, "process": (*bench).process, "library": (*bench).library, "batch": (*bench).batch,
		"http": (*bench).http, "wide": (*bench).wide, "scale": (*bench).scale,
	}
	chosen := flag.Args()
	if len(chosen) == 0 {
		chosen = []string{"build", "process", "library", "batch", "http", "wide"}
	}
	if *data == "" || slices.ContainsFunc(chosen, func(name string) bool { return sections[name] == nil }) {
		log.Fatal("usage: bench -data FOLDER [build] [process] [library] [batch] [http] [wide] [scale]")
	}

	b := &bench{
		folder:   must(os.MkdirTemp("", "seqbayes-bench")),
		stripped: filepath.Join(*data, "stripped.gz"), names: filepath.Join(*data, "names.gz"),
		indexPath: *built, random: rand.New(rand.NewPCG(*seed, 0)),
	}
	defer os.RemoveAll(b.folder)
	b.prepare()
	defer b.index.Close()
	fmt.Println("| Measure | Result | Baseline | Ratio | Target |\n|---|--:|---|--:|--:|")
	for _, name := range chosen {
		sections[name](b)
	}
}

func (b *bench) prepare() {
	compile := exec.Command("go", "build", "-tags", "urfave_cli_no_docs", "-o", b.folder,
		"./cmd/seqbayes", "./scripts/bench/empty", "./scripts/bench/emptyserver")
	compile.Env = append(os.Environ(), "CGO_ENABLED=0")
	run(compile)
	if b.indexPath == "" {
		b.indexPath = b.path("index.db")
		run(b.seqbayes("index", b.stripped, "--names", b.names))
	}
	b.index = must(index.Open(b.indexPath))
	b.corpus = must(b.index.Corpus())
	b.plain = b.write("stripped", b.corpus.WriteStripped)
}

func (b *bench) path(name string) string { return filepath.Join(b.folder, name) }

// seqbayes returns a command of the program, on the full index unless args name another.
func (b *bench) seqbayes(args ...string) *exec.Cmd {
	command := exec.Command(b.path("seqbayes"), args...)
	command.Env = append(os.Environ(), "SEQBAYES_INDEX="+b.indexPath)
	return command
}

// prefixes returns the first shortest to longest terms of n random sequences.
func (b *bench) prefixes(n, shortest, longest int) [][]term.Term {
	return b.excerpts(n, shortest, longest, func(int) int { return 0 })
}

// runs is like prefixes, from a random position.
func (b *bench) runs(n, shortest, longest int) [][]term.Term {
	return b.excerpts(n, shortest, longest, b.random.IntN)
}

func (b *bench) excerpts(n, shortest, longest int, start func(choices int) int) (all [][]term.Term) {
	for len(all) < n {
		sequence, length := b.corpus.Sequence(b.random.IntN(b.corpus.Len())), shortest+b.random.IntN(longest-shortest+1)
		if len(sequence) >= length {
			all = append(all, slices.Clone(sequence[start(len(sequence)-length+1):][:length]))
		}
	}
	return all
}

// check ends the benchmark on an error, by a panic so that its files are removed.
func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
