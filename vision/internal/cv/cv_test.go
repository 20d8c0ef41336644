package cv

import (
	"image"
	"math/rand/v2"
	"testing"
)

func noise(width, height int) *image.Gray {
	g := New(width, height)
	_, _ = rand.NewChaCha8([32]byte{}).Read(g.Pix)
	return g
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
