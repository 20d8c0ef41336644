package solve

import (
	"fmt"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// JigsawLoop states a Jigsaw Loop puzzle.
func JigsawLoop(p *puzzle.JigsawLoop) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		l := m.newEdgeLoop(p.Board.Rows, p.Board.Cols)
		tiling := newLayout(p.Board.Rows, p.Board.Cols)
		for i, piece := range p.Pieces {
			if m.Poll(); slices.ContainsFunc(p.Pieces[:i], piece.Equal) {
				continue
			}
			copies := slices.DeleteFunc(slices.Clone(p.Pieces[i:]), func(other puzzle.JigsawPiece) bool { return !piece.Equal(other) })
			placements := m.placeAll(tiling, puzzle.Placements(p.Board, piece.Shape))
			m.fill(quota{name: "piece", of: fmt.Sprintf("piece %d", i+1), n: len(copies), things: "place{s} on the board", limit: basic}, choices(placements))
			m.clue(fmt.Sprintf("lines of piece %d", i+1), func() {
				m.saying(rule{name: "piece", says: "the loop follows the lines of piece {n}", n: i + 1, weight: basic})
				for _, placed := range placements {
					for k, c := range placed.cells {
						m.showsSides(l, c, piece.Sides[k], placed.chosen)
					}
				}
			})
		}
		m.coverExactly(tiling, p.Board)
		for c := range l.visited.All() {
			// A cell's top runs right from its corner, and its left side runs down.
			for _, edge := range []struct{ side, along puzzle.Direction }{{puzzle.Up, puzzle.Right}, {puzzle.Left, puzzle.Down}} {
				switch beyond := c.Step(edge.side); {
				case p.Board.At(c) && p.Board.At(beyond):
					m.showBorder(c, edge.side, m.joined(tiling, c, beyond).Not(), shownOnly)
				case !p.Board.At(c) && !p.Board.At(beyond):
					m.under(plumbing, func() { m.forbid(l.arm(c, edge.along)) })
				}
			}
		}
	}}
}

// showsSides requires that, if the piece is laid, the loop runs along just these sides of a cell.
func (m *model) showsSides(l loop, c puzzle.Cell, sides puzzle.Arms, laid sat.Lit) {
	for _, side := range puzzle.Directions() {
		along := side.Turn(1)
		edge := l.arm(c, along)
		if !sides.Has(side) {
			edge = edge.Not()
		}
		m.require(laid.Not(), edge)
		c = c.Step(along)
	}
}
