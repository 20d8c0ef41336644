package solve

import (
	"maps"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// MeanderingWords states a Meandering Words puzzle.
func MeanderingWords(p *puzzle.MeanderingWords) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		words := listWords(p.Words)
		places := make([][]sat.Lit, len(words))
		// For each cell, the literal of each letter that it can hold, alone or as half of a pair.
		holds := puzzle.NewGrid[map[string]sat.Lit](p.Givens.Rows, p.Givens.Cols, nil)
		for _, region := range puzzle.RegionCells(p.Regions) {
			var fitting []listedWord
			var chosen []sat.Lit
			for w, word := range words {
				if len(word.letters) == p.Room(region...) {
					lit := m.NewLit()
					fitting, chosen, places[w] = append(fitting, word), append(chosen, lit), append(places[w], lit)
				}
			}
			m.under(rule{name: "unlisted-word", says: "the region {at} spells a word of the list, from cell to cell"}, func() {
				m.exactly(1, chosen...)
				for i, starts := range m.meander(p, region) {
					holds.Set(region[i], m.meanderCell(p, region[i], starts, fitting, chosen))
				}
			}, region...)
		}
		for w, word := range words {
			m.clue("word "+word.text, func() {
				needs, _ := word.rules()
				m.saying(needs)
				m.between(word.times, len(places[w]), places[w]...)
			})
		}
		for c, letters := range holds.All() {
			m.under(rule{name: "touching", says: "equal letters never touch", weight: basic}, func() {
				for _, letter := range slices.Sorted(maps.Keys(letters)) {
					for _, later := range []puzzle.Cell{c.Add(0, 1), c.Add(1, -1), c.Add(1, 0), c.Add(1, 1)} {
						m.forbid(letters[letter], holds.At(later)[letter])
					}
				}
			}, c)
		}
	}}
}

// meander states a chain through a region. For each cell and each k, it returns whether k letters come before the cell.
func (m *model) meander(p *puzzle.MeanderingWords, region []puzzle.Cell) [][]sat.Lit {
	length := p.Room(region...)
	starts, holders := make([][]sat.Lit, len(region)), make([][]sat.Lit, length)
	for i, c := range region {
		starts[i] = m.NewLits(length - p.Room(c) + 1)
		m.exactly(1, starts[i]...)
		for k, lit := range starts[i] {
			for half := range p.Room(c) {
				holders[k+half] = append(holders[k+half], lit)
			}
		}
	}
	for _, lits := range holders {
		m.exactly(1, lits...)
	}
	for i, c := range region {
		for k, lit := range starts[i] {
			before, after := []sat.Lit{lit.Not(), sat.Const(k == 0)}, []sat.Lit{lit.Not(), sat.Const(k+p.Room(c) == length)}
			for _, n := range p.Regions.Neighbours(c) {
				j := slices.Index(region, n)
				if j >= 0 && k >= p.Room(n) {
					before = append(before, starts[j][k-p.Room(n)])
				}
				if j >= 0 && k+p.Room(c) < len(starts[j]) {
					after = append(after, starts[j][k+p.Room(c)])
				}
			}
			m.require(before...)
			m.require(after...)
		}
	}
	return starts
}

// meanderCell ties a cell's token to its place in the chosen word, and returns whether it holds each letter.
func (m *model) meanderCell(p *puzzle.MeanderingWords, c puzzle.Cell, starts []sat.Lit, words []listedWord, chosen []sat.Lit) map[string]sat.Lit {
	writers := map[string][]sat.Lit{}
	for w, word := range words {
		var here []sat.Lit
		for k, start := range starts {
			token := word.letters[k]
			if p.Split.At(c) {
				token = puzzle.LetterPair(token, word.letters[k+1])
			}
			here = append(here, m.And(chosen[w], start))
			writers[token] = append(writers[token], here[k])
		}
		m.require(append(here, chosen[w].Not())...)
	}
	tokens, holds := map[string]sat.Lit{}, map[string]sat.Lit{}
	var all []sat.Lit
	for _, token := range slices.Sorted(maps.Keys(writers)) {
		tokens[token] = m.Or(writers[token]...)
		all = append(all, tokens[token])
		m.showToken(c, token, tokens[token], whenTrue)
		for letter := range strings.SplitSeq(token, "/") {
			holds[letter] = m.Or(holds[letter], tokens[token])
		}
	}
	m.exactly(1, all...)
	if given := p.Givens.At(c); given != puzzle.Empty {
		m.clue("letter", func() { m.require(tokens[given], holds[given]) }, c)
	}
	return holds
}
