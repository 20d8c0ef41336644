package referee

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/puzzle"
)

// doubtOdds is the odds of a mark's other reading from which it is named when the puzzle does not work.
const doubtOdds = 0.05

const answeredMessage = "this grid already has an answer in it"

// outcome is what one reading of a board comes to as one genre.
type outcome struct {
	candidate
	genre     *genre.Genre
	reading   transcribe.Reading
	record    puzzle.Record
	promising bool // it solves, but not beyond doubt
	settled   bool // its own text rules it out, whatever another board's suggests
}

// shown returns the scene whose rows and columns the reading has.
func (o outcome) shown() *scene.Scene { return cmp.Or(o.reading.Reframed, o.scene) }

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
	o := newReferee(g, board, given).search(ctx, known)
	if status := o.record.Status; known && (status == puzzle.StatusNone || status == puzzle.StatusMultiple) {
		explain(ctx, &o)
	}
	return o
}

// read transcribes a candidate. The record has a status only if there is nothing to solve.
func (r referee) read(c candidate) outcome {
	reading := transcribe.Run(r.genre.Reader, c.scene, r.board.Beside, r.given, c.picks())
	o := outcome{candidate: c, genre: r.genre, reading: reading, record: puzzle.Record{Puzzle: &reading.Spec}}
	switch {
	case reading.Answered:
		o.record = puzzle.Record{Status: puzzle.StatusAnswered, Message: answeredMessage}
	case len(reading.Problems) > 0:
		o.record = unreadable(o.record, c.scene, reading.Problems)
	}
	return o
}

// try reads a candidate, and solves it.
func (r referee) try(ctx context.Context, c candidate) outcome {
	o := r.read(c)
	if o.record.Status != "" {
		return o
	}
	o.record = r.settle(ctx, o.reading)
	// The weakest mark decides, since one misread clue spoils the puzzle.
	o.record.Confidence = 1
	for _, choice := range o.reading.Choices {
		o.record.Confidence = min(o.record.Confidence, math.Ceil(100*choice.Options[choice.Taken].Chance)/100)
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
	for i, fill := range reading.Gap.Fills {
		spec := reading.Spec
		fill(&spec)
		record := r.solve(ctx, spec)
		record.Inferred = []string{reading.Gap.Field}
		switch {
		case record.Status == puzzle.StatusTimeout, reading.Gap.InOrder && (record.Status != puzzle.StatusNone || i == len(reading.Gap.Fills)-1):
			return record
		case record.Status == puzzle.StatusUnique:
			solved = append(solved, record)
		}
	}
	if len(solved) == 1 {
		return solved[0]
	}
	return puzzle.Record{Status: puzzle.StatusUnreadable, Puzzle: &reading.Spec,
		Message: fmt.Sprintf("could not read or work out the %s; pass --%[1]s", reading.Gap.Field)}
}

// explain lays the blame for a puzzle with no solution or several on what is doubtful in its reading, if anything is.
func explain(ctx context.Context, o *outcome) {
	doubts := slices.Clone(o.reading.Caveats)
	for _, choice := range o.reading.Choices {
		if choice.Options[0].Chance < 0.85 || len(choice.Options) > 1 && (change{choice, 1}).odds() >= doubtOdds {
			doubts = append(doubts, doubtOf(choice, o.shown()))
		}
	}
	if o.record = withSuspects(ctx, *o, len(doubts)); len(doubts) > 0 {
		suspects := o.record.Suspects
		o.record = unreadable(o.record, o.scene, doubts)
		o.record.Suspects = suspects
	}
}

func doubtOf(choice transcribe.Choice, s *scene.Scene) puzzle.Doubt {
	d := puzzle.Doubt{Cell: choice.Key.Cell}
	for _, option := range choice.Options[:min(len(choice.Options), 3)] {
		if len(d.Choices) < 2 || option.Chance >= doubtOdds*choice.Options[0].Chance {
			d.Choices = append(d.Choices, option.Value)
		}
	}
	choices := strings.ReplaceAll(strings.Join(d.Choices, " or "), puzzle.Empty, "nothing")
	d.Message = fmt.Sprintf("the %s %s could be %s", choice.Key.Part, d.Cell.Place(s.Rows, s.Cols), choices)
	return d
}

// unreadable keeps a record's reading, so that it can be corrected, and drops its answer.
func unreadable(record puzzle.Record, s *scene.Scene, doubts []puzzle.Doubt) puzzle.Record {
	const mostNamed = 3
	doubts = slices.CompactFunc(doubts, func(a, b puzzle.Doubt) bool { return a.Message == b.Message })
	var messages []string
	for _, d := range doubts[:min(len(doubts), mostNamed)] {
		messages = append(messages, d.Message)
	}
	if len(doubts) > mostNamed {
		messages = append(messages, fmt.Sprintf("and %d more", len(doubts)-mostNamed))
	}
	if s.Blurred {
		messages = append(messages, "the picture is too blurred or small: take it again, nearer and in focus")
	}
	return puzzle.Record{Status: puzzle.StatusUnreadable, Puzzle: record.Puzzle, Confidence: record.Confidence, Doubts: doubts, Message: strings.Join(messages, "; ")}
}
