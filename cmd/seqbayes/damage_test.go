package main

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
)

// TestDamageNeverGivesAWrongAnswer flips one bit at a time, and then cuts the
// file short. Every command must answer as before, or say how to rebuild.
func TestDamageNeverGivesAWrongAnswer(t *testing.T) {
	c := newConsole(t)
	path := c.starterIndex()
	queries := write(t, "[]\n1\n1 1 2\n0 1 1 2 3 5\n2 3 5 7 11\n1 4 9 16\n8 13 21\n1 2 99\nA108:9\n")
	commands := [][]string{{"show", "A45"}, {"info"}, {"export"}, {"export", "--names-only"}, {"predict", "1 2", "--hypotheses", "50%"},
		{"eval", "--seen", "--models", "predict,backoff", "--holdout", write(t, "A45\n")}, {"demo"}}
	for _, kind := range query.Kinds() {
		commands = append(commands, []string{kind.Name, "--batch", queries, "--json"})
	}
	sound := make([]outcome, len(commands))
	for i := range commands {
		commands[i] = append(commands[i], "--index", path)
		if sound[i] = c.run(commands[i]...); sound[i].status != exitAnswered {
			t.Fatalf("%q on a sound index: %+v", commands[i], sound[i])
		}
	}
	noticed := 0
	expectTruth := func(damage string, at, command int) {
		got := c.run(commands[command]...)
		if got.status == exitFailed && strings.Contains(got.stderr, "damaged, rebuild with") && strings.HasPrefix(sound[command].stdout, got.stdout) {
			noticed++
		} else if got != sound[command] {
			t.Fatalf("after %s at byte %d, %q gave %+v", damage, at, commands[command], got)
		}
		if got := c.run("verify", "--index", path); got.status != exitFailed {
			t.Fatalf("after %s at byte %d, verify gave %+v", damage, at, got)
		}
	}

	content, err := os.ReadFile(path)
	check(t, err)
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	check(t, err)
	defer file.Close()
	put := func(at int, value byte) {
		_, err := file.WriteAt([]byte{value}, int64(at))
		check(t, err)
	}
	flips, random := 3000, rand.New(rand.NewPCG(1, 2))
	if testing.Short() {
		flips = 150
	}
	for i := range flips {
		at := random.IntN(len(content))
		if i%4 == 0 { // the heads of pages steer bbolt
			at = min(at-at%4096+random.IntN(64), len(content)-1)
		}
		put(at, content[at]^1<<random.IntN(8))
		expectTruth("a flip", at, i%len(commands))
		put(at, content[at])
	}
	if noticed < flips/10 {
		t.Errorf("only %d of %d flips were in the way of a command, which proves little", noticed, flips)
	}
	for length, i := len(content)-1, 0; length >= 0; length, i = length*9/10-1, i+1 {
		check(t, file.Truncate(int64(length)))
		expectTruth("a cut", length, i%len(commands))
	}
}
