package link

import (
	"cmp"
	"math"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

// innerEdges lists the edges between cells in puzz.link's order, each as the step across it:
// first those between columns, then those between rows.
func innerEdges(rows, cols int) (edges [2][]puzzle.Move) {
	board := puzzle.NewGrid(rows, cols, false)
	for i, d := range []puzzle.Direction{puzzle.Right, puzzle.Down} {
		for c := range board.All() {
			if board.Has(c.Step(d)) {
				edges[i] = append(edges[i], puzzle.Move{Cell: c, Direction: d})
			}
		}
	}
	return edges
}

// regionsOf numbers the groups of joined cells in reading order.
func regionsOf(rows, cols int, joined func(a, b puzzle.Cell) bool) puzzle.Regions {
	regions := puzzle.NewGrid(rows, cols, 0)
	for i, area := range regions.Areas(func(int) bool { return true }, joined) {
		for _, c := range area {
			regions.Set(c, i+1)
		}
	}
	return regions
}

// walls reads one bit an edge, and returns the pairs of cells with a wall between them, both ways round.
func (r *reader) walls() map[[2]puzzle.Cell]bool {
	walls := map[[2]puzzle.Cell]bool{}
	for _, edges := range innerEdges(r.rows, r.cols) {
		for i, wall := range r.packed(len(edges), bits) {
			if a, b := edges[i].Cell, edges[i].Cell.Step(edges[i].Direction); wall == 1 {
				walls[[2]puzzle.Cell{a, b}], walls[[2]puzzle.Cell{b, a}] = true, true
			}
		}
	}
	return walls
}

func (r *reader) regions() puzzle.Regions {
	walls := r.walls()
	regions := regionsOf(r.rows, r.cols, func(a, b puzzle.Cell) bool { return !walls[[2]puzzle.Cell{a, b}] })
	r.spec.Regions = puzzle.FormatRegions(regions)
	return regions
}

// takeRegions returns the puzzle's regions, numbered in reading order.
func (w *writer) takeRegions() puzzle.Regions {
	labels := w.split("regions", take(&w.spec.Regions))
	if labels.Rows != w.grid.Rows || labels.Cols != w.grid.Cols {
		w.fail("regions: it is not the size of the grid")
	}
	regions := regionsOf(w.grid.Rows, w.grid.Cols, func(a, b puzzle.Cell) bool { return labels.At(a) == labels.At(b) })
	seen := map[string]bool{puzzle.OffBoard: true}
	for _, region := range puzzle.RegionCells(regions) {
		label := labels.At(region[0])
		if seen[label] {
			w.refuse("a hole or a region in several pieces, as at %v", region[0])
		}
		seen[label] = true
	}
	return regions
}

func (w *writer) regions() puzzle.Regions {
	regions := w.takeRegions()
	for _, edges := range innerEdges(regions.Rows, regions.Cols) {
		walls := make([]int, len(edges))
		for i, edge := range edges {
			if regions.At(edge.Cell) != regions.At(edge.Cell.Step(edge.Direction)) {
				walls[i] = 1
			}
		}
		w.add(pack(walls, bits))
	}
	return regions
}

// Regions is one bit for each inner edge.
var Regions = Section{func(r *reader) { r.regions() }, func(w *writer) { w.regions() }}

// NoWalls stands for the given borders that puzz.link allows in a division.
var NoWalls = Section{
	func(r *reader) {
		if r.rest != "" && len(r.walls()) > 0 {
			r.decline("given borders")
		}
	},
	func(*writer) {},
}

// NumberedRegions has one number or none for each region, shown at the top of its leftmost column.
var NumberedRegions = Section{
	func(r *reader) {
		areas := puzzle.RegionCells(r.regions())
		grid := puzzle.NewGrid(r.rows, r.cols, puzzle.Empty)
		for i, token := range r.sequence(len(areas), Numbers) {
			grid.Set(slices.MinFunc(areas[i], func(a, b puzzle.Cell) int { return cmp.Or(a.Col-b.Col, a.Row-b.Row) }), token)
		}
		r.spec.Grid = puzzle.FormatGrid(grid)
	},
	func(w *writer) {
		var tokens []string
		for _, area := range puzzle.RegionCells(w.regions()) {
			c := area[max(slices.IndexFunc(area, func(c puzzle.Cell) bool { return w.grid.At(c) != puzzle.Empty }), 0)]
			tokens = append(tokens, w.grid.At(c))
			w.grid.Set(c, puzzle.Empty)
		}
		w.sequence(tokens, Numbers)
	},
}

// usualBoxes returns the boxes that puzz.link draws on a Sudoku, if they hold one of each digit.
func usualBoxes(rows, cols int) ([]string, bool) {
	height := int(math.Sqrt(float64(rows)))
	if rows != cols || height*height != rows && rows != 6 {
		return nil, false
	}
	width := cols / height
	return puzzle.FormatRegions(regionsOf(rows, cols, func(a, b puzzle.Cell) bool {
		return a.Row/height == b.Row/height && a.Col/width == b.Col/width
	})), true
}

// SudokuBoxes takes no room in a link, since the size decides them.
var SudokuBoxes = Section{
	func(r *reader) {
		var usual bool
		if r.spec.Regions, usual = usualBoxes(r.rows, r.cols); !usual {
			r.decline("no proper boxes at %d by %d", r.rows, r.cols)
		}
	},
	func(w *writer) {
		boxes, usual := usualBoxes(w.grid.Rows, w.grid.Cols)
		switch {
		case !usual:
			w.refuse("a Sudoku of %d by %d", w.grid.Rows, w.grid.Cols)
		case len(w.spec.Regions) > 0 && !slices.Equal(puzzle.FormatRegions(w.takeRegions()), boxes):
			w.refuse("a Sudoku with these regions")
		}
	},
}
