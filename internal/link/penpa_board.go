package link

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/gridlens/gridlens/puzzle"
)

// Penpa's line styles.
const (
	noLine     = 0
	boldLine   = 2
	blueLine   = 9
	cageLine   = 10
	dashedLine = 12
	thinLine   = 80
)

// penpaBoard is a puzzle as Penpa+ holds it: marks on numbered points, in a rectangle that takes in the margins.
type penpaBoard struct {
	origin     puzzle.Cell
	rows, cols int
	cells      []puzzle.Cell
	grid       [3]string                 // the style of the inner lines, the dots and the frame
	edges      map[string]int            // every line of the puzzle, whether Penpa's own grid draws it or not
	marks      map[string]map[string]any // by kind and then by point
	bands      [][]int
	arrows     [][]int
	err        error
	asDrawn    bool
	crowded    []puzzle.Cell // where a board as drawn has lost a mark
}

func newPenpaBoard(clues []puzzle.Shape, asDrawn bool) *penpaBoard {
	s := &penpaBoard{edges: map[string]int{}, marks: map[string]map[string]any{}, bands: [][]int{}, arrows: [][]int{}, asDrawn: asDrawn}
	for _, kind := range []string{"surface", "number", "numberS", "symbol", "line", "lineE", "wall", "cage", "deletelineE", "freeline", "freelineE"} {
		s.marks[kind] = map[string]any{}
	}
	if s.cells = boardCells(clues); asDrawn {
		s.cells = filledCells(clues)
	}
	if len(s.cells) == 0 {
		s.cells = cellsSpanned(clues)
	}
	if len(s.cells) == 0 {
		return s
	}
	clues = mergeMarkers(enlargeBank(clues, s.cells))
	s.fit(clues)
	for _, shape := range clues {
		s.draw(shape)
	}
	s.chooseGrid(slices.ContainsFunc(clues, func(shape puzzle.Shape) bool { return shape.Kind == puzzle.Dot }))
	return s
}

func cellAt(p puzzle.Point) puzzle.Cell {
	return puzzle.Cell{Row: int(math.Floor(p.Y)), Col: int(math.Floor(p.X))}
}

// corners lists a cell's corners clockwise, and the first again.
func corners(c puzzle.Cell) [5]puzzle.Point {
	return [5]puzzle.Point{c.Corner(), c.Corner().Add(1, 0), c.Corner().Add(1, 1), c.Corner().Add(0, 1), c.Corner()}
}

// steps cuts a line into pieces of a length, or as near to it as fits. A diagonal counts as its longer side.
func steps(points []puzzle.Point, length float64) [][2]puzzle.Point {
	var pieces [][2]puzzle.Point
	for i := 1; i < len(points); i++ {
		a, b := points[i-1], points[i]
		n := max(math.Round(max(math.Abs(b.X-a.X), math.Abs(b.Y-a.Y))/length), 1)
		for k := 0.0; k < n; k++ {
			pieces = append(pieces, [2]puzzle.Point{a.Toward(b, k/n), a.Toward(b, (k+1)/n)})
		}
	}
	return pieces
}

var edgeStyles = map[puzzle.Kind]int{
	puzzle.GridLine: thinLine, puzzle.DashedLine: dashedLine, puzzle.Border: boldLine, puzzle.Path: boldLine, puzzle.PortalLine: blueLine,
}

// boardCells returns the cells with a line on each side or a dot on each corner, and the tiles, in reading order.
func boardCells(clues []puzzle.Shape) []puzzle.Cell {
	drawn, near := map[puzzle.Point]bool{}, map[puzzle.Cell]bool{}
	for _, shape := range clues {
		switch {
		case shape.Kind == puzzle.Dot:
			drawn[shape.Points[0]] = true
		case shape.Kind == puzzle.Tile:
			for _, corner := range corners(cellAt(shape.Points[0])) {
				drawn[corner] = true
			}
		case edgeStyles[shape.Kind] != noLine:
			for _, piece := range steps(shape.Points, 1) {
				drawn[piece[0].Toward(piece[1], 0.5)] = true
			}
		}
	}
	for p := range drawn {
		near[cellAt(p)] = true
	}
	return slices.DeleteFunc(slices.SortedFunc(maps.Keys(near), puzzle.Cell.Compare), func(c puzzle.Cell) bool {
		around, dots, lines := corners(c), true, true
		for i := range 4 {
			dots, lines = dots && drawn[around[i]], lines && drawn[around[i].Toward(around[i+1], 0.5)]
		}
		return !dots && !lines
	})
}

// filledCells returns the cells that have a fill of any tone, in reading order.
func filledCells(clues []puzzle.Shape) (cells []puzzle.Cell) {
	for _, shape := range clues {
		if shape.Kind == puzzle.Fill {
			cells = append(cells, cellAt(shape.Points[0]))
		}
	}
	slices.SortFunc(cells, puzzle.Cell.Compare)
	return slices.Compact(cells)
}

