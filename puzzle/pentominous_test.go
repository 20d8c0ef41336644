package puzzle_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func TestPentominousRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "pentominous", Grid: []string{". . . . .", ". . . . .", ". . . . ."}}
	uxu := dividedAs("a a b c c", "a b b b c", "a a b c c")
	puzzletest.Breaks(t, spec, uxu)
	puzzletest.Breaks(t, spec, dividedAs("a a a b b", "a a b b b", "c c c c c"), "same-shape")
	puzzletest.Breaks(t, spec, dividedAs("a a a a a", "a a a a a", "c c c c c"), "size")
	spec.Variants, spec.Thermometers = []string{"thermo"}, [][]puzzle.Cell{{{Row: 0, Col: 1}, {Row: 0, Col: 2}}}
	puzzletest.Breaks(t, spec, uxu)
	spec.Grid[1] = "U X . . V"
	puzzletest.Breaks(t, spec, uxu, "letter")
	spec.Grid[1], spec.Thermometers = "U X . . U", [][]puzzle.Cell{{{Row: 0, Col: 2}, {Row: 0, Col: 3}}}
	puzzletest.Breaks(t, spec, uxu, "thermo")
}
