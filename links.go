package gridlens

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/drawing"
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/overlay"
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
	rules := []string{cmp.Or(record.Rules, p.Genre.Rules)}
	for _, name := range p.Spec.Variants {
		if v, known := genre.FindVariant(name); known {
			rules = append(rules, v.Title+": "+v.Rules)
		}
	}
	if p.Spec.Optimize {
		rules = append(rules, "Optimizer: "+p.Genre.Optimizer)
	}
	board, _ := drawing.Board(record)
	return link.Penpa(about(board, record.Author, rules, record.Doubts), board.Clues, board.Answer)
}

// PenpaAsDrawn returns the Penpa+ link of a result's Drawing, with its doubts flagged and no answer check.
// The error is ErrNoPuzzle if it has none.
func PenpaAsDrawn(result Result) (string, error) {
	board, ok := result.AsDrawn()
	if !ok {
		return "", ErrNoPuzzle
	}
	rules := []string{result.Record.Rules, board.Notice}
	return link.PenpaAsDrawn(about(board, result.Record.Author, rules, result.Drawing.Doubts), board.Clues, board.Flags)
}

func about(board overlay.Board, author string, rules []string, doubts []puzzle.Doubt) link.About {
	for _, doubt := range doubts {
		rules = append(rules, "Warning: this puzzle was read from a picture, and "+doubt.Message+".")
	}
	if board.Points != "" {
		board.Title += " (" + board.Points + ")"
	}
	return link.About{Title: board.Title, Author: author, Rules: strings.TrimSpace(strings.Join(rules, "\n\n"))}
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
