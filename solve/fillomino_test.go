package solve_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func fillominoTrial(change func(*rand.Rand, *puzzle.Spec)) puzzletest.Trial {
	return puzzletest.Trial{
		Rounds: 25,
		Puzzle: func(random *rand.Rand) puzzle.Spec {
			spec := puzzle.Spec{Genre: "fillomino", Grid: puzzletest.Scatter(random, 3, 3, 0.2, "1", "1", "2", "2", "3", "4", "6", "?")}
			change(random, &spec)
			return spec
		},
		Candidates: everyDivision(3, 3, func(int) bool { return true }),
	}
}

func TestFillomino(t *testing.T) {
	puzzletest.AgainstBruteForce(t, fillominoTrial(func(*rand.Rand, *puzzle.Spec) {}))
}

func TestFillominoOptimizer(t *testing.T) {
	puzzletest.AgainstBruteForce(t, fillominoTrial(func(_ *rand.Rand, spec *puzzle.Spec) { spec.Optimize = true }))
}

func TestFillominoXSums(t *testing.T) {
	puzzletest.AgainstBruteForce(t, fillominoTrial(func(random *rand.Rand, spec *puzzle.Spec) {
		spec.Variants = []string{"x-sums"}
		*spec.Side(puzzle.Directions()[random.IntN(4)]) = puzzletest.Scatter(random, 1, 3, 0.4, "1", "3", "4", "5", "7", "9", "11")[0]
	}))
}

// fillominoAnswers returns every answer, sorted, after checking that the search and the encoding agree on them.
func fillominoAnswers(t *testing.T, grid ...string) []string {
	t.Helper()
	const limit = 400
	p := puzzletest.Parse(t, puzzle.Spec{Genre: "fillomino", Grid: grid}).Problem
	var found [2][]string
	for i, problem := range []solve.Problem{p, solve.EncodingOnly(p)} {
		answers, err := problem.Answers(t.Context(), limit)
		if err != nil {
			t.Fatalf("%q: %v", grid, err)
		}
		if i == 0 && len(answers) == limit {
			return nil
		}
		for _, a := range answers {
			found[i] = append(found[i], puzzletest.Text(a.Solution()))
		}
		slices.Sort(found[i])
	}
	if !slices.Equal(found[0], found[1]) {
		t.Errorf("%q: the search finds %d answers and the encoding %d", grid, len(found[0]), len(found[1]))
	}
	return found[0]
}

func TestFillominoSearchAgreesWithEncoding(t *testing.T) {
	t.Parallel()
	const rounds = 30
	solvable := 0
	for seed := range uint64(rounds) {
		grid := puzzletest.Scatter(rand.New(rand.NewPCG(seed, 1)), 5, 5, 0.3, "1", "2", "3", "3", "4", "4", "5", "5", "6", "7")
		solvable += min(len(fillominoAnswers(t, grid...)), 1)
	}
	if solvable*5 < rounds {
		t.Errorf("only %d of %d puzzles have an answer, which proves little", solvable, rounds)
	}
}

func TestFillominoWithAClueAboveTheEncodedSizes(t *testing.T) {
	// Of 24 cells in a row, the 22 leaves a domino at either end, or one cell at each.
	answers := fillominoAnswers(t, strings.Repeat(". ", 10)+"22"+strings.Repeat(" .", 13))
	if len(answers) != 3 {
		t.Errorf("got %d answers, want 3", len(answers))
	}
}
