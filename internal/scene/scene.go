// Package scene describes what is printed and written on a board, without saying what it means.
// A scene is plain data: it can be saved as JSON, and built by hand in a test.
package scene

import (
	"encoding/json"
	"iter"
	"math"

	"github.com/gridlens/gridlens/puzzle"
)

// Margin is how many cells deep the surroundings of a board are read like its own cells.
const Margin = 2

// Scene is everything seen on and around one board. Marks and texts may lie in the margin, and lists of numbers beyond it.
type Scene struct {
	Rows int         `json:"rows"`
	Cols int         `json:"cols"`
	Mesh puzzle.Mesh `json:"mesh"` // in pixels
	// Odds compares this choice of rows and columns with the likeliest one, which has 1.
	Odds    float64    `json:"odds"`
	Room    [4]float64 `json:"room"` // how many cells of picture lie beyond each side, up to the margin's depth
	Blurred bool       `json:"blurred,omitempty"`
	Loose   bool       `json:"loose,omitempty"` // no cells are drawn, only circles in rows and columns
	// Worked says that an answer is expected on the board, so that its marks are no clues and no blots.
	Worked bool `json:"worked,omitempty"`
	// Favoured says that print may be taken for handwriting, which is all one to a verdict. See FavouringHand.
	Favoured bool   `json:"favoured,omitempty"`
	Marks    []Mark `json:"marks"`
	Spots    []Spot `json:"spots"`

	index map[Key]int
}

// Key names a mark.
type Key struct {
	Site   Site   `json:"site"`
	Family Family `json:"family"`
}

// Mark is what one site may hold of one family. Where a scene has no mark, there is surely nothing.
type Mark struct {
	Key
	Odds Odds `json:"odds"`
}

// Spot is a piece of text, or a marker, that stands wherever the printer put it.
type Spot struct {
	Centre puzzle.Point `json:"centre"` // in cells
	Width  float64      `json:"width"`
	Height float64      `json:"height"`
	Kind   Odds         `json:"kind"`
	Text   Odds         `json:"text,omitempty"` // where it is Nothing, the ink is no text
}

// Cell returns the cell that holds the spot's middle.
func (s Spot) Cell() puzzle.Cell {
	return puzzle.Cell{Row: int(math.Floor(s.Centre.Y)), Col: int(math.Floor(s.Centre.X))}
}

// Offset returns where the spot's middle lies in its cell, from 0 to 1.
func (s Spot) Offset() puzzle.Point {
	corner := s.Cell().Corner()
	return s.Centre.Add(-corner.X, -corner.Y)
}

// New returns a scene with no marks, and so no cells, in the middle of its picture.
func New(rows, cols int) *Scene {
	return &Scene{Rows: rows, Cols: cols, Odds: 1, Room: [4]float64{Margin, Margin, Margin, Margin}, index: map[Key]int{}}
}

// Blank returns a scene of a full rectangle of empty cells.
func Blank(rows, cols int) *Scene {
	s := New(rows, cols)
	for c := range s.Cells(0) {
		s.Set(In(c), Place, Sure(Yes))
	}
	return s
}

// Set adds a mark, or replaces it.
func (s *Scene) Set(site Site, family Family, odds Odds) {
	key := Key{site, family}
	if i, ok := s.index[key]; ok {
		s.Marks[i].Odds = odds
		return
	}
	s.index[key] = len(s.Marks)
	s.Marks = append(s.Marks, Mark{key, odds})
}

// At returns what a site may hold of a family.
func (s *Scene) At(site Site, family Family) Odds {
	if i, ok := s.index[Key{site, family}]; ok {
		return s.Marks[i].Odds
	}
	return nil
}

// Has reports whether a cell lies within the board's rectangle.
func (s *Scene) Has(c puzzle.Cell) bool {
	return c.Row >= 0 && c.Row < s.Rows && c.Col >= 0 && c.Col < s.Cols
}

// On reports whether a cell is more likely than not part of the board.
func (s *Scene) On(c puzzle.Cell) bool { return s.Has(c) && s.At(In(c), Place).Best() == Yes }

// Cells visits the board's rectangle, widened by a depth, in reading order.
func (s *Scene) Cells(depth int) iter.Seq[puzzle.Cell] {
	return func(yield func(puzzle.Cell) bool) {
		for row := -depth; row < s.Rows+depth; row++ {
			for col := -depth; col < s.Cols+depth; col++ {
				if !yield(puzzle.Cell{Row: row, Col: col}) {
					return
				}
			}
		}
	}
}

// Dotted reports whether most lattice points have a dot.
func (s *Scene) Dotted() bool {
	lead := 0.0
	for c := range s.Cells(0) {
		if s.On(c) {
			lead += s.At(Corner(c), Dot).Of(Yes) - 0.5
		}
	}
	return lead > 0
}

// Ruled reports whether the cells have lines between them, or at least no dots in their place.
func (s *Scene) Ruled() bool {
	lead := 0.0
	for c := range s.Cells(0) {
		if s.On(c) {
			lead += s.At(Side(c, puzzle.Up), Line).Something() + s.At(Side(c, puzzle.Left), Line).Something() - 1.5
		}
	}
	return lead > 0 || !s.Dotted()
}

// UnmarshalJSON reads a saved scene.
func (s *Scene) UnmarshalJSON(data []byte) error {
	type fields Scene
	if err := json.Unmarshal(data, (*fields)(s)); err != nil {
		return err
	}
	s.index = map[Key]int{}
	for i, m := range s.Marks {
		s.index[m.Key] = i
	}
	return nil
}
