package transcribe

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

// bands reads grey lines: thermometers where they have a bulb, and otherwise palindromes if the puzzle is said to have them,
// since many other variants draw the same lines.
func (s *Sheet) bands() {
	links := map[puzzle.Cell][]puzzle.Cell{}
	for _, ends := range s.board.Bands {
		links[ends[0]], links[ends[1]] = append(links[ends[0]], ends[1]), append(links[ends[1]], ends[0])
	}
	take := func(lines [][]puzzle.Cell) [][]puzzle.Cell {
		for _, c := range slices.Concat(lines...) {
			delete(links, c)
		}
		return lines
	}
	for _, bulb := range s.board.Bulbs {
		if lines, ok := s.branches(links, []puzzle.Cell{bulb}); ok && len(links[bulb]) > 0 {
			s.shows("thermo")
			s.Spec.Thermometers = append(s.Spec.Thermometers, take(lines)...)
		}
	}
	var unexplained []puzzle.Cell
	for c := range s.grid.All() {
		if len(links[c]) == 1 && s.has("palindrome") && !slices.Contains(s.board.Bulbs, c) {
			if lines, ok := s.branches(links, []puzzle.Cell{c}); ok && len(lines) == 1 {
				s.Spec.Palindromes = append(s.Spec.Palindromes, take(lines)...)
			}
		}
	}
	for c := range s.grid.All() {
		if len(links[c]) > 0 {
			unexplained = append(unexplained, c)
		}
	}
	if len(unexplained) > 0 {
		s.problem(unexplained[0], "could not tell what the grey line %s means", s.place(unexplained[0]))
		s.Answered = s.Answered || s.answer&linesAnswer != 0 && len(unexplained) >= 2*s.longest()
	}
}

// branches follows a line to each of its tips. It fails if the line meets itself or a bulb, or crosses another.
func (s *Sheet) branches(links map[puzzle.Cell][]puzzle.Cell, line []puzzle.Cell) ([][]puzzle.Cell, bool) {
	var lines [][]puzzle.Cell
	last := len(line) - 1
	if last > 0 && len(links[line[last]]) > 3 {
		return nil, false
	}
	for _, next := range links[line[last]] {
		if last > 0 && next == line[last-1] {
			continue
		}
		if slices.Contains(line, next) || slices.Contains(s.board.Bulbs, next) {
			return nil, false
		}
		further, ok := s.branches(links, append(slices.Clone(line), next))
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
