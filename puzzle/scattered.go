package puzzle

// scatteredRules is what Heyawake, Hitori and Kurodoko have in common.
const scatteredRules = "Shade cells so that no two share an edge, and the rest are all joined by their edges. "

// scattered applies scatteredRules, and tells which cells are shaded.
func (f *faults) scattered(a Answer) Grid[bool] {
	shaded := f.markedCells(a, Shaded)
	for _, c := range shaded.Where(isTrue) {
		for _, next := range []Cell{c.Step(Right), c.Step(Down)} {
			if shaded.At(next) {
				f.add("adjacent", "these shaded cells share an edge", c, next)
			}
		}
	}
	f.oneArea(a.holding(Empty), "these cells are cut off from the other unshaded ones")
	return shaded
}

// drawCircledBoard draws a board whose numbers stand in white circles.
func drawCircledBoard(numbers Grid[int]) []Shape {
	shapes := drawBoard(wholeBoard(numbers.Rows, numbers.Cols), GridLine)
	for c, n := range numbers.All() {
		if n != NoClue {
			shapes = append(shapes, Pearl{White, n}.draw(c)...)
		}
	}
	return shapes
}
