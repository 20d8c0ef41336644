package genre

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
)

// Hint gives the easiest forced step of a puzzle with one solution. The context's deadline is the time limit.
func Hint(ctx context.Context, attempt puzzle.Attempt) puzzle.Advice {
	advice := puzzle.Advice{Format: puzzle.Format, Attempt: attempt}
	if record := advise(ctx, &advice); record.Status != puzzle.StatusUnique {
		advice.Status, advice.Message = puzzle.Outcome(record.Status), record.Message
	}
	return advice
}

// Nudge cuts advice down to where to look. It then gives no mark away, and its attempt has none added.
func Nudge(advice puzzle.Advice) puzzle.Advice {
	switch hint := advice.Hint; advice.Status {
	case puzzle.OutcomeStep:
		advice.Marks = slices.Clip(advice.Marks[:len(advice.Marks)-len(hint.Marks)])
		advice.Hint, advice.Message = &puzzle.Hint{Level: hint.Level, Look: hint.Rule.Cells}, "look at "+hint.Rule.Place
	case puzzle.OutcomeMistake:
		// Where a cell can only be shaded or not, naming it would give it away.
		row := hint.Look[0].Row
		advice.Hint, advice.Message = new(puzzle.Hint), fmt.Sprintf("look for a mistake in row %d", row+1)
		for col := range strings.Fields(advice.Puzzle.Grid[row]) {
			advice.Hint.Look = append(advice.Hint.Look, puzzle.Cell{Row: row, Col: col})
		}
	}
	return advice
}

// advise fills in the advice. It returns the record of the puzzle, or of whatever kept it from giving a hint.
func advise(ctx context.Context, a *puzzle.Advice) puzzle.Record {
	p, err := Parse(a.Puzzle)
	if err != nil {
		return Refusal(a.Puzzle, err)
	}
	marks, err := p.Marks(a.Attempt)
	if err != nil {
		return Refusal(a.Puzzle, err)
	}
	record := Solve(ctx, p.Spec)
	if record.Status != puzzle.StatusUnique {
		return record
	}
	solution, err := parse.Answer(p.Puzzle, *record.Solution)
	if err != nil {
		return Refusal(a.Puzzle, err)
	}
	hint, err := p.Problem.EasiestHint(ctx, solution, marks)
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return puzzle.Record{Status: puzzle.StatusTimeout, Message: "the time limit ended the search for a hint; raise it with --timeout"}
	case err != nil:
		return Refusal(a.Puzzle, err)
	case len(hint.Mistakes) > 0:
		hint.Look = p.cellsOf(hint.Mistakes)
		a.Status, a.Hint, a.Message = puzzle.OutcomeMistake, &hint, "it is wrong that "+p.listMarks(hint.Mistakes)
	case len(hint.Marks) == 0:
		a.Status, a.Message = puzzle.OutcomeComplete, "nothing is left to draw"
	default:
		a.Status, a.Hint, a.Message = puzzle.OutcomeStep, &hint, p.explainStep(hint)
		a.Marks = slices.Concat(a.Marks, hint.Marks)
	}
	return record
}

// cellsOf returns, in reading order, the cells by which some marks are named.
func (p Parsed) cellsOf(marks []puzzle.Mark) (cells []puzzle.Cell) {
	for _, mark := range marks {
		if cells = append(cells, p.phraseOf(mark).cell); mark.To != nil {
			cells = append(cells, *mark.To)
		}
	}
	slices.SortFunc(cells, puzzle.Cell.Compare)
	return slices.Compact(cells)
}

// Marks returns all that an attempt has decided, having checked that it fits the board.
func (p Parsed) Marks(attempt puzzle.Attempt) ([]puzzle.Mark, error) {
	blank := p.Puzzle.Blank()
	for i, mark := range attempt.Marks {
		if err := fitMark(blank, mark); err != nil {
			return nil, fmt.Errorf("marks: item %d: %w", i+1, err)
		}
	}
	if attempt.Solution == nil {
		return attempt.Marks, nil
	}
	partial, err := parse.Answer(p.Puzzle, *attempt.Solution)
	if err != nil {
		return nil, err
	}
	var marks []puzzle.Mark
	for c, token := range partial.Cells.All() {
		if token != puzzle.Empty && token != blank.Cells.At(c) {
			marks = append(marks, puzzle.Mark{Cell: c, Token: token})
		}
	}
	for c, arms := range partial.Lines.All() {
		for _, d := range puzzle.Directions() {
			listed := (d == puzzle.Up || d == puzzle.Left) && partial.Lines.At(c.Step(d)).Has(d.Opposite())
			if arms.Has(d) && !listed {
				marks = append(marks, puzzle.Mark{Cell: c, Line: &d})
			}
		}
	}
	for _, b := range partial.Solution().Bridges { // A single bridge may yet be doubled.
		marks = append(marks, puzzle.Mark{Cell: b.From, To: &b.To, Bridges: b.Count})
	}
	if len(attempt.Solution.Regions) > 0 {
		marks = append(marks, borderMarks(partial.Regions, attempt.Solution.Regions)...)
	}
	return append(marks, attempt.Marks...), nil
}

// borderMarks decides the edges between cells that both have a label other than ".".
func borderMarks(regions puzzle.Regions, rows []string) []puzzle.Mark {
	labelled := puzzle.MapGrid(regions, func(c puzzle.Cell, region int) bool {
		return region != 0 && strings.Fields(rows[c.Row])[c.Col] != puzzle.Empty
	})
	var marks []puzzle.Mark
	for c, here := range labelled.All() {
		for _, d := range []puzzle.Direction{puzzle.Right, puzzle.Down} {
			if here && labelled.At(c.Step(d)) {
				marks = append(marks, puzzle.Mark{Cell: c, Border: &d, Absent: regions.At(c) == regions.At(c.Step(d))})
			}
		}
	}
	return marks
}

func fitMark(blank puzzle.Answer, mark puzzle.Mark) error {
	token, line, border := mark.Token != "", mark.Line != nil, mark.Border != nil
	switch {
	case mark.To != nil && !token && !line && !border:
		return fitBridgeMark(blank, mark)
	case mark.To != nil || mark.Bridges != 0:
		return errors.New(`a bridge needs "to" and "bridges", and no "token", "line" or "border"`)
	case token == line && line == border, token && line, token && border, line && border:
		return errors.New(`it needs exactly one of "token", "line", "border" and "to"`)
	case token && mark.Absent:
		return errors.New(`"absent" is for a line or border; the token "." says that a cell stays empty`)
	case token && !blank.Cells.Has(mark.Cell), line && !blank.Lines.Has(mark.Cell), border && !blank.Regions.Has(mark.Cell):
		return fmt.Errorf("this puzzle's answer has no such thing at %v", mark.Cell)
	}
	return nil
}

func fitBridgeMark(blank puzzle.Answer, mark puzzle.Mark) error {
	switch {
	case !blank.Bridges.Has(mark.Cell) || !blank.Bridges.Has(*mark.To) || !mark.Bridge().Straight():
		return fmt.Errorf("this puzzle's answer has no such thing from %v to %v", mark.Cell, *mark.To)
	case mark.Bridges != 1 && mark.Bridges != 2:
		return errors.New(`"bridges" must be 1 or 2; 1 with "absent" says that there is none`)
	}
	return nil
}

// LinesOnEdges reports whether the answer's lines join lattice points rather than the middles of cells.
func (p Parsed) LinesOnEdges() bool { return p.Puzzle.Blank().Lines.Rows > len(p.Spec.Grid) }
