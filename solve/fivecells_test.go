package solve_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func TestFiveCells(t *testing.T) {
	puzzletest.AgainstBruteForce(t, puzzletest.Trial{
		Rounds: 40,
		Puzzle: func(random *rand.Rand) puzzle.Spec {
			return puzzle.Spec{Genre: "five-cells", Grid: puzzletest.Scatter(random, 4, 5, 0.2, "0", "1", "2", "2", "3", "3", "?")}
		},
		Candidates: everyDivision(4, 5, isFive),
	})
}

func TestFiveCellsWithAHole(t *testing.T) {
	puzzletest.AgainstBruteForce(t, puzzletest.Trial{
		Rounds: 40,
		Puzzle: func(random *rand.Rand) puzzle.Spec {
			grid := puzzletest.Scatter(random, 4, 4, 0.15, "1", "2", "3")
			r := random.IntN(4)
			row := strings.Fields(grid[r])
			row[random.IntN(4)] = puzzle.OffBoard
			grid[r] = strings.Join(row, " ")
			return puzzle.Spec{Genre: "five-cells", Grid: grid}
		},
		Candidates: everyDivision(4, 4, isFive),
	})
}

func TestFiveCellsNeedsAMultipleOfFive(t *testing.T) {
	p := puzzletest.Parse(t, puzzle.Spec{Genre: "five-cells", Grid: puzzle.FormatGrid(puzzle.NewGrid(32, 32, puzzle.Empty))})
	if answers, err := p.Problem.Answers(t.Context(), 1); len(answers) != 0 || err != nil {
		t.Errorf("got %d answers and the error %v", len(answers), err)
	}
}
