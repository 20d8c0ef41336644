package scene

import (
	"math"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

// DirectionOf returns the direction that a value names, if it names one.
func DirectionOf(value string) (d puzzle.Direction, ok bool) {
	directions := puzzle.Directions()
	i := slices.IndexFunc(directions[:], func(d puzzle.Direction) bool { return d.String() == value })
	return puzzle.Direction(max(i, 0)), i >= 0
}

// InCorner reports whether a spot is a small number at the top left of its cell, as a cage's sum is.
func (s Spot) InCorner() bool {
	at := s.Offset()
	return s.Height < 0.42 && at.Y < 0.4 && at.X-s.Width/2 < 0.28 && (at.X < 0.45 || s.Height < 0.33)
}

// Near reports whether a spot stands where a circle around a cell's top left corner would hold it.
func (s Spot) Near(corner puzzle.Cell) bool {
	return math.Hypot(s.Centre.X-float64(corner.Col), s.Centre.Y-float64(corner.Row)) < 0.36
}

// Linked reports whether a line most likely runs from a cell to one that touches it.
func (s *Scene) Linked(c puzzle.Cell) bool {
	for i, d := range puzzle.Directions() {
		corner := Corner(c.Add(i/2, i%2))
		if s.At(Side(c, d), Link).Best() == Plain || s.At(corner, [4]Family{FallingLink, RisingLink, RisingLink, FallingLink}[i]).Best() == Yes {
			return true
		}
	}
	return false
}

// Cages returns the areas that walls part and whose cells are mostly caged, each in reading order.
func (s *Scene) Cages(wall func(Site) bool) [][]puzzle.Cell {
	on := puzzle.MapGrid(puzzle.NewGrid(s.Rows, s.Cols, false), func(c puzzle.Cell, _ bool) bool { return s.On(c) })
	areas := on.Areas(func(is bool) bool { return is }, func(a, b puzzle.Cell) bool { return !wall(Between(a, b)) })
	return slices.DeleteFunc(areas, func(cells []puzzle.Cell) bool {
		slices.SortFunc(cells, puzzle.Cell.Compare)
		lead := 0.0
		for _, c := range cells {
			lead += s.At(In(c), Caged).Of(Yes) - 0.5
		}
		return lead <= 0
	})
}

// Lane returns the cells along one side: in the margin at a depth from 1, or the board's own outermost at 0.
func (s *Scene) Lane(side puzzle.Direction, depth int) []puzzle.Cell {
	cells := make([]puzzle.Cell, [2]int{s.Cols, s.Rows}[side%2])
	for i := range cells {
		cells[i] = [4]puzzle.Cell{{Row: -depth, Col: i}, {Row: i, Col: s.Cols - 1 + depth}, {Row: s.Rows - 1 + depth, Col: i}, {Row: i, Col: -depth}}[side]
	}
	return cells
}

// CutOff reports whether the picture's edge takes part of the board on one side: some of its cells, or its frame.
func (s *Scene) CutOff(side puzzle.Direction) bool {
	unseen := func(side puzzle.Direction) (count int) {
		for _, c := range s.Lane(side, 0) {
			if s.On(c) && s.At(In(c), Unseen).Best() != Nothing {
				count++
			}
		}
		return count
	}
	if unseen(side) > 0 { // A cut along one side takes the ends of its two neighbours as well.
		return unseen(side) >= max(unseen(side.Turn(1)), unseen(side.Turn(3)))
	}
	return s.MayGoOn(side) && s.Ruled() && s.frame(side) < s.frame(side.Opposite())-0.7
}

// MayGoOn reports whether the picture ends within a cell of one side, and no frame shows that the board ends there.
func (s *Scene) MayGoOn(side puzzle.Direction) bool {
	const evenly = 0.3 // cells; a picture that is cropped to the board is cropped on both sides
	return s.Room[side] < 0.95 && s.Room[side] < s.Room[side.Opposite()]-evenly && s.frame(side) < 0.5
}

// frame returns the share of one side that is drawn bold.
func (s *Scene) frame(side puzzle.Direction) float64 {
	bold, count := 0.0, 0.0
	for _, c := range s.Lane(side, 0) {
		if chance := s.At(Side(c, side), Line).Of(Bold); s.On(c) {
			if s.Room[side] == 0 { // The network guesses at a line beyond the picture, so only a sure one counts.
				chance *= chance * chance
			}
			bold, count = bold+chance, count+1
		}
	}
	return bold / max(count, 1)
}
