package parse

import (
	"fmt"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// Nonogram parses a Nonogram puzzle.
func Nonogram(spec puzzle.Spec) (*puzzle.Nonogram, error) {
	f := newFields(spec)
	f.blank()
	room := max(f.rows, f.cols)
	expected := fmt.Sprintf(`".", "0", or lengths such as "3,1,2" that fit in %d cells`, room)
	runs := sidesOf(f, expected, func(token string) ([]int, bool) { return nonogramClue(token, room) })
	if runs[puzzle.Down] != nil {
		f.fail("bottom", `the runs of the columns go in "top", wherever they are printed`)
	}
	if runs[puzzle.Right] != nil {
		f.fail("right", `the runs of the rows go in "left", wherever they are printed`)
	}
	return finish(f, &puzzle.Nonogram{Rows: f.rows, Cols: f.cols, Runs: runs})
}

func nonogramClue(token string, room int) ([]int, bool) {
	switch token {
	case puzzle.Empty:
		return nil, true
	case "0":
		return []int{}, true
	}
	var runs []int
	for text := range strings.SplitSeq(token, ",") {
		n, ok := number(text, 1, room)
		if !ok {
			return nil, false
		}
		runs, room = append(runs, n), room-n-1
	}
	return runs, true
}
