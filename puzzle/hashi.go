package puzzle

import (
	"fmt"
	"slices"
)

// Hashi is a puzzle of the genre hashi.
type Hashi struct {
	Islands Grid[int] // NoClue for water, and Unknown for an island without a number
}

// islandSize is an island's diameter.
const islandSize = 0.85

// Rules implements Puzzle.
func (*Hashi) Rules() string {
	return "Join all the islands into one network with straight bridges along the rows and columns. A bridge crosses neither " +
		"an island nor another bridge, and at most two join the same pair. A number counts the bridges that end at its island."
}

// Blank implements Puzzle.
func (p *Hashi) Blank() Answer {
	return Answer{Bridges: NewGrid[[]Bridge](p.Islands.Rows, p.Islands.Cols, nil)}
}

// Check implements Puzzle.
func (p *Hashi) Check(a Answer) []Violation {
	var f faults
	island := MapGrid(p.Islands, func(_ Cell, n int) bool { return n != NoClue })
	ends, spanned := NewGrid(island.Rows, island.Cols, 0), NewGrid(island.Rows, island.Cols, false)
	joined := NewGrid[[]Cell](island.Rows, island.Cols, nil)
	for _, b := range a.allBridges() {
		over := b.Over()
		if !b.Straight() || !island.At(b.From) || !island.At(b.To) || countTrue(island, over) > 0 {
			f.add("bridge", "a bridge must run along a row or column from one island to the next", b.From, b.To)
			continue
		}
		if b.Count > 2 {
			f.add("too-many", "more than two bridges join these islands", b.From, b.To)
		}
		for _, c := range over {
			if spanned.At(c) {
				f.add("crossing", "two bridges cross here", c)
			}
			spanned.Set(c, true)
		}
		for _, end := range [][2]Cell{{b.From, b.To}, {b.To, b.From}} {
			ends.Set(end[0], ends.At(end[0])+b.Count)
			joined.Set(end[0], append(joined.At(end[0]), end[1]))
		}
	}
	for c, want := range p.Islands.All() {
		if want >= 0 && ends.At(c) != want {
			f.add("number", fmt.Sprintf("the bridges at this island add up to %d, not %d", ends.At(c), want), c)
		}
	}
	f.onePiece("connected", "these islands are cut off from the rest", networks(island, joined))
	return f
}

// networks splits the islands into groups, given the islands to which each is joined.
func networks(island Grid[bool], joined Grid[[]Cell]) [][]Cell {
	var groups [][]Cell
	left := island.Clone()
	for _, start := range island.Where(isTrue) {
		var group []Cell
		for queue := []Cell{start}; len(queue) > 0; queue = queue[1:] {
			if c := queue[0]; left.At(c) {
				left.Set(c, false)
				group, queue = append(group, c), append(queue, joined.At(c)...)
			}
		}
		if group != nil {
			groups = append(groups, group)
		}
	}
	return groups
}

// Clues implements Puzzle.
func (p *Hashi) Clues() []Shape {
	var circles, numbers []Shape
	for c, n := range p.Islands.All() {
		if n != NoClue {
			circles = append(circles, Shape{Kind: Circle, Points: []Point{c.Centre()}, Tone: White, Size: islandSize})
			numbers = append(numbers, Shape{Kind: Label, Points: []Point{c.Centre()}, Text: clueText(n), Size: 0.48})
		}
	}
	return slices.Concat(circles, numbers)
}

// Draw implements Puzzle.
func (*Hashi) Draw(a Answer) []Shape {
	var shapes []Shape
	for _, b := range a.allBridges() {
		shapes = append(shapes, b.Draw()...)
	}
	return shapes
}
