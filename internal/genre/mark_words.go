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
	edge        string // for a mark along one side of the cell, the words before that side
	side        puzzle.Direction
	alone       bool // it is never grouped
}

var sideWords = [4]string{"above", "right of", "below", "left of"}

func (p Parsed) phraseOf(mark puzzle.Mark) phrase {
	article := "a"
	if mark.Absent {
		article = "no"
	}
	along := func(what string, cell puzzle.Cell, side puzzle.Direction) phrase {
		edge := fmt.Sprintf("%s %s runs ", article, what)
		return phrase{before: edge + sideWords[side] + " ", cell: cell, edge: edge, side: side}
	}
	switch {
	case mark.To != nil:
		return phrase{before: bridgeWords(mark) + " ", cell: mark.Cell, after: " and " + mark.To.String(), alone: true}
	case mark.Border != nil:
		return along("border", mark.Cell, *mark.Border)
	case mark.Line != nil && p.LinesOnEdges():
		cell, side := edgeBeside(mark.Cell, *mark.Line, p.Puzzle.Blank().Lines)
		return along("line", cell, side)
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

// groupMarks says marks in few phrases, and counts the marks of each.
func (p Parsed) groupMarks(marks []puzzle.Mark) (texts []string, counts []int) {
	var rest []phrase
	for _, mark := range marks {
		rest = append(rest, p.phraseOf(mark))
	}
	for len(rest) > 0 {
		first := rest[0]
		text, taken := first.before+first.cell.String()+first.after, []phrase{first}
		for _, g := range first.groupings() {
			if members := slices.DeleteFunc(slices.Clone(rest), func(other phrase) bool { return !g.has(other) }); len(members) > len(taken) {
				text, taken = g.say(members), members
			}
		}
		rest = slices.DeleteFunc(rest, func(other phrase) bool { return slices.Contains(taken, other) })
		texts, counts = append(texts, text), append(counts, len(taken))
	}
	return texts, counts
}

// grouping is a way to say several marks at once.
type grouping struct {
	has func(phrase) bool
	say func([]phrase) string
}

// groupings lists those that the phrase can be part of.
func (f phrase) groupings() []grouping {
	alike := func(other phrase) bool { return other.before == f.before && other.after == f.after }
	lanes := []grouping{{
		func(other phrase) bool { return alike(other) && other.cell.Row == f.cell.Row },
		func(all []phrase) string {
			return fmt.Sprintf("%srow %d, columns %s%s", f.before, f.cell.Row+1, listNumbers(each(all, func(f phrase) int { return f.cell.Col + 1 })), f.many)
		},
	}, {
		func(other phrase) bool { return alike(other) && other.cell.Col == f.cell.Col },
		func(all []phrase) string {
			return fmt.Sprintf("%scolumn %d, rows %s%s", f.before, f.cell.Col+1, listNumbers(each(all, func(f phrase) int { return f.cell.Row + 1 })), f.many)
		},
	}}
	switch {
	case f.alone:
		return nil
	case f.edge != "":
		return append([]grouping{f.around(f.cell), f.around(f.cell.Step(f.side))}, lanes...)
	case f.excluded != "":
		return append([]grouping{{func(other phrase) bool { return other.cell == f.cell && other.excluded != "" }, sayExcluded}}, lanes...)
	}
	return lanes
}

// around groups the like marks on the sides of a cell. One beyond the board has only one, and so is never chosen.
func (f phrase) around(c puzzle.Cell) grouping {
	return grouping{
		func(other phrase) bool {
			return other.edge == f.edge && (other.cell == c || other.cell.Step(other.side) == c)
		},
		func(all []phrase) string {
			sides := each(all, func(f phrase) string {
				if f.cell != c {
					return sideWords[f.side.Opposite()]
				}
				return sideWords[f.side]
			})
			switch {
			case len(sides) == len(sideWords):
				return fmt.Sprintf("%saround %v", f.edge, c)
			case strings.HasPrefix(f.edge, "no "):
				return fmt.Sprintf("%s%s %v", f.edge, joinList(sides, "or"), c)
			}
			return fmt.Sprintf("%s%s %v", f.edge, joinList(sides, "and"), c)
		},
	}
}

func sayExcluded(all []phrase) string {
	tokens := each(all, func(f phrase) string { return f.excluded })
	slices.SortFunc(tokens, func(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) })
	return fmt.Sprintf("%v does not hold %s", all[0].cell, joinList(slices.Compact(tokens), "or"))
}

func each[T any](phrases []phrase, part func(phrase) T) []T {
	parts := make([]T, len(phrases))
	for i, f := range phrases {
		parts[i] = part(f)
	}
	return parts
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
