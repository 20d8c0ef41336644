package link

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// The parts of an answer, in Penpa's order. The fourth is for walls, which no genre here draws.
const (
	shadePart, linePart, edgePart, numberPart, symbolPart = 0, 1, 2, 4, 5
)

// answerCheck is what Penpa+ compares with a solver's work, to the letter.
type answerCheck struct {
	parts   [6][]string
	options map[string]bool
	tags    []string
	tool    string // the one in hand when the link opens
	note    string // tells the solver what counts
}

// checkOption is a kind of mark that Penpa+ can check.
type checkOption struct {
	name, tool, words string
	part              int
}

var (
	checkNumbers = checkOption{"sol_number", `"number"~["1",2]`, "what is written in the cells", numberPart}
	checkLines   = checkOption{"sol_loopline", `"combi"~["linex",3]`, "the line through the cells", linePart}
	checkBridges = checkOption{"sol_loopline", `"combi"~["hashi",3]`, "the bridges", linePart}
	checkEdges   = checkOption{"sol_loopedge", `"combi"~["edgex",3]`, "the lines along the edges", edgePart}
	checkShade   = checkOption{"sol_surface", `"surface"~["",8]`, "the shaded cells", shadePart} // grey, so that clues show through
	checkStars   = checkOption{"sol_star", `"combi"~["star",3]`, "the stars", symbolPart}
	checkTents   = checkOption{"sol_tent", `"combi"~["tents",3]`, "the tents", symbolPart}
	checkBulbs   = checkOption{"sol_akari", `"combi"~["akari",3]`, "the bulbs", symbolPart}
	checkMines   = checkOption{"sol_mine", `"combi"~["mines",3]`, "the mines", symbolPart}
	checkShips   = checkOption{"sol_battleship", `"combi"~["battleship",3]`, "the parts of ships that are not given", symbolPart}
	checkCircles = checkOption{"sol_circle", `"combi"~["blwh",3]`, "the circles that are not given", symbolPart}
	checkPoles   = checkOption{"sol_math", `"combi"~["magnets",3]`, "the poles that are not given", symbolPart}
)

// answerMarks collects an answer as Penpa+ would record it.
type answerMarks struct {
	entries          map[checkOption][]string
	texts            []puzzle.Shape
	leaves, quarters bool // a line leaves the board; a cell is split
}

func (s *penpaBoard) answerCheck(answer []puzzle.Shape) answerCheck {
	marks := answerMarks{entries: map[checkOption][]string{}}
	for _, shape := range answer {
		s.record(&marks, shape)
	}
	// Without a tag Penpa+ guesses one from the title, and holds a variant to the plain genre's rules.
	check := answerCheck{options: map[string]bool{}, tags: []string{"noconflict"}, tool: checkShade.tool}
	marks.entries[checkBridges] = s.bridgeEntries(answer)
	counted := []checkOption{checkLines, checkBridges, checkEdges, checkShade, checkStars, checkTents, checkBulbs, checkMines, checkShips, checkCircles, checkPoles}
	if check.tags = append(check.tags, s.recordTexts(&marks)...); len(marks.entries[checkNumbers]) > 0 {
		counted = []checkOption{checkNumbers} // Borders and black cells follow from the numbers.
	}
	for i := range check.parts {
		check.parts[i] = []string{}
	}
	var words []string
	for _, option := range counted {
		if entries := marks.entries[option]; len(entries) > 0 {
			if words == nil {
				check.tool = option.tool
			}
			check.parts[option.part] = slices.Compact(slices.Sorted(slices.Values(append(entries, check.parts[option.part]...))))
			check.options[option.name], words = true, append(words, option.words)
		}
	}
	if words != nil {
		check.note = "The answer check looks at " + strings.Join(words, " and ") + "."
	}
	if marks.leaves {
		check.note += " Wherever the line enters or leaves the board, draw it on to the middle of the cell outside."
	}
	if marks.quarters {
		check.note += " Fill a split cell with Number, Corner: the lesser entry at the top left, unless one is given there, and the other at the bottom right. Use capitals."
	}
	return check
}

// record adds a shape of the answer, unless Penpa+ ignores it because the puzzle has a like mark there.
func (s *penpaBoard) record(marks *answerMarks, shape puzzle.Shape) {
	id := s.point(shape.Points[0])
	add := func(option checkOption, format string, args ...any) {
		marks.entries[option] = append(marks.entries[option], fmt.Sprintf(format, args...))
	}
	switch shape.Kind {
	case puzzle.Fill:
		if given := s.marks["surface"][strconv.Itoa(id)]; shape.Tone != puzzle.Ice && given != 3 && given != 4 {
			add(checkShade, "%d", id)
		}
	case puzzle.Path:
		for _, piece := range steps(shape.Points, 1) {
			from, to := piece[0], piece[1]
			if distance(from, to) < 1 {
				to, marks.leaves = from.Toward(to, 2), true
			}
			if key := s.lineKey(from, to); from == cellAt(from).Centre() {
				add(checkLines, "%s,1", key)
			} else if s.edges[key] != boldLine {
				add(checkEdges, "%s,1", key)
			}
		}
	case puzzle.Star:
		add(checkStars, "%d,1E", id)
	case puzzle.Tent:
		add(checkTents, "%d,2F", id)
	case puzzle.Bulb:
		add(checkBulbs, "%d,3H", id)
	case puzzle.Mine:
		add(checkMines, "%d,4I", id)
	case puzzle.Circle:
		if shape.Size == 0 {
			add(checkShips, "%d,%dD", id, singleShip)
		} else { // A circle of a given size is a stone.
			add(checkCircles, "%d,%dA", id, map[puzzle.Tone]int{puzzle.White: 1, puzzle.Black: 2}[shape.Tone])
		}
	case puzzle.Square:
		add(checkShips, "%d,%dD", id, middleShip)
	case puzzle.ShipEnd:
		add(checkShips, "%d,%dD", id, shipEnds[shape.Direction])
	case puzzle.Label:
		if sign, pole := map[string]int{"+": 2, "−": 3}[shape.Text]; pole {
			add(checkPoles, "%d,%dG", id, sign)
		} else {
			marks.texts = append(marks.texts, shape)
		}
	}
}

// recordTexts adds the numbers and letters, and returns the tags that make Penpa+ check them.
func (s *penpaBoard) recordTexts(marks *answerMarks) (tags []string) {
	latin := !slices.ContainsFunc(marks.texts, func(shape puzzle.Shape) bool { return !isLatin(shape.Text) })
	for _, shape := range marks.texts {
		at, text := shape.Points[0], shape.Text
		id := s.point(at)
		given, _ := s.marks["number"][strconv.Itoa(id)].([]any)
		foreign := !isLatin(text) && numberOf(text) < 0
		switch {
		case inQuarter(at) && foreign: // Penpa+ never checks these.
			continue
		case inQuarter(at):
			id, marks.quarters, tags = s.quarter(at), true, append(tags, "tightfit")
		case given != nil && given[1] == blackText && given[2] == "1":
			continue
		case latin: // This tag takes either case.
			text, tags = strings.ToLower(text), append(tags, "alphabet")
		case foreign:
			tags = append(tags, "non-alphanumeric")
		}
		marks.entries[checkNumbers] = append(marks.entries[checkNumbers], fmt.Sprintf("%d,%s", id, text))
	}
	return slices.Compact(slices.Sorted(slices.Values(tags)))
}
