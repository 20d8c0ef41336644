package parse

import "github.com/gridlens/gridlens/puzzle"

// Minesweeper parses a Minesweeper puzzle.
func Minesweeper(spec puzzle.Spec) (*puzzle.Minesweeper, error) {
	f := newFields(spec)
	p := &puzzle.Minesweeper{Numbers: f.numbers(0, 8), Mines: spec.Mines}
	f.use("mines")
	if p.Mines < 0 || p.Mines > f.rows*f.cols {
		f.fail("mines", "expected their total, from 1 to %d, not %d", f.rows*f.cols, p.Mines)
	}
	return finish(f, p)
}
