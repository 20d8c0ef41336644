// Package referee decides which reading of a board to believe, and as which genre, by solving the candidates.
package referee

import (
	"context"
	"fmt"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/heading"
	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
)

// Read returns the record of a board on a picture. given holds what the user has said: any of
// the genre, variants, optimizer, stars, fleet and words. The context's deadline is the time limit.
func Read(ctx context.Context, board *mark.Board, given puzzle.Spec) puzzle.Record {
	h, borrowed := heading.Of(board.Captions, given.Genre != "")
	record := readHeaded(ctx, board, given, h, borrowed)
	record.Format = puzzle.Format
	if !borrowed {
		record.Title = h.Title
	}
	return record
}

func readHeaded(ctx context.Context, board *mark.Board, given puzzle.Spec, h heading.Heading, borrowed bool) puzzle.Record {
	headed := given
	headed.Optimize = given.Optimize || h.Optimize
	if given.Genre != "" {
		g, err := genre.Find(given.Genre)
		if err != nil {
			record := genre.Refusal(given, err)
			record.Puzzle = nil
			return record
		}
		if len(given.Variants) == 0 && (h.Genre == g || h.Genre == nil && g.Takes(h.Variants)) {
			headed.Variants = h.Variants
		}
		return attempt(ctx, g, board, headed, true).record
	}
	if len(given.Variants) == 0 {
		headed.Variants = h.Variants
	}
	switch {
	case h.Unknown != "":
		// A heading on the page before may have ended there; one on this page is believed.
		return puzzle.Record{Status: puzzle.StatusUnsupported, Message: fmt.Sprintf(
			"%s is not a genre or variant that gridlens knows; if this board is something else, name it with --genre", h.Unknown)}
	case !borrowed && h.Genre != nil:
		return attempt(ctx, h.Genre, board, headed, true).record
	case !borrowed:
		return readUnaided(ctx, board, headed)
	}
	// A borrowed heading is only a suggestion, for when the marks alone do not settle it.
	record := readUnaided(ctx, board, given)
	if record.Status == puzzle.StatusUnique {
		return record
	}
	var suggested puzzle.Record
	if h.Genre != nil {
		suggested = attempt(ctx, h.Genre, board, headed, true).record
	} else {
		suggested = readUnaided(ctx, board, headed)
	}
	if suggested.Status == puzzle.StatusUnique || suggested.Status == puzzle.StatusAnswered {
		return suggested
	}
	return record
}
