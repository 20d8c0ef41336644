package gridlens

import (
	"errors"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/drawing"
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/puzzle"
)

// ErrNoPuzzle reports a record with nothing to link to; its status says why.
var ErrNoPuzzle = errors.New("there is no whole puzzle to link to")

// ErrLinkUnsupported marks a sound puzzle or link with a genre, rule or clue that the other side does not have.
var ErrLinkUnsupported = link.ErrUnsupported

// FromPuzzlink returns the puzzle in a puzz.link URL. Nothing is downloaded. The error may wrap ErrLinkUnsupported.
func FromPuzzlink(url string) (puzzle.Spec, error) { return genre.FromPuzzlink(url) }

// Puzzlink returns the puzz.link URL of a record's puzzle. The error may be ErrNoPuzzle, or wrap ErrLinkUnsupported.
func Puzzlink(record puzzle.Record) (string, error) {
	p, err := linkable(record)
	if err != nil {
		return "", err
	}
	return genre.Puzzlink(p.Spec)
}

// Penpa returns the Penpa+ link of a record's puzzle, with all of its rules, and with an answer check if it is unique.
// Its errors are those of Puzzlink.
func Penpa(record puzzle.Record) (string, error) {
	p, err := linkable(record)
	if err != nil {
		return "", err
	}
	rules := []string{p.Genre.Rules}
	for _, name := range p.Spec.Variants {
		if v, known := genre.FindVariant(name); known {
			rules = append(rules, v.Title+": "+v.Rules)
		}
	}
	if p.Spec.Optimize {
		rules = append(rules, "Optimizer: "+p.Genre.Optimizer)
	}
	for _, doubt := range record.Doubts {
		rules = append(rules, "Warning: this puzzle was read from a picture, and "+doubt.Message+".")
	}
	board, _ := drawing.Board(record)
	return link.Penpa(board.Title, strings.Join(rules, "\n\n"), board.Clues, board.Answer)
}

// linkable refuses a puzzle that was not read in full, since a link would hide what is missing.
func linkable(record puzzle.Record) (genre.Parsed, error) {
	partial := []puzzle.Status{puzzle.StatusUnreadable, puzzle.StatusUnsupported, puzzle.StatusAnswered}
	if record.Puzzle == nil || slices.Contains(partial, record.Status) {
		return genre.Parsed{}, ErrNoPuzzle
	}
	p, err := genre.Parse(*record.Puzzle)
	if err != nil {
		return p, ErrNoPuzzle
	}
	return p, nil
}
