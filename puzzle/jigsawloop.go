package puzzle

import (
	"fmt"
	"slices"
)

// JigsawLoop is a puzzle of the genre jigsaw-loop.
type JigsawLoop struct {
	Board  Grid[bool]
	Pieces []JigsawPiece
}

// JigsawPiece is a polyomino with the parts of the loop that run along its cells.
type JigsawPiece struct {
	Shape Polyomino
	Sides []Arms // for each cell of the shape, its sides that are on the loop
}

// CutJigsawPiece returns the piece that some cells of a board make, given lines over its lattice points.
func CutJigsawPiece(cells []Cell, lines Grid[Arms]) JigsawPiece {
	piece := JigsawPiece{Shape: NewPolyomino(cells)}
	first := slices.MinFunc(cells, Cell.Compare)
	for _, c := range piece.Shape.At(first.Add(0, -piece.Shape[0].Col)) {
		piece.Sides = append(piece.Sides, sidesOnLoop(lines, c))
	}
	return piece
}

func sidesOnLoop(lines Grid[Arms], c Cell) Arms {
	var sides Arms
	corner := c
	for _, side := range Directions() {
		along := side.Turn(1)
		if lines.At(corner).Has(along) {
			sides |= ArmsOf(side)
		}
		corner = corner.Step(along)
	}
	return sides
}

// Equal reports whether two pieces look the same.
func (p JigsawPiece) Equal(q JigsawPiece) bool {
	return slices.Equal(p.Shape, q.Shape) && slices.Equal(p.Sides, q.Sides)
}

// Spec writes the piece as JSON states it.
func (p JigsawPiece) Spec() PieceSpec {
	grid := NewGrid(p.Shape[len(p.Shape)-1].Row+1, p.width(), OffBoard)
	lines := NewGrid(grid.Rows+1, grid.Cols+1, Arms(0))
	for i, c := range p.Shape {
		grid.Set(c, Empty)
		for _, side := range Directions() {
			along := side.Turn(1)
			next := c.Step(along)
			if p.Sides[i].Has(side) {
				lines.Set(c, lines.At(c)|ArmsOf(along))
				lines.Set(next, lines.At(next)|ArmsOf(along.Opposite()))
			}
			c = next
		}
	}
	return PieceSpec{Grid: FormatGrid(grid), Lines: FormatLines(lines)}
}

func (p JigsawPiece) width() int {
	return slices.MaxFunc(p.Shape, func(a, b Cell) int { return a.Col - b.Col }).Col + 1
}

// Rules implements Puzzle.
func (*JigsawLoop) Rules() string {
	return "Fit the pieces together, without turning or mirroring any, so that their lines make one loop that never touches or crosses itself. " +
		"Assumed: the loop runs along the edges of cells, the pieces cover the board exactly, and each piece shows all of the loop " +
		"that runs along its own cells, so two pieces agree on an edge that they share. The answer is the loop, however the pieces lie."
}

// Blank implements Puzzle. The regions show where the pieces lie; an answer may leave them undivided.
func (p *JigsawLoop) Blank() Answer {
	return Answer{
		Lines: NewGrid(p.Board.Rows+1, p.Board.Cols+1, Arms(0)),
		Regions: MapGrid(p.Board, func(_ Cell, onBoard bool) int {
			if onBoard {
				return 1
			}
			return 0
		}),
	}
}

// Check implements Puzzle.
func (p *JigsawLoop) Check(a Answer) []Violation {
	var f faults
	f.oneLoop(a.Lines)
	for c, arms := range a.Lines.All() {
		if !p.Board.At(c) && (arms.Has(Right) && !p.Board.At(c.Step(Up)) || arms.Has(Down) && !p.Board.At(c.Step(Left))) {
			f.add("off-board", "the loop leaves the board here", c)
		}
	}
	laid := RegionCells(MapGrid(p.Board, func(c Cell, onBoard bool) int {
		if onBoard {
			return max(a.Regions.At(c), 1)
		}
		return 0
	}))
	laid = slices.DeleteFunc(laid, func(cells []Cell) bool { return len(cells) == 0 })
	if len(laid) == 1 {
		p.findTiling(&f, a.Lines)
		return f
	}
	left := slices.Clone(p.Pieces)
	for _, cells := range laid {
		if i := slices.IndexFunc(left, CutJigsawPiece(cells, a.Lines).Equal); i >= 0 {
			left = slices.Delete(left, i, i+1)
		} else {
			f.add("piece", "no piece is left with this shape and these lines", cells...)
		}
	}
	return f
}

