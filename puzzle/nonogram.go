package puzzle

import (
	"fmt"
	"slices"
	"strings"
)

// Nonogram is a puzzle of the genre nonogram.
type Nonogram struct {
	Rows, Cols int
	Runs       Sides[[]int] // at the top and on the left; nil for a lane without a clue, and empty for one without shading
}

// Rules implements Puzzle.
func (*Nonogram) Rules() string {
	return "Shade cells so that the numbers outside each row and column give the lengths of its runs of shaded cells, " +
		"in order. At least one unshaded cell lies between two runs. A 0 says that nothing is shaded there."
}

// Blank implements Puzzle.
func (p *Nonogram) Blank() Answer { return Answer{Cells: NewGrid(p.Rows, p.Cols, Empty)} }

// Check implements Puzzle.
func (p *Nonogram) Check(a Answer) []Violation {
	var f faults
	shaded := f.markedCells(a, Shaded)
	for place, want := range p.Runs.All(p.Rows, p.Cols) {
		if runs := runLengths(shaded, place.Lane); want != nil && !slices.Equal(runs, want) {
			f.add("runs", fmt.Sprintf("the runs of this row or column are %s, not %s", nonogramText(runs), nonogramText(want)), place.Lane...)
		}
	}
	return f
}

// runLengths measures each run of set cells along a lane.
func runLengths(set Grid[bool], lane []Cell) []int {
	var runs []int
	for i := 0; i < len(lane); i++ {
		if n := leadingRun(set, lane[i:], true); n > 0 {
			runs, i = append(runs, n), i+n
		}
	}
	return runs
}

func nonogramText(runs []int) string {
	if len(runs) == 0 {
		return "0"
	}
	return tapaText(runs)
}

// ClueAlong returns the token that a row or column would have as a clue to an answer.
func (*Nonogram) ClueAlong(a Answer, lane []Cell) string {
	return nonogramText(runLengths(a.holding(Shaded), lane))
}

// Clues implements Puzzle. Every fifth line is bold, as an aid to counting.
func (p *Nonogram) Clues() []Shape {
	const block = 5
	shapes := drawBoard(MapGrid(wholeBoard(p.Rows, p.Cols), func(c Cell, _ int) int { return 1 + c.Row/block*p.Cols + c.Col/block }), GridLine)
	for place, runs := range p.Runs.All(p.Rows, p.Cols) {
		if runs == nil {
			continue
		}
		c, outward := place.Cell, toward(place.Lane[0], place.Cell)
		for _, text := range slices.Backward(strings.Split(nonogramText(runs), ",")) {
			shapes, c = append(shapes, label(c.Centre(), text)), c.Step(outward)
		}
	}
	return shapes
}

// Draw implements Puzzle.
func (*Nonogram) Draw(a Answer) []Shape { return drawEach(a, Shaded, Fill) }
