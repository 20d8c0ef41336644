package link

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
)

// longestSkip is the digit that passes over edges without an arrow after them.
const longestSkip = 35

// crossings lists the ways over each inner edge: first all those up or left, then all those down or right.
func crossings(rows, cols int) [2][]puzzle.Move {
	edges := innerEdges(rows, cols)
	forward := slices.Concat(edges[0], edges[1])
	backward := make([]puzzle.Move, len(forward))
	for i, step := range forward {
		backward[i] = puzzle.Move{Cell: step.Cell.Step(step.Direction), Direction: step.Direction.Opposite()}
	}
	return [2][]puzzle.Move{backward, forward}
}

// IceArrows counts the edges before each arrow.
var IceArrows = Section{
	func(r *reader) {
		used := map[int]bool{}
		for _, ways := range crossings(r.rows, r.cols) {
			for i := 0; i < len(ways) && r.more(); {
				skip := r.digits(1, 36)
				if i += skip; skip < longestSkip && i < len(ways) {
					if used[i] {
						r.fail("two arrows cross one edge")
					}
					r.spec.Arrows, used[i] = append(r.spec.Arrows, ways[i]), true
					i++
				}
			}
		}
		slices.SortFunc(r.spec.Arrows, func(a, b puzzle.Move) int {
			return cmp.Or(a.Cell.Row-b.Cell.Row, a.Cell.Col-b.Cell.Col, cmp.Compare(a.Direction, b.Direction))
		})
	},
	func(w *writer) {
		left, used := map[puzzle.Move]bool{}, map[int]bool{}
		for _, arrow := range take(&w.spec.Arrows) {
			left[arrow] = true
		}
		for _, ways := range crossings(w.grid.Rows, w.grid.Cols) {
			skip := 0
			for i, way := range ways {
				if left[way] && !used[i] {
					delete(left, way)
					used[i] = true
				} else if skip++; skip < longestSkip {
					continue
				}
				w.add(base36[skip : skip+1])
				skip = 0
			}
			if skip > 0 {
				w.add(base36[skip : skip+1])
			}
		}
		if len(left) > 0 {
			w.refuse("an arrow that leaves the board, or two on one edge")
		}
	},
}

// exits lists the ways out of a board in puzz.link's order.
func exits(rows, cols int) []puzzle.Move {
	var ways []puzzle.Move
	for _, side := range []puzzle.Direction{puzzle.Up, puzzle.Down, puzzle.Left, puzzle.Right} {
		for i := range lanes(side, rows, cols) {
			c := [4]puzzle.Cell{{Col: i}, {Row: i, Col: cols - 1}, {Row: rows - 1, Col: i}, {Row: i}}[side]
			ways = append(ways, puzzle.Move{Cell: c, Direction: side})
		}
	}
	return ways
}

// IceGates has the places of IN and OUT on the frame.
var IceGates = Section{
	func(r *reader) {
		ways := exits(r.rows, r.cols)
		r.expect("/")
		in, out := ways[r.count("IN", 0, len(ways)-1)], ways[r.count("OUT", 0, len(ways)-1)]
		in.Direction = in.Direction.Opposite()
		r.spec.In, r.spec.Out = &in, &out
	},
	func(w *writer) {
		in, out := take(&w.spec.In), take(&w.spec.Out)
		if in == nil || out == nil {
			w.fail("in and out: both are needed")
			return
		}
		for _, gate := range []puzzle.Move{{Cell: in.Cell, Direction: in.Direction.Opposite()}, *out} {
			i := slices.Index(exits(w.grid.Rows, w.grid.Cols), gate)
			if i < 0 {
				w.refuse("an IN or OUT that is not on the frame")
			}
			w.add("/" + strconv.Itoa(i))
		}
	},
}
