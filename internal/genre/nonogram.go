package genre

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "nonogram", Title: "Nonogram",
		Aliases: []string{"Paint by Numbers", "Griddler", "Hanjie", "Picross", "Pattern"},
		Needs:   transcribe.OutsideMarks,
		Clues:   Clues{Keys: "N,N", Fields: "sides"},
		Reader:  readNonogram,
		Link:    link.Form{Names: []string{"nonogram"}, Sections: []link.Section{link.LaneRuns}},
	}, parse.Nonogram, solve.Nonogram)
}

// readNonogram reads the runs above and left of an empty board.
func readNonogram(t *transcribe.Transcript) {
	t.Answer = transcribe.ShadingAnswer
	var totals [2]int
	for i, side := range []puzzle.Direction{puzzle.Up, puzzle.Left} {
		var tokens []string
		lists, bare := t.Lists(side, len(t.Scene.Lane(side.Turn(1), 0))), 0
		for _, runs := range lists {
			for _, run := range runs {
				n, _ := strconv.Atoi(run)
				totals[i] += n
			}
			if len(runs) == 0 {
				bare++
			}
			tokens = append(tokens, cmp.Or(strings.Join(runs, ","), "0"))
		}
		if t.SetSide(side, tokens); 2*bare > len(lists) {
			t.Problem(t.Scene.Lane(side, 1)[0], "most rows or columns have no runs")
		}
	}
	// Any number that is lost or misread shows here.
	if totals[0] != totals[1] {
		t.Problem(puzzle.Cell{Row: -1}, "the runs above the board add up to %d, but those on its left to %d", totals[0], totals[1])
	}
}
