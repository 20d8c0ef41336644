package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// CrissCross states a Criss Cross puzzle.
func CrissCross(p *puzzle.CrissCross) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		board, words := m.newLettering(p.Givens, p.Words), listWords(p.Words)
		places := make([][]sat.Lit, len(words))
		for _, slot := range p.Slots() {
			var fitting []listedWord
			var chosen []sat.Lit
			for w, word := range words {
				if len(word.letters) == len(slot) {
					lit := m.NewLit()
					fitting, chosen, places[w] = append(fitting, word), append(chosen, lit), append(places[w], lit)
				}
			}
			m.clue("slot", func() {
				m.saying(rule{name: "unlisted-word", says: "the slot from {cell} to {last} holds a word of the list"})
				m.require(chosen...)
				for i, c := range slot {
					writers := map[string][]sat.Lit{}
					for w, word := range fitting {
						writers[word.letters[i]] = append(writers[word.letters[i]], chosen[w])
						m.require(chosen[w].Not(), board.has(c, word.letters[i]))
					}
					for _, letter := range board.alphabet {
						m.require(append(writers[letter], board.has(c, letter).Not())...)
					}
				}
			}, slot...)
		}
		m.useWords(words, places)
	}}
}
