package solve_test

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

// scatteredLoop tries boards of 4 by 5 with some of the tokens.
func scatteredLoop(spec puzzle.Spec, chance float64, tokens string) puzzletest.Trial {
	return puzzletest.Trial{
		Rounds: 20,
		Puzzle: func(random *rand.Rand) puzzle.Spec {
			spec.Grid = puzzletest.Scatter(random, 4, 5, chance, strings.Fields(tokens)...)
			return spec
		},
		Candidates: puzzletest.Cycles,
	}
}

func TestYajilin(t *testing.T) {
	trial := scatteredLoop(puzzle.Spec{Genre: "yajilin"}, 0.12, "# ?^ 0> 1> 0< 1< 0v 1v 1^")
	trial.Candidates = func(p puzzle.Puzzle) iter.Seq[puzzle.Answer] {
		return func(yield func(puzzle.Answer) bool) {
			for a := range puzzletest.Cycles(p) {
				a.Cells = puzzle.MapGrid(p.(*puzzle.Yajilin).Blocks, func(c puzzle.Cell, block *puzzle.Pointer) string {
					if block == nil && a.Lines.At(c) == 0 {
						return puzzle.Shaded
					}
					return puzzle.Empty
				})
				if !yield(a) {
					return
				}
			}
		}
	}
	puzzletest.AgainstBruteForce(t, trial)
}

const castleTokens = "# @ o @0> @1> 1> 2> o1> @1< @1v 0^ @2^ @?v"

func TestCastleWall(t *testing.T) {
	puzzletest.AgainstBruteForce(t, scatteredLoop(puzzle.Spec{Genre: "castle-wall"}, 0.13, castleTokens))
}

func TestCastleWallOptimizer(t *testing.T) {
	trial := scatteredLoop(puzzle.Spec{Genre: "castle-wall", Optimize: true}, 0.1, castleTokens)
	trial.Minimize = true
	puzzletest.AgainstBruteForce(t, trial)
}

func TestPointersInOneLaneShareTheirCount(t *testing.T) {
	lanes := []string{"2> . . 1> . . .", "1> . . 1> . . .", "0> . . 1> . . .", ". . . 2< . . 2<", "1> . . 1< . . ."}
	puzzletest.AgainstBruteForce(t, puzzletest.Trial{
		Rounds: 10,
		Puzzle: func(random *rand.Rand) puzzle.Spec {
			return puzzle.Spec{Genre: "castle-wall", Grid: []string{lanes[random.IntN(len(lanes))], ". . . . . . .", ". . . . . . ."}}
		},
		Candidates: puzzletest.Cycles,
	})
}

func TestGeradeweg(t *testing.T) {
	puzzletest.AgainstBruteForce(t, scatteredLoop(puzzle.Spec{Genre: "geradeweg"}, 0.13, "o o 1 2 2 3 4"))
}

func TestBalanceLoop(t *testing.T) {
	puzzletest.AgainstBruteForce(t, scatteredLoop(puzzle.Spec{Genre: "balance-loop"}, 0.13, "o @ o @ o2 o4 o3 @3 @4 @5"))
}

func TestBalanceLoopOptimizer(t *testing.T) {
	puzzletest.AgainstBruteForce(t, scatteredLoop(puzzle.Spec{Genre: "balance-loop", Optimize: true}, 0.15, "o @ o @ o2 @4"))
}

var loopLayouts = [][]string{
	{"a a b b b", "a a b b b", "c c c d d", "c c c d d"},
	{"a a a a a", "a b b c a", "d b c c a", "d d d a a"},
	{"a b b b c", "a a b c c", "d a b c e", "d d d e e"},
	{"a a a a a", "a a a a a", "a a a a a", "a a a a a"},
}

// numberedLoop tries boards of 4 by 5 with a number in some regions, which may be one too large to reach.
func numberedLoop(genre string, variants ...string) puzzletest.Trial {
	trial := scatteredLoop(puzzle.Spec{}, 0, "")
	trial.Puzzle = func(random *rand.Rand) puzzle.Spec {
		layout := loopLayouts[random.IntN(len(loopLayouts))]
		labels := strings.Fields(strings.Join(layout, " "))
		grid := puzzle.MapGrid(puzzle.NewGrid(4, 5, ""), func(c puzzle.Cell, _ string) string {
			if i := c.Row*5 + c.Col; slices.Index(labels, labels[i]) == i && random.IntN(5) < 2-len(variants) {
				size := strings.Count(strings.Join(labels, ""), labels[i])
				return strconv.Itoa(size + 1 - random.IntN(min(size+1, 6)))
			}
			return puzzle.Empty
		})
		spec := puzzle.Spec{Genre: genre, Variants: variants, Grid: puzzle.FormatGrid(grid), Regions: layout}
		for range variants {
			cells := grid.Where(func(string) bool { return random.IntN(2) == 0 })
			spec.ExtraRegions = append(spec.ExtraRegions, puzzle.Cage{Cells: cells, Value: new(2 + random.IntN(4))})
		}
		return spec
	}
	return trial
}

func TestMaxiLoop(t *testing.T) { puzzletest.AgainstBruteForce(t, numberedLoop("maxi-loop")) }
func TestLiarLoop(t *testing.T) { puzzletest.AgainstBruteForce(t, numberedLoop("liar-loop")) }

func TestMaxiLoopExtraRegions(t *testing.T) {
	puzzletest.AgainstBruteForce(t, numberedLoop("maxi-loop", "extra-regions"))
}

func TestRegionalLoop(t *testing.T) {
	trial := scatteredLoop(puzzle.Spec{Genre: "regional-loop"}, 0.08, "o")
	circles := trial.Puzzle
	trial.Puzzle = func(random *rand.Rand) puzzle.Spec {
		spec := circles(random)
		spec.Regions = loopLayouts[random.IntN(len(loopLayouts))]
		return spec
	}
	puzzletest.AgainstBruteForce(t, trial)
}

func TestNoLoopCoversAnOddBoard(t *testing.T) {
	rows := func(token string) []string { return slices.Repeat([]string{strings.Repeat(token, 31)}, 31) }
	p := puzzletest.Parse(t, puzzle.Spec{Genre: "maxi-loop", Grid: rows(". "), Regions: rows("a ")})
	if answers, err := p.Problem.Answers(t.Context(), 1); err != nil || len(answers) > 0 {
		t.Errorf("got %d answers and error %v, want neither", len(answers), err)
	}
}
