package transcribe

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
)

// leastConfidence is the least that a genre's own symbols must share for ink to count as one of them.
const leastConfidence = 0.04

// Alphabet is the symbols that a clue can be.
type Alphabet struct {
	Low, High int
	Letters   string
	Unknown   bool // "?"
}

// Numbers is a range of numbers, and "?".
func Numbers(low, high int) Alphabet { return Alphabet{Low: low, High: high, Unknown: true} }

// Digits is the numbers from 1.
func Digits(high int) Alphabet { return Alphabet{Low: 1, High: high} }

// Letters is some capitals.
func Letters(set string) Alphabet { return Alphabet{Low: 1, Letters: set} }

// Capitals is every letter that is read.
const Capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

func (a Alphabet) has(text string) bool {
	if n, err := strconv.Atoi(text); err == nil {
		return a.Low <= n && n <= a.High && strconv.Itoa(n) == text
	}
	return text == "?" && a.Unknown || len(text) == 1 && strings.Contains(a.Letters, text)
}

// all lists the symbols, if they are few enough to try each.
func (a Alphabet) all() []string {
	symbols := strings.Split(a.Letters, "")
	for n := a.Low; n <= min(a.High, 16); n++ {
		symbols = append(symbols, strconv.Itoa(n))
	}
	return symbols
}

// Symbol reads guesses as one of an alphabet's symbols. It reports false if they are none.
func (t *Transcript) Symbol(key Key, ink *mark.Ink, guesses []mark.Guess, a Alphabet) (string, bool) {
	var options []Option
	total := 0.0
	for _, g := range guesses {
		if a.has(g.Text) {
			options, total = append(options, Option{Guess: g}), total+g.Confidence
		}
	}
	if total < leastConfidence && !ink.Overdrawn || ink.Faint && total < 0.5 || ink.Astray {
		return "", false
	}
	// What the guesses leave open is shared among the other symbols.
	if rest := a.all(); total < 0.9 || ink.Overdrawn {
		for _, text := range rest {
			if !slices.ContainsFunc(options, func(o Option) bool { return o.Text == text }) {
				options = append(options, OptionOf(text, max(1-total, 0.1)/float64(2*len(rest))))
			}
		}
	}
	switch {
	case ink.Faint:
		// Pencil and print from the back are no clues; but if the puzzle works with it too, nobody can tell.
		for i := range options {
			options[i].RivalOnly = !ink.Typeset // Glare pales real print too.
		}
		options = append(options, OptionOf(puzzle.Empty, 1))
	case total < 0.5 && !ink.Overdrawn, ink.Unlike:
		options = append(options, Option{mark.Guess{Text: puzzle.Empty, Confidence: max(1-total, 0.5) / 4}, true})
	}
	return t.Choose(key, options...), true
}

// Clue reads a cell's ink as a number or letter, and claims it. It returns "." if there is none.
func (t *Transcript) Clue(c puzzle.Cell, a Alphabet) string {
	ink := t.Board.At(c).Ink
	if ink == nil {
		return puzzle.Empty
	}
	guesses := ink.Number
	if a.Letters != "" {
		guesses = slices.Concat(ink.Number, ink.Letter)
	}
	text, ok := t.Symbol(Key{c, InkPart}, ink, guesses, a)
	if !ok {
		return puzzle.Empty
	}
	t.Claim(c, InkPart)
	return text
}

// IsGrey decides a cell's shade, for a genre in which it is a clue.
func (t *Transcript) IsGrey(c puzzle.Cell) bool {
	cell := t.Board.At(c)
	if !cell.Halfway {
		return cell.Shade == puzzle.Grey
	}
	chance := 0.3
	if cell.Shade == puzzle.Grey {
		chance = 0.7
	}
	t.Claim(c, ShadePart)
	return t.Choose(Key{c, "cell"}, OptionOf("grey", chance), OptionOf("white", 1-chance)) == "grey"
}

// Clues fills the grid with one clue a cell.
func (t *Transcript) Clues(a Alphabet) {
	for c := range t.Cells {
		t.Grid.Set(c, t.Clue(c, a))
	}
}

// Entries is clues for a genre whose answer is more of the same, so that a full board is an answered one.
func (t *Transcript) Entries(a Alphabet) {
	t.Clues(a)
	t.Answer |= entriesAnswer
}

// Pointer reads a cell's ink as a number with an arrow, and claims it. It returns "" if there is none.
func (t *Transcript) Pointer(c puzzle.Cell) string {
	ink := t.Board.At(c).Ink
	if ink == nil || ink.Pointer == nil {
		return ""
	}
	text, ok := t.Symbol(Key{c, InkPart}, ink, ink.Pointer.Number, Numbers(0, t.Longest()))
	if !ok || text == puzzle.Empty {
		return ""
	}
	t.Claim(c, InkPart)
	return text + ink.Pointer.Direction.Symbol()
}

// Circle claims a cell's circle and returns "o" for a white one, "@" for a black one, and "" for none.
func (t *Transcript) Circle(c puzzle.Cell) string {
	plate := t.Board.At(c).Plate
	if plate == nil || plate.Kind != puzzle.Circle || plate.Tone == puzzle.Grey {
		return ""
	}
	t.Claim(c, PlatePart)
	if plate.Tone == puzzle.Black {
		return "@"
	}
	return "o"
}

// Prefixed puts a circle or shade before a clue, which may be missing.
func Prefixed(prefix, clue string) string {
	if prefix != "" && clue == puzzle.Empty {
		return prefix
	}
	return prefix + clue
}

// Longest is the length of the board's longer side.
func (t *Transcript) Longest() int { return max(t.Board.Rows, t.Board.Cols) }

// Area counts the cells of the board's rectangle.
func (t *Transcript) Area() int { return t.Board.Rows * t.Board.Cols }

// Notches marks the cells outside the outline as off the board, for a genre that allows them.
func (t *Transcript) Notches() {
	for c := range t.Grid.All() {
		if t.Board.At(c).On {
			continue
		}
		t.OffBoard(c)
		own := 0
		for _, d := range puzzle.Directions() {
			if !t.Board.At(c.Step(d)).On && t.Board.Edge(c, d).Weight > 0.5*t.FrameWeight() {
				own++
			}
		}
		if own >= 2 {
			t.Problem(c, "could not tell whether there is a cell %s", t.Place(c))
		}
	}
}

// OffBoard takes a cell off the board, with whatever it holds.
func (t *Transcript) OffBoard(c puzzle.Cell) {
	t.Grid.Set(c, puzzle.OffBoard)
	t.Claim(c, placePart, InkPart, PlatePart, ShadePart)
}

// Cutouts takes notches and black cells off the board.
func (t *Transcript) Cutouts() {
	t.Notches()
	for c, cell := range t.Cells {
		if cell.Shade == puzzle.Black && cell.Ink == nil {
			t.OffBoard(c)
		}
	}
	for c, token := range t.Grid.All() {
		if token == puzzle.OffBoard {
			t.ClaimOutline(c)
		}
	}
}

// OnBoard reports whether a cell is part of the puzzle.
func (t *Transcript) OnBoard(c puzzle.Cell) bool {
	return t.Grid.Has(c) && t.Grid.At(c) != puzzle.OffBoard
}

// Square reports whether the board is square. It is a problem if not.
func (t *Transcript) Square() bool {
	if t.Board.Rows != t.Board.Cols {
		t.Problem(puzzle.Cell{}, "found %d rows and %d columns, but this genre's board is square", t.Board.Rows, t.Board.Cols)
	}
	return t.Board.Rows == t.Board.Cols
}
