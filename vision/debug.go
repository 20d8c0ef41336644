package vision

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/cv"
	"github.com/gridlens/gridlens/vision/internal/survey"
)

const (
	drawnPitch = 96   // pixels a cell
	leastDrawn = 0.1  // the chance from which a mark is drawn
	sure       = 0.98 // and from which it is drawn without its chance
)

var (
	sureColour  = image.NewUniform(color.RGBA{0, 90, 255, 255})
	doubtColour = image.NewUniform(color.RGBA{230, 0, 0, 255})
	// Lines are drawn as bars, in these colours.
	barColours = map[scene.Family]color.RGBA{scene.Line: {0, 90, 255, 255}, scene.CageWall: {0, 170, 0, 255}, scene.Tint: {255, 150, 0, 255}, scene.Portal: {200, 0, 200, 255}}
)

// showStages draws the lattice points on the page, and for each board the flat picture and its scene.
func showStages(show func(string, image.Image), page *image.RGBA, photo *cv.Photo, boards []*mark.Board) {
	lattices, size := image.NewRGBA(page.Rect), 2+page.Rect.Dx()/600
	draw.Draw(lattices, page.Rect, page, page.Rect.Min, draw.Src)
	for _, b := range boards {
		for _, row := range b.Mesh.Points {
			for _, p := range row {
				at := image.Pt(int(p.X), int(p.Y))
				draw.Draw(lattices, image.Rectangle{at, at}.Inset(-size), doubtColour, image.Point{}, draw.Src)
			}
		}
	}
	show("lattice", lattices)
	for i, b := range boards {
		flat := flatOf(photo, b.Scenes[0])
		show(fmt.Sprintf("board%d-ink", i+1), flat)
		show(fmt.Sprintf("board%d-marks", i+1), drawScene(flat, b.Scenes[0]))
	}
}

// flatOf returns a scene's board and margin, pressed flat.
func flatOf(photo *cv.Photo, s *scene.Scene) *image.Gray {
	mesh := puzzle.Mesh{Points: make([][]puzzle.Point, s.Rows+2*scene.Margin+1)}
	for c := range puzzle.NewGrid(len(mesh.Points), s.Cols+2*scene.Margin+1, false).All() {
		mesh.Points[c.Row] = append(mesh.Points[c.Row], s.Mesh.Place(c.Add(-scene.Margin, -scene.Margin).Corner()))
	}
	from, to := s.Mesh.Points[0][0], s.Mesh.Points[0][1]
	_, fine := survey.Flatten(photo, mesh, math.Hypot(to.X-from.X, to.Y-from.Y))
	return fine
}

// drawScene labels a paled picture with each mark that may be on it. Doubtful ones are red, and give their chance in hundredths.
func drawScene(flat *image.Gray, s *scene.Scene) image.Image {
	large := cv.Resize(flat, (s.Cols+2*scene.Margin)*drawnPitch, (s.Rows+2*scene.Margin)*drawnPitch)
	for i, grey := range large.Pix {
		large.Pix[i] = 155 + uint8(int(grey)*100/255)
	}
	out := image.NewRGBA(large.Rect)
	draw.Draw(out, out.Rect, large, image.Point{}, draw.Src)
	pixel := func(p puzzle.Point) image.Point {
		return image.Pt(int((p.X+scene.Margin)*drawnPitch), int((p.Y+scene.Margin)*drawnPitch))
	}
	written := map[image.Point]int{}
	write := func(p puzzle.Point, text string, chance float64) {
		colour, at := sureColour, pixel(p)
		if chance < sure {
			colour, text = doubtColour, fmt.Sprintf("%s %.0f", text, 100*chance)
		}
		(&font.Drawer{Dst: out, Src: colour, Face: basicfont.Face7x13, Dot: fixed.P(at.X-7*len(text)/2, at.Y+4+11*written[at])}).DrawString(text)
		written[at]++
	}
	for _, m := range s.Marks {
		value, chance := likeliest(m.Odds)
		at := m.Site.Point()
		switch colour, isBar := barColours[m.Family]; {
		case m.Family == scene.Place && s.Has(m.Site.Cell()) && chance > sure, m.Family == scene.Unseen, chance < leastDrawn:
		case m.Family == scene.Line && m.Odds.Of(scene.Bold) < leastDrawn:
		case isBar && chance > sure:
			reach := [2]image.Point{{drawnPitch / 4, 2}, {2, drawnPitch / 4}}[m.Site[0]&1]
			middle := pixel(at).Add(image.Pt(reach.Y, reach.X).Mul(len(m.Family) % 3).Div(6))
			draw.Draw(out, image.Rectangle{middle.Sub(reach), middle.Add(reach)}, image.NewUniform(colour), image.Point{}, draw.Src)
		case value == scene.Yes:
			write(at, string(m.Family), chance)
		default:
			write(at, value, chance)
		}
	}
	for _, spot := range s.Spots {
		if kind, chance := likeliest(spot.Kind); chance >= leastDrawn {
			text, legible := likeliest(spot.Text)
			if len(spot.Text) == 0 {
				legible = 1
			}
			write(spot.Centre.Add(0, spot.Height/2+0.06), strings.TrimSpace(strings.TrimPrefix(kind, scene.Clue)+" "+text), chance*legible)
		}
	}
	return out
}

// likeliest returns the best value other than nothing.
func likeliest(odds scene.Odds) (string, float64) {
	for _, g := range odds {
		if g.Value != scene.Nothing {
			return g.Value, g.Chance
		}
	}
	return scene.Nothing, 0
}
