package generate

import (
	"slices"
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
)

func init() {
	add("mastermind",
		recipe{attempt: mastermind(5, false)},
		recipe{optimize: true, attempt: mastermind(5, true)},
		recipe{variant: "xv", attempt: mastermind(6, false, "xv")},
	)
}

func mastermind(length int, optimize bool, variants ...string) func(*maker) puzzle.Spec {
	return func(m *maker) puzzle.Spec {
		xv := slices.Contains(variants, "xv")
		spec := puzzle.Spec{
			Genre: "mastermind", Variants: variants, Digits: []int{1, 9}, Repeats: xv,
			Grid: puzzle.FormatGrid(puzzle.NewGrid(1, length, puzzle.Empty)),
		}
		row := func() []int {
			digits := m.Perm(9)[:length]
			for i := range digits {
				if digits[i]++; xv {
					digits[i] = 1 + m.IntN(9)
				}
			}
			return digits
		}
		secret := row()
		for xv && (len(spec.X) == 0 || len(spec.V) == 0) {
			secret, spec.X, spec.V = row(), nil, nil
			addXV(&spec, puzzle.MapGrid(puzzle.NewGrid(1, length, 0), func(c puzzle.Cell, _ int) int { return secret[c.Col] }))
		}
		for range 2 * length {
			var guess puzzle.Guess
			digits := row()
			for _, digit := range digits {
				guess.Digits += strconv.Itoa(digit)
			}
			if guess.Black, guess.White = puzzle.Pegs(digits, secret); guess.Black < length-1 {
				spec.Guesses = append(spec.Guesses, guess)
			}
		}
		current, guesses := func() puzzle.Spec { return spec }, removableItems(&spec.Guesses)
		if optimize {
			return m.leaveToOptimizer(current, guesses...)
		}
		return m.thin(current, guesses...)
	}
}
