package parse

import (
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// pointerOf reads a number or "?" with an arrow. A lone "?" or "#" says nothing, so it has no number.
func pointerOf(token string) (puzzle.Pointer, bool) {
	for _, d := range puzzle.Directions() {
		if value, found := strings.CutSuffix(token, d.Symbol()); found {
			n, ok := numberOrUnknown(value, 0)
			return puzzle.Pointer{Number: n, Direction: d}, ok
		}
	}
	return puzzle.Pointer{Number: puzzle.NoClue}, token == "?" || token == puzzle.Shaded
}

func numberOrUnknown(token string, low int) (int, bool) {
	if token == "?" {
		return puzzle.Unknown, true
	}
	return number(token, low, maxNumber)
}

// cutTone splits the prefix "o" or "@" off a token. One without either is grey.
// Nothing after a prefix is the same as "?".
func cutTone(token string) (puzzle.Tone, string) {
	tone, found := map[byte]puzzle.Tone{'o': puzzle.White, '@': puzzle.Black}[token[0]]
	switch {
	case !found:
		return puzzle.Grey, token
	case len(token) == 1:
		return tone, "?"
	}
	return tone, token[1:]
}

// loopRegions reads bold regions whose numbers count cells of a loop.
func (f *fields) loopRegions() puzzle.NumberedRegions { return f.numberedRegions(1) }

// numberedRegions reads bold regions with at most one number each.
func (f *fields) numberedRegions(low int) puzzle.NumberedRegions {
	board := puzzle.NumberedRegions{Numbers: f.numbers(low, maxNumber), Regions: f.regions()}
	numbered := map[int]bool{}
	for _, c := range board.Numbers.Where(func(n int) bool { return n != puzzle.NoClue }) {
		if numbered[board.Regions.At(c)] {
			f.failAt("grid", c, "this region has a number already")
		}
		numbered[board.Regions.At(c)] = true
	}
	return board
}
