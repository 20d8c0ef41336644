package genre

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
)

// hintCase is a puzzle with its solution, as text and as the marks that draw it.
type hintCase struct {
	Parsed
	name   string
	text   puzzle.Solution
	answer puzzle.Answer
	marks  []puzzle.Mark
}

func solvedCase(tb testing.TB, name string, spec puzzle.Spec) hintCase {
	tb.Helper()
	record := Solve(tb.Context(), spec)
	if record.Status != puzzle.StatusUnique {
		tb.Fatalf("%s: %s: %s", name, record.Status, record.Message)
	}
	c := hintCase{name: name, text: *record.Solution}
	c.Parsed, _ = Parse(spec)
	c.answer, _ = parse.Answer(c.Puzzle, c.text)
	c.marks, _ = c.Marks(puzzle.Attempt{Solution: &c.text})
	return c
}

func sampleSpecs(tb testing.TB, visit func(name string, spec puzzle.Spec)) {
	tb.Helper()
	paths, _ := filepath.Glob("../../samples/puzzles/*.json")
	if len(paths) == 0 {
		tb.Fatal("there are no samples")
	}
	for _, path := range paths {
		var record puzzle.Record
		data, err := os.ReadFile(path)
		if err != nil || json.Unmarshal(data, &record) != nil {
			tb.Fatalf("cannot read %s", path)
		}
		visit(strings.TrimSuffix(filepath.Base(path), ".json"), *record.Puzzle)
	}
}

func (c hintCase) hint(t *testing.T, marks []puzzle.Mark) puzzle.Hint {
	t.Helper()
	hint, err := c.Problem.EasiestHint(t.Context(), c.answer, marks)
	if err != nil {
		t.Fatal(err)
	}
	return hint
}

func (c hintCase) has(m puzzle.Mark) bool {
	switch a := c.answer; {
	case m.Line != nil:
		return a.Lines.At(m.Cell).Has(*m.Line) != m.Absent
	case m.To != nil:
		return (a.BridgesBetween(m.Cell, *m.To) < m.Bridges) == m.Absent
	case m.Border != nil:
		return (a.Regions.At(m.Cell) == a.Regions.At(m.Cell.Step(*m.Border))) == m.Absent
	default:
		return (a.Cells.At(m.Cell) == m.Token) != m.Absent
	}
}

// step asks for a hint, which must be new and true, or else nothing.
func (c hintCase) step(t *testing.T, marks []puzzle.Mark) []puzzle.Mark {
	t.Helper()
	hint := c.hint(t, marks)
	c.verify(t, hint, marks)
	return hint.Marks
}

// verify holds a hint against the solution: its marks, those on its way, and that what it supposes is false.
func (c hintCase) verify(t testing.TB, hint puzzle.Hint, marks []puzzle.Mark) {
	t.Helper()
	if hint.Marks != nil {
		said := c.explainStep(hint)
		if hint.Rule.Rule == "" || hint.Rule.Place == "" || len(hint.Rule.Cells) == 0 || !strings.Contains(said, hint.Rule.Message[1:]) && len(hint.Reasons) == 1 || strings.ContainsAny(said, "{}") {
			t.Fatalf("%s: the rule %+v is not named in full: %s", c.name, *hint.Rule, said)
		}
	}
	for _, r := range hint.Reasons {
		if r.If != nil && c.has(*r.If) || r.If == nil && slices.ContainsFunc(r.Marks, func(m puzzle.Mark) bool { return !c.has(m) }) {
			t.Fatalf("%s: the solution contradicts %+v", c.name, r)
		}
	}
	if len(hint.Mistakes) > 0 {
		t.Fatalf("right marks are called mistakes: %s", c.listMarks(hint.Mistakes))
	}
	for _, mark := range hint.Marks {
		said := c.describeMark(mark)
		if !c.has(mark) {
			t.Fatalf("the solution contradicts that %s", said)
		}
		if slices.ContainsFunc(marks, func(made puzzle.Mark) bool { return c.describeMark(made) == said }) {
			t.Fatalf("it is known already that %s", said)
		}
	}
}

