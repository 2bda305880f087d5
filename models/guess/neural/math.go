package neural

import (
	"math"
	"slices"
)

func addTo(sum, values []float32) {
	sum = sum[:len(values)]
	for i, value := range values {
		sum[i] += value
	}
}

// multiply adds in·matrix to out. It skips zero inputs, and takes the others
// four at a time, which halves the time.
func multiply(out, matrix, in []float32) {
	width := len(out)
	var rows [4]int
	held := 0
	for row, value := range in {
		if value == 0 {
			continue
		}
		rows[held%4] = row
		if held++; held%4 == 0 {
			a, b, c, d := in[rows[0]], in[rows[1]], in[rows[2]], in[rows[3]]
			rowA, rowB := matrix[rows[0]*width:][:width], matrix[rows[1]*width:][:width]
			rowC, rowD := matrix[rows[2]*width:][:width], matrix[rows[3]*width:][:width]
			for i := range out {
				out[i] += (a*rowA[i] + b*rowB[i]) + (c*rowC[i] + d*rowD[i])
			}
		}
	}
	for _, row := range rows[:held%4] {
		addScaled(out, matrix[row*width:][:width], in[row])
	}
}

func addScaled(sum, values []float32, factor float32) {
	sum = sum[:len(values)]
	for i, value := range values {
		sum[i] += factor * value
	}
}

// propagate is the backward step of multiply.
func propagate(gradient, matrix []float32, in Vector, slopes []float32) {
	width := len(slopes)
	for row, value := range in.Values {
		if value == 0 {
			continue
		}
		changes := gradient[row*width:][:width]
		if in.Slopes == nil {
			addScaled(changes, slopes, value)
			continue
		}
		var sum float32
		for i, weight := range matrix[row*width:][:width] {
			changes[i] += value * slopes[i]
			sum += weight * slopes[i]
		}
		in.Slopes[row] += sum
	}
}

// LogSum returns the logarithm of the sum of the exponentials of logs, of
// which at least one must be finite.
func LogSum(logs ...float64) float64 {
	top, sum := slices.Max(logs), 0.0
	for _, log := range logs {
		sum += math.Exp(log - top)
	}
	return top + math.Log(sum)
}

// Normalize shifts scores so that they are the logarithms of probabilities that sum to 1.
func Normalize(scores []float64) {
	total := LogSum(scores...)
	for i := range scores {
		scores[i] -= total
	}
}

// Squash turns a number of any size into an input: it keeps the sign, and
// takes half the logarithm of 1 + |x|.
func Squash[T int | float64](x T) float32 {
	if x == 0 {
		return 0
	}
	return float32(math.Copysign(math.Log(1+math.Abs(float64(x)))/2, float64(x)))
}

// Flag turns a truth value into an input.
func Flag(set bool) float32 {
	if set {
		return 1
	}
	return 0
}

// Share turns the part of list that passes test into an input. It is 0 for an empty list.
func Share[T any](list []T, test func(T) bool) float32 {
	var passed float32
	for _, element := range list {
		passed += Flag(test(element))
	}
	return passed / float32(max(len(list), 1))
}
