package parse

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridlens/gridlens/puzzle"
)

// Limits of a word list.
const (
	maxWords    = 2000
	maxAlphabet = 128
)

// words reads the word list, in capitals. Each word has from shortest to longest letters.
func (f *fields) words(shortest, longest int) []string {
	f.use("words")
	if n := len(f.spec.Words); n == 0 || n > maxWords {
		f.fail("words", "expected from 1 to %d words, not %d", maxWords, n)
		return nil
	}
	var words []string
	alphabet := map[rune]bool{}
	for i, word := range f.spec.Words {
		word = strings.ToUpper(word)
		if n := utf8.RuneCountInString(word); n < shortest || n > longest {
			f.fail("words", "word %d, %.40q, must have from %d to %d letters", i+1, word, shortest, longest)
			return nil
		}
		for _, r := range word {
			if alphabet[r] = true; !puzzle.IsLetter(string(r)) {
				f.fail("words", "word %d, %.40q, holds %q, which is neither a letter nor a digit", i+1, word, r)
			}
		}
		words = append(words, word)
	}
	if len(alphabet) > maxAlphabet {
		f.fail("words", "they use %d different letters, and the limit is %d", len(alphabet), maxAlphabet)
	}
	return words
}

// letters reads a grid of given letters, in capitals, and of the other tokens named.
func (f *fields) letters(others ...string) puzzle.Grid[string] {
	return cellsOf(f, `a letter or one of "`+strings.Join(others, `", "`)+`"`, func(token string) (string, bool) {
		token = strings.ToUpper(token)
		return token, puzzle.IsLetter(token) || slices.Contains(others, token)
	})
}

// wordsFit requires a place of the right length for each word, and a word for each place:
// a word of its own, unless words may be reused. room counts the letters that a place holds.
func (f *fields) wordsFit(words []string, place string, places [][]puzzle.Cell, room func(...puzzle.Cell) int, reuse bool) {
	listed, rooms := map[int]int{}, map[int]int{}
	for _, word := range words {
		listed[utf8.RuneCountInString(word)]++
	}
	for _, cells := range places {
		n := room(cells...)
		if rooms[n]++; listed[n] == 0 || !reuse && rooms[n] > listed[n] {
			f.fail("words", "no word of %d letters is left for the %s that starts at %v", n, place, cells[0])
		}
	}
	for _, n := range slices.Sorted(maps.Keys(listed)) {
		if listed[n] > rooms[n] {
			f.fail("words", "%d have %d letters, but the %ss have room for %d of that length", listed[n], n, place, rooms[n])
		}
	}
}
