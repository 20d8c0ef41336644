package referee

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/gridlens/gridlens/internal/effort"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/puzzle"
)

// The odds of one reading against another decide what becomes of it.
const (
	rivalOdds       = 0.015 // against the winner: from here on, a reading with another answer must be ruled out
	twinOdds        = 0.25  // the same, for another reading with the same answer
	repairOdds      = 0.02  // against the first reading: from here on it may win, if the genre is known
	blindRepairOdds = 0.05  // the same, when the genre is a guess too
	excuseOdds      = 0.002 // from here on, a reading that works keeps us from blaming the puzzle
)

// The limits of one search, besides its allowance of solving.
const (
	mostReadings = 150
	mostChanges  = 4  // in one reading
	mostBranches = 40 // changes tried on top of each reading
	searchEffort = 1500
)

// change takes another reading of one mark.
type change struct {
	choice transcribe.Choice
	option int
}

func (c change) odds() float64 { return c.choice.Options[c.option].Chance / c.choice.Options[0].Chance }

// candidate is one of a board's scenes with some changes to its first reading.
type candidate struct {
	scene   *scene.Scene
	changes []change
	odds    float64 // against the first reading of the first scene
}

func (c candidate) picks() map[transcribe.Key]int {
	picks := map[transcribe.Key]int{}
	for _, ch := range c.changes {
		picks[ch.choice.Key] = ch.option
	}
	return picks
}

func (c candidate) rivalOnly() bool {
	return slices.ContainsFunc(c.changes, func(ch change) bool { return ch.choice.Options[ch.option].RivalOnly })
}

// frontier holds the candidates that are yet to be tried, likeliest first.
type frontier struct {
	queue []candidate
	seen  map[string]bool
}

func (f *frontier) add(c candidate) {
	picks := c.picks()
	keys := slices.SortedFunc(maps.Keys(picks), func(a, b transcribe.Key) int { return cmp.Or(a.Cell.Compare(b.Cell), cmp.Compare(a.Part, b.Part)) })
	name := fmt.Sprintf("%p", c.scene)
	for _, key := range keys {
		name += fmt.Sprint(key, picks[key])
	}
	if !f.seen[name] {
		f.seen[name] = true
		at, _ := slices.BinarySearchFunc(f.queue, c.odds, func(other candidate, odds float64) int { return cmp.Or(cmp.Compare(odds, other.odds), -1) })
		f.queue = slices.Insert(f.queue, at, c)
	}
}

// extend adds the likeliest further changes to an outcome, down to some odds.
func (f *frontier) extend(o outcome, least float64) {
	// A change seldom mends more than two problems.
	if len(o.changes) == mostChanges || len(o.reading.Problems) > 2*(mostChanges-len(o.changes)) {
		return
	}
	var changes []change
	for _, choice := range o.reading.Choices {
		for option := 1; choice.Taken == 0 && option < len(choice.Options); option++ {
			if c := (change{choice, option}); o.odds*c.odds() >= least {
				changes = append(changes, c)
			}
		}
	}
	slices.SortStableFunc(changes, func(a, b change) int { return cmp.Compare(b.odds(), a.odds()) })
	for _, c := range changes[:min(len(changes), mostBranches)] {
		f.add(candidate{o.scene, append(slices.Clone(o.changes), c), o.odds * c.odds()})
	}
}

// search tries a board's readings from the likeliest down. The first that has one solution wins, if it is likely enough;
// but it stands only if no reading about as likely has one too. Without a winner, the first reading is returned.
func (r referee) search(ctx context.Context, known bool) outcome {
	first := r.try(ctx, candidate{scene: r.board.Scenes[0], odds: 1})
	if status := first.record.Status; status == puzzle.StatusAnswered || status == puzzle.StatusTimeout {
		return first
	}
	toWin, least := blindRepairOdds, blindRepairOdds
	if known {
		toWin, least = repairOdds, excuseOdds
	}
	f := frontier{seen: map[string]bool{}}
	for _, s := range r.board.Scenes[1:] {
		f.add(candidate{scene: s, odds: s.Odds})
	}
	allowance := effort.Limit(ctx, scaled(searchEffort, first.scene))
	var winner *outcome
	for o, tried := first, 1; ; tried++ {
		switch unique := o.record.Status == puzzle.StatusUnique; {
		case ctx.Err() != nil || effort.Spent(ctx):
			first.promising = winner != nil
			first.record = puzzle.Record{Status: puzzle.StatusTimeout, Puzzle: first.record.Puzzle, Message: "the time limit ended the search for other readings"}
			return first
		case unique && winner == nil && (o.odds < toWin || o.rivalOnly()):
			return r.contested(first, o)
		case unique && winner == nil:
			winner, least = new(o), rivalOdds*o.odds
		case unique && rivals(*winner, o):
			return r.contested(*winner, o)
		}
		// Until there is a winner, its rivals may lie lower than it can.
		f.extend(o, map[bool]float64{true: rivalOdds * toWin, false: least}[winner == nil])
		if len(f.queue) == 0 || f.queue[0].odds < least {
			break
		}
		if tried == mostReadings || effort.Spent(allowance) {
			if winner != nil && f.queue[0].odds >= twinOdds*winner.odds && !winner.scene.Favoured {
				return r.contested(*winner, outcome{candidate: f.queue[0]})
			}
			break
		}
		o, f.queue = r.try(allowance, f.queue[0]), f.queue[1:]
	}
	if winner == nil {
		return first
	}
	for _, c := range winner.changes {
		winner.record.Corrections = append(winner.record.Corrections, puzzle.Correction{Cell: c.choice.Key.Cell, From: c.choice.Options[0].Value, To: c.choice.Options[c.option].Value})
	}
	return *winner
}

// rivals reports whether a less likely reading that also has one solution puts the winner in doubt.
func rivals(winner, other outcome) bool {
	if reflect.DeepEqual(winner.record.Puzzle, other.record.Puzzle) {
		return false
	}
	return other.odds >= twinOdds*winner.odds && !winner.scene.Favoured || !reflect.DeepEqual(winner.record.Solution, other.record.Solution)
}

// contested declines a reading, and names the marks in which another differs from it.
func (r referee) contested(o, other outcome) outcome {
	var doubts []puzzle.Doubt
	if o.scene != other.scene {
		doubts = append(doubts, puzzle.Doubt{Message: fmt.Sprintf("the board could have %d rows and %d columns, or %d and %d", o.scene.Rows, o.scene.Cols, other.scene.Rows, other.scene.Cols)})
	}
	for _, c := range slices.Concat(o.changes, other.changes) {
		if o.picks()[c.choice.Key] != other.picks()[c.choice.Key] {
			doubts = append(doubts, doubtOf(c.choice, o.shown()))
		}
	}
	o.promising, o.record = true, unreadable(o.record, o.scene, doubts)
	return o
}

// scaled adapts an allowance of solving, made for a board of about 12 by 12, to a larger one.
func scaled(units int, s *scene.Scene) int { return units * max(s.Rows*s.Cols, 150) / 150 }
