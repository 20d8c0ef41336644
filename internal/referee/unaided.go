package referee

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/puzzle"
)

// glanceTime is how long each genre gets to fit a board that does not name its own.
const glanceTime = 1500 * time.Millisecond

// readUnaided tries every genre whose marks are there, and lets the solver say which one the marks make a puzzle of.
func readUnaided(ctx context.Context, board *mark.Board, given puzzle.Spec) puzzle.Record {
	var solved, slow, near []outcome
	marks := transcribe.MarksOn(board)
	for _, g := range genre.All() {
		if !g.Takes(given.Variants) || given.Optimize && g.Optimizer == "" {
			continue
		}
		// A named variant may put all the clues elsewhere. A genre that cannot be solved may still say what is amiss.
		if len(given.Variants) == 0 && !g.Fits(marks) {
			near = append(near, newReferee(g, board, given).read(nil))
			continue
		}
		glance, cancel := context.WithTimeout(ctx, glanceTime)
		o := attempt(glance, g, board, given, false)
		cancel()
		switch o.record.Status {
		case puzzle.StatusUnique:
			solved = append(solved, o)
		case puzzle.StatusTimeout:
			slow = append(slow, o)
		default:
			near = append(near, o)
		}
	}
	for _, o := range slow {
		if len(solved) > 0 {
			break
		}
		if o = attempt(ctx, o.genre, board, given, false); o.record.Status == puzzle.StatusTimeout {
			o.record.Message = fmt.Sprintf("the time limit ended the search, while trying the board as %s; name the genre with --genre, or raise --timeout", o.genre.Name)
			return o.record
		} else if o.record.Status == puzzle.StatusUnique {
			solved = append(solved, o)
		}
	}
	switch len(solved) {
	case 0:
		return nearestMiss(ctx, board, given, near)
	case 1:
		solved[0].record.Inferred = append(solved[0].record.Inferred, "genre")
		return solved[0].record
	}
	var names []string
	for _, o := range solved {
		names = append(names, o.genre.Name)
	}
	return puzzle.Record{Status: puzzle.StatusUnreadable, Message: "the board works as " + strings.Join(names, " and as ") + "; say which with --genre"}
}

// nearestMiss says what it can of a board that no genre solves.
func nearestMiss(ctx context.Context, board *mark.Board, given puzzle.Spec, misses []outcome) puzzle.Record {
	if i := slices.IndexFunc(misses, func(o outcome) bool { return o.reading.Certain }); i >= 0 {
		return attempt(ctx, misses[i].genre, board, given, true).record
	}
	if i := slices.IndexFunc(misses, func(o outcome) bool { return o.promising }); i >= 0 {
		return misses[i].record
	}
	// Ink that a genre cannot explain is its answer, or a blot, only if the rest makes a puzzle of that genre.
	for _, o := range misses {
		if o.reading.Answered && o.reading.Drawn {
			return o.record
		}
		if problems := len(o.reading.Problems); o.reading.Answered || problems > 0 && problems <= 3 {
			glance, cancel := context.WithTimeout(ctx, glanceTime)
			status := newReferee(o.genre, board, given).settle(glance, o.reading).Status
			cancel()
			if status == puzzle.StatusUnique {
				return o.record
			}
		}
	}
	return puzzle.Record{Status: puzzle.StatusUnsupported, Message: "no genre that gridlens knows makes a puzzle of this board as it was read; " +
		"if it is one of `gridlens genres`, name it with --genre to see what is amiss"}
}
