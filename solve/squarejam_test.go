package solve_test

import (
	"iter"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

// everySquareTiling puts a square of each side that fits on the first free cell, and so on.
func everySquareTiling(p puzzle.Puzzle) iter.Seq[puzzle.Answer] {
	return func(yield func(puzzle.Answer) bool) {
		var fill func(regions puzzle.Regions, label int) bool
		fill = func(regions puzzle.Regions, label int) bool {
			free := regions.Where(func(n int) bool { return n == 0 })
			if len(free) == 0 {
				return yield(puzzle.Answer{Regions: regions})
			}
			for side := 1; ; side++ {
				next := regions.Clone()
				for i := range side * side {
					c := free[0].Add(i/side, i%side)
					if !slices.Contains(free, c) {
						return true
					}
					next.Set(c, label)
				}
				if !fill(next, label+1) {
					return false
				}
			}
		}
		board := p.Blank().Regions
		fill(puzzle.NewGrid(board.Rows, board.Cols, 0), 1)
	}
}

func squareJamTrial(inequality bool) puzzletest.Trial {
	return puzzletest.Trial{
		Rounds: 30,
		Puzzle: func(random *rand.Rand) puzzle.Spec {
			spec := puzzle.Spec{Genre: "square-jam", Grid: puzzletest.Scatter(random, 4+random.IntN(2), 5, 0.03, "1", "1", "2", "2", "3", "4", "?")}
			if inequality {
				c := puzzle.Cell{Row: 1 + random.IntN(2), Col: 1 + random.IntN(3)}
				spec.Variants = []string{"inequality"}
				spec.Inequalities = [][]puzzle.Cell{{c, c.Step(puzzle.Directions()[random.IntN(4)])}}
			}
			return spec
		},
		Candidates: everySquareTiling,
	}
}

func TestSquareJam(t *testing.T)           { puzzletest.AgainstBruteForce(t, squareJamTrial(false)) }
func TestSquareJamInequality(t *testing.T) { puzzletest.AgainstBruteForce(t, squareJamTrial(true)) }
