package puzzle

import (
	"fmt"
	"slices"
	"strings"
)

// Tapa is a puzzle of the genre tapa.
type Tapa struct {
	Runs     Grid[[]int] // nil without a clue; a length may be Unknown
	Variants Variants    // palindrome
	Optimize bool
}

// Rules implements Puzzle.
func (*Tapa) Rules() string {
	return "Shade cells so that they are all joined by their edges and no 2 by 2 square is fully shaded. " +
		"A clue is never shaded. Its numbers give, in any order, the lengths of the separate runs of shaded cells " +
		"in the ring of cells around it. A question mark stands for any length, and for 0 too if it stands alone."
}

// Blank implements Puzzle.
func (p *Tapa) Blank() Answer { return Answer{Cells: NewGrid(p.Runs.Rows, p.Runs.Cols, Empty)} }

// Check implements Puzzle.
func (p *Tapa) Check(a Answer) []Violation {
	var f faults
	shaded := f.markedCells(a, Shaded)
	f.oneArea(shaded, "these shaded cells are cut off from the rest")
	f.noPool(shaded, "this 2 by 2 square is fully shaded")
	for c, want := range p.Runs.All() {
		if want == nil {
			continue
		}
		if shaded.At(c) {
			f.add("shaded-clue", "this clue is shaded", c)
		}
		runs := tapaRuns(shaded, c)
		unmatched := slices.Clone(want)
		for _, run := range runs {
			if i := slices.Index(unmatched, run); i >= 0 {
				unmatched[i] = Unknown
			}
		}
		if len(runs) != len(want) || slices.Max(unmatched) != Unknown {
			f.add("runs", fmt.Sprintf("the runs around this clue are %s, not %s", tapaText(runs), tapaText(want)), c)
		}
	}
	return append(f, p.Variants.Check(a.shadingValues())...)
}

// tapaRuns returns the clue that a cell would have. Runs in the ring are the areas of a 3 by 3 window without its middle.
func tapaRuns(shaded Grid[bool], c Cell) []int {
	ring := MapGrid(NewGrid(3, 3, false), func(w Cell, _ bool) bool {
		return w != Cell{1, 1} && shaded.At(c.Add(w.Row-1, w.Col-1))
	})
	var runs []int
	for _, area := range ring.Areas(isTrue, nil) {
		runs = append(runs, len(area))
	}
	if runs == nil {
		return []int{0}
	}
	slices.Sort(runs)
	return runs
}

func tapaText(runs []int) string {
	texts := make([]string, len(runs))
	for i, n := range runs {
		texts[i] = clueText(n)
	}
	return strings.Join(texts, ",")
}

// ClueAt returns the token that a cell would hold as a clue to an answer.
func (*Tapa) ClueAt(a Answer, c Cell) string { return tapaText(tapaRuns(a.holding(Shaded), c)) }

// Objective counts the shaded cells.
func (*Tapa) Objective(a Answer) int { return len(a.holding(Shaded).Where(isTrue)) }

// Clues implements Puzzle.
func (p *Tapa) Clues() []Shape {
	shapes := drawBoard(wholeBoard(p.Runs.Rows, p.Runs.Cols), GridLine)
	for c, runs := range p.Runs.All() {
		if runs == nil {
			continue
		}
		clue := label(c.Centre(), tapaText(runs))
		if len(runs) > 1 {
			clue.Kind = Cluster
		}
		shapes = append(shapes, clue)
	}
	return p.Variants.around(p.Runs.Rows, p.Runs.Cols, shapes)
}

// Draw implements Puzzle.
func (*Tapa) Draw(a Answer) []Shape { return drawEach(a, Shaded, Fill) }
