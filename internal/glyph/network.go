package glyph

import (
	_ "embed" // for the weights
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"sync"
)

// Layer is a fully connected layer. Weights has a row of len(Bias) values for each input.
type Layer struct {
	Weights, Bias []float32
}

// Network is a perceptron from Features to an Opinion, with rectifiers between its layers.
type Network []Layer

// NewNetwork returns a network with all its weights zero.
func NewNetwork() Network {
	var n Network
	inputs := FeatureCount
	for _, outputs := range []int{256, 128, Classes + Places*10} {
		n = append(n, Layer{make([]float32, inputs*outputs), make([]float32, outputs)})
		inputs = outputs
	}
	return n
}

//go:embed weights.bin
var weights []byte

var trained = sync.OnceValue(func() Network {
	n := NewNetwork()
	if err := n.UnmarshalBinary(weights); err != nil {
		panic(err)
	}
	return n
})

// Classify returns the trained network's opinion of a shape.
func Classify(f *Features) Opinion { return NewOpinion(trained().Scores(f)) }

// Scores returns the last layer's outputs: one for each class, then ten for each place.
func (n Network) Scores(f *Features) []float32 {
	values := f[:]
	for _, layer := range n {
		values = layer.apply(values)
	}
	return values
}

// apply skips inputs below zero, which is the rectifier. Four rows at a time take half as long as one by one.
func (l Layer) apply(inputs []float32) []float32 {
	out := slices.Clone(l.Bias)
	row := func(i int) []float32 { return l.Weights[i*len(out):][:len(out)] }
	live := make([]int, 0, len(inputs))
	for i, v := range inputs {
		if v > 0 {
			live = append(live, i)
		}
	}
	for ; len(live) >= 4; live = live[4:] {
		a, b, c, d := inputs[live[0]], inputs[live[1]], inputs[live[2]], inputs[live[3]]
		rowA, rowB, rowC, rowD := row(live[0]), row(live[1]), row(live[2]), row(live[3])
		for j := range out {
			out[j] += (a*rowA[j] + b*rowB[j]) + (c*rowC[j] + d*rowD[j])
		}
	}
	for _, i := range live {
		addScaled(out, row(i), inputs[i])
	}
	return out
}

func addScaled(sum, values []float32, scale float32) {
	for i, v := range values[:len(sum)] {
		sum[i] += scale * v
	}
}

// NewOpinion turns scores into chances.
func NewOpinion(scores []float32) Opinion {
	var o Opinion
	softmax(o.Chances[:], scores[:Classes])
	for place := range Places {
		softmax(o.Digits[place][:], scores[Classes+10*place:][:10])
	}
	return o
}

func softmax(chances []float64, scores []float32) {
	top, total := slices.Max(scores), 0.0
	for i, score := range scores {
		chances[i] = math.Exp(float64(score - top))
		total += chances[i]
	}
	for i := range chances {
		chances[i] /= total
	}
}

// weightUnit is the step of a stored weight, which is a 16-bit integer.
const weightUnit = 1.0 / 4096

// Parameters returns every layer's weights and biases, not copies of them.
func (n Network) Parameters() [][]float32 {
	var all [][]float32
	for _, layer := range n {
		all = append(all, layer.Weights, layer.Bias)
	}
	return all
}

// MarshalBinary encodes the weights.
func (n Network) MarshalBinary() ([]byte, error) {
	var data []byte
	for _, v := range slices.Concat(n.Parameters()...) {
		units := math.Round(float64(v) / weightUnit)
		if math.IsNaN(units) || math.Abs(units) > math.MaxInt16 {
			return nil, fmt.Errorf("glyph: weight %v is out of range", v)
		}
		data = binary.LittleEndian.AppendUint16(data, uint16(int16(units)))
	}
	return data, nil
}

// UnmarshalBinary fills the network with weights from MarshalBinary.
func (n Network) UnmarshalBinary(data []byte) error {
	want := 0
	for _, values := range n.Parameters() {
		want += 2 * len(values)
	}
	if len(data) != want {
		return fmt.Errorf("glyph: the weights have %d bytes, not %d", len(data), want)
	}
	for _, values := range n.Parameters() {
		for i := range values {
			values[i] = float32(int16(binary.LittleEndian.Uint16(data))) * weightUnit
			data = data[2:]
		}
	}
	return nil
}
