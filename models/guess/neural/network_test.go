package neural_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/seqbayes/seqbayes/models/guess/neural"
)

func randomValues(random *rand.Rand, n int) []float32 {
	values := make([]float32, n)
	for i := range values {
		if random.IntN(4) > 0 {
			values[i] = float32(random.NormFloat64())
		}
	}
	return values
}

func TestLinearIsAMatrixProduct(t *testing.T) {
	const width = 3
	random := rand.New(rand.NewPCG(1, 1))
	for rows := range 14 {
		in, matrix := randomValues(random, rows), randomValues(random, rows*width)
		net := neural.New(neural.Weights{"m": matrix})
		out := net.Vector(width)
		net.Linear(out, "m", neural.Input(in))
		net.Linear(out, "missing", neural.Input(in))
		for column, got := range out.Values {
			want := 0.0
			for row, value := range in {
				want += float64(value) * float64(matrix[row*width+column])
			}
			if math.Abs(float64(got)-want) > 1e-5 {
				t.Errorf("%d rows, column %d: got %g, want %g", rows, column, got, want)
			}
		}
	}
}

// model uses every kind of layer. Its loss is the sum of its outputs.
func model(net *neural.Network, inputs [][]float32) (out neural.Vector, loss float64) {
	const width = 6
	net.Reset()
	var members []neural.Vector
	for _, in := range inputs {
		member := net.Vector(width)
		net.Bias(member, "bias")
		net.Linear(member, "first", neural.Input(in))
		net.Rectify(member)
		members = append(members, member)
	}
	out, side := net.Vector(2), net.Vector(2)
	net.Linear(out, "pooled", net.Pool(width, members))
	net.Linear(side, "side", members[0])
	net.Add(out, side)
	return out, float64(out.Values[0]) + float64(out.Values[1])
}

func TestGradientEqualsDifferenceQuotients(t *testing.T) {
	const step, tolerance = 1e-3, 3e-3
	random := rand.New(rand.NewPCG(2, 2))
	inputs := [][]float32{randomValues(random, 7), randomValues(random, 7), randomValues(random, 7)}
	weights, gradient := neural.Weights{}, neural.Weights{}
	learner := neural.NewLearning(weights, gradient, random)
	model(learner, inputs) // creates the matrices
	for _, name := range []string{"bias", "first", "pooled", "side"} {
		copy(weights[name], randomValues(random, len(weights[name])))
	}
	out, learnt := model(learner, inputs)
	out.Slopes[0], out.Slopes[1] = 1, 1
	learner.Backward()

	net := neural.New(weights)
	if _, loss := model(net, inputs); loss != learnt {
		t.Errorf("the loss is %g, but %g while learning", loss, learnt)
	}
	for name, matrix := range weights {
		if !slices.ContainsFunc(gradient[name], func(slope float32) bool { return slope != 0 }) {
			t.Errorf("no gradient reached %s", name)
		}
		for i, weight := range matrix {
			matrix[i] = weight + step
			_, above := model(net, inputs)
			matrix[i] = weight - step
			_, below := model(net, inputs)
			matrix[i] = weight
			if want := (above - below) / (2 * step); math.Abs(float64(gradient[name][i])-want) > tolerance {
				t.Errorf("%s[%d] has the slope %g, want %g", name, i, gradient[name][i], want)
			}
		}
	}
}

func TestNormalizeSurvivesExtremeScores(t *testing.T) {
	for _, shift := range []float64{0, 1e4, -1e4} {
		scores := []float64{shift, shift + math.Log(3), math.Inf(-1)}
		neural.Normalize(scores)
		for i, want := range []float64{0.25, 0.75, 0} {
			if got := math.Exp(scores[i]); !(math.Abs(got-want) < 1e-9) {
				t.Errorf("shifted by %g: got %g, want %g", shift, got, want)
			}
		}
	}
}
