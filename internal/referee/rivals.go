package referee

import (
	"cmp"
	"context"
	"reflect"
	"slices"

	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/puzzle"
)

const (
	mostJoined = 3  // changes in one rival
	mostJoint  = 60 // rivals of several changes
)

// rivals returns the doubts that other readings raise, if they are plausible and make a puzzle too. Changes were made to the first reading.
func (r referee) rivals(ctx context.Context, first transcribe.Reading, o outcome, made []change) (doubts []puzzle.Doubt) {
	raise := func(base []change, set ...change) {
		rival := r.try(ctx, slices.Concat(base, set)).record
		if rival.Status == puzzle.StatusTimeout || rival.Status == puzzle.StatusUnique && !reflect.DeepEqual(rival.Puzzle, o.record.Puzzle) {
			for _, c := range set {
				doubts = append(doubts, r.doubt(c.choice))
			}
		}
	}
	changes := changesOf(o.reading, rivalOdds, true)
	for _, c := range changes {
		if c.option != 0 { // The first reading of a changed mark has failed already.
			raise(made, c)
		}
	}
	// A repair is only as likely as its odds, so it must beat the other ways to mend the first reading by as much.
	if len(made) > 0 {
		others := changesOf(first, rivalOdds*made[0].odds(), true)
		for _, c := range others[:min(len(others), mostSingles)] {
			raise(nil, c)
		}
	}
	// Each of these may be ruled out alone, as two lines are that close a region only together.
	for _, set := range jointChanges(changes) {
		if len(doubts) == 0 {
			raise(made, set...)
		}
	}
	return doubts
}

// jointChanges returns the likeliest sets of changes to different marks, from changes that come likeliest first.
func jointChanges(changes []change) [][]change {
	changes = changes[:min(len(changes), mostPaired)]
	odds := func(set []change) float64 {
		product := 1.0
		for _, c := range set {
			product *= min(c.odds(), 1)
		}
		return product
	}
	sets := [][]change{nil}
	for _, c := range changes {
		for _, set := range sets {
			larger := append(slices.Clone(set), c)
			if len(set) < mostJoined && odds(larger) >= rivalOdds && !slices.ContainsFunc(set, func(other change) bool { return other.choice.Key == c.choice.Key }) {
				sets = append(sets, larger)
			}
		}
	}
	sets = slices.DeleteFunc(sets, func(set []change) bool { return len(set) < 2 })
	slices.SortStableFunc(sets, func(a, b []change) int { return cmp.Compare(odds(b), odds(a)) })
	return sets[:min(len(sets), mostJoint)]
}
