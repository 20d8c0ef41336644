package puzzle_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func written(rows ...string) puzzle.Solution { return puzzle.Solution{Grid: rows} }

func TestScrabbleRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "scrabble", Grid: []string{". . .", ". . .", ". . ."}, Words: []string{"CAT", "TO"}}
	right := written("C A T", ". . O", ". . .")
	puzzletest.Breaks(t, spec, right)
	puzzletest.Breaks(t, spec, written("C A T", ". . O", "* . ."), "token")
	puzzletest.Breaks(t, spec, written("C A T", ". . .", "T O ."), "connected")
	puzzletest.Breaks(t, spec, written("C A T", ". . O", "A . ."), "connected")
	puzzletest.Breaks(t, spec, written("C A T", ". . .", ". . ."), "missing-word")
	puzzletest.Breaks(t, spec, written("C A T", "O . O", ". . ."), "unlisted-word")
	puzzletest.Breaks(t, spec, written("C A T", "A . O", "T . ."), "repeated-word")
	for row, rule := range map[string]string{". . A": "given", "? . .": "given", ". . #": "closed-cell", ". . -": "closed-cell"} {
		spec.Grid[1] = row
		puzzletest.Breaks(t, spec, right, rule)
	}
}

func TestCrissCrossRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "criss-cross", Grid: []string{". . .", ". # .", "_ _ ."}, Words: []string{"TOT", "TO", "TOP"}}
	puzzletest.Breaks(t, spec, written("T O T", "O . O", "_ _ P"))
	puzzletest.Breaks(t, spec, written("T O T", "O . O", "_ _ T"), "repeated-word", "missing-word")
	puzzletest.Breaks(t, spec, written("T O T", "A . O", "_ _ P"), "unlisted-word", "missing-word")
	puzzletest.Breaks(t, spec, written("T O T", ". . O", "_ _ P"), "empty-cell", "unlisted-word", "missing-word")
	puzzletest.Breaks(t, spec, written("T O T", "O X O", "_ _ P"), "closed-cell")
}

func TestWordSnailsRules(t *testing.T) {
	snail := puzzle.Polyomino{{}, {Col: 1}, {Row: 1, Col: 1}, {Row: 1}}
	spec := puzzle.Spec{
		Genre: "word-snails", Grid: []string{". . . .", ". . . -"}, Words: []string{"ANT", "AT"},
		Snails: [][]puzzle.Cell{snail, snail.At(puzzle.Cell{Col: 2})},
	}
	puzzletest.Breaks(t, spec, written(". . A N", "T A T ."), "repeated-letter")
	puzzletest.Breaks(t, spec, written(". T A N", ". A T ."), "unlisted-word", "missing-word")
	puzzletest.Breaks(t, spec, written("A T . .", ". . T A"), "closed-cell", "repeated-word", "missing-word")
	spec.Grid[1] = ". . . ."
	puzzletest.Breaks(t, spec, written("A T . .", ". . T A"), "repeated-word", "missing-word")
	spec.Words[0] = "ONE"
	puzzletest.Breaks(t, spec, written("A T O N", ". . E ."))
}

func TestWordSnailsObjectiveCrossesWallsAndCountsDashes(t *testing.T) {
	givens := puzzle.NewGrid(1, 6, puzzle.Empty)
	givens.Set(puzzle.Cell{Col: 2}, puzzle.Unused)
	givens.Set(puzzle.Cell{Col: 4}, puzzle.OffBoard)
	p := &puzzle.WordSnails{Givens: givens, Snails: [][]puzzle.Cell{{{}, {Col: 1}}, {{Col: 2}, {Col: 3}}, {{Col: 5}}}}
	a := p.Blank()
	a.Cells.Set(puzzle.Cell{}, "A")
	if got := p.Objective(a); got != 3 {
		t.Errorf("the largest unused area is %d, want 3", got)
	}
}

func TestMeanderingWordsRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "meandering-words", Grid: []string{". . . .", ". . . ."}, Regions: []string{"a a b b", "a a b b"}, Words: []string{"STOP", "POTS"}}
	puzzletest.Breaks(t, spec, written("S T S T", "P O P O"))
	puzzletest.Breaks(t, spec, written("S T O P", "P O T S"), "touching")
	puzzletest.Breaks(t, spec, written("S T S T", "P O P ."), "empty-cell", "unlisted-word", "missing-word")
	spec.Words[1] = "RAIN"
	puzzletest.Breaks(t, spec, written("S T R A", "P O I N"), "unlisted-word", "missing-word")
	puzzletest.Breaks(t, spec, written("S T S T", "P O P O"), "missing-word")
	spec.Grid[0] = "T . . ."
	puzzletest.Breaks(t, spec, written("S T R A", "P O N I"), "given")
}

func TestTightFitRules(t *testing.T) {
	spec := puzzle.Spec{
		Genre: "meandering-words", Variants: []string{"tight-fit"}, Split: []puzzle.Cell{{Col: 1}},
		Grid: []string{". . ."}, Regions: []string{"a a a"}, Words: []string{"MOON"},
	}
	puzzletest.Breaks(t, spec, written("M O/O N"))
	puzzletest.Breaks(t, spec, written("M O N"), "token", "unlisted-word", "missing-word")
	puzzletest.Breaks(t, spec, written("M N/O O"), "touching")
	spec.Words[0] = "MINT"
	puzzletest.Breaks(t, spec, written("T I/N M"))
	puzzletest.Breaks(t, spec, written("T N/I M"))
	puzzletest.Breaks(t, spec, written("I M/N T"), "unlisted-word", "missing-word")
	spec.Grid[0] = ". T ."
	puzzletest.Breaks(t, spec, written("M I/N T"), "given")
}

func TestJigsawLoopRules(t *testing.T) {
	spec := puzzle.Spec{Genre: "jigsaw-loop", Grid: []string{". .", ". _"}, Pieces: []puzzle.PieceSpec{
		{Grid: []string{"."}, Lines: []string{"╶┐", "╶┘"}},
		{Grid: []string{".", "."}, Lines: []string{"┌╴", "└╴", ".."}},
	}}
	loop := []string{"┌─┐", "└─┘", "..."}
	puzzletest.Breaks(t, spec, puzzle.Solution{Lines: loop})
	puzzletest.Breaks(t, spec, puzzle.Solution{Lines: loop, Regions: []string{"a b", "a _"}})
	puzzletest.Breaks(t, spec, puzzle.Solution{Lines: loop, Regions: []string{"a a", "b _"}}, "piece")
	puzzletest.Breaks(t, spec, puzzle.Solution{Lines: []string{"┌┐.", "└┘.", "..."}}, "tiling")
	puzzletest.Breaks(t, spec, puzzle.Solution{Lines: []string{"┌─┐", "└─┤", "..╵"}}, "fork", "loose-end", "off-board")
}

func TestMeanderingWordsKeepsOffAHole(t *testing.T) {
	spec := puzzle.Spec{Genre: "meandering-words", Grid: []string{". . _"}, Regions: []string{"a a _"}, Words: []string{"AB"}}
	puzzletest.Breaks(t, spec, filledWith("A B _"))
	puzzletest.Breaks(t, spec, filledWith("A B C"), "closed-cell")
}
