package puzzle

import (
	"fmt"
	"slices"
)

// Skyscrapers is a puzzle of the genre skyscrapers.
type Skyscrapers struct {
	Givens   Grid[int]
	Seen     Sides[int] // a number, NoClue, Unknown or CircledClue
	Optimize bool
}

// CircledClue stands for an empty circle among the clues of Skyscrapers: a missing clue that the optimizer counts.
const CircledClue = -3

// Rules implements Puzzle.
func (*Skyscrapers) Rules() string {
	return "Fill the cells so that every row and column holds each height from 1 up once. An outside number " +
		"tells how many buildings can be seen from there, where a taller one hides all lower ones behind it."
}

// Blank implements Puzzle.
func (p *Skyscrapers) Blank() Answer {
	return Answer{Cells: NewGrid(p.Givens.Rows, p.Givens.Cols, Empty)}
}

// Check implements Puzzle.
func (p *Skyscrapers) Check(a Answer) []Violation {
	var f faults
	heights := f.digits(a, 1, p.Givens.Rows)
	f.keepsGivens(p.Givens, heights)
	f.noRepeats("lane-repeat", "row or column", heights.Lanes(), heights)
	for place, want := range p.Seen.All(heights.Rows, heights.Cols) {
		if n := BuildingsSeen(heights.Pick(place.Lane)); want >= 0 && n != want {
			f.add("seen", fmt.Sprintf("%d buildings can be seen from this side, not %d", n, want), place.Lane...)
		}
	}
	return f
}

// BuildingsSeen counts the heights that exceed all before them.
func BuildingsSeen(heights []int) int {
	seen, tallest := 0, 0
	for _, height := range heights {
		if height > tallest {
			seen, tallest = seen+1, height
		}
	}
	return seen
}

// Objective adds up the clues that the circles would hold.
func (p *Skyscrapers) Objective(a Answer) int {
	total, heights := 0, a.numbers()
	for _, place := range p.Circles() {
		total += BuildingsSeen(heights.Pick(place.Lane))
	}
	return total
}

// Circles lists the places of the empty circles.
func (p *Skyscrapers) Circles() []Outside {
	var circles []Outside
	for place, clue := range p.Seen.All(p.Givens.Rows, p.Givens.Cols) {
		if clue == CircledClue {
			circles = append(circles, place)
		}
	}
	return circles
}

// Clues implements Puzzle.
func (p *Skyscrapers) Clues() []Shape {
	shapes := slices.Concat(drawBoard(wholeBoard(p.Givens.Rows, p.Givens.Cols), GridLine), drawNumbers(p.Givens))
	for place, clue := range p.Seen.All(p.Givens.Rows, p.Givens.Cols) {
		switch clue {
		case NoClue:
		case CircledClue:
			shapes = append(shapes, at(Circle, place.Cell.Centre(), White))
		default:
			shapes = append(shapes, label(place.Cell.Centre(), clueText(clue)))
		}
	}
	return shapes
}

// Draw implements Puzzle. It fills in each circle whose row or column is complete.
func (p *Skyscrapers) Draw(a Answer) []Shape {
	shapes, heights := drawNewDigits(a, p.Givens), a.numbers()
	for _, place := range p.Circles() {
		if lane := heights.Pick(place.Lane); !slices.Contains(lane, NoClue) {
			shapes = append(shapes, label(place.Cell.Centre(), clueText(BuildingsSeen(lane))))
		}
	}
	return shapes
}
