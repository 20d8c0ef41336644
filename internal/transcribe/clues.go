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

// alphabet is the symbols that a clue can be.
type alphabet struct {
	low, high int
	letters   string
	unknown   bool // "?"
}

func numbers(low, high int) alphabet { return alphabet{low: low, high: high, unknown: true} }

func digits(high int) alphabet { return alphabet{low: 1, high: high} }

func letters(set string) alphabet { return alphabet{low: 1, letters: set} }

const capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

func (a alphabet) has(text string) bool {
	if n, err := strconv.Atoi(text); err == nil {
		return a.low <= n && n <= a.high && strconv.Itoa(n) == text
	}
	return text == "?" && a.unknown || len(text) == 1 && strings.Contains(a.letters, text)
}

// all lists the symbols, if they are few enough to try each.
func (a alphabet) all() []string {
	symbols := strings.Split(a.letters, "")
	for n := a.low; n <= min(a.high, 16); n++ {
		symbols = append(symbols, strconv.Itoa(n))
	}
	return symbols
}

// symbol reads guesses as one of an alphabet's symbols. It reports false if they are none.
func (s *Sheet) symbol(key Key, ink *mark.Ink, guesses []mark.Guess, a alphabet) (string, bool) {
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
				options = append(options, option(text, max(1-total, 0.1)/float64(2*len(rest))))
			}
		}
	}
	switch {
	case ink.Faint:
		// Pencil and print from the back are no clues; but if the puzzle works with it too, nobody can tell.
		for i := range options {
			options[i].RivalOnly = !ink.Typeset // Glare pales real print too.
		}
		options = append(options, option(puzzle.Empty, 1))
	case total < 0.5 && !ink.Overdrawn, ink.Unlike:
		options = append(options, Option{mark.Guess{Text: puzzle.Empty, Confidence: max(1-total, 0.5) / 4}, true})
	}
	return s.choose(key, options...), true
}

// clue reads a cell's ink as a number or letter, and claims it. It returns "." if there is none.
func (s *Sheet) clue(c puzzle.Cell, a alphabet) string {
	ink := s.board.At(c).Ink
	if ink == nil {
		return puzzle.Empty
	}
	guesses := ink.Number
	if a.letters != "" {
		guesses = slices.Concat(ink.Number, ink.Letter)
	}
	text, ok := s.symbol(Key{c, inkPart}, ink, guesses, a)
	if !ok {
		return puzzle.Empty
	}
	s.claim(c, inkPart)
	return text
}

// isGrey decides a cell's shade, for a genre in which it is a clue.
func (s *Sheet) isGrey(c puzzle.Cell) bool {
	cell := s.board.At(c)
	if !cell.Halfway {
		return cell.Shade == puzzle.Grey
	}
	chance := 0.3
	if cell.Shade == puzzle.Grey {
		chance = 0.7
	}
	s.claim(c, shadePart)
	return s.choose(Key{c, "cell"}, option("grey", chance), option("white", 1-chance)) == "grey"
}

// clues fills the grid with one clue a cell.
func (s *Sheet) clues(a alphabet) {
	for c := range s.cells {
		s.grid.Set(c, s.clue(c, a))
	}
}

// entries is clues for a genre whose answer is more of the same, so that a full board is an answered one.
func (s *Sheet) entries(a alphabet) {
	s.clues(a)
	s.answer |= entriesAnswer
}

// pointer reads a cell's ink as a number with an arrow, and claims it. It returns "" if there is none.
func (s *Sheet) pointer(c puzzle.Cell) string {
	ink := s.board.At(c).Ink
	if ink == nil || ink.Pointer == nil {
		return ""
	}
	text, ok := s.symbol(Key{c, inkPart}, ink, ink.Pointer.Number, numbers(0, s.longest()))
	if !ok || text == puzzle.Empty {
		return ""
	}
	s.claim(c, inkPart)
	return text + ink.Pointer.Direction.Symbol()
}

// circle claims a cell's circle and returns "o" for a white one, "@" for a black one, and "" for none.
func (s *Sheet) circle(c puzzle.Cell) string {
	plate := s.board.At(c).Plate
	if plate == nil || plate.Kind != puzzle.Circle || plate.Tone == puzzle.Grey {
		return ""
	}
	s.claim(c, platePart)
	if plate.Tone == puzzle.Black {
		return "@"
	}
	return "o"
}

// prefixed puts a circle or shade before a clue, which may be missing.
func prefixed(prefix, clue string) string {
	if prefix != "" && clue == puzzle.Empty {
		return prefix
	}
	return prefix + clue
}

func (s *Sheet) longest() int { return max(s.board.Rows, s.board.Cols) }

func (s *Sheet) area() int { return s.board.Rows * s.board.Cols }

// notches marks the cells outside the outline as off the board, for a genre that allows them.
func (s *Sheet) notches() {
	for c := range s.grid.All() {
		if s.board.At(c).On {
			continue
		}
		s.offBoard(c)
		own := 0
		for _, d := range puzzle.Directions() {
			if !s.board.At(c.Step(d)).On && s.board.Edge(c, d).Weight > 0.5*s.frameWeight() {
				own++
			}
		}
		if own >= 2 {
			s.problem(c, "could not tell whether there is a cell %s", s.place(c))
		}
	}
}

func (s *Sheet) offBoard(c puzzle.Cell) {
	s.grid.Set(c, puzzle.OffBoard)
	s.claim(c, placePart, inkPart, platePart, shadePart)
}