// findTiling requires that the pieces can be laid so as to show the lines.
func (p *JigsawLoop) findTiling(f *faults, lines Grid[Arms]) {
	const mostTries = 20_000_000
	free, used, tries := p.Board.Clone(), make([]bool, len(p.Pieces)), 0
	twin := make([]int, len(p.Pieces)) // the last earlier piece that looks the same, which is always laid first
	for i, piece := range p.Pieces {
		for twin[i] = i - 1; twin[i] >= 0 && !piece.Equal(p.Pieces[twin[i]]); {
			twin[i]--
		}
	}
	var cover func(cells []Cell) bool
	cover = func(cells []Cell) bool {
		first := slices.IndexFunc(cells, free.At)
		if first < 0 {
			return true
		}
		for i, piece := range p.Pieces {
			origin := cells[first].Add(0, -piece.Shape[0].Col)
			if tries++; tries > mostTries || used[i] || twin[i] >= 0 && !used[twin[i]] || !piece.fits(origin, free, lines) {
				continue
			}
			lay := func(down bool) {
				used[i] = down
				for _, c := range piece.Shape {
					free.Set(c.Add(origin.Row, origin.Col), !down)
				}
			}
			if lay(true); cover(cells[first:]) {
				return true
			}
			lay(false)
		}
		return false
	}
	switch {
	case cover(p.Board.Where(isTrue)):
	case tries > mostTries:
		f.add("tiling-unknown", fmt.Sprintf("%d tries found no way to lay the pieces under this loop; give their places as regions", mostTries))
	default:
		f.add("tiling", "the pieces cannot be laid so as to show this loop")
	}
}

func (p JigsawPiece) fits(origin Cell, free Grid[bool], lines Grid[Arms]) bool {
	for i, c := range p.Shape {
		if c = c.Add(origin.Row, origin.Col); !free.At(c) || sidesOnLoop(lines, c) != p.Sides[i] {
			return false
		}
	}
	return true
}

// Clues implements Puzzle. The pieces stand in rows to the right of the board, at a smaller scale.
func (p *JigsawLoop) Clues() []Shape {
	var shapes []Shape
	for _, edge := range drawBoard(p.Blank().Regions, DashedLine) {
		// A bold frame would pass for a part of the loop.
		if edge.Kind == Border {
			edge.Kind = GridLine
		}
		shapes = append(shapes, edge)
	}
	const scale, gap = 0.6, 0.87
	var shift Point
	bottom := 0.0
	for _, piece := range p.Pieces {
		width := scale * float64(piece.width())
		if shift.X > 0 && shift.X+width > 1.4*float64(p.Board.Cols) {
			shift = Point{0, bottom + gap}
		}
		for _, shape := range piece.draw(piece.Shape) {
			for i, point := range shape.Points {
				shape.Points[i] = shift.Add(float64(p.Board.Cols)+1+scale*point.X, scale*point.Y)
				bottom = max(bottom, shape.Points[i].Y)
			}
			if shape.Kind == Fill {
				shape.Size = scale
			}
			shapes = append(shapes, shape)
		}
		shift.X += width + gap
	}
	return shapes
}

func (p JigsawPiece) draw(cells []Cell) []Shape {
	var fills, thin, loop []Shape
	for i, c := range cells {
		fills = append(fills, at(Fill, c.Centre(), Grey))
		for _, side := range Directions() {
			switch {
			case slices.Contains(cells[:i], c.Step(side)):
			case p.Sides[i].Has(side):
				loop = append(loop, Shape{Kind: Path, Points: edgeOf(c, side)})
			default:
				thin = append(thin, Shape{Kind: GridLine, Points: edgeOf(c, side)})
			}
		}
	}
	return slices.Concat(fills, thin, loop)
}

// Draw implements Puzzle. Thin lines show one way for the pieces to lie.
func (p *JigsawLoop) Draw(a Answer) []Shape {
	seams := drawDivision(a.Regions)
	for i := range seams {
		seams[i].Kind = GridLine
	}
	return append(seams, drawLines(a.Lines, Cell.Corner)...)
}
