package genre

import (
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "meandering-words", Title: "Meandering Words",
		Variants: []string{"tight-fit"},
		Needs:    transcribe.BorderMarks,
		Clues:    Clues{Keys: "A-Z _", Fields: "regions words"},
		Reader:   readMeanderingWords,
	}, parse.MeanderingWords, solve.MeanderingWords)
}

// readMeanderingWords reads bold regions, given letters and the word list.
func readMeanderingWords(t *transcribe.Transcript) {
	t.Regions()
	t.GivenLetters()
	t.Words()
}
