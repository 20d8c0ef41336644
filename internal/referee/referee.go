package referee

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/puzzle"
)

// The odds of a mark's other reading against the one taken decide what becomes of it.
const (
	rivalOdds       = 0.015 // from here on it must be ruled out before the puzzle counts as read
	doubtOdds       = 0.08  // from here on it is named when the puzzle does not work
	repairOdds      = 0.02  // from here on it may be taken, if the genre is known and the first reading fails
	blindRepairOdds = 0.05  // the same, when the genre is a guess too
	mostSingles     = 60    // changes tried alone
	mostPaired      = 12    // changes tried in pairs
)

// outcome is what a board comes to as one genre.
type outcome struct {
	genre     *genre.Genre
	reading   transcribe.Reading
	record    puzzle.Record
	promising bool // it solves, but not beyond doubt
}

// change takes another reading of one mark.
type change struct {
	choice transcribe.Choice
	option int
}

func (c change) odds() float64 {
	return c.choice.Options[c.option].Confidence / c.choice.Options[c.choice.Taken].Confidence
}

// referee tests readings of one board as one genre.
type referee struct {
	genre *genre.Genre
	board *mark.Board
	given puzzle.Spec
}

func newReferee(g *genre.Genre, board *mark.Board, given puzzle.Spec) referee {
	given.Genre = g.Name
	return referee{g, board, given}
}

// attempt reads a board as one genre, repairs the reading if it must, and accepts it only if no rival works as well.
func attempt(ctx context.Context, g *genre.Genre, board *mark.Board, given puzzle.Spec, known bool) outcome {
	r := newReferee(g, board, given)
	first := r.try(ctx, nil)
	o, changes := first, []change(nil)
	if !slices.Contains([]puzzle.Status{puzzle.StatusUnique, puzzle.StatusAnswered, puzzle.StatusTimeout, puzzle.StatusUnsupported}, o.record.Status) {
		least := blindRepairOdds
		if known {
			least = repairOdds
		}
		o, changes = r.repair(ctx, first, least)
	}
	if o.record.Status != puzzle.StatusUnique {
		r.explain(ctx, &o, known)
		return o
	}
	if o.record.Doubts = r.rivals(ctx, first.reading, o, changes); len(o.record.Doubts) > 0 {
		o.promising, o.record = true, r.unreadable(o.record, o.record.Doubts)
		return o
	}
	for _, c := range changes {
		o.record.Corrections = append(o.record.Corrections, puzzle.Correction{Cell: c.choice.Key.Cell, From: c.choice.Options[0].Text, To: c.choice.Options[c.option].Text})
	}
	return o
}

// changesOf lists a reading's other options down to the given odds, likeliest first.
func changesOf(reading transcribe.Reading, leastOdds float64, rivals bool) []change {
	var changes []change
	for _, choice := range reading.Choices {
		for i, option := range choice.Options {
			if c := (change{choice, i}); i != choice.Taken && c.odds() >= leastOdds && (rivals || !option.RivalOnly) {
				changes = append(changes, c)
			}
		}
	}
	slices.SortStableFunc(changes, func(a, b change) int { return cmp.Compare(b.odds(), a.odds()) })
	return changes
}

// read transcribes the board with some changes. The record has a status only if there is nothing to solve.
func (r referee) read(changes []change) outcome {
	picks := map[transcribe.Key]int{}
	for _, c := range changes {
		picks[c.choice.Key] = c.option
	}
	reading := transcribe.Run(r.genre.Reader, r.board, r.given, picks)
	o := outcome{genre: r.genre, reading: reading, record: puzzle.Record{Puzzle: &reading.Spec}}
	switch {
	case reading.Answered:
		o.record = puzzle.Record{Status: puzzle.StatusAnswered, Message: "this grid already has an answer in it"}
	case len(reading.Problems) > 0:
		o.record = r.unreadable(o.record, reading.Problems)
	}
	return o
}

// try reads the board with some changes, and solves it.
func (r referee) try(ctx context.Context, changes []change) outcome {
	o := r.read(changes)
	if o.record.Status != "" {
		return o
	}
	o.record = r.settle(ctx, o.reading)
	// The weakest mark decides, since one misread clue spoils the puzzle.
	o.record.Confidence = 1
	for _, choice := range o.reading.Choices {
		o.record.Confidence = min(o.record.Confidence, math.Ceil(100*choice.Options[choice.Taken].Confidence)/100)
	}
	return o
}

func (r referee) solve(ctx context.Context, spec puzzle.Spec) puzzle.Record {
	p, err := genre.Parse(spec)
	if err == nil {
		return p.Solve(ctx)
	}
	record := genre.Refusal(spec, err)
	if record.Status == puzzle.StatusError {
		record.Status, record.Message = puzzle.StatusUnreadable, fmt.Sprintf("what was read is no %s: %s", r.genre.Title, record.Message)
	}
	return record
}

