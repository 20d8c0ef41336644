package parse

import (
	"fmt"

	"github.com/gridlens/gridlens/puzzle"
)

// JigsawLoop parses a Jigsaw Loop puzzle.
func JigsawLoop(spec puzzle.Spec) (*puzzle.JigsawLoop, error) {
	f := newFields(spec)
	f.use("pieces")
	p := &puzzle.JigsawLoop{Board: f.jigsawCells("grid", f.tokens)}
	room, area := len(p.Board.Where(func(onBoard bool) bool { return onBoard })), 0
	for i := 0; i < len(spec.Pieces) && area <= room && f.err == nil; i++ {
		p.Pieces = append(p.Pieces, f.jigsawPiece(fmt.Sprintf("pieces, piece %d, ", i+1), spec.Pieces[i]))
		area += len(p.Pieces[i].Shape)
	}
	switch {
	case len(spec.Pieces) == 0:
		f.fail("pieces", "it is missing")
	case area > room:
		f.fail("pieces", "they have more cells than the board's %d", room)
	case area < room:
		f.fail("pieces", "they cover only %d of the board's %d cells", area, room)
	}
	return finish(f, p)
}

func (f *fields) jigsawCells(field string, tokens puzzle.Grid[string]) puzzle.Grid[bool] {
	return puzzle.MapGrid(tokens, func(c puzzle.Cell, token string) bool {
		if token != puzzle.Empty && token != puzzle.OffBoard {
			f.failAt(field, c, `expected "." or "_", not %.20q`, token)
		}
		return token == puzzle.Empty
	})
}

func (f *fields) jigsawPiece(name string, spec puzzle.PieceSpec) puzzle.JigsawPiece {
	own := f.jigsawCells(name+"grid", f.split(name+"grid", spec.Grid))
	parts := own.Areas(func(in bool) bool { return in }, nil)
	if len(parts) != 1 {
		f.fail(name+"grid", "its cells must form one part, not %d", len(parts))
		return puzzle.JigsawPiece{}
	}
	lines, err := puzzle.ParseLines(spec.Lines)
	if err != nil {
		f.fail(name+"lines", "%v", err)
	}
	if len(spec.Lines) > 0 {
		lines = sameSize(f, name+"lines", lines, puzzle.NewGrid(own.Rows+1, own.Cols+1, puzzle.Arms(0)))
	}
	for c, arms := range lines.All() {
		for _, d := range puzzle.Directions() {
			if arms.Has(d) && !lines.At(c.Step(d)).Has(d.Opposite()) {
				f.failAt(name+"lines", c, "the line going %v does not reach the next point; a line ends with one of ╵╶╷╴", d)
			}
		}
		if !own.At(c) && (arms.Has(puzzle.Right) && !own.At(c.Step(puzzle.Up)) || arms.Has(puzzle.Down) && !own.At(c.Step(puzzle.Left))) {
			f.failAt(name+"lines", c, "this line runs along none of the piece's cells")
		}
	}
	return puzzle.CutJigsawPiece(parts[0], lines)
}
