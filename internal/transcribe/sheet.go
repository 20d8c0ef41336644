// Package transcribe gives a genre's meaning to the marks on a board, and writes the puzzle as a Spec.
// Each genre claims the marks that it understands; whatever is left over is reported, never ignored.
package transcribe

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
)

// Reading is a board read as one genre.
type Reading struct {
	Spec     puzzle.Spec
	Choices  []Choice
	Problems []puzzle.Doubt // ink that the genre does not explain
	Answered bool           // that ink looks like the genre's answer
	Drawn    bool           // so much of it is a line from cell to cell that it is an answer, whatever the genre
	Certain  bool           // no other genre has such marks
	Gap      *Gap
}

// Choice is a mark with more than one reading.
type Choice struct {
	Key     Key
	Options []Option // likeliest first
	Taken   int
}

// Key names a choice: a cell, and which of its marks.
type Key struct {
	Cell puzzle.Cell
	Part string
}

// Option is one reading of a mark.
type Option struct {
	mark.Guess
	// RivalOnly is set where a wrong first reading would be dangerous, but taking this one would drop or invent a clue.
	RivalOnly bool
}

// Gap is a field that the picture does not show, with the values that it could have.
type Gap struct {
	Field string // also the name of the flag that supplies it
	Fills []func(*puzzle.Spec)
}

// Sheet is the work in progress of a genre's reader.
type Sheet struct {
	Reading
	board   *mark.Board
	given   puzzle.Spec
	picks   map[Key]int
	grid    puzzle.Grid[string]
	claimed map[Key]bool
	answer  answerStyle
}

// Run reads a board. given has the genre and whatever the user or a heading has said; picks overrides first readings.
func Run(read func(*Sheet), board *mark.Board, given puzzle.Spec, picks map[Key]int) Reading {
	s := &Sheet{board: board, given: given, picks: picks, claimed: map[Key]bool{}, grid: puzzle.NewGrid(board.Rows, board.Cols, puzzle.Empty)}
	s.Spec = puzzle.Spec{Genre: given.Genre, Variants: slices.Clone(given.Variants), Optimize: given.Optimize}
	read(s)
	s.variantMarks()
	s.audit()
	if s.Spec.Grid == nil {
		s.Spec.Grid = puzzle.FormatGrid(s.grid)
	}
	return s.Reading
}

// The parts of a cell that can be claimed.
const (
	inkPart   = "mark"
	platePart = "plate"
	shadePart = "shade"
	placePart = "place" // being off the board
)

// Things that are claimed for the whole board at once.
var (
	allBorders = Key{Part: "borders"}
	allArrows  = Key{Part: "arrows"}
	allOutside = Key{Part: "outside"}
	allDots    = Key{Part: "dots"}
	allStubs   = Key{Part: "stubs"}
)

func (s *Sheet) claim(c puzzle.Cell, parts ...string) {
	for _, part := range parts {
		s.claimed[Key{c, part}] = true
	}
}

// cells visits the cells within the board's outline.
func (s *Sheet) cells(yield func(puzzle.Cell, *mark.Cell) bool) {
	for c := range s.grid.All() {
		if cell := s.board.At(c); cell.On && s.grid.At(c) != puzzle.OffBoard && !yield(c, cell) {
			return
		}
	}
}

func (s *Sheet) problem(c puzzle.Cell, format string, args ...any) {
	s.Problems = append(s.Problems, puzzle.Doubt{Cell: c, Message: fmt.Sprintf(format, args...)})
}

func (s *Sheet) place(c puzzle.Cell) string { return c.Place(s.board.Rows, s.board.Cols) }

func (s *Sheet) has(variant string) bool { return slices.Contains(s.Spec.Variants, variant) }

// shows notes a variant that the marks themselves tell.
func (s *Sheet) shows(variant string) {
	if !s.has(variant) {
		s.Spec.Variants = append(s.Spec.Variants, variant)
	}
}

// choose notes a mark's readings and returns the one to use.
func (s *Sheet) choose(key Key, options ...Option) string {
	slices.SortStableFunc(options, func(a, b Option) int {
		if a.RivalOnly != b.RivalOnly {
			return map[bool]int{true: 1, false: -1}[a.RivalOnly]
		}
		return cmp.Compare(b.Confidence, a.Confidence)
	})
	taken := min(s.picks[key], len(options)-1)
	s.Choices = append(s.Choices, Choice{key, options, taken})
	return options[taken].Text
}

func option(text string, confidence float64) Option {
	return Option{Guess: mark.Guess{Text: text, Confidence: confidence}}
}

// median returns the middle one of some values.
func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
