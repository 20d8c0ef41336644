package main

import (
	"math"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/gridlens/gridlens/internal/lab/synth"
)

func TestGradientMatchesTheLoss(t *testing.T) {
	font, err := synth.ParseFont("Go", goregular.TTF)
	if err != nil {
		t.Fatal(err)
	}
	press := synth.NewPress(1)
	samples, batch := drawSamples(press, []*synth.Font{font}, batchSize), press.Perm(batchSize)
	trainer := newTrainer(press.Rand, samples)
	loss := func() float64 {
		trainer.forward(samples, batch)
		return trainer.backward(samples, batch)
	}
	// A small step down the gradient lowers the loss by the step times the gradient's squared length.
	const step = 1e-4
	before, want := loss(), 0.0
	for p, weights := range trainer.network.Parameters() {
		for i, g := range trainer.gradient.Parameters()[p] {
			weights[i] -= step * g
			want += step * float64(g*g)
		}
	}
	if got := before - loss(); want == 0 || math.Abs(got-want) > 0.03*want {
		t.Errorf("the loss falls by %g, not %g", got, want)
	}
}
