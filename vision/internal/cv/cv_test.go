package cv

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"
)

func noise(width, height int) *image.Gray {
	g := New(width, height)
	_, _ = rand.NewChaCha8([32]byte{}).Read(g.Pix)
	return g
}

func TestSampleAlongIsSample(t *testing.T) {
	g, random := noise(40, 30), rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		x, y, stepX, stepY := 50*random.Float64()-5, 40*random.Float64()-5, random.NormFloat64(), random.NormFloat64()
		var values [9]int32
		SampleAlong(values[:], g, x, y, stepX, stepY)
		for _, got := range values {
			if want := Sample(g, x, y); math.Abs(float64(got)/Fine-want) > 1 {
				t.Fatalf("at %v, %v: got %v, want %v", x, y, got, want)
			}
			x, y = x+stepX, y+stepY
		}
	}
}

func TestAutocorrelateSumsTheProductsAtEachLag(t *testing.T) {
	const side = 12
	pix := noise(side, side).Pix
	values := make([]float32, len(pix))
	for i, value := range pix {
		values[i] = float32(value) - 100
	}
	Autocorrelate(values, side)
	for lag, got := range values {
		want := 0.0
		for i, value := range pix {
			want += (float64(value) - 100) * (float64(pix[(i/side+lag/side)%side*side+(i+lag)%side]) - 100)
		}
		if got := float64(got) / (side * side); math.Abs(got-want) > 1 {
			t.Fatalf("lag %d, %d: got %v, want %v", lag%side, lag/side, got, want)
		}
	}
}

func TestRemapFillsEveryBand(t *testing.T) {
	g := noise(70, 20)
	turned := Remap(g, 20, 75, func(x, y int) (float64, float64) { return float64(y) + 0.5, float64(x) + 0.5 })
	for y := range 75 {
		for x := range 20 {
			want := max(g.GrayAt(min(y, 69), x).Y, Unseen+1)
			if y > 70 {
				want = Unseen
			}
			if got := turned.GrayAt(x, y).Y; got != want {
				t.Fatalf("at %d, %d: got %d, want %d", x, y, got, want)
			}
		}
	}
}
