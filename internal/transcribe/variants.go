package transcribe

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
)

// variantMarks reads the marks of the puzzle's variants, once the genre has read its own.
// Marks that only one variant has tell that variant; any others that no variant explains are problems.
func (t *Transcript) variantMarks() {
	t.cages()
	t.bands()
	t.quadruples()
	t.signs()
	t.splitCells()
	t.parities()
	if t.Has("x-sums") {
		t.Sides(Alphabet{Low: 1, High: t.Area() * t.Longest()})
	}
	for _, c := range t.Board.Scraps {
		t.Problem(c, "could not read the mark at the edge of the cell %s", t.Place(c))
	}
	spec := &t.Spec
	found := map[string]int{
		"clone": len(spec.Clones), "even-odd": len(spec.Even) + len(spec.Odd), "extra-regions": len(spec.ExtraRegions),
		"inequality": len(spec.Inequalities), "killer": len(spec.Cages), "palindrome": len(spec.Palindromes),
		"quadruples": len(spec.Quadruples), "thermo": len(spec.Thermometers), "tight-fit": len(spec.Split),
		"drive-thru": len(t.Board.Portals), "x-sums": len(spec.Top + spec.Right + spec.Bottom + spec.Left),
	}
	for _, variant := range spec.Variants {
		if count, marked := found[variant]; marked && count == 0 {
			t.Problem(puzzle.Cell{}, "found no marks of the %s variant", variant)
		}
	}
}

// smallNumber reads ink that belongs to an ornament. It is a problem if that is no number of the alphabet.
func (t *Transcript) smallNumber(key Key, ink *mark.Ink, a Alphabet) int {
	text, _ := t.Symbol(key, ink, ink.Number, a)
	n, err := strconv.Atoi(text)
	if err != nil {
		t.Problem(key.Cell, "could not read the %s %s", key.Part, t.Place(key.Cell))
	}
	return n
}

// cages reads dotted cages: with sums, with circled numbers, or bare.
func (t *Transcript) cages() {
	cages := t.Board.Cages
	all := func(test func(mark.Cage) bool) bool {
		return len(cages) > 0 && !slices.ContainsFunc(cages, func(c mark.Cage) bool { return !test(c) })
	}
	switch {
	case t.Has("killer") || t.Has("clone") || t.Has("extra-regions"):
	case all(func(c mark.Cage) bool { return c.Circled != nil }):
		t.Shows("extra-regions")
	case all(func(c mark.Cage) bool { return c.Corner != nil }):
		t.Shows("killer")
	}
	if len(cages) == 0 && t.Has("clone") != t.Has("extra-regions") && !t.Has("even-odd") {
		cages = t.shadedAreas()
	}
	for _, cage := range cages {
		first := cage.Cells[0]
		value := func(part string, ink *mark.Ink, a Alphabet) *int {
			if ink == nil {
				return nil
			}
			return new(t.smallNumber(Key{first, part}, ink, a))
		}
		switch bare := cage.Corner == nil && cage.Circled == nil; {
		case t.Has("extra-regions") && (cage.Circled != nil || bare && !t.Has("clone")):
			t.Spec.ExtraRegions = append(t.Spec.ExtraRegions, puzzle.Cage{Cells: cage.Cells, Value: value("circled number", cage.Circled, Digits(len(cage.Cells)))})
			// Beside a circled number, a plain one is the genre's own.
			if n := value("corner number", cage.Corner, Digits(t.Area())); n != nil {
				t.Grid.Set(first, strconv.Itoa(*n))
			}
		case t.Has("clone") && bare && !t.Has("extra-regions"):
			t.Spec.Clones = append(t.Spec.Clones, cage.Cells)
		case t.Has("killer") && cage.Circled == nil:
			sums := Alphabet{High: len(cage.Cells) * (t.Longest() + t.SplitsInRow())}
			t.Spec.Cages = append(t.Spec.Cages, puzzle.Cage{Cells: cage.Cells, Value: value("cage's sum", cage.Corner, sums)})
		default:
			t.Problem(first, "could not tell what the dotted cage %s means; name its variant with --variant", t.Place(first))
		}
	}
}

// shadedAreas returns the grey areas as cages, since many publishers shade clones and extra regions.
func (t *Transcript) shadedAreas() []mark.Cage {
	grey := puzzle.MapGrid(t.Grid, func(c puzzle.Cell, _ string) bool { return t.IsGrey(c) })
	var cages []mark.Cage
	for _, cells := range grey.Areas(func(is bool) bool { return is }, nil) {
		for _, c := range cells {
			t.Claim(c, ShadePart)
		}
		cages = append(cages, mark.Cage{Cells: slices.SortedFunc(slices.Values(cells), puzzle.Cell.Compare)})
	}
	return cages
}

