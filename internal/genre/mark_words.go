package genre

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// phrase says what a mark is, in the words before and after its cell.
type phrase struct {
	before      string
	cell        puzzle.Cell
	after, many string // for one cell, and for several
	excluded    string // the token that the cell does not hold
}

func (p Parsed) phraseOf(mark puzzle.Mark) phrase {
	article := "a"
	if mark.Absent {
		article = "no"
	}
	sides := [4]string{"above", "right of", "below", "left of"}
	switch {
	case mark.To != nil:
		far := " and " + mark.To.String()
		return phrase{before: bridgeWords(mark) + " ", cell: mark.Cell, after: far, many: far}
	case mark.Border != nil:
		return phrase{before: fmt.Sprintf("%s border runs %s ", article, sides[*mark.Border]), cell: mark.Cell}
	case mark.Line != nil && p.LinesOnEdges():
		cell, side := edgeBeside(mark.Cell, *mark.Line, p.Puzzle.Blank().Lines)
		return phrase{before: fmt.Sprintf("%s line runs %s ", article, sides[side]), cell: cell}
	case mark.Line != nil:
		return phrase{before: fmt.Sprintf("%s line goes %v from ", article, *mark.Line), cell: mark.Cell}
	case mark.Absent:
		return phrase{cell: mark.Cell, after: " does not hold " + mark.Token, many: " do not hold " + mark.Token, excluded: mark.Token}
	}
	return phrase{cell: mark.Cell, after: " " + p.describeToken(mark.Token, false), many: " " + p.describeToken(mark.Token, true)}
}

func (p Parsed) describeMark(mark puzzle.Mark) string { return p.listMarks([]puzzle.Mark{mark}) }

// listMarks says what some marks are, and how many more there are if that would take too long.
func (p Parsed) listMarks(marks []puzzle.Mark) string {
	const most = 5
	phrases, counts := p.groupMarks(marks)
	if len(phrases) > most {
		more := 0
		for _, n := range counts[most-1:] {
			more += n
		}
		phrases = append(phrases[:most-1], fmt.Sprintf("%d more", more))
	}
	return joinList(phrases, "and")
}

// groupMarks has one phrase for the like marks of a row or column, or for all that a cell does not hold. It counts each one's marks.
func (p Parsed) groupMarks(marks []puzzle.Mark) (texts []string, counts []int) {
	var rest []phrase
	for _, mark := range marks {
		rest = append(rest, p.phraseOf(mark))
	}
	for len(rest) > 0 {
		first := rest[0]
		var cols, rows []int
		var excluded []string
		alike := func(other phrase) bool {
			return other.before == first.before && other.after == first.after && !strings.HasPrefix(first.after, " and")
		}
		inRow := func(other phrase) bool { return other == first || alike(other) && other.cell.Row == first.cell.Row }
		inColumn := func(other phrase) bool { return alike(other) && other.cell.Col == first.cell.Col }
		inCell := func(other phrase) bool {
			return other.cell == first.cell && other.excluded != "" && first.excluded != ""
		}
		for _, other := range rest {
			if inRow(other) {
				cols = append(cols, other.cell.Col+1)
			}
			if inColumn(other) {
				rows = append(rows, other.cell.Row+1)
			}
			if inCell(other) {
				excluded = append(excluded, other.excluded)
			}
		}
		text, taken := first.cell.String()+first.after, inRow
		switch most := max(len(cols), len(rows), len(excluded)); {
		case most == 1:
		case most == len(excluded):
			slices.SortFunc(excluded, func(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) })
			text, taken = fmt.Sprintf("%v does not hold %s", first.cell, joinList(excluded, "or")), inCell
		case most == len(cols):
			text = fmt.Sprintf("row %d, columns %s%s", first.cell.Row+1, listNumbers(cols), first.many)
		default:
			text, taken = fmt.Sprintf("column %d, rows %s%s", first.cell.Col+1, listNumbers(rows), first.many), inColumn
		}
		before := len(rest)
		rest = slices.DeleteFunc(rest, taken)
		texts, counts = append(texts, first.before+text), append(counts, before-len(rest))
	}
	return texts, counts
}

// listNumbers writes numbers in order, and three or more in a row as a range.
func listNumbers(numbers []int) string {
	slices.Sort(numbers)
	var items []string
	for numbers = slices.Compact(numbers); len(numbers) > 0; {
		n := 1
		for n < len(numbers) && numbers[n] == numbers[0]+n {
			n++
		}
		if n < 3 {
			items, numbers = append(items, strconv.Itoa(numbers[0])), numbers[1:]
		} else {
			items, numbers = append(items, fmt.Sprintf("%d to %d", numbers[0], numbers[n-1])), numbers[n:]
		}
	}
	return joinList(items, "and")
}

func joinList(items []string, conjunction string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
	}
	return strings.Join(items, "")
}

// describeToken says what one cell, or several, do with a token.
func (p Parsed) describeToken(token string, several bool) string {
	be, s := "is", "s"
	if several {
		be, s = "are", ""
	}
	switch token {
	case puzzle.Empty:
		return "stay" + s + " empty"
	case puzzle.Shaded:
		return be + " shaded"
	case p.Genre.Piece.Token:
		return "hold" + s + " a " + p.Genre.Piece.Name
	case puzzle.IceToken:
		return be + " ice"
	case puzzle.BlackStone:
		return be + " black"
	case puzzle.WhiteStone:
		return be + " white"
	}
	return fmt.Sprintf("hold%s %.20s", s, token)
}

func bridgeWords(mark puzzle.Mark) string {
	switch {
	case mark.Bridges == 1 && mark.Absent:
		return "no bridge joins"
	case mark.Bridges == 1:
		return "a bridge joins"
	case mark.Absent:
		return "no second bridge joins"
	case mark.Bridges == 2:
		return "two bridges join"
	}
	return fmt.Sprintf("%d bridges join", mark.Bridges)
}

// edgeBeside names a line between lattice points as the side of a cell.
func edgeBeside(from puzzle.Cell, d puzzle.Direction, points puzzle.Grid[puzzle.Arms]) (puzzle.Cell, puzzle.Direction) {
	if d == puzzle.Up || d == puzzle.Left {
		from, d = from.Step(d), d.Opposite()
	}
	switch {
	case d == puzzle.Right && from.Row == points.Rows-1:
		return from.Step(puzzle.Up), puzzle.Down
	case d == puzzle.Right:
		return from, puzzle.Up
	case from.Col == points.Cols-1:
		return from.Step(puzzle.Left), puzzle.Right
	}
	return from, puzzle.Left
}
