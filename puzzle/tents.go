package puzzle

import (
	"fmt"
	"slices"
)

// Tents is a puzzle of the genre tents.
type Tents struct {
	Trees Grid[bool]
	Sides Sides[int]
}

// The tokens of a tree in a puzzle, and of a tent in an answer.
const (
	TreeToken = "T"
	TentToken = "^"
)

// Rules implements Puzzle.
func (*Tents) Rules() string {
	return "Pitch tents in empty cells so that tents and trees can be paired off, each tent sharing an edge with its own tree. " +
		"No two tents touch, even at a corner. A number outside the board counts the tents in its row or column. " +
		"Answers that differ only in how they are paired count as one."
}

// Blank implements Puzzle.
func (p *Tents) Blank() Answer { return Answer{Cells: NewGrid(p.Trees.Rows, p.Trees.Cols, Empty)} }

// Check implements Puzzle.
func (p *Tents) Check(a Answer) []Violation {
	var f faults
	tents := f.markedCells(a, TentToken)
	for _, c := range tents.Where(isTrue) {
		if p.Trees.At(c) {
			f.add("on-tree", "this tent stands on a tree", c)
		}
		if countTrue(tents, tents.Touching(c)) > 0 {
			f.add("touching", "this tent touches another", c)
		}
	}
	for place, want := range p.Sides.All(tents.Rows, tents.Cols) {
		if n := countTrue(tents, place.Lane); want >= 0 && n != want {
			f.add("lane-count", fmt.Sprintf("this row or column has %d tents, not %d", n, want), place.Lane...)
		}
	}
	f.pairedOff(p.Trees, tents)
	return f
}

// pairedOff gives as many trees as it can a tent of their own, and reports what is left over.
func (f *faults) pairedOff(trees, tents Grid[bool]) {
	owners, asked := map[Cell]Cell{}, NewGrid(tents.Rows, tents.Cols, -1)
	// A tree may take another's tent, if that one can find a different tent.
	var claim func(tree Cell, round int) bool
	claim = func(tree Cell, round int) bool {
		for _, c := range tents.Neighbours(tree) {
			if !tents.At(c) || asked.At(c) == round {
				continue
			}
			asked.Set(c, round)
			if owner, taken := owners[c]; !taken || claim(owner, round) {
				owners[c] = tree
				return true
			}
		}
		return false
	}
	for round, tree := range trees.Where(isTrue) {
		if !claim(tree, round) {
			f.add("lone-tree", "no tent is left for this tree", tree)
		}
	}
	for _, c := range tents.Where(isTrue) {
		if _, taken := owners[c]; !taken {
			f.add("lone-tent", "no tree is left for this tent", c)
		}
	}
}

// Clues implements Puzzle.
func (p *Tents) Clues() []Shape {
	rows, cols := p.Trees.Rows, p.Trees.Cols
	shapes := slices.Concat(drawBoard(wholeBoard(rows, cols), GridLine), drawSides(p.Sides, rows, cols))
	for _, c := range p.Trees.Where(isTrue) {
		shapes = append(shapes, at(Tree, c.Centre(), Black))
	}
	return shapes
}

// Draw implements Puzzle.
func (*Tents) Draw(a Answer) []Shape { return drawEach(a, TentToken, Tent) }
