package solve

import (
	"context"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/internal/shade"
	"github.com/gridlens/gridlens/solve/sat"
)

// Nurikabe states a Nurikabe puzzle. A clue that is switched off leaves a cell of land, which may join any island.
func Nurikabe(p *puzzle.Nurikabe) Problem {
	var islands []shade.Patch
	land := 0
	for c, n := range p.Numbers.All() {
		if n != puzzle.NoClue {
			islands, land = append(islands, shade.Patch{Root: c, Size: max(n, 0)}), land+max(n, 1)
		}
	}
	return Problem{
		puzzle: p,
		state:  func(m *model) { m.nurikabe(p.Numbers, islands) },
		shortcut: func(ctx context.Context, limit int) ([]puzzle.Answer, bool) {
			if land > p.Numbers.Rows*p.Numbers.Cols {
				return nil, true
			}
			s := shade.New(p.Numbers.Rows, p.Numbers.Cols)
			s.Islands(islands)
			s.Forbid([4]bool{})
			s.Joined(false)
			return s.Answers(ctx, limit, puzzle.Empty, puzzle.Shaded)
		},
	}
}

func (m *model) nurikabe(numbers puzzle.Grid[int], islands []shade.Patch) {
	shaded := m.litsAround(numbers)
	m.showTokens(shaded, puzzle.Shaded, eitherWay)
	m.noFullSquare(shaded, "shaded")
	m.allJoined(shaded, "shaded cells")
	land := inverted(shaded)
	var unbounded []sat.Lit
	owners := puzzle.NewGrid[[]sat.Lit](land.Rows, land.Cols, nil)
	for _, island := range islands {
		if island.Size == 0 {
			unbounded = append(unbounded, sat.True)
			continue
		}
		m.clue("number", func() {
			m.saying(rule{name: "size", says: "the island of the {n} {at} has {n} cell{s} and no other number", n: island.Size})
			cells, member := m.patch(island, land, func(c puzzle.Cell) bool { return numbers.At(c) != puzzle.NoClue })
			for _, c := range cells {
				owners.Set(c, append(owners.At(c), member[c]))
			}
			unbounded = append(unbounded, m.guard.Not())
		}, island.Root)
	}
	anywhere := m.Or(unbounded...)
	for c, lits := range owners.All() {
		m.under(rule{name: "one-number", says: "an unshaded cell {at} must be part of an island", forces: "no island can reach {cell}"}, func() { m.require(append(lits, shaded.At(c), anywhere)...) }, c)
	}
	if anywhere != sat.False {
		m.lazyUnder(rule{name: "one-number", says: "each island has one clue"}, func() { m.oneClueEach(numbers, land) })
	}
}

// oneClueEach cuts off a candidate in which an island has no clue, or several question marks.
// A number keeps other clues out of its island by itself.
func (m *model) oneClueEach(numbers puzzle.Grid[int], land puzzle.Grid[sat.Lit]) {
	reached := puzzle.NewGrid(land.Rows, land.Cols, false)
	root := puzzle.NewGrid(land.Rows, land.Cols, puzzle.Cell{})
	parent := root.Clone()
	queue := numbers.Where(func(n int) bool { return n != puzzle.NoClue })
	for _, c := range queue {
		reached.Set(c, true)
		root.Set(c, c)
	}
	wayBack := func(c puzzle.Cell) (way []sat.Lit) {
		for ; c != root.At(c); c = parent.At(c) {
			way = append(way, land.At(c))
		}
		return way
	}
	for ; len(queue) > 0; queue = queue[1:] {
		c := queue[0]
		for _, next := range land.Neighbours(c) {
			switch {
			case !m.Value(land.At(next)):
			case !reached.At(next):
				reached.Set(next, true)
				root.Set(next, root.At(c))
				parent.Set(next, c)
				queue = append(queue, next)
			case root.At(c).Compare(root.At(next)) < 0 && numbers.At(root.At(c)) == puzzle.Unknown && numbers.At(root.At(next)) == puzzle.Unknown:
				m.forbid(slices.Concat(wayBack(c), wayBack(next))...)
			}
		}
	}
	stray := puzzle.MapGrid(land, func(c puzzle.Cell, l sat.Lit) bool { return m.Value(l) && !reached.At(c) })
	for _, island := range stray.Areas(func(is bool) bool { return is }, nil) {
		cut := []sat.Lit{m.witness(land.Pick(island)).Not()}
		for _, c := range island {
			cut = append(cut, land.Pick(slices.DeleteFunc(land.Neighbours(c), stray.At))...)
		}
		m.require(cut...)
	}
}
