package puzzle_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func TestHitoriRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "hitori", Grid: []string{"1 1 2", "2 3 ?", "2 ? ?"}}
	puzzletest.Breaks(t, spec, filledWith("# . .", ". . .", "# . ."))
	puzzletest.Breaks(t, spec, filledWith(". . .", ". . .", "# . ."), "repeat")
	puzzletest.Breaks(t, spec, filledWith("# . .", ". . .", ". . ."), "repeat")
	puzzletest.Breaks(t, spec, filledWith("# . .", "# . .", ". . ."), "adjacent")
	puzzletest.Breaks(t, spec, filledWith(". # .", "# . .", ". . ."), "connected")
	puzzletest.Breaks(t, spec, filledWith("# . .", ". . .", "# . *"), "token")
}

func TestKurodokoRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "kurodoko", Grid: []string{"3 . .", ". . .", ". . ?"}}
	puzzletest.Breaks(t, spec, filledWith(". # .", ". . .", ". . ."))
	puzzletest.Breaks(t, spec, filledWith(". . #", ". . .", ". . ."), "number")
	puzzletest.Breaks(t, spec, filledWith(". # .", ". . .", ". . #"), "shaded-clue")
	puzzletest.Breaks(t, spec, filledWith(". # #", ". . .", ". . ."), "adjacent")
	puzzletest.Breaks(t, spec, filledWith(". # .", ". . #", ". . ."), "connected")
}

func TestHeyawakeRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "heyawake", Grid: []string{". . .", ". . .", ". 1 ."}, Regions: []string{"a b a", "a b a", "a a a"}}
	puzzletest.Breaks(t, spec, filledWith("# . .", ". # .", ". . ."))
	puzzletest.Breaks(t, spec, filledWith("# . #", ". # .", ". . ."), "number", "connected")
	puzzletest.Breaks(t, spec, filledWith("# . .", ". . #", ". . ."), "number")
	puzzletest.Breaks(t, spec, filledWith("# . .", ". . .", ". . ."), "two-borders") // out of a room and back into it
	puzzletest.Breaks(t, spec, filledWith("# # .", ". # .", ". . ."), "adjacent")
}
