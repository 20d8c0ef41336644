package survey

import (
	"image"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/lattice"
)

// withDeepMargins surveys again each board whose clues run on beyond the usual margin, and drops what was found among those clues.
func withDeepMargins(found []*Survey) []*Survey {
	for i := 0; i < len(found); i++ {
		l, ok := found[i].withinLists()
		if !ok {
			continue
		}
		// A lane holds a number for every second cell at most.
		s := framed(found[i].photo, l, frame{settled: true, deeper: puzzle.Cell{
			Row: found[i].room(l, puzzle.Up, (l.Cells.Rows+1)/2), Col: found[i].room(l, puzzle.Left, (l.Cells.Cols+1)/2),
		}})
		found[i] = s
		found = slices.DeleteFunc(found, func(other *Survey) bool { return other != s && s.hasInMargin(other.Lattice) })
		i = slices.Index(found, s)
	}
	return found
}

// withinLists returns the part of a board that is empty, and has lists of numbers above most columns and left of most rows.
// The lists may stand in cells of their own.
func (s *Survey) withinLists() (lattice.Lattice, bool) {
	const leastSide = 4
	var texts []puzzle.Point
	for _, spot := range s.Spots {
		if spot.Kind.Of(scene.Clue, scene.Typed) > 0.5 {
			texts = append(texts, spot.Centre)
		}
	}
	rows, cols := s.Lattice.Cells.Rows, s.Lattice.Cells.Cols
	for top := 0; top <= rows-leastSide && !s.unruled; top++ {
		// The empty part starts right of the last text in its rows.
		left := 0
		for _, p := range texts {
			if p.Y > float64(top) && p.Y < float64(rows) && p.X < float64(cols) {
				left = max(left, int(math.Floor(p.X))+1)
			}
		}
		if box := image.Rect(left, top, cols, rows); box.Dx() >= leastSide && hasLists(texts, box) {
			return s.Lattice.Within(box)
		}
	}
	return lattice.Lattice{}, false
}

func hasLists(texts []puzzle.Point, box image.Rectangle) bool {
	const nearest, next = 1.2, 2.2 // cells from the board
	longer := 0
	for axis, lanes := range [2]int{box.Dx(), box.Dy()} {
		first, all := make([]int, lanes), make([]int, lanes)
		for _, p := range texts {
			p = p.Add(-float64(box.Min.X), -float64(box.Min.Y))
			along, out := [2]float64{p.X, p.Y}[axis], -[2]float64{p.Y, p.X}[axis]
			if along > 0 && along < float64(lanes) && out > 0 && out < next {
				if all[int(along)]++; out < nearest {
					first[int(along)]++
				}
			}
		}
		if 10*len(slices.DeleteFunc(first, func(n int) bool { return n == 0 })) < 7*lanes {
			return false
		}
		longer += len(slices.DeleteFunc(all, func(n int) bool { return n < 2 }))
	}
	return longer >= 2
}

// room returns how many cells of picture lie beyond one side's usual margin, up to a limit.
func (s *Survey) room(l lattice.Lattice, side puzzle.Direction, most int) (cells int) {
	at := puzzle.Cell{Row: -scene.Margin, Col: l.Cells.Cols / 2}
	if side == puzzle.Left {
		at = puzzle.Cell{Row: l.Cells.Rows / 2, Col: -scene.Margin}
	}
	for ; cells < most && !s.outside(l.Point(at), 0); at = at.Step(side) {
		cells++
	}
	return cells
}

// hasInMargin reports whether another lattice lies over this board's lists.
func (s *Survey) hasInMargin(other lattice.Lattice) bool {
	rows, cols := other.Cells.Rows, other.Cells.Cols
	middle := s.Lattice.Locate(other.Point(puzzle.Cell{Row: rows / 2, Col: cols / 2}))
	reach := puzzle.Point{}
	for _, spot := range s.Spots {
		if spot.Kind.Of(scene.Clue) > 0.5 {
			reach = puzzle.Point{X: min(reach.X, spot.Centre.X), Y: min(reach.Y, spot.Centre.Y)}
		}
	}
	return reach.X < middle.X && middle.X < float64(s.Lattice.Cells.Cols) && reach.Y < middle.Y && middle.Y < float64(s.Lattice.Cells.Rows)
}
