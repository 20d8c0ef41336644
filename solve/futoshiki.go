package solve

import "github.com/gridlens/gridlens/puzzle"

// Futoshiki states a Futoshiki puzzle.
func Futoshiki(p *puzzle.Futoshiki) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		size := p.Givens.Rows
		digits := puzzle.MapGrid(m.latinSquare(p.Givens, size), m.oneDigit)
		m.variants(puzzle.Variants{Inequalities: p.Inequalities}, size, size, digits.At)
	}}
}
