package puzzle

import (
	"fmt"
	"slices"
)

// Icebarn is a puzzle of the genre icebarn.
type Icebarn struct {
	Board     Grid[bool]
	Ice       Grid[bool] // all false in Black Ice
	Numbers   Grid[int]  // all NoClue but in Black Ice
	Arrows    []Move
	In, Out   Move
	Portals   []Portal
	WorldTour bool
	BlackIce  bool
}

// Portal is two stretches of the border, each listed as the moves that leave the board over it,
// in the order that its markers point. Moves with the same index correspond.
type Portal struct {
	Ends  [2][2]Cell // each stretch's first and last lattice point
	Exits [2][]Move
}

// IceToken is ice, in a grid of clues or in the answer to Black Ice.
const IceToken = "~"

// Rules implements Puzzle.
func (*Icebarn) Rules() string {
	return "Draw one path from IN to OUT through the centres of cells. It follows every arrow the way it points, " +
		"enters every patch of ice and never uses an edge twice. On ice it cannot turn but may cross itself; " +
		"it visits any other cell once at most. In Black Ice, an OUT arrow that starts on ice is assumed to count as its patch's arrow."
}

// Blank implements Puzzle.
func (p *Icebarn) Blank() Answer {
	a := Answer{Lines: NewGrid(p.Board.Rows, p.Board.Cols, Arms(0))}
	if p.BlackIce {
		a.Cells = MapGrid(p.Board, func(_ Cell, on bool) string {
			if on {
				return Empty
			}
			return OffBoard
		})
	}
	return a
}

// Links gives, for each side of each cell, the cell beyond it and the direction of travel on
// arriving there, through a portal if there is one. It is nil where the board ends.
func (p *Icebarn) Links() Grid[[4]*Move] {
	links := MapGrid(p.Board, func(c Cell, on bool) (next [4]*Move) {
		for _, d := range Directions() {
			if on && p.Board.At(c.Step(d)) {
				next[d] = &Move{c.Step(d), d}
			}
		}
		return next
	})
	for _, portal := range p.Portals {
		for side, exits := range portal.Exits {
			for i, from := range exits {
				to, next := portal.Exits[1-side][i], links.At(from.Cell)
				next[from.Direction] = &Move{to.Cell, to.Direction.Opposite()}
				links.Set(from.Cell, next)
			}
		}
	}
	return links
}

// Route follows an answer's lines from IN, straight over crossings, and lists the moves that leave
// each cell. It stops at OUT, or where the lines give no single way on.
func (p *Icebarn) Route(a Answer) []Move {
	links, left := p.Links(), a.Lines.Clone()
	var route []Move
	for here := &p.In; here != nil && left.At(here.Cell).Has(here.Direction.Opposite()); {
		c, d := here.Cell, here.Direction
		arms := left.At(c) &^ ArmsOf(d.Opposite())
		if !arms.Has(d) && arms.count() != 1 {
			break
		}
		for !arms.Has(d) {
			d = d.Turn(1)
		}
		left.Set(c, arms&^ArmsOf(d))
		if route = append(route, Move{c, d}); route[len(route)-1] == p.Out {
			break
		}
		here = links.At(c)[d]
	}
	return route
}

// Check implements Puzzle.
func (p *Icebarn) Check(a Answer) []Violation {
	var f faults
	ice := p.Ice
	if p.BlackIce {
		ice = a.holding(IceToken)
	}
	p.checkCells(&f, a.Lines, ice)
	p.checkRoute(&f, a)
	patches := p.patches(ice)
	for _, patch := range patches {
		if slices.Max(a.Lines.Pick(patch)) == 0 {
			f.add("ice-patch", "the path does not enter this patch of ice", patch...)
		}
	}
	if p.BlackIce {
		p.checkHiddenIce(&f, a, patches)
	}
	return f
}

