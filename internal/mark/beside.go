package mark

import "github.com/gridlens/gridlens/puzzle"

// Beside is what stands around a board, beyond its margin. Looking there is slow, so each part is read when first called.
type Beside struct {
	WordList func() []Word
	Bars     func() Bars
	Pegs     func() []Pegs   // for each row
	Tiles    func() []Tile   // in reading order
	Strip    func() *Board   // a single row of cells without numbers, as long as the board's; nil if there is none
	Notes    func() []string // the lines of text nearby, nearest first
}

func nothingBeside() Beside {
	return Beside{
		WordList: func() []Word { return nil },
		Bars:     func() Bars { return Bars{} },
		Pegs:     func() []Pegs { return nil },
		Tiles:    func() []Tile { return nil },
		Strip:    func() *Board { return nil },
		Notes:    func() []string { return nil },
	}
}

// Word is an entry in a list of words in capitals.
type Word struct {
	At      puzzle.Cell // where it starts, counted like the board's cells
	Guesses []Guess     // best first; none if it cannot be read
}

// Bars is a group of rows of like blocks.
type Bars struct {
	Lengths []int // in blocks, longest first
	Unclear bool  // a length is in doubt, or other ink stands among them
}

// Pegs counts the small circles beside a row.
type Pegs struct {
	Black, White int
	Unclear      bool
}

// Tile is a loose group of cells.
type Tile struct {
	At    puzzle.Cell // where it lies, counted like the board's cells
	Cells puzzle.Grid[bool]
	Sides []TileSide // each once
}

// TileSide is the right or bottom side of a cell in a tile's own numbering, which may lie just outside the tile.
type TileSide struct {
	puzzle.Move
	Bold float64 // the chance that it is bolder than the tiles' ordinary lines
}
