package genre

import (
	"slices"
	"strconv"

	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "sudoku", Title: "Sudoku",
		Aliases: []string{"Number Place", "Classic Sudoku", "Irregular Sudoku", "Jigsaw Sudoku"},
		Variants: []string{
			"clone", "even-odd", "extra-regions", "inequality", "killer", "non-consecutive",
			"palindrome", "quadruples", "thermo", "tight-fit", "x-sums", "xv",
		},
		Needs:  transcribe.NumberMarks,
		Reader: readSudoku,
		Link:   link.Form{Names: []string{"sudoku"}, Sections: []link.Section{link.Cells(link.Numbers), link.SudokuBoxes}},
	}, parse.Sudoku, solve.Sudoku)
}

// readSudoku reads digits, and boxes or irregular regions.
func readSudoku(t *transcribe.Transcript) {
	n := t.Board.Rows
	t.Decoration()
	symbols := transcribe.Digits(n + t.SplitsInRow())
	if n > 9 && n <= 16 && sudokuPrefersLetters(t) {
		symbols = transcribe.Alphabet{Low: 1, High: 9, Letters: transcribe.Capitals[:n-9]}
	}
	t.Entries(symbols)
	for c, token := range t.Grid.All() {
		if token[0] >= 'A' {
			t.Grid.Set(c, strconv.Itoa(int(token[0]-'A')+10))
		}
	}
	if !t.Square() {
		return
	}
	if boxes, ok := sudokuBoxes(t); ok {
		t.Claimed[transcribe.AllBorders], t.Certain = true, n == 9 && len(t.Choices) >= 17
		t.Spec.Regions = puzzle.FormatRegions(boxes)
		return
	}
	if slices.ContainsFunc(puzzle.RegionCells(t.Regions()), func(cells []puzzle.Cell) bool { return len(cells) != n }) {
		t.Problem(puzzle.Cell{}, "the bold lines do not make regions of %d cells", n)
	}
}

// sudokuPrefersLetters reports whether a large Sudoku goes on from 9 with letters rather than with two digits.
func sudokuPrefersLetters(t *transcribe.Transcript) bool {
	lead := 0
	for _, cell := range t.Cells {
		switch ink := cell.Ink; {
		case ink == nil:
		case transcribe.Confidence(ink.Number) > 0.5 && len(ink.Number[0].Text) == 2:
			lead--
		case transcribe.Confidence(ink.Letter) > 0.5 && transcribe.Confidence(ink.Number) < 0.2:
			lead++
		}
	}
	return lead > 0
}

// sudokuBoxes returns the rectangular boxes whose lines are heavier than the rest nearly all along.
// Judging them together finds them in a blurred photo, where single edges are a toss-up.
func sudokuBoxes(t *transcribe.Transcript) (puzzle.Regions, bool) {
	n := t.Board.Rows
	for height := 2; height < n; height++ {
		if n%height != 0 {
			continue
		}
		boxes := puzzle.MapGrid(t.Grid, func(c puzzle.Cell, _ string) int { return c.Row/height*height + c.Col/(n/height) + 1 })
		heavier, pairs, clashes := 0, 0, 0
		for c, d := range t.InnerEdges {
			edge := t.Board.Edge(c, d)
			if boxes.At(c) == boxes.At(c.Step(d)) {
				continue
			}
			// Each is set against its parallel neighbours, which share its light and focus.
			for _, beside := range []puzzle.Cell{c.Step(d.Opposite()), c.Step(d)} {
				other := t.Board.Edge(beside, d)
				if pairs++; edge.Weight > 1.1*other.Weight {
					heavier++
				} else if other.Weight > 2*edge.Weight+0.01 {
					clashes++
				}
			}
		}
		if 100*heavier >= 85*pairs && clashes <= 1 {
			return boxes, true
		}
	}
	return puzzle.Regions{}, false
}