func TestHintsAgreeWithTheSolutionOfEverySample(t *testing.T) {
	sampleSpecs(t, func(name string, spec puzzle.Spec) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := solvedCase(t, name, spec)

			if len(c.step(t, c.marks[:len(c.marks)/3])) == 0 {
				t.Error("a third of the answer gets no hint")
			}
			if left := c.step(t, c.marks); len(left) > 0 {
				t.Errorf("the whole answer gets the hint that %s", c.listMarks(left))
			}
			wrong := c.marks[0]
			if wrong.Token != "" {
				wrong.Token = puzzle.Empty
			} else {
				wrong.Absent = !wrong.Absent
			}
			if hint := c.hint(t, append([]puzzle.Mark{wrong}, c.marks[1:]...)); len(hint.Marks) > 0 || !slices.Equal(hint.Mistakes, []puzzle.Mark{wrong}) {
				t.Errorf("one wrong mark gives %+v", hint)
			}
		})
	})
}

func TestHintsLeadAllTheWayThroughEveryExample(t *testing.T) {
	files, _ := examples.ReadDir("examples")
	for _, file := range files {
		name := strings.TrimSuffix(file.Name(), ".json")
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			spec, _ := Example(name)
			c := solvedCase(t, name, spec)
			var marks []puzzle.Mark
			if name == "x-sums" { // It takes a search for each of its first steps.
				marks = slices.Clone(c.marks[:10])
			}
			for more := c.step(t, marks); len(more) > 0; more = c.step(t, marks) {
				marks = append(marks, more...)
			}
			c.verifyDrawn(t, marks)
			if len(marks) == 0 {
				t.Error("there was no hint")
			}
		})
	}
}

// verifyDrawn checks that some marks hold all of the solution that is not printed.
func (c hintCase) verifyDrawn(tb testing.TB, marks []puzzle.Mark) {
	tb.Helper()
	made := map[string]bool{}
	for _, mark := range marks {
		made[c.describeMark(mark)] = true
		if side := mark.Border; side != nil {
			made[c.describeMark(puzzle.Mark{Cell: mark.Cell.Step(*side), Border: new(side.Opposite()), Absent: mark.Absent})] = true
		}
	}
	for _, mark := range c.marks {
		inner := mark.Line != nil && c.answer.Lines.Has(mark.Cell.Step(*mark.Line))
		unprinted := mark.Token != "" && strings.Fields(c.Spec.Grid[mark.Cell.Row])[mark.Cell.Col] == puzzle.Empty
		border := mark.Border != nil && !mark.Absent && c.answer.Cells.Rows == 0
		if said := c.describeMark(mark); (inner || unprinted || border || mark.To != nil) && !made[said] {
			tb.Errorf("no hint says that %s", said)
		}
	}
}

func attemptOf(t *testing.T, text string) puzzle.Attempt {
	t.Helper()
	var attempt puzzle.Attempt
	if err := json.Unmarshal([]byte(text), &attempt); err != nil {
		t.Fatal(err)
	}
	return attempt
}

const (
	smallSudoku = `"puzzle": {"genre": "sudoku", "grid": ["1 2 3 .", ". . . 2", ". 1 . .", "4 . . ."], "regions": ["a a b b", "a a b b", "c c d d", "c c d d"]}`
	smallLoop   = `"puzzle": {"genre": "slitherlink", "grid": ["3 3 . 0"]}`
	bestLoop    = `"puzzle": {"genre": "slitherlink", "optimize": true, "grid": [". .", "2 ."]}`
)

func TestHintOutcomes(t *testing.T) {
	for _, c := range []struct {
		attempt string
		status  puzzle.Outcome
		says    string
	}{
		{smallLoop, puzzle.OutcomeStep, "but the 3 at row 1, column 1 needs 3 lines around it. So a line runs above row 1, column 1"},
		{smallLoop + `, "solution": {"lines": ["╶─╴..", "....."]}`, puzzle.OutcomeStep, ", so "},
		{smallLoop + `, "solution": {"lines": ["....╷", "....╵"]}`, puzzle.OutcomeMistake, "it is wrong that a line runs right of row 1, column 4"},
		{smallLoop + `, "solution": {"lines": ["┌─┐..", "└─┘.."]}`, puzzle.OutcomeComplete, "nothing is left"},
		{smallLoop + `, "solution": {"lines": ["┌─┐"]}`, "error", "needs 2 by 5"},
		{smallLoop + `, "marks": [{"cell": [0, 0], "token": "#"}]`, "error", "item 1: this puzzle's answer has no such thing"},
		{smallLoop + `, "marks": [{"cell": [0, 0]}]`, "error", "exactly one"},
		{smallSudoku + `, "marks": [{"cell": [0, 3], "token": "1"}]`, puzzle.OutcomeMistake, "row 1, column 4 holds 1"},
		{bestLoop + `, "solution": {"lines": ["┌╴.", "╵.╷", ".╶┘"]}`, puzzle.OutcomeStep, "best by the optimizer's rule"},
		{`"puzzle": {"genre": "slitherlink", "grid": [". . ."]}`, "multiple", "more than one solution"},
		{`"puzzle": {"genre": "slitherlink", "grid": ["3 0"]}`, "none", "no solution"},
	} {
		if advice := Hint(t.Context(), attemptOf(t, "{"+c.attempt+"}")); advice.Status != c.status || !strings.Contains(advice.Message, c.says) {
			t.Errorf("%s\ngives %s: %s", c.attempt, advice.Status, advice.Message)
		}
	}
}

