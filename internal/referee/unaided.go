package referee

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/effort"
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/puzzle"
)

// The allowances of solving for a board that does not name its genre.
const (
	glanceEffort  = 100  // for each genre
	secondEffort  = 400  // for each that needed more, if none has solved the board
	unaidedEffort = 1200 // for all those together
)

// faintMark is the chance from which a kind of mark lets the genres that need it be tried.
const faintMark = 0.05

// readUnaided tries every genre whose marks are there, and lets the solver say which one the marks make a puzzle of.
func readUnaided(ctx context.Context, board *mark.Board, given puzzle.Spec) outcome {
	first := candidate{scene: board.Scenes[0], odds: 1}
	if blind, _ := transcribe.Blind(first.scene); len(blind) > 0 {
		return outcome{record: unreadable(puzzle.Record{}, first.scene, blind)}
	}
	var solved, slow, near []outcome
	var unfit []*genre.Genre
	sort := func(o outcome) {
		switch o.record.Status {
		case puzzle.StatusUnique:
			solved = append(solved, o)
		case puzzle.StatusTimeout:
			slow = append(slow, o)
		default:
			near = append(near, o)
		}
	}
	marks := transcribe.MarksOn(first.scene, faintMark)
	for _, g := range genre.All() {
		switch {
		case !g.Takes(given.Variants) || given.Optimize && g.Optimizer == "":
		// A named variant may put all the clues elsewhere. A genre that cannot be solved may still say what is amiss.
		case len(given.Variants) == 0 && !g.Fits(marks):
			unfit = append(unfit, g)
		default:
			sort(attempt(effort.Limit(ctx, scaled(glanceEffort, first.scene)), g, board, given, false))
		}
	}
	shared, again := effort.Limit(ctx, scaled(unaidedEffort, first.scene)), slow
	slow = nil
	for _, o := range again {
		switch {
		case len(solved) > 0 && !o.promising:
		case o.reading.Certain || o.promising || given.Optimize:
			sort(attempt(ctx, o.genre, board, given, false))
		default:
			sort(attempt(effort.Limit(shared, scaled(secondEffort, first.scene)), o.genre, board, given, false))
		}
	}
	switch {
	case len(slow) > 0 && ctx.Err() != nil:
		slow[0].record.Message = fmt.Sprintf("the time limit ended the search, while trying the board as %s; name the genre with --genre, or raise --timeout", slow[0].genre.Name)
		return slow[0]
	case len(solved) == 0:
		for _, g := range unfit {
			near = append(near, newReferee(g, board, given).read(first))
		}
		return nearestMiss(ctx, board, given, near)
	case len(solved) == 1:
		solved[0].record.Inferred = append(solved[0].record.Inferred, "genre")
		return solved[0]
	}
	var names []string
	for _, o := range solved {
		names = append(names, o.genre.Name)
	}
	return outcome{promising: true, record: puzzle.Record{Status: puzzle.StatusUnreadable, Message: "the board works as " + strings.Join(names, " and as ") + "; say which with --genre"}}
}

// nearestMiss says what it can of a board that no genre solves.
func nearestMiss(ctx context.Context, board *mark.Board, given puzzle.Spec, misses []outcome) outcome {
	if i := slices.IndexFunc(misses, func(o outcome) bool { return o.reading.Certain }); i >= 0 {
		o := attempt(ctx, misses[i].genre, board, given, true)
		if o.record.Puzzle != nil {
			o.record.Inferred = append(o.record.Inferred, "genre")
		}
		return o
	}
	if i := slices.IndexFunc(misses, func(o outcome) bool { return o.promising }); i >= 0 {
		return misses[i]
	}
	// Ink that a genre cannot explain is its answer, or a blot, only if the rest makes a puzzle of that genre.
	shared := effort.Limit(ctx, scaled(secondEffort, board.Scenes[0]))
	for _, o := range misses {
		if o.reading.Answered && o.reading.Drawn {
			return o
		}
		if problems := len(o.reading.Problems); (o.reading.Answered || problems > 0 && problems <= 3) && !isFluke(o) {
			glance := effort.Limit(shared, scaled(glanceEffort, o.scene))
			if newReferee(o.genre, board, given).settle(glance, o.reading).Status == puzzle.StatusUnique {
				return o
			}
		}
	}
	if i := slices.IndexFunc(misses, func(o outcome) bool {
		return len(o.reading.CutOff) > 0 && len(o.reading.CutOff) == len(o.reading.Problems)
	}); i >= 0 {
		return outcome{record: unreadable(puzzle.Record{}, misses[i].scene, misses[i].reading.CutOff)}
	}
	return outcome{record: puzzle.Record{Status: puzzle.StatusUnsupported, Message: "no genre that gridlens knows makes a puzzle of this board as it was read; " +
		"if it is one of `gridlens genres`, name it with --genre to see what is amiss"}}
}

// isFluke reports a reading that takes only a few of a board's printed numbers. So few have one solution in some genre or other.
func isFluke(o outcome) bool {
	const few = 3
	taken, printed := 0, 0
	for token := range strings.FieldsSeq(strings.Join(o.reading.Spec.Grid, " ")) {
		if token != puzzle.Empty && token != puzzle.OffBoard {
			taken++
		}
	}
	for _, spot := range o.scene.Spots {
		if o.scene.On(spot.Cell()) && spot.Kind.Best() == scene.Clue && !spot.InCorner() {
			printed++
		}
	}
	return taken > 0 && taken <= few && printed > taken && len(o.reading.Problems) > 0
}
