package puzzle_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func TestSnakeRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "snake", Grid: []string{". . . .", ". . . .", ". . . ."}}
	bent := filledWith("# # # .", "# . # .", "# . . .")
	puzzletest.Breaks(t, spec, bent)
	puzzletest.Breaks(t, spec, filledWith("# # # .", "# . # .", "# . . x"), "token")
	puzzletest.Breaks(t, spec, filledWith("# # # .", "# . # .", "# # # ."), "ends")
	puzzletest.Breaks(t, spec, filledWith("# . . .", ". . . .", ". . . ."), "ends")
	puzzletest.Breaks(t, spec, filledWith("# # # .", "# . # .", "# # . ."), "touching")
	puzzletest.Breaks(t, spec, filledWith("# # # #", ". # # .", ". . . ."), "fork")
	puzzletest.Breaks(t, spec, filledWith("# # . .", ". . . .", ". . . #"), "connected")

	spec.Grid = []string{"o . . .", ". . @ .", ". . . ."}
	puzzletest.Breaks(t, spec, bent)
	puzzletest.Breaks(t, spec, filledWith("# # # .", "# . # .", "# . # ."), "black-circle")
	puzzletest.Breaks(t, spec, filledWith("# # # .", ". . # .", ". . . ."), "white-circle")

	spec.Left = "3 1 ."
	puzzletest.Breaks(t, spec, bent, "lane-count")
	spec.Variants = []string{"first-seen"}
	puzzletest.Breaks(t, spec, bent)
	spec.Right = ". 2 ."
	puzzletest.Breaks(t, spec, bent, "first-seen")
}

func TestSnakeRegionsAndCloneRules(t *testing.T) {
	spec := puzzle.Spec{
		Genre: "snake", Variants: []string{"regions", "clone"},
		Grid: []string{"@2 . . .", ". . . ."}, Regions: []string{"a a b b", "a a b b"},
		Clones: [][]puzzle.Cell{{{Row: 0, Col: 3}}, {{Row: 1, Col: 0}}},
	}
	puzzletest.Breaks(t, spec, filledWith("# # # .", ". . . ."))
	puzzletest.Breaks(t, spec, filledWith("# # . .", ". # . ."), "region-count")
	puzzletest.Breaks(t, spec, filledWith("# # # #", ". . . ."), "clone")

	spec.Grid[0] = "o2 . . ."
	puzzletest.Breaks(t, spec, filledWith("# # # .", ". . . ."))
}