// quadruples reads the digits in circles on lattice points.
func (t *Transcript) quadruples() {
	for _, medal := range t.Board.Medals {
		q := puzzle.Quadruple{At: medal.At}
		for i, ink := range medal.Glyphs {
			// Digits that touch are read as one number.
			a := Digits(9)
			if ink.Width > 0.75*ink.Height {
				a.High = 9999
			}
			for _, digit := range strconv.Itoa(t.smallNumber(Key{medal.At, fmt.Sprintf("digit %d on the top left corner", i+1)}, ink, a)) {
				q.Digits = append(q.Digits, int(digit-'0'))
			}
		}
		if len(q.Digits) == 0 {
			t.Problem(medal.At, "could not read the circle on the top left corner %s", t.Place(medal.At))
			continue
		}
		slices.Sort(q.Digits)
		t.Shows("quadruples")
		t.Spec.Quadruples = append(t.Spec.Quadruples, q)
	}
}

// signs reads inequalities, Xs and Vs. A V on a level edge looks like an inequality, so the other signs decide.
func (t *Transcript) signs() {
	isLetter := func(sign mark.Sign) bool { return sign.Crossed || sign.Points == puzzle.Down }
	isInequality := func(sign mark.Sign) bool {
		return !sign.Crossed && (sign.Points == sign.Side || sign.Points == sign.Side.Opposite())
	}
	for _, sign := range t.Board.Signs {
		switch {
		case t.Has("xv") || t.Has("inequality"):
		case isLetter(sign) && !isInequality(sign):
			t.Shows("xv")
		case isInequality(sign) && !isLetter(sign):
			t.Shows("inequality")
		}
	}
	for _, sign := range t.Board.Signs {
		pair := []puzzle.Cell{sign.Cell, sign.Cell.Step(sign.Side)}
		letter, inequality := t.Has("xv") && isLetter(sign), t.Has("inequality") && isInequality(sign)
		if letter && inequality {
			letter = t.Choose(Key{sign.Cell, "sign below the cell"}, OptionOf("V", 0.5), OptionOf("an inequality", 0.5)) == "V"
		}
		switch {
		case letter && sign.Crossed:
			t.Spec.X = append(t.Spec.X, pair)
		case letter:
			t.Spec.V = append(t.Spec.V, pair)
		case inequality:
			if sign.Points == sign.Side {
				slices.Reverse(pair)
			}
			t.Spec.Inequalities = append(t.Spec.Inequalities, pair)
		default:
			t.Problem(sign.Cell, "could not tell what the sign beside the cell %s means", t.Place(sign.Cell))
		}
	}
}

// SplitsInRow is how many more entries than cells the first row holds.
func (t *Transcript) SplitsInRow() int {
	count := 0
	for _, slash := range t.Board.Slashes {
		if slash.Cell.Row == 0 {
			count++
		}
	}
	return count
}

// splitCells reads slashes, and the entries on either side: letters if the puzzle has words, else digits.
func (t *Transcript) splitCells() {
	wordy := len(t.Spec.Words) > 0 || t.Gap != nil && t.Gap.Field == "words"
	for _, slash := range t.Board.Slashes {
		t.Shows("tight-fit")
		t.Spec.Split = append(t.Spec.Split, slash.Cell)
		halves := []string{puzzle.Empty, puzzle.Empty}
		for i, ink := range slash.Halves {
			if ink == nil {
				continue
			}
			key, guesses, a := Key{slash.Cell, [2]string{"upper half", "lower half"}[i]}, ink.Number, Digits(t.Board.Cols+t.SplitsInRow())
			if wordy {
				guesses, a = ink.Letter, Letters(Capitals)
			}
			if text, ok := t.Symbol(key, ink, guesses, a); ok {
				halves[i] = text
			} else {
				t.Problem(slash.Cell, "could not read the %s %s", key.Part, t.Place(slash.Cell))
			}
		}
		if wordy {
			halves = slices.DeleteFunc(halves, func(half string) bool { return half == puzzle.Empty })
		}
		if token := strings.Join(halves, "/"); strings.Trim(token, "./") != "" {
			t.Grid.Set(slash.Cell, token)
		}
	}
}

// parities reads grey circles as odd cells, and grey squares or grey cells as even ones.
func (t *Transcript) parities() {
	if !t.Has("even-odd") {
		return
	}
	for c, cell := range t.Cells {
		switch plate := cell.Plate; {
		case plate != nil && plate.Tone == puzzle.Grey && plate.Kind == puzzle.Circle:
			t.Spec.Odd = append(t.Spec.Odd, c)
		case plate != nil && plate.Tone == puzzle.Grey && plate.Kind == puzzle.Square, plate == nil && cell.Shade == puzzle.Grey:
			t.Spec.Even = append(t.Spec.Even, c)
		default:
			continue
		}
		t.Claim(c, PlatePart, ShadePart)
	}
}
