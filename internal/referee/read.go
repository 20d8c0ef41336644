// Package referee decides which reading of a board to believe, and as which genre, by solving the candidates.
package referee

import (
	"cmp"
	"context"

	"github.com/gridlens/gridlens/internal/heading"
	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/puzzle"
)

// Read returns the record of a board on a picture, and the scene that it was read from. given holds what the user has said:
// any of the genre, variants, optimizer, stars, fleet and words. The context's deadline is the time limit.
// The scene is nil if the board is no puzzle at all, but a table or a grid to work in.
func Read(ctx context.Context, board *mark.Board, given puzzle.Spec) (puzzle.Record, *scene.Scene) {
	story := heading.Tell(board, given.Genre != "")
	o := readHeaded(ctx, board, given, story)
	if isScrap(o, board.Scenes[0], given.Genre != "" || story.Genre != nil && !story.Borrowed || story.HasPoints()) {
		return o.record, nil
	}
	switch {
	case cameToNothing(o.record) && board.SolvedCopy:
		o.record = puzzle.Record{Status: puzzle.StatusAnswered, Message: "this grid is a solved copy of another on its page"}
	case cameToNothing(o.record) && story.AmongAnswers():
		o.record = puzzle.Record{Status: puzzle.StatusAnswered, Message: "this grid stands among the answers"}
	}
	o.record.Format = puzzle.Format
	if story.Describe(&o.record); board.SolvedCopy && o.record.Status == puzzle.StatusAnswered {
		o.record.MaxPoints = 0 // They are the blank board's.
	}
	return o.record, cmp.Or(o.shown(), board.Scenes[0])
}

// isScrap reports whether a board that came to nothing is bare, too small to be worth a word, or only some pattern in the picture.
func isScrap(o outcome, s *scene.Scene, named bool) bool {
	const smallest, sure = 16, 0.98 // cells, and the chance of one
	cells := 0
	for c := range s.Cells(0) {
		if s.At(scene.In(c), scene.Place).Of(scene.Yes) > sure {
			cells++
		}
	}
	wordless := transcribe.MarksOn(s, 0.7)&(transcribe.NumberMarks|transcribe.LetterMarks|transcribe.OutsideMarks) == 0
	switch {
	case o.record.Status == puzzle.StatusUnique, o.record.Status == puzzle.StatusError:
		return false
	case s.Loose: // Round buttons and the numbers of a list look like islands.
		return !o.promising && (o.genre == nil || !o.genre.Fits(transcribe.IslandMarks))
	case wordless && cells < smallest && (!named || cells < s.Rows*s.Cols):
		return true
	case o.promising, o.genre != nil && o.genre.Needs == 0:
		return false
	case wordless && !named && cells < min(2*smallest, s.Rows*s.Cols*4/5): // a logo of blocks
		return true
	}
	return transcribe.IsBare(s) || o.genre == nil && !named && s.Rows*s.Cols < smallest
}

func cameToNothing(record puzzle.Record) bool {
	return record.Status == puzzle.StatusUnreadable || record.Status == puzzle.StatusUnsupported || record.Status == puzzle.StatusNone
}
