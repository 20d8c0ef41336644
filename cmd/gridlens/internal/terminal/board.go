// Package terminal writes records as text for people.
package terminal

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridlens/gridlens/puzzle"
)

// halfGrid is a board on a lattice of half cells: odd rows and columns are cells, and even ones the edges between.
type halfGrid struct {
	text   puzzle.Grid[string]
	lines  puzzle.Grid[puzzle.Arms] // the answer's loop or path
	walls  puzzle.Grid[puzzle.Arms]
	double puzzle.Grid[puzzle.Arms] // double bridges; single ones are as thin as walls
}

// Box-drawing characters, indexed by Arms.
var (
	thinRunes   = []rune(" ╵╶└╷│┌├╴┘─┴┐┤┬┼")
	boldRunes   = []rune(" ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋")
	doubleRunes = []rune(" ║═╚║║╔╠═╝═╩╗╣╦╬")
)

// Board draws a well-formed puzzle's cells, regions and outside clues, with its solution if it has one.
// A loop or path is bold and borders are thin. A bridge is one thin line or two.
func Board(spec puzzle.Spec, solution *puzzle.Solution) string {
	if solution == nil {
		solution = new(puzzle.Solution)
	}
	clues, answer := tokens(spec.Grid), tokens(solution.Grid)
	rows, cols := 2*clues.Rows+1, 2*clues.Cols+1
	none := puzzle.NewGrid(rows, cols, puzzle.Arms(0))
	s := halfGrid{puzzle.NewGrid(rows, cols, ""), none.Clone(), none.Clone(), none}
	for c, clue := range clues.All() {
		s.text.Set(middle(c), cellText(clue, answer.At(c)))
	}
	if len(solution.Regions) > 0 {
		s.addWalls(tokens(solution.Regions))
	} else {
		s.addWalls(tokens(spec.Regions))
	}
	lines, _ := puzzle.ParseLines(solution.Lines)
	s.addLines(lines, lines.Rows == clues.Rows)
	s.addBridges(solution.Bridges)
	return s.format(spec)
}

func tokens(rows []string) puzzle.Grid[string] {
	if len(rows) == 0 {
		return puzzle.Grid[string]{}
	}
	grid := puzzle.NewGrid(len(rows), len(strings.Fields(rows[0])), "")
	for r, row := range rows {
		for c, token := range strings.Fields(row) {
			if c < grid.Cols {
				grid.Set(puzzle.Cell{Row: r, Col: c}, Clean(token))
			}
		}
	}
	return grid
}

func middle(c puzzle.Cell) puzzle.Cell { return puzzle.Cell{Row: 2*c.Row + 1, Col: 2*c.Col + 1} }

func cellText(clue, answer string) string {
	switch {
	case clue == puzzle.OffBoard:
		return ""
	case answer == puzzle.Shaded && clue == puzzle.Empty:
		return "█"
	case answer == puzzle.Shaded:
		return "█" + clue
	case answer != "" && answer != puzzle.Empty:
		return answer
	case clue == puzzle.Empty:
		return "·"
	}
	return clue
}

// join adds a stroke of two half cells.
func join(grid puzzle.Grid[puzzle.Arms], from puzzle.Cell, d puzzle.Direction) {
	for range 2 {
		to := from.Step(d)
		if !grid.Has(to) {
			return
		}
		grid.Set(from, grid.At(from)|puzzle.ArmsOf(d))
		grid.Set(to, grid.At(to)|puzzle.ArmsOf(d.Opposite()))
		from = to
	}
}

func (s halfGrid) addWalls(labels puzzle.Grid[string]) {
	for c, label := range labels.All() {
		for _, d := range puzzle.Directions() {
			if label != puzzle.OffBoard && label != labels.At(c.Step(d)) {
				join(s.walls, middle(c).Step(d).Step(d.Turn(-1)), d.Turn(1))
			}
		}
	}
}

