package solve_test

import (
	"math/rand/v2"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func mastermindTrial(optimize bool, variants ...string) puzzletest.Trial {
	guesses := []string{"123", "640", "514", "356", "062", "411", "646"}
	return puzzletest.Trial{
		Rounds: 60,
		Puzzle: func(random *rand.Rand) puzzle.Spec {
			spec := puzzle.Spec{
				Genre: "mastermind", Variants: variants, Optimize: optimize, Digits: []int{0, 6}, Repeats: random.IntN(4) == 0,
				Grid: puzzletest.Scatter(random, 1, 3, 0.1, "0", "4"),
			}
			for range 1 + random.IntN(2) {
				spec.Guesses = append(spec.Guesses, puzzle.Guess{Digits: guesses[random.IntN(len(guesses))], Black: random.IntN(2), White: random.IntN(3)})
			}
			for col := range 2 * len(variants) {
				if marks := []*[][]puzzle.Cell{&spec.X, &spec.V}[random.IntN(2)]; random.IntN(3) == 0 {
					*marks = append(*marks, []puzzle.Cell{{Col: col}, {Col: col + 1}})
				}
			}
			return spec
		},
		Candidates: puzzletest.Fillings(digitOptions(0, 7, "0")...),
	}
}

func TestMastermind(t *testing.T)          { puzzletest.AgainstBruteForce(t, mastermindTrial(false)) }
func TestMastermindXV(t *testing.T)        { puzzletest.AgainstBruteForce(t, mastermindTrial(false, "xv")) }
func TestMastermindOptimizer(t *testing.T) { puzzletest.AgainstBruteForce(t, mastermindTrial(true)) }
