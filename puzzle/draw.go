package puzzle

import "strconv"

// at returns a shape around a centre.
func at(kind Kind, centre Point, tone Tone) Shape {
	return Shape{Kind: kind, Points: []Point{centre}, Tone: tone}
}

// label returns text around a centre.
func label(centre Point, text string) Shape {
	return Shape{Kind: Label, Points: []Point{centre}, Text: text}
}

// edgeOf returns the ends of one side of a cell.
func edgeOf(c Cell, side Direction) []Point {
	corners := [4]Point{c.Corner(), c.Corner().Add(1, 0), c.Corner().Add(1, 1), c.Corner().Add(0, 1)}
	return []Point{corners[side], corners[side.Turn(1)]}
}

// wholeBoard is one region that covers a rectangle.
func wholeBoard(rows, cols int) Regions { return NewGrid(rows, cols, 1) }

// drawBoard draws the lines within regions in the given kind, and bold borders around them.
func drawBoard(regions Regions, inner Kind) []Shape {
	var thin, bold []Shape
	for c, region := range regions.All() {
		for _, d := range Directions() {
			other := regions.At(c.Step(d))
			switch {
			case region == 0, other != 0 && (d == Up || d == Left):
			case other == region:
				thin = append(thin, Shape{Kind: inner, Points: edgeOf(c, d)})
			default:
				bold = append(bold, Shape{Kind: Border, Points: edgeOf(c, d)})
			}
		}
	}
	return append(thin, bold...)
}

// drawDots draws a board as its lattice points.
func drawDots(rows, cols int) []Shape {
	var shapes []Shape
	for c := range wholeBoard(rows+1, cols+1).All() {
		shapes = append(shapes, at(Dot, c.Corner(), Black))
	}
	return shapes
}

// clueText writes a number as it is printed.
func clueText(n int) string {
	if n == Unknown {
		return "?"
	}
	return strconv.Itoa(n)
}

// drawNumbers draws the clues in cells.
func drawNumbers(clues Grid[int]) []Shape {
	var shapes []Shape
	for c, n := range clues.All() {
		if n != NoClue {
			shapes = append(shapes, label(c.Centre(), clueText(n)))
		}
	}
	return shapes
}

// drawSides draws the clues around a board.
func drawSides(sides Sides[int], rows, cols int) []Shape {
	var shapes []Shape
	for place, n := range sides.All(rows, cols) {
		if n != NoClue {
			shapes = append(shapes, label(place.Cell.Centre(), clueText(n)))
		}
	}
	return shapes
}

// drawEach draws one shape in every cell of the answer that holds the token.
func drawEach(a Answer, token string, kind Kind) []Shape {
	var shapes []Shape
	for c, t := range a.Cells.All() {
		if t == token {
			shapes = append(shapes, at(kind, c.Centre(), Black))
		}
	}
	return shapes
}

// drawEntries writes the answer's numbers and letters in the cells that have no given.
func drawEntries(a Answer, given func(Cell) bool) []Shape {
	var shapes []Shape
	for c, t := range a.Cells.All() {
		if t != Empty && t != OffBoard && t != Shaded && !given(c) {
			shapes = append(shapes, label(c.Centre(), t))
		}
	}
	return shapes
}

// drawDivision draws the borders between regions, without the frame.
func drawDivision(regions Regions) []Shape {
	var shapes []Shape
	for c, region := range regions.All() {
		for _, d := range []Direction{Right, Down} {
			if other := regions.At(c.Step(d)); region != 0 && other != 0 && other != region {
				shapes = append(shapes, Shape{Kind: Path, Points: edgeOf(c, d)})
			}
		}
	}
	return shapes
}

// drawLines draws lines one step at a time; place is Cell.Centre or Cell.Corner.
// An arm that no neighbour answers, as where a path leaves the board, ends halfway.
func drawLines(lines Grid[Arms], place func(Cell) Point) []Shape {
	var shapes []Shape
	for c, arms := range lines.All() {
		for _, d := range Directions() {
			from, to := place(c), place(c.Step(d))
			switch {
			case !arms.Has(d):
			case !lines.At(c.Step(d)).Has(d.Opposite()):
				shapes = append(shapes, Shape{Kind: Path, Points: []Point{from, from.Toward(to, 0.5)}})
			case d == Right || d == Down:
				shapes = append(shapes, Shape{Kind: Path, Points: []Point{from, to}})
			}
		}
	}
	return shapes
}
