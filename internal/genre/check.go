package genre

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
)

// Check judges a finished answer by the rules. Only an optimizer needs the solver, to know what is best.
func Check(ctx context.Context, attempt puzzle.Attempt) puzzle.Verdict {
	failed := func(record puzzle.Record) puzzle.Verdict {
		return puzzle.Verdict{Format: puzzle.Format, Status: puzzle.Outcome(record.Status), Message: record.Message}
	}
	p, err := Parse(attempt.Puzzle)
	if err == nil && attempt.Solution == nil {
		err = errors.New(`there is no answer to check; give it in the field "solution"`)
	}
	var answer puzzle.Answer
	if err == nil {
		answer, err = parse.Answer(p.Puzzle, *attempt.Solution)
	}
	if err != nil {
		return failed(Refusal(attempt.Puzzle, err))
	}
	broken := p.Puzzle.Check(answer)
	if optimizer, ok := p.Puzzle.(puzzle.Optimizer); ok && p.Spec.Optimize && len(broken) == 0 {
		best := p.Solve(ctx)
		if best.Objective == nil {
			best.Message = "the answer keeps the rules, but whether it is the best is not known: " + best.Message
			return failed(best)
		}
		if reached := optimizer.Objective(answer); reached != *best.Objective {
			broken = []puzzle.Violation{{Rule: "optimum", Message: fmt.Sprintf("the answer scores %d by the optimizer's rule, and a better one exists", reached)}}
		}
	}
	if len(broken) > 0 {
		return puzzle.Verdict{Format: puzzle.Format, Status: puzzle.OutcomeWrong, Message: "the answer breaks the rules", Violations: broken}
	}
	return puzzle.Verdict{Format: puzzle.Format, Status: puzzle.OutcomeRight, Message: "the answer keeps every rule"}
}

// PlaceName says where a violation's cell is. Just past the board may lie an outside clue or a lattice point.
func PlaceName(c puzzle.Cell, spec puzzle.Spec) string {
	rows, cols := len(spec.Grid), len(strings.Fields(spec.Grid[0]))
	if c.Row >= 0 && c.Col >= 0 && spec.Bottom+spec.Right == "" {
		return "at " + c.String()
	}
	return c.Place(rows, cols)
}
