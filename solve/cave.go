package solve

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Cave states a Cave puzzle.
func Cave(p *puzzle.Cave) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		shaded := m.newShading(p.Numbers.Rows, p.Numbers.Cols)
		cave := inverted(shaded)
		clues := p.Numbers.Where(func(n int) bool { return n != puzzle.NoClue })
		if !m.switchable {
			for _, c := range clues {
				cave.Set(c, sat.True) // Known before the sight lines are built, it shortens them.
			}
		}
		for _, c := range clues {
			m.clue("number", func() {
				m.forbid(shaded.At(c))
				if n := p.Numbers.At(c); n != puzzle.Unknown {
					m.sees(cave, c, n)
				}
			}, c)
		}
		beyond := 1 // stands for every count too large for a quadruple to name
		for _, q := range p.Variants.Quadruples {
			beyond = max(beyond, slices.Max(q.Digits)+1)
		}
		m.variants(p.Variants, cave.Rows, cave.Cols, func(c puzzle.Cell) value {
			return m.valueOf(m.Sum(beyond, append(m.caveSight(cave, c, beyond), sat.Unary(1))...), cave.At(c))
		})
		m.allJoined(cave, "cave cells")
		// The wall goes on all around the board.
		wall := puzzle.MapGrid(puzzle.NewGrid(cave.Rows+2, cave.Cols+2, false), func(c puzzle.Cell, _ bool) sat.Lit {
			return cave.At(c.Add(-1, -1)).Not()
		})
		m.under(rule{name: "enclosed", says: "shaded cells {at} must reach the edge of the board"}, func() { m.connected(wall, puzzle.Cell{Row: -1, Col: -1}) })
		m.noCheckerboard(cave, rule{name: "checkerboard", says: "the 2×2 block {at} cannot be a checkerboard, as cave and wall would cross"})
	}}
}

// sees requires a cell to see n open cells, itself among them.
func (m *model) sees(open puzzle.Grid[sat.Lit], c puzzle.Cell, n int) {
	m.saying(rule{name: "seen", says: "the {n} {at} sees exactly {n} cell{s}, counting its own", n: n})
	m.sumIs(n-1, m.caveSight(open, c, n)...)
}

// caveSight returns how far a cell sees each way, up to a limit.
func (m *model) caveSight(cave puzzle.Grid[sat.Lit], c puzzle.Cell, limit int) []sat.Int {
	var sight []sat.Int
	for _, d := range []puzzle.Direction{puzzle.Up, puzzle.Down, puzzle.Left, puzzle.Right} {
		sight = append(sight, m.Run(limit, cave.Pick(cave.Ray(c, d))...))
	}
	return sight
}
