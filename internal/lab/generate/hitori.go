package generate

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

func init() { add("hitori", recipe{attempt: hitori}) }

// hitori shades all that it can of a Latin square, and has each shaded cell repeat an unshaded number.
func hitori(m *maker) puzzle.Spec {
	const side = 8
	a := m.scatteredShading(side, side*side)
	rows, cols, digits := m.Perm(side), m.Perm(side), m.Perm(side)
	numbers := puzzle.MapGrid(a.Cells, func(c puzzle.Cell, _ string) int { return 1 + digits[(rows[c.Row]+cols[c.Col])%side] })
	lanes := numbers.Lanes()
	for _, c := range shadedCells(a) {
		inLine := slices.DeleteFunc(slices.Concat(lanes[c.Row], lanes[side+c.Col]), func(c puzzle.Cell) bool { return a.Cells.At(c) == puzzle.Shaded })
		numbers.Set(c, numbers.At(inLine[m.IntN(len(inLine))]))
	}
	s := newSketch("hitori", side)
	s.writeNumbers(numbers)
	return s.spec()
}
