package parse

import (
	"fmt"

	"github.com/gridlens/gridlens/puzzle"
)

// Icebarn parses an Icebarn puzzle.
func Icebarn(spec puzzle.Spec) (*puzzle.Icebarn, error) {
	f := newFields(spec)
	p := &puzzle.Icebarn{WorldTour: f.variant("world-tour"), BlackIce: f.variant("black-ice"), Arrows: spec.Arrows}
	p.Board = puzzle.MapGrid(f.tokens, func(_ puzzle.Cell, token string) bool { return token != puzzle.OffBoard })
	p.Ice = puzzle.MapGrid(f.tokens, func(_ puzzle.Cell, token string) bool { return token == puzzle.IceToken })
	expected, convert := `".", "~"`, func(token string) (int, bool) {
		return puzzle.NoClue, token == puzzle.Empty || token == puzzle.IceToken
	}
	if p.BlackIce {
		expected, convert = numberClue(1, 9)
	}
	p.Numbers = cellsOf(f, expected+` or "_"`, func(token string) (int, bool) {
		if token == puzzle.OffBoard {
			return puzzle.NoClue, true
		}
		return convert(token)
	})
	if f.variant("drive-thru") {
		p.Portals = f.portals(p.Board)
	}
	f.use("arrows", "in", "out")
	p.In, p.Out = f.gate("in", spec.In, p.Board, 2), f.gate("out", spec.Out, p.Board, 0)
	if p.In.Cell == p.Out.Cell && p.In.Direction == p.Out.Direction.Opposite() {
		f.failAt("out", p.Out.Cell, "IN and OUT are on the same edge")
	}
	links := p.Links()
	for _, arrow := range p.Arrows {
		if f.onBoard("arrows", arrow.Cell) && links.At(arrow.Cell)[arrow.Direction] == nil {
			f.failAt("arrows", arrow.Cell, "the arrow points %v, off the board", arrow.Direction)
		}
	}
	return finish(f, p)
}

// gate reads IN or OUT, whose border lies some quarter turns from its direction of travel.
func (f *fields) gate(field string, move *puzzle.Move, board puzzle.Grid[bool], quarters int) puzzle.Move {
	if move == nil {
		f.fail(field, "it is missing")
		return puzzle.Move{}
	}
	if f.onBoard(field, move.Cell) && board.At(move.Cell.Step(move.Direction.Turn(quarters))) {
		f.failAt(field, move.Cell, "going %v, the path does not cross the border here", move.Direction)
	}
	return *move
}

func (f *fields) portals(board puzzle.Grid[bool]) []puzzle.Portal {
	f.use("portals")
	var portals []puzzle.Portal
	taken := map[puzzle.Move]bool{}
	for i, pair := range f.spec.Portals {
		field := fmt.Sprintf("portals, pair %d", i+1)
		var portal puzzle.Portal
		for side, s := range pair {
			portal.Ends[side] = [2]puzzle.Cell{{Row: s[0], Col: s[1]}, {Row: s[2], Col: s[3]}}
			portal.Exits[side] = f.portalExits(field, portal.Ends[side], board)
			for _, exit := range portal.Exits[side] {
				if taken[exit] {
					f.failAt(field, exit.Cell, "two portals lie on the same side of this cell")
				}
				taken[exit] = true
			}
		}
		if a, b := len(portal.Exits[0]), len(portal.Exits[1]); a != b {
			f.fail(field, "one stretch is %d cells long and the other %d", a, b)
		}
		if f.err != nil {
			return nil
		}
		portals = append(portals, portal)
	}
	return portals
}

// portalExits lists the moves that leave the board over a stretch between two lattice points.
func (f *fields) portalExits(field string, ends [2]puzzle.Cell, board puzzle.Grid[bool]) []puzzle.Move {
	from, to := ends[0], ends[1]
	if (from.Row == to.Row) == (from.Col == to.Col) {
		f.fail(field, "[%d, %d, %d, %d] does not run along a row or a column", from.Row, from.Col, to.Row, to.Col)
		return nil
	}
	along := puzzle.Right
	switch {
	case to.Row < from.Row:
		along = puzzle.Up
	case to.Row > from.Row:
		along = puzzle.Down
	case to.Col < from.Col:
		along = puzzle.Left
	}
	var exits []puzzle.Move
	for point := from; point != to; point = point.Step(along) {
		right := [4]puzzle.Cell{point.Add(-1, 0), point, point.Add(0, -1), point.Add(-1, -1)}[along]
		switch left := right.Step(along.Turn(3)); {
		case board.At(left) == board.At(right):
			f.fail(field, "[%d, %d, %d, %d] is not on the border at [%d, %d]", from.Row, from.Col, to.Row, to.Col, point.Row, point.Col)
			return nil
		case board.At(left):
			exits = append(exits, puzzle.Move{Cell: left, Direction: along.Turn(1)})
		default:
			exits = append(exits, puzzle.Move{Cell: right, Direction: along.Turn(3)})
		}
	}
	return exits
}
