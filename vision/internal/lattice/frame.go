package lattice

import (
	"image"
	"maps"
	"math"
	"math/cmplx"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/cv"
)

func quantile(values []float64, share float64) float64 {
	if len(values) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(values))[int(share*float64(len(values)-1))]
}

// along returns a quantile of the strengths along one side of a box.
func (g *growth) along(box image.Rectangle, side puzzle.Direction, share float64) float64 {
	var strengths []float64
	for _, c := range cellsIn(stripsOf(box)[side]) {
		strengths = append(strengths, g.side(c, side))
	}
	return quantile(strengths, share)
}

// extraRows returns how many of a box's outer rows on one side lie beyond the board's frame.
func (g *growth) extraRows(box image.Rectangle, side puzzle.Direction, ordinary float64) int {
	outer, strip := g.along(box, side, 0.15), stripsOf(box)[side]
	for inset, depth := withoutStrip(box, side), 1; depth <= 2 && min(inset.Dx(), inset.Dy()) > 3; inset, depth = withoutStrip(inset, side), depth+1 {
		frame := g.along(inset, side, 0.1)
		// Where the light fails, a true frame fades too; but then the row's own inner lines are there.
		ragged := outer < 0.55*min(frame, g.along(box, side, 0.85)) && !g.ruled(strip, side, ordinary)
		outshone := frame > 2*ordinary && outer < 0.5*min(frame, g.along(box, side.Opposite(), 0.15))
		if outshone || g.isMargin(strip, side, g.along(inset, side, 0.3), ordinary) || frame > 1.15*ordinary && (ragged || g.uneven(box, side)) || frame > max(0.6*ordinary, outer/2) && g.printedOver(cellsIn(strip)) >= 0.6 {
			return depth
		}
	}
	return 0
}

// cutAtFrame drops what hangs outside a framed rectangle: cells that the text and rules of a newspaper have closed.
func (g *growth) cutAtFrame(cells cellSet) {
	box := largestRectangle(cells)
	if g.dotted || 3*box.Dx()*box.Dy() < 2*len(cells) {
		return
	}
	var inner []float64
	for _, c := range cellsIn(box.Inset(1)) {
		inner = append(inner, g.side(c, puzzle.Right), g.side(c, puzzle.Down))
	}
	ordinary := quantile(inner, 0.4)
	for _, side := range puzzle.Directions() {
		rows := g.extraRows(box, side, ordinary)
		for range rows {
			box = withoutStrip(box, side)
		}
		maps.DeleteFunc(cells, func(c puzzle.Cell, _ bool) bool {
			return rows > 0 && [4]bool{c.Row < box.Min.Y, c.Col >= box.Max.X, c.Row >= box.Max.Y, c.Col < box.Min.X}[side]
		})
		box = largestRectangle(cells)
	}
	var outline, beyond []float64
	for _, side := range puzzle.Directions() {
		outline = append(outline, g.along(box, side, 0.3))
	}
	outside := func(c puzzle.Cell, _ bool) bool { return !image.Pt(c.Col, c.Row).In(box) }
	for c := range cells {
		for _, d := range puzzle.Directions() {
			if outside(c, true) && !cells[c.Step(d)] {
				beyond = append(beyond, g.side(c, d))
			}
		}
	}
	// A board's own bumps join it by ordinary lines, and are outlined as well as the rest of it.
	frame := slices.Min(outline)
	hanging := slices.DeleteFunc(slices.Collect(maps.Keys(cells)), func(c puzzle.Cell) bool { return !outside(c, true) })
	if frame > 1.3*ordinary || frame > 0.6*ordinary && (quantile(beyond, 0.25) < 0.6*frame || len(hanging) >= 4 && g.printedOver(hanging) >= 0.4) {
		maps.DeleteFunc(cells, outside)
	}
}

// isMargin reports whether the outer row on one side has no lines of its own, as the paper between a frame and the edge of the page has none.
func (g *growth) isMargin(strip image.Rectangle, side puzzle.Direction, frame, ordinary float64) bool {
	between, ends := g.rungs(strip, side)
	return frame > 1.2*ordinary && quantile(between, 0.5) < max(1.5*g.threshold, 0.3*ordinary) && min(ends[0], ends[1]) < 0.5*frame
}

