package referee

import (
	"context"

	"github.com/gridlens/gridlens/internal/effort"
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/internal/suspect"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/puzzle"
)

// A reading that is in doubt anyway gets a shorter search for suspects, and none if one change is unlikely to mend it.
const (
	mostDoubtsToSuspect = 3
	doubtedEffort       = 1000
)

// withSuspects returns an outcome's record with the conflict and the suspects, if it has no solution.
func withSuspects(ctx context.Context, o outcome, doubts int) puzzle.Record {
	if o.record.Status != puzzle.StatusNone || doubts > mostDoubtsToSuspect {
		return o.record
	}
	if doubts > 0 {
		ctx = effort.Limit(ctx, doubtedEffort)
	}
	if p, err := genre.Parse(*o.record.Puzzle); err == nil {
		suspect.Explain(ctx, p, &o.record, rivalsOf(o.reading, o.shown()))
	}
	return o.record
}

// rivalsOf returns the readings that were not taken, as a puzzle's tokens have them.
func rivalsOf(reading transcribe.Reading, s *scene.Scene) (rivals []suspect.Rival) {
	spelt := func(option transcribe.Option) string {
		if d, ok := scene.DirectionOf(option.Value); ok {
			return d.Symbol()
		}
		return option.Value
	}
	for _, choice := range reading.Choices {
		// A side's clues are one token, however deep they stand.
		cell := puzzle.Cell{Row: min(max(choice.Key.Cell.Row, -1), s.Rows), Col: min(max(choice.Key.Cell.Col, -1), s.Cols)}
		taken := choice.Options[choice.Taken]
		for _, option := range choice.Options {
			if option.Value != taken.Value && taken.Chance > 0 {
				rivals = append(rivals, suspect.Rival{Cell: cell, From: spelt(taken), To: spelt(option), Odds: option.Chance / taken.Chance})
			}
		}
	}
	return rivals
}
