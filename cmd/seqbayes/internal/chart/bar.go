package chart

import "github.com/seqbayes/seqbayes/cmd/seqbayes/internal/markup"

// Scale draws the axis, from 0% to 100%, that stands above a column of bars.
func Scale(title string) markup.HTML {
	return markup.Format(`<svg class="scale" width="100%" height="34"><text class="title" y="11">{}</text>`+
		`<text y="29">0%</text><text class="half" x="50%" y="29" text-anchor="middle">50%</text>`+
		`<text x="100%" y="29" text-anchor="end">100%</text></svg>`, title)
}

// Bar draws a probability as one row under a [Scale].
func Bar(probability float64) markup.HTML {
	return onTrack(markup.Format(`<rect class="fill" width="{}%" height="16" rx="2"/>`, 100*probability))
}

// Interval draws a probability within its bounds, as one row under a [Scale].
func Interval(lower, probability, upper float64) markup.HTML {
	return onTrack(markup.Format(`<rect class="range" x="{}%" width="{}%" height="16" rx="2"/><circle class="fill" cx="{}%" cy="8" r="4.5"/>`,
		100*lower, 100*max(0, upper-lower), 100*probability))
}

func onTrack(marks markup.HTML) markup.HTML {
	return markup.Format(`<svg class="bar" width="100%" height="16" aria-hidden="true"><rect class="track" width="100%" height="16" rx="2"/>`+
		`<line class="grid" x1="50%" x2="50%" y2="16"/>{}</svg>`, marks)
}
