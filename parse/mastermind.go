package parse

import (
	"slices"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// Mastermind parses a Mastermind puzzle. Its grid is the one row of the answer.
func Mastermind(spec puzzle.Spec) (*puzzle.Mastermind, error) {
	const longestNumber = 18 // digits that an objective can hold
	f := newFields(spec)
	f.use("guesses", "digits", "repeats")
	p := &puzzle.Mastermind{Optimize: f.optimize(), Variants: f.valueVariants("xv")}
	switch {
	case f.rows != 1:
		f.fail("grid", "expected the one row of the answer, not %d rows; the guesses go under guesses", f.rows)
	case len(spec.Guesses) > puzzle.MaxSide:
		f.fail("guesses", "%d are more than the limit of %d", len(spec.Guesses), puzzle.MaxSide)
	case p.Optimize && f.cols > longestNumber:
		f.fail("grid", "an answer to maximize has at most %d digits, not %d", longestNumber, f.cols)
	}
	p.Lowest, p.Highest = f.mastermindRange()
	p.Givens = f.givenDigits(p.Lowest, p.Highest)
	p.Repeats = spec.Repeats || p.Variants.XV
	for i, guess := range spec.Guesses {
		scored := f.mastermindGuess(entry("guesses", i), guess, p.Lowest, p.Highest)
		p.Guesses = append(p.Guesses, scored)
		p.Repeats = p.Repeats || len(slices.Compact(slices.Sorted(slices.Values(scored.Digits)))) < len(scored.Digits)
	}
	if !p.Repeats && f.cols > p.Highest-p.Lowest+1 {
		f.fail("digits", "%d to %d cannot fill %d cells without repeats", p.Lowest, p.Highest, f.cols)
	}
	return finish(f, p)
}

func (f *fields) mastermindRange() (lowest, highest int) {
	switch digits := f.spec.Digits; {
	case len(digits) == 2 && 0 <= digits[0] && digits[0] <= digits[1] && digits[1] <= 9:
		return digits[0], digits[1]
	case len(digits) > 0:
		f.fail("digits", "expected the lowest and the highest digit, from 0 to 9, such as [1, 6]")
	case slices.ContainsFunc(f.spec.Guesses, func(g puzzle.Guess) bool { return strings.Contains(g.Digits, "0") }):
		return 0, 9
	}
	return 1, 9
}

// mastermindGuess reads a guess, with or without spaces between its digits.
func (f *fields) mastermindGuess(field string, guess puzzle.Guess, lowest, highest int) puzzle.ScoredGuess {
	scored := puzzle.ScoredGuess{Black: guess.Black, White: guess.White}
	for _, character := range strings.ReplaceAll(guess.Digits, " ", "") {
		digit, ok := number(string(character), lowest, highest)
		if !ok {
			f.fail(field, "column %d: expected a digit from %d to %d, not %q", len(scored.Digits)+1, lowest, highest, character)
			return scored
		}
		scored.Digits = append(scored.Digits, digit)
	}
	switch {
	case len(scored.Digits) != f.cols:
		f.fail(field, "it has %d digits, but the answer has %d", len(scored.Digits), f.cols)
	case guess.Black < 0 || guess.White < 0 || guess.White > f.cols-guess.Black:
		f.fail(field, "%d digits cannot earn %d black and %d white pegs", f.cols, guess.Black, guess.White)
	}
	return scored
}
