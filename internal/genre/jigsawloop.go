package genre

import (
	"fmt"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "jigsaw-loop", Title: "Jigsaw Loop",
		Clues:  Clues{Keys: "_", Fields: "pieces"},
		Reader: readJigsawLoop,
	}, parse.JigsawLoop, solve.JigsawLoop)
}

// readJigsawLoop reads an empty board and the pieces beside it.
func readJigsawLoop(t *transcribe.Transcript) {
	t.Answer = transcribe.BordersAnswer
	t.ClaimAll(transcribe.AllOutside | transcribe.AllDots)
	t.Cutouts()
	if t.Unexplained() > 0 {
		return
	}
	for i, tile := range t.Beside.Tiles() {
		t.Spec.Pieces = append(t.Spec.Pieces, jigsawPiece(t, i+1, tile).Spec())
	}
	if len(t.Spec.Pieces) == 0 {
		t.Problem(puzzle.Cell{}, "found no pieces beside the board")
	}
}

func jigsawPiece(t *transcribe.Transcript, number int, tile mark.Tile) puzzle.JigsawPiece {
	lines := puzzle.NewGrid(tile.Cells.Rows+1, tile.Cells.Cols+1, puzzle.Arms(0))
	for i, side := range tile.Sides {
		if t.Is(transcribe.Key{Cell: t.BesideBoard(tile.At), Part: fmt.Sprintf("line %d of piece %d", i+1, number)}, side.Bold, scene.Bold, scene.Thin) {
			from, along := side.Cell.Step(side.Direction), puzzle.Right+puzzle.Down-side.Direction
			to := from.Step(along)
			lines.Set(from, lines.At(from)|puzzle.ArmsOf(along))
			lines.Set(to, lines.At(to)|puzzle.ArmsOf(along.Opposite()))
		}
	}
	return puzzle.CutJigsawPiece(tile.Cells.Where(func(in bool) bool { return in }), lines)
}
