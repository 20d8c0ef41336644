package effort_test

import (
	"context"
	"math"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/gridlens/gridlens/internal/effort"
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

const plenty = 100_000

// solved returns a record without its time, and the ticks that it took.
func solved(ctx context.Context, spec puzzle.Spec, units int) (puzzle.Record, int64) {
	ctx = effort.Limit(ctx, units)
	before := effort.Of(ctx).Left()
	record := genre.Solve(ctx, spec)
	record.Seconds = 0
	return record, before - effort.Of(ctx).Left()
}

func TestWorkCountsAgainstEveryEnclosingLimit(t *testing.T) {
	outer := effort.Limit(t.Context(), 3)
	first, second := effort.Limit(outer, 2), effort.Limit(outer, 2)
	if err := effort.Of(first).Spend(2 * effort.Unit); err == nil || !effort.Spent(first) || effort.Spent(outer) || effort.Spent(second) {
		t.Errorf("only the first should be spent: %v", err)
	}
	if err := effort.Of(second).Spend(effort.Unit); err == nil || !effort.Spent(outer) || !effort.Spent(second) {
		t.Errorf("the outer one should be spent, and with it the second: %v", err)
	}
	for units, want := range map[int]bool{math.MinInt: true, 0: true, 1: false, math.MaxInt: false} {
		if got := effort.Spent(effort.Limit(t.Context(), units)); got != want {
			t.Errorf("a limit of %d is spent: %v", units, got)
		}
	}
	if effort.Spent(t.Context()) {
		t.Error("a context without a limit is spent")
	}
}

func TestEverySampleTakesTheSameWorkEachTime(t *testing.T) {
	paths, err := filepath.Glob("../../samples/puzzles/*.json")
	if len(paths) == 0 {
		t.Fatal("no samples", err)
	}
	for _, path := range paths {
		truth, err := puzzletest.LoadTruth(t.Context(), path)
		if err != nil {
			t.Fatal(err)
		}
		_, ticks := solved(t.Context(), truth.Spec, plenty)
		units := int(ticks / effort.Unit)
		if record, again := solved(t.Context(), truth.Spec, units+1); record.Status != puzzle.StatusUnique || again != ticks {
			t.Errorf("%s took %d ticks, and then was %s after %d", path, ticks, record.Status, again)
		}
		if record, _ := solved(t.Context(), truth.Spec, units/2); record.Status != puzzle.StatusTimeout {
			t.Errorf("%s is %s with half of its %d units", path, record.Status, units)
		}
	}
}

func TestHardMisfitsStopAtTheSamePoint(t *testing.T) {
	const units = 150
	// Clues like those of a 17x17 Cave. Fillomino has a search of its own, and the other goes to CaDiCaL.
	for name, density := range map[string]float64{"choco-banana": 0.05, "fillomino": 0.17} {
		grid := puzzletest.Scatter(rand.New(rand.NewPCG(2, 1)), 17, 17, density, "6", "7", "8", "9", "10", "12", "14")
		spec := puzzle.Spec{Genre: name, Grid: grid}
		_, first := solved(t.Context(), spec, units)
		for range 2 {
			outer := effort.Limit(t.Context(), units)
			record, ticks := solved(outer, spec, plenty)
			if record.Status != puzzle.StatusTimeout || !effort.Spent(outer) || ticks != first || ticks > 2*units*effort.Unit {
				t.Errorf("%s is %s after %d ticks, and first took %d", name, record.Status, ticks, first)
			}
		}
	}
}

func TestExplainingDrawsOnTheAllowance(t *testing.T) {
	spec := puzzle.Spec{Genre: "slitherlink", Grid: []string{"3 0 . .", "0 . . 2", ". . 1 .", ". 2 . ."}}
	free := genre.Solve(t.Context(), spec)
	free.Seconds = 0
	if limited, _ := solved(t.Context(), spec, plenty); len(free.Conflict) == 0 || !reflect.DeepEqual(limited, free) {
		t.Errorf("with a limit %+v, and without %+v", limited, free)
	}
	p := puzzletest.Parse(t, spec)
	record := p.Solve(t.Context())
	if p.Explain(effort.Limit(t.Context(), 0), &record); record.Status != puzzle.StatusNone || len(record.Conflict) > 0 {
		t.Errorf("explained without any allowance: %+v", record)
	}
}
