package query

import (
	"encoding/json"
	"testing"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models"
)

func FuzzAppendForecast(f *testing.F) {
	f.Add("A000045", "Fibonacci numbers.", int64(-7), uint32(3), uint8(2))
	f.Add("", "", int64(0), uint32(0), uint8(0))
	f.Add("\xff", "Erdős\u2028", int64(1)<<62, uint32(5_000_000), uint8(1))
	for c := range 128 {
		f.Add("id", string(rune(c)), int64(c), uint32(999_999), uint8(3))
	}
	f.Fuzz(func(t *testing.T, id, name string, value int64, total uint32, rows uint8) {
		label, share := index.Label{ID: id, Name: name}, 1/(float64(total)+1)
		forecast := models.Forecast{
			Terms: []term.Term{}, EndedExamples: []index.Label{}, Predictions: []models.Prediction{},
			Hypotheses: 1, Matches: 2, Ended: 3, BeyondBudget: 4, FurtherIn: 5, Omitted: models.Omitted{Rows: 6, Probability: 1 - share},
		}
		for i := range int(rows) {
			forecast.Terms = append(forecast.Terms, term.FromInt64(value))
			forecast.EndedExamples = append(forecast.EndedExamples, label)
			forecast.Predictions = append(forecast.Predictions, models.Prediction{Term: term.FromInt64(^value), Probability: share, Count: i, Example: label})
		}
		want, err := json.Marshal(forecast)
		if got := appendForecast(nil, &forecast); err != nil || string(got) != string(want) {
			t.Errorf("got  %s\nwant %s (%v)", got, want, err)
		}
	})
}
