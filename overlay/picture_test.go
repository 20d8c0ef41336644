package overlay_test

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"testing"

	"github.com/gridlens/gridlens/overlay"
	"github.com/gridlens/gridlens/puzzle"
)

const side = 6

// meshOf returns the mesh of a board of side by side cells.
func meshOf(place func(x, y float64) (float64, float64)) puzzle.Mesh {
	points := make([][]puzzle.Point, side+1)
	for c := range puzzle.NewGrid(side+1, side+1, 0).All() {
		x, y := place(float64(c.Col), float64(c.Row))
		points[c.Row] = append(points[c.Row], puzzle.Point{X: x, Y: y})
	}
	return puzzle.Mesh{Points: points}
}

func flat(left, top, cell float64) puzzle.Mesh {
	return meshOf(func(x, y float64) (float64, float64) { return left + x*cell, top + y*cell })
}

func plain(width, height int, grey uint8) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.Gray{grey}), image.Point{}, draw.Src)
	return picture
}

func in(kind puzzle.Kind, row, col int) puzzle.Shape {
	return puzzle.Shape{Kind: kind, Points: []puzzle.Point{puzzle.Cell{Row: row, Col: col}.Centre()}}
}

func step(from, to puzzle.Cell) puzzle.Shape {
	return puzzle.Shape{Kind: puzzle.Path, Points: []puzzle.Point{from.Centre(), to.Centre()}}
}

// lopsided is a layer that no turn or mirror maps to itself; wantInk is what it inks, cell by cell.
func lopsided(mesh puzzle.Mesh) overlay.Layer {
	return overlay.Layer{Mesh: mesh, Doubts: []puzzle.Cell{{Row: 5, Col: 4}}, Answer: []puzzle.Shape{
		in(puzzle.Fill, 0, 0), in(puzzle.Fill, 0, 1), in(puzzle.Star, 4, 1),
		step(puzzle.Cell{Row: 2}, puzzle.Cell{Row: 2, Col: 5}), step(puzzle.Cell{Row: 2, Col: 5}, puzzle.Cell{Row: 3, Col: 5}),
	}}
}

const wantInk = `
aa....
......
aaaaaa
.....a
.a....
....d.`

func inkOf(c color.Color) byte {
	r, _, b, _ := c.RGBA()
	switch {
	case b > r+0x1800:
		return 'a'
	case r > b+0x1800:
		return 'd'
	}
	return '.'
}

func pixelAt(picture image.Image, mesh puzzle.Mesh, scale, x, y float64) color.Color {
	p := mesh.Place(puzzle.Point{X: x, Y: y})
	return picture.At(int(p.X*scale), int(p.Y*scale))
}

func checkInk(t *testing.T, picture image.Image, mesh puzzle.Mesh, scale float64) {
	t.Helper()
	var got []byte
	for c := range puzzle.NewGrid(side, side, 0).All() {
		if c.Col == 0 {
			got = append(got, '\n')
		}
		got = append(got, inkOf(pixelAt(picture, mesh, scale, c.Centre().X, c.Centre().Y)))
	}
	if string(got) != wantInk {
		t.Errorf("the ink lies on%s\nbut belongs on%s", got, wantInk)
	}
}

