package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "minesweeper", Title: "Minesweeper",
		Needs:  transcribe.NumberMarks,
		Clues:  Clues{Keys: "9 ?", Fields: "mines"},
		Reader: readMinesweeper,
		Link:   link.Form{Names: []string{"mines"}, Sections: []link.Section{link.Cells(link.Numbers)}},
		Piece:  Piece{puzzle.MineToken, "mine", puzzle.Mine},
	}, parse.Minesweeper, solve.Minesweeper)
}

// readMinesweeper reads the counts in cells, and the total if it is printed.
func readMinesweeper(t *transcribe.Transcript) {
	t.Answer = transcribe.SymbolsAnswer | transcribe.ShadingAnswer
	t.CircledClues(transcribe.Numbers(0, 8))
	if t.Spec.Mines = t.Given.Mines; t.Spec.Mines == 0 {
		t.Spec.Mines = t.Total("number of mines")
	}
	if t.Spec.Mines == 0 {
		t.Caveat(puzzle.Cell{}, "found no total of mines; if the puzzle gives one, pass --mines")
	}
}
