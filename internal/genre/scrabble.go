package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "scrabble", Title: "Scrabble",
		Aliases: []string{"Crossword Reconstruction"},
		Clues:   Clues{Keys: "A-Z ? - # _", Fields: "words"},
		Reader:  readScrabble,
		Link:    link.Form{Names: []string{"scrabble"}, Sections: []link.Section{link.Cells(link.ScrabbleLetters), link.WordBank}},
	}, parse.Scrabble, solve.Scrabble)
}

// readScrabble reads given letters and the word list.
func readScrabble(t *transcribe.Transcript) {
	t.GivenLetters()
	t.Words()
}
