// Package neural evaluates small neural networks and finds their gradients.
//
// A model is written once, as calls on a [Network]. A learning network also
// records those calls, and [Network.Backward] replays them in reverse.
package neural

import (
	"math"
	"math/rand/v2"
	"slices"
)

// A Vector is a layer's values. While a network learns, Slopes holds the
// derivative of the loss by each value. It is nil for an input.
type Vector struct{ Values, Slopes []float32 }

// Input returns a vector that no gradient flows into.
func Input(values []float32) Vector { return Vector{Values: values} }

// A Network applies weights to vectors. It is not safe for concurrent use, but
// networks that do not learn may share their weights.
type Network struct {
	weights  Weights
	gradient Weights    // nil unless learning
	random   *rand.Rand // fills new matrices
	tape     []func()   // the backward step of each call so far
	arena    []float32  // its length is the part that vectors use
}

// New returns a network that evaluates weights.
func New(weights Weights) *Network { return &Network{weights: weights} }

// NewLearning returns a network that adds to gradient on each call of
// [Network.Backward]. A matrix that weights lacks is added to both maps on
// first use, with small values from random.
func NewLearning(weights, gradient Weights, random *rand.Rand) *Network {
	return &Network{weights: weights, gradient: gradient, random: random}
}

// Reset forgets the calls so far, and reuses the memory of their vectors.
func (n *Network) Reset() { n.tape, n.arena = n.tape[:0], n.arena[:0] }

// Vector returns a vector of zeros, valid until [Network.Reset].
func (n *Network) Vector(width int) Vector {
	v := Vector{Values: n.zeros(width)}
	if n.gradient != nil {
		v.Slopes = n.zeros(width)
	}
	return v
}

func (n *Network) zeros(width int) []float32 {
	const firstArena = 1024
	if len(n.arena)+width > cap(n.arena) {
		n.arena = make([]float32, 0, max(2*cap(n.arena), firstArena, width))
	}
	start := len(n.arena)
	n.arena = n.arena[:start+width]
	clear(n.arena[start:])
	return n.arena[start : start+width : start+width]
}

// Linear adds to out the product of in and the named matrix. If in is not an
// [Input], it must be rectified: no gradient flows into its zeros.
func (n *Network) Linear(out Vector, name string, in Vector) {
	matrix := n.weights[name]
	if n.gradient == nil {
		if matrix != nil {
			multiply(out.Values, matrix, in.Values)
		}
		return
	}
	if matrix == nil {
		matrix = n.create(name, len(in.Values), len(out.Values))
	}
	multiply(out.Values, matrix, in.Values)
	n.tape = append(n.tape, func() {
		if slices.ContainsFunc(out.Slopes, func(slope float32) bool { return slope != 0 }) {
			propagate(n.gradient[name], matrix, in, out.Slopes)
		}
	})
}

// Bias adds the named row to out.
func (n *Network) Bias(out Vector, name string) {
	one := n.zeros(1)
	one[0] = 1
	n.Linear(out, name, Input(one))
}

func (n *Network) create(name string, rows, columns int) []float32 {
	const spread = 0.08
	matrix := make([]float32, rows*columns)
	for i := range matrix {
		matrix[i] = float32(spread * n.random.NormFloat64())
	}
	n.weights[name], n.gradient[name] = matrix, make([]float32, len(matrix))
	return matrix
}

// Rectify raises the negative values of v to 0.
func (n *Network) Rectify(v Vector) {
	for i, value := range v.Values {
		bits := math.Float32bits(value)
		v.Values[i] = math.Float32frombits(bits &^ uint32(int32(bits)>>31))
	}
	if n.gradient != nil {
		n.tape = append(n.tape, func() {
			for i, slope := range v.Slopes {
				if slope != 0 && v.Values[i] == 0 {
					v.Slopes[i] = 0
				}
			}
		})
	}
}

// Add adds v to sum. Neither may be an [Input].
func (n *Network) Add(sum, v Vector) {
	addTo(sum.Values, v.Values)
	if n.gradient != nil {
		n.tape = append(n.tape, func() { addTo(v.Slopes, sum.Slopes) })
	}
}

// Pool merges rectified vectors of the given width into one, whatever their
// order. The first half of it holds maxima, which tell of the strongest member.
// The second holds sums s as s/(1 + s/4), which tell of agreement.
func (n *Network) Pool(width int, members []Vector) Vector {
	const ceiling = 4
	pool, half := n.Vector(width), width/2
	for _, member := range members {
		for i, value := range member.Values[:half] {
			// Floats that are not negative are in the order of their bits.
			pool.Values[i] = math.Float32frombits(max(math.Float32bits(pool.Values[i]), math.Float32bits(value)))
		}
		addTo(pool.Values[half:], member.Values[half:])
	}
	for i := half; i < width; i++ {
		pool.Values[i] /= 1 + pool.Values[i]/ceiling
	}
	if n.gradient != nil {
		n.tape = append(n.tape, func() {
			for i, slope := range pool.Slopes {
				if slope == 0 {
					continue
				}
				room := 1 - pool.Values[i]/ceiling
				for _, member := range members {
					if i >= half {
						member.Slopes[i] += slope * room * room
					} else if member.Values[i] == pool.Values[i] {
						member.Slopes[i] += slope
						break
					}
				}
			}
		})
	}
	return pool
}

// Backward adds to the gradient the derivative of the loss by each weight. The
// caller has set the Slopes of the vectors that the loss was computed from.
func (n *Network) Backward() {
	for _, step := range slices.Backward(n.tape) {
		step()
	}
}
