package genre

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
)

// glanceTime is how long each genre gets to fit a board that does not name its own.
const glanceTime = 1500 * time.Millisecond

// Read returns the record of a board on a picture. given holds what the user has said: any of
// the genre, variants, optimizer, stars, fleet and words. The context's deadline is the time limit.
func Read(ctx context.Context, board *mark.Board, given puzzle.Spec) puzzle.Record {
	heading, borrowed := headingOf(board, given.Genre != "")
	record := readHeaded(ctx, board, given, heading, borrowed)
	record.Format = puzzle.Format
	if !borrowed {
		record.Title = heading.Title
	}
	return record
}

// headingOf gathers what the lines above a board say, up to the first that names a genre.
// A borrowed heading was first another board's, or stands on the page before.
func headingOf(board *mark.Board, ownOnly bool) (heading Heading, borrowed bool) {
	for caption := range board.Captions {
		named := heading.Title != ""
		if caption.Borrowed && (ownOnly || named) {
			break
		}
		h, ok := ReadHeading(caption.Text)
		switch {
		case !ok, caption.Borrowed && h.Optimize && h.Genre == nil:
			continue
		case h.Genre == nil && h.Unknown == "" && len(h.Variants) == 0:
			heading.Optimize = true
			continue
		case named: // A section's heading names the genre of a variant below it.
			heading.Genre = h.Genre
		default:
			h.Optimize = h.Optimize || heading.Optimize
			heading, borrowed = h, caption.Borrowed
		}
		if h.Genre != nil || h.Unknown != "" {
			break
		}
	}
	return heading, borrowed
}

func readHeaded(ctx context.Context, board *mark.Board, given puzzle.Spec, heading Heading, borrowed bool) puzzle.Record {
	headed := given
	headed.Optimize = given.Optimize || heading.Optimize
	if given.Genre != "" {
		g, err := Find(given.Genre)
		if err != nil {
			record := refusal(given, err)
			record.Puzzle = nil
			return record
		}
		if len(given.Variants) == 0 && (heading.Genre == g || heading.Genre == nil && g.takes(heading.Variants)) {
			headed.Variants = heading.Variants
		}
		return g.attempt(ctx, board, headed, true).record
	}
	if len(given.Variants) == 0 {
		headed.Variants = heading.Variants
	}
	switch {
	case heading.Unknown != "":
		// A heading on the page before may have ended there; one on this page is believed.
		return puzzle.Record{Status: puzzle.StatusUnsupported, Message: fmt.Sprintf(
			"%s is not a genre or variant that gridlens knows; if this board is something else, name it with --genre", heading.Unknown)}
	case !borrowed && heading.Genre != nil:
		return heading.Genre.attempt(ctx, board, headed, true).record
	case !borrowed:
		return readUnaided(ctx, board, headed)
	}
	// A borrowed heading is only a suggestion, for when the marks alone do not settle it.
	record := readUnaided(ctx, board, given)
	if record.Status == puzzle.StatusUnique {
		return record
	}
	var suggested puzzle.Record
	if heading.Genre != nil {
		suggested = heading.Genre.attempt(ctx, board, headed, true).record
	} else {
		suggested = readUnaided(ctx, board, headed)
	}
	if suggested.Status == puzzle.StatusUnique || suggested.Status == puzzle.StatusAnswered {
		return suggested
	}
	return record
}

func (g *Genre) takes(variants []string) bool {
	return !slices.ContainsFunc(variants, func(name string) bool {
		v, _ := FindVariant(name)
		return !slices.Contains(g.Variants, v.Name)
	})
}

// readUnaided tries every genre, and lets the solver say which one the marks make a puzzle of.
func readUnaided(ctx context.Context, board *mark.Board, given puzzle.Spec) puzzle.Record {
	var solved, slow, near []outcome
	for _, g := range table {
		if !g.takes(given.Variants) || given.Optimize && g.Optimizer == "" {
			continue
		}
		glance, cancel := context.WithTimeout(ctx, glanceTime)
		o := g.attempt(glance, board, given, false)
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
		if o = o.genre.attempt(ctx, board, given, false); o.record.Status == puzzle.StatusTimeout {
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
		return misses[i].genre.attempt(ctx, board, given, true).record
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
			status := referee{o.genre, board, given}.settle(glance, o.reading).Status
			cancel()
			if status == puzzle.StatusUnique {
				return o.record
			}
		}
	}
	return puzzle.Record{Status: puzzle.StatusUnsupported, Message: "no genre that gridlens knows makes a puzzle of this board as it was read; " +
		"if it is one of `gridlens genres`, name it with --genre to see what is amiss"}
}
