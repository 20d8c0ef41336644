package solve_test

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

// optionFillings puts one of its options in every cell, in every way.
func optionFillings(p puzzle.Puzzle, options func(puzzle.Cell) []string) iter.Seq[puzzle.Answer] {
	return func(yield func(puzzle.Answer) bool) {
		a := p.Blank()
		all := puzzle.MapGrid(a.Cells, func(c puzzle.Cell, _ string) []string { return options(c) })
		var fill func(int) bool
		fill = func(i int) bool {
			if i == all.Rows*all.Cols {
				return yield(a)
			}
			c := puzzle.Cell{Row: i / all.Cols, Col: i % all.Cols}
			return !slices.ContainsFunc(all.At(c), func(token string) bool {
				a.Cells.Set(c, token)
				return !fill(i + 1)
			})
		}
		fill(0)
	}
}

func TestKakuro(t *testing.T) {
	boards := [][]string{
		{"# %s/. %s/.", "./%s . .", "./%s . 4"},
		{"# %s/. %s/. %s/.", "./%s . 3 .", "./%s 1 . #"},
	}
	puzzletest.AgainstBruteForce(t, puzzletest.Trial{Rounds: 16, Puzzle: func(r *rand.Rand) puzzle.Spec {
		spec := puzzle.Spec{Genre: "kakuro"}
		for _, row := range boards[r.IntN(len(boards))] {
			for strings.Contains(row, "%s") {
				row = strings.Replace(row, "%s", []string{puzzle.Empty, strconv.Itoa(5 + r.IntN(9))}[min(r.IntN(4), 1)], 1)
			}
			spec.Grid = append(spec.Grid, row)
		}
		return spec
	}, Candidates: func(p puzzle.Puzzle) iter.Seq[puzzle.Answer] {
		kakuro := p.(*puzzle.Kakuro)
		return optionFillings(p, func(c puzzle.Cell) []string {
			if kakuro.Blocks.At(c) {
				return []string{puzzle.Empty}
			}
			return digitOptions(kakuro.Givens.At(c), puzzle.KakuroDigits)
		})
	}})
}

func TestKakuroConflictNamesTheSums(t *testing.T) {
	spec := puzzle.Spec{Genre: "kakuro", Grid: []string{"# 17/. #", "./3 . .", "./12 . ."}}
	want := "the puzzle has no solution; check the across sum at row 2, column 1; the down sum at row 1, column 2"
	if got := genre.Solve(t.Context(), spec).Message; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func fourByFourSquares(p puzzle.Puzzle) iter.Seq[puzzle.Answer] {
	return latinFillings(p, func(puzzle.Cell) []string { return digitOptions(0, 4) })
}

func TestCalcudoku(t *testing.T) {
	regions := []string{"a a b b", "a c c b", "d e e b", "g e f f"}
	targets := map[string][]int{"+": {3, 5, 6, 7, 9, 11}, "-": {0, 1, 2, 3}, "*": {0, 4, 6, 8, 12, 20, 24, 36}, "/": {0, 1, 2, 3, 4}, "": {0, 1, 2, 3, 4, 8, 9}}
	for _, operation := range []string{"+", "-", "*", "/", ""} {
		t.Run("by"+operation, func(t *testing.T) {
			puzzletest.AgainstBruteForce(t, puzzletest.Trial{Rounds: 10, Candidates: fourByFourSquares, Puzzle: func(r *rand.Rand) puzzle.Spec {
				clues := puzzle.NewGrid(4, 4, puzzle.Empty)
				clues.Set(puzzle.Cell{Row: 3}, fmt.Sprint(1+r.IntN(4), operation))
				clues.Set(puzzle.Cell{Row: r.IntN(3), Col: 1 + r.IntN(3)}, fmt.Sprint(targets[operation][r.IntN(len(targets[operation]))], operation))
				return puzzle.Spec{Genre: "calcudoku", Grid: puzzle.FormatGrid(clues), Regions: regions}
			}})
		})
	}
}

func TestFutoshiki(t *testing.T) {
	puzzletest.AgainstBruteForce(t, puzzletest.Trial{Rounds: 20, Candidates: fourByFourSquares, Puzzle: func(r *rand.Rand) puzzle.Spec {
		spec := puzzle.Spec{Genre: "futoshiki", Grid: puzzletest.Scatter(r, 4, 4, 0.1, "1", "2", "3", "4")}
		walk := someCells(r, 4, 6)
		for i := range walk[1:] {
			pair := slices.Clone(walk[i : i+2])
			if r.IntN(3) == 0 {
				slices.Reverse(pair)
			}
			spec.Inequalities = append(spec.Inequalities, pair)
		}
		return spec
	}})
}

func TestSuguru(t *testing.T) {
	boards := [][]string{{"a a b", "a a b"}, {"a a", "a a", "b b"}, {"a a a", "a b b"}, {"a a b b c c c"}}
	puzzletest.AgainstBruteForce(t, puzzletest.Trial{Rounds: 20, Puzzle: func(r *rand.Rand) puzzle.Spec {
		regions := boards[r.IntN(len(boards))]
		spec := puzzle.Spec{Genre: "suguru", Regions: regions, Grid: puzzletest.Scatter(r, len(regions), len(strings.Fields(regions[0])), 0.1, "1")}
		spec.Grid[0] = []string{".", "2"}[r.IntN(2)] + spec.Grid[0][1:]
		return spec
	}, Candidates: func(p puzzle.Puzzle) iter.Seq[puzzle.Answer] {
		suguru := p.(*puzzle.Suguru)
		regions := puzzle.RegionCells(suguru.Regions)
		return optionFillings(p, func(c puzzle.Cell) []string {
			return digitOptions(suguru.Givens.At(c), len(regions[suguru.Regions.At(c)-1]))
		})
	}})
}

func TestEasyAsABC(t *testing.T) {
	puzzletest.AgainstBruteForce(t, puzzletest.Trial{Rounds: 24, Puzzle: func(r *rand.Rand) puzzle.Spec {
		spec := puzzle.Spec{Genre: "easy-as-abc", Letters: "ABCD"[:2+r.IntN(3)]}
		letters := strings.Split(spec.Letters, "")
		spec.Grid = puzzletest.Scatter(r, 4, 4, 0.05, letters...)
		for _, side := range puzzle.Directions() {
			*spec.Side(side) = someSideClues(r, 4, 0.2, letters...)
		}
		return spec
	}, Candidates: func(p puzzle.Puzzle) iter.Seq[puzzle.Answer] {
		// A filling may have a shaded cell twice in a lane, so those stand in for the gaps.
		options := slices.Concat(p.(*puzzle.EasyAsABC).Letters, map[int][]string{2: {puzzle.Shaded}, 3: {puzzle.Empty}}[len(p.(*puzzle.EasyAsABC).Letters)])
		return func(yield func(puzzle.Answer) bool) {
			for a := range latinFillings(p, func(puzzle.Cell) []string { return options }) {
				cells := puzzle.MapGrid(a.Cells, func(_ puzzle.Cell, token string) string {
					return strings.Replace(token, puzzle.Shaded, puzzle.Empty, 1)
				})
				if !yield(puzzle.Answer{Cells: cells}) {
					return
				}
			}
		}
	}})
}
