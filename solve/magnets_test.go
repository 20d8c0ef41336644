package solve_test

import (
	"math/rand/v2"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func magnetsTrial(optimize bool) puzzletest.Trial {
	layouts := [][]string{{"a a b b", "c d d e"}, {"a b b c", "a d d c"}, {"a a b c", "d d b c"}}
	return puzzletest.Trial{
		Rounds: 12,
		Puzzle: func(random *rand.Rand) puzzle.Spec {
			return puzzle.Spec{
				Genre: "magnets", Optimize: optimize, Grid: puzzletest.Scatter(random, 2, 4, 0.08, "+", "-", "#"),
				Regions: layouts[random.IntN(len(layouts))],
				Top:     someSideClues(random, 4, 0.3, "1/1", "0/.", "./1", "1/0", "./."),
				Left:    someSideClues(random, 2, 0.4, "1/1", "2/.", "./1", "?/2"),
			}
		},
		Candidates: puzzletest.Fillings(".", "+", "-"),
	}
}

func TestMagnets(t *testing.T)          { puzzletest.AgainstBruteForce(t, magnetsTrial(false)) }
func TestMagnetsOptimizer(t *testing.T) { puzzletest.AgainstBruteForce(t, magnetsTrial(true)) }
