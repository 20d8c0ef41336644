package glyph

import (
	"bytes"
	"math"
	"math/rand/v2"
	"testing"
)

func TestWeightsSurviveEncoding(t *testing.T) {
	data, err := trained().MarshalBinary()
	if err != nil || !bytes.Equal(data, weights) {
		t.Errorf("the weights change when they are decoded and encoded again (%v)", err)
	}
	if err := NewNetwork().UnmarshalBinary(weights[2:]); err == nil {
		t.Error("weights of another shape are accepted")
	}
	n := NewNetwork()
	n[0].Weights[0] = 9
	if _, err := n.MarshalBinary(); err == nil {
		t.Error("a weight that does not fit in 16 bits is accepted")
	}
}

func TestLayerIsARectifiedProduct(t *testing.T) {
	random, layer := rand.New(rand.NewPCG(1, 0)), trained()[1]
	outputs := len(layer.Bias)
	for range 8 {
		inputs := make([]float32, len(layer.Weights)/outputs)
		for i := range inputs {
			inputs[i] = float32(random.NormFloat64())
		}
		for j, got := range layer.apply(inputs) {
			want := float64(layer.Bias[j])
			for i, v := range inputs {
				want += float64(max(v, 0) * layer.Weights[i*outputs+j])
			}
			if math.Abs(float64(got)-want) > 1e-3 {
				t.Fatalf("output %d is %v, not %v", j, got, want)
			}
		}
	}
}
