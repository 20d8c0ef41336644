package puzzle

import "slices"

// LITS is a puzzle of the genre lits.
type LITS struct {
	Regions Regions
}

// Rules implements Puzzle.
func (*LITS) Rules() string {
	return "Shade one piece of four cells, joined by their edges, in every bold region. All shaded cells are joined by their edges, " +
		"and no 2 by 2 square is wholly shaded, so each piece is an L, an I, a T or an S. Two pieces that share an edge " +
		"have different shapes, however they are turned or mirrored."
}

// Shapes returns the L, the I, the T and the S.
func (*LITS) Shapes() [4]Polyomino {
	return [4]Polyomino{
		{{0, 0}, {0, 1}, {0, 2}, {1, 0}}, {{0, 0}, {0, 1}, {0, 2}, {0, 3}},
		{{0, 0}, {0, 1}, {0, 2}, {1, 1}}, {{0, 0}, {0, 1}, {1, 1}, {1, 2}},
	}
}

// Blank implements Puzzle.
func (p *LITS) Blank() Answer { return Answer{Cells: NewGrid(p.Regions.Rows, p.Regions.Cols, Empty)} }

// Check implements Puzzle.
func (p *LITS) Check(a Answer) []Violation {
	var f faults
	shaded := f.markedCells(a, Shaded)
	f.oneArea(shaded, "these shaded cells are cut off from the rest")
	f.noPool(shaded, "this square of 2 by 2 is wholly shaded")
	regions := RegionCells(p.Regions)
	pieces := make([][]Cell, len(regions))
	for _, area := range shaded.Areas(isTrue, func(a, b Cell) bool { return p.Regions.At(a) == p.Regions.At(b) }) {
		if len(area) == 4 {
			pieces[p.Regions.At(area[0])-1] = area
		}
	}
	for i, region := range regions {
		if pieces[i] == nil || countTrue(shaded, region) != 4 {
			f.add("tetromino", "the shading of this region is not one piece of four cells", region...)
			pieces[i] = nil
		}
	}
	met := map[[2]int]bool{}
	for _, pair := range shaded.NeighbourPairs() {
		i, j := p.Regions.At(pair[0])-1, p.Regions.At(pair[1])-1
		key := [2]int{min(i, j), max(i, j)}
		if i == j || countTrue(shaded, pair[:]) < 2 || pieces[i] == nil || met[key] {
			continue
		}
		if met[key] = true; NewPolyomino(pieces[i]).Congruent(NewPolyomino(pieces[j])) {
			f.add("same-shape", "two pieces of the same shape share an edge", slices.Concat(pieces[i], pieces[j])...)
		}
	}
	return f
}

// Clues implements Puzzle.
func (p *LITS) Clues() []Shape { return drawBoard(p.Regions, GridLine) }

// Draw implements Puzzle.
func (*LITS) Draw(a Answer) []Shape { return drawEach(a, Shaded, Fill) }
