package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Shikaku states a Shikaku puzzle. A number that is switched off still has a rectangle of its own, of any size.
func Shikaku(p *puzzle.Shikaku) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		rows, cols := p.Numbers.Rows, p.Numbers.Cols
		fits := areasAddUp(p.Numbers)
		if !fits && !m.switchable {
			m.require()
			return
		}
		v := m.freeDivision(rows, cols)
		owners := puzzle.NewGrid[[]sat.Lit](rows, cols, nil)
		for c, n := range p.Numbers.All() {
			m.convex(v, c, sat.True)
			if n == puzzle.NoClue {
				continue
			}
			most := rows * cols
			if n != puzzle.Unknown && !m.switchable {
				most = n
			}
			owned := m.rectangleAround(v, p.Numbers, c, most, owners)
			if n != puzzle.Unknown {
				m.clue("number", func() { m.rectangleArea(v, owned, c, n) }, c)
			}
		}
		for c, lits := range owners.All() {
			m.under(rule{name: "one-number", says: "some number's rectangle must reach {cell}"}, func() { m.require(lits...) }, c)
		}
		if !fits {
			m.cluesClash()
		}
	}}
}

// areasAddUp reports whether the numbers could cover the board.
func areasAddUp(numbers puzzle.Grid[int]) bool {
	spare, unknown := numbers.Rows*numbers.Cols, 0
	for _, n := range numbers.All() {
		if spare -= max(n, 0); n == puzzle.Unknown {
			unknown++
		}
	}
	return spare == unknown || spare > unknown && unknown > 0
}

// rectangleAround returns a literal for each cell that could lie in the rectangle of a number, given
// the most cells that it may have, and adds them to the cells' owners. It keeps other numbers out.
func (m *model) rectangleAround(v division, numbers puzzle.Grid[int], number puzzle.Cell, most int, owners puzzle.Grid[[]sat.Lit]) map[puzzle.Cell]sat.Lit {
	owned := map[puzzle.Cell]sat.Lit{number: sat.True}
	owners.Set(number, []sat.Lit{sat.True})
	// take steps out from a cell of the rectangle, and reports whether the next could belong to it too.
	take := func(from puzzle.Cell, d puzzle.Direction, area int) bool {
		to := from.Step(d)
		if _, met := owned[to]; met || !numbers.Has(to) {
			return met
		}
		if area > most || numbers.At(to) != puzzle.NoClue {
			m.under(rule{name: "one-number", says: "the number {at} shares its rectangle with no other", weight: basic}, func() { m.forbid(owned[from], v.open(from, d)) }, number, to)
			return false
		}
		owned[to] = m.And(owned[from], v.open(from, d))
		owners.Set(to, append(owners.At(to), owned[to]))
		return true
	}
	for _, d := range puzzle.Directions() {
		// In each quarter of the board, a row reaches no further than the one before it.
		across, widest := d.Turn(1), most+1
		for start, height := number, 1; height == 1 || take(start.Step(d.Opposite()), d, height); start, height = start.Step(d), height+1 {
			width := 1
			for c := start; width < widest && take(c, across, height*(width+1)); c = c.Step(across) {
				width++
			}
			widest = width
		}
	}
	return owned
}

// rectangleArea requires the rectangle of a number to have so many cells.
func (m *model) rectangleArea(v division, owned map[puzzle.Cell]sat.Lit, number puzzle.Cell, area int) {
	m.saying(rule{name: "size", says: "the {n} {at} lies in a rectangle of {n} cell{s}", n: area})
	var choices []sat.Lit
	var spans [][2]puzzle.Cell
	for height := 1; height <= min(area, v.Rows); height++ {
		width := area / height
		if width*height != area || width > v.Cols {
			continue
		}
		m.Poll()
		m.spend(area * tilePrice)
		for i := range area {
			first := number.Add(-i/width, -i%width)
			if owned[first] == sat.False {
				continue
			}
			corners := [4]puzzle.Cell{first, first.Add(0, width-1), first.Add(height-1, width-1), first.Add(height-1, 0)}
			var parts []sat.Lit
			for _, d := range puzzle.Directions() {
				parts = append(parts, owned[corners[d]], v.wall(corners[d], d), v.wall(corners[d], d.Turn(-1)))
			}
			choices, spans = append(choices, m.And(parts...)), append(spans, [2]puzzle.Cell{first, corners[2]})
		}
	}
	m.require(choices...)
	if !m.explaining() {
		return
	}
	// A puzzler sees at once which cells a number can reach.
	for c := range v.All() {
		if owned[c] == sat.False {
			continue
		}
		var covering []sat.Lit
		for i, span := range spans {
			if span[0].Row <= c.Row && c.Row <= span[1].Row && span[0].Col <= c.Col && c.Col <= span[1].Col {
				covering = append(covering, choices[i])
			}
		}
		m.require(append(covering, owned[c].Not())...)
	}
}
