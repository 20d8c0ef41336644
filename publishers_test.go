package gridlens_test

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/puzzle"
)

// The prints in this file have the habits of apps and of other publishers.

// cropped keeps the part of a flat print between two places on its board.
func (p printout) cropped(from, to puzzle.Point) printout {
	from, to = p.Mesh.Place(from), p.Mesh.Place(to)
	return p.pastedOn(whitePage(int(to.X-from.X), int(to.Y-from.Y)), image.Pt(-int(from.X), -int(from.Y)))
}

func (p printout) size() puzzle.Point {
	return puzzle.Point{X: float64(len(p.Mesh.Points[0]) - 1), Y: float64(len(p.Mesh.Points) - 1)}
}

// recoloured changes each pixel on the board of a flat print, given its cell and its brightness from 0 to 1.
func (p printout) recoloured(paint func(c puzzle.Cell, at puzzle.Point, light float64) color.RGBA) printout {
	for y := range p.Image.Rect.Dy() {
		for x := range p.Image.Rect.Dx() {
			if at := p.inCells(x, y); min(at.X, at.Y) >= 0 && at.X < p.size().X && at.Y < p.size().Y {
				p.Image.SetRGBA(x, y, paint(puzzle.Cell{Row: int(at.Y), Col: int(at.X)}, at, float64(p.Image.RGBAAt(x, y).G)/255))
			}
		}
	}
	return p
}

func blend(ink, paper color.RGBA, light float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*light) }
	return color.RGBA{mix(ink.R, paper.R), mix(ink.G, paper.G), mix(ink.B, paper.B), 255}
}

func TestAPictureCroppedRightToItsBoard(t *testing.T) {
	inStyles(t, "sudoku/screen slitherlink/contest star-battle/dark-mode", func(t *testing.T, kind, style string) {
		truth := sample(t, kind)
		p := printShapes(t, truth, style, "", truth.Puzzle.Clues())
		p.cropped(puzzle.Point{X: -0.1, Y: -1.5}, p.size().Add(0.1, 0.1)).wantSolved()
	})
}

func TestBoardsThatStandCloseTogetherAreTwo(t *testing.T) {
	for name, gap := range map[string]float64{"a third of a cell": 0.33, "one cell": 1} {
		t.Run(name, func(t *testing.T) {
			page, boards := whitePage(900, 1400), make([]printout, 2)
			for i := range boards {
				truth := sample(t, "sudoku")
				p := printShapes(t, truth, "textbook", "", truth.Puzzle.Clues())
				cell := p.Mesh.Points[1][0].Y - p.Mesh.Points[0][0].Y
				boards[i] = p.cropped(puzzle.Point{X: -0.1, Y: -0.1}, p.size().Add(0.1, 0.1)).pastedOn(page, image.Pt(100, 100+i*int((9+gap)*cell)))
			}
			records := boards[0].read()
			if len(records) != 2 {
				t.Fatalf("found %d boards", len(records))
			}
			for i, record := range records {
				boards[i].wantTrue(record)
			}
		})
	}
}

func TestRegionsShownByColourAlone(t *testing.T) {
	truth := sample(t, "star-battle")
	thin := slices.DeleteFunc(truth.Puzzle.Clues(), func(s puzzle.Shape) bool { return s.Kind == puzzle.Border })
	printShapes(t, truth, "screen", truth.Title, thin).recoloured(func(c puzzle.Cell, _ puzzle.Point, light float64) color.RGBA {
		hue := 2.4 * float64(strings.Fields(truth.Spec.Regions[c.Row])[c.Col][0])
		tint := func(phase float64) uint8 { return uint8(205 + 45*math.Cos(hue+phase)) }
		return blend(color.RGBA{}, color.RGBA{tint(0), tint(2.1), tint(4.2), 255}, light)
	}).wantSolved()
}

func TestEntriesInASecondColourAreNoGivens(t *testing.T) {
	truth, entered := sample(t, "sudoku"), map[puzzle.Cell]bool{}
	var entries []puzzle.Shape
	for cells := range slices.Chunk(cellsOf(t, "sudoku", false), 7) {
		mistaken := '1' + (truth.Answer.Cells.At(cells[0])[0]-'0')%9
		entries, entered[cells[0]] = append(entries, puzzle.Shape{Kind: puzzle.Label, Text: string(mistaken), Points: []puzzle.Point{cells[0].Centre()}}), true
	}
	printSample(t, "sudoku", "plain", entries...).recoloured(func(c puzzle.Cell, at puzzle.Point, light float64) color.RGBA {
		var ink color.RGBA
		if entered[c] && max(math.Abs(at.X-c.Centre().X), math.Abs(at.Y-c.Centre().Y)) < 0.4 {
			ink = color.RGBA{30, 80, 200, 255}
		}
		return blend(ink, color.RGBA{255, 255, 255, 255}, light)
	}).wantSolved()
}

func TestOutsideCluesInBoxesOfTheirOwn(t *testing.T) {
	truth := sample(t, "skyscrapers")
	n := float64(len(truth.Spec.Grid))
	var boxes []puzzle.Shape
	for at := -1.0; at <= n+1; at++ {
		boxes = append(boxes, stroke(puzzle.Border, 0.02, at, -1, at, n+1), stroke(puzzle.Border, 0.02, -1, at, n+1, at))
	}
	wantSolvedIn(t, "plain textbook", truth, boxes, truth.Puzzle.Clues())
}

func TestACutIsNamedWithItsSide(t *testing.T) {
	for side, cut := range map[string][4]float64{"on the right": {-1, -1, 7.6, 10}, "on the left": {1.4, -1, 10, 10}, "at the bottom": {-1, -1, 10, 6.6}} {
		t.Run(side, func(t *testing.T) {
			printSample(t, "sudoku", "newspaper").cropped(puzzle.Point{X: cut[0], Y: cut[1]}, puzzle.Point{X: cut[2], Y: cut[3]}).wantUnreadable("cut off " + side)
		})
	}
}

func TestWhatGlareOrAFingerHidesIsNamedWithItsPlace(t *testing.T) {
	for name, cover := range map[string]color.RGBA{"glare": {255, 255, 255, 255}, "finger": {215, 160, 130, 255}} {
		t.Run(name, func(t *testing.T) {
			p := printSample(t, "sudoku", "newspaper")
			from, to := p.Mesh.Place(puzzle.Point{X: 4.7, Y: 5.7}), p.Mesh.Place(puzzle.Point{X: 6.3, Y: 7.3})
			draw.Draw(p.Image, image.Rect(int(from.X), int(from.Y), int(to.X), int(to.Y)), image.NewUniform(cover), image.Point{}, draw.Src)
			p.wantUnreadable("hides the board at row 7, column 6")
		})
	}
}
