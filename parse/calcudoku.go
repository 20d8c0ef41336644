package parse

import (
	"strconv"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// Calcudoku parses a Calcudoku puzzle. A cage's clue may stand in any of its cells.
func Calcudoku(spec puzzle.Spec) (*puzzle.Calcudoku, error) {
	f := newFields(spec)
	f.square()
	p := &puzzle.Calcudoku{Regions: f.regions()}
	clues := cellsOf(f, `".", "?", or a number with one of + - * / after it or alone`, calcudokuClue)
	for _, cells := range puzzle.RegionCells(p.Regions) {
		clued := false
		for _, c := range cells {
			cage := clues.At(c)
			if cage.Target == puzzle.NoClue {
				continue
			}
			if clued {
				f.failAt("grid", c, "this cage has a clue already")
			}
			cage.Cells, clued = cells, true
			p.Cages = append(p.Cages, cage)
		}
	}
	return finish(f, p)
}

func calcudokuClue(token string) (cage puzzle.CalcudokuCage, ok bool) {
	switch token {
	case puzzle.Empty:
		return puzzle.CalcudokuCage{Target: puzzle.NoClue}, true
	case "?":
		return puzzle.CalcudokuCage{Target: puzzle.Unknown}, true
	}
	digits := strings.TrimRight(token, puzzle.Operations)
	target, err := strconv.ParseUint(digits, 10, 31) // A product may well exceed maxNumber.
	cage = puzzle.CalcudokuCage{Target: int(target), Operation: token[len(digits):]}
	return cage, err == nil && len(cage.Operation) <= 1
}
