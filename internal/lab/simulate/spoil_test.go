package simulate_test

import (
	"image"
	"math"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/simulate"
	"github.com/gridlens/gridlens/puzzle"
)

// dotted prints a small board with a dot in each cell, and one outside it on the left.
func dotted(t *testing.T) (simulate.Picture, []puzzle.Cell) {
	t.Helper()
	cells := []puzzle.Cell{{Row: 1, Col: -1}}
	for c := range puzzle.NewGrid(4, 4, false).All() {
		cells = append(cells, c)
	}
	var shapes []puzzle.Shape
	for _, c := range cells {
		shapes = append(shapes, puzzle.Shape{Kind: puzzle.Circle, Tone: puzzle.Black, Size: 0.5, Points: []puzzle.Point{c.Centre()}})
	}
	p, err := simulate.Plain().Print("", puzzle.Spec{Grid: []string{". . . .", ". . . .", ". . . .", ". . . ."}}, shapes)
	if err != nil {
		t.Fatal(err)
	}
	return p, cells
}

func pixel(p simulate.Picture, q puzzle.Point) image.Point {
	q = p.Mesh.Place(q)
	return image.Pt(int(math.Floor(q.X)), int(math.Floor(q.Y)))
}

func TestEachSpoilHidesADotAndLeavesAnother(t *testing.T) {
	clean, cells := dotted(t)
	for _, spoil := range []simulate.Spoil{simulate.Sound, simulate.Cut, simulate.Glare, simulate.Cover} {
		for seed := range uint64(4) {
			degrade := spoil.Photo
			if seed == 3 {
				degrade = spoil.Scan
			}
			p, shown := degrade(clean, simulate.Mild, seed), 0
			for _, c := range cells {
				centre, corner := pixel(p, c.Centre()), pixel(p, c.Centre().Add(0.3, 0.3))
				if centre.In(p.Image.Rect) && int(p.Image.RGBAAt(corner.X, corner.Y).G)-int(p.Image.RGBAAt(centre.X, centre.Y).G) > 80 {
					shown++
				}
			}
			if shown == 0 || (shown == len(cells)) != (spoil == simulate.Sound) {
				t.Errorf("%s, seed %d: %d of %d dots show", spoil, seed, shown, len(cells))
			}
		}
	}
}
