package parse

import (
	"github.com/gridlens/gridlens/puzzle"
)

// Answer reads a solution to a puzzle. It may be wrong or partial, but must fit the board.
// A layer that it leaves out is blank, and one that the genre does not have is ignored.
func Answer(p puzzle.Puzzle, s puzzle.Solution) (puzzle.Answer, error) {
	a := p.Blank()
	var f fields
	if a.Cells.Rows > 0 && len(s.Grid) > 0 {
		a.Cells = sameSize(&f, "solution.grid", f.split("solution.grid", s.Grid), a.Cells)
	}
	if a.Regions.Rows > 0 && len(s.Regions) > 0 {
		a.Regions = sameSize(&f, "solution.regions", numberRegions(f.split("solution.regions", s.Regions)), a.Regions)
	}
	if a.Lines.Rows > 0 && len(s.Lines) > 0 {
		lines, err := puzzle.ParseLines(s.Lines)
		if err != nil {
			f.fail("solution.lines", "%v", err)
		}
		a.Lines = sameSize(&f, "solution.lines", lines, a.Lines)
	}
	if a.Bridges.Rows > 0 {
		f.bridges(a, s.Bridges)
	}
	return a, f.err
}

// bridges adds bridges to an answer. A count of 0 says that there is none.
func (f *fields) bridges(a puzzle.Answer, bridges []puzzle.Bridge) {
	for i, b := range bridges {
		switch field := entry("solution.bridges", i); {
		case !a.Bridges.Has(b.From) || !a.Bridges.Has(b.To):
			f.fail(field, "an end is not on the board")
		case !b.Straight():
			f.fail(field, "its ends must be two cells of one row or column")
		case b.Count < 0 || b.Count > maxNumber:
			f.fail(field, "%d is no count of bridges", b.Count)
		case a.BridgesBetween(b.From, b.To) > 0:
			f.fail(field, "these cells are joined already; write a double bridge once, with the count 2")
		case b.Count > 0:
			a.AddBridge(b)
		}
	}
}

func sameSize[T any](f *fields, field string, given, blank puzzle.Grid[T]) puzzle.Grid[T] {
	if given.Rows != blank.Rows || given.Cols != blank.Cols {
		f.fail(field, "it is %d by %d, but this puzzle needs %d by %d", given.Rows, given.Cols, blank.Rows, blank.Cols)
		return blank
	}
	return given
}
