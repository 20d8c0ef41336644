package solve

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// ahead lists the steps in a straight line from a node to the edge of the board.
func (l loop) ahead(c puzzle.Cell, d puzzle.Direction) []sat.Lit {
	var steps []sat.Lit
	for ; l.arms.Has(c.Step(d)); c = c.Step(d) {
		steps = append(steps, l.arm(c, d))
	}
	return steps
}

// segments returns how far the loop runs straight from a node in each direction, or limit if that is less.
func (m *model) segments(l loop, c puzzle.Cell, limit int) (lengths [4]sat.Int) {
	for _, d := range puzzle.Directions() {
		lengths[d] = m.Run(limit, l.ahead(c, d)...)
	}
	return lengths
}

// sameLength requires two lengths or counts to be equal.
func (m *model) sameLength(a, b sat.Int) {
	for k := 1; k <= min(a.High(), b.High())+1; k++ {
		m.same(a.AtLeast(k), b.AtLeast(k))
	}
}

// lengthsAddUp requires two segments to add up to n.
func (m *model) lengthsAddUp(n int, a, b sat.Int) {
	for k := range min(a.High(), n+1) + 1 {
		m.require(a.AtLeast(k).Not(), b.AtMost(n-k))
		m.require(a.AtMost(k).Not(), b.AtLeast(n-k))
	}
}

// countPointed states the clue of a pointer: how many of the literals that tally gives for the cells ahead hold.
// Where another pointer ahead points the same way, only the cells up to it need counting.
func (m *model) countPointed(pointers puzzle.Grid[*puzzle.Pointer], c puzzle.Cell, things string, tally func([]puzzle.Cell) []sat.Lit) {
	pointer := pointers.At(c)
	if pointer == nil || pointer.Number < 0 {
		return
	}
	n, ray := pointer.Number, pointers.Ray(c, pointer.Direction)
	next := slices.IndexFunc(pointers.Pick(ray), func(other *puzzle.Pointer) bool {
		return other != nil && other.Number >= 0 && other.Direction == pointer.Direction
	})
	if next >= 0 && !m.switchable {
		n, ray = n-pointers.At(ray[next]).Number, ray[:next]
	}
	m.clue("number", func() {
		m.fill(quota{name: "number", of: "the {n} {at}", n: n, things: things, grouped: true}, tally(ray), ray...)
	}, c)
}

// stay is what a loop does from one cell of a region.
type stay struct {
	length sat.Int // the most cells that it passes from here on, in either direction, before it leaves
	isEnd  sat.Lit // a visit to the region starts or ends here
}

// stays describes the visits to a region by a loop through every cell. Lengths stop at limit.
func (m *model) stays(l loop, cells []puzzle.Cell, limit int) []stay {
	if len(cells) == l.arms.Rows*l.arms.Cols {
		return []stay{{sat.Unary(len(cells)), sat.True}}
	}
	index := make(map[puzzle.Cell]int, len(cells))
	for i, c := range cells {
		index[c] = i
	}
	// runs[i][d] holds when the loop leaves cell i by d and takes as many steps within the region as there have been rounds.
	runs, ends, above := make([][4]sat.Lit, len(cells)), make([]sat.Lit, len(cells)), make([][]sat.Lit, len(cells))
	for i, c := range cells {
		var exits []sat.Lit
		for _, d := range puzzle.Directions() {
			if _, inside := index[c.Step(d)]; inside {
				runs[i][d] = l.arm(c, d)
			} else {
				exits = append(exits, l.arm(c, d))
			}
		}
		ends[i] = m.Or(exits...)
	}
	for steps, most := 1, min(limit, len(cells))-1; steps <= most; steps++ {
		m.Poll()
		longer := make([][4]sat.Lit, len(cells))
		for i, c := range cells {
			above[i] = append(above[i], m.Or(runs[i][:]...))
			for _, d := range puzzle.Directions() {
				if runs[i][d] != sat.False && steps < most {
					on := runs[index[c.Step(d)]]
					longer[i][d] = m.And(runs[i][d], m.Or(on[d], on[d.Turn(1)], on[d.Turn(3)]))
				}
			}
		}
		runs = longer
	}
	stays := make([]stay, len(cells))
	for i := range stays {
		stays[i] = stay{sat.Unary(1, above[i]...), ends[i]}
	}
	return stays
}
