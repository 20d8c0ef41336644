package puzzle_test

import (
	"slices"
	"testing"

	"github.com/gridlens/gridlens/puzzle"
)

func TestPentominoes(t *testing.T) {
	orientations := []int{8, 2, 8, 8, 8, 4, 4, 4, 4, 1, 8, 4}
	shapes := puzzle.Pentominoes()
	for i, shape := range shapes {
		letter := puzzle.PentominoLetters[i]
		if got := len(shape.Orientations()); got != orientations[i] {
			t.Errorf("%c has %d orientations, want %d", letter, got, orientations[i])
		}
		for _, turned := range shape.Orientations() {
			cells := turned.At(puzzle.Cell{Row: 3, Col: -7})
			slices.Reverse(cells)
			if got := puzzle.PentominoIndex(cells); got != i || !turned.Congruent(shape) || turned.Congruent(shapes[(i+1)%12]) {
				t.Errorf("%c as %v is taken for pentomino %d", letter, turned, got)
			}
		}
	}
	if got := puzzle.PentominoIndex([]puzzle.Cell{{0, 0}, {0, 1}, {0, 2}, {0, 3}, {0, 5}}); got != -1 {
		t.Errorf("cells that are not joined are taken for pentomino %d", got)
	}
}

func TestPolyominoTurnsClockwise(t *testing.T) {
	got, want := puzzle.Polyomino{{0, 0}, {1, 0}, {1, 1}}.Turned(), puzzle.Polyomino{{0, 0}, {0, 1}, {1, 0}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestPlacementsAvoidBlockedCells(t *testing.T) {
	free := puzzle.NewGrid(2, 3, true)
	free.Set(puzzle.Cell{}, false)
	if got := slices.Collect(puzzle.Placements(free, puzzle.Polyomino{{0, 0}, {0, 1}}.Rotations()...)); len(got) != 5 {
		t.Errorf("a domino has the placements %v, want 5", got)
	}
}
