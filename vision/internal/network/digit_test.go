package network

import (
	"image"
	"image/draw"
	"strconv"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/simulate"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/cv"
)

func TestWrittenDigitsAreReadAndLongerNumbersAreNot(t *testing.T) {
	const cell = 64
	paper := image.NewRGBA(image.Rect(0, 0, cell, cell))
	draw.Draw(paper, paper.Rect, image.White, image.Point{}, draw.Src)
	blank := simulate.Picture{Image: paper, Mesh: puzzle.Mesh{Points: [][]puzzle.Point{{{}, {X: cell}}, {{Y: cell}, {X: cell, Y: cell}}}}}
	for seed := range uint64(6) {
		for _, n := range []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 28} {
			hand, text := simulate.NewHand(seed), strconv.Itoa(n)
			hand.Answer([]puzzle.Shape{{Kind: puzzle.Label, Text: text, Points: []puzzle.Point{{X: 0.5, Y: 0.5}}}})
			want := map[bool]string{true: text, false: scene.Nothing}[n < 10]
			if got := ReadDigit(cv.Luma(hand.On(blank).Image), Box{cell / 2, cell / 2, 0.4 * cell, 0.62 * cell}); got.Best() != want {
				t.Errorf("hand %d: %s is read as %v", seed, text, got)
			}
		}
	}
}
