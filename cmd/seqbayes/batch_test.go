package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
	"github.com/seqbayes/seqbayes/index/lines"
	"github.com/seqbayes/seqbayes/index/term/input"
)

func TestALongBatchKeepsItsOrder(t *testing.T) {
	c := newConsole(t)
	var queries strings.Builder
	var want []string
	for n := 1; n <= 20_000; n++ {
		if n%97 == 0 {
			fmt.Fprintf(&queries, "%d x\n", n)
			want = append(want, fmt.Sprintf(`{"line":%d,"error":`, n))
		} else {
			fmt.Fprintf(&queries, "%d\n", n)
			want = append(want, fmt.Sprintf(`{"terms":["%d"],`, n))
		}
	}
	got := c.run("predict", "--json", "--batch", write(t, queries.String()), "--index", c.index("a ,1,2,\n"))
	answers := strings.Split(strings.TrimSuffix(got.stdout, "\n"), "\n")
	if got.status != exitRefused || len(answers) != len(want) || !strings.Contains(got.stderr, "206 lines were refused") {
		t.Fatalf("status %d, %d answers, %s", got.status, len(answers), got.stderr)
	}
	for i, answer := range answers {
		if !strings.HasPrefix(answer, want[i]) {
			t.Fatalf("answer %d is %s", i+1, answer)
		}
	}
}

func TestEveryQueryWorksAtTheLimitsAndNoFurther(t *testing.T) {
	if testing.Short() {
		t.Skip("long inputs")
	}
	c := newConsole(t)
	longest, widest := strings.Repeat("7,", input.MaxTerms), strings.Repeat("9", 10_000)
	path := c.index(fmt.Sprintf("a ,%s1,\nb ,%[1]s2,\nc ,%s,%[2]s,%[2]s,3,\n", longest, widest))
	within := write(t, longest+"\n"+widest+","+widest+"\n")
	beyond := write(t, longest+"7\n"+widest+"9\n"+strings.Repeat(" ", lines.MaxLength)+"1\n7\n")
	for _, kind := range query.Kinds() {
		for _, flags := range [][]string{{"--json"}, {}} {
			if got := c.run(append(flags, kind.Name, "--batch", within, "--index", path)...); got.status != exitAnswered {
				t.Errorf("%s at the limits: %d, %.200s", kind.Name, got.status, got.stderr)
			}
		}
	}
	got := c.run("predict", "--json", "--batch", beyond, "--index", path)
	for i, words := range []string{"200,000 terms", "10,000 digits", "16 MiB", `"matches":2`} {
		if answer := strings.Split(got.stdout, "\n")[i]; !strings.Contains(answer, words) {
			t.Errorf("answer %d lacks %q: %.200s", i+1, words, answer)
		}
	}
}
