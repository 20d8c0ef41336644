package parse_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
)

func TestMalformedPathsAndBridges(t *testing.T) {
	const islands = `{"genre":"hashi","grid":["1 . 1",". . ."]},"solution":{"bridges":`
	for _, c := range [][2]string{
		{`{"genre":"hashi","grid":["1 9"]}`, "grid, row 1, column 2: expected"},
		{`{"genre":"hashi","grid":[". ."]}`, "no island"},
		{`{"genre":"masyu","grid":["o @2"]}`, "grid, row 1, column 2: expected"},
		{`{"genre":"simple-loop","grid":["# o"]}`, "grid, row 1, column 2: expected"},
		{`{"genre":"country-road","grid":["1 ."]}`, "regions: it is missing"},
		{`{"genre":"country-road","grid":["1 2"],"regions":["a a"]}`, "has a number already"},
		{`{"genre":"hidato","grid":["_ 3 ."]}`, "a number from 1 to 2"},
		{`{"genre":"hidato","grid":["_ _"]}`, "no cell is part of the board"},
		{`{"genre":"shikaku","grid":[". 3"]}`, "a number from 1 to 2"},
		{islands + `[[0,0,0,2]]}`, "a bridge is written [r0, c0, r1, c1, count]"},
		{islands + `[[0,0,0,3,1]]}`, "solution.bridges, entry 1: an end is not on the board"},
		{islands + `[[0,0,1,2,1]]}`, "one row or column"},
		{islands + `[[0,0,0,0,1]]}`, "one row or column"},
		{islands + `[[0,0,0,2,-1]]}`, "-1 is no count"},
		{islands + `[[0,0,0,2,1],[0,2,0,0,1]]}`, "entry 2: these cells are joined already"},
	} {
		var attempt puzzle.Attempt
		var p genre.Parsed
		err := json.Unmarshal([]byte(`{"puzzle":`+c[0]+`}`), &attempt)
		if err == nil {
			p, err = genre.Parse(attempt.Puzzle)
		}
		if err == nil && attempt.Solution != nil {
			_, err = parse.Answer(p.Puzzle, *attempt.Solution)
		}
		if err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%s gives %v, want %q", c[0], err, c[1])
		}
	}
}
