package solve

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// icePath is a directed path over a board with ice. It leaves and enters a cell by its sides.
type icePath struct {
	*model
	*puzzle.Icebarn
	links          puzzle.Grid[[4]*puzzle.Move]
	ice            puzzle.Grid[sat.Lit]
	leaves, enters puzzle.Grid[[]sat.Lit] // by side
	arms           puzzle.Grid[[]sat.Lit] // either of those
}

// Icebarn states an Icebarn puzzle.
func Icebarn(p *puzzle.Icebarn) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		b := icePath{model: m, Icebarn: p, links: p.Links()}
		b.ice = puzzle.MapGrid(p.Ice, func(_ puzzle.Cell, ice bool) sat.Lit { return sat.Const(ice) })
		if p.BlackIce {
			b.hideIce()
		}
		b.layEdges()
		for c, on := range p.Board.All() {
			if on {
				b.passThrough(c)
			}
		}
		for _, arrow := range p.Arrows {
			m.clue("arrow", func() {
				m.saying(rule{name: "arrow", says: "the path follows the arrow {at}"})
				m.require(b.leaves.At(arrow.Cell)[arrow.Direction])
				m.require(sat.Const(!p.BlackIce), b.ice.At(arrow.Cell))
			}, arrow.Cell)
		}
		// Hidden patches need no such rule, since an arrow starts in each.
		for _, patch := range b.patches(p.Ice.At) {
			m.clue("ice patch", func() {
				m.saying(rule{name: "ice-patch", says: "the path must cross the ice {at}"})
				m.require(slices.Concat(b.leaves.Pick(patch)...)...)
			}, patch...)
		}
		m.under(rule{name: "one-path", says: "the line {at} may not close into a loop"}, func() {
			m.lazy(b.cutCycles)
			m.theory(b.staysOpen)
		})
		b.joinArms()
	}}
}

func (b *icePath) layEdges() {
	entrance := puzzle.Move{Cell: b.In.Cell, Direction: b.In.Direction.Opposite()}
	sides := func(puzzle.Cell, bool) []sat.Lit { return make([]sat.Lit, 4) }
	b.leaves, b.enters, b.arms = puzzle.MapGrid(b.Board, sides), puzzle.MapGrid(b.Board, sides), puzzle.MapGrid(b.Board, sides)
	for c, links := range b.links.All() {
		for d, next := range links {
			if next == nil {
				continue
			}
			near, far := puzzle.Move{Cell: c, Direction: puzzle.Direction(d)}, puzzle.Move{Cell: next.Cell, Direction: next.Direction.Opposite()}
			if near != entrance && near != b.Out && far != entrance && far != b.Out { // IN or OUT closes a portal's edge.
				b.leaves.At(c)[d] = b.NewLit()
				b.enters.At(far.Cell)[far.Direction] = b.leaves.At(c)[d]
			}
		}
	}
	b.enters.At(entrance.Cell)[entrance.Direction], b.leaves.At(b.Out.Cell)[b.Out.Direction] = sat.True, sat.True
}

// passThrough states how the path may cross one cell.
func (b *icePath) passThrough(c puzzle.Cell) {
	leaves, enters, ice := b.leaves.At(c), b.enters.At(c), b.ice.At(c)
	arms := b.arms.At(c)
	for _, d := range puzzle.Directions() {
		b.under(plumbing, func() { b.forbid(leaves[d], enters[d]) })
		arms[d] = b.Or(leaves[d], enters[d])
		b.showArm(c, d, arms[d], eitherWay)
		b.under(iceRule, func() { b.when(ice, func() { b.same(enters[d], leaves[d.Opposite()]) }) }, c)
	}
	b.under(rule{name: "in-to-out", says: "the path runs one way through {cell}, with no end and no fork", weight: basic}, func() {
		b.when(ice.Not(), func() { b.passPlainly(c) })
	}, c)
}

var iceRule = rule{name: "turn-on-ice", says: "the path slides straight over the ice {at}", weight: basic}

// passPlainly states how the path may cross a cell without ice.
func (b *icePath) passPlainly(c puzzle.Cell) {
	leaves, enters, arms := b.leaves.At(c), b.enters.At(c), b.arms.At(c)
	visited := b.Or(enters...)
	b.same(visited, b.Or(leaves...))
	b.atMost(1, enters...)
	b.atMost(1, leaves...)
	b.atMost(2, arms...)
	b.when(visited, func() { b.between(2, 4, arms...) })
	b.under(rule{name: "unvisited", says: "the path must visit {cell}", weight: basic}, func() { b.require(sat.Const(!b.WorldTour), visited) }, c)
}

