package solve

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// tileShape is one orientation of a pentomino.
type tileShape struct {
	letter int
	cells  puzzle.Polyomino
	joins  [5]puzzle.Arms // the sides on which each cell meets another of them
}

var tileShapes = func() (shapes []tileShape) {
	for letter, pentomino := range puzzle.Pentominoes() {
		for _, cells := range pentomino.Orientations() {
			shape := tileShape{letter: letter, cells: cells}
			for i, c := range cells {
				for _, d := range puzzle.Directions() {
					if slices.Contains(cells, c.Step(d)) {
						shape.joins[i] |= puzzle.ArmsOf(d)
					}
				}
			}
			shapes = append(shapes, shape)
		}
	}
	return shapes
}()

// tile is a pentomino at one place on the board.
type tile struct {
	*tileShape
	origin puzzle.Cell
}

func (t tile) cell(i int) puzzle.Cell { return t.cells[i].Add(t.origin.Row, t.origin.Col) }

// all reports whether the test holds for each cell of the tile, given the sides on which it meets the rest.
func (t tile) all(test func(c puzzle.Cell, joins puzzle.Arms) bool) bool {
	for i, joins := range t.joins {
		if !test(t.cell(i), joins) {
			return false
		}
	}
	return true
}

// tilesWhere lists the tiles on the board of which every cell fits.
func (m *model) tilesWhere(board puzzle.Regions, fits func(c puzzle.Cell, joins puzzle.Arms, letter int) bool) []tile {
	var tiles []tile
	for origin := range board.All() {
		m.Poll()
		m.spend(len(tileShapes) * tilePrice)
		for i := range tileShapes {
			t := tile{&tileShapes[i], origin}
			if t.all(func(c puzzle.Cell, joins puzzle.Arms) bool { return board.At(c) != 0 && fits(c, joins, t.letter) }) {
				tiles = append(tiles, t)
			}
		}
	}
	return tiles
}

// sideOptions says which sides of a cell some tile leaves open, and which some tile makes a border.
type sideOptions struct{ open, wall puzzle.Arms }

// narrowTiles drops each tile that wants an edge in a way that no tile on its other side allows, until
// there is none. That is most of solving a published puzzle, and far cheaper than stating it as clauses.
func (m *model) narrowTiles(board puzzle.Regions, tiles []tile) ([]tile, puzzle.Grid[sideOptions]) {
	for {
		m.Poll()
		m.spend(len(tiles) * tilePrice)
		own := puzzle.NewGrid(board.Rows, board.Cols, sideOptions{})
		for _, t := range tiles {
			for i, joins := range t.joins {
				c := t.cell(i)
				own.Set(c, sideOptions{own.At(c).open | joins, own.At(c).wall | ^joins})
			}
		}
		agreed := puzzle.MapGrid(own, func(c puzzle.Cell, options sideOptions) sideOptions {
			for _, d := range puzzle.Directions() {
				if n := c.Step(d); board.At(n) != 0 && !own.At(n).wall.Has(d.Opposite()) {
					options.wall &^= puzzle.ArmsOf(d)
				}
			}
			return options
		})
		before := len(tiles)
		tiles = slices.DeleteFunc(tiles, func(t tile) bool {
			return !t.all(func(c puzzle.Cell, joins puzzle.Arms) bool { return ^joins&^agreed.At(c).wall == 0 })
		})
		if len(tiles) == before {
			return tiles, agreed
		}
	}
}

// tiling is a division into pentominoes. Placement i of the layout is tiles[i].
type tiling struct {
	division
	layout *layout
	tiles  []tile
}

// newTiling cuts the board into tiles of which every cell fits. Each tile fixes the borders
// of its cells, which keeps tiles from overlapping and gives the solver edges to learn about.
func (m *model) newTiling(board puzzle.Regions, fits func(c puzzle.Cell, joins puzzle.Arms, letter int) bool) tiling {
	for _, area := range board.Areas(func(on int) bool { return on != 0 }, nil) {
		// Clause learning cannot count, and would try every tiling.
		if len(area)%5 != 0 {
			m.require()
			board = puzzle.NewGrid(board.Rows, board.Cols, 0)
			break
		}
	}
	tiles, options := m.narrowTiles(board, m.tilesWhere(board, fits))
	v := m.newDivision(board.Rows, board.Cols, func(c puzzle.Cell, d puzzle.Direction) sat.Lit {
		if o := options.At(c); !o.open.Has(d) || !o.wall.Has(d) {
			return sat.Const(o.open.Has(d))
		}
		return m.NewLit()
	})
	l := newLayout(board.Rows, board.Cols)
	for _, t := range tiles {
		cells := t.cells.At(t.origin)
		chosen := m.place(l, cells)
		for i, c := range cells {
			for _, d := range puzzle.Directions() {
				if !t.joins[i].Has(d) {
					m.AddIf(chosen, v.wall(c, d))
				} else if d == puzzle.Right || d == puzzle.Down {
					m.AddIf(chosen, v.open(c, d))
				}
			}
		}
	}
	for c, on := range board.All() {
		if on != 0 {
			m.under(rule{name: "size", says: "{cell} must lie in a region of five cells"}, func() { m.require(l.covering(c, nil)...) }, c)
		}
	}
	return tiling{v, l, tiles}
}