// settle solves a reading. What the picture does not show is supplied, if one value alone makes the puzzle unique.
func (r referee) settle(ctx context.Context, reading transcribe.Reading) puzzle.Record {
	if reading.Gap == nil {
		return r.solve(ctx, reading.Spec)
	}
	var solved []puzzle.Record
	for _, fill := range reading.Gap.Fills {
		spec := reading.Spec
		fill(&spec)
		switch record := r.solve(ctx, spec); record.Status {
		case puzzle.StatusTimeout:
			return record
		case puzzle.StatusUnique:
			record.Inferred = []string{reading.Gap.Field}
			solved = append(solved, record)
		}
	}
	if len(solved) == 1 {
		return solved[0]
	}
	return puzzle.Record{Status: puzzle.StatusUnreadable, Puzzle: &reading.Spec,
		Message: fmt.Sprintf("could not read or work out the %s; pass --%[1]s", reading.Gap.Field)}
}

// repair looks for the fewest changes that give a unique solution. It never drops or invents a clue,
// and gives up if two repairs are about as likely.
func (r referee) repair(ctx context.Context, first outcome, leastOdds float64) (outcome, []change) {
	changes := changesOf(first.reading, leastOdds, false)
	if len(first.reading.Problems) > 2 {
		return first, nil
	}
	var singles, pairs [][]change
	for i, c := range changes[:min(len(changes), mostSingles)] {
		singles = append(singles, []change{c})
		for _, earlier := range changes[:i] {
			if i < mostPaired && earlier.choice.Key != c.choice.Key && c.odds()*earlier.odds() >= leastOdds {
				pairs = append(pairs, []change{earlier, c})
			}
		}
	}
	odds := func(set []change) float64 {
		return set[0].odds() * math.Pow(set[len(set)-1].odds(), float64(len(set)-1))
	}
	for _, sets := range [][][]change{singles, pairs} {
		slices.SortStableFunc(sets, func(a, b []change) int { return cmp.Compare(odds(b), odds(a)) })
		var best outcome
		var made []change
		for _, set := range sets {
			if made != nil && odds(set) < doubtOdds*odds(made) {
				break
			}
			switch o := r.try(ctx, set); {
			case o.record.Status == puzzle.StatusTimeout:
				return first, nil
			case o.record.Status != puzzle.StatusUnique:
			case made == nil:
				best, made = o, set
			case !reflect.DeepEqual(o.record.Puzzle, best.record.Puzzle):
				first.promising, first.record = true, r.unreadable(first.record, []puzzle.Doubt{r.doubt(made[0].choice), r.doubt(set[0].choice)})
				return first, nil
			}
		}
		if made != nil {
			return best, made
		}
	}
	return first, nil
}

// explain lays the blame for a puzzle with no solution or several on its doubtful marks, if it has any.
func (r referee) explain(ctx context.Context, o *outcome, known bool) {
	if status := o.record.Status; !known || status != puzzle.StatusNone && status != puzzle.StatusMultiple {
		return
	}
	var doubts []puzzle.Doubt
	for _, choice := range o.reading.Choices {
		if choice.Options[choice.Taken].Confidence < 0.85 || len(choice.Options) > 1 && (change{choice, 1}).odds() >= doubtOdds {
			doubts = append(doubts, r.doubt(choice))
		}
	}
	if len(doubts) > 0 {
		o.record = r.unreadable(o.record, doubts)
	} else if p, err := genre.Parse(*o.record.Puzzle); err == nil {
		p.Explain(ctx, &o.record)
	}
}

func (r referee) doubt(choice transcribe.Choice) puzzle.Doubt {
	d := puzzle.Doubt{Cell: choice.Key.Cell}
	for _, option := range choice.Options[:min(len(choice.Options), 3)] {
		if len(d.Choices) < 2 || option.Confidence >= doubtOdds*choice.Options[0].Confidence {
			d.Choices = append(d.Choices, option.Text)
		}
	}
	choices := strings.ReplaceAll(strings.Join(d.Choices, " or "), puzzle.Empty, "nothing")
	d.Message = fmt.Sprintf("the %s %s could be %s", choice.Key.Part, d.Cell.Place(r.board.Rows, r.board.Cols), choices)
	return d
}

// unreadable keeps a record's reading, so that it can be corrected, and drops its answer.
func (r referee) unreadable(record puzzle.Record, doubts []puzzle.Doubt) puzzle.Record {
	const mostNamed = 3
	doubts = slices.CompactFunc(doubts, func(a, b puzzle.Doubt) bool { return a.Message == b.Message })
	var messages []string
	for _, d := range doubts[:min(len(doubts), mostNamed)] {
		messages = append(messages, d.Message)
	}
	if len(doubts) > mostNamed {
		messages = append(messages, fmt.Sprintf("and %d more", len(doubts)-mostNamed))
	}
	if r.board.Blurred {
		messages = append(messages, "the picture is too blurred or small: take it again, nearer and in focus")
	}
	return puzzle.Record{Status: puzzle.StatusUnreadable, Puzzle: record.Puzzle, Confidence: record.Confidence, Doubts: doubts, Message: strings.Join(messages, "; ")}
}
