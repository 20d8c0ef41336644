package solve_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func TestConflictsAreMinimal(t *testing.T) {
	const side = 5
	several := 0
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 1))
		spec := puzzle.Spec{Genre: "cave", Grid: puzzletest.Scatter(random, side, side, 0.3, "2", "3", "4", "5", "6", "7")}
		p := puzzletest.Parse(t, spec)
		numbers := p.Puzzle.(*puzzle.Cave).Numbers
		solvable := func(clues []puzzle.Clue) bool {
			kept := puzzle.NewGrid(side, side, puzzle.NoClue)
			for _, clue := range clues {
				kept.Set(clue.Cells[0], numbers.At(clue.Cells[0]))
			}
			answers, err := solve.Cave(&puzzle.Cave{Numbers: kept}).Answers(t.Context(), 1)
			if err != nil {
				t.Fatal(err)
			}
			return len(answers) > 0
		}
		answers, solveErr := p.Problem.Answers(t.Context(), 1)
		conflict, err := p.Problem.Conflict(t.Context())
		if err != nil || solveErr != nil || solvable(conflict) != (len(answers) > 0) {
			t.Fatalf("conflict %v with %d answers, errors %v and %v\n%s", conflict, len(answers), solveErr, err, puzzletest.Text(spec))
		}
		for i, clue := range conflict {
			if !solvable(slices.Delete(slices.Clone(conflict), i, i+1)) {
				t.Errorf("%v can be spared from %v\n%s", clue, conflict, puzzletest.Text(spec))
			}
		}
		if len(conflict) > 2 {
			several++
		}
	}
	if several < 5 {
		t.Errorf("only %d conflicts have more than two clues, which proves little", several)
	}
}

func TestNoClueIsBlamedForAnImpossibleBoard(t *testing.T) {
	p := puzzletest.Parse(t, puzzle.Spec{Genre: "star-battle", Stars: 1, Grid: []string{". .", ". ."}, Regions: []string{"a a", "b b"}})
	if conflict, err := p.Problem.Conflict(t.Context()); err != nil || len(conflict) > 0 {
		t.Errorf("conflict %v, error %v", conflict, err)
	}
}

func TestAnswersStopAtTheLimit(t *testing.T) {
	// A row of four cells holds six snakes.
	p := puzzletest.Parse(t, puzzle.Spec{Genre: "snake", Grid: []string{". . . ."}})
	for limit, want := range map[int]int{1: 1, 2: 2, 6: 6, 100: 6} {
		if answers, err := p.Problem.Answers(t.Context(), limit); err != nil || len(answers) != want {
			t.Errorf("limit %d: %d answers, error %v; want %d", limit, len(answers), err, want)
		}
	}
}

func TestAnEndedContextEndsEverySearch(t *testing.T) {
	p := puzzletest.Parse(t, puzzle.Spec{Genre: "snake", Grid: []string{"@ . . @"}}).Problem
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, answersErr := p.Answers(ctx, 2)
	_, conflictErr := p.Conflict(ctx)
	_, _, sampleErr := p.Sample(ctx, rand.New(rand.NewPCG(1, 1)))
	for _, err := range []error{answersErr, conflictErr, sampleErr} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("got %v, want the cancellation", err)
		}
	}
	if answers, err := p.Answers(t.Context(), 2); err != nil || len(answers) != 1 {
		t.Errorf("afterwards: %d answers, error %v", len(answers), err)
	}
}

// The smaller board runs out of time while it is searched, and the larger while it is stated.
func TestTimeoutGivesNoUnprovedAnswer(t *testing.T) {
	for _, side := range []int{16, puzzle.MaxSide} {
		empty := puzzle.FormatGrid(puzzle.NewGrid(side, side, puzzle.Empty))
		p := puzzletest.Parse(t, puzzle.Spec{Genre: "snake", Optimize: true, Grid: empty})
		ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
		answers, err := p.Problem.Answers(ctx, 2)
		cancel()
		if !errors.Is(err, context.DeadlineExceeded) || answers != nil {
			t.Errorf("side %d: %d answers, error %v", side, len(answers), err)
		}
	}
}
