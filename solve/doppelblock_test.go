package solve_test

import (
	"iter"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func doppelblockTrial(killer bool) puzzletest.Trial {
	return puzzletest.Trial{
		Rounds: 30,
		Puzzle: func(random *rand.Rand) puzzle.Spec {
			// The givens keep brute force short.
			spec := puzzle.Spec{Genre: "doppelblock", Grid: append([]string{"1 . 2 . 3", "2 . . . ."}, puzzletest.Scatter(random, 3, 5, 0.06, "#")...)}
			spec.Top = someSideClues(random, 5, 0.2, "0", "1", "2", "3", "4", "5", "6")
			spec.Right = ". " + someSideClues(random, 4, 0.25, "0", "1", "3", "3", "5", "6", "?")
			if killer {
				spec.Top = ""
				spec.Variants, spec.Cages = []string{"killer"}, []puzzle.Cage{someCage(random, 5, 1)}
			}
			return spec
		},
		Candidates: func(p puzzle.Puzzle) iter.Seq[puzzle.Answer] {
			return latinFillings(p, func(c puzzle.Cell) []string {
				return digitOptions(p.(*puzzle.Doppelblock).Givens.At(c), 3, puzzle.Shaded)
			})
		},
	}
}

func TestDoppelblock(t *testing.T)       { puzzletest.AgainstBruteForce(t, doppelblockTrial(false)) }
func TestDoppelblockKiller(t *testing.T) { puzzletest.AgainstBruteForce(t, doppelblockTrial(true)) }

// The sum has too many sets of digits to list, so it is added up instead.
func TestDoppelblockWithALargeSum(t *testing.T) {
	digits := digitOptions(0, 16)
	grid := puzzle.FormatGrid(shiftedRows(strings.Fields("# "+strings.Join(digits[:11], " ")+" # "+strings.Join(digits[11:], " ")), func(row int) int { return row }))
	grid[0] = strings.Repeat(". ", 18)
	for sum, want := range map[string]int{"66": 1, "67": 0} {
		spec := puzzle.Spec{Genre: "doppelblock", Grid: grid, Left: sum + strings.Repeat(" .", 17)}
		if answers, err := puzzletest.Parse(t, spec).Problem.Answers(t.Context(), 2); err != nil || len(answers) != want {
			t.Errorf("a sum of %s has %d answers, want %d: %v", sum, len(answers), want, err)
		}
	}
}
