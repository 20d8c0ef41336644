package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Pentominous states a Pentominous puzzle.
func Pentominous(p *puzzle.Pentominous) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		t := m.newTiling(p.Board, func(c puzzle.Cell, joins puzzle.Arms, letter int) bool {
			return m.switchable || suitsLetters(p.Letters, c, joins, letter)
		})
		letters := puzzle.MapGrid(t.layout.over, func(_ puzzle.Cell, over []int32) value {
			var tiles [len(puzzle.PentominoLetters)][]sat.Lit
			for _, i := range over {
				tiles[t.tiles[i].letter] = append(tiles[t.tiles[i].letter], t.layout.all[i].chosen)
			}
			v := value{none: sat.Const(len(over) == 0)}
			for _, lits := range tiles {
				v.lits = append(v.lits, m.Or(lits...))
			}
			m.under(plumbing, func() { m.atMost(1, v.lits...) })
			return v
		})
		for c, here := range letters.All() {
			for _, d := range []puzzle.Direction{puzzle.Right, puzzle.Down} {
				if m.explaining() { // The tiles imply this, but only case by case.
					m.under(rule{name: "letter", says: "the cells of one pentomino have one letter", weight: basic}, func() {
						m.when(t.open(c, d), func() { m.sameValue(here, letters.At(c.Step(d))) })
					}, c, c.Step(d))
				}
				m.under(rule{name: "same-shape", says: "two pentominoes of one shape may not meet between {cell} and {last}"}, func() {
					for letter, lit := range here.lits {
						m.forbid(t.wall(c, d), lit, letters.At(c.Step(d)).is(letter))
					}
				}, c, c.Step(d))
			}
			if letter := p.Letters.At(c); letter >= 0 {
				m.clue("letter", func() {
					m.saying(rule{name: "letter", says: "{cell} lies in {a} pentomino", text: puzzle.PentominoLetters[letter : letter+1]})
					m.require(here.is(letter))
				}, c)
			}
		}
		m.variants(p.Variants, letters.Rows, letters.Cols, letters.At)
	}}
}

// suitsLetters reports whether the clues in and beside a cell let it be part of a pentomino.
func suitsLetters(clues puzzle.Grid[int], c puzzle.Cell, joins puzzle.Arms, letter int) bool {
	for _, d := range puzzle.Directions() {
		if n := c.Step(d); !joins.Has(d) && clues.Has(n) && clues.At(n) == letter {
			return false
		}
	}
	return clues.At(c) < 0 || clues.At(c) == letter
}