// The reference tries every smaller set of givens against a plain list of all 288 filled boards.
func TestHintTakesTheFewestClues(t *testing.T) {
	c := solvedCase(t, "sudoku", attemptOf(t, "{"+smallSudoku+"}").Puzzle)
	empty := c.Spec
	empty.Grid = slices.Repeat([]string{". . . ."}, 4)
	blank, _ := Parse(empty)
	boards, err := blank.Problem.Answers(t.Context(), 1000)
	if err != nil || len(boards) != 288 {
		t.Fatal(len(boards), err)
	}
	var givens, open []puzzle.Cell
	for cell := range c.answer.Cells.All() {
		if strings.Fields(c.Spec.Grid[cell.Row])[cell.Col] == puzzle.Empty {
			open = append(open, cell)
		} else {
			givens = append(givens, cell)
		}
	}
	forces := func(known []puzzle.Cell, target puzzle.Cell) bool {
		return !slices.ContainsFunc(boards, func(b puzzle.Answer) bool {
			return slices.Equal(b.Cells.Pick(known), c.answer.Cells.Pick(known)) && b.Cells.At(target) != c.answer.Cells.At(target)
		})
	}
	var marks []puzzle.Mark
	for made := []puzzle.Cell(nil); len(open) > 0; {
		hint, err := c.Problem.Hint(t.Context(), c.answer, marks, time.Hour)
		if err != nil || !hint.Fewest {
			t.Fatal(hint, err)
		}
		if easiest := c.hint(t, marks); easiest.Fewest != (len(easiest.Clues) == len(hint.Clues)) {
			t.Fatalf("the easiest step takes %d clues and the fewest are %d, but it says %v", len(easiest.Clues), len(hint.Clues), easiest.Fewest)
		}
		for subset := range 1 << len(givens) {
			known := slices.Clone(made)
			for i, cell := range givens {
				if subset>>i&1 == 1 {
					known = append(known, cell)
				}
			}
			if len(known)-len(made) < len(hint.Clues) && slices.ContainsFunc(open, func(cell puzzle.Cell) bool { return forces(known, cell) }) {
				t.Fatalf("the hint takes %v, but %v suffice", hint.Clues, known[len(made):])
			}
		}
		named := slices.Clone(made)
		for _, clue := range hint.Clues {
			named = append(named, clue.Cells...)
		}
		for _, mark := range hint.Marks {
			if !forces(named, mark.Cell) || !slices.Contains(open, mark.Cell) {
				t.Fatalf("%v is a given, or does not follow from %v", mark.Cell, named)
			}
			marks, made = append(marks, mark), append(made, mark.Cell)
			open = slices.DeleteFunc(open, func(cell puzzle.Cell) bool { return cell == mark.Cell })
		}
	}
}

func TestCheckOutcomes(t *testing.T) {
	for _, c := range []struct {
		attempt string
		status  puzzle.Outcome
		rule    string
	}{
		{smallLoop + `, "solution": {"lines": ["┌─┐..", "└─┘.."]}`, puzzle.OutcomeRight, ""},
		{smallLoop + `, "solution": {"lines": ["┌─┐..", "└─╴.."]}`, puzzle.OutcomeWrong, "loose-end"},
		{bestLoop + `, "solution": {"lines": ["┌─┐", "│.│", "└─┘"]}`, puzzle.OutcomeRight, ""},
		{bestLoop + `, "solution": {"lines": ["┌┐.", "│└┐", "└─┘"]}`, puzzle.OutcomeWrong, "optimum"},
		{smallLoop, "error", ""},
	} {
		verdict := Check(t.Context(), attemptOf(t, "{"+c.attempt+"}"))
		named := slices.ContainsFunc(verdict.Violations, func(v puzzle.Violation) bool { return v.Rule == c.rule })
		if verdict.Status != c.status || named != (c.rule != "") {
			t.Errorf("%s\ngives %+v", c.attempt, verdict)
		}
	}
}
