package main

import (
	"fmt"
	"io"
	"math"
	"text/tabwriter"

	"github.com/seqbayes/seqbayes/models/guess/neural"
)

// report prints how the ranker does on the samples that it did not learn from.
func report(w io.Writer, samples []sample, ranker neural.Weights) error {
	net := neural.New(ranker)
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "task\tseen\tcases\tproposed\ttop-1\tconfidence\tbits\t")
	for _, seen := range []bool{false, true} {
		for _, task := range usualTasks {
			var cases, proposed, right, confidence, loss float64
			for _, s := range samples {
				if !s.KeptBack || !s.Usual || s.Seen != seen || s.Task != task {
					continue
				}
				ranking := s.Rank(net)
				best := ranking.Best()
				cases++
				proposed += float64(neural.Flag(s.Truth.Candidate >= 0))
				right += float64(neural.Flag(s.Truth.Candidate == best))
				confidence += math.Exp(ranking.Log(best))
				loss += ranking.Loss(s.Truth) / math.Ln2
			}
			if cases > 0 {
				fmt.Fprintf(table, "%s\t%t\t%.0f\t%.1f%%\t%.1f%%\t%.1f%%\t%.2f\t\n",
					task, seen, cases, 100*proposed/cases, 100*right/cases, 100*confidence/cases, loss/cases)
			}
		}
	}
	return table.Flush()
}
