package survey

import (
	"image"
	"testing"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

func TestALastColumnOfDominoesHoldsNoBoxedClues(t *testing.T) {
	// A board of 6 by 6, with a lane of clues above it and to its left.
	s := scene.Blank(7, 7)
	for i := 1; i < 7; i++ {
		for _, site := range []scene.Site{
			scene.Side(puzzle.Cell{Row: 1, Col: i}, puzzle.Up), scene.Side(puzzle.Cell{Row: i, Col: 1}, puzzle.Left),
			scene.Side(puzzle.Cell{Row: i, Col: 6}, puzzle.Left), scene.Side(puzzle.Cell{Row: i - 1 + i%2, Col: 6}, puzzle.Up),
		} {
			s.Set(site, scene.Line, scene.Sure(scene.Bold))
		}
		for _, c := range []puzzle.Cell{{Row: i}, {Col: i}} {
			s.Spots = append(s.Spots, scene.Spot{Centre: c.Centre(), Kind: scene.Sure(scene.Clue), Text: scene.Sure("2")})
		}
	}
	s.Spots = s.Spots[:len(s.Spots)-1]
	if box, ok := withinBoxedClues(s); !ok || box != image.Rect(1, 1, 7, 7) {
		t.Errorf("the board is %v, %v", box, ok)
	}
}
