package solve

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// keepSizes is mend as a theory: a region has at least the cells that are joined already, and at most those that it can reach.
func (r *sizedRegions) keepSizes(p partial) {
	r.eachArea(p, p.Holds, func(cells []puzzle.Cell, tree, exits []sat.Lit) {
		size := r.sizes.At(cells[0])
		if least := size.AtLeast(min(len(cells), r.large)); !p.Holds(least) {
			p.require(cells, append(sat.Negated(tree), least)...)
		}
		if full := size.AtMost(len(cells)); len(cells) < r.large && p.Holds(full) {
			for _, exit := range exits {
				if !p.fails(exit) {
					p.require(cells, append(sat.Negated(tree), full.Not(), exit.Not())...)
				}
			}
		} else {
			r.leave(p, cells, cells[0], exits)
		}
	})
	r.eachArea(p, func(open sat.Lit) bool { return !p.fails(open) }, func(cells []puzzle.Cell, _, exits []sat.Lit) {
		for _, c := range cells {
			r.leave(p, cells, c, exits)
		}
	})
}

// leave requires a cell's region to take an exit from an area if it is larger than that.
func (r *sizedRegions) leave(p partial, area []puzzle.Cell, c puzzle.Cell, exits []sat.Lit) {
	if larger := r.sizes.At(c).AtLeast(len(area) + 1); !p.fails(larger) {
		p.require(area, append(slices.Clip(exits), larger.Not())...)
	}
}

// eachArea visits the groups of cells that are joined by the edges that pass a test,
// with the literals for there being no border along a tree through them, and on their way out.
func (r *sizedRegions) eachArea(p partial, passes func(open sat.Lit) bool, visit func(cells []puzzle.Cell, tree, exits []sat.Lit)) {
	p.Charge(2 * r.Rows * r.Cols * lookPrice)
	area, areas := puzzle.NewGrid(r.Rows, r.Cols, 0), 0
	var cells []puzzle.Cell
	var tree, exits []sat.Lit
	for start := range area.All() {
		if area.At(start) != 0 {
			continue
		}
		areas++
		area.Set(start, areas)
		cells, tree, exits = append(cells[:0], start), tree[:0], exits[:0]
		for i := 0; i < len(cells); i++ {
			for _, d := range puzzle.Directions() {
				if next, open := cells[i].Step(d), r.open(cells[i], d); passes(open) && area.At(next) == 0 {
					area.Set(next, areas)
					cells, tree = append(cells, next), append(tree, open)
				}
			}
		}
		for _, c := range cells {
			for _, d := range puzzle.Directions() {
				if area.At(c.Step(d)) != areas {
					exits = append(exits, r.open(c, d))
				}
			}
		}
		visit(cells, tree, exits)
	}
}
