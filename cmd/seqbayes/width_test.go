package main

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/text"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/tour"
	"github.com/seqbayes/seqbayes/index/indextest"
	"github.com/seqbayes/seqbayes/models/eval"
)

func TestTextFitsTheScreen(t *testing.T) {
	source := &query.Source{Index: indextest.Starter(t)}
	stops, err := tour.Take(t.Context(), source)
	check(t, err)
	trial, err := eval.Seen(source.Index, eval.Tuning)
	check(t, err)
	contestants, err := eval.ParseModels("predict,backoff")
	check(t, err)
	report, err := trial.Run(t.Context(), contestants, eval.Tasks(), nil)
	check(t, err)
	for width := narrowest; width <= widest; width++ {
		p := text.Printer{Style: text.Style{Width: width}}
		for _, stop := range stops {
			stop.Answer.Print(&p)
		}
		p.Report(report)
		for line := range strings.SplitSeq(p.String(), "\n") {
			if utf8.RuneCountInString(line) > width || strings.HasSuffix(line, " ") {
				t.Fatalf("on a screen of %d columns: %q", width, line)
			}
		}
	}
}
