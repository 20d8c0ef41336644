package vision

import (
	"image"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/cv"
	"github.com/gridlens/gridlens/vision/internal/lattice"
)

// pitch is the side of a cell on a sheet, in pixels.
const pitch = 64

// leastClearPitch is the smallest cell, in pixels of the page, whose clues are still clear.
const leastClearPitch = 18

// sheet is one board pressed flat, with its margin. Each stage takes the marks that it
// recognises off the ink, so that what is left at the end is known to be unexplained.
type sheet struct {
	board  *mark.Board
	colour *image.RGBA // the page
	flat   *image.Gray
	ink    *image.Gray // darkness against each cell's own background; light marks, in a black cell
	ruled  *image.Gray // the ink before its lines were erased
	noise  float64     // the ink that blank paper stays below
	level  float64     // the ink of a clear mark
	lines  map[*mark.Edge]*line
	tokens []token
	// contrast is the darkness of each cell's ink against that of a clear mark.
	contrast map[*mark.Ink]float64
}

// token is ink that waits to be read, and where its reading goes.
type token struct {
	picture *image.Gray
	whole   *mark.Ink     // takes the whole reading
	number  *[]mark.Guess // or takes only the number
}

// newSheet finds every mark of a board, short of reading its numbers and letters.
func newSheet(page *canvas, l lattice.Lattice) *sheet {
	s := &sheet{board: mark.NewBoard(l.Cells.Rows, l.Cells.Cols), colour: page.colour, contrast: map[*mark.Ink]float64{}}
	s.board.Mesh, s.board.Dotted = l.Mesh, l.Dotted
	for c, on := range l.Cells.All() {
		s.board.At(c).On = on
	}
	s.flatten(cv.Coarsest(page.pyramid, 0.9*pitch/l.Pitch()))
	s.separateInk(s.readShades())
	s.readLines()
	s.board.Blurred = l.Pitch() < leastClearPitch || s.isBlurred()
	s.readOrnaments(cv.Coarsest(page.pyramid, 0.9*pitch/l.Pitch()))
	s.readRings()
	s.ruled = cv.Crop(s.ink, s.ink.Rect, 0)
	s.eraseLines()
	s.measureInk()
	s.removeFolds()
	s.readPlates()
	s.readPortals()
	s.readCrossings()
	s.measureInk() // Again, since heavy arrows and discs would make thin digits seem faint.
	s.readStarCount()
	s.removeCreases()
	for c := range s.board.All() {
		s.readCell(c)
	}
	return s
}

func (s *sheet) flatten(level cv.Level) {
	width, height := (s.board.Cols+2*mark.Margin)*pitch, (s.board.Rows+2*mark.Margin)*pitch
	var from, to puzzle.Point
	s.flat = cv.Remap(level.Image, width, height, func(x, y int) (float64, float64) {
		if x%pitch == 0 { // Within a cell, a row of pixels is a straight line on the page.
			p := puzzle.Point{X: float64(x/pitch - mark.Margin), Y: (float64(y)+0.5)/pitch - mark.Margin}
			from, to = s.board.Mesh.Place(p), s.board.Mesh.Place(p.Add(1, 0))
		}
		p := from.Toward(to, (float64(x%pitch)+0.5)/pitch)
		return p.X * level.Scale, p.Y * level.Scale
	})
}

// boxOf returns a cell's pixels on a sheet.
func boxOf(c puzzle.Cell) image.Rectangle {
	corner := image.Pt(c.Col+mark.Margin, c.Row+mark.Margin).Mul(pitch)
	return image.Rectangle{corner, corner.Add(image.Pt(pitch, pitch))}
}

func middleOf(c puzzle.Cell) image.Point { return boxOf(c).Min.Add(image.Pt(pitch/2, pitch/2)) }

// stepOf returns one pixel in a direction.
func stepOf(d puzzle.Direction) image.Point {
	c := puzzle.Cell{}.Step(d)
	return image.Pt(c.Col, c.Row)
}

// measureInk learns how dark this board's marks are, and how dirty its paper is.
func (s *sheet) measureInk() {
	var peaks, grain []float64
	for c, cell := range s.board.All() {
		if cell.On && cell.Shade != puzzle.Black {
			counts := histogramOf(s.ink, boxOf(c).Inset(pitch/8))
			peaks, grain = append(peaks, counts.quantile(0.99)), append(grain, counts.quantile(0.6))
		}
	}
	s.noise = 14 + 3*quantile(grain, 0.3)
	var marks, frame []float64
	for _, peak := range peaks {
		if peak > 2*s.noise {
			marks = append(marks, peak)
		}
	}
	for _, l := range s.lines {
		if l.edge.Line {
			frame = append(frame, l.peak)
		}
	}
	s.level = max(quantile(marks, 0.75), 0.5*quantile(frame, 0.9), 2*s.noise)
}
