package puzzle

import (
	"fmt"
	"slices"
)

// Kurotto is a puzzle of the genre kurotto.
type Kurotto struct {
	Numbers Grid[int] // Unknown for an empty circle
}

// Rules implements Puzzle.
func (*Kurotto) Rules() string {
	return "Shade cells without a circle. Shaded cells that are joined by their edges form a block. " +
		"A number is how many cells there are in all the blocks that share an edge with its circle. An empty circle may have any number."
}

// Blank implements Puzzle.
func (p *Kurotto) Blank() Answer {
	return Answer{Cells: NewGrid(p.Numbers.Rows, p.Numbers.Cols, Empty)}
}

// Check implements Puzzle.
func (p *Kurotto) Check(a Answer) []Violation {
	var f faults
	shaded, totals := f.markedCells(a, Shaded), p.Values(a)
	for c, want := range p.Numbers.All() {
		switch {
		case want == NoClue:
		case shaded.At(c):
			f.add("shaded-clue", "this clue is shaded", c)
		case want != Unknown && totals.At(c) != want:
			f.add("number", fmt.Sprintf("the blocks at this number have %d cells, not %d", totals.At(c), want), c)
		}
	}
	return f
}

// Values returns the number that each unshaded cell would hold, and NoClue for a shaded cell.
func (*Kurotto) Values(a Answer) Grid[int] {
	shaded := a.holding(Shaded)
	blockAt, sizes := NewGrid(shaded.Rows, shaded.Cols, 0), []int{0}
	for _, block := range shaded.Areas(isTrue, nil) {
		for _, c := range block {
			blockAt.Set(c, len(sizes))
		}
		sizes = append(sizes, len(block))
	}
	return MapGrid(shaded, func(c Cell, isShaded bool) int {
		if isShaded {
			return NoClue
		}
		total, blocks := 0, blockAt.Pick(shaded.Neighbours(c))
		slices.Sort(blocks)
		for _, block := range slices.Compact(blocks) {
			total += sizes[block]
		}
		return total
	})
}

// Clues implements Puzzle.
func (p *Kurotto) Clues() []Shape { return drawCircledBoard(p.Numbers) }

// Draw implements Puzzle.
func (*Kurotto) Draw(a Answer) []Shape { return drawEach(a, Shaded, Fill) }
