package referee

import (
	"context"
	"errors"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/internal/written"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
)

// ReadPrint is Read for the print alone: marks that can be part of an answer are passed over, however many they are.
func ReadPrint(ctx context.Context, board *mark.Board, given puzzle.Spec) (puzzle.Record, *scene.Scene) {
	return Read(ctx, worked(board, func(s *scene.Scene) *scene.Scene { return new(*s) }), given)
}

// readUnderWriting is ReadPrint with a second try, in which a mark that the puzzle does not need may as well be the solver's.
func readUnderWriting(ctx context.Context, board *mark.Board, given puzzle.Spec) (puzzle.Record, *scene.Scene) {
	record, seen := ReadPrint(ctx, board, given)
	if record.Status != puzzle.StatusUnique && seen != nil && seen.Handwritten() && ctx.Err() == nil {
		if other, otherSeen := Read(ctx, worked(board, (*scene.Scene).FavouringHand), given); other.Status == puzzle.StatusUnique {
			return other, otherSeen
		}
	}
	return record, seen
}

// worked returns a board with copies of its scenes, on which an answer is expected.
func worked(board *mark.Board, copyOf func(*scene.Scene) *scene.Scene) *mark.Board {
	other := *board
	other.Scenes = make([]*scene.Scene, len(board.Scenes))
	for i, s := range board.Scenes {
		other.Scenes[i] = copyOf(s)
		other.Scenes[i].Worked = true
	}
	return &other
}

// Judge reads the answer on a board, as seen in one of its scenes, to a puzzle whose record has a unique solution.
// The record need not have been read from this board.
func Judge(board *mark.Board, seen *scene.Scene, solved puzzle.Record) (written.Verdict, error) {
	p, err := genre.Parse(*solved.Puzzle)
	if err != nil {
		return written.Verdict{}, err
	}
	solution, err := parse.Answer(p.Puzzle, *solved.Solution)
	if err != nil {
		return written.Verdict{}, err
	}
	if len(p.Spec.Guesses) > 0 { // Mastermind's answer has a row of its own.
		strip := board.Strip()
		if strip == nil {
			return written.Verdict{}, errors.New("found no row for the answer")
		}
		seen = strip.Scenes[0]
	}
	work, err := written.Read(seen, p.Puzzle, p.Spec)
	if err != nil {
		return written.Verdict{}, err
	}
	return work.Judge(solution), nil
}

// Check is Read for the verdict on a board's answer. It also returns the marks that a hint can start from.
func Check(ctx context.Context, board *mark.Board, given puzzle.Spec) (puzzle.Record, *scene.Scene, []puzzle.Mark) {
	record, seen := readUnderWriting(ctx, board, given)
	byHand := seen != nil && seen.Handwritten()
	switch {
	case record.Status == puzzle.StatusAnswered:
		record.Status, record.Message = puzzle.StatusUnreadable, record.Message+", and the puzzle under its answer could not be read"
	case byHand && (record.Status == puzzle.StatusNone || record.Status == puzzle.StatusMultiple):
		record.Status, record.Conflict = puzzle.StatusUnreadable, nil
		record.Message = "could not tell the print from the writing: as it was read, " + record.Message
	}
	if record.Status != puzzle.StatusUnique {
		record.Alternatives, record.Differences = nil, nil
		return record, seen, nil
	}
	verdict, err := Judge(board, seen, record)
	if err != nil {
		record.Status, record.Message, record.Solution, record.Objective = puzzle.StatusUnreadable, err.Error(), nil, nil
		return record, seen, nil
	}
	verdict.Fill(&record)
	return record, seen, verdict.Marks
}

// plenty is the number of sure marks from which a board is so clearly begun that its print need not be beyond doubt.
const plenty = 8

// finished is the progress from which an answer counts as whole, since a few of its marks may have been missed.
const finished = 0.9

// ReadStarted is Read, but a board on which someone has begun an answer by hand is solved, and its record has what they wrote.
// The marks are as Check's.
func ReadStarted(ctx context.Context, board *mark.Board, given puzzle.Spec) (puzzle.Record, *scene.Scene, []puzzle.Mark) {
	record, seen := Read(ctx, board, given)
	solved, under := record, seen
	if record.Status != puzzle.StatusUnique && ctx.Err() == nil && board.Scenes[0].Handwritten() {
		solved, under = readUnderWriting(ctx, board, given)
	}
	if solved.Status != puzzle.StatusUnique {
		return record, seen, nil
	}
	verdict, err := Judge(board, under, solved)
	switch {
	case err != nil, record.Status == puzzle.StatusUnique && !verdict.Begun, under.Favoured && len(verdict.Marks) < plenty:
		return record, seen, nil
	case record.Status != puzzle.StatusUnique && verdict.Progress >= finished && verdict.Status != puzzle.StatusPartial:
		record.Status, record.Message, record.Puzzle, record.Doubts, record.Confidence = puzzle.StatusAnswered, answeredMessage, nil, nil, 0
		record.Conflict, record.Alternatives, record.Differences, record.Inferred = nil, nil, nil, nil
		return record, under, nil
	default:
		solved.Written = &verdict.Written
	}
	return solved, under, verdict.Marks
}
