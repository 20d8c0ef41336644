package solve

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// unnamedRule stands in where a step rests on nothing that has words.
var unnamedRule = rule{name: "basics", says: "the basic rules leave no choice"}

// reason puts an application of a rule into words.
func (c *coach) reason(a application) puzzle.Reason {
	use := c.book.uses[a.Rule]
	if use.says == "" {
		use.rule = unnamedRule
	}
	words := use.says
	if a.marks != nil && !a.broken && !a.byCases {
		words = cmp.Or(use.forces, words)
	}
	blanks := c.blanks(use, a.Cells)
	message := strings.Join(strings.Fields(strings.NewReplacer(blanks.pairs()...).Replace(words)), " ")
	place := blanks.place
	if strings.Contains(words, "{area}") {
		place = blanks.area
	} else if strings.Contains(words, "{box}") {
		place = blanks.box
	}
	return puzzle.Reason{
		Rule: use.name, Message: message, Place: place, Cells: c.cellsOfUse(use, a.Cells), Basic: use.weight == basic,
		If: a.supposed, Broken: a.broken, Marks: a.marks,
	}
}

// blanks are what fills a rule's words, and the name of its place.
type blanks struct {
	rule
	symbol, at, cell, last, area, box, clue string
	place                                   string
}

func (b blanks) pairs() []string {
	plural, article := "s", "a "
	if b.n == 1 {
		plural = ""
	}
	if slices.Contains(strings.Fields("8 11 18 A E F H I L M N O R S X"), b.symbol) {
		article = "an "
	}
	return []string{
		"{n}", strconv.Itoa(b.n), "{s}", plural, "{a}", article + b.symbol, "{text}", b.text,
		"{at}", b.at, "{cell}", b.cell, "{last}", b.last, "{area}", b.area, "{box}", b.box, "{clue}", b.clue,
	}
}

// blanks names the places of a rule. A theory's cells, if there are any, stand in for the rule's own.
func (c *coach) blanks(use ruleUse, cells []puzzle.Cell) blanks {
	b := blanks{rule: use.rule, symbol: cmp.Or(use.text, strconv.Itoa(use.n))}
	if use.text == "" && use.n >= 1 && use.n <= len(c.symbols) {
		b.symbol = c.symbols[use.n-1]
	}
	if cells == nil {
		cells = use.cells
	}
	var clue puzzle.Clue
	if use.clue >= 0 {
		if clue = c.clues[use.clue].clue; len(cells) == 0 {
			cells = clue.Cells
		}
	}
	if !use.points {
		cells = c.onBoard(cells)
	}
	if len(cells) > 0 {
		b.cell, b.last = c.nameOf(cells[0], use.points), c.nameOf(cells[len(cells)-1], use.points)
		b.at, b.place = "at "+b.cell, b.cell
		if b.area, b.box = c.nameArea(cells); len(cells) > 1 {
			b.place = "the cells around " + b.cell
		}
	}
	if use.clue >= 0 {
		if b.clue = "the " + clue.Kind; len(clue.Cells) > 0 {
			b.at = clue.Cells[0].Place(c.rows, c.cols)
			b.clue += " " + b.at
		}
		b.place = b.clue
	}
	return b
}

// nameOf names a cell, or a lattice point as the corner of one.
func (c *coach) nameOf(at puzzle.Cell, point bool) string {
	if !point {
		return at.String()
	}
	height, side := "top", "left"
	if at.Row == c.rows {
		height, at.Row = "bottom", at.Row-1
	}
	if at.Col == c.cols {
		side, at.Col = "right", at.Col-1
	}
	return fmt.Sprintf("the %s %s corner of %v", height, side, at)
}

// nameArea names cells as a row, a column or a region, and again with a rectangle as a box.
func (c *coach) nameArea(cells []puzzle.Cell) (area, box string) {
	low, high := cells[0], cells[0]
	for _, cell := range cells {
		low = puzzle.Cell{Row: min(low.Row, cell.Row), Col: min(low.Col, cell.Col)}
		high = puzzle.Cell{Row: max(high.Row, cell.Row), Col: max(high.Col, cell.Col)}
	}
	area = "the region at " + cells[0].String()
	switch rows, cols := high.Row-low.Row+1, high.Col-low.Col+1; {
	case rows == 1 && len(cells) == c.cols:
		area = fmt.Sprintf("row %d", low.Row+1)
	case cols == 1 && len(cells) == c.rows:
		area = fmt.Sprintf("column %d", low.Col+1)
	case len(cells) == rows*cols:
		return area, "the box at " + low.String()
	}
	return area, area
}

// cellsOfUse returns the cells to look at for a rule, with its clue's.
func (c *coach) cellsOfUse(use ruleUse, cells []puzzle.Cell) []puzzle.Cell {
	if cells == nil {
		cells = use.cells
	}
	if use.points {
		var around []puzzle.Cell
		for _, point := range cells {
			around = append(around, cellsAround(point)...)
		}
		cells = around
	}
	if use.clue < 0 {
		return sortedCells(c.onBoard(cells))
	}
	return sortedCells(c.onBoard(cells), c.clues[use.clue].clue.Cells)
}

func cellsAround(point puzzle.Cell) []puzzle.Cell {
	return []puzzle.Cell{point.Add(-1, -1), point.Add(-1, 0), point.Add(0, -1), point}
}

func (c *coach) onBoard(cells []puzzle.Cell) []puzzle.Cell {
	board := puzzle.Grid[bool]{Rows: c.rows, Cols: c.cols}
	return slices.DeleteFunc(slices.Clone(cells), func(cell puzzle.Cell) bool { return !board.Has(cell) })
}
