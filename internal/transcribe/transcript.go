// Package transcribe is the toolkit with which a genre's reader turns the marks on a board into a Spec.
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

// Transcript is a board being written down as one genre: the reading so far, and which marks it explains.
type Transcript struct {
	Reading
	Board   *mark.Board
	Given   puzzle.Spec
	picks   map[Key]int
	Grid    puzzle.Grid[string]
	Claimed map[Key]bool
	Answer  AnswerStyle
}

// Run reads a board. given has the genre and whatever the user or a heading has said; picks overrides first readings.
func Run(read func(*Transcript), board *mark.Board, given puzzle.Spec, picks map[Key]int) Reading {
	t := &Transcript{Board: board, Given: given, picks: picks, Claimed: map[Key]bool{}, Grid: puzzle.NewGrid(board.Rows, board.Cols, puzzle.Empty)}
	t.Spec = puzzle.Spec{Genre: given.Genre, Variants: slices.Clone(given.Variants), Optimize: given.Optimize}
	read(t)
	t.variantMarks()
	t.audit()
	if t.Spec.Grid == nil {
		t.Spec.Grid = puzzle.FormatGrid(t.Grid)
	}
	return t.Reading
}

// The parts of a cell that can be claimed.
const (
	InkPart   = "mark"
	PlatePart = "plate"
	ShadePart = "shade"
	placePart = "place" // being off the board
)

// Things that are claimed for the whole board at once.
var (
	AllBorders = Key{Part: "borders"}
	AllArrows  = Key{Part: "arrows"}
	AllOutside = Key{Part: "outside"}
	AllDots    = Key{Part: "dots"}
	AllStubs   = Key{Part: "stubs"}
)

// Claim notes that the genre explains some parts of a cell.
func (t *Transcript) Claim(c puzzle.Cell, parts ...string) {
	for _, part := range parts {
		t.Claimed[Key{c, part}] = true
	}
}

// Cells visits the cells within the board's outline.
func (t *Transcript) Cells(yield func(puzzle.Cell, *mark.Cell) bool) {
	for c := range t.Grid.All() {
		if cell := t.Board.At(c); cell.On && t.Grid.At(c) != puzzle.OffBoard && !yield(c, cell) {
			return
		}
	}
}

// Problem notes something that keeps the board from being solved.
func (t *Transcript) Problem(c puzzle.Cell, format string, args ...any) {
	t.Problems = append(t.Problems, puzzle.Doubt{Cell: c, Message: fmt.Sprintf(format, args...)})
}

// Place says where a cell is, for a message.
func (t *Transcript) Place(c puzzle.Cell) string { return c.Place(t.Board.Rows, t.Board.Cols) }

// Has reports whether the puzzle has a variant.
func (t *Transcript) Has(variant string) bool { return slices.Contains(t.Spec.Variants, variant) }

// Shows notes a variant that the marks themselves tell.
func (t *Transcript) Shows(variant string) {
	if !t.Has(variant) {
		t.Spec.Variants = append(t.Spec.Variants, variant)
	}
}

// Choose notes a mark's readings and returns the one to use.
func (t *Transcript) Choose(key Key, options ...Option) string {
	slices.SortStableFunc(options, func(a, b Option) int {
		if a.RivalOnly != b.RivalOnly {
			return map[bool]int{true: 1, false: -1}[a.RivalOnly]
		}
		return cmp.Compare(b.Confidence, a.Confidence)
	})
	taken := min(t.picks[key], len(options)-1)
	t.Choices = append(t.Choices, Choice{key, options, taken})
	return options[taken].Text
}

// OptionOf returns a reading that a repair may take.
func OptionOf(text string, confidence float64) Option {
	return Option{Guess: mark.Guess{Text: text, Confidence: confidence}}
}

// Median returns the middle one of some values.
func Median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
