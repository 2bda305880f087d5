package page

import (
	"strconv"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/chart"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/markup"
	"github.com/seqbayes/seqbayes/models"
)

func (v *view) robust(f models.RobustForecast) {
	v.headline(markup.Format(`{} within {} of {}`, format.Plural(f.Matches, "sequence starts", "sequences start"),
		format.Plural(f.Errors, "error", "errors"), termList(f.Terms)))
	if len(f.Predictions) == 0 {
		more := lead{"robust", "allow one more error", [][2]string{{"errors", strconv.Itoa(min(f.Errors, len(f.Terms)) + 1)}}}
		v.deadEnd("None goes on from there. You can put _ for a term that you doubt.", more, trySearch(), tryGuess())
		return
	}
	bars := barChart{subject: "next term", scale: "probability", figure: "count", remark: "bounds, and the best explanation"}
	for _, row := range f.Predictions {
		explanation := corrections(row.Corrections)
		if len(row.Unseen) > 0 {
			explanation += markup.Format(`<span class="fix">_ is <ins>{}</ins></span>`, format.Terms(row.Unseen))
		}
		remark := markup.Format(`<div><span class="bounds">{} to {}</span> {}</div>{}`,
			format.Percent(row.Lower), format.Percent(row.Upper), explanation, label(row.Example))
		bars.add(v.next(row.Term), chart.Interval(row.Lower, row.Probability, row.Upper), row.Probability, format.Count(row.Count), remark)
	}
	v.figure("Each band spans the probabilities that the noise allows, and its dot is the forecast with the best worst case.", bars.html(f.Omitted))
}