// hideIce states the rules of Black Ice.
func (b *icePath) hideIce() {
	numbered := b.Numbers.Where(func(n int) bool { return n != puzzle.NoClue })
	for _, c := range numbered {
		for _, near := range append(b.ice.Touching(c), c) {
			if b.Board.At(near) && b.ice.At(near) == sat.False {
				b.ice.Set(near, b.NewLit())
			}
		}
	}
	b.showTokens(b.ice, puzzle.IceToken, shownOnly)
	for _, c := range numbered {
		b.clue("number", func() {
			b.require(b.ice.At(c))
			if n := b.Numbers.At(c); n >= 0 {
				b.fill(quota{name: "number", of: "the number {at}", n: n - 1, things: "icy cell{s} around it"}, b.ice.Pick(b.ice.Touching(c)))
			}
		}, c)
	}
	starts := map[puzzle.Cell]bool{b.Out.Cell: true}
	for _, arrow := range b.Arrows {
		starts[arrow.Cell] = true
	}
	b.lazyUnder(rule{name: "patch-arrow", says: "an arrow starts in every patch of ice"}, func() {
		for _, patch := range b.patches(func(c puzzle.Cell) bool { return b.Value(b.ice.At(c)) }) {
			if !slices.ContainsFunc(patch, func(c puzzle.Cell) bool { return starts[c] }) {
				b.growPatch(patch)
			}
		}
	})
}

// growPatch requires a patch without an arrow to melt or to reach further.
func (b *icePath) growPatch(patch []puzzle.Cell) {
	cut := []sat.Lit{b.witness(b.ice.Pick(patch)).Not()}
	for _, c := range patch {
		for _, next := range b.links.At(c) {
			if next != nil && !b.Value(b.ice.At(next.Cell)) {
				cut = append(cut, b.ice.At(next.Cell))
			}
		}
	}
	b.require(cut...)
}

func (b *icePath) patches(isIce func(puzzle.Cell) bool) [][]puzzle.Cell {
	seen := puzzle.NewGrid(b.Board.Rows, b.Board.Cols, false)
	var patches [][]puzzle.Cell
	for start := range seen.All() {
		var patch []puzzle.Cell
		for queue := []puzzle.Cell{start}; len(queue) > 0; queue = queue[1:] {
			if c := queue[0]; !seen.At(c) && isIce(c) {
				seen.Set(c, true)
				patch = append(patch, c)
				for _, next := range b.links.At(c) {
					if next != nil {
						queue = append(queue, next.Cell)
					}
				}
			}
		}
		if patch != nil {
			patches = append(patches, patch)
		}
	}
	return patches
}

// cutCycles cuts off a candidate that has closed lines apart from the path.
func (b *icePath) cutCycles() {
	owner := puzzle.MapGrid(b.Board, func(puzzle.Cell, bool) []int { return make([]int, 4) })
	path := b.claim(owner, 1, b.Out, b.In)
	lines := 1
	for c, leaves := range b.leaves.All() {
		for _, d := range puzzle.Directions() {
			if owner.At(c)[d] != 0 || !b.Value(leaves[d]) {
				continue
			}
			lines++
			cycle := b.claim(owner, lines, puzzle.Move{Cell: c, Direction: d}, *b.links.At(c)[d])
			var used []sat.Lit
			for _, side := range cycle {
				used = append(used, b.leaves.At(side.Cell)[side.Direction])
			}
			witness := b.witness(used)
			b.require(append(b.waysOut(owner, cycle), witness.Not())...)
			if lines == 2 {
				b.require(append(b.waysOut(owner, path), b.leaves.At(c)[d].Not())...)
			}
		}
	}
}

// claim follows a line from a move that enters a cell to one that leaves one. It marks and returns
// the sides that no other line can use: all four of a plain cell, and two opposite ones on ice.
func (b *icePath) claim(owner puzzle.Grid[[]int], line int, last, here puzzle.Move) []puzzle.Move {
	var sides []puzzle.Move
	for {
		c, leaving := here.Cell, here
		for _, d := range puzzle.Directions() {
			if !b.Value(b.ice.At(c)) || d%2 == here.Direction%2 {
				owner.At(c)[d] = line
				sides = append(sides, puzzle.Move{Cell: c, Direction: d})
				if b.Value(b.leaves.At(c)[d]) {
					leaving.Direction = d
				}
			}
		}
		if leaving == last {
			return sides
		}
		here = *b.links.At(c)[leaving.Direction]
	}
}

// waysOut lists how a line could leave its sides: over one of them, or by turning where ice has melted.
func (b *icePath) waysOut(owner puzzle.Grid[[]int], sides []puzzle.Move) []sat.Lit {
	var ways []sat.Lit
	for _, side := range sides {
		c, d := side.Cell, side.Direction
		if next := b.links.At(c)[d]; next != nil && side != b.Out && owner.At(next.Cell)[next.Direction.Opposite()] != owner.At(c)[d] {
			ways = append(ways, b.leaves.At(c)[d])
		}
		if ice := b.ice.At(c); b.Value(ice) {
			ways = append(ways, ice.Not())
		}
	}
	return ways
}
