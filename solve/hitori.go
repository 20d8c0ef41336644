package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/internal/shade"
	"github.com/gridlens/gridlens/solve/sat"
)

// Hitori states a Hitori puzzle.
func Hitori(p *puzzle.Hitori) Problem {
	rows, cols := p.Numbers.Rows, p.Numbers.Cols
	return Problem{
		puzzle: p,
		state: func(m *model) {
			shaded := m.newScattered(rows, cols)
			for _, lane := range shaded.Lanes() {
				places := map[int][]puzzle.Cell{}
				for _, c := range lane {
					places[p.Numbers.At(c)] = append(places[p.Numbers.At(c)], c)
				}
				for _, c := range lane {
					if n := p.Numbers.At(c); n >= 0 && len(places[n]) > 1 && places[n][0] == c {
						m.clue("repeated number", func() {
							m.saying(rule{name: "repeat", says: "only one {n} of {area} may stay unshaded", n: n}, lane...)
							m.atMost(1, sat.Negated(shaded.Pick(places[n]))...)
						}, places[n]...)
					}
				}
			}
		},
		shortcut: searchScattered(rows, cols, func(s *shade.Search) { s.Distinct(p.Numbers) }),
	}
}
