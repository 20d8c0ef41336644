package link

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// A bank is a list of pieces or words at the end of a link: "/count/first/second", or "//" and the letter of a preset.

// UnlessBank is a section that a link without clues may leave out.
func UnlessBank(s Section) Section {
	return Section{
		func(r *reader) {
			if !strings.HasPrefix(r.rest, "/") {
				s.read(r)
			}
		},
		s.write,
	}
}

func (r *reader) bank() (preset string, items []string) {
	if r.expect("/"); r.skip("/") {
		return r.field(), nil
	}
	for n := r.count("number of pieces", 0, puzzle.MaxSide*puzzle.MaxSide); n > 0 && r.more(); n-- {
		items = append(items, r.field())
	}
	return "", items
}

func (w *writer) bank(items []string) {
	w.add("/" + strings.Join(append([]string{strconv.Itoa(len(items))}, items...), "/"))
}

// piece reads a width, a height and one bit a cell, with the zeros at the end left out.
func (r *reader) piece(code string) []puzzle.Cell {
	own := reader{rest: code}
	cols, rows := own.digits(1, 36), own.digits(1, 36)
	own.rest += strings.Repeat("0", rows*cols)
	filled := own.packed(rows*cols, bits)
	if own.err != nil || !slices.Contains(filled, 1) {
		r.fail("%.20q is no piece", code)
		return nil
	}
	return gridOf(cols, filled).Where(func(bit int) bool { return bit == 1 })
}

// presetFleet returns one ship of the longest length, two of the next, and so on.
func presetFleet(longest int) []int {
	var ships []int
	for length := longest; length > 0; length-- {
		ships = append(ships, slices.Repeat([]int{length}, longest-length+1)...)
	}
	return ships
}

var fleetPresets = map[string]int{"c": 3, "d": 4, "e": 5}

// Fleet is a bank of straight ships.
var Fleet = Section{
	func(r *reader) {
		preset, pieces := r.bank()
		if r.spec.Fleet = presetFleet(fleetPresets[preset]); len(pieces) == 0 && r.spec.Fleet == nil {
			r.decline("no fleet of straight ships")
		}
		for _, code := range pieces {
			ship := puzzle.NewPolyomino(r.piece(code))
			if ship == nil {
				return
			}
			if straight := puzzle.NewGrid(1, len(ship), true).Where(func(bool) bool { return true }); !ship.Congruent(straight) {
				r.decline("a ship that is not straight")
				return
			}
			r.spec.Fleet = append(r.spec.Fleet, len(ship))
		}
		slices.SortFunc(r.spec.Fleet, func(a, b int) int { return b - a })
	},
	func(w *writer) {
		ships := slices.Sorted(slices.Values(take(&w.spec.Fleet)))
		for preset, longest := range fleetPresets {
			if slices.Equal(ships, slices.Sorted(slices.Values(presetFleet(longest)))) {
				w.add("//" + preset)
				return
			}
		}
		if len(ships) == 0 {
			w.fail("fleet: it is missing")
		}
		var pieces []string
		for _, length := range ships {
			if length < 1 || length >= len(base36) {
				w.refuse("a ship of %d cells", length)
				return
			}
			pieces = append(pieces, fmt.Sprintf("%c1%s", base36[length], pack(slices.Repeat([]int{1}, length), bits)))
		}
		w.bank(pieces)
	},
}

// PentominoBank is the twelve pentominoes, and no other pieces.
var PentominoBank = Section{
	func(r *reader) {
		preset, pieces := r.bank()
		found := map[int]bool{}
		for _, code := range pieces[:min(len(pieces), len(puzzle.PentominoLetters))] {
			found[puzzle.PentominoIndex(r.piece(code))] = true
		}
		if preset != "p" && (len(pieces) != len(puzzle.PentominoLetters) || len(found) != len(pieces) || found[-1]) {
			r.decline("other pieces than the twelve pentominoes")
		}
	},
	func(w *writer) { w.add("//p") },
}

func isLatin(word string) bool {
	return word != "" && !strings.ContainsFunc(word, func(r rune) bool { return r < 'A' || r > 'Z' })
}

// WordBank is a list of words in A to Z.
var WordBank = Section{
	func(r *reader) {
		if _, r.spec.Words = r.bank(); len(r.spec.Words) == 0 {
			r.decline("no word list")
		}
		for _, word := range r.spec.Words {
			if !isLatin(word) {
				r.fail("%.20q is no word", word)
			}
		}
	},
	func(w *writer) {
		var words []string
		for _, word := range take(&w.spec.Words) {
			if words = append(words, strings.ToUpper(word)); !isLatin(strings.ToUpper(word)) {
				w.refuse("the word %.40q, which is not all A to Z", word)
			}
		}
		if words == nil {
			w.fail("words: it is missing")
		}
		w.bank(words)
	},
}
