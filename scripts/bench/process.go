package main

import (
	"fmt"
	"io"
	"os/exec"
	"strings"

	"github.com/seqbayes/seqbayes/index/term"
)

// scanner returns the ripgrep command that merely counts the sequences that start with terms.
func (b *bench) scanner(terms []term.Term) *exec.Cmd {
	return exec.Command("rg", "-c", "-F", " ,"+term.Join(terms, ",")+",", b.plain)
}

// scan returns the median time of scanner, if ripgrep is installed.
func (b *bench) scan() baseline {
	if !installed("rg") {
		return baseline{}
	}
	queries := b.prefixes(50, 1, 12)
	return baseline{"`rg` scan", warm(len(queries), func(i int) { run(b.scanner(queries[i])) }).median()}
}

func (b *bench) process() {
	const rounds = 300
	queries, runs := b.prefixes(rounds, 1, 12), b.runs(rounds, 5, 5)
	ask := func(command string, inputs [][]term.Term) func(int) {
		return func(i int) { run(b.seqbayes(command, term.Join(inputs[i], ","))) }
	}
	commands := []string{"predict", "grow", "jit", "minimax", "interleave"}
	contestants := []func(int){func(int) { run(exec.Command(b.path("empty"))) }, ask("search", runs)}
	for _, command := range commands {
		contestants = append(contestants, ask(command, queries))
	}
	race(rounds, contestants...)
	times := race(rounds, contestants...)
	empty, search, predict := baseline{"empty Go program", times[0].median()}, times[1].median(), times[2].median()
	compare("`predict` process", predict, empty, "2.5x")
	compare("`search` process, 5 terms", search, empty, "3x")
	for i, command := range commands[1:] {
		compare("`"+command+"` process", times[3+i].median(), empty, "")
	}
	if installed("rg") {
		times := race(rounds, ask("predict", queries), func(i int) { run(b.scanner(queries[i])) }, ask("search", runs),
			func(i int) { run(exec.Command("rg", "-c", "-F", ","+term.Join(runs[i], ",")+",", b.plain)) })
		compare("`predict` process", times[0].median(), baseline{"`rg` scan", times[1].median()}, "0.2x")
		compare("`search` process, 5 terms", times[2].median(), baseline{"`rg` count", times[3].median()}, "")
	}
	if installed("sqlite3") {
		b.besideSQLite(queries)
	}
}

// besideSQLite times the same question put to a table of the sequences with an
// index on their text.
func (b *bench) besideSQLite(queries [][]term.Term) {
	database := b.path("peer.sqlite")
	run(exec.Command("sqlite3", database, "CREATE TABLE s(id TEXT, terms TEXT)", `.separator " "`,
		".import '"+b.plain+"' s", "CREATE INDEX by_terms ON s(terms)"))
	question := func(terms []term.Term) string {
		prefix := "," + term.Join(terms, ",")
		return fmt.Sprintf(`SELECT substr(rest, 1, instr(rest, ',') - 1) AS next, count(*) AS n
			FROM (SELECT substr(terms, %d) AS rest FROM s WHERE terms > '%s,' AND terms < '%[2]s-')
			GROUP BY next ORDER BY n DESC LIMIT 10;`, len(prefix)+2, prefix)
	}
	times := race(len(queries),
		func(i int) { run(exec.Command("sqlite3", database, question(queries[i]))) },
		func(i int) { run(b.seqbayes("predict", term.Join(queries[i], ","))) })
	compare("`predict` process, median", times[1].median(), baseline{"indexed `sqlite3`", times[0].median()}, "")
	compare("`predict` process, 99th percentile", times[1].p99(), baseline{"indexed `sqlite3`", times[0].p99()}, "")

	var script strings.Builder
	for _, terms := range queries {
		script.WriteString(question(terms) + "\n")
	}
	file := b.batchFile(queries)
	times = race(3, func(int) {
		command := exec.Command("sqlite3", database)
		command.Stdin = strings.NewReader(script.String())
		run(command)
	}, func(int) { run(b.seqbayes("predict", "--json", "--batch", file)) })
	compare(fmt.Sprintf("`predict --batch`, %d queries", len(queries)), times[1].median(), baseline{"one `sqlite3` script", times[0].median()}, "")
}

func (b *bench) batchFile(queries [][]term.Term) string {
	return b.write("batch", func(w io.Writer) error {
		for _, terms := range queries {
			if _, err := fmt.Fprintf(w, "[%s]\n", term.Join(terms, ",")); err != nil {
				return err
			}
		}
		return nil
	})
}

func (b *bench) batch() {
	answer := func(n int) (times sample, peak int64) {
		file := b.batchFile(b.prefixes(n, 1, 12))
		for range 3 {
			took, used := runWatched(b.seqbayes("predict", "--json", "--batch", file), ownMemory)
			times, peak = append(times, took), max(peak, used)
		}
		return times, peak
	}
	times, peak := answer(100_000)
	compare("`predict --batch --json`, 100,000 queries", times.median(), baseline{"`gzip -dc stripped.gz`", b.unpackTime()}, "3x")
	_, longer := answer(500_000)
	row("The same, own memory for 500,000", megabytes(longer), "for 100,000, "+megabytes(peak), ratio(float64(longer)/float64(max(peak, 1))), "constant")
}
