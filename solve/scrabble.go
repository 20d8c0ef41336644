package solve

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Scrabble states a Scrabble puzzle.
func Scrabble(p *puzzle.Scrabble) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		board, words := m.newLettering(p.Givens, p.Words), listWords(p.Words)
		places := make([][]sat.Lit, len(words))
		// For each cell and letter, the placed words that would put it there.
		writers := puzzle.MapGrid(board.letters, func(_ puzzle.Cell, lits []sat.Lit) [][]sat.Lit { return make([][]sat.Lit, len(lits)) })
		open := puzzle.MapGrid(board.filled, func(_ puzzle.Cell, filled sat.Lit) bool { return filled != sat.False })
		for _, run := range puzzle.WordSlots(open) {
			filled := slices.Concat([]sat.Lit{sat.False}, board.filled.Pick(run), []sat.Lit{sat.False})
			bridges := make([][]sat.Lit, len(run)) // the words that run on from each cell to the next
			for start := range run {
				var starting []sat.Lit
				for w, word := range words {
					end := start + len(word.letters)
					if end > len(run) {
						continue
					}
					placed := m.NewLit()
					places[w], starting = append(places[w], placed), append(starting, placed)
					m.AddIf(placed, filled[start].Not())
					m.AddIf(placed, filled[end+1].Not())
					for i, letter := range word.letters {
						c, index := run[start+i], slices.Index(board.alphabet, letter)
						m.AddIf(placed, board.has(c, letter))
						writers.At(c)[index] = append(writers.At(c)[index], placed)
						if start+i < end-1 {
							bridges[start+i] = append(bridges[start+i], placed)
						}
					}
				}
				// Two letters side by side are part of a word, which starts here if no letter comes before.
				apart := []sat.Lit{filled[start+1].Not(), filled[start+2].Not()}
				m.under(rule{name: "unlisted-word", says: "letters in {cell} and {last} must be part of a listed word"}, func() {
					m.require(slices.Concat(apart, bridges[start])...)
					m.require(slices.Concat(apart, starting, filled[start:start+1])...)
				}, run[start:min(start+2, len(run))]...)
			}
		}
		for c, lits := range board.letters.All() {
			m.under(rule{name: "unlisted-word", says: "a letter {at} must be part of a listed word"}, func() {
				for i, letter := range lits {
					m.require(append(writers.At(c)[i], letter.Not())...)
				}
			}, c)
		}
		m.useWords(words, places)
		m.allJoined(board.filled, "letters")
	}}
}
