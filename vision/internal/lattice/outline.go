package lattice

import (
	"cmp"
	"image"
	"maps"
	"math/cmplx"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

// cellSet is a set of cells in a growth's own numbering.
type cellSet map[puzzle.Cell]bool

func (s cellSet) bounds() image.Rectangle {
	var box image.Rectangle
	for c := range s {
		box = box.Union(image.Rect(c.Col, c.Row, c.Col+1, c.Row+1))
	}
	return box
}

func cellsIn(box image.Rectangle) []puzzle.Cell {
	var cells []puzzle.Cell
	for r := box.Min.Y; r < box.Max.Y; r++ {
		for c := box.Min.X; c < box.Max.X; c++ {
			cells = append(cells, puzzle.Cell{Row: r, Col: c})
		}
	}
	return cells
}

func cornersOf(c puzzle.Cell) [4]puzzle.Cell {
	return [4]puzzle.Cell{c, c.Add(0, 1), c.Add(1, 1), c.Add(1, 0)}
}

// enclosed returns the cells that lines shut off from the outside, or that have a dot at each corner.
func (g *growth) enclosed() cellSet {
	cells := cellSet{}
	for c := range g.nodes {
		cells[c] = true
	}
	box := cells.bounds().Inset(-1)
	clear(cells)
	for _, c := range cellsIn(box) {
		if corners := cornersOf(c); !g.dotted || !slices.ContainsFunc(corners[:], func(p puzzle.Cell) bool { return g.nodes[p] == nil }) {
			cells[c] = true
		}
	}
	if g.dotted {
		return cells
	}
	outside := []puzzle.Cell{{Row: box.Min.Y, Col: box.Min.X}}
	for len(outside) > 0 {
		c := outside[len(outside)-1]
		outside = outside[:len(outside)-1]
		for _, d := range puzzle.Directions() {
			if cells[c.Step(d)] && g.side(c, d) < g.threshold {
				delete(cells, c.Step(d))
				outside = append(outside, c.Step(d))
			}
		}
	}
	return cells
}

// mainPieces keeps the largest group of cells that are joined by edges, and sizeable ones that reach into its bounding box.
func (s cellSet) mainPieces() cellSet {
	box := s.bounds()
	areas := s.grid(box).Areas(func(in bool) bool { return in }, nil)
	slices.SortStableFunc(areas, func(a, b []puzzle.Cell) int { return len(b) - len(a) })
	kept := cellSet{}
	for i, area := range areas {
		piece := cellSet{}
		for _, c := range area {
			piece[c.Add(box.Min.Y, box.Min.X)] = true
		}
		if i == 0 || len(piece) >= 4 && piece.bounds().Overlaps(kept.bounds()) {
			maps.Copy(kept, piece)
		}
	}
	return kept
}

// findPieces looks in the notches of a board for separate pieces on the same lattice.
func (g *growth) findPieces(cells cellSet) {
	for _, p := range cellsIn(cells.bounds()) {
		for _, d := range puzzle.Directions() {
			near := cmp.Or(g.nodes[p.Step(d)], g.nodes[p.Step(d).Step(d)])
			if g.dotted || g.nodes[p] != nil || near == nil {
				continue
			}
			if n := g.try(p, g.predict(p, near.frame)); n != nil && slices.Sorted(slices.Values(n.arms[:]))[1] > 2*g.threshold {
				g.nodes[p], g.order = n, append(g.order, p)
				clear(g.tries)
				g.spread(p)
			}
		}
	}
}

// trim drops outer rows and columns of a few cells that text or a picture beside the board has closed by chance.
// On a board of lines such cells give themselves away by an outline weaker than the line they hang on.
func (g *growth) trim(cells cellSet) {
	for trimmed := true; trimmed && len(cells) > 0; {
		trimmed = false
		for side, strip := range stripsOf(cells.bounds()) {
			all := cellsIn(strip)
			present := slices.DeleteFunc(slices.Clone(all), func(c puzzle.Cell) bool { return !cells[c] })
			if g.dotted && 2*len(present) > len(all) && !g.isRule(present, puzzle.Direction(side)) && !g.strays(present, puzzle.Direction(side)) {
				continue
			}
			for _, c := range present {
				if g.dotted || 2*len(present) <= len(all) && g.weaklyOutlined(c, puzzle.Direction(side), cells) {
					delete(cells, c)
					trimmed = true
				}
			}
		}
	}
}

// isRule reports whether the outer dots of some cells are really a printed line, which runs on past them.
func (g *growth) isRule(cells []puzzle.Cell, side puzzle.Direction) bool {
	lines := 0
	for _, c := range cells {
		n := g.nodes[cornersOf(c)[side]]
		steps := [4]vec{-n.v, n.u, n.v, -n.u}
		if probeEdge(g.image, n.at, steps[side.Turn(1)], steps[side]).strength > g.threshold/2 && probeEdge(g.image, n.at, -steps[side], steps[side.Turn(1)]).strength < g.threshold/2 {
			lines++
		}
	}
	return 10*lines >= 9*len(cells) && len(cells) > 2
}

// strays reports whether the outer dots of some cells lie off the lattice of those within, as letters that pass for dots do.
func (g *growth) strays(cells []puzzle.Cell, side puzzle.Direction) bool {
	var misses [2][]float64 // of the outer row, and of the next
	inward := side.Opposite()
	for _, c := range cells {
		for depth, p := 0, cornersOf(c)[side]; depth < 2; depth, p = depth+1, p.Step(inward) {
			if outer, middle, inner := g.nodes[p], g.nodes[p.Step(inward)], g.nodes[p.Step(inward).Step(inward)]; middle != nil && inner != nil {
				misses[depth] = append(misses[depth], cmplx.Abs(outer.at-2*middle.at+inner.at)/middle.pitch())
			}
		}
	}
	return len(misses[1]) > 0 && quantile(misses[0], 0.5) > 0.05+3*quantile(misses[1], 0.5)
}

func (g *growth) weaklyOutlined(c puzzle.Cell, outward puzzle.Direction, cells cellSet) bool {
	weakest := 1.0
	for _, d := range puzzle.Directions() {
		if !cells[c.Step(d)] {
			weakest = min(weakest, g.side(c, d))
		}
	}
	return weakest < min(0.5*g.side(c, outward.Opposite()), 0.3) || !cells[c.Step(outward.Opposite())]
}

// mend puts back the cells of the bounding box that a break in the frame, or a lost dot, left out.
// A real notch has no lines of its own.
func (g *growth) mend(cells cellSet) {
	box := cellsIn(cells.bounds())
	if g.dotted && 10*len(cells) < 7*len(box) {
		return
	}
	mended := cellSet{}
	for _, c := range box {
		if cells[c] {
			continue
		}
		own := 0
		for _, d := range puzzle.Directions() {
			if !cells[c.Step(d)] && g.side(c, d) >= g.threshold {
				own++
			}
		}
		found := 0
		for _, p := range cornersOf(c) {
			if g.nodes[p] != nil {
				found++
			}
		}
		if g.dotted && found >= 2 || own > 0 && found == 4 {
			mended[c] = true
		}
	}
	maps.Copy(cells, mended)
}

// regular reports whether enough lines lie between the cells. It checks odd and even lines apart,
// since a lattice of half the true pitch has every other line.
func (g *growth) regular(cells cellSet) bool {
	if g.dotted {
		return true
	}
	var lines, edges [4]int
	ruled := map[[2]int]bool{} // each inner lattice line, and whether any of it is drawn
	for c := range cells {
		for i, d := range []puzzle.Direction{puzzle.Right, puzzle.Down} {
			if class := 2*i + [2]int{c.Col, c.Row}[i]&1; cells[c.Step(d)] {
				edges[class]++
				line := [2]int{i, [2]int{c.Col, c.Row}[i]}
				ruled[line] = ruled[line] || g.side(c, d) >= 2*g.threshold || g.side(c, d) >= g.threshold && g.side(c.Step(d.Turn(1)), d) >= g.threshold
				if g.side(c, d) >= g.threshold {
					lines[class]++
				}
			}
		}
	}
	var drawn, all [2]int
	for line, present := range ruled {
		if all[line[0]]++; present {
			drawn[line[0]]++
		}
	}
	if 10*drawn[0] < 6*all[0] || 10*drawn[1] < 6*all[1] {
		return false
	}
	for class := range edges {
		twin := class ^ 1
		if 4*lines[class] < edges[class] || edges[class] >= 20 && 10*lines[class]*edges[twin] < 6*lines[twin]*edges[class] {
			return false
		}
	}
	return 20*(lines[0]+lines[1]+lines[2]+lines[3]) >= 8*(edges[0]+edges[1]+edges[2]+edges[3])
}

// outline returns the board's cells, or none if the growth is no board.
func (g *growth) outline() cellSet {
	if !g.board || len(g.enclosed()) < 4 {
		return nil
	}
	g.refine()
	g.findPieces(g.enclosed().mainPieces())
	cells := g.enclosed().mainPieces()
	g.trim(cells)
	g.mend(cells)
	g.cutAtFrame(cells)
	if box := cells.bounds(); min(box.Dx(), box.Dy()) < 3 || max(box.Dx(), box.Dy()) > puzzle.MaxSide || len(cells) < 8 || !g.regular(cells) {
		return nil
	}
	return cells
}
