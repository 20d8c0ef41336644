package puzzle_test

import (
	"slices"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func iceMove(row, col int, d puzzle.Direction) puzzle.Move {
	return puzzle.Move{Cell: puzzle.Cell{Row: row, Col: col}, Direction: d}
}

// iceBoard has IN left of its middle row and OUT below its middle column.
func iceBoard(variant string, rows ...string) puzzle.Spec {
	spec := puzzle.Spec{Genre: "icebarn", Grid: rows, In: new(iceMove(1, 0, puzzle.Right)), Out: new(iceMove(2, 1, puzzle.Down))}
	if variant != "" {
		spec.Variants = []string{variant}
	}
	return spec
}

var crossingPath = loopOf(".┌┐", "─┼┘", ".│.")

func TestIcebarnRules(t *testing.T) {
	spec := iceBoard("", ". . .", ". ~ .", ". . .")
	puzzletest.Breaks(t, spec, crossingPath)
	puzzletest.Breaks(t, spec, loopOf("...", "─┐.", ".│."), "turn-on-ice")
	puzzletest.Breaks(t, spec, loopOf("...", "┐..", "└┐."), "ice-patch")
	puzzletest.Breaks(t, spec, loopOf("...", "───", "..."), "in-to-out")
	puzzletest.Breaks(t, spec, loopOf("...", "──╴", "..."), "in-to-out", "loose-end")
	puzzletest.Breaks(t, iceBoard("", ". . .", ". . .", ". . ."), crossingPath, "fork")
	puzzletest.Breaks(t, iceBoard("", ". . .", ". . .", ". . ."), loopOf(".┌┐", "┐└┘", "└┐."), "one-path")
	puzzletest.Breaks(t, iceBoard("", ". . _", ". ~ .", ". . ."), crossingPath, "off-board", "in-to-out")
	puzzletest.Breaks(t, iceBoard("world-tour", "_ . .", ". ~ .", "_ . _"), crossingPath)
	puzzletest.Breaks(t, iceBoard("world-tour", ". . .", ". ~ .", "_ . _"), crossingPath, "unvisited")
	spec.Arrows = []puzzle.Move{iceMove(0, 1, puzzle.Right)}
	puzzletest.Breaks(t, spec, crossingPath, "arrow")
}

func TestDriveThruRules(t *testing.T) {
	spec := iceBoard("drive-thru", "~ . .", ". . ~", ". . .")
	path := loopOf("│..", "┘┌─", ".│.")
	spec.Portals = [][2][4]int{{{0, 0, 0, 2}, {2, 3, 0, 3}}}
	puzzletest.Breaks(t, spec, path)
	spec.Grid, spec.Portals = []string{". . .", ". ~ .", ". . ."}, [][2][4]int{{{0, 0, 0, 2}, {0, 3, 2, 3}}}
	puzzletest.Breaks(t, spec, loopOf("│..", "┘..", "..."), "in-to-out", "ice-patch")
	spec.Grid, spec.Portals = []string{". . ~", ". . .", "~ . ."}, [][2][4]int{{{0, 2, 0, 3}, {3, 0, 3, 1}}}
	p := puzzletest.Parse(t, spec).Puzzle
	if broken := p.Check(p.Blank()); len(broken) != 2 || len(broken[1].Cells) != 2 {
		t.Errorf("want no path and one patch of two cells, got %v", broken)
	}
}

func TestBlackIceRules(t *testing.T) {
	breaks := func(grid, ice []string, arrow puzzle.Move, rules ...string) {
		t.Helper()
		spec := iceBoard("black-ice", grid...)
		spec.Arrows = []puzzle.Move{arrow}
		puzzletest.Breaks(t, spec, puzzle.Solution{Lines: crossingPath.Lines, Grid: ice}, rules...)
	}
	middle := func(row string) []string { return []string{". . .", row, ". . ."} }
	arrow := iceMove(1, 1, puzzle.Right)
	breaks(middle(". 1 ."), middle(". ~ ."), arrow)
	breaks(middle(". 1 ."), middle(". ~ #"), arrow, "token")
	breaks(middle(". 2 ."), middle(". ~ ."), arrow, "number")
	breaks(middle("1 . ."), middle(". ~ ."), arrow, "number-on-ice")
	breaks(middle(". . ."), middle(". ~ ."), arrow, "uncounted-ice")
	breaks(middle(". 1 ."), middle(". ~ ."), iceMove(1, 2, puzzle.Up), "arrow-on-ice", "patch-arrow")
}

func TestPortalPairsHaveTheirOwnMarkers(t *testing.T) {
	spec := iceBoard("drive-thru", ". . .", ". . .", ". . .")
	spec.Portals = [][2][4]int{{{0, 0, 0, 1}, {0, 2, 0, 1}}, {{0, 2, 0, 3}, {0, 3, 1, 3}}, {{2, 3, 1, 3}, {3, 3, 3, 2}}}
	var got []string
	for _, shape := range puzzletest.Parse(t, spec).Puzzle.Clues() {
		if name, ok := map[puzzle.Kind]string{puzzle.Chevron: "open", puzzle.Dart: "solid"}[shape.Kind]; ok {
			got = append(got, name+shape.Direction.Symbol())
		}
	}
	if want := []string{"open>", "open<", "solid>", "solidv", "open^", "open^", "open<", "open<"}; !slices.Equal(got, want) {
		t.Errorf("markers are %q, want %q", got, want)
	}
}
