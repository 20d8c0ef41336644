package genre

import (
	"strings"
	"testing"

	"github.com/gridlens/gridlens/puzzle"
)

func TestHintsOfBridges(t *testing.T) {
	const (
		chain = `"puzzle": {"genre": "hashi", "grid": ["2 . 3 . 1"]}`
		ring  = `"puzzle": {"genre": "hashi", "grid": ["1 . 2", ". . .", "1 . 2"]}`
		left  = "row 1, column 1 and row 1, column 3"
	)
	for _, c := range []struct {
		attempt string
		status  puzzle.Outcome
		says    string
	}{
		{chain, puzzle.OutcomeStep, "has exactly 3 bridges, so a bridge joins " + left},
		{chain + `, "solution": {"bridges": [[0, 2, 0, 0, 1], [0, 2, 0, 4, 1]]}`, puzzle.OutcomeStep, "the 2 at row 1, column 1 has exactly 2 bridges, so two bridges join " + left},
		{chain + `, "solution": {"bridges": [[0, 0, 0, 2, 2], [0, 2, 0, 4, 1]]}`, puzzle.OutcomeComplete, "nothing is left"},
		{chain + `, "solution": {"bridges": [[0, 2, 0, 4, 2]]}`, puzzle.OutcomeMistake, "wrong that two bridges join row 1, column 3 and"},
		{chain + `, "solution": {"bridges": [[0, 0, 0, 4, 1]]}`, puzzle.OutcomeMistake, "wrong that a bridge joins row 1, column 1 and row 1, column 5"},
		{chain + `, "marks": [{"cell": [0, 0], "to": [0, 2], "bridges": 2, "absent": true}]`, puzzle.OutcomeMistake, "no second bridge joins " + left},
		{ring + `, "marks": [{"cell": [0, 0], "to": [0, 2], "bridges": 1, "absent": true}]`, puzzle.OutcomeMistake, "no bridge joins " + left},
		{ring + `, "marks": [{"cell": [2, 0], "to": [0, 0], "bridges": 1, "absent": true}]`, puzzle.OutcomeStep, "a bridge joins " + left},
		{chain + `, "marks": [{"cell": [0, 0], "to": [0, 2]}]`, "error", "must be 1 or 2"},
		{chain + `, "marks": [{"cell": [0, 0], "to": [0, 9], "bridges": 1}]`, "error", "no such thing"},
		{chain + `, "marks": [{"cell": [0, 0], "bridges": 1}]`, "error", `needs "to"`},
		{smallLoop + `, "marks": [{"cell": [0, 0], "to": [0, 1], "bridges": 1}]`, "error", "no such thing"},
	} {
		if advice := Hint(t.Context(), attemptOf(t, "{"+c.attempt+"}")); advice.Status != c.status || !strings.Contains(advice.Message, c.says) {
			t.Errorf("%s\ngives %s: %s", c.attempt, advice.Status, advice.Message)
		}
	}
}
