package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/internal/shade"
)

// Kurodoko states a Kurodoko puzzle.
func Kurodoko(p *puzzle.Kurodoko) Problem {
	rows, cols := p.Numbers.Rows, p.Numbers.Cols
	return Problem{
		puzzle: p,
		state: func(m *model) {
			unshaded := inverted(m.newScattered(rows, cols))
			for c, n := range p.Numbers.All() {
				if n == puzzle.NoClue {
					continue
				}
				m.clue("number", func() {
					if m.require(unshaded.At(c)); n != puzzle.Unknown {
						m.sees(unshaded, c, n)
					}
				}, c)
			}
		},
		shortcut: searchScattered(rows, cols, func(s *shade.Search) { s.Sights(p.Numbers) }),
	}
}
