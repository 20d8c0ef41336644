package puzzle

import (
	"fmt"
	"slices"
	"strings"
)

// MeanderingWords is a puzzle of the genre meandering-words.
type MeanderingWords struct {
	Givens  Grid[string] // a letter, Empty or OffBoard; in a split cell, also a pair such as "A/B"
	Regions Regions
	Split   Grid[bool] // Tight Fit: the cells that hold two letters
	Words   []string
}

// Rules implements Puzzle.
func (*MeanderingWords) Rules() string {
	return "Put a letter in every cell, so that each bold region spells a listed word along a chain of cells that share edges. " +
		"Every word is used. Cells with the same letter never touch, even at a corner. " +
		"Assumed: a word is used more than once only where the regions of its length outnumber the words."
}

// LetterPair returns the token of a split cell: its two letters in alphabetical order.
func LetterPair(a, b string) string { return min(a, b) + "/" + max(a, b) }

// Room returns how many letters the cells hold.
func (p *MeanderingWords) Room(cells ...Cell) int { return len(cells) + countTrue(p.Split, cells) }

// Blank implements Puzzle.
func (p *MeanderingWords) Blank() Answer { return blankLetters(p.Givens) }

// Check implements Puzzle.
func (p *MeanderingWords) Check(a Answer) []Violation {
	var f faults
	held := MapGrid(p.Givens, func(c Cell, _ string) []string { return p.lettersIn(&f, c, a.Cells.At(c)) })
	crowded := map[int]bool{}
	for c, letters := range held.All() {
		for _, later := range []Cell{c.Add(0, 1), c.Add(1, -1), c.Add(1, 0), c.Add(1, 1)} {
			if slices.ContainsFunc(letters, func(letter string) bool { return slices.Contains(held.At(later), letter) }) {
				f.add("touching", "these cells touch and hold the same letter", c, later)
				crowded[p.Regions.At(c)] = crowded[p.Regions.At(c)] || p.Regions.At(c) == p.Regions.At(later)
			}
		}
	}
	anagrams := map[string][]int{}
	for w, word := range p.Words {
		key := sortedLetters(strings.Split(word, ""))
		anagrams[key] = append(anagrams[key], w)
	}
	spellers := make([][]int, len(p.Words))
	for region, cells := range RegionCells(p.Regions) {
		spelt := false
		for _, w := range anagrams[sortedLetters(slices.Concat(held.Pick(cells)...))] {
			// A region with like letters side by side is wrong already, and could have too many chains to try.
			if crowded[region+1] || chainSpells(strings.Split(p.Words[w], ""), cells, held) {
				spellers[w], spelt = append(spellers[w], region), true
			}
		}
		if !spelt {
			f.add("unlisted-word", "no chain through this region spells a listed word", cells...)
		}
	}
	for _, w := range unmatchedWords(spellers) {
		f.add("missing-word", p.Words[w]+" is missing")
	}
	return f
}

// lettersIn checks one cell of an answer, and returns its letters if it has the right number.
func (p *MeanderingWords) lettersIn(f *faults, c Cell, token string) []string {
	letters, given := strings.Split(token, "/"), p.Givens.At(c)
	switch {
	case given == OffBoard:
		if token != OffBoard && token != Empty {
			f.add("closed-cell", "this cell must stay without a letter", c)
		}
		return nil
	case token == Empty:
		f.add("empty-cell", "this cell needs a letter", c)
		return nil
	case len(letters) != p.Room(c) || !IsLetter(letters[0]) || !IsLetter(letters[len(letters)-1]):
		f.add("token", fmt.Sprintf("this cell takes %s, not %.20q", []string{"one letter", "two letters, written A/B"}[p.Room(c)-1], token), c)
		return nil
	case given != Empty && !slices.Contains(letters, given) && given != LetterPair(letters[0], letters[len(letters)-1]):
		f.add("given", "this cell must keep its "+given, c)
	}
	return letters
}

func sortedLetters(letters []string) string {
	return strings.Join(slices.Sorted(slices.Values(letters)), "")
}

// chainSpells reports whether a chain through all the cells spells the word.
func chainSpells(word []string, cells []Cell, held Grid[[]string]) bool {
	taken := make([]bool, len(cells))
	var extend func(last int, rest []string) bool
	extend = func(last int, rest []string) bool {
		if len(rest) == 0 {
			return !slices.Contains(taken, false)
		}
		for i, c := range cells {
			n := len(held.At(c))
			if taken[i] || n == 0 || n > len(rest) || last >= 0 && cells[last].Step(toward(cells[last], c)) != c ||
				LetterPair(rest[0], rest[n-1]) != LetterPair(held.At(c)[0], held.At(c)[n-1]) {
				continue
			}
			taken[i] = true
			if extend(i, rest[n:]) {
				return true
			}
			taken[i] = false
		}
		return false
	}
	return extend(-1, word)
}

// unmatchedWords gives as many words as it can a region of their own, among those
// that spell them, and returns the rest. One region can spell both STOP and POTS.
func unmatchedWords(spellers [][]int) []int {
	owner, tried := map[int]int{}, map[int]bool{}
	var seat func(word int) bool
	seat = func(word int) bool {
		for _, region := range spellers[word] {
			if tried[region] {
				continue
			}
			tried[region] = true
			if other, owned := owner[region]; !owned || seat(other) {
				owner[region] = word
				return true
			}
		}
		return false
	}
	var unmatched []int
	for word := range spellers {
		if clear(tried); !seat(word) {
			unmatched = append(unmatched, word)
		}
	}
	return unmatched
}

// Clues implements Puzzle.
func (p *MeanderingWords) Clues() []Shape {
	shapes := drawBoard(p.Regions, GridLine)
	for c, given := range p.Givens.All() {
		if p.Split.At(c) {
			shapes = append(shapes, Shape{Kind: GridLine, Points: []Point{c.Corner().Add(0, 1), c.Corner().Add(1, 0)}})
		}
		shapes = append(shapes, p.drawCell(c, given, 0)...)
	}
	return append(shapes, drawWordList(p.Words, p.Givens.Rows, p.Givens.Cols)...)
}

// Draw implements Puzzle.
func (p *MeanderingWords) Draw(a Answer) []Shape {
	var shapes []Shape
	for c, token := range a.Cells.All() {
		given := p.Givens.At(c)
		if given == Empty {
			shapes = append(shapes, p.drawCell(c, token, 0)...)
		} else if first, second, split := strings.Cut(token, "/"); split && IsLetter(given) {
			if second == given {
				second = first
			}
			shapes = append(shapes, p.drawCell(c, second, 1)...)
		}
	}
	return shapes
}

// drawCell draws a cell's letters. In a split cell they are small, and start in the upper (0) or lower (1) half.
func (p *MeanderingWords) drawCell(c Cell, token string, half int) []Shape {
	switch {
	case token == Empty || token == OffBoard:
		return nil
	case !p.Split.At(c):
		return []Shape{label(c.Centre(), token)}
	}
	var shapes []Shape
	for i, letter := range strings.SplitN(token, "/", 2) {
		offset := 0.44*float64(half+i) - 0.22
		shapes = append(shapes, Shape{Kind: Label, Points: []Point{c.Centre().Add(offset, offset)}, Text: letter, Size: 0.36})
	}
	return shapes
}
