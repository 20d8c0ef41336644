package solve_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/effort"
	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

// shadeGenres make random puzzles of the genres that package shade searches.
var shadeGenres = map[string]func(random *rand.Rand, rows, cols int) puzzle.Spec{
	"hitori": func(random *rand.Rand, rows, cols int) puzzle.Spec {
		return puzzle.Spec{Grid: puzzletest.Scatter(random, rows, cols, 0.95, numbersUpTo(1, max(rows, cols)+1, "?")...)}
	},
	"kurodoko": func(random *rand.Rand, rows, cols int) puzzle.Spec {
		return puzzle.Spec{Grid: puzzletest.Scatter(random, rows, cols, 0.2, numbersUpTo(2, rows+cols-1, "?")...)}
	},
	"heyawake": func(random *rand.Rand, rows, cols int) puzzle.Spec {
		regions, clues := seededRegions(random, rows, cols, 1+rows*cols/4), puzzle.NewGrid(rows, cols, puzzle.Empty)
		seen := map[string]bool{}
		for i, label := range strings.Fields(strings.Join(regions, " ")) {
			if !seen[label] && random.IntN(2) == 0 {
				clues.Set(puzzle.Cell{Row: i / cols, Col: i % cols}, []string{"0", "1", "1", "2", "2", "3"}[random.IntN(6)])
			}
			seen[label] = true
		}
		return puzzle.Spec{Grid: puzzle.FormatGrid(clues), Regions: regions}
	},
	"nurikabe": func(random *rand.Rand, rows, cols int) puzzle.Spec {
		return puzzle.Spec{Grid: puzzletest.Scatter(random, rows, cols, 0.14, numbersUpTo(1, rows+cols-1, "?")...)}
	},
	"kurotto": func(random *rand.Rand, rows, cols int) puzzle.Spec {
		// Random numbers would seldom fit, so these are true of some shading.
		shading := puzzle.MapGrid(puzzle.NewGrid(rows, cols, ""), func(puzzle.Cell, string) string {
			return []string{puzzle.Empty, puzzle.Shaded}[random.IntN(2)]
		})
		totals := new(puzzle.Kurotto).Values(puzzle.Answer{Cells: shading})
		return puzzle.Spec{Grid: puzzle.FormatGrid(puzzle.MapGrid(totals, func(_ puzzle.Cell, n int) string {
			if n == puzzle.NoClue {
				return puzzle.Empty
			}
			return []string{puzzle.Empty, "?", strconv.Itoa(n), strconv.Itoa(n), strconv.Itoa(n)}[random.IntN(5)]
		}))}
	},
	"yin-yang": func(random *rand.Rand, rows, cols int) puzzle.Spec {
		return puzzle.Spec{Grid: puzzletest.Scatter(random, rows, cols, 0.2, "o", "@")}
	},
}

func numbersUpTo(low, high int, others ...string) []string {
	for n := low; n <= high; n++ {
		others = append(others, strconv.Itoa(n))
	}
	return others
}

func someShadePuzzle(name string, random *rand.Rand, rows, cols int) puzzle.Spec {
	spec := shadeGenres[name](random, rows, cols)
	spec.Genre = name
	return spec
}

func TestShadeGenres(t *testing.T) {
	sizes := [][2]int{{3, 4}, {3, 3}, {3, 3}, {3, 3}, {2, 4}, {4, 2}, {1, 4}, {2, 1}, {1, 1}}
	for name := range shadeGenres {
		t.Run(name, func(t *testing.T) {
			candidates := puzzletest.Fillings(puzzle.Empty, puzzle.Shaded)
			if name == "yin-yang" {
				candidates = puzzletest.Fillings(puzzle.WhiteStone, puzzle.BlackStone)
			}
			puzzletest.AgainstBruteForce(t, puzzletest.Trial{Rounds: 30, Candidates: candidates, Puzzle: func(random *rand.Rand) puzzle.Spec {
				size := sizes[random.IntN(len(sizes))]
				return someShadePuzzle(name, random, size[0], size[1])
			}})
		})
	}
}

// sameAnswersBothWays compares the search with the encoding, and reports whether it compared any answers.
func sameAnswersBothWays(t *testing.T, spec puzzle.Spec) bool {
	t.Helper()
	const limit = 100
	p := puzzletest.Parse(t, spec).Problem
	var found [2][]string
	for i, problem := range []solve.Problem{p, solve.EncodingOnly(p)} {
		answers, err := problem.Answers(t.Context(), limit)
		if err != nil {
			t.Fatalf("%s: %v", puzzletest.Text(spec), err)
		}
		if i == 0 && len(answers) == limit {
			return false
		}
		for _, a := range answers {
			found[i] = append(found[i], puzzletest.Text(a.Solution()))
		}
		slices.Sort(found[i])
	}
	if !slices.Equal(found[0], found[1]) {
		t.Errorf("%s: the search finds %d answers and the encoding %d", puzzletest.Text(spec), len(found[0]), len(found[1]))
	}
	return len(found[0]) > 0
}

// Boards that brute force can cover are too small for the search to learn much, and a wrong lesson loses answers.
func TestShadeSearchAgreesWithEncoding(t *testing.T) {
	const rounds = 30
	for name := range shadeGenres {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			compared := 0
			for seed := range uint64(rounds) {
				if sameAnswersBothWays(t, someShadePuzzle(name, rand.New(rand.NewPCG(seed, 1)), 5, 4+int(seed%2))) {
					compared++
				}
			}
			if compared*10 < rounds {
				t.Errorf("only %d of %d puzzles have a few answers, which proves little", compared, rounds)
			}
		})
	}
}

func TestPatchesTooLargeToSpellOut(t *testing.T) {
	for _, spec := range []puzzle.Spec{
		{Genre: "nurikabe", Grid: []string{"14 . . . .", ". . . . .", ". . . . .", ". . . . 1"}},
		{Genre: "kurotto", Grid: []string{"13 . . ? .", ". . . . .", ". ? . . .", ". . . . 0"}},
	} {
		if !sameAnswersBothWays(t, spec) {
			t.Errorf("%s has no answers, or too many to compare", spec.Genre)
		}
	}
}

func TestShadeSearchKeepsToItsAllowance(t *testing.T) {
	spec := puzzle.Spec{Genre: "yin-yang", Grid: puzzle.FormatGrid(puzzle.NewGrid(puzzle.MaxSide, puzzle.MaxSide, puzzle.Empty))}
	if _, err := puzzletest.Parse(t, spec).Problem.Answers(effort.Limit(t.Context(), 20), 2); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}
