package newink

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gridlens/gridlens/puzzle"
)

const side = 5 // cells

// paper is a picture of a board, whose cells lie on a plane.
type paper struct {
	*image.RGBA
	plane Plane
}

func (p paper) line(grey uint8, width float64, x0, y0, x1, y1 float64) {
	from, to := p.plane.Place(puzzle.Point{X: x0, Y: y0}), p.plane.Place(puzzle.Point{X: x1, Y: y1})
	for t := 0.0; t <= 1; t += 0.002 {
		at := from.Toward(to, t)
		dot := image.Rect(int(at.X-width/2), int(at.Y-width/2), int(at.X+width/2), int(at.Y+width/2))
		draw.Draw(p, dot, image.NewUniform(color.Gray{grey}), image.Point{}, draw.Src)
	}
}

func (p paper) mesh() (mesh puzzle.Mesh) {
	mesh.Points = make([][]puzzle.Point, side+1)
	for c := range puzzle.NewGrid(side+1, side+1, false).All() {
		mesh.Points[c.Row] = append(mesh.Points[c.Row], p.plane.Place(c.Corner()))
	}
	return mesh
}

// printed returns a framed grid with a shaded cell, and an arrow's shaft between the first two cells of its fourth row.
func printed(plane Plane) paper {
	p := paper{image.NewRGBA(image.Rect(0, 0, 480, 480)), plane}
	draw.Draw(p, p.Rect, image.White, image.Point{}, draw.Src)
	p.line(190, 50, 1.5, 0.5, 1.5, 0.5)
	for i := 0.0; i <= side; i++ {
		width := map[bool]float64{true: 5, false: 2}[i == 0 || i == side]
		p.line(0, width, 0, i, side, i)
		p.line(0, width, i, 0, i, side)
	}
	p.line(0, 4, 0.5, 3.5, 1.5, 3.5)
	return p
}

var (
	square = Plane{50, 0, 100, 0, 50, 100}
	tilted = Plane{54, 3, 90, -2, 55, 110, 0.004, 0.002}
)

func cleanPrint() Flat { p := printed(square); return Flatten(p.RGBA, p.mesh()) }

func TestOnlyNewUnbrokenLinesAreTraced(t *testing.T) {
	p := printed(tilted)
	p.line(90, 3, 0.5, 0.4, 2.5, 0.65) // over the shading
	p.line(90, 3, 2.5, 0.65, 2.5, 1)   // and up to an edge
	p.line(90, 3, 3.85, 2.35, 4.15, 2.65)
	p.line(90, 3, 3.85, 2.65, 4.15, 2.35) // a cross
	p.line(225, 3, 0.5, 4.5, 1.5, 4.5)    // erased
	p.line(90, 3, 2, 4.15, 3, 4.15)       // beside an edge
	ink := Lay(cleanPrint(), p.RGBA, p.mesh()).Ink()
	for move, want := range map[puzzle.Move]bool{
		{Direction: puzzle.Right}:                                    true,
		{Cell: puzzle.Cell{Col: 2}, Direction: puzzle.Left}:          true,
		{Cell: puzzle.Cell{Col: 2}, Direction: puzzle.Down}:          false,
		{Cell: puzzle.Cell{Col: 1}, Direction: puzzle.Down}:          false,
		{Cell: puzzle.Cell{Row: 2, Col: 3}, Direction: puzzle.Right}: false,
		{Cell: puzzle.Cell{Row: 3}, Direction: puzzle.Right}:         false,
		{Cell: puzzle.Cell{Row: 4}, Direction: puzzle.Right}:         false,
	} {
		if got := ink.Across(move.Cell, move.Direction); want && got < 0.8 || !want && got > 0.3 {
			t.Errorf("%v going %v: %.2f", move.Cell, move.Direction, got)
		}
	}
	if drawn, bare := ink.Along(puzzle.Cell{Row: 4, Col: 2}, puzzle.Up), ink.Along(puzzle.Cell{Row: 4, Col: 3}, puzzle.Up); drawn < 0.8 || bare > 0.3 {
		t.Errorf("along the edges: %.2f and %.2f", drawn, bare)
	}
	if !ink.Bare(puzzle.Cell{Row: 3}) || ink.Marked(puzzle.Cell{Row: 3}) || ink.Bare(puzzle.Cell{Col: 1}) || !ink.Marked(puzzle.Cell{Col: 1}) {
		t.Error("print and writing were mixed up")
	}
}

func TestAMeshThatIsOffIsPutRight(t *testing.T) {
	p := printed(tilted)
	c := Lay(cleanPrint(), p.RGBA, Plane{1.02, 0.02, 22, -0.02, 1, -14}.Moved(p.mesh()))
	for _, pair := range Pairs(p.mesh(), c.Mesh) {
		if math.Hypot(pair.From.X-pair.To.X, pair.From.Y-pair.To.Y) > 3 || !c.Moved || c.Worst < 0.9 {
			t.Fatalf("%v, with a fit of %.2f", pair, c.Worst)
		}
	}
}

func TestAHiddenPartShows(t *testing.T) {
	p := printed(square)
	p.line(255, 110, 1, 3.5, 1, 3.5)
	c := Lay(cleanPrint(), p.RGBA, p.mesh())
	if c.Usual < 0.9 || c.Worst > 0.5 || c.Shows(puzzle.Point{X: 1, Y: 3.5}, 1, 0.4) || !c.Shows(puzzle.Point{X: 4, Y: 1}, 1, 1) {
		t.Errorf("the fit is %.2f, and at worst %.2f", c.Usual, c.Worst)
	}
}

func TestAPlaneIgnoresStrayPairsAndNeedsMoreThanALine(t *testing.T) {
	pairs := Pairs(paper{plane: Plane{1, 0, 0, 0, 1}}.mesh(), paper{plane: tilted}.mesh())
	pairs[8].To.X += 30
	far := puzzle.Point{X: 9, Y: 9}
	if plane, ok := FitPlane(pairs, true); !ok || math.Abs(plane.Place(far).X-tilted.Place(far).X) > 0.01 {
		t.Errorf("got %v", plane)
	}
	if _, ok := FitPlane(pairs[:side], false); ok {
		t.Error("a row of points made a plane")
	}
}

func TestDilatedIsTheGreatestOfASquare(t *testing.T) {
	const width = 20
	pixels := make([]uint8, width*width)
	_, _ = rand.NewChaCha8([32]byte{}).Read(pixels)
	for radius := range 6 {
		got := dilated(pixels, width, radius)
		for c := range puzzle.NewGrid(width-2*radius, width-2*radius, false).All() {
			var want uint8
			for d := range puzzle.NewGrid(2*radius+1, 2*radius+1, false).All() {
				want = max(want, pixels[(c.Row+d.Row)*width+c.Col+d.Col])
			}
			if got[(c.Row+radius)*width+c.Col+radius] != want {
				t.Fatalf("radius %d, %v", radius, c)
			}
		}
	}
}
