package generate

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

func init() {
	add("jigsaw-loop", recipe{attempt: func(m *maker) puzzle.Spec { return jigsawLoop(m, 8, 14) }})
}

// jigsawLoop cuts a random loop on a square board into pieces of three to seven cells.
func jigsawLoop(m *maker, side, count int) puzzle.Spec {
	spec := puzzle.Spec{Genre: "jigsaw-loop", Grid: puzzle.FormatGrid(puzzle.NewGrid(side, side, puzzle.Empty))}
	lines := m.answer(puzzle.Spec{Genre: "slitherlink", Grid: spec.Grid}).Lines
	var pieces [][]puzzle.Cell
	for pieces == nil || slices.ContainsFunc(pieces, func(cells []puzzle.Cell) bool { return len(cells) < 3 || len(cells) > 7 }) {
		pieces = puzzle.RegionCells(m.regions(side, side, count))
	}
	for _, cells := range pieces {
		spec.Pieces = append(spec.Pieces, puzzle.CutJigsawPiece(cells, lines).Spec())
	}
	return spec
}
