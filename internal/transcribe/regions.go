package transcribe

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

// innerEdges visits the right and bottom sides that lie between two cells of the board.
func (s *Sheet) innerEdges(yield func(puzzle.Cell, puzzle.Direction) bool) {
	for c := range s.cells {
		for _, d := range []puzzle.Direction{puzzle.Right, puzzle.Down} {
			if s.board.At(c.Step(d)).On && !yield(c, d) {
				return
			}
		}
	}
}

// divide numbers the areas that walls part. wall is asked once about each inner edge.
func (s *Sheet) divide(wall func(puzzle.Cell, puzzle.Direction) bool) puzzle.Regions {
	walls := map[[2]puzzle.Cell]bool{}
	for c, d := range s.innerEdges {
		if wall(c, d) {
			walls[[2]puzzle.Cell{c, c.Step(d)}], walls[[2]puzzle.Cell{c.Step(d), c}] = true, true
		}
	}
	on := puzzle.MapGrid(s.grid, func(c puzzle.Cell, token string) bool { return s.board.At(c).On && token != puzzle.OffBoard })
	regions := puzzle.NewGrid(on.Rows, on.Cols, 0)
	for i, area := range on.Areas(func(in bool) bool { return in }, func(a, b puzzle.Cell) bool { return !walls[[2]puzzle.Cell{a, b}] }) {
		for _, c := range area {
			regions.Set(c, i+1)
		}
	}
	return regions
}

// regions reads the bold regions. A bold line within one region means that another has been missed.
func (s *Sheet) regions() puzzle.Regions {
	s.claimed[allBorders] = true
	var bold []puzzle.Move
	regions := s.divide(func(c puzzle.Cell, d puzzle.Direction) bool {
		isBold := s.isBold(Key{c, d.String() + " side"}, s.board.Edge(c, d).Bold)
		if isBold {
			bold = append(bold, puzzle.Move{Cell: c, Direction: d})
		}
		return isBold
	})
	for _, edge := range bold {
		if regions.At(edge.Cell) == regions.At(edge.Cell.Step(edge.Direction)) {
			s.problem(edge.Cell, "a bold line %s does not close a region", s.place(edge.Cell))
			break
		}
	}
	if len(bold) == 0 {
		s.problem(puzzle.Cell{}, "the board has no bold regions")
	}
	s.Spec.Regions = puzzle.FormatRegions(regions)
	return regions
}

// frameWeight is the usual weight of the board's outline.
func (s *Sheet) frameWeight() float64 {
	sum, count := 0.0, 0.0
	for c := range s.cells {
		for _, d := range puzzle.Directions() {
			if !s.board.At(c.Step(d)).On {
				sum, count = sum+s.board.Edge(c, d).Weight, count+1
			}
		}
	}
	return sum / max(count, 1)
}

// heavyEdges returns the inner edges that are bold beyond doubt.
func (s *Sheet) heavyEdges() []puzzle.Move {
	least := max(0.6*s.frameWeight(), 0.025)
	var heavy []puzzle.Move
	for c, d := range s.innerEdges {
		if e := s.board.Edge(c, d); e.Bold > 0.95 && e.Weight > least && !e.Dashed && !s.claimed[Key{c, d.String()}] {
			heavy = append(heavy, puzzle.Move{Cell: c, Direction: d})
		}
	}
	return heavy
}

// withoutGuides drops the edges of lattice lines that are heavy nearly from end to end, by the printer's rounding or to guide the eye.
func (s *Sheet) withoutGuides(edges []puzzle.Move) []puzzle.Move {
	lineOf := func(e puzzle.Move) (line [2]int, length int) {
		if e.Direction == puzzle.Right {
			return [2]int{0, e.Cell.Col}, s.board.Rows
		}
		return [2]int{1, e.Cell.Row}, s.board.Cols
	}
	counts := map[[2]int]int{}
	for c, d := range s.innerEdges {
		if line, _ := lineOf(puzzle.Move{Cell: c, Direction: d}); s.board.Edge(c, d).Bold > 0.3 {
			counts[line]++
		}
	}
	return slices.DeleteFunc(edges, func(e puzzle.Move) bool {
		line, length := lineOf(e)
		return 10*counts[line] >= 8*length
	})
}

// claimOutline claims the four sides of a cell.
func (s *Sheet) claimOutline(c puzzle.Cell) {
	for _, d := range puzzle.Directions() {
		s.claim(c, d.String())
		s.claim(c.Step(d), d.Opposite().String())
	}
}

// outlined returns the cells that bold lines or black cells shut off from the open part of the board.
func (s *Sheet) outlined() puzzle.Grid[bool] {
	heavy := map[puzzle.Move]bool{}
	for _, edge := range s.heavyEdges() {
		heavy[edge] = true
	}
	areas := s.divide(func(c puzzle.Cell, d puzzle.Direction) bool {
		return heavy[puzzle.Move{Cell: c, Direction: d}] || s.board.At(c).Shade == puzzle.Black || s.board.At(c.Step(d)).Shade == puzzle.Black
	})
	cells := puzzle.RegionCells(areas)
	// A pocket that outlined cells surround is shut off too, but its own sides are not all drawn bold.
	return puzzle.MapGrid(areas, func(_ puzzle.Cell, n int) bool { return n > 0 && 5*len(cells[n-1]) <= s.area() })
}
