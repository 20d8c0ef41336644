package drawing

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/puzzle"
)

func TestHintsDrawAndNameEachGenresOwnPiece(t *testing.T) {
	for _, c := range []struct {
		genre, says string
		kind        puzzle.Kind
	}{
		{"star-battle", "holds a star", puzzle.Star}, {"akari", "holds a bulb", puzzle.Bulb},
		{"minesweeper", "holds a mine", puzzle.Mine}, {"tents", "holds a tent", puzzle.Tent},
	} {
		spec, err := genre.Example(c.genre)
		if err != nil {
			t.Fatal(err)
		}
		advice := genre.Hint(t.Context(), puzzle.Attempt{Puzzle: spec})
		for advice.Status == puzzle.OutcomeStep && !strings.Contains(advice.Message, "holds") {
			advice = genre.Hint(t.Context(), advice.Attempt)
		}
		_, step := HintShapes(advice)
		if !strings.Contains(advice.Message, c.says) || !slices.ContainsFunc(step, func(s puzzle.Shape) bool { return s.Kind == c.kind }) {
			t.Errorf("%s: %q is drawn as %v", c.genre, advice.Message, step)
		}
	}
}
