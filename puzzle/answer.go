package puzzle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Tokens that mean the same in every genre.
const (
	Empty    = "."
	OffBoard = "_"
	Shaded   = "#"
)

// Answer is what a puzzler adds to a board. A layer that the genre does not use has no cells.
type Answer struct {
	Cells   Grid[string]
	Regions Regions
	Lines   Grid[Arms]     // over cells, or over lattice points for a loop along the edges
	Bridges Grid[[]Bridge] // at their top or left ends; see AddBridge
}

// Solution is an Answer as JSON states it.
type Solution struct {
	Grid    []string `json:"grid,omitempty"`
	Regions []string `json:"regions,omitempty"`
	Lines   []string `json:"lines,omitempty"`
	Bridges []Bridge `json:"bridges,omitempty"`
}

// lineRunes is indexed by Arms. Ends and forks only occur in partial or wrong answers.
var lineRunes = []rune(".╵╶└╷│┌├╴┘─┴┐┤┬┼")

// Solution writes the answer as text.
func (a Answer) Solution() Solution {
	return Solution{Grid: FormatGrid(a.Cells), Regions: FormatRegions(a.Regions), Lines: FormatLines(a.Lines), Bridges: a.allBridges()}
}

// Differences lists the places where two answers to one puzzle differ.
func (a Answer) Differences(b Answer) []Cell {
	var cells []Cell
	rows, cols := max(a.Cells.Rows, a.Regions.Rows, a.Lines.Rows, a.Bridges.Rows), max(a.Cells.Cols, a.Regions.Cols, a.Lines.Cols, a.Bridges.Cols)
	for c := range NewGrid(rows, cols, false).All() {
		if a.Cells.At(c) != b.Cells.At(c) || a.Lines.At(c) != b.Lines.At(c) || walls(a.Regions, c) != walls(b.Regions, c) ||
			!slices.Equal(a.Bridges.At(c), b.Bridges.At(c)) {
			cells = append(cells, c)
		}
	}
	return cells
}

// walls returns the sides on which a cell meets another region or the edge.
func walls(regions Regions, c Cell) Arms {
	var arms Arms
	for _, d := range Directions() {
		if regions.At(c) != regions.At(c.Step(d)) {
			arms |= ArmsOf(d)
		}
	}
	return arms
}

// holding tells which cells of the answer hold a token.
func (a Answer) holding(token string) Grid[bool] {
	return MapGrid(a.Cells, func(_ Cell, t string) bool { return t == token })
}

// numbers returns the answer's numbers, with NoClue in every other cell.
func (a Answer) numbers() Grid[int] {
	return MapGrid(a.Cells, func(_ Cell, t string) int {
		if n, err := strconv.Atoi(t); err == nil && n >= 0 {
			return n
		}
		return NoClue
	})
}

// FormatGrid writes one string a row, with the columns lined up.
func FormatGrid(tokens Grid[string]) []string {
	width := 0
	for _, token := range tokens.All() {
		width = max(width, utf8.RuneCountInString(token))
	}
	var rows []string
	for r := range tokens.Rows {
		var row strings.Builder
		for c := range tokens.Cols {
			token := tokens.At(Cell{r, c})
			row.WriteString(token)
			row.WriteString(strings.Repeat(" ", width+1-utf8.RuneCountInString(token)))
		}
		rows = append(rows, strings.TrimRight(row.String(), " "))
	}
	return rows
}

// FormatRegions labels regions a, b, ... z, aa, ab, ...
func FormatRegions(regions Regions) []string {
	return FormatGrid(MapGrid(regions, func(_ Cell, n int) string {
		if n == 0 {
			return OffBoard
		}
		label := ""
		for ; n > 0; n = (n - 1) / 26 {
			label = string(rune('a'+(n-1)%26)) + label
		}
		return label
	}))
}

// FormatLines writes lines with box-drawing characters.
func FormatLines(lines Grid[Arms]) []string {
	var rows []string
	for r := range lines.Rows {
		row := make([]rune, lines.Cols)
		for c := range row {
			row[c] = lineRunes[lines.At(Cell{r, c})]
		}
		rows = append(rows, string(row))
	}
	return rows
}

// ParseLines is the reverse of FormatLines.
func ParseLines(rows []string) (Grid[Arms], error) {
	if len(rows) == 0 {
		return Grid[Arms]{}, nil
	}
	cols := utf8.RuneCountInString(rows[0])
	if len(rows) > MaxSide+1 || cols > MaxSide+1 {
		return Grid[Arms]{}, fmt.Errorf("larger than the limit of %d by %d", MaxSide, MaxSide)
	}
	lines := NewGrid(len(rows), cols, Arms(0))
	for r, row := range rows {
		runes := []rune(row)
		if len(runes) != cols {
			return Grid[Arms]{}, fmt.Errorf("row %d has %d characters, but row 1 has %d", r+1, len(runes), cols)
		}
		for c, character := range runes {
			arms := slices.Index(lineRunes, character)
			if arms < 0 {
				return Grid[Arms]{}, fmt.Errorf("%v: %q is not one of %s", Cell{r, c}, character, string(lineRunes))
			}
			lines.Set(Cell{r, c}, Arms(arms))
		}
	}
	return lines, nil
}
