package solve_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func TestSudokuWithoutDistantRepeats(t *testing.T) {
	for _, name := range []string{"diagonal", "anti-knight"} {
		t.Run(name, func(t *testing.T) {
			trySudoku(t, 10, func(_ *rand.Rand, s *puzzle.Spec) { s.Variants = []string{name} })
		})
	}
	// No board of 4 by 4 is anti-king, so this one is 5 by 5 with its rows as regions.
	t.Run("anti-king", func(t *testing.T) {
		trySudoku(t, 5, func(r *rand.Rand, s *puzzle.Spec) {
			s.Variants = []string{"anti-king", "diagonal"}[:1+r.IntN(2)]
			s.Regions = []string{"a a a a a", "b b b b b", "c c c c c", "d d d d d", "e e e e e"}
			s.Grid = append([]string{"1 2 3 4 5"}, puzzletest.Scatter(r, 4, 5, 0.05, "2", "5")...)
		})
	})
}

func TestDistantRepeatsCombineWithTightFit(t *testing.T) {
	for _, name := range []string{"diagonal", "anti-knight", "anti-king"} {
		spec := puzzle.Spec{
			Genre: "sudoku", Variants: []string{"tight-fit", name},
			Grid:  []string{"1/2 3 4 5", "4 5 1/2 3", "3 1/4 5 2", "5 2 3 1/4"},
			Split: []puzzle.Cell{{Row: 0, Col: 0}, {Row: 1, Col: 2}, {Row: 2, Col: 1}, {Row: 3, Col: 3}},
		}
		if answers, err := puzzletest.Parse(t, spec).Problem.Answers(t.Context(), 1); err != nil || len(answers) > 0 {
			t.Errorf("%s: %d answers, %v", name, len(answers), err)
		}
	}
}

func TestSudokuDots(t *testing.T) {
	for _, names := range [][]string{{"consecutive"}, {"kropki"}, {"consecutive-pairs"}, {"kropki-pairs"}, {"consecutive", "kropki-pairs"}} {
		t.Run(puzzletest.Text(names), func(t *testing.T) {
			has := func(name string) bool { return slices.Contains(names, name) }
			trySudoku(t, 7, func(r *rand.Rand, s *puzzle.Spec) {
				order := r.Perm(4)
				digits := shiftedRows([]string{"1", "2", "3", "4"}, func(row int) int { return row*2 + row/2 })
				s.Variants, s.Grid = names, puzzletest.Scatter(r, 4, 4, 0, "")
				for _, pair := range digits.NeighbourPairs() {
					a, b := 1+order[digits.At(pair[0])[0]-'1'], 1+order[digits.At(pair[1])[0]-'1']
					if r.IntN(2) == 0 {
						slices.Reverse(pair[:])
					}
					switch low, high := min(a, b), max(a, b); {
					case r.IntN(25) == 0, !has("consecutive") && !has("kropki") && r.IntN(3) > 0:
					case (has("kropki") || has("kropki-pairs")) && high == 2*low && (low > 1 || r.IntN(2) == 0):
						s.BlackDots = append(s.BlackDots, pair[:])
					case high == low+1:
						s.WhiteDots = append(s.WhiteDots, pair[:])
					}
				}
			})
		})
	}
}

func TestSudokuArrows(t *testing.T) {
	trySudoku(t, 20, func(r *rand.Rand, s *puzzle.Spec) {
		s.Variants, s.SumArrows = []string{"arrow"}, [][]puzzle.Cell{someCells(r, 4, 3+r.IntN(5)/4)}
		if r.IntN(2) == 0 {
			markSudoku([]string{"thermo", "killer", "even-odd"}[r.IntN(3)])(r, s)
		}
	})
}
