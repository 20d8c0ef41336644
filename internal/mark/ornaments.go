package mark

import "github.com/gridlens/gridlens/puzzle"

// Ornaments are the marks that lie across cells.
type Ornaments struct {
	Cages   []Cage
	Bands   [][2]puzzle.Cell // touching cells whose middles a wide grey line joins
	Bulbs   []puzzle.Cell    // discs on such a line
	Medals  []Medal
	Signs   []Sign
	Slashes []Slash
	Scraps  []puzzle.Cell // where there is ink like these marks that makes up none of them
}

// Cage is a dotted outline just inside a group of cells.
type Cage struct {
	Cells   []puzzle.Cell // in reading order
	Corner  *Ink          // a small number at the top left of the first cell
	Circled *Ink          // a small number in a circle, in any cell
}

// Medal is a circle on a lattice point, with the glyphs in it.
type Medal struct {
	At     puzzle.Cell
	Glyphs []*Ink
}

// Sign is a figure on the middle of a cell's right or bottom side.
type Sign struct {
	Cell    puzzle.Cell
	Side    puzzle.Direction
	Crossed bool             // it is an X, and not a wedge such as < or V
	Points  puzzle.Direction // the way of a wedge's tip
	Circled bool
}

// Slash is a diagonal that splits a cell.
type Slash struct {
	Cell   puzzle.Cell
	Halves [2]*Ink // the upper, then the lower; nil where there is nothing
}
