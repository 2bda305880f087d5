// Package chart draws plots and bars as inline SVG. It knows nothing of sequences.
//
// Horizontal positions are percentages and vertical ones are pixels, so a chart
// fills any width while its text keeps its size. Colours come from the page's
// style sheet, through classes.
package chart

import "github.com/seqbayes/seqbayes/cmd/seqbayes/internal/markup"

// Colors is how many colours the style sheet has for series.
const Colors = 8

// mostDots is how many points a curve may have before its dots would hide it.
const mostDots = 30

// Pixels above and below the area between the axes.
const (
	headroom = 36
	footroom = 44
)

// A Plot is some series between two axes.
type Plot struct {
	X, Y   Axis
	Height int // of the area between the axes, in pixels
	Series []Series
}

// A Series is some points, drawn in one shape and colour.
type Series struct {
	Name   string // in the legend, unless it is empty or there are no points
	Color  int    // taken modulo Colors
	Shape  Shape
	Points []Point
}

// A Shape is a way to draw a series.
type Shape int

// The shapes.
const (
	Curve  Shape = iota // a line, with dots if they are few
	Dots                // dots alone
	Line                // a line alone
	Guide               // a dashed grey line
	Stems               // dots, each on a line up from the x axis
	Badges              // each point's label in a box
)

// A Point is one mark.
type Point struct {
	X, Y      float64
	Low, High float64 // the ends of an error bar, if they differ
	Label     string  // written beside a dot
	Tip       string  // shown under the pointer
}

// HTML returns the plot and its legend.
func (p Plot) HTML() markup.HTML {
	var b markup.Builder
	b.Add(`<div class="plot"><svg width="100%" height="{}" role="img" aria-label="{}, against {}">`,
		headroom+p.Height+footroom, p.Y.Title, p.X.Title)
	p.drawAxes(&b)
	var legend markup.Builder
	for _, s := range p.Series {
		b.Add(`<g class="color{}">`, s.Color%Colors)
		p.drawSeries(&b, s)
		b.Add(`</g>`)
		if s.Name != "" && len(s.Points) > 0 {
			legend.Add(`<li class="color{}{}">{}</li>`, s.Color%Colors, markup.If(s.Shape == Guide, " guide"), s.Name)
		}
	}
	b.Add(`</svg></div>`)
	if items := legend.HTML(); items != "" {
		b.Add(`<ul class="legend">{}</ul>`, items)
	}
	return b.HTML()
}

func (p Plot) x(value float64) float64 { return 100 * p.X.share(value) }
func (p Plot) y(value float64) float64 { return headroom + float64(p.Height)*(1-p.Y.share(value)) }

func (p Plot) drawAxes(b *markup.Builder) {
	floor := headroom + p.Height
	arrow := "↑"
	if p.Y.Max < p.Y.Min {
		arrow = "↓"
	}
	b.Add(`<text class="title" x="-40" y="12">{} {}</text>`, arrow, p.Y.Title)
	for _, tick := range p.Y.Ticks {
		y := p.y(tick.Value)
		b.Add(`<line class="grid" x2="100%" y1="{}" y2="{}"/><text x="-8" y="{}" text-anchor="end">{}</text>`, y, y, y+4, tick.Label)
	}
	b.Add(`<line class="axis" x2="100%" y1="{}" y2="{}"/>`, floor, floor)
	for _, tick := range p.X.Ticks {
		x := p.x(tick.Value)
		b.Add(`<line class="axis" x1="{}%" x2="{}%" y1="{}" y2="{}"/><text x="{}%" y="{}" text-anchor="middle">{}</text>`,
			x, x, floor, floor+4, x, floor+19, tick.Label)
	}
	b.Add(`<text class="title" x="100%" y="{}" text-anchor="end">{} →</text>`, floor+39, p.X.Title)
}

func (p Plot) drawSeries(b *markup.Builder, s Series) {
	line := func(class string, x1, y1, x2, y2 float64) {
		b.Add(`<line class="{}" x1="{}%" y1="{}" x2="{}%" y2="{}"/>`, class, p.x(x1), p.y(y1), p.x(x2), p.y(y2))
	}
	for i, at := range s.Points {
		switch before := s.Points[max(0, i-1)]; {
		case s.Shape == Stems:
			line("stroke", at.X, p.Y.Min, at.X, at.Y)
		case i > 0 && s.Shape == Guide:
			line("guide", before.X, before.Y, at.X, at.Y)
		case i > 0 && (s.Shape == Curve || s.Shape == Line):
			line("stroke", before.X, before.Y, at.X, at.Y)
		}
		if at.Low != at.High {
			line("whisker", at.X, at.Low, at.X, at.High)
		}
	}
	for _, at := range s.Points {
		switch {
		case s.Shape == Dots, s.Shape == Stems, s.Shape == Curve && len(s.Points) <= mostDots:
			p.drawDot(b, at)
		case s.Shape == Badges:
			p.drawBadge(b, at)
		}
	}
}

func (p Plot) drawDot(b *markup.Builder, at Point) {
	x, y := p.x(at.X), p.y(at.Y)
	b.Add(`<circle class="dot" cx="{}%" cy="{}" r="4"><title>{}</title></circle>`, x, y, at.Tip)
	if at.Label != "" {
		b.Add(`<text class="label" x="{}%" y="{}" text-anchor="middle">{}</text>`, x, y-9, at.Label)
	}
}

func (p Plot) drawBadge(b *markup.Builder, at Point) {
	const padding, perCharacter = 12, 8
	width := padding + perCharacter*len([]rune(at.Label))
	b.Add(`<svg class="badge" x="{}%" y="{}"><title>{}</title><rect x="{}" y="-12" width="{}" height="24" rx="6"/>`+
		`<text y="4.5" text-anchor="middle">{}</text></svg>`, p.x(at.X), p.y(at.Y), at.Tip, -width/2, width, at.Label)
}