func (p *Icebarn) checkCells(f *faults, lines Grid[Arms], ice Grid[bool]) {
	for c, arms := range lines.All() {
		straight := arms.Has(Up) == arms.Has(Down) && arms.Has(Left) == arms.Has(Right)
		switch {
		case !p.Board.At(c):
			if arms != 0 {
				f.add("off-board", "the path runs off the board", c)
			}
		case arms.count() == 1:
			f.add("loose-end", "the path has a loose end", c)
		case ice.At(c):
			if !straight {
				f.add("turn-on-ice", "the path turns on ice", c)
			}
		case arms.count() > 2:
			f.add("fork", "the path forks or crosses itself where there is no ice", c)
		case arms == 0 && p.WorldTour:
			f.add("unvisited", "the path misses this cell", c)
		}
	}
}

func (p *Icebarn) checkRoute(f *faults, a Answer) {
	route := p.Route(a)
	if len(route) == 0 || route[len(route)-1] != p.Out {
		last := p.In.Cell
		if len(route) > 0 {
			last = route[len(route)-1].Cell
		}
		f.add("in-to-out", "the path from IN stops short of OUT", last)
		return
	}
	spare := MapGrid(a.Lines, func(_ Cell, arms Arms) int { return arms.count() })
	taken := NewGrid(spare.Rows, spare.Cols, Arms(0))
	for _, move := range route {
		spare.Set(move.Cell, spare.At(move.Cell)-2)
		taken.Set(move.Cell, taken.At(move.Cell)|ArmsOf(move.Direction))
	}
	if stray := spare.Where(func(n int) bool { return n > 0 }); len(stray) > 0 {
		f.add("one-path", "this line is not part of the path from IN to OUT", stray...)
	}
	for _, arrow := range p.Arrows {
		if !taken.At(arrow.Cell).Has(arrow.Direction) {
			f.add("arrow", "the path does not follow this arrow", arrow.Cell)
		}
	}
}

func (p *Icebarn) patches(ice Grid[bool]) [][]Cell {
	links, left := p.Links(), ice.Clone()
	var patches [][]Cell
	for _, start := range ice.Where(isTrue) {
		if !left.At(start) {
			continue
		}
		left.Set(start, false)
		patch := []Cell{start}
		for i := 0; i < len(patch); i++ {
			for _, next := range links.At(patch[i]) {
				if next != nil && left.At(next.Cell) {
					left.Set(next.Cell, false)
					patch = append(patch, next.Cell)
				}
			}
		}
		patches = append(patches, patch)
	}
	return patches
}

func (p *Icebarn) checkHiddenIce(f *faults, a Answer, patches [][]Cell) {
	ice, blank := a.holding(IceToken), p.Blank().Cells
	numbered := MapGrid(p.Numbers, func(_ Cell, n int) bool { return n != NoClue })
	for c, want := range p.Numbers.All() {
		around := append(ice.Touching(c), c)
		switch n := countTrue(ice, around); {
		case a.Cells.At(c) != blank.At(c) && (!ice.At(c) || !p.Board.At(c)):
			f.add("token", "only ice can be marked, and only on the board", c)
		case numbered.At(c) && !ice.At(c):
			f.add("number-on-ice", "this number is not on ice", c)
		case want >= 0 && n != want:
			f.add("number", fmt.Sprintf("this number touches %d cells of ice, not %d", n, want), c)
		case ice.At(c) && countTrue(numbered, around) == 0:
			f.add("uncounted-ice", "no number counts this ice", c)
		}
	}
	starts := NewGrid(ice.Rows, ice.Cols, false)
	starts.Set(p.Out.Cell, true)
	for _, arrow := range p.Arrows {
		starts.Set(arrow.Cell, true)
		if !ice.At(arrow.Cell) {
			f.add("arrow-on-ice", "this arrow does not start on ice", arrow.Cell)
		}
	}
	for _, patch := range patches {
		if countTrue(starts, patch) == 0 {
			f.add("patch-arrow", "no arrow starts in this patch of ice", patch...)
		}
	}
}
