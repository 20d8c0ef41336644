package puzzle

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Unused is the token of a cell that must stay without a letter.
const Unused = "-"

// IsLetter reports whether a token is one letter of a word: a capital, a letter of a script without case, or a digit.
func IsLetter(token string) bool {
	r, size := utf8.DecodeRuneInString(token)
	return size == len(token) && (unicode.IsLetter(r) && unicode.ToUpper(r) == r || unicode.IsDigit(r))
}

// TakesLetter reports whether a cell with this token in the grid may be written in.
func TakesLetter(token string) bool {
	return token != "" && token != OffBoard && token != Shaded && token != Unused
}

// blankLetters returns an answer without letters.
func blankLetters(givens Grid[string]) Answer {
	return Answer{Cells: MapGrid(givens, func(_ Cell, token string) string {
		if token == OffBoard {
			return OffBoard
		}
		return Empty
	})}
}

// letters requires the answer to keep the given letters and to leave closed cells alone.
// It returns the answer's letters, with "" in every other cell.
func (f *faults) letters(givens Grid[string], a Answer) Grid[string] {
	return MapGrid(givens, func(c Cell, given string) string {
		token := a.Cells.At(c)
		letter := IsLetter(token)
		switch {
		case !letter && token != Empty && (TakesLetter(given) || token != given):
			f.add("token", fmt.Sprintf("%.20q is not a letter", token), c)
		case letter && !TakesLetter(given):
			f.add("closed-cell", "this cell must stay without a letter", c)
		case IsLetter(given) && token != given:
			f.add("given", "this cell must keep its "+given, c)
		case given == "?" && !letter:
			f.add("given", "this cell must hold a letter", c)
		}
		if !letter {
			return ""
		}
		return token
	})
}

// spellEachOnce requires the groups of cells to spell the listed words, one each. Cells without a letter are skipped.
func (f *faults) spellEachOnce(words []string, letters Grid[string], groups [][]Cell) {
	left := make(map[string]int, len(words))
	for _, word := range words {
		left[word]++
	}
	for _, cells := range groups {
		word := strings.Join(letters.Pick(cells), "")
		switch n, listed := left[word]; {
		case !listed:
			f.add("unlisted-word", fmt.Sprintf("%q is not in the list", word), cells...)
		case n == 0:
			f.add("repeated-word", word+" is used more often than it is listed", cells...)
		default:
			left[word]--
		}
	}
	for _, word := range words {
		if left[word] > 0 {
			left[word]--
			f.add("missing-word", word+" is missing")
		}
	}
}

// WordSlots returns each run of two or more set cells, across and then down.
func WordSlots(set Grid[bool]) [][]Cell {
	var slots [][]Cell
	for _, lane := range set.Lanes() {
		start := 0
		for i := range len(lane) + 1 {
			if i < len(lane) && set.At(lane[i]) {
				continue
			}
			if i-start >= 2 {
				slots = append(slots, lane[start:i:i])
			}
			start = i + 1
		}
	}
	return slots
}

// letterBoard is one region of all the cells that are part of the board.
func letterBoard(givens Grid[string]) Regions {
	return MapGrid(givens, func(_ Cell, token string) int {
		if token == OffBoard {
			return 0
		}
		return 1
	})
}

// drawLetters draws the given letters, dashes and black cells.
func drawLetters(givens Grid[string]) []Shape {
	var shapes []Shape
	for c, token := range givens.All() {
		switch token {
		case Empty, OffBoard:
		case Shaded:
			shapes = append(shapes, at(Fill, c.Centre(), Black))
		default:
			shapes = append(shapes, label(c.Centre(), token))
		}
	}
	return shapes
}

// drawWritten draws the answer's letters that are not printed already.
func drawWritten(givens Grid[string], a Answer) []Shape {
	return drawEntries(a, func(c Cell) bool { return IsLetter(givens.At(c)) })
}

// drawWordList lists the words to the right of a board, in columns of even length.
func drawWordList(words []string, rows, cols int) []Shape {
	const height, leading, letterWidth = 0.5, 0.72, 0.45
	columns := math.Ceil(float64(len(words)) / math.Floor(float64(max(rows, 4))/leading))
	var shapes []Shape
	x := float64(cols) + 1
	for column := range slices.Chunk(words, int(math.Ceil(float64(max(len(words), 1))/max(columns, 1)))) {
		longest := 0
		for r, word := range column {
			shapes = append(shapes, Shape{Kind: Caption, Points: []Point{{x, leading * (float64(r) + 0.5)}}, Text: word, Size: height})
			longest = max(longest, utf8.RuneCountInString(word))
		}
		x += math.Ceil(letterWidth*float64(longest) + 0.5)
	}
	return shapes
}
