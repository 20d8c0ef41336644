package simulate_test

import (
	"bytes"
	"fmt"
	"math"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/simulate"
	"github.com/gridlens/gridlens/puzzle"
)

// No turn or mirror maps the black cells to themselves.
var (
	spec  = puzzle.Spec{Grid: []string{". . . .", ". . . .", ". . . ."}}
	black = []puzzle.Cell{{Row: 0, Col: 0}, {Row: 0, Col: 2}, {Row: 2, Col: 3}}
)

func printed(t *testing.T, style simulate.Style) simulate.Picture {
	t.Helper()
	var shapes []puzzle.Shape
	for _, c := range black {
		shapes = append(shapes, puzzle.Shape{Kind: puzzle.Fill, Points: []puzzle.Point{c.Centre()}})
	}
	p, err := style.Print("Heading", spec, shapes)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// checkMesh looks just inside and just outside each side of the black cells.
func checkMesh(t *testing.T, p simulate.Picture) {
	t.Helper()
	if len(p.Mesh.Points) != 4 || len(p.Mesh.Points[0]) != 5 {
		t.Fatalf("the mesh has %d by %d points", len(p.Mesh.Points), len(p.Mesh.Points[0]))
	}
	for _, c := range black {
		for _, d := range puzzle.Directions() {
			light := func(share float64) (mean float64) {
				q := p.Mesh.Place(c.Centre().Toward(c.Step(d).Centre(), share))
				for i := range 9 {
					mean += float64(p.Image.RGBAAt(int(q.X)+i%3-1, int(q.Y)+i/3-1).G) / 9
				}
				return mean
			}
			if inside, outside := light(0.4), light(0.6); math.Abs(inside-outside) < 40 {
				t.Errorf("the mesh misses the %v side of %v: %.0f inside and %.0f outside", d, c, inside, outside)
			}
		}
	}
}

func TestEveryStyleDiffersAndHasATrueMesh(t *testing.T) {
	seen := map[string]string{}
	for _, style := range simulate.Styles() {
		p := printed(t, style)
		checkMesh(t, p)
		if other, same := seen[string(p.Image.Pix)]; same {
			t.Errorf("%s looks like %s", style.Name, other)
		}
		seen[string(p.Image.Pix)] = style.Name
		if named, err := simulate.StyleNamed(style.Name); named != style {
			t.Errorf("looking up %s gave %s, %v", style.Name, named.Name, err)
		}
	}
}

func TestDegradingKeepsTheMeshTrueAndFollowsTheSeed(t *testing.T) {
	clean := printed(t, simulate.Plain())
	for name, degrade := range map[string]func(simulate.Picture, simulate.Level, uint64) simulate.Picture{
		"photo": simulate.Photo, "scan": simulate.Scan,
	} {
		for _, level := range simulate.Levels() {
			t.Run(fmt.Sprint(name, " ", level), func(t *testing.T) {
				first := degrade(clean, level, 0).Image.Pix
				for seed := range uint64(3) {
					p := degrade(clean, level, seed)
					if same := bytes.Equal(p.Image.Pix, first); same != (seed == 0) {
						t.Errorf("seeds 0 and %d give the same picture: %v", seed, same)
					}
					if level != simulate.Hopeless {
						checkMesh(t, p)
					}
				}
			})
		}
	}
}

func TestTurnedKeepsTheMeshTrue(t *testing.T) {
	clean := printed(t, simulate.Plain())
	turned := clean.Turned(1)
	checkMesh(t, turned)
	if corners := turned.Mesh.Corners(); corners[1].Y <= corners[0].Y {
		t.Errorf("after a clockwise turn the top row should run down, but the corners are %v", corners)
	}
	if !bytes.Equal(turned.Turned(-1).Image.Pix, clean.Image.Pix) {
		t.Error("turning back gave another picture")
	}
}

func TestHarshScanHasOnlyBlackAndWhite(t *testing.T) {
	for _, v := range simulate.Scan(printed(t, simulate.Plain()), simulate.Harsh, 1).Image.Pix {
		if v != 0 && v != 255 {
			t.Fatalf("a pixel has the value %d", v)
		}
	}
}
