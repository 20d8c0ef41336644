package parse

import "github.com/gridlens/gridlens/puzzle"

// givenDigit is numberClue for a cell that gets a digit anyway, where "?" says no more than "." does.
func givenDigit(low, high int) (string, func(string) (int, bool)) {
	expected, convert := numberClue(low, high)
	return expected, func(token string) (int, bool) {
		n, ok := convert(token)
		return max(n, puzzle.NoClue), ok
	}
}

// givenDigits reads a grid of the digits that are printed.
func (f *fields) givenDigits(low, high int) puzzle.Grid[int] {
	expected, convert := givenDigit(low, high)
	return cellsOf(f, expected, convert)
}
