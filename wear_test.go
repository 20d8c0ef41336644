package gridlens_test

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
)

// The prints in this file are folded, stained, badly lit or badly copied.

// inCells returns where a pixel of a flat print lies on its board.
func (p printout) inCells(x, y int) puzzle.Point {
	corner, cell := p.Mesh.Points[0][0], p.Mesh.Points[1][0].Y-p.Mesh.Points[0][0].Y
	return puzzle.Point{X: (float64(x) - corner.X) / cell, Y: (float64(y) - corner.Y) / cell}
}

// lit dims each place of a flat print to a share of its brightness.
func (p printout) lit(share func(x, y float64) float64) printout {
	for y := range p.Image.Rect.Dy() {
		for x := range p.Image.Rect.Dx() {
			at, c := p.inCells(x, y), p.Image.RGBAAt(x, y)
			light := share(at.X, at.Y)
			p.Image.SetRGBA(x, y, color.RGBA{uint8(light * float64(c.R)), uint8(light * float64(c.G)), uint8(light * float64(c.B)), 255})
		}
	}
	return p
}

func bell(off, width float64) float64 { return math.Exp(-off * off / (width * width)) }

func TestTheSoftShadowOfACreaseIsNoMark(t *testing.T) {
	printSample(t, "slitherlink", "contest").lit(func(x, y float64) float64 { return 1 - 0.18*bell(y-0.02*x-4.44, 0.35) }).wantSolved()
}

func TestLightThatFallsSteeplyWithinARow(t *testing.T) {
	printSample(t, "sudoku", "plain").lit(func(_, y float64) float64 {
		if y < 4.55 {
			return 1 - 0.5*bell(y-4.55, 0.9)
		}
		return 1 - 0.5*bell(y-4.55, 0.12)
	}).wantSolved()
}

func TestASharpFoldThroughCluesIsNoLine(t *testing.T) {
	for name, light := range map[string]func(x, y float64) float64{
		"across": func(x, y float64) float64 { return 1 - 0.55*bell(y-0.004*x-6.53, 0.05) },
		"down":   func(x, _ float64) float64 { return 1 - 0.55*bell(x-2.53, 0.05) },
	} {
		t.Run(name, func(t *testing.T) { printSample(t, "sudoku", "plain").lit(light).wantSolved() })
	}
}

func TestAStainBesideTheMiddleOfACellIsNoClue(t *testing.T) {
	at := cellsOf(t, "sudoku", false)[12].Centre().Add(-0.12, 0.17)
	printSample(t, "sudoku", "plain").lit(func(x, y float64) float64 {
		return 1 - 0.68*bell(math.Hypot((x-at.X+y-at.Y)/1.9, x-at.X-y+at.Y), 0.12)
	}).wantSolved()
}

func TestACornerThatCurlsAway(t *testing.T) {
	p := printSample(t, "sudoku", "plain")
	flat, cell := p.Image, p.Mesh.Points[1][0].Y-p.Mesh.Points[0][0].Y
	p.Image = image.NewRGBA(flat.Rect)
	sag := func(at puzzle.Point) float64 { return 0.24 * cell * max(1-at.X, 0) * min(max(3-at.Y, 0), 1) }
	for y := range flat.Rect.Dy() {
		for x := range flat.Rect.Dx() {
			p.Image.SetRGBA(x, y, flat.RGBAAt(x, max(y-int(sag(p.inCells(x, y))), 0)))
		}
	}
	results, err := reader.SolvePage(t.Context(), "", source.Page{Number: 1, Image: p.Image, Scale: 1}, gridlens.Options{})
	if must(t, err); len(results) != 1 || results[0].Record.Status != puzzle.StatusUnique {
		t.Fatal(results)
	}
	if got, want := results[0].Mesh.Points[1][0].Y, p.Mesh.Points[1][0].Y+sag(puzzle.Point{Y: 1}); math.Abs(got-want) > 0.15*cell {
		t.Errorf("the line ends at %.1f, want %.1f", got, want)
	}
}

func TestTextTooBlurredToReadStillTurnsABoard(t *testing.T) {
	truth := sample(t, "icebarn")
	var blurs []puzzle.Shape
	for i := range 10 {
		x, y := 0.5+0.8*float64(i%5), -1.6-0.6*float64(i/5)
		blurs = append(blurs, puzzle.Shape{Kind: puzzle.Path, Tone: puzzle.Black, Size: 0.25, Points: []puzzle.Point{{X: x, Y: y}, {X: x + 0.4, Y: y}}})
	}
	wordless := slices.DeleteFunc(truth.Puzzle.Clues(), func(s puzzle.Shape) bool { return s.Text != "" })
	for _, quarters := range []int{1, 3} {
		p := printShapes(t, truth, "plain", "", wordless, blurs)
		p.Picture = p.Turned(quarters)
		p.wantSolved()
	}
}

func TestDustOnTheLinesIsNoSmallNumber(t *testing.T) {
	var dust []puzzle.Point
	for i, c := range cellsOf(t, "sudoku", false)[:24] {
		dust = append(dust, c.Corner().Add(0.07+0.01*float64(i%4), 0.25+0.1*float64(i%5)))
	}
	printSample(t, "sudoku", "plain").lit(func(x, y float64) float64 {
		light := 1.0
		for _, speck := range dust {
			light *= 1 - 0.75*bell(math.Hypot(x-speck.X, y-speck.Y), 0.085)
		}
		return light
	}).wantSolved()
}

func TestLinesInHalftoneAreNoCages(t *testing.T) {
	printSample(t, "sudoku", "plain").lit(func(x, y float64) float64 {
		darkness := 0.0
		for _, at := range []float64{x, y} {
			width := map[bool]float64{true: 0.085, false: 0.05}[int(math.Round(at))%3 == 0]
			darkness = max(darkness, bell(at-math.Round(at), width))
		}
		if min(x, y) > -0.2 && max(x, y) < 9.2 && darkness > 0.52+0.25*(math.Cos(60*(x+y))+math.Cos(60*(x-y))) {
			return 0.1
		}
		return 1
	}).wantSolved()
}

func TestADeepShadowAlongTheFrameIsNoIce(t *testing.T) {
	printSample(t, "icebarn", "plain").lit(func(_, y float64) float64 { return 0.55 + 0.45*min(max(y-0.5, 0), 1) }).wantSolved()
}
