package chart

import (
	"math"
	"strconv"
)

// An Axis maps the values from Min to Max onto one side of a [Plot]. Max may be
// the smaller, but must differ from Min.
type Axis struct {
	Title    string
	Min, Max float64
	Log      bool
	Ticks    []Tick
}

// A Tick labels one value of an axis.
type Tick struct {
	Value float64
	Label string
}

// share returns how far along the axis a value lies, from 0 to 1.
func (a Axis) share(value float64) float64 {
	if a.Log {
		return math.Log(max(value, a.Min)/a.Min) / math.Log(a.Max/a.Min)
	}
	return (value - a.Min) / (a.Max - a.Min)
}

// Linear returns an axis from 0 to a round number not below high, with at most
// six ticks, all at whole numbers.
func Linear(title string, high float64) Axis {
	step := roundStep(high)
	a := Axis{Title: title, Max: step * max(1, math.Ceil(high/step))}
	for value := 0.0; value <= a.Max; value += step {
		a.Ticks = append(a.Ticks, Tick{value, compact(value)})
	}
	return a
}

// Percent returns an axis of probabilities from 0 to a round one not below high.
func Percent(title string, high float64) Axis {
	a := Linear(title, 100*high)
	a.Max /= 100
	for i, tick := range a.Ticks {
		a.Ticks[i] = Tick{tick.Value / 100, tick.Label + "%"}
	}
	return a
}

// Logarithmic returns an axis between the powers of ten around low and high.
// It starts no lower than 1, where smaller values are drawn.
func Logarithmic(title string, low, high float64) Axis {
	a := Axis{Title: title, Log: true, Min: 1}
	for 10*a.Min <= low {
		a.Min *= 10
	}
	for a.Max = a.Min; ; a.Max *= 10 {
		a.Ticks = append(a.Ticks, Tick{a.Max, compact(a.Max)})
		if a.Max >= high && a.Max > a.Min {
			return a
		}
	}
}

// Places returns an axis with room for each whole number from first to last,
// and at most six ticks.
func Places(title string, first, last int) Axis {
	a := Axis{Title: title, Min: float64(first) - 0.5, Max: float64(last) + 0.5}
	step := int(roundStep(float64(last - first)))
	for place := (first + step - 1) / step * step; place <= last; place += step {
		a.Ticks = append(a.Ticks, Tick{float64(place), strconv.Itoa(place)})
	}
	return a
}

// roundStep returns the least of 1, 2, 5, 10, 20, … that covers span in five steps.
func roundStep(span float64) float64 {
	for power := 1.0; ; power *= 10 {
		for _, step := range []float64{power, 2 * power, 5 * power} {
			if 5*step >= span {
				return step
			}
		}
	}
}

// compact writes a round number in few characters, such as 20k.
func compact(value float64) string {
	suffix := ""
	for _, larger := range []string{"k", "M", "G"} {
		if value >= 1000 {
			value, suffix = value/1000, larger
		}
	}
	return strconv.FormatFloat(value, 'f', -1, 64) + suffix
}
