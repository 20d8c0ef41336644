package transcribe

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// variantMarks reads the marks of the puzzle's variants, once the genre has read its own.
// Marks that only one variant has tell that variant; any others that no variant explains are problems.
func (t *Transcript) variantMarks() {
	t.quadruples()
	t.splitCells()
	t.cages()
	t.bands()
	t.signs()
	t.parities()
	if t.Has("x-sums") {
		t.Sides(Alphabet{Low: 1, High: t.Area() * t.Longest()})
	}
	spec := &t.Spec
	found := map[string]int{
		"clone": len(spec.Clones), "even-odd": len(spec.Even) + len(spec.Odd), "extra-regions": len(spec.ExtraRegions),
		"inequality": len(spec.Inequalities), "killer": len(spec.Cages), "palindrome": len(spec.Palindromes),
		"quadruples": len(spec.Quadruples), "thermo": len(spec.Thermometers), "tight-fit": len(spec.Split),
		"arrow": len(spec.SumArrows), "consecutive-pairs": len(spec.WhiteDots), "kropki-pairs": len(spec.WhiteDots) + len(spec.BlackDots),
		"drive-thru": len(spec.Portals), "x-sums": len(spec.Top + spec.Right + spec.Bottom + spec.Left),
	}
	for _, variant := range spec.Variants {
		if count, marked := found[variant]; marked && count == 0 {
			t.Problem(puzzle.Cell{}, "found no marks of the %s variant", variant)
		}
	}
}

// quadruples reads the digits in circles on lattice points.
func (t *Transcript) quadruples() {
	for c := range t.Cells {
		if site := scene.Corner(c); !t.within(site) || t.Take(site, scene.Medal, scene.Yes) != scene.Yes {
			continue
		}
		q, count := puzzle.Quadruple{At: c}, 0
		for i := range 4 {
			for _, s := range t.texts(c.Add(i/2-1, i%2-1), func(s *spot) bool { return s.Near(c) }) {
				count++
				// Digits that stand in a line are read as one number.
				if n := t.number(Key{c, fmt.Sprintf("digits %d on the top left corner", count)}, s, Digits(9999)); n != nil {
					for _, digit := range strconv.Itoa(*n) {
						q.Digits = append(q.Digits, int(digit-'0'))
					}
				}
			}
		}
		if len(q.Digits) == 0 {
			t.Problem(c, "could not read the circle on the top left corner %s", t.Place(c))
			continue
		}
		slices.Sort(q.Digits)
		t.Shows("quadruples")
		t.Spec.Quadruples = append(t.Spec.Quadruples, q)
	}
}

// SplitsInRow is how many more entries than cells the first row holds.
func (t *Transcript) SplitsInRow() (count int) {
	for _, c := range t.Scene.Lane(puzzle.Up, 0) {
		if t.Likely(c, scene.Slash) != scene.Nothing && !t.claimed(scene.In(c), scene.Slash) {
			count++
		}
	}
	return count
}

// splitCells reads slashes, and the entries on either side: letters if the puzzle has words, else digits.
func (t *Transcript) splitCells() {
	wordy := len(t.Spec.Words) > 0 || t.Gap != nil && t.Gap.Field == "words"
	a := Digits(t.Scene.Cols + t.SplitsInRow())
	if wordy {
		a = Letters(Capitals)
	}
	for c := range t.Cells {
		if t.claimed(scene.In(c), scene.Slash) || t.Take(scene.In(c), scene.Slash, scene.Rising, scene.Falling) == scene.Nothing {
			continue
		}
		t.Shows("tight-fit")
		t.Spec.Split = append(t.Spec.Split, c)
		halves := []string{puzzle.Empty, puzzle.Empty}
		for i, part := range []string{"upper half", "lower half"} {
			if found := t.texts(c, func(s *spot) bool { return int(2*s.Offset().Y) == i }); len(found) > 0 {
				halves[i], _ = t.symbol(Key{c, part}, found[0], a)
			}
		}
		if wordy {
			halves = slices.DeleteFunc(halves, func(half string) bool { return half == puzzle.Empty })
		}
		if token := strings.Join(halves, "/"); strings.Trim(token, "./") != "" {
			t.Grid.Set(c, token)
		}
	}
}

// parities reads grey circles as odd cells, and grey squares as even ones. Wholly grey cells are even
// more often than not, but only the rules say.
func (t *Transcript) parities() {
	if !t.Has("even-odd") {
		return
	}
	var grey []puzzle.Cell
	for c := range t.Cells {
		switch shape := t.Shape(c, scene.GreyCircle, scene.GreySquare); {
		case shape == scene.GreyCircle:
			t.Spec.Odd = append(t.Spec.Odd, c)
		case shape == scene.GreySquare:
			t.Spec.Even = append(t.Spec.Even, c)
		case t.IsGrey(c):
			grey = append(grey, c)
		default:
			continue
		}
		t.Claim(scene.In(c), scene.Shade)
	}
	if len(grey) > 0 && len(t.Spec.Odd)+len(t.Spec.Even) == 0 && !t.Is(Key{grey[0], "grey cell, and each like it,"}, 0.8, "even", "odd") {
		t.Spec.Odd = grey
	} else {
		t.Spec.Even = slices.SortedFunc(slices.Values(append(t.Spec.Even, grey...)), puzzle.Cell.Compare)
	}
}
