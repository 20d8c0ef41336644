package main

import (
	"log"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gridlens/gridlens/internal/glyph"
)

const (
	batchSize    = 256
	learningRate = 0.003
	weightDecay  = 0.05
)

// trainer fits a network by AdamW on the cross-entropy.
type trainer struct {
	network                  glyph.Network
	gradient, mean, variance glyph.Network
	values, errors           []matrix // at each layer's input, and at the last one's output
	centre                   glyph.Features
}

func newTrainer(random *rand.Rand, samples []sample) *trainer {
	t := &trainer{network: glyph.NewNetwork(), gradient: glyph.NewNetwork(), mean: glyph.NewNetwork(), variance: glyph.NewNetwork()}
	t.values, t.errors = []matrix{newMatrix(batchSize, glyph.FeatureCount)}, []matrix{{}}
	for _, layer := range t.network {
		scale := math.Sqrt(2 * float64(len(layer.Bias)) / float64(len(layer.Weights)))
		for i := range layer.Weights {
			layer.Weights[i] = float32(scale * random.NormFloat64())
		}
		t.values = append(t.values, newMatrix(batchSize, len(layer.Bias)))
		t.errors = append(t.errors, newMatrix(batchSize, len(layer.Bias)))
	}
	some := samples[:min(len(samples), 10_000)]
	for i := range some {
		for j, v := range &some[i].features {
			t.centre[j] += float32(v) * featureUnit / float32(len(some))
		}
	}
	return t
}

func train(random *rand.Rand, samples []sample, epochs int) glyph.Network {
	t := newTrainer(random, samples)
	batches := len(samples) / batchSize
	for epoch := range epochs {
		order, loss := random.Perm(len(samples)), 0.0
		for b := range batches {
			batch := order[b*batchSize:][:batchSize]
			t.forward(samples, batch)
			loss += t.backward(samples, batch)
			step := epoch*batches + b + 1
			progress := float64(step) / float64(epochs*batches)
			t.update(step, learningRate*min(progress*25, 1.002-progress))
		}
		log.Printf("epoch %d: loss %.4f", epoch+1, loss/float64(batches))
	}
	// Centred features learn faster. The first biases take the centring over, so that readers need not know of it.
	first := t.network[0]
	for i, w := range first.Weights {
		first.Bias[i%len(first.Bias)] -= w * t.centre[i/len(first.Bias)]
	}
	return t.network
}

func (t *trainer) forward(samples []sample, batch []int) {
	for i, index := range batch {
		row := t.values[0].row(i)
		samples[index].unpack(row)
		for j, c := range &t.centre {
			row[j] -= c
		}
	}
	for l, layer := range t.network {
		in, out := t.values[l], t.values[l+1]
		multiply(out, in, matrix{layer.Weights, in.columns, out.columns, false})
		for i := range batch {
			row := out.row(i)
			for j, bias := range layer.Bias {
				row[j] += bias
				if l < len(t.network)-1 {
					row[j] = max(row[j], 0)
				}
			}
		}
	}
}

// backward fills the gradient, and returns the batch's mean loss.
func (t *trainer) backward(samples []sample, batch []int) (loss float64) {
	last := len(t.network)
	for i, index := range batch {
		opinion, s, errors := glyph.NewOpinion(t.values[last].row(i)), &samples[index], t.errors[last].row(i)
		clear(errors)
		loss += crossEntropy(errors, opinion.Chances[:], s.class)
		for d, digit := range []byte(s.number) {
			place := glyph.Place(d, len(s.number))
			loss += crossEntropy(errors[glyph.Classes+10*place:], opinion.Digits[place][:], int(digit-'0'))
		}
	}
	for l, layer := range slices.Backward(t.network) {
		in, out, gradient := t.values[l], t.errors[l+1], t.gradient[l]
		multiply(matrix{gradient.Weights, in.columns, out.columns, false}, in.transpose(), out)
		clear(gradient.Bias)
		for i := range batch {
			for j, e := range out.row(i) {
				gradient.Bias[j] += e
			}
		}
		if l == 0 {
			break
		}
		multiply(t.errors[l], out, matrix{layer.Weights, in.columns, out.columns, false}.transpose())
		for i, v := range in.values {
			if v == 0 {
				t.errors[l].values[i] = 0
			}
		}
	}
	return loss
}

// crossEntropy returns one choice's share of a batch's loss, and writes its gradient.
func crossEntropy(gradient []float32, chances []float64, truth int) float64 {
	for i, c := range chances {
		if i == truth {
			c--
		}
		if math.Abs(c) > 1e-9 { // denormal numbers are very slow
			gradient[i] = float32(c / batchSize)
		}
	}
	return -math.Log(chances[truth]+1e-12) / batchSize
}

func (t *trainer) update(step int, rate float64) {
	const (
		meanKeep, varianceKeep = 0.9, 0.995
		tiny                   = 1e-20 // keeps an idle weight's averages from turning denormal
	)
	size := float32(rate * math.Sqrt(1-math.Pow(varianceKeep, float64(step))) / (1 - math.Pow(meanKeep, float64(step))))
	keep := float32(1 - rate*weightDecay)
	gradients, means, variances := t.gradient.Parameters(), t.mean.Parameters(), t.variance.Parameters()
	for p, weights := range t.network.Parameters() {
		mean, variance := means[p], variances[p]
		for i, g := range gradients[p] {
			m := meanKeep*mean[i] + (1-meanKeep)*g + tiny
			v := varianceKeep*variance[i] + (1-varianceKeep)*g*g + tiny
			mean[i], variance[i] = m, v
			weights[i] = keep*weights[i] - size*m/(float32(math.Sqrt(float64(v)))+1e-8)
		}
	}
}

// calibrate scales the last layer by the factor that best predicts samples which the network has not learnt from.
func calibrate(network glyph.Network, samples []sample) {
	scores, right := make([][]float32, len(samples)), 0
	for i := range samples {
		var features glyph.Features
		samples[i].unpack(features[:])
		scores[i] = network.Scores(&features)
		if scores[i][samples[i].class] == slices.Max(scores[i][:glyph.Classes]) {
			right++
		}
	}
	best, least := float32(1), math.Inf(1)
	scaled := make([]float32, len(scores[0]))
	for factor := float32(0.5); factor < 1.2; factor += 0.025 {
		loss := 0.0
		for i := range samples {
			for j, score := range scores[i] {
				scaled[j] = score * factor
			}
			loss -= math.Log(glyph.NewOpinion(scaled).Chances[samples[i].class]+1e-12) / float64(len(samples))
		}
		if loss < least {
			best, least = factor, loss
		}
	}
	for _, values := range network[len(network)-1:].Parameters() {
		for i := range values {
			values[i] *= best
		}
	}
	log.Printf("calibration fonts: %d of %d right, loss %.4f with scores scaled by %.3f", right, len(samples), least, best)
}
