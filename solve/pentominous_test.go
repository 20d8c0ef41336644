package solve_test

import (
	"math/rand/v2"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func pentominousTrial(thermo bool) puzzletest.Trial {
	return puzzletest.Trial{
		Rounds: 16,
		Puzzle: func(random *rand.Rand) puzzle.Spec {
			spec := puzzle.Spec{Genre: "pentominous", Grid: puzzletest.Scatter(random, 4, 5, 0.08, "F", "I", "L", "N", "P", "T", "U", "V", "Y", "?")}
			if thermo {
				bulb := puzzle.Cell{Row: random.IntN(3), Col: random.IntN(3)}
				spec.Variants = []string{"thermo"}
				spec.Thermometers = [][]puzzle.Cell{{bulb, bulb.Add(1, 1), bulb.Add(1, 2)}}
			}
			return spec
		},
		Candidates: everyDivision(4, 5, isFive),
	}
}

func TestPentominous(t *testing.T)       { puzzletest.AgainstBruteForce(t, pentominousTrial(false)) }
func TestPentominousThermo(t *testing.T) { puzzletest.AgainstBruteForce(t, pentominousTrial(true)) }
