package puzzle_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func TestDoppelblockRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "doppelblock", Grid: []string{". . . .", ". . . .", ". . . .", ". . . ."}, Left: "3 0 . ."}
	right := filledWith("# 1 2 #", "# # 1 2", "2 # # 1", "1 2 # #")
	puzzletest.Breaks(t, spec, right)
	puzzletest.Breaks(t, spec, filledWith("# 1 2 #", "# # 1 2", "2 # # 1", "3 2 # #"), "digit")
	puzzletest.Breaks(t, spec, filledWith("# 1 2 #", "# # 1 2", "2 # # 1", "2 1 # #"), "lane-repeat")
	puzzletest.Breaks(t, spec, filledWith("# 1 2 #", "# # 1 2", "2 # # 1", "# 2 # #"), "two-blocks")
	puzzletest.Breaks(t, spec, filledWith("# # 1 2", "2 # # 1", "1 2 # #", "# 1 2 #"), "sum")
	for _, row := range []string{"2 . . .", ". # . ."} {
		spec.Grid[3] = row
		puzzletest.Breaks(t, spec, right, "given")
	}
	spec.Grid[3], spec.Variants = ". . . .", []string{"killer"}
	spec.Cages = []puzzle.Cage{{Cells: []puzzle.Cell{{Row: 0, Col: 0}, {Row: 0, Col: 1}, {Row: 1, Col: 0}}, Value: new(1)}}
	puzzletest.Breaks(t, spec, right)
	spec.Cages[0].Value = new(2)
	puzzletest.Breaks(t, spec, right, "cage-sum")
}