// fit makes the rectangle large enough for every shape.
func (s *penpaBoard) fit(clues []puzzle.Shape) {
	low, high := s.cells[0].Corner(), s.cells[0].Corner()
	include := func(p puzzle.Point) {
		low, high = puzzle.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, puzzle.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	for _, shape := range clues {
		for _, p := range shape.Points {
			include(p)
			switch shape.Kind {
			case puzzle.Caption:
				include(p.Add(0.36*float64(utf8.RuneCountInString(shape.Text)), 0))
			case puzzle.PortalLine: // The solver needs room to draw the path through it.
				include(p.Add(-1, -1))
				include(p.Add(1, 1))
			}
		}
	}
	s.origin = cellAt(low)
	s.rows, s.cols = int(math.Ceil(high.Y))-s.origin.Row, int(math.Ceil(high.X))-s.origin.Col
}

// Penpa+ pads the rectangle with two hidden cells a side. It numbers their centres, then their bottom
// right corners, the middles of their bottom and their right sides, four quarters of each,
// and then four places just inside the sides of each.
func (s *penpaBoard) index(c puzzle.Cell) int {
	return (c.Row-s.origin.Row+2)*(s.cols+4) + c.Col - s.origin.Col + 2
}

func (s *penpaBoard) block() int { return (s.rows + 4) * (s.cols + 4) }

// point returns the nearest centre, corner or middle of a side.
func (s *penpaBoard) point(p puzzle.Point) int {
	x, y := int(math.Round(2*p.X))-1, int(math.Round(2*p.Y))-1
	return s.index(puzzle.Cell{Row: y >> 1, Col: x >> 1}) + s.block()*[2][2]int{{0, 3}, {2, 1}}[y&1][x&1]
}

func (s *penpaBoard) points(line []puzzle.Point) []int {
	ids := make([]int, len(line))
	for i, p := range line {
		ids[i] = s.point(p)
	}
	return ids
}

// quarter returns the quarter of a cell that a position lies in.
func (s *penpaBoard) quarter(p puzzle.Point) int {
	x, y := int(math.Floor(2*p.X)), int(math.Floor(2*p.Y))
	return 4*s.block() + 4*s.index(cellAt(p)) + 2*(y&1) + x&1
}

// inQuarter reports whether a position is near the middle of a quarter of its cell.
func inQuarter(p puzzle.Point) bool {
	centre := cellAt(p).Centre()
	return math.Abs(math.Abs(p.X-centre.X)-0.25) < 0.1 && math.Abs(math.Abs(p.Y-centre.Y)-0.25) < 0.1
}

// nearSide returns the place just inside a cell's side, if that is where a position lies.
func (s *penpaBoard) nearSide(p puzzle.Point) (int, bool) {
	for i, d := range []puzzle.Direction{puzzle.Up, puzzle.Right, puzzle.Left, puzzle.Down} {
		if c := cellAt(p); distance(p, c.Centre().Toward(c.Step(d).Centre(), 0.25)) < 0.1 {
			return 8*s.block() + 4*s.index(c) + i, true
		}
	}
	return 0, false
}

// flag tints a cell, unless it is shaded, and puts a red sign in a free corner.
func (s *penpaBoard) flag(c puzzle.Cell) {
	if key := strconv.Itoa(s.point(c.Centre())); s.marks["surface"][key] == nil {
		s.marks["surface"][key] = orangeSurface
	}
	first := s.quarter(c.Corner())
	s.put("numberS", c.Centre(), []any{"!", redText}, itoa(first+1, first+3, first+2, first)...)
}

func pairKey(a, b int) string { return fmt.Sprintf("%d,%d", min(a, b), max(a, b)) }

func (s *penpaBoard) lineKey(a, b puzzle.Point) string { return pairKey(s.point(a), s.point(b)) }

// put stores a mark under the first of the keys that is free. A clue is never overwritten.
func (s *penpaBoard) put(kind string, at puzzle.Point, mark any, keys ...string) {
	for _, key := range keys {
		if old, taken := s.marks[kind][key]; !taken || fmt.Sprint(old) == fmt.Sprint(mark) {
			s.marks[kind][key] = mark
			return
		}
	}
	if s.asDrawn {
		s.crowded = append(s.crowded, cellAt(at))
		return
	}
	s.refuse("so many marks at %v", cellAt(at))
}

func (s *penpaBoard) refuse(format string, args ...any) {
	if s.err == nil {
		s.err = fmt.Errorf("%w: Penpa+ cannot show %s", ErrUnsupported, fmt.Sprintf(format, args...))
	}
}

// chooseGrid lets Penpa's own grid draw the commonest lines, which keeps the link short, and draws the others over it.
func (s *penpaBoard) chooseGrid(dots bool) {
	shared := map[string]int{}
	for _, c := range s.cells {
		around := corners(c)
		for i := range 4 {
			shared[s.lineKey(around[i], around[i+1])]++
		}
	}
	votes, framed := map[int]int{}, true
	for key, cells := range shared {
		votes[s.edges[key]]++
		// A frame that is not bold all round would hide the solver's lines on it from the answer check.
		framed = framed && (cells == 2 || s.edges[key] == boldLine)
	}
	inner := thinLine
	if s.grid = [3]string{"1", "2", "2"}; dots {
		inner, s.grid[0], s.grid[1] = noLine, "3", "1"
	} else if len(s.edges) == 0 {
		inner, s.grid[0] = noLine, "3"
	} else if votes[dashedLine] > votes[thinLine] {
		inner, s.grid[0] = dashedLine, "2"
	}
	if framed {
		s.grid[2] = "1"
	}
	for key, style := range s.edges {
		s.marks["lineE"][key] = style
	}
	for key, cells := range shared {
		switch style := s.edges[key]; {
		case style == inner, framed && cells == 1:
			delete(s.marks["lineE"], key)
		case style == noLine || style == dashedLine:
			s.marks["deletelineE"][key] = 1
		}
	}
}

func itoa(ids ...int) []string {
	keys := make([]string, len(ids))
	for i, id := range ids {
		keys[i] = strconv.Itoa(id)
	}
	return keys
}
