package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// WordSnails states a Word Snails puzzle.
func WordSnails(p *puzzle.WordSnails) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		board, words := m.newLettering(p.Givens, p.Words), listWords(p.Words)
		places := make([][]sat.Lit, len(words))
		for _, snail := range p.Snails {
			chosen := m.NewLits(len(words))
			m.under(rule{name: "unlisted-word", says: "the snail from {cell} spells a word of the list"}, func() {
				m.exactly(1, chosen...)
				m.spellAlong(board, snail, words, chosen)
			}, snail...)
			for w := range words {
				places[w] = append(places[w], chosen[w])
			}
		}
		m.useWords(words, places)
		for _, lane := range p.Givens.Lanes() {
			for _, letter := range board.alphabet {
				var lits []sat.Lit
				for _, c := range lane {
					lits = append(lits, board.has(c, letter))
				}
				m.under(rule{name: "repeated-letter", says: "{area} takes {a} only once", text: letter, weight: basic}, func() { m.atMost(1, lits...) }, lane...)
			}
		}
		if p.Optimize {
			m.minimize(m.largestGap(puzzle.MapGrid(p.Givens, func(c puzzle.Cell, given string) sat.Lit {
				return m.And(sat.Const(given != puzzle.OffBoard), board.filled.At(c).Not())
			})))
		}
	}}
}

// spellAlong requires the letters along a snail to spell the chosen word.
func (m *model) spellAlong(board lettering, snail []puzzle.Cell, words []listedWord, chosen []sat.Lit) {
	longest := 0
	for _, word := range words {
		longest = max(longest, len(word.letters))
	}
	var written sat.Int
	for _, c := range snail {
		filled := board.filled.At(c)
		kth := make([]sat.Lit, longest) // whether the cell holds the word's letter k, from 0
		for k := range kth {
			kth[k] = m.And(filled, written.AtLeast(k), written.AtMost(k))
		}
		for w, word := range words {
			writers := map[string][]sat.Lit{}
			for k, letter := range word.letters {
				writers[letter] = append(writers[letter], kth[k])
				m.require(chosen[w].Not(), kth[k].Not(), board.has(c, letter))
			}
			for _, letter := range board.alphabet {
				m.require(append(writers[letter], chosen[w].Not(), board.has(c, letter).Not())...)
			}
		}
		written = m.Sum(longest+1, written, sat.Unary(0, filled))
	}
	for w, word := range words {
		m.when(chosen[w], func() { m.equals(written, len(word.letters)) })
	}
}

// largestGap returns a number that is never less than the size of any area of unused cells.
func (m *model) largestGap(unused puzzle.Grid[sat.Lit]) sat.Int {
	bound := m.NewInt(0, unused.Rows*unused.Cols)
	m.lazyUnder(plumbing, func() {
		size := m.IntValue(bound) + 1
		for _, area := range unused.Areas(m.Value, nil) {
			if len(area) < size {
				continue
			}
			// Each part of the area that is one cell too large is ruled out, so that the cuts outlive this area.
			for _, c := range area[:min(len(area), 16)] {
				m.require(append(sat.Negated(unused.Pick(m.gapAround(unused, c, size))), bound.AtLeast(size))...)
			}
			m.require(append(sat.Negated(unused.Pick(area)), bound.AtLeast(len(area)))...)
		}
	})
	return bound
}

// gapAround returns the unused cells nearest to a cell, through an area that has enough of them.
func (m *model) gapAround(unused puzzle.Grid[sat.Lit], start puzzle.Cell, size int) []puzzle.Cell {
	cells, seen := []puzzle.Cell{start}, map[puzzle.Cell]bool{start: true}
	for i := 0; len(cells) < size; i++ {
		for _, n := range unused.Neighbours(cells[i]) {
			if !seen[n] && m.Value(unused.At(n)) {
				cells, seen[n] = append(cells, n), true
			}
		}
	}
	return cells[:size]
}
