package genre

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/puzzle"
)

func TestHintsNameTheEasiestRule(t *testing.T) {
	for _, c := range []struct {
		attempt    string
		level      puzzle.Level
		rule, says string
	}{
		{smallSudoku, puzzle.LevelRule, "once", "row 1 has no other place for a 4, so row 1, column 4 holds 4"},
		{
			`"puzzle": {"genre": "nonogram", "grid": [". . .", ". . ."], "top": "1 2 1", "left": "3 1"}`,
			puzzle.LevelRule, "runs", "row 1 must fit its clue, 3, so row 1, columns 1 to 3 are shaded",
		},
		{
			`"puzzle": {"genre": "minesweeper", "grid": ["0 . 1 ."]}`, puzzle.LevelChain, "number",
			"the 0 at row 1, column 1 allows no mines around it, so row 1, column 2 stays empty; " +
				"the 1 at row 1, column 3 needs one mine around it and has no other place for it, so row 1, column 4 holds a mine",
		},
		{
			smallLoop, puzzle.LevelWhatIf, "number",
			"suppose that no line runs above row 1, column 1: the line cannot end at the top left corner of row 1, column 1, so no line runs " +
				"left of row 1, column 1; but the 3 at row 1, column 1 needs 3 lines around it. So a line runs above row 1, column 1",
		},
	} {
		advice := Hint(t.Context(), attemptOf(t, "{"+c.attempt+"}"))
		if advice.Message != c.says || advice.Hint.Level != c.level || advice.Hint.Rule.Rule != c.rule {
			t.Errorf("%s\ngives %s: %+v", c.attempt, advice.Message, advice.Hint)
		}
	}
}

func TestMarksAreSaidInFewWords(t *testing.T) {
	p, err := Parse(attemptOf(t, "{"+smallLoop+"}").Puzzle)
	if err != nil {
		t.Fatal(err)
	}
	for marks, want := range map[string]string{
		`{"cell": [0, 1], "token": "#"}, {"cell": [3, 1], "token": "#"}, {"cell": [2, 0], "token": "."}`:     "column 2, rows 1 and 4 are shaded and row 3, column 1 stays empty",
		`{"cell": [0, 1], "token": "10", "absent": true}, {"cell": [0, 1], "token": "9", "absent": true}`:    "row 1, column 2 does not hold 9 or 10",
		`{"cell": [0, 1], "line": "down", "absent": true}, {"cell": [0, 2], "line": "down", "absent": true}`: "no line runs left of or right of row 1, column 2",
		`{"cell": [0, 0], "line": "right"}, {"cell": [0, 1], "line": "right"}`:                               "a line runs above row 1, columns 1 and 2",
	} {
		if got := p.listMarks(attemptOf(t, `{"marks": [`+marks+"]}").Marks); got != want {
			t.Errorf("%s\nis said as %q", marks, got)
		}
	}
}

func TestANudgeGivesNoMarkAway(t *testing.T) {
	row := []puzzle.Cell{{}, {Col: 1}, {Col: 2}, {Col: 3}}
	for marks, says := range map[string]string{
		`{"cell": [1, 0], "token": "3"}`: "look at row 1",
		`{"cell": [0, 3], "token": "1"}`: "look for a mistake in row 1",
	} {
		attempt := attemptOf(t, "{"+smallSudoku+`, "marks": [`+marks+"]}")
		nudge := Nudge(Hint(t.Context(), attempt))
		hint, _ := json.Marshal(nudge.Hint)
		if nudge.Message != says || !slices.Equal(nudge.Hint.Look, row) || !slices.Equal(nudge.Marks, attempt.Marks) || strings.Contains(string(hint), "token") {
			t.Errorf("%s gives %q, %s and the marks %v", marks, nudge.Message, hint, nudge.Marks)
		}
	}
}

func TestHintsAreTheSameEveryTime(t *testing.T) {
	for _, name := range []string{"shikaku", "meandering-words", "nurikabe", "slitherlink-optimizer", "norinori", "doppelblock"} {
		spec, _ := Example(name)
		for attempt, steps := (puzzle.Attempt{Puzzle: spec}), 0; steps < 3; steps++ {
			first, second := Hint(t.Context(), attempt), Hint(t.Context(), attempt)
			if attempt = first.Attempt; !reflect.DeepEqual(first, second) {
				t.Errorf("%s: %s\nand then %s", name, first.Message, second.Message)
			}
		}
	}
}
