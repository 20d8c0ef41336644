package transcribe

import (
	"fmt"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
)

// JigsawLoop reads an empty board and the pieces beside it.
func JigsawLoop(s *Sheet) {
	s.answer = bordersAnswer
	s.claimed[allOutside], s.claimed[allDots] = true, true
	s.cutouts()
	if len(s.leftovers()) > 0 {
		return
	}
	for i, tile := range s.board.Tiles() {
		s.Spec.Pieces = append(s.Spec.Pieces, s.jigsawPiece(i+1, tile).Spec())
	}
	if len(s.Spec.Pieces) == 0 {
		s.problem(puzzle.Cell{}, "found no pieces beside the board")
	}
}

func (s *Sheet) jigsawPiece(number int, tile mark.Tile) puzzle.JigsawPiece {
	lines := puzzle.NewGrid(tile.Cells.Rows+1, tile.Cells.Cols+1, puzzle.Arms(0))
	for i, side := range tile.Sides {
		if s.isBold(Key{s.besideBoard(tile.At), fmt.Sprintf("line %d of piece %d", i+1, number)}, side.Bold) {
			from, along := side.Cell.Step(side.Direction), puzzle.Right+puzzle.Down-side.Direction
			to := from.Step(along)
			lines.Set(from, lines.At(from)|puzzle.ArmsOf(along))
			lines.Set(to, lines.At(to)|puzzle.ArmsOf(along.Opposite()))
		}
	}
	return puzzle.CutJigsawPiece(tile.Cells.Where(func(in bool) bool { return in }), lines)
}
