package referee

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/gridlens/gridlens/internal/effort"
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/heading"
	"github.com/gridlens/gridlens/internal/heading/rules"
	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/puzzle"
)

// readHeaded reads a board as the user says, or else as its page does.
func readHeaded(ctx context.Context, board *mark.Board, given puzzle.Spec, s heading.Story) outcome {
	own := s.Rules
	if s.Lent {
		own = rules.Rules{}
	}
	if given.Genre != "" {
		g, err := genre.Find(given.Genre)
		if err != nil {
			record := genre.Refusal(given, err)
			record.Puzzle = nil
			return outcome{record: record}
		}
		h := heading.Heading{Optimize: s.Optimize}
		if s.Genre == g || s.Genre == nil && g.Takes(s.Variants) {
			h.Variants = s.Variants
		}
		return attemptByRules(ctx, g, board, headed(given, h), own)
	}
	if s.Unknown != "" {
		return unsupported("%s is not a genre or variant that gridlens knows; if this board is something else, name it with --genre", s.Unknown)
	}
	var o outcome
	if s.Borrowed {
		o = readByRules(ctx, board, given, nil, own)
	} else {
		o = readByRules(ctx, board, headed(given, s.Heading), s.Genre, own)
	}
	if o.record.Status == puzzle.StatusUnique || o.settled || !s.Borrowed && !s.Lent {
		return o
	}
	// What was written for another board is only a suggestion, for when the marks alone do not settle it.
	suggested := readByRules(ctx, board, headed(given, s.Heading), cmp.Or(s.Genre, s.Rules.Named), s.Rules)
	if suggested.record.Status == puzzle.StatusUnique || suggested.record.Status == puzzle.StatusAnswered {
		return suggested
	}
	return o
}

// headed adds what a heading says to what the user has said.
func headed(given puzzle.Spec, h heading.Heading) puzzle.Spec {
	if given.Optimize = given.Optimize || h.Optimize; len(given.Variants) == 0 {
		given.Variants = h.Variants
	}
	return given
}

func unsupported(format string, args ...any) outcome {
	return outcome{settled: true, record: puzzle.Record{Status: puzzle.StatusUnsupported, Message: fmt.Sprintf(format, args...)}}
}

// readByRules reads a board as a genre, or if that is nil as its rules describe it, and declines it if they add to that genre's.
func readByRules(ctx context.Context, board *mark.Board, given puzzle.Spec, g *genre.Genre, r rules.Rules) outcome {
	var o outcome
	if g != nil {
		o = attemptByRules(ctx, g, board, given, r)
	} else {
		o = readDescribed(ctx, board, given, r)
	}
	if o.genre == nil || o.record.Puzzle == nil {
		return o
	}
	if g != nil && o.isForeign() {
		return unsupported("this board is headed %s, but has many marks that %[1]s has not; if it is one, name it with --genre to see which", g.Title)
	}
	if sentence := r.Added(o.genre, o.record.Puzzle.Variants); sentence != "" {
		return unsupported("the rules add something to %s that gridlens does not know: %.300q; if that changes nothing, pass --genre %s", o.genre.Title, sentence, o.genre.Name)
	}
	return o
}

// isForeign reports whether a clear board has so much that its genre does not explain that it is another puzzle.
func (o outcome) isForeign() bool {
	blind, _ := transcribe.Blind(o.scene)
	return o.record.Status == puzzle.StatusUnreadable && len(o.reading.Problems) > 2*max(o.scene.Rows, o.scene.Cols, 6) &&
		len(blind) == 0 && !o.scene.Blurred && !o.scene.Worked && !o.scene.Handwritten()
}

// readDescribed takes the one genre that the rules describe and that makes a puzzle of the board. Failing that, the marks decide.
func readDescribed(ctx context.Context, board *mark.Board, given puzzle.Spec, r rules.Rules) outcome {
	var solved, unsolved []outcome
	for _, g := range r.Described {
		if !g.Takes(given.Variants) {
			continue
		}
		if o := attemptByRules(effort.Limit(ctx, scaled(unaidedEffort, board.Scenes[0])), g, board, given, r); o.record.Status == puzzle.StatusUnique {
			solved = append(solved, o)
		} else if o.record.Status == puzzle.StatusMultiple {
			unsolved = append(unsolved, o)
		}
	}
	if len(solved) == 1 {
		return solved[0]
	}
	given.Optimize = given.Optimize || r.Optimize
	o := readUnaided(ctx, board, given)
	switch unique := o.record.Status == puzzle.StatusUnique; {
	case unique && len(r.Described) > 0 && !slices.Contains(r.Described, o.genre) && r.Omit(o.genre):
		return unsupported("the board works as %s, but its rules read like those of %s; say which it is with --genre", o.genre.Title, r.Described[0].Title)
	case !unique && len(unsolved) == 1 && r.Added(unsolved[0].genre, unsolved[0].record.Puzzle.Variants) != "":
		return unsolved[0]
	}
	return o
}

// attemptByRules reads a board as one genre, with the variants and counts that its rules state.
// An example may have other counts than the puzzles that the rules were written for.
func attemptByRules(ctx context.Context, g *genre.Genre, board *mark.Board, given puzzle.Spec, r rules.Rules) outcome {
	given.Optimize = given.Optimize || r.Optimize && g.Optimizer != ""
	for _, name := range r.Variants {
		if g.Takes([]string{name}) && !slices.Contains(given.Variants, name) {
			given.Variants = append(slices.Clone(given.Variants), name)
		}
	}
	counted := given
	switch g.Name {
	case "star-battle":
		counted.Stars = cmp.Or(given.Stars, r.Stars)
	case "minesweeper":
		counted.Mines = cmp.Or(given.Mines, r.Mines)
	case "easy-as-abc":
		counted.Letters = cmp.Or(given.Letters, r.Letters)
	}
	o := attempt(ctx, g, board, counted, true)
	if o.record.Status == puzzle.StatusUnique || counted.Stars == given.Stars && counted.Mines == given.Mines && counted.Letters == given.Letters {
		return o
	}
	if uncounted := attempt(ctx, g, board, given, true); uncounted.record.Status == puzzle.StatusUnique && len(uncounted.record.Inferred) == 0 {
		return uncounted
	}
	return o
}
