package genre

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// mostReasons is how many a message tells. The JSON has them all.
const mostReasons = 7

// explainStep says why a hint's marks follow.
func (p Parsed) explainStep(hint puzzle.Hint) string {
	told := worthTelling(hint)
	if hint.Level == puzzle.LevelSearch || len(told) > mostReasons {
		return sumUp(hint) + ", so " + p.listMarks(hint.Marks)
	}
	var text strings.Builder
	for i, r := range told {
		last, opens := i == len(told)-1, i == 0 || told[i-1].If != r.If
		if i > 0 && opens {
			text.WriteString(". ")
		} else if i > 0 {
			text.WriteString("; ")
		}
		switch {
		case r.If != nil && opens:
			text.WriteString(sentence("suppose that "+p.describeMark(*r.If)+": ", i))
			text.WriteString(r.Message)
		case opens:
			text.WriteString(sentence(r.Message, i))
		case r.Broken:
			text.WriteString("but " + r.Message)
		default:
			text.WriteString(r.Message)
		}
		switch {
		case last && r.If != nil:
			text.WriteString(". So " + p.listMarks(hint.Marks))
		case last:
			text.WriteString(", so " + p.listMarks(hint.Marks))
		case len(r.Marks) > 0:
			text.WriteString(", so " + p.listMarks(r.Marks))
		}
	}
	return text.String()
}

// sentence gives all but the first a capital.
func sentence(text string, index int) string {
	if index == 0 || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// worthTelling leaves out what goes without saying, and joins neighbours that say the same.
func worthTelling(hint puzzle.Hint) []puzzle.Reason {
	var told []puzzle.Reason
	for i, r := range hint.Reasons {
		decides := r.Broken || i == len(hint.Reasons)-1 || r.If != nil && len(r.Marks) > 0
		switch n := len(told) - 1; {
		case r.Basic && !decides:
		case n >= 0 && told[n].Message == r.Message && told[n].If == r.If:
			told[n].Marks, told[n].Broken = slices.Concat(told[n].Marks, r.Marks), r.Broken
		default:
			told = append(told, r)
		}
	}
	return told
}

// sumUp names the last rules of a proof that is too long to tell.
func sumUp(hint puzzle.Hint) string {
	const most = 3
	var rules []string
	for _, r := range slices.Backward(hint.Reasons) {
		if !r.Basic && r.Message != hint.Rule.Message && !slices.Contains(rules, r.Message) {
			rules = append(rules, r.Message)
		}
	}
	if len(rules) >= most {
		rules = append(rules[:most-1], fmt.Sprintf("and %d more", len(rules)-most+1))
	}
	how := "trying the cases"
	if hint.Level == puzzle.LevelRule || hint.Level == puzzle.LevelChain {
		how = "a long chain of rules"
	}
	return fmt.Sprintf("%s leaves one way (%s)", how, strings.Join(append([]string{hint.Rule.Message}, rules...), "; "))
}

// listMarks says what some marks are, with the cells that get the same token together.
func (p Parsed) listMarks(marks []puzzle.Mark) string {
	const most = 6
	var phrases []string
	for rest := slices.Clone(marks); len(rest) > 0; {
		if len(phrases) == most {
			return strings.Join(phrases, "; ") + fmt.Sprintf("; and %d more", len(rest))
		}
		first, cols := rest[0], []string(nil)
		rest = slices.DeleteFunc(rest, func(m puzzle.Mark) bool {
			alike := m.Token != "" && m.Token == first.Token && m.Cell.Row == first.Cell.Row
			if alike {
				cols = append(cols, fmt.Sprint(m.Cell.Col+1))
			}
			return alike || m == first
		})
		if len(cols) < 2 {
			phrases = append(phrases, p.describeMark(first))
		} else {
			phrases = append(phrases, fmt.Sprintf("row %d, columns %s %s", first.Cell.Row+1, andList(cols), p.describeToken(first.Token, true)))
		}
	}
	return andList(phrases)
}

func andList(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

func (p Parsed) describeMark(mark puzzle.Mark) string {
	article := "a"
	if mark.Absent {
		article = "no"
	}
	sides := [4]string{"above", "right of", "below", "left of"}
	switch {
	case mark.To != nil:
		return fmt.Sprintf("%s %v and %v", bridgeWords(mark), mark.Cell, *mark.To)
	case mark.Border != nil:
		return fmt.Sprintf("%s border runs %s %v", article, sides[*mark.Border], mark.Cell)
	case mark.Line != nil && p.LinesOnEdges():
		cell, side := edgeBeside(mark.Cell, *mark.Line, p.Puzzle.Blank().Lines)
		return fmt.Sprintf("%s line runs %s %v", article, sides[side], cell)
	case mark.Line != nil:
		return fmt.Sprintf("%s line goes %v from %v", article, *mark.Line, mark.Cell)
	case mark.Absent:
		return fmt.Sprintf("%v does not %s", mark.Cell, p.describeToken(mark.Token, true))
	}
	return fmt.Sprintf("%v %s", mark.Cell, p.describeToken(mark.Token, false))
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
