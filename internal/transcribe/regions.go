package transcribe

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

// leastBold is the chance up to which a line is thin beyond doubt.
const leastBold = 0.004

// InnerEdges visits the right and bottom sides that lie between two cells of the board.
func (t *Transcript) InnerEdges(yield func(puzzle.Cell, puzzle.Direction) bool) {
	for c := range t.Cells {
		for _, d := range []puzzle.Direction{puzzle.Right, puzzle.Down} {
			if t.Board.At(c.Step(d)).On && !yield(c, d) {
				return
			}
		}
	}
}

// Divide numbers the areas that walls part. wall is asked once about each inner edge.
func (t *Transcript) Divide(wall func(puzzle.Cell, puzzle.Direction) bool) puzzle.Regions {
	walls := map[[2]puzzle.Cell]bool{}
	for c, d := range t.InnerEdges {
		if wall(c, d) {
			walls[[2]puzzle.Cell{c, c.Step(d)}], walls[[2]puzzle.Cell{c.Step(d), c}] = true, true
		}
	}
	on := puzzle.MapGrid(t.Grid, func(c puzzle.Cell, token string) bool { return t.Board.At(c).On && token != puzzle.OffBoard })
	regions := puzzle.NewGrid(on.Rows, on.Cols, 0)
	for i, area := range on.Areas(func(in bool) bool { return in }, func(a, b puzzle.Cell) bool { return !walls[[2]puzzle.Cell{a, b}] }) {
		for _, c := range area {
			regions.Set(c, i+1)
		}
	}
	return regions
}

// Regions reads the bold regions. A bold line within one region means that another has been missed.
func (t *Transcript) Regions() puzzle.Regions {
	t.Claimed[AllBorders] = true
	var bold []puzzle.Move
	regions := t.Divide(func(c puzzle.Cell, d puzzle.Direction) bool {
		isBold := t.IsBold(Key{c, d.String() + " side"}, t.Board.Edge(c, d).Bold)
		if isBold {
			bold = append(bold, puzzle.Move{Cell: c, Direction: d})
		}
		return isBold
	})
	for _, edge := range bold {
		if regions.At(edge.Cell) == regions.At(edge.Cell.Step(edge.Direction)) {
			t.Problem(edge.Cell, "a bold line %s does not close a region", t.Place(edge.Cell))
			break
		}
	}
	if len(bold) == 0 {
		t.Problem(puzzle.Cell{}, "the board has no bold regions")
	}
	t.Spec.Regions = puzzle.FormatRegions(regions)
	return regions
}

// FrameWeight is the usual weight of the board's outline.
func (t *Transcript) FrameWeight() float64 {
	sum, count := 0.0, 0.0
	for c := range t.Cells {
		for _, d := range puzzle.Directions() {
			if !t.Board.At(c.Step(d)).On {
				sum, count = sum+t.Board.Edge(c, d).Weight, count+1
			}
		}
	}
	return sum / max(count, 1)
}

// HeavyEdges returns the inner edges that are bold beyond doubt.
func (t *Transcript) HeavyEdges() []puzzle.Move {
	least := max(0.6*t.FrameWeight(), 0.025)
	var heavy []puzzle.Move
	for c, d := range t.InnerEdges {
		if e := t.Board.Edge(c, d); e.Bold > 0.95 && e.Weight > least && !e.Dashed && !t.Claimed[Key{c, d.String()}] {
			heavy = append(heavy, puzzle.Move{Cell: c, Direction: d})
		}
	}
	return heavy
}

// withoutGuides drops the edges of lattice lines that are heavy nearly from end to end, by the printer's rounding or to guide the eye.
func (t *Transcript) withoutGuides(edges []puzzle.Move) []puzzle.Move {
	lineOf := func(e puzzle.Move) (line [2]int, length int) {
		if e.Direction == puzzle.Right {
			return [2]int{0, e.Cell.Col}, t.Board.Rows
		}
		return [2]int{1, e.Cell.Row}, t.Board.Cols
	}
	counts := map[[2]int]int{}
	for c, d := range t.InnerEdges {
		if line, _ := lineOf(puzzle.Move{Cell: c, Direction: d}); t.Board.Edge(c, d).Bold > 0.3 {
			counts[line]++
		}
	}
	return slices.DeleteFunc(edges, func(e puzzle.Move) bool {
		line, length := lineOf(e)
		return 10*counts[line] >= 8*length
	})
}

// ClaimOutline claims the four sides of a cell.
func (t *Transcript) ClaimOutline(c puzzle.Cell) {
	for _, d := range puzzle.Directions() {
		t.Claim(c, d.String())
		t.Claim(c.Step(d), d.Opposite().String())
	}
}

// IsBold decides a line, and notes the other reading if it is possible.
func (t *Transcript) IsBold(key Key, chance float64) bool {
	if chance > leastBold && chance < 1-leastBold {
		return t.Choose(key, OptionOf("bold", chance), OptionOf("thin", 1-chance)) == "bold"
	}
	return chance > 0.5
}
