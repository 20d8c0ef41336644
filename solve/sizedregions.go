package solve

import (
	"slices"
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// sizedRegions is a division in which each cell knows its region's size, and
// neighbouring regions differ in size. The size large stands for all from there up.
type sizedRegions struct {
	division
	m      *model
	large  int
	sizes  puzzle.Grid[sat.Int]
	values puzzle.Grid[value]
}

var (
	sizeRule      = rule{name: "size", says: "the region {at} needs exactly as many cells as its number"}
	everySizeRule = rule{name: "size", says: "every region has as many cells as its number says"}
)

func (m *model) newSizedRegions(rows, cols, large int) *sizedRegions {
	r := &sizedRegions{division: m.freeDivision(rows, cols), m: m, large: large}
	r.sizes = puzzle.MapGrid(r.Grid, func(puzzle.Cell, [4]sat.Lit) sat.Int { return m.NewInt(1, large) })
	r.values = puzzle.MapGrid(r.sizes, func(_ puzzle.Cell, size sat.Int) value { return m.valueOf(size, sat.True) })
	for c, here := range r.values.All() {
		open := r.At(c)
		m.under(sizeRule, func() { m.same(here.is(1), m.Or(open[:]...).Not()) }, c)
		m.under(rule{name: "equal-neighbours", says: "equal neighbours share a region, and different ones do not", weight: basic}, func() {
			for n := 1; n <= large; n++ {
				if n < large {
					m.showToken(c, strconv.Itoa(n), here.is(n), shownOnly)
				}
				for _, d := range puzzle.Directions() {
					next := c.Step(d)
					m.forbid(open[d], r.sizes.At(c).AtLeast(n), r.sizes.At(next).AtMost(n-1))
					m.forbid(open[d], here.is(n), r.values.At(next).is(n).Not())
					if n < large && (d == puzzle.Right || d == puzzle.Down) {
						m.forbid(open[d].Not(), here.is(n), r.values.At(next).is(n))
					}
				}
			}
		}, c)
	}
	r.smallShapes()
	m.under(sizeRule, r.keepSizes)
	m.lazyUnder(everySizeRule, r.mend)
	return r
}

// smallShapes spells out the regions that have few enough shapes, which spares most of the cuts.
func (r *sizedRegions) smallShapes() {
	const spelledOut = 4
	board := puzzle.NewGrid(r.Rows, r.Cols, true)
	shapes := []puzzle.Polyomino{{{}}}
	for n := 2; n <= min(spelledOut, r.large-1); n++ {
		shapes = grownShapes(shapes)
		l := newLayout(r.Rows, r.Cols)
		for _, p := range r.m.placeAll(l, puzzle.Placements(board, shapes...)) {
			for _, c := range p.cells {
				r.m.AddIf(p.chosen, r.values.At(c).is(n))
				for _, d := range puzzle.Directions() {
					if !slices.Contains(p.cells, c.Step(d)) {
						r.m.AddIf(p.chosen, r.wall(c, d))
					}
				}
			}
		}
		for c, here := range r.values.All() {
			r.m.under(rule{name: "size", says: "{a} {at} lies in a region of {n} cells", n: n}, func() { r.m.AddIf(here.is(n), l.covering(c, nil)...) }, c)
		}
	}
}

// grownShapes returns every shape that has one cell more than one of the given ones.
func grownShapes(shapes []puzzle.Polyomino) []puzzle.Polyomino {
	var grown []puzzle.Polyomino
	for _, shape := range shapes {
		for _, c := range shape {
			for _, d := range puzzle.Directions() {
				next := puzzle.NewPolyomino(append(slices.Clone(shape), c.Step(d)))
				if !slices.Contains(shape, c.Step(d)) && !slices.ContainsFunc(grown, func(p puzzle.Polyomino) bool { return slices.Equal(p, next) }) {
					grown = append(grown, next)
				}
			}
		}
	}
	return grown
}

// sizeIs requires the region of a cell to have a size.
func (r *sizedRegions) sizeIs(c puzzle.Cell, n int) {
	r.m.require(r.values.At(c).is(min(n, r.large)))
	if n < r.large {
		return
	}
	r.m.lazyUnder(everySizeRule, func() {
		if found := r.regionAt(c); len(found.cells) > n {
			r.m.forbid(found.tree[:n]...)
		} else if len(found.cells) < n {
			r.m.forbid(found.walls...)
		}
	})
}

// foundRegion is a region of a candidate answer, with the true literals that make it so.
type foundRegion struct {
	cells  []puzzle.Cell // nearest to the first one first
	tree   []sat.Lit     // tree[i] joins cells[i+1] to an earlier cell
	walls  []sat.Lit
	beyond []puzzle.Cell // the cell behind each wall
	inner  []sat.Lit     // walls with the region on both sides
}

func (r *sizedRegions) regionAt(start puzzle.Cell) foundRegion {
	r.m.Poll()
	found := foundRegion{cells: []puzzle.Cell{start}}
	inside := map[puzzle.Cell]bool{start: true}
	for i := 0; i < len(found.cells); i++ {
		for _, d := range puzzle.Directions() {
			if c := found.cells[i]; r.m.Value(r.open(c, d)) && !inside[c.Step(d)] {
				inside[c.Step(d)] = true
				found.cells, found.tree = append(found.cells, c.Step(d)), append(found.tree, r.open(c, d))
			}
		}
	}
	for _, c := range found.cells {
		for _, d := range puzzle.Directions() {
			switch next := c.Step(d); {
			case !r.Has(next) || r.m.Value(r.open(c, d)):
			case inside[next]:
				found.inner = append(found.inner, r.wall(c, d))
			default:
				found.walls, found.beyond = append(found.walls, r.wall(c, d)), append(found.beyond, next)
			}
		}
	}
	r.m.spend(len(found.cells) * regionPrice)
	return found
}

// mend cuts off a candidate whose regions do not have the sizes that their cells claim.
func (r *sizedRegions) mend() {
	m := r.m
	owner := puzzle.NewGrid[*foundRegion](r.Rows, r.Cols, nil)
	for start, known := range owner.All() {
		if known != nil {
			continue
		}
		found := r.regionAt(start)
		for _, c := range found.cells {
			owner.Set(c, &found)
		}
		switch claim, size := m.IntValue(r.sizes.At(start)), len(found.cells); {
		case size < claim:
			for _, c := range found.cells {
				m.forbid(append(found.walls, r.sizes.At(c).AtLeast(size+1))...)
				m.AddIf(r.values.At(c).is(claim), having(claim, r.values.Pick(found.beyond))...)
			}
		case size > claim && claim < r.large:
			for i := 0; i < size; i += claim {
				near := r.regionAt(found.cells[i])
				m.forbid(having(claim, r.values.Pick(near.cells[:claim+1]))...)
			}
		case len(found.inner) > 0:
			m.forbid(append(found.tree, found.inner[0])...)
		default:
			// Two large regions have the same value, so only here can their sizes be told apart.
			for _, c := range found.beyond {
				if other := owner.At(c); size >= r.large && other != nil && len(other.cells) == size {
					m.forbid(slices.Concat(found.tree, found.walls, other.tree, other.walls)...)
					break
				}
			}
		}
	}
}
