package solve

import (
	"slices"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// listedWord is one of the different words of a list.
type listedWord struct {
	text    string
	letters []string
	times   int // how often the list has it
}

// rules words that the word is used, and no more often than it is listed.
func (w listedWord) rules() (needs, limit rule) {
	return rule{name: "missing-word", says: "{text} needs a place", forces: "{text} has no other place", text: w.text},
		rule{name: "repeated-word", says: "{text} is used only as often as it is listed", text: w.text, weight: basic}
}

func listWords(words []string) []listedWord {
	var list []listedWord
	for _, word := range slices.Sorted(slices.Values(words)) {
		if len(list) == 0 || list[len(list)-1].text != word {
			list = append(list, listedWord{text: word, letters: strings.Split(word, "")})
		}
		list[len(list)-1].times++
	}
	return list
}

func alphabetOf(words []string) []string {
	return slices.Compact(slices.Sorted(strings.SplitSeq(strings.Join(words, ""), "")))
}

// lettering is a board with at most one letter a cell.
type lettering struct {
	alphabet []string
	letters  puzzle.Grid[[]sat.Lit] // in the alphabet's order; nil in a closed cell
	filled   puzzle.Grid[sat.Lit]
}

// has holds when the cell holds the letter.
func (l lettering) has(c puzzle.Cell, letter string) sat.Lit {
	if i, known := slices.BinarySearch(l.alphabet, letter); known && l.letters.At(c) != nil {
		return l.letters.At(c)[i]
	}
	return sat.False
}

// newLettering states a board with its given letters, and shows it as the answer.
func (m *model) newLettering(givens puzzle.Grid[string], words []string) lettering {
	l := lettering{alphabetOf(words), puzzle.NewGrid[[]sat.Lit](givens.Rows, givens.Cols, nil), puzzle.NewGrid(givens.Rows, givens.Cols, sat.False)}
	for c, given := range givens.All() {
		if !puzzle.TakesLetter(given) && given != puzzle.Unused {
			continue
		}
		lits := m.NewLits(len(l.alphabet))
		l.letters.Set(c, lits)
		l.filled.Set(c, m.Or(lits...))
		m.under(plumbing, func() { m.atMost(1, lits...) })
		m.showEmpty(c, l.filled.At(c).Not())
		for i, letter := range l.alphabet {
			m.showToken(c, letter, lits[i], whenTrue)
		}
		switch given {
		case puzzle.Empty:
		case puzzle.Unused:
			m.clue("dash", func() { m.forbid(l.filled.At(c)) }, c)
		case "?":
			m.clue("question mark", func() { m.require(l.filled.At(c)) }, c)
		default:
			m.clue("letter", func() { m.require(l.has(c, given)) }, c)
		}
	}
	return l
}

// useWords requires each word in as many of its possible places as the list has it.
func (m *model) useWords(words []listedWord, places [][]sat.Lit) {
	for w, word := range words {
		m.clue("word "+word.text, func() {
			needs, limit := word.rules()
			m.betweenAs(needs, limit, word.times, word.times, places[w])
		})
	}
}
