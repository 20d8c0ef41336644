package generate

import (
	"testing"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/puzzle"
)

// A mark that was untrue of the filled board would leave it without an answer.
func TestMarksOfEveryVariantHoldTogether(t *testing.T) {
	variants := []string{"clone", "even-odd", "extra-regions", "inequality", "killer", "palindrome", "quadruples", "thermo", "x-sums", "xv"}
	attempts := 0
	spec, err := Kind{recipe: recipe{attempt: func(m *maker) puzzle.Spec {
		if attempts++; attempts > 1 {
			t.Fatal("the first marked board is not unique")
		}
		return sudoku(6, variants...)(m)
	}}}.Make(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	for i, marks := range []int{
		len(spec.Clones), len(spec.Even), len(spec.ExtraRegions), len(spec.Inequalities), len(spec.Cages),
		len(spec.Palindromes), len(spec.Quadruples), len(spec.Thermometers), len(spec.Top), len(spec.X),
	} {
		if marks == 0 {
			t.Errorf("%s has no marks", variants[i])
		}
	}
}

func TestNumberOptimizersNeedTheirRule(t *testing.T) {
	for _, attempt := range []func(*maker) puzzle.Spec{skyscrapers(5, true), magnets(4, true), mastermind(4, true)} {
		spec, err := Kind{recipe: recipe{attempt: attempt}}.Make(t.Context(), 1)
		if err != nil {
			t.Fatal(err)
		}
		spec.Optimize = false
		if got := genre.Solve(t.Context(), spec).Status; got != puzzle.StatusMultiple {
			t.Errorf("%s without its optimizer is %s", spec.Genre, got)
		}
	}
}
