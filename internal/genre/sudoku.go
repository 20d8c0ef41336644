package genre

import (
	"slices"
	"strconv"

	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "sudoku", Title: "Sudoku",
		Aliases: []string{"Number Place", "Classic Sudoku", "Irregular Sudoku", "Jigsaw Sudoku", "Chaos Sudoku"},
		Variants: []string{
			"anti-king", "anti-knight", "arrow", "clone", "consecutive", "consecutive-pairs", "diagonal",
			"even-odd", "extra-regions", "inequality", "killer", "kropki", "kropki-pairs", "non-consecutive",
			"palindrome", "quadruples", "thermo", "tight-fit", "x-sums", "xv",
		},
		Needs:  transcribe.NumberMarks,
		Clues:  Clues{Keys: "9", Fields: "regions"},
		Reader: readSudoku,
		Link:   link.Form{Names: []string{"sudoku"}, Sections: []link.Section{link.Cells(link.Numbers), link.SudokuBoxes}},
	}, parse.Sudoku, solve.Sudoku)
}

// readSudoku reads digits, and boxes or irregular regions.
func readSudoku(t *transcribe.Transcript) {
	n := t.Scene.Rows
	t.Decoration()
	if n == t.Scene.Cols {
		t.Diagonals()
	}
	t.Dots()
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
		t.ClaimAll(transcribe.AllBorders)
		t.Certain = n == 9 && len(t.Grid.Where(func(token string) bool { return token != puzzle.Empty })) >= 17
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
	for _, spot := range t.Scene.Spots {
		switch text := spot.Text.Best(); {
		case spot.Kind.Best() != scene.Clue || spot.InCorner() || !t.Scene.Has(spot.Cell()):
		case len(text) == 2:
			lead--
		case text >= "A":
			lead++
		}
	}
	return lead > 0
}

// sudokuBoxes returns the rectangular boxes whose lines are bolder than the rest. Judging them together finds them in
// a blurred photo, where single edges are a toss-up. Nine rows with no boxes to be seen have the usual ones.
func sudokuBoxes(t *transcribe.Transcript) (best puzzle.Regions, ok bool) {
	n, bestLead, caged := t.Scene.Rows, 0.0, t.BoldCages()
	for height := 2; height < n; height++ {
		if n%height != 0 {
			continue
		}
		boxes := puzzle.MapGrid(t.Grid, func(c puzzle.Cell, _ string) int { return c.Row/height*height + c.Col/(n/height) + 1 })
		var sums, counts [2]float64 // within boxes, and between them
		strays, gaps := 0, 0
		for c, d := range t.InnerEdges {
			bold, between := t.Bold(c, d), 0
			if boxes.At(c) != boxes.At(c.Step(d)) {
				between = 1
			}
			sums[between], counts[between] = sums[between]+bold, counts[between]+1
			if between == 0 && bold > 0.9 {
				strays++
			} else if between == 1 && bold < 0.1 {
				gaps++
			}
		}
		lead := sums[1]/counts[1] - sums[0]/counts[0]
		// Irregular regions have both bold lines within the boxes and thin ones between them.
		usual := height*height == n && (caged || n == 9 && strays < 2)
		if lead > max(bestLead, 0.2) && min(strays, gaps) < 2 && !caged || usual && !ok {
			best, bestLead, ok = boxes, lead, true
		}
	}
	return best, ok
}
