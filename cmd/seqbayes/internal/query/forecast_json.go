package query

import (
	"encoding/json"
	"strconv"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/models"
)

// appendForecast appends exactly what [json.Marshal] makes of f. Reflection
// would take as long as the prediction itself, and predict is what batches and
// the API are asked most.
func appendForecast(b []byte, f *models.Forecast) []byte {
	b = append(b, `{"terms":[`...)
	for i, t := range f.Terms {
		b, _ = t.AppendText(append(appendComma(b, i), '"'))
		b = append(b, '"')
	}
	b = appendInt(b, `],"hypotheses":`, f.Hypotheses)
	b = appendInt(b, `,"matches":`, f.Matches)
	b = appendInt(b, `,"ended":`, f.Ended)
	b = append(b, `,"ended_examples":[`...)
	for i, l := range f.EndedExamples {
		b = appendLabel(appendComma(b, i), l)
	}
	b = append(b, `],"predictions":[`...)
	for i, row := range f.Predictions {
		b, _ = row.Term.AppendText(append(appendComma(b, i), `{"term":"`...))
		b = appendProbability(b, `","probability":`, row.Probability)
		b = appendInt(b, `,"count":`, row.Count)
		b = append(appendLabel(append(b, `,"example":`...), row.Example), '}')
	}
	b = appendInt(b, `],"omitted":{"rows":`, f.Omitted.Rows)
	b = appendProbability(b, `,"probability":`, f.Omitted.Probability)
	b = appendInt(b, `},"beyond_budget":`, f.BeyondBudget)
	b = appendInt(b, `,"further_in":`, f.FurtherIn)
	return append(b, '}')
}

// appendComma appends what goes before the item at some place in a list.
func appendComma(b []byte, place int) []byte {
	if place > 0 {
		return append(b, ',')
	}
	return b
}

func appendInt(b []byte, key string, n int) []byte {
	return strconv.AppendInt(append(b, key...), int64(n), 10)
}

func appendProbability(b []byte, key string, p float64) []byte {
	if 0 < p && p < 1e-6 { // takes an exponent
		return appendMarshaled(append(b, key...), p)
	}
	return strconv.AppendFloat(append(b, key...), p, 'f', -1, 64)
}

func appendLabel(b []byte, l index.Label) []byte {
	b = appendString(append(b, `{"id":`...), l.ID)
	b = appendString(append(b, `,"name":`...), l.Name)
	return append(b, '}')
}

func appendString(b []byte, s string) []byte {
	for i := range len(s) {
		if c := s[i]; c < ' ' || c > '~' || c == '"' || c == '\\' || c == '<' || c == '>' || c == '&' {
			return appendMarshaled(b, s)
		}
	}
	return append(append(append(b, '"'), s...), '"')
}

func appendMarshaled[T string | float64](b []byte, value T) []byte {
	text, _ := json.Marshal(value) // cannot fail on a string or a finite number
	return append(b, text...)
}
