package puzzle

import "slices"

// Pentopia is a puzzle of the genre pentopia.
type Pentopia struct {
	Arrows   Grid[Arms]
	Clued    Grid[bool] // the cells with arrows or with "?"
	Optimize bool
}

// Rules implements Puzzle.
func (*Pentopia) Rules() string {
	return "Shade pentominoes, groups of five cells, that do not touch, even at a corner. No shape is used twice, " +
		"however it is turned or mirrored, and not all need be used. A clue is never shaded. Its arrows show every " +
		"direction, along its row and column, in which a shaded cell is nearest to it, and each points at one. " +
		"For the optimizer, a cell that several arrows pass over is assumed to count once for each."
}

// Blank implements Puzzle.
func (p *Pentopia) Blank() Answer { return Answer{Cells: NewGrid(p.Arrows.Rows, p.Arrows.Cols, Empty)} }

// Check implements Puzzle.
func (p *Pentopia) Check(a Answer) []Violation {
	var f faults
	shaded := f.markedCells(a, Shaded)
	groups := shaded.Areas(isTrue, nil)
	var first [len(PentominoLetters)][]Cell
	for _, cells := range groups {
		switch i := PentominoIndex(cells); {
		case i < 0:
			f.add("size", "these shaded cells are not a pentomino", cells...)
		case first[i] != nil:
			f.add("same-shape", "these pentominoes have the same shape", slices.Concat(first[i], cells)...)
		default:
			first[i] = cells
		}
	}
	owner := PieceValues(shaded.Rows, shaded.Cols, groups, func(cells []Cell) int { return cells[0].Row*shaded.Cols + cells[0].Col })
	for c := range shaded.All() {
		if shaded.At(c) && p.Clued.At(c) {
			f.add("shaded-clue", "a clue is shaded", c)
		}
		for _, other := range []Cell{c.Add(1, -1), c.Add(1, 1)} {
			if shaded.At(c) && shaded.At(other) && owner.At(c) != owner.At(other) {
				f.add("touching", "two pentominoes touch at this corner", c, other)
			}
		}
		if want := p.Arrows.At(c); want != 0 {
			if got, _ := NearestShaded(shaded, c); got != want {
				f.add("arrows", "these arrows are not the directions of the nearest shaded cells", c)
			}
		}
	}
	return f
}

// NearestShaded returns the directions in which a shaded cell is nearest to a cell, and how many cells lie between.
func NearestShaded(shaded Grid[bool], from Cell) (arrows Arms, gap int) {
	for _, d := range Directions() {
		switch i := slices.Index(shaded.Pick(shaded.Ray(from, d)), true); {
		case i < 0:
		case arrows == 0 || i < gap:
			arrows, gap = ArmsOf(d), i
		case i == gap:
			arrows |= ArmsOf(d)
		}
	}
	return arrows, gap
}

// Objective adds up the unshaded cells that each arrow passes over before its shaded cell.
func (p *Pentopia) Objective(a Answer) int {
	total, shaded := 0, a.holding(Shaded)
	for _, c := range p.Clued.Where(isTrue) {
		_, gap := NearestShaded(shaded, c)
		total += gap * p.Arrows.At(c).count()
	}
	return total
}

// Clues implements Puzzle.
func (p *Pentopia) Clues() []Shape {
	shapes := drawBoard(wholeBoard(p.Arrows.Rows, p.Arrows.Cols), GridLine)
	for _, c := range p.Clued.Where(isTrue) {
		if arms := p.Arrows.At(c); arms != 0 {
			shapes = append(shapes, Shape{Kind: ArrowCross, Points: []Point{c.Centre()}, Arms: arms})
		} else {
			shapes = append(shapes, label(c.Centre(), clueText(Unknown)))
		}
	}
	return append(shapes, drawPentominoBank(p.Arrows.Rows, p.Arrows.Cols)...)
}

// Draw implements Puzzle.
func (p *Pentopia) Draw(a Answer) []Shape { return drawEach(a, Shaded, Fill) }
