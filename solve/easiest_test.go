package solve_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func TestEasiestHintsFollowFromTheirCluesByNamedRules(t *testing.T) {
	const steps = 2
	paths, _ := filepath.Glob("../internal/genre/examples/*.json")
	if len(paths) == 0 {
		t.Fatal("there are no examples")
	}
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".json")
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			spec, _ := genre.Example(name)
			p, err := genre.Parse(spec)
			if err != nil {
				t.Fatal(err)
			}
			answers, err := p.Problem.Answers(t.Context(), 1)
			if err != nil {
				t.Fatal(err)
			}
			if n, err := solve.Unnamed(t.Context(), p.Problem, answers[0]); n > 0 || err != nil {
				t.Errorf("%d requirements belong to no rule (%v)", n, err)
			}
			var made []puzzle.Mark
			for range steps {
				hint, err := p.Problem.EasiestHint(t.Context(), answers[0], made)
				if err != nil {
					t.Fatal(err)
				}
				if forced, err := solve.Forces(t.Context(), p.Problem, answers[0], made, hint); !forced {
					t.Fatalf("%v do not force %+v (%v)", hint.Clues, hint, err)
				}
				made = append(made, hint.Marks...)
			}
		})
	}
}
