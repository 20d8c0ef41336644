package solve_test

import (
	"iter"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func pentopiaTrial(optimize bool) puzzletest.Trial {
	const rows, cols = 4, 5
	// Three pentominoes with gaps between them do not fit, so no more than two are tried.
	pieces := append(slices.Concat(joinedSets(rows, cols, isFive)...), 0)
	var shadings []uint
	for i, a := range pieces {
		for _, b := range pieces[i:] {
			// A pair that shares a cell, or an edge between rows, is sure to fail and is left out for speed.
			if a&(b|b<<cols|b>>cols) == 0 {
				shadings = append(shadings, a|b)
			}
		}
	}
	return puzzletest.Trial{
		Rounds: 12,
		Puzzle: func(random *rand.Rand) puzzle.Spec {
			grid := puzzletest.Scatter(random, rows, cols, 0.1, "^", ">", "v", "<", "^>", "v<", "><", "^>v", "?")
			return puzzle.Spec{Genre: "pentopia", Optimize: optimize, Grid: grid}
		},
		Candidates: func(p puzzle.Puzzle) iter.Seq[puzzle.Answer] {
			return func(yield func(puzzle.Answer) bool) {
				a := p.Blank()
				for _, set := range shadings {
					for c := range a.Cells.All() {
						a.Cells.Set(c, []string{puzzle.Empty, puzzle.Shaded}[set>>(c.Row*cols+c.Col)&1])
					}
					if !yield(a) {
						return
					}
				}
			}
		},
		Minimize: true,
	}
}

func TestPentopia(t *testing.T)          { puzzletest.AgainstBruteForce(t, pentopiaTrial(false)) }
func TestPentopiaOptimizer(t *testing.T) { puzzletest.AgainstBruteForce(t, pentopiaTrial(true)) }
