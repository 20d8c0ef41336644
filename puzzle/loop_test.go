package puzzle_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func loopOf(rows ...string) puzzle.Solution { return puzzle.Solution{Lines: rows} }

func loopBoard(genre string, rows ...string) puzzle.Spec {
	return puzzle.Spec{Genre: genre, Grid: rows}
}

var ringLoop = loopOf("┌─┐.", "│.│.", "└─┘.")

func TestYajilinRules(t *testing.T) {
	shade := func(rows ...string) puzzle.Solution { return puzzle.Solution{Lines: ringLoop.Lines, Grid: rows} }
	spec := loopBoard("yajilin", ". . . .", ". . . 1<", ". . . #")
	puzzletest.Breaks(t, spec, shade(". . . #", ". # . .", ". . . ."))
	puzzletest.Breaks(t, spec, shade(". . . *", ". # . .", ". . . ."), "token")
	puzzletest.Breaks(t, spec, shade(". . . #", ". # . .", ". . . #"), "blocked")
	puzzletest.Breaks(t, spec, shade("# . . #", ". # . .", ". . . ."), "shaded-on-loop")
	puzzletest.Breaks(t, spec, shade(". . . .", ". # . .", ". . . ."), "unvisited")
	puzzletest.Breaks(t, loopBoard("yajilin", ". . . .", ". # . .", ". . . #"), shade(". . . #", ". . . #", ". . . ."), "adjacent")
	puzzletest.Breaks(t, loopBoard("yajilin", ". . . .", ". # . #", ". . . 0^"), shade(". . . #", ". . . .", ". . . ."), "number")
}

func TestCastleWallRules(t *testing.T) {
	middle := func(row string) puzzle.Spec { return loopBoard("castle-wall", ". . . @2<", row, ". . . #") }
	puzzletest.Breaks(t, middle(". o0> . @"), ringLoop)
	puzzletest.Breaks(t, middle("# . . ."), ringLoop, "blocked")
	puzzletest.Breaks(t, middle(". . . o"), ringLoop, "inside")
	puzzletest.Breaks(t, middle(". @ . ."), ringLoop, "outside")
	puzzletest.Breaks(t, middle(". . . 2<"), ringLoop, "number")
}

func TestGeradewegRules(t *testing.T) {
	flat := loopOf("┌──┐", "│..│", "└──┘")
	top := func(row string) puzzle.Spec { return loopBoard("geradeweg", row, "2 . . o", ". . . .") }
	puzzletest.Breaks(t, top(". 3 . ."), flat)
	puzzletest.Breaks(t, top("3 . . ."), flat, "length")
	puzzletest.Breaks(t, top("o . . ."), flat, "length")
	puzzletest.Breaks(t, top(". . . ."), ringLoop, "unvisited")
}

func TestBalanceLoopRules(t *testing.T) {
	flat := loopOf("┌──┐", "│..│", "└──┘")
	middle := func(top, row string) puzzle.Spec { return loopBoard("balance-loop", top, row, ". . . .") }
	puzzletest.Breaks(t, middle("@5 @3 . @", "o2 . . o"), flat)
	puzzletest.Breaks(t, middle("o . . .", ". . . ."), flat, "white")
	puzzletest.Breaks(t, middle(". . . .", "@ . . ."), flat, "black")
	puzzletest.Breaks(t, middle("@4 . . .", ". . . ."), flat, "number")
	puzzletest.Breaks(t, middle(". . . .", ". o . ."), flat, "unvisited")
}

// notchedLoop passes 6 cells of region a of regionLoopBoard in one visit, and 5 of region b.
var notchedLoop = loopOf("┌──┐", "│┌┐│", "└┘└┘")

func regionLoopBoard(genre, top string) puzzle.Spec {
	spec := loopBoard(genre, top, ". . . .", ". . . .")
	spec.Regions = []string{"a b b b", "a a a b", "a a c b"}
	return spec
}

func TestMaxiLoopRules(t *testing.T) {
	puzzletest.Breaks(t, regionLoopBoard("maxi-loop", "6 5 . ."), notchedLoop)
	puzzletest.Breaks(t, regionLoopBoard("maxi-loop", "6 . 4 ."), notchedLoop, "longest-visit")
	spec := regionLoopBoard("maxi-loop", ". . . .")
	puzzletest.Breaks(t, spec, ringLoop, "unvisited")
	spec.Variants = []string{"extra-regions"}
	spec.ExtraRegions = []puzzle.Cage{{Cells: []puzzle.Cell{{Row: 1, Col: 0}, {Row: 1, Col: 1}, {Row: 1, Col: 2}}, Value: new(2)}}
	puzzletest.Breaks(t, spec, notchedLoop)
	spec.ExtraRegions[0].Value = new(3)
	puzzletest.Breaks(t, spec, notchedLoop, "extra-region")
}

func TestLiarLoopRules(t *testing.T) {
	puzzletest.Breaks(t, regionLoopBoard("liar-loop", "5 4 . ."), notchedLoop)
	puzzletest.Breaks(t, regionLoopBoard("liar-loop", "6 4 . ."), notchedLoop, "visit")
	puzzletest.Breaks(t, regionLoopBoard("liar-loop", ". . . ."), ringLoop, "unvisited")
}

func TestRegionalLoopRules(t *testing.T) {
	spec := loopBoard("regional-loop", ". o . .", ". . . .", ". . . .")
	spec.Regions = []string{"a a b c", "a a b c", "a a b c"}
	puzzletest.Breaks(t, spec, ringLoop)
	puzzletest.Breaks(t, spec, notchedLoop, "turns")
	puzzletest.Breaks(t, spec, loopOf("┌┐..", "└┘..", "...."), "circle")
	puzzletest.Breaks(t, spec, loopOf("....", "┌┐..", "└┘.."), "circle")
}
