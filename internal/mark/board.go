package mark

import (
	"iter"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// Margin is how many cells deep the surroundings of a board are read like its own cells.
const Margin = 2

// Board is everything seen on and around one grid.
type Board struct {
	// Scenes are what the reader saw, the likeliest choice of rows and columns first. The other marks are a view of that one.
	Scenes []*scene.Scene

	Mesh       puzzle.Mesh // in pixels
	Rows, Cols int
	Dotted     bool    // the lattice is drawn as dots alone
	Open       [4]bool // the lines run on beyond this side, so the board may be larger than what was found
	Blurred    bool
	SolvedCopy bool // it has the marks of another board on its page, and many more
	Portals    []Portal
	Ornaments
	StarCount []Guess // the number before a star, beside the board

	// These look further afield, which is slow, so they do it only when called.
	Captions iter.Seq[Caption] // lines of text that may head the board, likeliest first
	Text     func() Text
	Beside

	cells puzzle.Grid[*Cell]
}

// NewBoard returns a board with nothing on it and no cell switched on.
func NewBoard(rows, cols int) *Board {
	return &Board{
		Rows: rows, Cols: cols,
		Captions: func(func(Caption) bool) {},
		Text:     func() Text { return Text{} },
		Beside:   nothingBeside(),
		cells:    puzzle.MapGrid(puzzle.NewGrid(rows+2*Margin, cols+2*Margin, false), func(puzzle.Cell, bool) *Cell { return &Cell{} }),
	}
}

// At returns a cell of the board or its margin, or a blank one beyond that.
func (b *Board) At(c puzzle.Cell) *Cell {
	if cell := b.cells.At(c.Add(Margin, Margin)); cell != nil {
		return cell
	}
	return &Cell{}
}

// All visits the cells of the board and its margin.
func (b *Board) All() iter.Seq2[puzzle.Cell, *Cell] {
	return func(yield func(puzzle.Cell, *Cell) bool) {
		for c, cell := range b.cells.All() {
			if !yield(c.Add(-Margin, -Margin), cell) {
				return
			}
		}
	}
}

// Edge returns one side of a cell.
func (b *Board) Edge(c puzzle.Cell, side puzzle.Direction) *Edge {
	switch side {
	case puzzle.Up, puzzle.Left:
		return b.Edge(c.Step(side), side.Opposite())
	case puzzle.Right:
		return &b.At(c).right
	}
	return &b.At(c).bottom
}

// Cell is what is printed in one cell.
type Cell struct {
	On      bool        // it lies within the board's outline
	Shade   puzzle.Tone // White, Grey or Black
	Halfway bool        // its shade lies between the board's white and its grey
	Dot     bool        // a small dot marks its middle
	Tint    float64     // how much darker the bulk of its middle is than its lightest part, from 0 to 1
	Plate   *Plate
	Ink     *Ink
	Stray   bool // specks or scraps that make up no mark

	right, bottom Edge
}

// Plate is a large plain shape in a cell, which may have ink on it.
type Plate struct {
	Kind      puzzle.Kind // Circle, Square or ShipEnd
	Tone      puzzle.Tone // White if it is only outlined
	Size      float64
	Direction puzzle.Direction // of a ShipEnd's round side
}

// Ink is whatever else a cell holds, with every way to read it. The genre says which way applies.
type Ink struct {
	Centre        puzzle.Point // within the cell, from 0 to 1
	Width, Height float64
	Faint         bool // much paler than the board's other ink: pencil, or print from the back of the page
	Typeset       bool // it is faint, but has the size and place of the board's clear print
	Astray        bool // it is faint, and far from where the board's clear print stands in a cell
	Unlike        bool // no other glyph of the board has its size, place and darkness, so it may be a hair or a scratch
	Overdrawn     bool // an arrow hides part of it

	Number, Letter []Guess
	Junk           float64     // the chance that it is no number or letter
	Pointer        *Pointer    // as a number with an arrow
	Cluster        [][]Guess   // as several small digits
	Cross          puzzle.Arms // as arrows from the middle
	Waves, Dash    bool
}

// Pointer is a number with an arrow.
type Pointer struct {
	Direction puzzle.Direction
	Number    []Guess
}

// Edge is what is printed on one side of a cell.
type Edge struct {
	Line    bool
	Dashed  bool
	Weight  float64 // the ink across it, as the width in cells of a black line
	Bold    float64 // the chance that it is bolder than the board's ordinary lines
	Arrow   puzzle.Arms
	Stroke  bool // a line without a head runs across it
	Crossed bool // ink that is no clear arrow runs across its middle
}

// Portal is a stretch of a line that carries markers.
type Portal struct {
	From, To puzzle.Cell // lattice points, the way that the markers point
	Marker   puzzle.Kind // Chevron or Dart
	Count    int
}

// Caption is a line of text near a board.
type Caption struct {
	Text     string
	Borrowed bool // it is nearer to another board, or on the page before
}
