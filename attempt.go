package gridlens

import (
	"context"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/puzzle"
)

// Attempt is a puzzle with as much of an answer as someone has made.
type Attempt = puzzle.Attempt

// Hint gives the easiest forced step of a puzzle with one solution and the rules that force it, or the marks that are wrong.
// The advice's Attempt has the step added, and is the one to ask the next hint from. Options act as in Solve.
func Hint(ctx context.Context, attempt Attempt, options Options) puzzle.Advice {
	ctx, cancel := options.timed(ctx)
	defer cancel()
	asked := attempt.Puzzle
	attempt.Puzzle = options.complete(asked)
	advice := genre.Hint(ctx, attempt)
	advice.Puzzle = asked // or each hint would add the options' variants again
	return advice
}

// Nudge is Hint that only says where to look. It gives no mark away, and adds none to the attempt.
func Nudge(ctx context.Context, attempt Attempt, options Options) puzzle.Advice {
	return genre.Nudge(Hint(ctx, attempt, options))
}

// Check judges the attempt's Solution by the rules, and names each one that it breaks. Options act as in Solve.
func Check(ctx context.Context, attempt Attempt, options Options) puzzle.Verdict {
	ctx, cancel := options.timed(ctx)
	defer cancel()
	attempt.Puzzle = options.complete(attempt.Puzzle)
	return genre.Check(ctx, attempt)
}
