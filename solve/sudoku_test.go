package solve_test

import (
	"iter"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func sudokuFillings(p puzzle.Puzzle) iter.Seq[puzzle.Answer] {
	sudoku := p.(*puzzle.Sudoku)
	return latinFillings(p, func(c puzzle.Cell) (options []string) {
		if !sudoku.Split.At(c) {
			return digitOptions(sudoku.Givens.At(c), sudoku.Digits)
		}
		for high := 2; high <= sudoku.Digits; high++ {
			for low := 1; low < high; low++ {
				options = append(options, puzzle.SplitDigits(low, high))
			}
		}
		return options
	})
}

// sudokuMarks adds a variant's random marks to a board of 4 by 4.
var sudokuMarks = map[string]func(*rand.Rand, *puzzle.Spec){
	"killer": func(r *rand.Rand, s *puzzle.Spec) { s.Cages = []puzzle.Cage{someCage(r, 4, 3)} },
	"x-sums": func(r *rand.Rand, s *puzzle.Spec) {
		*s.Side(puzzle.Direction(r.IntN(4))) = someSideClues(r, 4, 0.4, "1", "3", "4", "5", "6", "8", "9", "10", "?")
	},
	"palindrome": func(r *rand.Rand, s *puzzle.Spec) { s.Palindromes = [][]puzzle.Cell{someCells(r, 4, 3+2*r.IntN(2))} },
	"thermo":     func(r *rand.Rand, s *puzzle.Spec) { s.Thermometers = [][]puzzle.Cell{someCells(r, 4, 2+r.IntN(3))} },
	"inequality": func(r *rand.Rand, s *puzzle.Spec) { s.Inequalities = [][]puzzle.Cell{someCells(r, 4, 2)} },
	"quadruples": func(r *rand.Rand, s *puzzle.Spec) {
		digits := []int{1 + r.IntN(4), 1 + r.IntN(4), 1 + r.IntN(5)}[:1+r.IntN(3)]
		s.Quadruples = []puzzle.Quadruple{{At: puzzle.Cell{Row: 1 + r.IntN(3), Col: 1 + r.IntN(3)}, Digits: digits}}
	},
	"even-odd": func(r *rand.Rand, s *puzzle.Spec) {
		cells := someCells(r, 4, 3)
		s.Even, s.Odd = cells[:1], cells[1:]
	},
	"clone": func(r *rand.Rand, s *puzzle.Spec) {
		a, b := puzzle.Cell{Row: r.IntN(2), Col: r.IntN(3)}, puzzle.Cell{Row: 2 + r.IntN(2), Col: r.IntN(3)}
		s.Clones = [][]puzzle.Cell{{a, a.Add(0, 1)}, {b.Add(0, 1), b}}
	},
	"extra-regions": func(r *rand.Rand, s *puzzle.Spec) {
		s.ExtraRegions = []puzzle.Cage{{Cells: someCells(r, 4, 3+r.IntN(2))}}
	},
}

func trySudoku(t *testing.T, rounds int, change func(*rand.Rand, *puzzle.Spec)) {
	t.Helper()
	puzzletest.AgainstBruteForce(t, puzzletest.Trial{Rounds: rounds, Candidates: sudokuFillings, Puzzle: func(r *rand.Rand) puzzle.Spec {
		spec := puzzle.Spec{Genre: "sudoku", Grid: puzzletest.Scatter(r, 4, 4, 0.1, "1", "2", "3", "4")}
		change(r, &spec)
		return spec
	}})
}

func markSudoku(names ...string) func(*rand.Rand, *puzzle.Spec) {
	return func(r *rand.Rand, s *puzzle.Spec) {
		for _, name := range names {
			s.Variants = append(s.Variants, name)
			sudokuMarks[name](r, s)
		}
	}
}

func TestSudoku(t *testing.T) { trySudoku(t, 20, markSudoku()) }

func TestSudokuWithIrregularRegions(t *testing.T) {
	trySudoku(t, 20, func(_ *rand.Rand, s *puzzle.Spec) { s.Regions = []string{"a a a b", "a b b b", "c c c d", "c d d d"} })
}

func TestSudokuVariants(t *testing.T) {
	names := slices.Sorted(maps.Keys(sudokuMarks))
	for _, name := range names {
		t.Run(name, func(t *testing.T) { trySudoku(t, 20, markSudoku(name)) })
	}
	t.Run("combined", func(t *testing.T) {
		trySudoku(t, 40, func(r *rand.Rand, s *puzzle.Spec) {
			order := r.Perm(len(names))
			s.Grid = puzzletest.Scatter(r, 4, 4, 0, "")
			markSudoku(names[order[0]], names[order[1]])(r, s)
		})
	})
}

func TestSudokuXV(t *testing.T) {
	trySudoku(t, 30, func(r *rand.Rand, s *puzzle.Spec) {
		order := r.Perm(4)
		digits := shiftedRows([]string{"1", "2", "3", "4"}, func(row int) int { return row*2 + row/2 })
		s.Variants = []string{"xv"}
		for _, pair := range digits.NeighbourPairs() {
			if order[digits.At(pair[0])[0]-'1']+order[digits.At(pair[1])[0]-'1'] == 3 && r.IntN(30) > 0 {
				s.V = append(s.V, pair[:])
			}
		}
	})
}

// No board of 4 by 4 is non-consecutive, so this one is 5 by 5 with its rows as regions.
func TestSudokuNonConsecutive(t *testing.T) {
	trySudoku(t, 8, func(r *rand.Rand, s *puzzle.Spec) {
		s.Variants = []string{"non-consecutive"}
		s.Regions = []string{"a a a a a", "b b b b b", "c c c c c", "d d d d d", "e e e e e"}
		s.Grid = append([]string{[]string{"1 3 5 2 4", "3 5 2 4 1", "3 1 5 2 4"}[r.IntN(3)]}, puzzletest.Scatter(r, 4, 5, 0.03, "2", "5")...)
	})
}

func TestSudokuTightFit(t *testing.T) {
	for _, with := range [][]string{{}, {"killer"}, {"quadruples"}, {"extra-regions"}} {
		t.Run(puzzletest.Text(with), func(t *testing.T) {
			trySudoku(t, 10, func(r *rand.Rand, s *puzzle.Spec) {
				s.Variants = []string{"tight-fit"}
				s.Split = []puzzle.Cell{{Row: 0, Col: 0}, {Row: 1, Col: 2}, {Row: 2, Col: 1}, {Row: 3, Col: 3}}
				s.Grid = []string{". 1 3 5", ". . " + []string{".", "1/.", "./4", "2/1", "./2"}[r.IntN(5)] + " .", ". . . .", ". . . ."}
				markSudoku(with...)(r, s)
				for i, region := range s.ExtraRegions {
					s.ExtraRegions[i].Cells = region.Cells[:3]
				}
			})
		})
	}
}

// The cage has too many sets of digits to list, so it is added up instead.
func TestSudokuWithALargeCage(t *testing.T) {
	digits := shiftedRows(digitOptions(0, 25), func(row int) int { return row*5 + row/5 })
	cage := digits.Ray(puzzle.Cell{Col: 8}, puzzle.Right)[:7] // 10 to 16
	for _, c := range cage {
		digits.Set(c, puzzle.Empty)
	}
	for sum, want := range map[int]int{90: 0, 91: 1, 92: 0} {
		spec := puzzle.Spec{Genre: "sudoku", Variants: []string{"killer"}, Grid: puzzle.FormatGrid(digits), Cages: []puzzle.Cage{{Cells: cage, Value: &sum}}}
		if answers, err := puzzletest.Parse(t, spec).Problem.Answers(t.Context(), 2); err != nil || len(answers) != want {
			t.Errorf("a sum of %d has %d answers, want %d: %v", sum, len(answers), want, err)
		}
	}
}

func TestSudokuConflictNamesTheMarks(t *testing.T) {
	spec := puzzle.Spec{
		Genre: "sudoku", Variants: []string{"thermo"}, Grid: []string{". . . .", ". 2 . .", ". . . .", ". . . 1"},
		Thermometers: [][]puzzle.Cell{{{Row: 0, Col: 0}, {Row: 0, Col: 1}, {Row: 1, Col: 1}}},
	}
	want := "the puzzle has no solution; check the digit at row 2, column 2; the thermometer at row 1, column 1"
	if got := genre.Solve(t.Context(), spec).Message; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
