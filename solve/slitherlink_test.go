package solve_test

import (
	"math/rand/v2"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func slitherlinkTrial(optimize bool) puzzletest.Trial {
	return puzzletest.Trial{
		Rounds: 30,
		Puzzle: func(random *rand.Rand) puzzle.Spec {
			return puzzle.Spec{Genre: "slitherlink", Optimize: optimize, Grid: puzzletest.Scatter(random, 3, 4, 0.3, "0", "1", "2", "2", "3", "?")}
		},
		Candidates: puzzletest.Cycles,
		Minimize:   true,
	}
}

func TestSlitherlink(t *testing.T)          { puzzletest.AgainstBruteForce(t, slitherlinkTrial(false)) }
func TestSlitherlinkOptimizer(t *testing.T) { puzzletest.AgainstBruteForce(t, slitherlinkTrial(true)) }
