package eval

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
)

// An Outcome is how a model did on one case.
type Outcome struct {
	Rows       int     // that it gave; 0 if it had no answer
	Rank       int     // of the true term among them, from 1, or 0 if absent
	Confidence float64 // the probability of its top row
	LogLoss    float64 // −log2 of the true term's probability; +Inf if that is 0
	Work       int
}

// An Estimate is a measured value with its 95% interval.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Margin returns half the width of the interval.
func (e Estimate) Margin() float64 { return (e.High - e.Low) / 2 }

// A Score is how one model did on one task. Shares have Wilson intervals, means
// normal ones, and the calibration error a seeded bootstrap.
type Score struct {
	Task   Task   `json:"task"`
	Model  string `json:"model"`
	Budget string `json:"budget"` // empty for a model without one
	Cases  int    `json:"cases"`

	// Shares of all cases. One without an answer counts as wrong.
	Coverage Estimate `json:"coverage"`
	Top1     Estimate `json:"top1"`
	Top10    Estimate `json:"top10"`
	Zero     Estimate `json:"zero"` // the true term got probability 0

	LogLoss     Estimate `json:"log_loss"`          // in bits, over the cases that are not Zero
	Calibration Estimate `json:"calibration_error"` // mean gap, over the Bins, of confidence and accuracy
	Bins        []Bin    `json:"bins"`              // that hold an answered case
	Work        Estimate `json:"work"`
	WorkUnit    string   `json:"work_unit"`
}

// Contestant returns the model's name, and its budget if it has one.
func (s Score) Contestant() string { return strings.TrimSpace(s.Model + " " + s.Budget) }

// A Bin holds the answered cases whose top row's probability fell in one tenth of the scale.
type Bin struct {
	Cases      int     `json:"cases"`
	Confidence float64 `json:"confidence"` // their mean probability
	Accuracy   float64 `json:"accuracy"`   // the share that was right
}

const (
	z95       = 1.959964
	topRows   = 10
	binCount  = 10
	resamples = 200
)

func score(task Task, model Model, outcomes []Outcome) Score {
	var answered []Outcome
	var losses, work []float64
	top1, top10 := 0, 0
	for _, o := range outcomes {
		work = append(work, float64(o.Work))
		if o.Rows > 0 {
			answered = append(answered, o)
		}
		if !math.IsInf(o.LogLoss, 1) {
			losses = append(losses, o.LogLoss)
		}
		if o.Rank == 1 {
			top1++
		}
		if 1 <= o.Rank && o.Rank <= topRows {
			top10++
		}
	}
	n := len(outcomes)
	return Score{
		Task: task, Model: model.Name, Budget: model.Budget, Cases: n,
		Coverage: share(len(answered), n), Top1: share(top1, n), Top10: share(top10, n), Zero: share(n-len(losses), n),
		LogLoss: mean(losses), Calibration: calibration(answered), Bins: bins(answered),
		Work: mean(work), WorkUnit: model.WorkUnit,
	}
}

func share(hits, cases int) Estimate {
	n := float64(cases)
	p, pull := float64(hits)/n, z95*z95/n
	centre, margin := (p+pull/2)/(1+pull), z95*math.Sqrt(p*(1-p)/n+pull/(4*n))/(1+pull)
	return Estimate{p, min(p, max(0, centre-margin)), max(p, min(1, centre+margin))}
}

// mean estimates the mean of values that cannot be negative. Of none it is 0.
func mean(values []float64) Estimate {
	n := float64(max(len(values), 1))
	var sum, squares float64
	for _, v := range values {
		sum += v
	}
	for _, v := range values {
		squares += (v - sum/n) * (v - sum/n)
	}
	margin := z95 * math.Sqrt(squares/max(n-1, 1)/n)
	return Estimate{sum / n, max(0, sum/n-margin), sum/n + margin}
}

func bins(answered []Outcome) []Bin {
	all := make([]Bin, binCount)
	for _, o := range answered {
		bin := &all[min(int(o.Confidence*binCount), binCount-1)]
		bin.Cases++
		bin.Confidence += o.Confidence
		if o.Rank == 1 {
			bin.Accuracy++
		}
	}
	all = slices.DeleteFunc(all, func(b Bin) bool { return b.Cases == 0 })
	for i := range all {
		all[i].Confidence /= float64(all[i].Cases)
		all[i].Accuracy /= float64(all[i].Cases)
	}
	return all
}

func calibrationError(answered []Outcome) (gap float64) {
	for _, bin := range bins(answered) {
		gap += math.Abs(bin.Confidence-bin.Accuracy) * float64(bin.Cases) / float64(len(answered))
	}
	return gap
}

// calibration centres the bootstrap's spread on the measured error, because
// resampling inflates a sum of absolute gaps.
func calibration(answered []Outcome) Estimate {
	random := rand.New(rand.NewPCG(1, 1))
	errors, sample := make([]float64, resamples), make([]Outcome, len(answered))
	for i := range errors {
		for j := range sample {
			sample[j] = answered[random.IntN(len(answered))]
		}
		errors[i] = calibrationError(sample)
	}
	slices.Sort(errors)
	value, tail := calibrationError(answered), resamples/40
	margin := (errors[resamples-1-tail] - errors[tail]) / 2
	return Estimate{value, max(0, value-margin), min(1, value+margin)}
}
