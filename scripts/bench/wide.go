package main

import (
	"fmt"
	"io"
	"math/big"
	"net/http"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/seqbayes/seqbayes/index/term"
)

// An oddity is an input that nothing was tuned to.
type oddity struct {
	name  string
	terms []term.Term
	top   int
}

func (b *bench) oddities() []oddity {
	var huge, long []term.Term
	value := new(big.Int).Exp(big.NewInt(10), big.NewInt(299), nil)
	for range 20 {
		huge = append(huge, term.FromBig(value.Add(value, new(big.Int).Mul(big.NewInt(b.random.Int64()), big.NewInt(b.random.Int64())))))
	}
	for n := range int64(10_000) {
		long = append(long, term.FromInt64(n*n%1009+n/7))
	}
	return []oddity{
		{"1 2 3", term.Ints(1, 2, 3), defaultTop},
		{"no terms", nil, defaultTop},
		{"1", term.Ints(1), defaultTop},
		{"30 zeros", slices.Repeat(term.Ints(0), 30), defaultTop},
		{"no match", term.Ints(913, -4, 77, 20011, 6, 6, 58, 3), defaultTop},
		{"20 terms of 300 digits", huge, defaultTop},
		{"b-file of 10,000", long, defaultTop},
		{"1 2 3, `--top 0`", term.Ints(1, 2, 3), 0},
	}
}

// briefly returns the median time of work, from as many rounds as take a moment.
func briefly(work func()) time.Duration {
	var times sample
	for start := time.Now(); len(times) < 3 || time.Since(start) < 60*time.Millisecond; {
		times = append(times, timed(work))
	}
	return times.median()
}

// wide prints a table of its own: every command on every oddity, through every
// interface.
func (b *bench) wide() {
	fmt.Println()
	row(append([]string{"Interface and input"}, commands...)...)
	fmt.Println("|---" + strings.Repeat("|--:", len(commands)) + "|")
	oddities := b.oddities()
	block := func(title, unit string, floor func() time.Duration, measure func(command string, o oddity) time.Duration) {
		row(append([]string{fmt.Sprintf("**%s**, in units of %s (%s)", title, unit, duration(floor()))}, make([]string, len(commands))...)...)
		for _, o := range oddities {
			cells, base := []string{o.name}, floor() // afresh, since the machine drifts
			for _, command := range commands {
				if took := measure(command, o); took > 0 {
					cells = append(cells, figure(float64(took)/float64(base)))
				} else {
					cells = append(cells, "refused")
				}
			}
			row(cells...)
		}
	}

	keys := b.prefixes(100_000, 1, 12)
	seek := func() time.Duration { return b.seek(keys) }
	block("Library", "a bbolt Seek", seek, func(command string, o oddity) time.Duration {
		return briefly(func() { b.call(command, o.terms, o.top) })
	})
	block("Batch, per line", "a bbolt Seek", seek, b.batchLine)

	empty := func() time.Duration { return briefly(func() { run(exec.Command(b.path("empty"))) }) }
	block("Process", "an empty Go program", empty, func(command string, o oddity) time.Duration {
		args := b.arguments(command, o)
		return briefly(func() { run(b.seqbayes(args...)) })
	})
	cold := b.path("cold.db") // a copy, since pages that this process has mapped cannot be dropped
	run(exec.Command("dd", "if="+b.indexPath, "of="+cold, "bs=1M", "conv=fsync"))
	block("Process, index not in memory", "an empty Go program", empty, func(command string, o oddity) time.Duration {
		args := append(b.arguments(command, o), "--index", cold)
		run(exec.Command("dd", "if="+cold, "iflag=nocache", "count=0"))
		return timed(func() { run(b.seqbayes(args...)) })
	})

	ours, floor := startServer(b.seqbayes("serve", "--listen", "127.0.0.1:0")), startServer(exec.Command(b.path("emptyserver")))
	defer ours.stop()
	defer floor.stop()
	block("HTTP", "an empty handler", func() time.Duration { return floor.roundTrip("/") }, func(command string, o oddity) time.Duration {
		return ours.roundTrip(apiPath(command, o.terms, o.top))
	})
}

// arguments returns the command line for an oddity. A long one comes as a b-file.
func (b *bench) arguments(command string, o oddity) []string {
	args := []string{command, "--top", strconv.Itoa(o.top)}
	if len(o.terms) < 100 {
		return append(args, "["+term.Join(o.terms, ",")+"]")
	}
	return append(args, "--file", b.write("b-file", func(w io.Writer) (err error) {
		for n := 0; n < len(o.terms) && err == nil; n++ {
			_, err = fmt.Fprintln(w, n, o.terms[n])
		}
		return err
	}))
}

// batchLine returns the time for each line of a batch that is long enough to
// hide the start of the process.
func (b *bench) batchLine(command string, o oddity) time.Duration {
	for lines := 4; ; lines *= 4 {
		file := b.batchFile(slices.Repeat([][]term.Term{o.terms}, lines))
		took := timed(func() { run(b.seqbayes(command, "--top", strconv.Itoa(o.top), "--json", "--batch", file)) })
		if took > 60*time.Millisecond {
			return took / time.Duration(lines)
		}
	}
}

// roundTrip returns the time of one request, or 0 if it is refused.
func (s server) roundTrip(path string) time.Duration {
	c := s.dial()
	defer c.Close()
	if c.get(path) != http.StatusOK {
		return 0
	}
	return briefly(func() { c.get(path) })
}
