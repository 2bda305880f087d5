package main

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/seqbayes/seqbayes/models/guess/hypothesis"
	"github.com/seqbayes/seqbayes/models/guess/neural"
	"github.com/seqbayes/seqbayes/models/guess/rank"
)

// A result holds means over samples.
type result struct {
	cases                             int
	proposed, right, confidence, bits float64
	work                              float64 // of the families that were hidden
}

// measure ranks samples with the votes of some families hidden.
func measure(samples []sample, net *neural.Network, hidden ...string) result {
	r, weight := result{cases: len(samples)}, 1/float64(len(samples))
	for _, s := range samples {
		s.Stages = slices.Clone(s.Stages)
		for i, stage := range s.Stages {
			s.Stages[i].Votes = slices.DeleteFunc(slices.Clone(stage.Votes), func(v rank.Vote) bool { return slices.Contains(hidden, v.Family) })
		}
		for _, family := range hidden {
			r.work += weight * float64(s.Spent[family])
		}
		ranking := s.Rank(net)
		r.bits += weight * ranking.Loss(s.Truth) / math.Ln2
		r.proposed += weight * float64(neural.Flag(s.Truth.Candidate >= 0))
		if best := ranking.Best(); best >= 0 {
			r.right += weight * float64(neural.Flag(s.Truth.Candidate == best))
			r.confidence += weight * math.Exp(ranking.Log(best))
		}
	}
	return r
}

// report returns tables, in Markdown, of how the ranker does on the samples
// that it did not learn from: by task, and with each kind and family hidden.
func report(samples []sample, ranker neural.Weights) string {
	net := neural.New(ranker)
	those := func(keep func(sample) bool) []sample {
		return slices.DeleteFunc(slices.Clone(samples), func(s sample) bool { return !s.KeptBack || !s.Usual || !keep(s) })
	}
	var text strings.Builder
	text.WriteString("| Task | Seen | Cases | Proposed | Top-1 | Confidence | Bits |\n|---|---|--:|--:|--:|--:|--:|\n")
	for _, seen := range []bool{false, true} {
		for _, task := range usualTasks {
			if r := measure(those(func(s sample) bool { return s.Seen == seen && s.Task == task }), net); r.cases > 0 {
				fmt.Fprintf(&text, "| %s | %t | %d | %.1f%% | %.1f%% | %.1f%% | %.2f |\n", task, seen, r.cases, 100*r.proposed, 100*r.right, 100*r.confidence, r.bits)
			}
		}
	}

	unseen := those(func(s sample) bool { return !s.Seen })
	whole := measure(unseen, net)
	text.WriteString("\n| Without | Work | Top-1 | Bits |\n|---|--:|--:|--:|\n")
	row := func(name string, hidden ...string) {
		r := measure(unseen, net, hidden...)
		fmt.Fprintf(&text, "| %s | %.0f | %+.2f | %+.3f |\n", name, r.work, 100*(r.right-whole.right), r.bits-whole.bits)
	}
	for _, kind := range hypothesis.Kinds() {
		families := kind.Families()
		row("**"+kind.Name+"**", families...)
		for i := 0; i < len(families) && len(families) > 1; i++ {
			row(families[i], families[i])
		}
	}
	return text.String()
}
