package suspect

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// clue is one thing in a puzzle that can be misread, or a place where one can be missed.
type clue struct {
	field string
	cells []puzzle.Cell
	name  string // as a message calls it
	text  string

	blanks   []string // texts that say less, to try in turn
	readings func() []reading
	// set gives the clue another text in a shallow copy of the puzzle, and so replaces whatever it changes.
	set func(spec *puzzle.Spec, text string)
}

// cluesOf lists the clues of a well-formed puzzle.
func cluesOf(spec puzzle.Spec) []clue {
	b := board{spec, tokensOf(spec.Grid)}
	return slices.Concat(b.inCells(), b.outside(), b.borders(), b.numbersInLists(), b.signs(), b.pieces(), b.besideBoard())
}

type board struct {
	puzzle.Spec
	tokens puzzle.Grid[string]
}

func (b board) place(c puzzle.Cell) string { return c.Place(b.tokens.Rows, b.tokens.Cols) }

func tokensOf(rows []string) puzzle.Grid[string] {
	grid := puzzle.NewGrid(len(rows), len(strings.Fields(rows[0])), "")
	for r, row := range rows {
		for c, token := range strings.Fields(row) {
			grid.Set(puzzle.Cell{Row: r, Col: c}, token)
		}
	}
	return grid
}

func replaced[T any](list []T, i int, item T) []T {
	list = slices.Clone(list)
	list[i] = item
	return list
}

func withToken(line string, i int, token string) string {
	return strings.Join(replaced(strings.Fields(line), i, token), " ")
}

// commonest returns the clues that a list of tokens has most of, which are what a missed one is likeliest to be.
func commonest(tokens []string) []string {
	const most = 9
	counts := map[string]int{}
	for _, token := range tokens {
		counts[token]++
	}
	delete(counts, puzzle.Empty)
	delete(counts, puzzle.OffBoard)
	common := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], strings.Compare(a, b)) })
	return common[:min(len(common), most)]
}

// blanksOf returns a token with its numbers hidden, in each way that some genre writes that, and then no token.
func blanksOf(token string) []string {
	blanks := []string{number.ReplaceAllString(token, "?"), number.ReplaceAllString(token, puzzle.Empty), puzzle.Empty}
	return slices.DeleteFunc(slices.Compact(blanks), func(blank string) bool { return blank == token })
}

func alike(odds float64, texts ...string) []reading {
	all := make([]reading, len(texts))
	for i, text := range texts {
		all[i] = reading{text, odds}
	}
	return all
}

func (b board) inCells() (clues []clue) {
	common := commonest(strings.Fields(strings.Join(b.Grid, " ")))
	if b.Fleet != nil {
		common = strings.Split("#@~"+arrows, "")
	}
	for c, token := range b.tokens.All() {
		one := clue{field: "grid", cells: []puzzle.Cell{c}, name: "the clue " + b.place(c), text: token}
		one.set = func(spec *puzzle.Spec, text string) {
			spec.Grid = replaced(spec.Grid, c.Row, withToken(spec.Grid[c.Row], c.Col, text))
		}
		switch token {
		case puzzle.OffBoard:
			continue
		case puzzle.Empty:
			one.name, one.readings = "the empty cell "+b.place(c), func() []reading { return alike(missingOdds, common...) }
		default:
			one.blanks = blanksOf(token)
			one.readings = func() []reading { return append(misreadings(token), alike(lengthOdds, common...)...) }
		}
		clues = append(clues, one)
	}
	return clues
}

// outside leaves out the empty places, since one more clue there never gives a puzzle a solution.
func (b board) outside() (clues []clue) {
	for _, side := range puzzle.Directions() {
		for i, token := range strings.Fields(*b.Side(side)) {
			c := [4]puzzle.Cell{{Row: -1, Col: i}, {Row: i, Col: b.tokens.Cols}, {Row: b.tokens.Rows, Col: i}, {Row: i, Col: -1}}[side]
			if strings.Trim(token, "./") != "" {
				clues = append(clues, clue{
					field: [4]string{"top", "right", "bottom", "left"}[side], cells: []puzzle.Cell{c}, name: "the clue " + b.place(c), text: token,
					blanks: blanksOf(token), readings: func() []reading { return misreadings(token) },
					set: func(spec *puzzle.Spec, text string) { *spec.Side(side) = withToken(*spec.Side(side), i, text) },
				})
			}
		}
	}
	return clues
}

// borders lists the cells that could belong to the region next door, and the regions that could be one with it.
func (b board) borders() (clues []clue) {
	if len(b.Regions) == 0 {
		return nil
	}
	labels := tokensOf(b.Regions)
	relabel := func(cells []puzzle.Cell, spec *puzzle.Spec, label string) {
		changed := labels.Clone()
		for _, c := range cells {
			changed.Set(c, label)
		}
		spec.Regions = puzzle.FormatGrid(changed)
	}
	parted := map[[2]string]bool{}
	for c, label := range labels.All() {
		if label == puzzle.OffBoard {
			continue
		}
		var others []string
		for _, next := range labels.Neighbours(c) {
			other := labels.At(next)
			if other == label || other == puzzle.OffBoard {
				continue
			}
			others = append(others, other)
			if pair := [2]string{min(label, other), max(label, other)}; !parted[pair] {
				parted[pair] = true
				clues = append(clues, clue{
					field: "regions", cells: []puzzle.Cell{c, next}, name: fmt.Sprintf("the label of the whole region %s", b.place(next)), text: other,
					readings: func() []reading { return alike(borderOdds/2, label) },
					set: func(spec *puzzle.Spec, text string) {
						relabel(labels.Where(func(l string) bool { return l == other }), spec, text)
					},
				})
			}
		}
		clues = append(clues, clue{
			field: "regions", cells: []puzzle.Cell{c}, name: "the region's label " + b.place(c), text: label,
			readings: func() []reading { return alike(borderOdds, others...) },
			set:      func(spec *puzzle.Spec, text string) { relabel([]puzzle.Cell{c}, spec, text) },
		})
	}
	return clues
}
