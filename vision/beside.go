package vision

import (
	"cmp"
	"image"
	"math"
	"slices"
	"sync"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/cv"
)

const (
	mostSurroundingPixels = 6_000_000
	mostSurroundingBlobs  = 5000 // more are texture, not print
	plainInk              = 64   // the darkness from which a pixel is part of a blob
)

// surroundings is the page around one board, pressed flat, with all boards taken off it.
type surroundings struct {
	*layout
	board    *mark.Board
	cell     int               // a cell's side in pixels
	frame    image.Rectangle   // the board
	others   []image.Rectangle // the other boards
	toPage   cv.Projection
	fromPage cv.Projection
	paper    *image.Gray // the brightness of what the ink lies on
	dark     *image.Gray
	marks    []blob
}

// cellAt returns the cell at an offset into a board's box.
func cellAt(offset image.Point, box image.Rectangle, b *mark.Board) puzzle.Cell {
	return puzzle.Cell{Row: offset.Y * b.Rows / box.Dy(), Col: offset.X * b.Cols / box.Dx()}
}

func (l *layout) besideOf(b *mark.Board) mark.Beside {
	s := sync.OnceValue(func() *surroundings { return l.surroundingsOf(b) })
	return mark.Beside{
		WordList: sync.OnceValue(func() []mark.Word { return s().deepened().wordList() }),
		Bars:     sync.OnceValue(func() mark.Bars { return s().bars() }),
		Pegs:     sync.OnceValue(func() []mark.Pegs { return s().pegs() }),
		Tiles:    sync.OnceValue(func() []mark.Tile { return s().tiles() }),
		Strip:    sync.OnceValue(func() *mark.Board { return s().strip() }),
		Notes:    sync.OnceValue(func() []string { return l.notes(b) }),
	}
}

func (l *layout) surroundingsOf(b *mark.Board) *surroundings {
	s := &surroundings{layout: l, board: b}
	// Far from a board, a camera's projection holds better than the mesh's outermost cells.
	var points, pixels []puzzle.Point
	for c := range puzzle.NewGrid(b.Rows+1, b.Cols+1, false).All() {
		points, pixels = append(points, c.Corner()), append(pixels, b.Mesh.Points[c.Row][c.Col])
	}
	s.toPage, _ = cv.FitProjection(points, pixels) // The mesh came from such a fit.
	s.fromPage, _ = cv.FitProjection(pixels, points)
	reach := image.Rect(0, 0, b.Cols, b.Rows)
	for y := -b.Rows/2 - 4; y < 2*b.Rows+8; y++ {
		for x := -b.Cols - 8; x < 3*b.Cols+10; x++ {
			if s.onPage(puzzle.Point{X: float64(x), Y: float64(y)}) {
				reach = reach.Union(image.Rect(x-1, y-1, x+1, y+1))
			}
		}
	}
	from, to := b.Mesh.Points[0][0], b.Mesh.Points[0][1]
	own := math.Hypot(to.X-from.X, to.Y-from.Y)
	s.cell = int(min(max(own, 48), 72, math.Sqrt(mostSurroundingPixels/float64(reach.Dx()*reach.Dy()))))
	s.frame = image.Rect(0, 0, b.Cols*s.cell, b.Rows*s.cell).Sub(reach.Min.Mul(s.cell))
	s.flatten(cv.Coarsest(l.canvas.levels(), 0.8*float64(s.cell)/own), reach.Size().Mul(s.cell))
	for other := range l.boxes {
		if corners := other.Mesh.Corners(); other != b {
			s.others = append(s.others, s.boxAround(corners[:]...))
		}
		for c, cell := range other.All() {
			if cell.On {
				fill(s.dark, s.boxAround(other.Mesh.Place(c.Corner()), other.Mesh.Place(c.Add(1, 1).Corner())).Inset(-s.cell/8), 0)
			}
		}
	}
	s.findMarks()
	return s
}

func (s *surroundings) findMarks() {
	s.marks = slices.DeleteFunc(blobsOf(s.dark, s.dark.Rect, plainInk), func(b blob) bool { return len(b.pixels) < 5 })
	if len(s.marks) > mostSurroundingBlobs {
		s.marks = nil
	}
}

// deepened returns a copy in which pale or blurred print is as dark as clear print, so that letters keep their thin strokes.
func (s *surroundings) deepened() *surroundings {
	const full, palest, shrink = 175, 60, 4
	width, height := cv.Size(s.dark)
	deep := *s
	deep.dark = cv.Blur(s.dark, 0.6)
	small := cv.Resize(cv.Dilate(deep.dark, 3, 3), width/shrink, height/shrink)
	peaks := cv.Resize(cv.Dilate(small, 2*s.cell/shrink, s.cell/shrink), width, height)
	floors := cv.Resize(cv.Open(cv.Resize(s.dark, width/shrink, height/shrink), s.cell/shrink, s.cell/shrink), width, height)
	for i, darkness := range deep.dark.Pix {
		floor := int(floors.Pix[i])
		deep.dark.Pix[i] = uint8(min(max(int(darkness)-floor, 0)*full/min(max(int(peaks.Pix[i])-floor, palest), full), 255))
	}
	deep.findMarks()
	return &deep
}

