package transcribe

import (
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// links returns, for each cell, the cells that a line joins it to.
func (t *Transcript) links() map[puzzle.Cell][]puzzle.Cell {
	links := map[puzzle.Cell][]puzzle.Cell{}
	for _, m := range t.Scene.Marks {
		a, value := m.Site.Cell(), scene.Yes
		var b puzzle.Cell
		switch m.Family {
		case scene.Link:
			b, value = a.Step(m.Site.Across()), scene.Plain
		case scene.FallingLink:
			b = a.Add(-1, -1)
		case scene.RisingLink:
			a, b = a.Add(-1, 0), a.Add(0, -1)
		default:
			continue
		}
		if t.OnBoard(a) && t.OnBoard(b) && !t.claims[m.Key] && t.Take(m.Site, m.Family, value) == value {
			links[a], links[b] = append(links[a], b), append(links[b], a)
		}
	}
	return links
}

func (t *Transcript) isBulb(c puzzle.Cell) bool {
	return t.Likely(c, scene.Shape) == scene.GreyCircle || t.Likely(c, scene.Shape) == scene.GreySquare
}

// isRing reports whether a cell has the circle that a sum arrow starts from. Other genres' circles are claimed by now.
func (t *Transcript) isRing(c puzzle.Cell) bool {
	return t.Likely(c, scene.Shape) == scene.WhiteCircle && !t.claimed(scene.In(c), scene.Shape)
}

// sumArrows reads the lines that lead from a ring to an arrowhead. Other variants draw such lines without one.
func (t *Transcript) sumArrows(links map[puzzle.Cell][]puzzle.Cell) (arrows [][]puzzle.Cell) {
	const headed = 0.1
	for c := range t.Cells {
		if !t.isRing(c) || len(links[c]) == 0 {
			continue
		}
		lines, ok := t.branches(links, []puzzle.Cell{c})
		if ok && (t.Has("arrow") || !slices.ContainsFunc(lines, func(line []puzzle.Cell) bool {
			return t.Scene.At(scene.In(line[len(line)-1]), scene.Shape).Of(scene.Arrowhead) < headed
		})) {
			arrows = append(arrows, lines...)
		}
	}
	for _, line := range arrows {
		t.Shows("arrow")
		t.Claim(scene.In(line[0]), scene.Shape)
		t.Claim(scene.In(line[len(line)-1]), scene.Shape, scene.Pointer)
	}
	return arrows
}

// bands reads lines from cell to cell: thermometers where they have a bulb, sum arrows where they have a ring, and otherwise palindromes if the puzzle is said
// to have them, since many other variants draw the same lines.
func (t *Transcript) bands() {
	bulbed := false
	for c := range t.Cells {
		bulbed = bulbed || (t.isBulb(c) || t.isRing(c)) && t.Scene.Linked(c)
	}
	if !bulbed && !t.Has("palindrome") {
		return
	}
	links := t.links()
	take := func(lines [][]puzzle.Cell) [][]puzzle.Cell {
		for _, c := range slices.Concat(lines...) {
			delete(links, c)
		}
		return lines
	}
	t.Spec.SumArrows = take(t.sumArrows(links))
	for c := range t.Cells {
		if !t.isBulb(c) || len(links[c]) == 0 {
			continue
		}
		if lines, ok := t.branches(links, []puzzle.Cell{c}); ok {
			t.Shows("thermo")
			t.Claim(scene.In(c), scene.Shape)
			t.Spec.Thermometers = append(t.Spec.Thermometers, take(lines)...)
		}
	}
	for c := range t.Cells {
		if len(links[c]) == 1 && t.Has("palindrome") {
			if lines, ok := t.branches(links, []puzzle.Cell{c}); ok && len(lines) == 1 {
				t.Spec.Palindromes = append(t.Spec.Palindromes, take(lines)...)
			}
		}
	}
	for c := range t.Cells {
		if len(links[c]) > 0 {
			t.Problem(c, "could not tell what the grey line %s means", t.Place(c))
			break
		}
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
		if slices.Contains(line, next) || t.isBulb(next) || t.isRing(next) {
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
