package drawing

import (
	"errors"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/overlay"
	"github.com/gridlens/gridlens/puzzle"
)

// ErrNoPuzzle reports a record with nothing to link to; its status says why.
var ErrNoPuzzle = errors.New("there is no whole puzzle to link to")

// linkable refuses a puzzle that was not read in full, since a link would hide what is missing.
func linkable(record puzzle.Record) (overlay.Board, error) {
	board, sound := Board(record)
	if !sound || slices.Contains([]puzzle.Status{puzzle.StatusUnreadable, puzzle.StatusUnsupported, puzzle.StatusAnswered}, record.Status) {
		return board, ErrNoPuzzle
	}
	return board, nil
}

// Puzzlink returns the puzz.link URL of a record's puzzle.
func Puzzlink(record puzzle.Record) (string, error) {
	if _, err := linkable(record); err != nil {
		return "", err
	}
	return genre.Puzzlink(*record.Puzzle)
}

// Penpa returns the Penpa+ link of a record's puzzle, with all of its rules, and with an answer check if it is unique.
func Penpa(record puzzle.Record) (string, error) {
	board, err := linkable(record)
	if err != nil {
		return "", err
	}
	g, err := genre.Find(record.Puzzle.Genre)
	if err != nil {
		return "", err
	}
	rules := []string{g.Rules}
	for _, name := range record.Puzzle.Variants {
		if v, known := genre.FindVariant(name); known {
			rules = append(rules, v.Title+": "+v.Rules)
		}
	}
	if record.Puzzle.Optimize {
		rules = append(rules, "Optimizer: "+g.Optimizer)
	}
	return link.Penpa(board.Title, strings.Join(rules, "\n\n"), board.Clues, board.Answer)
}