func (s *surroundings) flatten(level cv.Level, size image.Point) {
	const shrink = 8
	width, height := cv.Size(level.Image)
	s.dark = cv.Remap(level.Image, size.X, size.Y, func(x, y int) (float64, float64) {
		// Beyond the page its edge carries on, so that it casts no outline.
		p := s.toPage.Apply(s.inCells(float64(x)+0.5, float64(y)+0.5))
		return min(max(p.X*level.Scale, 0.5), float64(width)-0.5), min(max(p.Y*level.Scale, 0.5), float64(height)-0.5)
	})
	widest := 7 * s.cell / 2 / shrink // the widest patch that is print rather than shadow
	small := cv.Resize(s.dark, size.X/shrink, size.Y/shrink)
	s.paper = cv.Resize(cv.Close(small, widest, widest), size.X, size.Y)
	darkness := darknessOn()
	for i, paper := range s.paper.Pix {
		s.dark.Pix[i] = darkness[paper][s.dark.Pix[i]]
	}
}

// faintInk is the least darkness that stands out from the paper's grain.
func (s *surroundings) faintInk() uint8 {
	return uint8(min(22+2*histogramOf(s.dark, s.dark.Rect).quantile(0.5), plainInk))
}

// sameGround reports whether two things lie on like paper. In a photo, clutter beyond the page does not.
func (s *surroundings) sameGround(a, b image.Rectangle) bool {
	first, second := histogramOf(s.paper, a).quantile(0.3), histogramOf(s.paper, b).quantile(0.3)
	return min(first, second) > 0.8*max(first, second)
}

func (s *surroundings) inCells(x, y float64) puzzle.Point {
	return puzzle.Point{X: (x - float64(s.frame.Min.X)) / float64(s.cell), Y: (y - float64(s.frame.Min.Y)) / float64(s.cell)}
}

func (s *surroundings) cellOf(p image.Point) puzzle.Cell {
	at := s.inCells(float64(p.X), float64(p.Y))
	return puzzle.Cell{Row: int(math.Floor(at.Y)), Col: int(math.Floor(at.X))}
}

func (s *surroundings) onPage(p puzzle.Point) bool {
	p = s.toPage.Apply(p)
	return image.Pt(int(math.Floor(p.X)), int(math.Floor(p.Y))).In(s.page.Image.Rect)
}

// cutOff reports whether something touches the edge of what can be seen.
func (s *surroundings) cutOff(box image.Rectangle) bool {
	box = box.Inset(-1)
	return !box.In(s.dark.Rect) || !s.onPage(s.inCells(float64(box.Min.X), float64(box.Min.Y))) || !s.onPage(s.inCells(float64(box.Max.X), float64(box.Max.Y)))
}

// boxAround returns the box around points of the page.
func (s *surroundings) boxAround(points ...puzzle.Point) image.Rectangle {
	var box image.Rectangle
	for _, p := range points {
		p = s.fromPage.Apply(p)
		at := s.frame.Min.Add(image.Pt(int(math.Round(p.X*float64(s.cell))), int(math.Round(p.Y*float64(s.cell)))))
		box = box.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
	}
	return box
}

// remoteness ranks boards as the owner of something. Side material seldom stands above or to the left of its board.
func remoteness(board, thing image.Rectangle) int {
	across, down := gap(board, thing)
	if thing.Max.X < board.Min.X {
		across *= 2
	}
	if thing.Max.Y < board.Min.Y {
		down = 2*down + board.Dy()/4
	}
	return across + 2*down
}

// owns reports whether no other board has a better claim to something.
func (s *surroundings) owns(thing image.Rectangle) bool {
	return !slices.ContainsFunc(s.others, func(other image.Rectangle) bool { return remoteness(other, thing) < remoteness(s.frame, thing) })
}

// flocks gathers the blobs that are linked by a chain of near ones.
func flocks(blobs []blob, near func(a, b image.Rectangle) bool) [][]blob {
	var all [][]blob
	for rest := slices.Clone(blobs); len(rest) > 0; {
		n := 1
		for i := 0; i < n; i++ {
			for j := n; j < len(rest); j++ {
				if near(rest[i].box, rest[j].box) {
					rest[n], rest[j] = rest[j], rest[n]
					n++
				}
			}
		}
		all, rest = append(all, rest[:n:n]), rest[n:]
	}
	return all
}

func boundsOf(blobs []blob) image.Rectangle {
	var box image.Rectangle
	for _, b := range blobs {
		box = box.Union(b.box)
	}
	return box
}

func medianHeight(blobs []blob) int {
	heights := make([]float64, len(blobs))
	for i, b := range blobs {
		heights[i] = float64(b.box.Dy())
	}
	return int(quantile(heights, 0.5))
}

func leftToRight(a, b blob) int { return cmp.Compare(a.box.Min.X, b.box.Min.X) }

// abreast reports whether two boxes share most of the lower one's height.
func abreast(a, b image.Rectangle) bool {
	return 10*(min(a.Max.Y, b.Max.Y)-max(a.Min.Y, b.Min.Y)) > 6*min(a.Dy(), b.Dy())
}

// notes reads the lines of text that stand nearer to a board than to any other.
func (l *layout) notes(b *mark.Board) []string {
	const most = 10
	box := l.boxes[b]
	distance := func(board image.Rectangle, t *textLine) int {
		across, down := gap(board, t.box)
		return across/2 + down
	}
	lines := slices.DeleteFunc(slices.Clone(l.lines()), func(t *textLine) bool {
		for _, other := range l.boxes {
			if distance(other, t) < distance(box, t) {
				return true
			}
		}
		// Long lines further down are the next puzzle's rules.
		return distance(box, t) > 6*box.Dy()/b.Rows || t.box.Min.Y > box.Max.Y && t.box.Dx() > 30*t.box.Dy()
	})
	slices.SortStableFunc(lines, func(s, t *textLine) int { return cmp.Compare(distance(box, s), distance(box, t)) })
	var notes []string
	for _, t := range lines[:min(len(lines), most)] {
		notes = append(notes, l.read(t))
	}
	return notes
}
