// Package puzzletest holds the checks that every genre's tests share.
package puzzletest

import (
	"encoding/json"
	"iter"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
)

// Parse returns a puzzle that must be well formed.
func Parse(t testing.TB, spec puzzle.Spec) genre.Parsed {
	t.Helper()
	p, err := genre.Parse(spec)
	if err != nil {
		t.Fatalf("%v\n%s", err, Text(spec))
	}
	return p
}

// Text writes a value as JSON, for comparing and for failure messages.
func Text(value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		return err.Error()
	}
	return string(data)
}

// Breaks asserts that a solution breaks exactly the named rules: none, for a right one.
func Breaks(t *testing.T, spec puzzle.Spec, solution puzzle.Solution, rules ...string) {
	t.Helper()
	p := Parse(t, spec).Puzzle
	answer, err := parse.Answer(p, solution)
	if err != nil {
		t.Fatal(err)
	}
	var broken []string
	for _, v := range p.Check(answer) {
		broken = append(broken, v.Rule)
	}
	slices.Sort(broken)
	if broken = slices.Compact(broken); !slices.Equal(broken, slices.Sorted(slices.Values(rules))) {
		t.Errorf("%s breaks %q, want %q", Text(solution), broken, rules)
	}
}

// Trial describes random small puzzles of a genre, and every conceivable answer to them.
type Trial struct {
	Rounds     int
	Puzzle     func(*rand.Rand) puzzle.Spec
	Candidates func(puzzle.Puzzle) iter.Seq[puzzle.Answer] // may reuse one Answer
	Minimize   bool                                        // the optimizer wants a low objective
	Judged     func(puzzle.Answer) puzzle.Answer           // the part that must be unique; nil for all of it
}

// AgainstBruteForce asserts that the solver finds exactly the answers that pass the checker (the best
// ones, for an optimizer), and that it finds a conflict among switchable clues only if there is no answer.
func AgainstBruteForce(t *testing.T, trial Trial) {
	t.Helper()
	t.Parallel()
	if trial.Judged == nil {
		trial.Judged = func(a puzzle.Answer) puzzle.Answer { return a }
	}
	solvable := 0
	for seed := range trial.Rounds {
		spec := trial.Puzzle(rand.New(rand.NewPCG(uint64(seed), 1)))
		p := Parse(t, spec)
		want := trial.bruteForce(p)
		answers, err := p.Problem.Answers(t.Context(), len(want)+1)
		if err != nil {
			t.Fatalf("seed %d: %v\n%s", seed, err, Text(spec))
		}
		var got []string
		for _, a := range answers {
			got = append(got, Text(trial.Judged(a).Solution()))
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Fatalf("seed %d: the solver finds %d answers and brute force %d\n%s\n%.600s\n%.600s",
				seed, len(got), len(want), Text(spec), Text(got), Text(want))
		}
		conflict, err := p.Problem.Conflict(t.Context())
		if err != nil || len(want) > 0 && len(conflict) > 0 {
			t.Fatalf("seed %d: conflict %v, error %v, with %d answers\n%s", seed, conflict, err, len(want), Text(spec))
		}
		solvable += min(len(want), 1)
	}
	if solvable*5 < trial.Rounds {
		t.Errorf("only %d of %d puzzles have an answer, which proves little", solvable, trial.Rounds)
	}
}

func (trial Trial) bruteForce(p genre.Parsed) []string {
	var best []string
	bestWorth := 0
	for a := range trial.Candidates(p.Puzzle) {
		if len(p.Puzzle.Check(a)) > 0 {
			continue
		}
		worth := 0
		if optimizer, ok := p.Puzzle.(puzzle.Optimizer); ok && p.Spec.Optimize {
			if worth = optimizer.Objective(a); trial.Minimize {
				worth = -worth
			}
		}
		if best == nil || worth > bestWorth {
			best, bestWorth = nil, worth
		}
		if worth == bestWorth {
			best = append(best, Text(trial.Judged(a).Solution()))
		}
	}
	slices.Sort(best)
	return slices.Compact(best)
}

// Scatter returns the rows of a grid in which each cell has the given chance of holding one of the tokens.
func Scatter(random *rand.Rand, rows, cols int, chance float64, tokens ...string) []string {
	return puzzle.FormatGrid(puzzle.MapGrid(puzzle.NewGrid(rows, cols, ""), func(puzzle.Cell, string) string {
		if random.Float64() < chance {
			return tokens[random.IntN(len(tokens))]
		}
		return puzzle.Empty
	}))
}

// Fillings returns candidates that put every combination of the tokens in the cells of the board.
func Fillings(tokens ...string) func(puzzle.Puzzle) iter.Seq[puzzle.Answer] {
	return func(p puzzle.Puzzle) iter.Seq[puzzle.Answer] {
		return func(yield func(puzzle.Answer) bool) {
			a := p.Blank()
			cells := a.Cells.Where(func(token string) bool { return token != puzzle.OffBoard })
			var fill func(int) bool
			fill = func(i int) bool {
				if i == len(cells) {
					return yield(a)
				}
				return !slices.ContainsFunc(tokens, func(token string) bool {
					a.Cells.Set(cells[i], token)
					return !fill(i + 1)
				})
			}
			fill(0)
		}
	}
}

// Cycles returns candidates with every set of closed lines: the outlines of every set of the squares between nodes.
func Cycles(p puzzle.Puzzle) iter.Seq[puzzle.Answer] {
	return func(yield func(puzzle.Answer) bool) {
		a := p.Blank()
		cols := a.Lines.Cols - 1
		for set := range 1 << ((a.Lines.Rows - 1) * cols) {
			// Counting up flips the squares of the lowest set bit and of all bits below it.
			for square, changed := 0, set^max(set-1, 0); changed != 0; square, changed = square+1, changed>>1 {
				c := puzzle.Cell{Row: square / cols, Col: square % cols}
				for _, d := range []puzzle.Direction{puzzle.Right, puzzle.Down, puzzle.Left, puzzle.Up} {
					a.Lines.Set(c, a.Lines.At(c)^puzzle.ArmsOf(d))
					c = c.Step(d)
					a.Lines.Set(c, a.Lines.At(c)^puzzle.ArmsOf(d.Opposite()))
				}
			}
			if !yield(a) {
				return
			}
		}
	}
}
