// Package network runs the four networks that training/ makes, and turns their outputs into calibrated chances.
// Each input is prepared exactly as in training/batches.py, samples.py and digits.py.
package network

import (
	"embed"
	"encoding/json"
	"image"
	"math"
	"sync"

	"github.com/gridlens/gridlens/vision/internal/cv"
)

//go:embed weights
var weights embed.FS

// model is a network with what its outputs mean.
type model struct {
	*cv.Net
	Heads        []Head
	Spots        []string
	Alphabet     string
	Temperatures map[string]float64 // by family
}

func load(name string, outputs ...string) func() *model {
	return sync.OnceValue(func() *model {
		m := &model{Net: cv.LoadNet(embedded(name+".onnx"), outputs...)}
		if err := json.Unmarshal(embedded(name+".json"), m); err != nil {
			panic(err)
		}
		return m
	})
}

func embedded(name string) []byte {
	data, err := weights.ReadFile("weights/" + name)
	if err != nil {
		panic(err)
	}
	return data
}

var levels, details = func() (levels [256]float32, details [256]float32) {
	for i := range levels {
		d := float64(i - 128)
		levels[i], details[i] = float32(d/64), float32(math.Round(127*d/(math.Abs(d)+8))/64)
	}
	return levels, details
}()

// planesOf returns a picture's colours and its fine detail, padded to a multiple of some pixels.
func planesOf(picture *image.RGBA, multiple int) cv.Tensor {
	size := picture.Rect.Size()
	padded := size.Add(image.Pt(multiple-1, multiple-1)).Div(multiple).Mul(multiple)
	input, area := cv.NewTensor(4, padded.Y, padded.X), padded.X*padded.Y
	grey := cv.Luma(picture)
	mean := cv.Mean(grey, 5)
	for y := range size.Y {
		row, at := picture.Pix[y*picture.Stride:], input.Values[y*padded.X:]
		for x := range size.X {
			at[x], at[area+x], at[2*area+x] = levels[row[4*x]], levels[row[4*x+1]], levels[row[4*x+2]]
			at[3*area+x] = details[min(max(int(grey.Pix[y*size.X+x])-int(mean.Pix[y*size.X+x])+128, 0), 255)]
		}
	}
	return input
}

// softmax fills chances from the planes of one site, starting at a first plane.
func softmax(chances []float64, t cv.Tensor, first, y, x int, temperature float64) {
	most, total := math.Inf(-1), 0.0
	for i := range chances {
		chances[i] = t.At(first+i, y, x)
		most = max(most, chances[i])
	}
	for i, logit := range chances {
		chances[i] = math.Exp((logit - most) / temperature)
		total += chances[i]
	}
	for i := range chances {
		chances[i] /= total
	}
}
