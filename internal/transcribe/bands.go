package transcribe

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

// bands reads grey lines: thermometers where they have a bulb, and otherwise palindromes if the puzzle is said to have them,
// since many other variants draw the same lines.
func (t *Transcript) bands() {
	links := map[puzzle.Cell][]puzzle.Cell{}
	for _, ends := range t.Board.Bands {
		links[ends[0]], links[ends[1]] = append(links[ends[0]], ends[1]), append(links[ends[1]], ends[0])
	}
	take := func(lines [][]puzzle.Cell) [][]puzzle.Cell {
		for _, c := range slices.Concat(lines...) {
			delete(links, c)
		}
		return lines
	}
	for _, bulb := range t.Board.Bulbs {
		if lines, ok := t.branches(links, []puzzle.Cell{bulb}); ok && len(links[bulb]) > 0 {
			t.Shows("thermo")
			t.Spec.Thermometers = append(t.Spec.Thermometers, take(lines)...)
		}
	}
	var unexplained []puzzle.Cell
	for c := range t.Grid.All() {
		if len(links[c]) == 1 && t.Has("palindrome") && !slices.Contains(t.Board.Bulbs, c) {
			if lines, ok := t.branches(links, []puzzle.Cell{c}); ok && len(lines) == 1 {
				t.Spec.Palindromes = append(t.Spec.Palindromes, take(lines)...)
			}
		}
	}
	for c := range t.Grid.All() {
		if len(links[c]) > 0 {
			unexplained = append(unexplained, c)
		}
	}
	if len(unexplained) > 0 {
		t.Problem(unexplained[0], "could not tell what the grey line %s means", t.Place(unexplained[0]))
		t.Answered = t.Answered || t.Answer&LinesAnswer != 0 && len(unexplained) >= 2*t.Longest()
	}
}

// branches follows a line to each of its tips. It fails if the line meets itself or a bulb, or crosses another.
func (t *Transcript) branches(links map[puzzle.Cell][]puzzle.Cell, line []puzzle.Cell) ([][]puzzle.Cell, bool) {
	var lines [][]puzzle.Cell
	last := len(line) - 1
	if last > 0 && len(links[line[last]]) > 3 {
		return nil, false
	}
	for _, next := range links[line[last]] {
		if last > 0 && next == line[last-1] {
			continue
		}
		if slices.Contains(line, next) || slices.Contains(t.Board.Bulbs, next) {
			return nil, false
		}
		further, ok := t.branches(links, append(slices.Clone(line), next))
		if !ok {
			return nil, false
		}
		lines = append(lines, further...)
	}
	if lines == nil {
		lines = [][]puzzle.Cell{line}
	}
	return lines, true
}
