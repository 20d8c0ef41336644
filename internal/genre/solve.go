package genre

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gridlens/gridlens/internal/effort"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

// explainTime caps the search for a smallest conflict, which can be far harder than finding that there is one.
const explainTime = 3 * time.Second

// Parsed is a well-formed puzzle in each of its forms.
type Parsed struct {
	Genre   *Genre
	Spec    puzzle.Spec // with the genre and variants under their own names
	Puzzle  puzzle.Puzzle
	Problem solve.Problem
}

// Parse checks a puzzle. Its error wraps parse.ErrUnsupported for rules that are not known.
func Parse(spec puzzle.Spec) (Parsed, error) {
	g, err := Find(spec.Genre)
	if err != nil {
		return Parsed{}, err
	}
	spec.Genre = g.Name
	names := spec.Variants
	spec.Variants = nil
	for _, name := range names {
		if v, known := FindVariant(name); known {
			name = v.Name
		}
		if !slices.Contains(spec.Variants, name) {
			spec.Variants = append(spec.Variants, name)
		}
	}
	p, problem, err := g.build(spec)
	return Parsed{g, spec, p, problem}, err
}

// Convert returns the record of a puzzle that is checked for form but not solved.
func Convert(spec puzzle.Spec) puzzle.Record {
	p, err := Parse(spec)
	if err != nil {
		return Refusal(spec, err)
	}
	return puzzle.Record{Format: puzzle.Format, Status: puzzle.StatusRead, Puzzle: &p.Spec}
}

// Refusal is the record of a puzzle that is malformed, or has rules that are not known.
func Refusal(spec puzzle.Spec, err error) puzzle.Record {
	record := puzzle.Record{Format: puzzle.Format, Status: puzzle.StatusError, Message: err.Error(), Puzzle: &spec}
	if errors.Is(err, parse.ErrUnsupported) {
		record.Status = puzzle.StatusUnsupported
		record.Message = strings.TrimPrefix(record.Message, parse.ErrUnsupported.Error()+": ")
	}
	return record
}

// Solve returns the record of a puzzle: solved and proved unique, or with the reason why not.
// The context's deadline is the time limit.
func Solve(ctx context.Context, spec puzzle.Spec) puzzle.Record {
	p, err := Parse(spec)
	if err != nil {
		return Refusal(spec, err)
	}
	record := p.Solve(ctx)
	p.Explain(ctx, &record)
	return record
}

// Solve is the function Solve without the search for a conflict.
func (p Parsed) Solve(ctx context.Context) puzzle.Record {
	start := time.Now()
	answers, err := p.Problem.Answers(ctx, 2)
	record := puzzle.Record{Format: puzzle.Format, Puzzle: &p.Spec, Seconds: float64(time.Since(start).Microseconds()+1) / 1e6}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		record.Status, record.Message = puzzle.StatusTimeout, "the time limit ended the search; raise it with --timeout"
	case errors.Is(err, context.Canceled):
		record.Status, record.Message = puzzle.StatusError, "interrupted"
	case err != nil:
		record.Status, record.Message = puzzle.StatusError, err.Error()
	case len(answers) == 0:
		record.Status, record.Message = puzzle.StatusNone, "the puzzle has no solution; look for a misprinted or miscopied clue"
	case len(answers) == 1:
		record.Status, record.Solution = puzzle.StatusUnique, new(answers[0].Solution())
	default:
		record.Status = puzzle.StatusMultiple
		record.Alternatives = []puzzle.Solution{answers[0].Solution(), answers[1].Solution()}
		record.Differences = answers[0].Differences(answers[1])
		where := "at"
		if count := len(record.Differences); count > 1 {
			where = fmt.Sprintf("in %d places from", count)
		}
		record.Message = fmt.Sprintf("the puzzle has more than one solution, two of which differ %s %v; look for a missing clue or variant", where, record.Differences[0])
	}
	if optimizer, ok := p.Puzzle.(puzzle.Optimizer); ok && p.Spec.Optimize && len(answers) > 0 {
		record.Objective = new(optimizer.Objective(answers[0]))
	}
	return record
}

// Explain adds the clues that conflict to the record of a puzzle without a solution.
func (p Parsed) Explain(ctx context.Context, record *puzzle.Record) {
	if record.Status != puzzle.StatusNone {
		return
	}
	if effort.Of(ctx) != nil { // Whoever counts work wants no clock in the result.
		ctx = effort.Limit(ctx, int(explainTime.Milliseconds()))
	} else {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, explainTime)
		defer cancel()
	}
	conflict, err := p.Problem.Conflict(ctx)
	record.Conflict = conflict
	switch {
	case len(conflict) > 0:
		record.Message = "the puzzle has no solution; check " + p.listClues(conflict)
	case err == nil:
		record.Message = "the puzzle has no solution, whatever its clues say; check the board's size and shape"
	}
}

func (p Parsed) listClues(clues []puzzle.Clue) string {
	const most = 6
	var names []string
	for _, clue := range clues[:min(len(clues), most)] {
		name := "the " + clue.Kind
		if len(clue.Cells) > 0 {
			name += " " + clue.Cells[0].Place(len(p.Spec.Grid), len(strings.Fields(p.Spec.Grid[0])))
		}
		names = append(names, name)
	}
	if len(clues) > most {
		names = append(names, fmt.Sprintf("and %d more", len(clues)-most))
	}
	return strings.Join(names, "; ")
}
