package solve_test

import (
	"iter"
	"math/rand/v2"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func skyscrapersTrial(optimize bool) puzzletest.Trial {
	return puzzletest.Trial{
		Rounds: 40,
		Puzzle: func(random *rand.Rand) puzzle.Spec {
			spec := puzzle.Spec{Genre: "skyscrapers", Optimize: optimize, Grid: puzzletest.Scatter(random, 4, 4, 0.05, "1", "2", "3", "4")}
			for _, side := range puzzle.Directions() {
				*spec.Side(side) = someSideClues(random, 4, 0.4, "1", "2", "2", "3", "4", "?", "o", "o", "o", "o")
			}
			return spec
		},
		Candidates: func(p puzzle.Puzzle) iter.Seq[puzzle.Answer] {
			return latinFillings(p, func(puzzle.Cell) []string { return digitOptions(0, 4) })
		},
	}
}

func TestSkyscrapers(t *testing.T)          { puzzletest.AgainstBruteForce(t, skyscrapersTrial(false)) }
func TestSkyscrapersOptimizer(t *testing.T) { puzzletest.AgainstBruteForce(t, skyscrapersTrial(true)) }
