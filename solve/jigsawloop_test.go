package solve_test

import (
	"math/rand/v2"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func TestJigsawLoop(t *testing.T) {
	blank := puzzle.Spec{Genre: "slitherlink", Grid: []string{". . . .", ". . . .", ". . . ."}}
	loops, err := puzzletest.Parse(t, blank).Problem.Answers(t.Context(), 2000)
	if err != nil {
		t.Fatal(err)
	}
	puzzletest.AgainstBruteForce(t, puzzletest.Trial{
		Rounds: 30,
		Puzzle: func(random *rand.Rand) puzzle.Spec {
			spec := puzzle.Spec{Genre: "jigsaw-loop", Grid: puzzletest.Scatter(random, 3, 4, 0.08, "_")}
			lines := loops[random.IntN(len(loops))].Lines
			// Small pieces, many of them alike, give several tilings and several loops.
			for _, cells := range splitRows(spec.Grid).Areas(func(token string) bool { return token == puzzle.Empty },
				func(_, _ puzzle.Cell) bool { return random.IntN(4) == 0 }) {
				spec.Pieces = append(spec.Pieces, puzzle.CutJigsawPiece(cells, lines).Spec())
			}
			return spec
		},
		Candidates: puzzletest.Cycles,
		Judged:     func(a puzzle.Answer) puzzle.Answer { return puzzle.Answer{Lines: a.Lines} },
	})
}
