package vision

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
)

var (
	foundColour = image.NewUniform(color.RGBA{230, 0, 0, 255})
	boldColour  = image.NewUniform(color.RGBA{0, 90, 255, 255})
)

// showStages draws the lattice points on the page, and for each board its marks and the ink left for reading.
func showStages(show func(string, image.Image), page image.Image, sheets []*sheet) {
	lattices := copyOf(page)
	for _, s := range sheets {
		size := 2 + page.Bounds().Dx()/600
		for _, row := range s.board.Mesh.Points {
			for _, p := range row {
				at := image.Pt(int(p.X), int(p.Y))
				draw.Draw(lattices, image.Rectangle{at, at}.Inset(-size), foundColour, image.Point{}, draw.Src)
			}
		}
	}
	show("lattice", lattices)
	for i, s := range sheets {
		show(fmt.Sprintf("board%d-ink", i+1), inverted(s.ink))
		show(fmt.Sprintf("board%d-marks", i+1), s.annotated())
	}
}

func copyOf(picture image.Image) *image.RGBA {
	out := image.NewRGBA(picture.Bounds())
	draw.Draw(out, out.Rect, picture, out.Rect.Min, draw.Src)
	return out
}

func (s *sheet) annotated() image.Image {
	out := copyOf(s.flat)
	write := func(at image.Point, text string) {
		(&font.Drawer{Dst: out, Src: foundColour, Face: basicfont.Face7x13, Dot: fixed.P(at.X, at.Y)}).DrawString(text)
	}
	for l := range s.eachLine {
		if l.inner && l.edge.Bold > 0.5 {
			draw.Draw(out, image.Rectangle{l.at(pitch/4, -1), l.at(pitch*3/4, 2)}, boldColour, image.Point{}, draw.Src)
		}
		for _, d := range puzzle.Directions() {
			if l.edge.Arrow.Has(d) {
				write(l.at(pitch/2+8, 3), d.Symbol())
			}
		}
		if l.edge.Stroke {
			write(l.at(pitch/2+8, 3), "=")
		}
	}
	for c, cell := range s.board.All() {
		write(boxOf(c).Min.Add(image.Pt(3, 13)), describeGround(cell))
		write(boxOf(c).Min.Add(image.Pt(3, pitch-3)), describeInk(cell.Ink))
	}
	for _, p := range s.board.Portals {
		write(boxOf(p.From).Min, fmt.Sprintf("%d %s to %d,%d", p.Count, map[puzzle.Kind]string{puzzle.Chevron: "chevron", puzzle.Dart: "dart"}[p.Marker], p.To.Row, p.To.Col))
	}
	return out
}

func describeGround(cell *mark.Cell) string {
	tones := map[puzzle.Tone]string{puzzle.Black: "black", puzzle.Grey: "grey"}
	text := tones[cell.Shade]
	if p := cell.Plate; p != nil {
		text += tones[p.Tone] + map[puzzle.Kind]string{puzzle.Circle: "()", puzzle.Square: "[]", puzzle.ShipEnd: p.Direction.Symbol()}[p.Kind]
	}
	if cell.Stray {
		text += "stray"
	}
	return text
}

func describeInk(ink *mark.Ink) string {
	if ink == nil {
		return ""
	}
	best := func(guesses []mark.Guess) string {
		if len(guesses) == 0 {
			return "-"
		}
		return fmt.Sprintf("%s:%.0f", guesses[0].Text, 100*guesses[0].Confidence)
	}
	text := best(ink.Number)
	if ink.Pointer != nil {
		text = best(ink.Pointer.Number) + ink.Pointer.Direction.Symbol()
	}
	if ink.Faint {
		text += "f"
	}
	if ink.Cluster != nil {
		text += fmt.Sprintf("/%d", len(ink.Cluster))
	}
	return text
}