// ruled reports whether nearly all the lines between the cells of a strip are there.
func (g *growth) ruled(strip image.Rectangle, side puzzle.Direction, ordinary float64) bool {
	between, _ := g.rungs(strip, side)
	return quantile(between, 0.15) > 0.5*ordinary
}

// rungs returns the strengths of the lines across the strip on one side: those between its cells, and those at its ends.
func (g *growth) rungs(strip image.Rectangle, side puzzle.Direction) (between []float64, ends [2]float64) {
	cells, across := cellsIn(strip), [2]puzzle.Direction{puzzle.Left, puzzle.Up}[side%2]
	for _, c := range cells[1:] {
		between = append(between, g.side(c, across))
	}
	return between, [2]float64{g.side(cells[0], across), g.side(cells[len(cells)-1], across.Opposite())}
}

// uneven reports whether the outer row on one side is much wider or narrower than the next.
func (g *growth) uneven(box image.Rectangle, side puzzle.Direction) bool {
	var ratios []float64
	for _, c := range cellsIn(stripsOf(box)[side]) {
		p := cornersOf(c)[side]
		outer, middle, inner := g.nodes[p], g.nodes[p.Step(side.Opposite())], g.nodes[p.Step(side.Opposite()).Step(side.Opposite())]
		if outer != nil && middle != nil && inner != nil {
			ratios = append(ratios, math.Abs(math.Log(cmplx.Abs(outer.at-middle.at)/cmplx.Abs(middle.at-inner.at))))
		}
	}
	return quantile(ratios, 0.5) > 0.12
}

// printedOver returns the share of some cells that have ink in several corners, which clues leave clear and running text does not.
func (g *growth) printedOver(cells []puzzle.Cell) float64 {
	crowded, set := 0, cellSet{}
	for _, c := range cells {
		set[c] = true
	}
	sheet := 0.0 // the paper around them
	for _, c := range cellsIn(set.bounds().Inset(-1)) {
		if n := g.nodes[c]; n != nil {
			p := n.point(0.2, 0.8)
			sheet = max(sheet, cv.Sample(g.image, real(p), imag(p)))
		}
	}
	for _, c := range cells {
		n := g.nodes[c]
		if n == nil {
			continue
		}
		var darkest [4]float64
		paper := 0.0
		for i := range darkest {
			darkest[i] = 255
			for _, at := range [3][2]float64{{0.15, 0.15}, {0.13, 0.22}, {0.22, 0.13}} {
				p := n.point(math.Abs(float64(i%2)-at[0]), math.Abs(float64(i/2)-at[1]))
				light := cv.Sample(g.image, real(p), imag(p))
				darkest[i], paper = min(darkest[i], light), max(paper, light)
			}
		}
		if inked := len(slices.DeleteFunc(darkest[:], func(light float64) bool { return light > 0.78*paper })); inked >= 2 && !isBlack(g.image, n.at, n.u, n.v, sheet) {
			crowded++
		}
	}
	return float64(crowded) / float64(max(len(cells), 1))
}

// stripsOf returns a box's outermost row or column on each side.
func stripsOf(box image.Rectangle) [4]image.Rectangle {
	return [4]image.Rectangle{
		image.Rect(box.Min.X, box.Min.Y, box.Max.X, box.Min.Y+1), image.Rect(box.Max.X-1, box.Min.Y, box.Max.X, box.Max.Y),
		image.Rect(box.Min.X, box.Max.Y-1, box.Max.X, box.Max.Y), image.Rect(box.Min.X, box.Min.Y, box.Min.X+1, box.Max.Y),
	}
}

func withoutStrip(box image.Rectangle, side puzzle.Direction) image.Rectangle {
	inward := puzzle.Cell{}.Step(side.Opposite())
	return box.Intersect(box.Add(image.Pt(inward.Col, inward.Row)))
}

// largestRectangle returns the largest rectangle that the cells fill.
func largestRectangle(cells cellSet) (best image.Rectangle) {
	heights := map[puzzle.Cell]int{}
	for _, c := range cellsIn(cells.bounds()) {
		if !cells[c] {
			continue
		}
		heights[c] = heights[c.Step(puzzle.Up)] + 1
		for left, height := c, heights[c]; cells[left]; left = left.Step(puzzle.Left) {
			if height = min(height, heights[left]); height*(c.Col-left.Col+1) > best.Dx()*best.Dy() {
				best = image.Rect(left.Col, c.Row+1-height, c.Col+1, c.Row+1)
			}
		}
	}
	return best
}
