package newink

import (
	"image"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

// Copy is a used board, laid over its clean print.
type Copy struct {
	Mesh  puzzle.Mesh
	Moved bool // the mesh is not the one that was proposed
	// The share of the print that shows where it should, around the usual cell and around the worst.
	Usual, Worst float64

	clean, used Flat
	spread      []uint8
	mean        float64
}

// Lay lays a board of a picture over its clean print. Writing misleads the finder of boards, so unless the proposed
// mesh fits everywhere, it looks for a flat one that fits better, up to a cell away.
func Lay(clean Flat, picture *image.RGBA, proposed puzzle.Mesh) *Copy {
	const snug, gain = 0.85, 0.01
	first := lay(clean, picture, proposed)
	if first.Worst >= snug {
		return first
	}
	lattice := puzzle.Mesh{Points: make([][]puzzle.Point, clean.Rows+1)}
	for c := range puzzle.NewGrid(clean.Rows+1, clean.Cols+1, false).All() {
		lattice.Points[c.Row] = append(lattice.Points[c.Row], c.Corner())
	}
	plane, ok := FitPlane(Pairs(lattice, proposed), true)
	for _, s := range []search{{pitch, 4, true}, {10, 2, false}, {6, 2, false}, {3, 1, false}} {
		if !ok {
			return first
		}
		var pairs []Pair
		for c, shift := range s.shifts(clean, Flatten(picture, plane.Moved(lattice))).All() {
			// The print that a margin's cell sees is that of the cell next to it.
			if c.Row > 0 && c.Col > 0 && c.Row <= clean.Rows && c.Col <= clean.Cols && clean.printedIn(c) {
				at := c.Add(-1, -1).Centre()
				pairs = append(pairs, Pair{at, plane.Place(at.Add(float64(shift.X)/pitch, float64(shift.Y)/pitch))})
			}
		}
		plane, ok = FitPlane(pairs, true)
	}
	if ok {
		if second := lay(clean, picture, plane.Moved(lattice)); second.mean > first.mean+gain {
			second.Moved = true
			return second
		}
	}
	return first
}

func (f Flat) printedIn(c puzzle.Cell) bool {
	for y := c.Row * pitch; y < (c.Row+1)*pitch; y++ {
		if slices.Max(f.Strokes[y*f.width()+c.Col*pitch:][:pitch]) >= plainlyPrinted {
			return true
		}
	}
	return false
}

func lay(clean Flat, picture *image.RGBA, mesh puzzle.Mesh) *Copy {
	c := &Copy{Mesh: mesh, clean: clean, used: Flatten(picture, mesh)}
	c.spread = dilated(c.used.Strokes, c.used.width(), slack)
	board := image.Rect(0, 0, clean.Cols*pitch, clean.Rows*pitch).Inset(-pitch / 4)
	var shares []float64
	for cell := range puzzle.NewGrid(clean.Rows, clean.Cols, false).All() {
		around := image.Rect(cell.Col*pitch, cell.Row*pitch, (cell.Col+1)*pitch, (cell.Row+1)*pitch).Inset(-pitch / 2)
		if shown, all := c.count(around.Intersect(board), c.spread); all >= pitch {
			shares = append(shares, float64(shown)/float64(all))
		}
	}
	if slices.Sort(shares); len(shares) > 0 {
		c.Usual, c.Worst = shares[len(shares)/2], shares[0]
	}
	for _, share := range shares {
		c.mean += share / float64(len(shares))
	}
	return c
}

// count returns how many of the print's pixels in a part of the board have strokes of the copy or its shading, and how many there are.
func (c *Copy) count(part image.Rectangle, strokes []uint8) (shown, all int) {
	width := c.clean.width()
	part = part.Add(image.Pt(pitch, pitch)).Intersect(image.Rect(0, 0, width, c.clean.height()))
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for i := y*width + part.Min.X; i < y*width+part.Max.X; i++ {
			if depth := c.clean.Strokes[i]; depth >= plainlyPrinted {
				if all++; strokes[i] >= max(depth/5, leastWritten) || c.used.ground[i] < c.used.dull {
					shown++
				}
			}
		}
	}
	return shown, all
}

// Shows reports whether all the print in a box, in cells, is on the copy too, whatever else is there.
func (c *Copy) Shows(centre puzzle.Point, width, height float64) bool {
	box := image.Rect(int((centre.X-width/2)*pitch), int((centre.Y-height/2)*pitch), int((centre.X+width/2)*pitch), int((centre.Y+height/2)*pitch))
	shown, all := c.count(box, c.spread)
	return all > 0 && 100*shown >= 98*all
}

// search is a way to look for the print on a copy: how far in pixels and how finely, and whether all of it moves as one.
type search struct {
	reach, step int
	rigid       bool
}

// shifts returns how far the print has moved at each cell of the flat boards, as seen in that cell and those around it.
func (s search) shifts(clean, used Flat) puzzle.Grid[image.Point] {
	const deepest = 150 // Bold writing must not draw the print to itself.
	side, width, height := 2*(s.reach/s.step)+1, clean.width(), clean.height()
	shift := func(i int) image.Point { return image.Pt(i%side-side/2, i/side-side/2).Mul(s.step) }
	strokes, stride, edge := dilated(used.Strokes, width, s.step/2), min(s.step, 2), max(s.reach, pitch/2)
	offsets := make([]int, side*side)
	for i := range offsets {
		offsets[i] = shift(i).Y*width + shift(i).X
	}
	whole := make([]int, len(offsets))
	fits := puzzle.MapGrid(puzzle.NewGrid(clean.Rows+2, clean.Cols+2, false), func(c puzzle.Cell, _ bool) []int {
		fit := whole
		if !s.rigid {
			fit = make([]int, len(offsets))
		}
		for y := max(c.Row*pitch, edge); y < min((c.Row+1)*pitch, height-edge); y++ {
			for x := max(c.Col*pitch, edge) + y%stride; x < min((c.Col+1)*pitch, width-edge); x += stride {
				depth := int(clean.Strokes[y*width+x])
				for i := 0; i < len(fit) && depth >= leastPrinted; i++ {
					fit[i] += depth * int(min(strokes[y*width+x+offsets[i]], deepest))
				}
			}
		}
		return fit
	})
	return puzzle.MapGrid(fits, func(c puzzle.Cell, own []int) image.Point {
		sum := slices.Clone(own)
		for _, fit := range fits.Pick(fits.Touching(c)) {
			for i := range sum {
				sum[i] += fit[i]
			}
		}
		best := len(sum) / 2
		for i := range sum {
			if sum[i] > sum[best] {
				best = i
			}
		}
		return shift(best)
	})
}
