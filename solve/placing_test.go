package solve_test

import (
	"iter"
	"math/bits"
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

// tryBothEngines is AgainstBruteForce, and holds the encoding to the same answers where a shortcut would hide it.
func tryBothEngines(t *testing.T, trial puzzletest.Trial) {
	t.Helper()
	puzzletest.AgainstBruteForce(t, trial)
	for seed := range trial.Rounds {
		spec := trial.Puzzle(rand.New(rand.NewPCG(uint64(seed), 1)))
		problem := puzzletest.Parse(t, spec).Problem
		var found [2][]string
		for i, engine := range []solve.Problem{problem, solve.EncodingOnly(problem)} {
			answers, err := engine.Answers(t.Context(), 1000)
			if err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			for _, a := range answers {
				found[i] = append(found[i], puzzletest.Text(a.Solution()))
			}
			slices.Sort(found[i])
		}
		if !slices.Equal(found[0], found[1]) {
			t.Fatalf("the shortcut finds %d answers and the encoding %d\n%s", len(found[0]), len(found[1]), puzzletest.Text(spec))
		}
	}
}

func bareGrid(rows, cols int) []string {
	return puzzle.FormatGrid(puzzle.NewGrid(rows, cols, puzzle.Empty))
}

// groupChoices returns candidates that combine every choice for each group of cells. A choice has a bit for each cell, which picks its token.
func groupChoices(a puzzle.Answer, groups [][]puzzle.Cell, tokens [2]string, allowed func(group []puzzle.Cell, choice uint) bool) iter.Seq[puzzle.Answer] {
	choices := make([][]uint, len(groups))
	for i, group := range groups {
		for choice := range uint(1) << len(group) {
			if allowed(group, choice) {
				choices[i] = append(choices[i], choice)
			}
		}
	}
	return func(yield func(puzzle.Answer) bool) {
		var fill func(int) bool
		fill = func(i int) bool {
			if i == len(groups) {
				return yield(a)
			}
			return !slices.ContainsFunc(choices[i], func(choice uint) bool {
				for k, c := range groups[i] {
					a.Cells.Set(c, tokens[choice>>k&1])
				}
				return !fill(i + 1)
			})
		}
		fill(0)
	}
}

// soManyARegion returns the candidates that shade n cells of each region.
func soManyARegion(n int, p puzzle.Puzzle, regions puzzle.Regions) iter.Seq[puzzle.Answer] {
	return groupChoices(p.Blank(), puzzle.RegionCells(regions), [2]string{puzzle.Empty, puzzle.Shaded}, func(_ []puzzle.Cell, choice uint) bool {
		return bits.OnesCount(choice) == n
	})
}

func TestNonogram(t *testing.T) {
	tryBothEngines(t, puzzletest.Trial{Rounds: 28, Candidates: puzzletest.Fillings(puzzle.Empty, puzzle.Shaded), Puzzle: func(random *rand.Rand) puzzle.Spec {
		size := [][2]int{{3, 3}, {2, 5}, {5, 2}, {1, 9}}[random.IntN(4)]
		picture := puzzle.Answer{Cells: puzzle.MapGrid(puzzle.NewGrid(size[0], size[1], ""), func(puzzle.Cell, string) string {
			return []string{puzzle.Empty, puzzle.Shaded}[random.IntN(2)]
		})}
		var clues []string
		for _, lane := range picture.Cells.Lanes() {
			clues = append(clues, new(puzzle.Nonogram).ClueAlong(picture, lane))
		}
		i, j := random.IntN(len(clues)), random.IntN(len(clues))
		switch random.IntN(3) {
		case 0:
			clues[i], clues[j] = clues[j], clues[i]
		case 1:
			clues[i], clues[j], clues[0] = puzzle.Empty, puzzle.Empty, puzzle.Empty
		}
		return puzzle.Spec{Genre: "nonogram", Grid: bareGrid(size[0], size[1]), Left: strings.Join(clues[:size[0]], " "), Top: strings.Join(clues[size[0]:], " ")}
	}})
}

func TestTents(t *testing.T) {
	tryBothEngines(t, puzzletest.Trial{Rounds: 30, Candidates: puzzletest.Fillings(puzzle.Empty, puzzle.TentToken), Puzzle: func(random *rand.Rand) puzzle.Spec {
		return puzzle.Spec{
			Genre: "tents", Grid: puzzletest.Scatter(random, 2, 5, 0.22, puzzle.TreeToken),
			Top: puzzletest.Scatter(random, 1, 5, 0.2, "0", "1")[0], Left: puzzletest.Scatter(random, 1, 2, 0.4, "0", "1", "1", "2")[0],
		}
	}})
}

func TestAkari(t *testing.T) {
	tryBothEngines(t, puzzletest.Trial{Rounds: 14, Candidates: puzzletest.Fillings(puzzle.Empty, puzzle.BulbToken), Puzzle: func(random *rand.Rand) puzzle.Spec {
		return puzzle.Spec{Genre: "akari", Grid: puzzletest.Scatter(random, 3, 4, 0.25, "#", "#", "#", "0", "1", "1", "2", "3")}
	}})
}

func TestMinesweeper(t *testing.T) {
	tryBothEngines(t, puzzletest.Trial{Rounds: 30, Candidates: puzzletest.Fillings(puzzle.Empty, puzzle.MineToken), Puzzle: func(random *rand.Rand) puzzle.Spec {
		return puzzle.Spec{Genre: "minesweeper", Grid: puzzletest.Scatter(random, 3, 3, 0.3, "?", "0", "1", "1", "2", "2", "3"), Mines: random.IntN(5)}
	}})
}

func TestNorinori(t *testing.T) {
	tryBothEngines(t, puzzletest.Trial{
		Rounds: 30,
		Puzzle: func(random *rand.Rand) puzzle.Spec {
			return puzzle.Spec{Genre: "norinori", Grid: bareGrid(4, 4), Regions: seededRegions(random, 4, 4, 2+random.IntN(3))}
		},
		Candidates: func(p puzzle.Puzzle) iter.Seq[puzzle.Answer] {
			return soManyARegion(2, p, p.(*puzzle.Norinori).Regions)
		},
	})
}

func TestLITS(t *testing.T) {
	puzzletest.AgainstBruteForce(t, puzzletest.Trial{
		Rounds: 12,
		Puzzle: func(random *rand.Rand) puzzle.Spec {
			return puzzle.Spec{Genre: "lits", Grid: bareGrid(3, 5), Regions: seededRegions(random, 3, 5, 2+random.IntN(4)/3)}
		},
		Candidates: func(p puzzle.Puzzle) iter.Seq[puzzle.Answer] { return soManyARegion(4, p, p.(*puzzle.LITS).Regions) },
	})
}

func TestBinairo(t *testing.T) {
	puzzletest.AgainstBruteForce(t, puzzletest.Trial{
		Rounds: 18,
		Puzzle: func(random *rand.Rand) puzzle.Spec {
			return puzzle.Spec{Genre: "binairo", Grid: puzzletest.Scatter(random, 4, 4+2*random.IntN(2), 0.33, "0", "1")}
		},
		Candidates: func(p puzzle.Puzzle) iter.Seq[puzzle.Answer] {
			givens := p.(*puzzle.Binairo).Givens
			return groupChoices(p.Blank(), givens.Lanes()[:givens.Rows], [2]string{"0", "1"}, func(row []puzzle.Cell, choice uint) bool {
				return 2*bits.OnesCount(choice) == len(row) && !slices.ContainsFunc(row, func(c puzzle.Cell) bool {
					return givens.At(c) == int(1-choice>>c.Col&1)
				})
			})
		},
	})
}

// Boards that brute force can cover seldom make the small engine learn or go far back.
func TestCountingEnginesAgreeOnLargerBoards(t *testing.T) {
	t.Parallel()
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 2))
		mines := puzzle.MapGrid(puzzle.NewGrid(9, 9, false), func(puzzle.Cell, bool) bool { return random.IntN(3) == 0 })
		count := func(cells []puzzle.Cell) int {
			return len(slices.DeleteFunc(cells, func(c puzzle.Cell) bool { return !mines.At(c) }))
		}
		spec := puzzle.Spec{Genre: "minesweeper", Mines: len(mines.Where(func(mine bool) bool { return mine })) + random.IntN(3)}
		spec.Grid = puzzle.FormatGrid(puzzle.MapGrid(mines, func(c puzzle.Cell, mine bool) string {
			if mine || random.IntN(3) == 0 {
				return puzzle.Empty
			}
			return strconv.Itoa(count(mines.Touching(c)))
		}))
		problem := puzzletest.Parse(t, spec).Problem
		got, err := problem.Answers(t.Context(), 40)
		want, encodingErr := solve.EncodingOnly(problem).Answers(t.Context(), 40)
		if err != nil || encodingErr != nil || len(got) != len(want) {
			t.Errorf("seed %d: %d answers, %v; the encoding has %d, %v", seed, len(got), err, len(want), encodingErr)
		}
	}
}

// Trying every way to fail would take these far longer than any time limit.
func TestCountsThatCannotAddUpAreRefuted(t *testing.T) {
	ones := func(n int) string { return strings.Repeat("1 ", n) }
	for _, spec := range []puzzle.Spec{
		{Genre: "nonogram", Grid: bareGrid(30, 31), Top: ones(31), Left: ones(30)},
		{Genre: "binairo", Grid: bareGrid(8, 36)},
	} {
		if answers, err := puzzletest.Parse(t, spec).Problem.Answers(effort.Limit(t.Context(), 200), 1); err != nil || len(answers) > 0 {
			t.Errorf("%s: %d answers, %v", spec.Genre, len(answers), err)
		}
	}
}
