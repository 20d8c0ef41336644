package generate

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

func init() {
	add("sudoku",
		recipe{attempt: sudoku(9)},
		recipe{variant: "anti-king", attempt: sudoku(9, "anti-king")},
		recipe{variant: "anti-knight", attempt: sudoku(9, "anti-knight")},
		recipe{variant: "arrow", attempt: sudoku(9, "arrow")},
		recipe{variant: "clone", attempt: sudoku(9, "clone")},
		recipe{variant: "consecutive", attempt: sudoku(9, "consecutive")},
		recipe{variant: "consecutive-pairs", attempt: sudoku(9, "consecutive-pairs")},
		recipe{variant: "diagonal", attempt: sudoku(9, "diagonal")},
		recipe{variant: "even-odd", attempt: sudoku(9, "even-odd")},
		recipe{variant: "extra-regions", attempt: sudoku(9, "extra-regions")},
		recipe{variant: "inequality", attempt: sudoku(9, "inequality")},
		recipe{variant: "killer", attempt: sudoku(9, "killer")},
		recipe{variant: "kropki", attempt: sudoku(9, "kropki")},
		recipe{variant: "kropki-pairs", attempt: sudoku(9, "kropki-pairs")},
		recipe{variant: "non-consecutive", attempt: sudoku(9, "non-consecutive")},
		recipe{variant: "palindrome", attempt: sudoku(9, "palindrome")},
		recipe{variant: "quadruples", attempt: sudoku(9, "quadruples")},
		recipe{variant: "thermo", attempt: sudoku(9, "thermo")},
		recipe{variant: "tight-fit", attempt: sudoku(6, "tight-fit")},
		recipe{variant: "x-sums", attempt: sudoku(9, "x-sums")},
		recipe{variant: "xv", attempt: sudoku(9, "xv")},
	)
}

// sudoku marks a random filled board for the variants, and then takes out all the digits that it can.
func sudoku(size int, variants ...string) func(*maker) puzzle.Spec {
	return func(m *maker) puzzle.Spec {
		digits := puzzle.NewGrid(size, size, puzzle.Empty)
		spec := puzzle.Spec{Genre: "sudoku", Grid: puzzle.FormatGrid(digits)}
		for _, name := range variants {
			switch name {
			case "anti-king", "anti-knight", "diagonal", "non-consecutive", "tight-fit": // No marks could make these true afterwards.
				spec.Variants = append(spec.Variants, name)
			}
		}
		for c := range digits.All() {
			if slices.Contains(variants, "tight-fit") && (c.Row+c.Col)%2 == 0 {
				spec.Split = append(spec.Split, c)
			}
		}
		if digits = m.answer(spec).Cells; digits.Rows == 0 {
			return spec
		}
		spec.Variants = variants
		for _, name := range variants {
			m.markSudoku(&spec, name, valuesOf(digits))
		}
		return m.thin(withGrid(&spec, digits), removable(digits)...)
	}
}

func (m *maker) markSudoku(spec *puzzle.Spec, variant string, values puzzle.Grid[int]) {
	size := values.Rows
	switch variant {
	case "arrow":
		m.addSumArrows(spec, values, size)
	case "consecutive", "kropki":
		m.addDots(spec, values, variant == "kropki", 1)
	case "consecutive-pairs", "kropki-pairs":
		m.addDots(spec, values, variant == "kropki-pairs", 0.5)
	case "clone":
		m.addClones(spec, values, size/3)
	case "even-odd":
		m.addEvenOdd(spec, values, 3*size)
	case "extra-regions":
		for _, cells := range m.scatterMarks(values, size/3, func(start puzzle.Cell, free func(puzzle.Cell) bool) []puzzle.Cell {
			return atLeastCells(size, m.growCage(start, size, func(cage []puzzle.Cell, c puzzle.Cell) bool {
				return free(c) && !slices.Contains(values.Pick(cage), values.At(c))
			}))
		}) {
			spec.ExtraRegions = append(spec.ExtraRegions, puzzle.Cage{Cells: cells})
		}
	case "inequality":
		m.addInequalities(spec, values, 3*size)
	case "killer":
		m.addCages(spec, values, size*size)
	case "palindrome":
		m.addPalindromes(spec, values, size/2)
	case "quadruples":
		m.addQuadruples(spec, values, size)
	case "thermo":
		m.addThermometers(spec, values, size)
	case "x-sums":
		for _, sum := range addXSums(spec, values) {
			sum(m.IntN(2) == 0)
		}
	case "xv":
		addXV(spec, values)
	}
}
