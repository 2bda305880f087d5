package chart

import (
	"encoding/xml"
	"slices"
	"strings"
	"testing"
)

func TestAxes(t *testing.T) {
	for _, test := range []struct {
		axis      Axis
		want      string
		low, high float64 // values that must lie on it
	}{
		{Linear("", 0), "0 1", 0, 0},
		{Linear("", 18.6), "0 5 10 15 20", 0, 18.6},
		{Percent("", 0.53), "0% 20% 40% 60%", 0, 0.53},
		{Percent("", 1), "0% 20% 40% 60% 80% 100%", 0, 1},
		{Logarithmic("", 1000, 395472), "1k 10k 100k 1M", 1000, 395472},
		{Logarithmic("", 100, 100), "100 1k", 100, 100},
		{Logarithmic("", 0, 0), "1 10", 0, 0},
		{Places("", 0, 0), "0", 0, 0},
		{Places("", 7, 22), "10 15 20", 7, 22},
	} {
		var labels []string
		for _, tick := range test.axis.Ticks {
			labels = append(labels, tick.Label)
		}
		low, high := test.axis.share(test.low), test.axis.share(test.high)
		if got := strings.Join(labels, " "); got != test.want || !(0 <= low && low <= high && high <= 1) {
			t.Errorf("ticks %q, want %q; values lie from %g to %g", got, test.want, low, high)
		}
	}
}

func TestPlotPlacesItsPoints(t *testing.T) {
	plot := Plot{
		X: Logarithmic("budget", 10, 1000), Y: Percent("<b>", 1), Height: 100,
		Series: []Series{{Points: []Point{{X: 10, Y: 0}, {X: 100, Y: 0.25, Tip: "a < b"}, {X: 1000, Y: 1}}}},
	}
	type dot struct {
		X   string `xml:"cx,attr"`
		Y   int    `xml:"cy,attr"`
		Tip string `xml:"title"`
	}
	var drawn struct {
		Texts []string `xml:"svg>text"`
		Dots  []dot    `xml:"svg>g>circle"`
	}
	if err := xml.Unmarshal([]byte(plot.HTML()), &drawn); err != nil {
		t.Fatal(err)
	}
	if want := []dot{{"0%", headroom + 100, ""}, {"50%", headroom + 75, "a < b"}, {"100%", headroom, ""}}; !slices.Equal(drawn.Dots, want) {
		t.Errorf("dots %v, want %v", drawn.Dots, want)
	}
	if !slices.Contains(drawn.Texts, "↑ <b>") || !slices.Contains(drawn.Texts, "budget →") {
		t.Errorf("the axes lack their titles: %q", drawn.Texts)
	}
}

func TestIntervalSpansItsBounds(t *testing.T) {
	got := string(Interval(0.25, 0.5, 0.875))
	if !strings.Contains(got, `x="25%" width="62.5%"`) || !strings.Contains(got, `cx="50%"`) {
		t.Error(got)
	}
}
