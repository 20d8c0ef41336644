package parse_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/puzzle"
)

func TestMalformedWordAndJigsawPuzzles(t *testing.T) {
	for text, want := range map[string]string{
		`"scrabble","grid":[". ."]`:                                                              "words: expected from 1",
		`"scrabble","grid":[". ."],"words":["AB"]`:                                               "two or more",
		`"scrabble","grid":[". ."],"words":["AB","A B"]`:                                         "word 2",
		`"scrabble","grid":[". AB"],"words":["AB","BA"]`:                                         "grid, row 1, column 2",
		`"criss-cross","grid":[". . # ."],"words":["AB"]`:                                        "row 1, column 4: this cell is in no slot",
		`"criss-cross","grid":[". . ."],"words":["AB"]`:                                          "no word of 3 letters",
		`"criss-cross","grid":[". ."],"words":["AB","BA"]`:                                       "2 have 2 letters",
		`"word-snails","grid":[". ."],"words":["A"]`:                                             "there are 0 for 1",
		`"word-snails","grid":[". ."],"words":["A"],"snails":[[[0,0]]]`:                          "row 1, column 2: this cell of the board is in no snail",
		`"word-snails","grid":[". ."],"words":["A"],"snails":[[[0,2]]]`:                          "not on the board",
		`"word-snails","grid":[". . ."],"words":["A"],"snails":[[[0,0],[0,2],[0,1]]]`:            "shares no edge",
		`"meandering-words","grid":[". A/B"],"regions":["a a"],"words":["AB"]`:                   "only a split cell",
		`"meandering-words","grid":[". _"],"regions":["a a"],"words":["AB"]`:                     "regions, row 1, column 2",
		`"meandering-words","grid":["."],"regions":["a"],"words":["AB"],"split":[[0,0]]`:         "split: it means nothing",
		`"meandering-words","variants":["tight-fit"],"grid":["."],"regions":["a"],"words":["A"]`: "split: it is missing",
		`"jigsaw-loop","grid":[". ."],"pieces":[{"grid":["."]}]`:                                 "only 1 of the board's 2",
		`"jigsaw-loop","grid":[". ."],"pieces":[{"grid":[". _ ."]}]`:                             "piece 1, grid: its cells must form one part",
		`"jigsaw-loop","grid":["."],"pieces":[{"grid":["."],"lines":["──",".."]}]`:               "lines, row 1, column 1",
		`"jigsaw-loop","grid":["."],"pieces":[{"grid":[". _"],"lines":[".╶╴","..."]}]`:           "none of the piece's cells",
	} {
		var spec puzzle.Spec
		if err := json.Unmarshal([]byte(`{"genre":`+text+`}`), &spec); err != nil {
			t.Fatal(err)
		}
		if _, err := genre.Parse(spec); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %q", text, err, want)
		}
	}
}