func drawOn(t testing.TB, picture *image.RGBA, layer overlay.Layer) *image.RGBA {
	t.Helper()
	if err := overlay.OnPicture(picture, layer); err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestInkLiesOnTheAnswersCells(t *testing.T) {
	for name, mesh := range map[string]puzzle.Mesh{
		"flat":     flat(30, 50, 50),
		"sideways": meshOf(func(x, y float64) (float64, float64) { return 350 - y*50, 40 + x*50 }),
		"curled":   meshOf(func(x, y float64) (float64, float64) { return 30 + x*50 + y*6, 20 + y*50 + 60*math.Sin(x/2) }),
	} {
		t.Run(name, func(t *testing.T) {
			checkInk(t, drawOn(t, plain(400, 400, 255), lopsided(mesh)), mesh, 1)
			checkInk(t, drawOn(t, plain(400, 400, 20), lopsided(mesh)), mesh, 1)
		})
	}
}

func TestBoardThatRunsOffThePictureIsCutThere(t *testing.T) {
	whole := drawOn(t, plain(900, 900, 255), lopsided(flat(0, 0, 150)))
	part := drawOn(t, plain(600, 500, 255), lopsided(flat(-200, -100, 150)))
	for y := range 500 {
		for x := range 600 {
			if got, want := part.RGBAAt(x, y), whole.RGBAAt(x+200, y+100); math.Abs(float64(got.R)-float64(want.R)) > 2 {
				t.Fatalf("pixel %d, %d is %v, want %v", x, y, got, want)
			}
		}
	}
}

func TestCluesShowThroughAndOverlapsAreNoDarker(t *testing.T) {
	mesh, picture := flat(0, 0, 50), plain(300, 300, 255)
	picture.Set(25, 25, color.Black)
	drawOn(t, picture, lopsided(mesh))
	if got := picture.RGBAAt(25, 25); got != (color.RGBA{A: 255}) {
		t.Errorf("a black clue under shading became %v", got)
	}
	if corner, line := pixelAt(picture, mesh, 1, 5.5, 2.5), pixelAt(picture, mesh, 1, 3, 2.5); corner != line {
		t.Errorf("the path is %v at its corner and %v elsewhere", corner, line)
	}
	mesh = flat(0.5, 0.5, 50)
	picture = drawOn(t, plain(300, 300, 255), lopsided(mesh))
	if seam, middle := picture.RGBAAt(50, 25), picture.RGBAAt(25, 25); math.Abs(float64(seam.R)-float64(middle.R)) > 1 {
		t.Errorf("shading is %v between two cells and %v within one", seam, middle)
	}
}

func TestTextTurnsWithTheMesh(t *testing.T) {
	letter := in(puzzle.Label, 0, 0)
	letter.Text = "F"
	upright := drawOn(t, plain(60, 60, 255), overlay.Layer{Mesh: flat(0, 0, 60), Answer: []puzzle.Shape{letter}})
	turned := drawOn(t, plain(60, 60, 255), overlay.Layer{Answer: []puzzle.Shape{letter},
		Mesh: meshOf(func(x, y float64) (float64, float64) { return 60 - y*60, x * 60 })})
	inked := 0
	for y := range 60 {
		for x := range 60 {
			got, want := turned.RGBAAt(59-y, x), upright.RGBAAt(x, y)
			if math.Abs(float64(got.R)-float64(want.R)) > 8 {
				t.Fatalf("pixel %d, %d of the letter is %v when turned, and %v upright", x, y, got, want)
			}
			if inkOf(want) == 'a' {
				inked++
			}
		}
	}
	if inked < 100 {
		t.Errorf("the letter inks only %d pixels", inked)
	}
}

func TestBrokenMeshIsAnError(t *testing.T) {
	ragged, wild := flat(0, 0, 9), flat(0, 0, 9)
	ragged.Points[3] = ragged.Points[3][:2]
	wild.Points[1][1].X = math.NaN()
	for _, mesh := range []puzzle.Mesh{{}, ragged, wild} {
		if overlay.OnPicture(plain(60, 60, 255), lopsided(mesh)) == nil {
			t.Errorf("no error for the mesh %v", mesh)
		}
	}
}

func BenchmarkTwelveMegapixels(b *testing.B) {
	layer := lopsided(meshOf(func(x, y float64) (float64, float64) { return 600 + x*420 + y*30, 200 + y*420 + 90*math.Sin(x/2) }))
	for c := range puzzle.NewGrid(side, side, 0).All() {
		digit := in(puzzle.Label, c.Row, c.Col)
		digit.Text = "8"
		layer.Answer = append(layer.Answer, digit)
	}
	picture := plain(4000, 3000, 230)
	b.ReportAllocs()
	for b.Loop() {
		drawOn(b, picture, layer)
	}
}
