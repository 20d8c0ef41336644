package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/internal/shade"
)

// Heyawake states a Heyawake puzzle.
func Heyawake(p *puzzle.Heyawake) Problem {
	rows, cols := p.Regions.Rows, p.Regions.Cols
	return Problem{
		puzzle: p,
		state: func(m *model) {
			shaded := m.newScattered(rows, cols)
			for _, room := range p.Cages() {
				m.clue("number", func() {
					m.fill(quota{name: "number", of: "the room {at}", n: *room.Value, things: "shaded cell{s}"}, shaded.Pick(room.Cells))
				}, room.Cells...)
			}
			for _, line := range linesAcrossRooms(p.Regions) {
				m.clue("line across two borders", func() {
					m.saying(rule{name: "two-borders", says: "the cells from {cell} to {last} cross two borders and may not all stay unshaded"})
					m.require(shaded.Pick(line)...)
				}, line...)
			}
		},
		shortcut: searchScattered(rows, cols, func(s *shade.Search) {
			for _, room := range p.Cages() {
				s.Exactly(*room.Value, room.Cells)
			}
			for _, line := range linesAcrossRooms(p.Regions) {
				s.Some(line)
			}
		}),
	}
}

// linesAcrossRooms lists the shortest straight lines that cross two borders.
func linesAcrossRooms(rooms puzzle.Regions) [][]puzzle.Cell {
	var lines [][]puzzle.Cell
	for _, lane := range rooms.Lanes() {
		entered := 0
		for i := 1; i < len(lane); i++ {
			if rooms.At(lane[i]) != rooms.At(lane[i-1]) {
				if entered > 0 {
					lines = append(lines, lane[entered-1:i+1])
				}
				entered = i
			}
		}
	}
	return lines
}