func (s halfGrid) addLines(lines puzzle.Grid[puzzle.Arms], throughCells bool) {
	for c, arms := range lines.All() {
		at := middle(c)
		if !throughCells {
			at = at.Add(-1, -1)
		}
		for _, d := range puzzle.Directions() {
			switch {
			case !arms.Has(d):
			case lines.At(c.Step(d)).Has(d.Opposite()):
				join(s.lines, at, d)
			default: // it runs off the board
				s.lines.Set(at, s.lines.At(at)|puzzle.ArmsOf(d))
				if s.lines.Has(at.Step(d)) {
					s.lines.Set(at.Step(d), puzzle.ArmsOf(d, d.Opposite()))
				}
			}
		}
	}
}

func (s halfGrid) addBridges(bridges []puzzle.Bridge) {
	for _, b := range bridges {
		strokes := s.walls
		if b.Count > 1 {
			strokes = s.double
		}
		if b.Count > 0 && b.Straight() && strokes.Has(middle(b.From)) && strokes.Has(middle(b.To)) {
			for _, c := range append(b.Over(), b.From) {
				join(strokes, middle(c), b.Direction())
			}
		}
	}
}

// glyph returns what stands at a place, padded to a width with the strokes that leave it sideways.
func (s halfGrid) glyph(c puzzle.Cell, width int) string {
	arms, runes := s.lines.At(c), boldRunes
	if arms == 0 {
		arms, runes = s.walls.At(c), thinRunes
	}
	if arms == 0 {
		arms, runes = s.double.At(c), doubleRunes
	}
	text := s.text.At(c)
	if text == "" || arms != 0 && (text == "·" || text == "~") {
		text = string(runes[arms])
	}
	pad := func(d puzzle.Direction) string {
		switch {
		case s.double.At(c).Has(d):
			return "═"
		case arms.Has(d):
			return string(runes[puzzle.ArmsOf(puzzle.Left, puzzle.Right)])
		case strings.HasPrefix(text, "█"):
			return "█"
		}
		return " "
	}
	return centre(text, width, pad(puzzle.Left), pad(puzzle.Right))
}

func centre(text string, width int, left, right string) string {
	spare := max(width-utf8.RuneCountInString(text), 0)
	return strings.Repeat(left, spare/2) + text + strings.Repeat(right, spare-spare/2)
}

func widest(texts []string) int {
	width := 0
	for _, text := range texts {
		width = max(width, utf8.RuneCountInString(text))
	}
	return width
}

// stack sets the clues above a board in lines, with a list of runs such as "3,1,2" going down its column.
func stack(clues []string) [][]string {
	var lines [][]string
	for c, clue := range clues {
		runs := strings.Split(clue, ",")
		for len(lines) < len(runs) {
			lines = slices.Insert(lines, 0, make([]string, len(clues)))
		}
		for i, run := range runs {
			lines[len(lines)-len(runs)+i][c] = run
		}
	}
	return lines
}

func (s halfGrid) format(spec puzzle.Spec) string {
	var sides [4][]string
	for _, d := range puzzle.Directions() {
		sides[d] = strings.Fields(Clean(*spec.Side(d)))
	}
	clue := func(side []string, half int) string {
		if half%2 == 0 || half/2 >= len(side) || strings.Trim(side[half/2], "./") == "" {
			return ""
		}
		return side[half/2]
	}
	above := stack(sides[puzzle.Up])
	width := widest(slices.Concat(slices.Concat(above...), sides[puzzle.Down]))
	for c, text := range s.text.All() {
		width = max(width, utf8.RuneCountInString(text))
		if s.lines.At(c)|s.walls.At(c)|s.double.At(c) != 0 {
			width = max(width, 3)
		}
	}
	var out strings.Builder
	for r := -len(above); r <= s.text.Rows; r++ {
		left, right := "", ""
		if r >= 0 {
			left, right = clue(sides[puzzle.Left], r), clue(sides[puzzle.Right], r)
		}
		line := fmt.Sprintf(" %*s", widest(sides[puzzle.Left]), left)
		for c := range s.text.Cols {
			w := 1 + c%2*(width-1)
			switch {
			case r < 0:
				line += centre(clue(above[len(above)+r], c), w, " ", " ")
			case r == s.text.Rows:
				line += centre(clue(sides[puzzle.Down], c), w, " ", " ")
			default:
				line += s.glyph(puzzle.Cell{Row: r, Col: c}, w)
			}
		}
		if line = strings.TrimRight(line+right, " "); line != "" {
			out.WriteString(line + "\n")
		}
	}
	return out.String()
}
