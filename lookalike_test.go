package gridlens_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

// The prints in this file each have something that is easily taken for something else.

func truthOf(t *testing.T, title string, spec puzzle.Spec) puzzletest.Truth {
	t.Helper()
	truth, err := puzzletest.NewTruth(t.Context(), title, spec)
	must(t, err)
	return truth
}

// wantSolvedIn prints shapes under the puzzle's title in each of some styles.
func wantSolvedIn(t *testing.T, styles string, truth puzzletest.Truth, shapes ...[]puzzle.Shape) {
	for style := range strings.FieldsSeq(styles) {
		t.Run(style, func(t *testing.T) { printShapes(t, truth, style, truth.Title, shapes...).wantSolved() })
	}
}

func stroke(kind puzzle.Kind, width, x0, y0, x1, y1 float64) puzzle.Shape {
	return puzzle.Shape{Kind: kind, Size: width, Points: []puzzle.Point{{X: x0, Y: y0}, {X: x1, Y: y1}}}
}

func move(row, col int, d puzzle.Direction) puzzle.Move {
	return puzzle.Move{Cell: puzzle.Cell{Row: row, Col: col}, Direction: d}
}

func TestEverySecondLineIsNotTheLattice(t *testing.T) {
	t.Run("boxes of two by two", func(t *testing.T) {
		truth := truthOf(t, "Sudoku", puzzle.Spec{
			Genre: "sudoku", Grid: []string{"1 . . 4", ". 4 . .", ". . 4 .", "4 3 . 1"}, Regions: []string{"a a b b", "a a b b", "c c d d", "c c d d"},
		})
		wantSolvedIn(t, "contest narrow hairline", truth, truth.Puzzle.Clues())
	})
	t.Run("solid between dashed", func(t *testing.T) {
		truth := sample(t, "cave")
		var solid []puzzle.Shape
		for at := 2.0; at < 10; at += 2 {
			solid = append(solid, stroke(puzzle.Border, 0.025, at, 0, at, 10), stroke(puzzle.Border, 0.025, 0, at, 10, at))
		}
		wantSolvedIn(t, "contest typewriter", truth, truth.Puzzle.Clues(), solid)
	})
}

// With a number in every cell, dots and numbers together make a finer lattice that runs diagonally.
func TestDotsAndNumbersAreNoDiagonalLattice(t *testing.T) {
	lines := sample(t, "slitherlink").Answer.Lines
	full := puzzle.MapGrid(puzzle.NewGrid(lines.Rows-1, lines.Cols-1, 0), func(c puzzle.Cell, sides int) string {
		first, last := lines.At(c), lines.At(c.Add(1, 1))
		for _, used := range []bool{first.Has(puzzle.Right), first.Has(puzzle.Down), last.Has(puzzle.Up), last.Has(puzzle.Left)} {
			if used {
				sides++
			}
		}
		return strconv.Itoa(sides)
	})
	truth := truthOf(t, "Slitherlink", puzzle.Spec{Genre: "slitherlink", Grid: puzzle.FormatGrid(full)})
	wantSolvedIn(t, "plain heavy thumbnail", truth, truth.Puzzle.Clues())
}

func TestWhiteArrowsOnBlackCellsDoNotPullTheMesh(t *testing.T) {
	truth := sample(t, "castle-wall")
	wantSolvedIn(t, "contest textbook heavy", truth, truth.Puzzle.Clues())
}

func TestOutlinedIceThatHidesTheLinesAlongTheFrame(t *testing.T) {
	const inner = "~ . . . . ~"
	truth := truthOf(t, "Icebarn", puzzle.Spec{
		Genre: "icebarn", Grid: []string{"~ ~ ~ ~ ~ ~", inner, inner, inner, inner, "~ ~ ~ ~ ~ ~"},
		In: new(move(1, 0, puzzle.Right)), Out: new(move(4, 0, puzzle.Left)),
		Arrows: []puzzle.Move{
			move(1, 1, puzzle.Right), move(1, 2, puzzle.Right), move(1, 4, puzzle.Down), move(2, 4, puzzle.Left), move(2, 3, puzzle.Left),
			move(2, 1, puzzle.Down), move(3, 2, puzzle.Right), move(3, 4, puzzle.Down), move(4, 3, puzzle.Left),
		},
	})
	isLine := func(s puzzle.Shape) bool { return s.Kind == puzzle.GridLine }
	lines := slices.DeleteFunc(truth.Puzzle.Clues(), func(s puzzle.Shape) bool { return !isLine(s) })
	shore := puzzle.Shape{Kind: puzzle.Border, Points: []puzzle.Point{{X: 1, Y: 1}, {X: 5, Y: 1}, {X: 5, Y: 5}, {X: 1, Y: 5}, {X: 1, Y: 1}}}
	wantSolvedIn(t, "plain contest", truth, lines, slices.DeleteFunc(truth.Puzzle.Clues(), isLine), []puzzle.Shape{shore})
}

func TestTextThatTouchesTheFrame(t *testing.T) {
	truth := sample(t, "sudoku")
	wantSolvedIn(t, "newspaper textbook", truth, truth.Puzzle.Clues(), []puzzle.Shape{
		{Kind: puzzle.Caption, Size: 0.45, Points: []puzzle.Point{{X: 0.1, Y: -0.18}}, Text: "Fill each row, column and box with digits"},
		{Kind: puzzle.Caption, Size: 0.45, Points: []puzzle.Point{{X: 0.1, Y: 9.18}}, Text: "The answer will be in the Monday edition"},
	})
}

func TestARuleUnderDotsIsNoRow(t *testing.T) {
	truth := sample(t, "slitherlink")
	for _, gap := range []float64{0.5, 1} {
		t.Run(fmt.Sprint(gap), func(t *testing.T) {
			wantSolvedIn(t, "contest newspaper", truth, truth.Puzzle.Clues(), []puzzle.Shape{stroke(puzzle.Border, 0.04, -1, 8+gap, 9, 8+gap)})
		})
	}
}

func TestTwoDigitNeighboursAreNoArrow(t *testing.T) {
	truth := truthOf(t, "Cave", puzzle.Spec{Genre: "cave", Grid: []string{
		"14 14 . . . . . .", ". . 14 14 . . . .", ". . . . . 14 14 14", ". 14 . . . . . .", ". 14 . . 14 14 . .", ". . . 14 . . . .", ". . . . . . 14 14",
	}})
	wantSolvedIn(t, "newspaper heavy large-print thumbnail", truth, truth.Puzzle.Clues())
}

func TestShipEndsThatFillTheirCells(t *testing.T) {
	truth := sample(t, "battleships")
	shapes := truth.Puzzle.Clues()
	for i, shape := range shapes {
		if shape.Kind == puzzle.ShipEnd && shape.Size == 0 {
			shapes[i].Size = 0.96
		}
	}
	wantSolvedIn(t, "plain contest", truth, shapes)
}

func TestAnEmptyTableIsNoPuzzle(t *testing.T) {
	var lines []puzzle.Shape
	for at := range 4 {
		lines = append(lines, stroke(puzzle.Border, 0.03, float64(at), 0, float64(at), 3), stroke(puzzle.Border, 0.03, 0, float64(at), 3, float64(at)))
	}
	table := truthOf(t, "", puzzle.Spec{Genre: "square-jam", Grid: []string{". . .", ". . .", ". . ."}})
	if records := printShapes(t, table, "plain", "", lines).read(); len(records) > 0 {
		t.Errorf("got %s", puzzletest.Text(records[0]))
	}
}
