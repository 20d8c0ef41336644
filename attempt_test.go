package gridlens_test

import (
	"errors"
	"testing"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/puzzle"
)

func TestOptionsCompleteThePuzzleOfAnAttempt(t *testing.T) {
	truth := sample(t, "snake-first-seen")
	attempt, options := gridlens.Attempt{Puzzle: truth.Spec}, gridlens.Options{Genre: "snake", Variants: []string{"first-seen"}}
	attempt.Puzzle.Genre, attempt.Puzzle.Variants = "", nil
	if advice := gridlens.Hint(t.Context(), attempt, options); advice.Status != puzzle.OutcomeStep || advice.Puzzle.Variants != nil {
		t.Errorf("the hint is %s (%s), with the variants %v", advice.Status, advice.Message, advice.Puzzle.Variants)
	}
	attempt.Solution = new(truth.Answer.Solution())
	if verdict := gridlens.Check(t.Context(), attempt, options); verdict.Status != puzzle.OutcomeRight {
		t.Errorf("the answer is %s: %s", verdict.Status, verdict.Message)
	}
}

func TestOnlyAWholePuzzleIsLinkedTo(t *testing.T) {
	for name, record := range map[string]puzzle.Record{
		"missing":   {},
		"malformed": {Puzzle: &puzzle.Spec{Genre: "slitherlink", Grid: []string{"3 3", "3"}}},
		"in doubt":  {Status: puzzle.StatusUnreadable, Puzzle: &puzzle.Spec{Genre: "slitherlink", Grid: []string{"3 3"}}},
	} {
		for _, link := range []func(puzzle.Record) (string, error){gridlens.Puzzlink, gridlens.Penpa} {
			if url, err := link(record); !errors.Is(err, gridlens.ErrNoPuzzle) {
				t.Errorf("a puzzle that is %s gives %q, %v", name, url, err)
			}
		}
	}
}
