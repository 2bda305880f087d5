package main

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/seqbayes/seqbayes/models/guess/neural"
)

// The settings of AdamW. The rate falls in a straight line to 0.
const (
	batchSize     = 48
	peakRate      = 0.004
	meanDecay     = 0.9
	varianceDecay = 0.995
	weightDecay   = 0.03
	epsilon       = 1e-4
)

// A trainer takes a step of AdamW after each batch of cases.
type trainer struct {
	net    *neural.Network
	random *rand.Rand

	weights, gradient, mean, variance neural.Weights
	done, planned                     int // cases

	loss   float64 // in nats, since meanLoss
	losses int
}

func newTrainer(planned int) *trainer {
	t := &trainer{
		random: rand.New(rand.NewPCG(1, 1)), planned: planned,
		weights: neural.Weights{}, gradient: neural.Weights{}, mean: neural.Weights{}, variance: neural.Weights{},
	}
	t.net = neural.NewLearning(t.weights, t.gradient, t.random)
	return t
}

// learned notes that the gradient of one more case has been added.
func (t *trainer) learned(loss float64) {
	t.loss, t.losses, t.done = t.loss+loss, t.losses+1, t.done+1
	if t.done%batchSize != 0 {
		return
	}
	steps := float64(t.done / batchSize)
	rate := peakRate * (1 - float64(t.done)/float64(t.planned))
	unbiased := math.Sqrt(1-math.Pow(varianceDecay, steps)) / (1 - math.Pow(meanDecay, steps))
	for name, weights := range t.weights {
		if t.mean[name] == nil {
			t.mean[name], t.variance[name] = make([]float32, len(weights)), make([]float32, len(weights))
		}
		gradient, mean, variance := t.gradient[name], t.mean[name], t.variance[name]
		for i, slope := range gradient {
			mean[i] = flush(meanDecay*mean[i] + (1-meanDecay)*slope)
			variance[i] = flush(varianceDecay*variance[i] + (1-varianceDecay)*slope*slope)
			step := unbiased * float64(mean[i]) / (math.Sqrt(float64(variance[i])) + epsilon)
			weights[i] -= float32(rate * (step + weightDecay*float64(weights[i])))
		}
		clear(gradient)
	}
}

// flush turns a vanishing number into 0, because subnormal ones are very slow.
func flush(x float32) float32 {
	if x*x < 1e-30 {
		return 0
	}
	return x
}

// meanLoss returns the mean loss in bits since the last call.
func (t *trainer) meanLoss() float64 {
	mean := t.loss / float64(t.losses) / math.Ln2
	t.loss, t.losses = 0, 0
	return mean
}

// result returns the weights as their file will hold them, unless ctx has ended.
func (t *trainer) result(ctx context.Context) (neural.Weights, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return neural.Decode(t.weights.Encode())
}
