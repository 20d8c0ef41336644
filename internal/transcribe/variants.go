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
func (s *Sheet) variantMarks() {
	s.cages()
	s.bands()
	s.quadruples()
	s.signs()
	s.splitCells()
	s.parities()
	if s.has("x-sums") {
		s.sides(alphabet{low: 1, high: s.area() * s.longest()})
	}
	for _, c := range s.board.Scraps {
		s.problem(c, "could not read the mark at the edge of the cell %s", s.place(c))
	}
	spec := &s.Spec
	found := map[string]int{
		"clone": len(spec.Clones), "even-odd": len(spec.Even) + len(spec.Odd), "extra-regions": len(spec.ExtraRegions),
		"inequality": len(spec.Inequalities), "killer": len(spec.Cages), "palindrome": len(spec.Palindromes),
		"quadruples": len(spec.Quadruples), "thermo": len(spec.Thermometers), "tight-fit": len(spec.Split),
		"drive-thru": len(s.board.Portals), "x-sums": len(spec.Top + spec.Right + spec.Bottom + spec.Left),
	}
	for _, variant := range spec.Variants {
		if count, marked := found[variant]; marked && count == 0 {
			s.problem(puzzle.Cell{}, "found no marks of the %s variant", variant)
		}
	}
}

// smallNumber reads ink that belongs to an ornament. It is a problem if that is no number of the alphabet.
func (s *Sheet) smallNumber(key Key, ink *mark.Ink, a alphabet) int {
	text, _ := s.symbol(key, ink, ink.Number, a)
	n, err := strconv.Atoi(text)
	if err != nil {
		s.problem(key.Cell, "could not read the %s %s", key.Part, s.place(key.Cell))
	}
	return n
}

// cages reads dotted cages: with sums, with circled numbers, or bare.
func (s *Sheet) cages() {
	cages := s.board.Cages
	all := func(test func(mark.Cage) bool) bool {
		return len(cages) > 0 && !slices.ContainsFunc(cages, func(c mark.Cage) bool { return !test(c) })
	}
	switch {
	case s.has("killer") || s.has("clone") || s.has("extra-regions"):
	case all(func(c mark.Cage) bool { return c.Circled != nil }):
		s.shows("extra-regions")
	case all(func(c mark.Cage) bool { return c.Corner != nil }):
		s.shows("killer")
	}
	if len(cages) == 0 && s.has("clone") != s.has("extra-regions") && !s.has("even-odd") {
		cages = s.shadedAreas()
	}
	for _, cage := range cages {
		first := cage.Cells[0]
		value := func(part string, ink *mark.Ink, a alphabet) *int {
			if ink == nil {
				return nil
			}
			return new(s.smallNumber(Key{first, part}, ink, a))
		}
		switch bare := cage.Corner == nil && cage.Circled == nil; {
		case s.has("extra-regions") && (cage.Circled != nil || bare && !s.has("clone")):
			s.Spec.ExtraRegions = append(s.Spec.ExtraRegions, puzzle.Cage{Cells: cage.Cells, Value: value("circled number", cage.Circled, digits(len(cage.Cells)))})
			// Beside a circled number, a plain one is the genre's own.
			if n := value("corner number", cage.Corner, digits(s.area())); n != nil {
				s.grid.Set(first, strconv.Itoa(*n))
			}
		case s.has("clone") && bare && !s.has("extra-regions"):
			s.Spec.Clones = append(s.Spec.Clones, cage.Cells)
		case s.has("killer") && cage.Circled == nil:
			sums := alphabet{high: len(cage.Cells) * (s.longest() + s.splitsInRow())}
			s.Spec.Cages = append(s.Spec.Cages, puzzle.Cage{Cells: cage.Cells, Value: value("cage's sum", cage.Corner, sums)})
		default:
			s.problem(first, "could not tell what the dotted cage %s means; name its variant with --variant", s.place(first))
		}
	}
}

// shadedAreas returns the grey areas as cages, since many publishers shade clones and extra regions.
func (s *Sheet) shadedAreas() []mark.Cage {
	grey := puzzle.MapGrid(s.grid, func(c puzzle.Cell, _ string) bool { return s.isGrey(c) })
	var cages []mark.Cage
	for _, cells := range grey.Areas(func(is bool) bool { return is }, nil) {
		for _, c := range cells {
			s.claim(c, shadePart)
		}
		cages = append(cages, mark.Cage{Cells: slices.SortedFunc(slices.Values(cells), puzzle.Cell.Compare)})
	}
	return cages
}

// quadruples reads the digits in circles on lattice points.
func (s *Sheet) quadruples() {
	for _, medal := range s.board.Medals {
		q := puzzle.Quadruple{At: medal.At}
		for i, ink := range medal.Glyphs {
			// Digits that touch are read as one number.
			a := digits(9)
			if ink.Width > 0.75*ink.Height {
				a.high = 9999
			}
			for _, digit := range strconv.Itoa(s.smallNumber(Key{medal.At, fmt.Sprintf("digit %d on the top left corner", i+1)}, ink, a)) {
				q.Digits = append(q.Digits, int(digit-'0'))
			}
		}
		if len(q.Digits) == 0 {
			s.problem(medal.At, "could not read the circle on the top left corner %s", s.place(medal.At))
			continue
		}
		slices.Sort(q.Digits)
		s.shows("quadruples")
		s.Spec.Quadruples = append(s.Spec.Quadruples, q)
	}
}

// signs reads inequalities, Xs and Vs. A V on a level edge looks like an inequality, so the other signs decide.
func (s *Sheet) signs() {
	isLetter := func(sign mark.Sign) bool { return sign.Crossed || sign.Points == puzzle.Down }
	isInequality := func(sign mark.Sign) bool {
		return !sign.Crossed && (sign.Points == sign.Side || sign.Points == sign.Side.Opposite())
	}
	for _, sign := range s.board.Signs {
		switch {
		case s.has("xv") || s.has("inequality"):
		case isLetter(sign) && !isInequality(sign):
			s.shows("xv")
		case isInequality(sign) && !isLetter(sign):
			s.shows("inequality")
		}
	}
	for _, sign := range s.board.Signs {
		pair := []puzzle.Cell{sign.Cell, sign.Cell.Step(sign.Side)}
		letter, inequality := s.has("xv") && isLetter(sign), s.has("inequality") && isInequality(sign)
		if letter && inequality {
			letter = s.choose(Key{sign.Cell, "sign below the cell"}, option("V", 0.5), option("an inequality", 0.5)) == "V"
		}
		switch {
		case letter && sign.Crossed:
			s.Spec.X = append(s.Spec.X, pair)
		case letter:
			s.Spec.V = append(s.Spec.V, pair)
		case inequality:
			if sign.Points == sign.Side {
				slices.Reverse(pair)
			}
			s.Spec.Inequalities = append(s.Spec.Inequalities, pair)
		default:
			s.problem(sign.Cell, "could not tell what the sign beside the cell %s means", s.place(sign.Cell))
		}
	}
}

// splitsInRow is how many more entries than cells the first row holds.
func (s *Sheet) splitsInRow() int {
	count := 0
	for _, slash := range s.board.Slashes {
		if slash.Cell.Row == 0 {
			count++
		}
	}
	return count
}

// splitCells reads slashes, and the entries on either side: letters if the puzzle has words, else digits.
func (s *Sheet) splitCells() {
	wordy := len(s.Spec.Words) > 0 || s.Gap != nil && s.Gap.Field == "words"
	for _, slash := range s.board.Slashes {
		s.shows("tight-fit")
		s.Spec.Split = append(s.Spec.Split, slash.Cell)
		halves := []string{puzzle.Empty, puzzle.Empty}
		for i, ink := range slash.Halves {
			if ink == nil {
				continue
			}
			key, guesses, a := Key{slash.Cell, [2]string{"upper half", "lower half"}[i]}, ink.Number, digits(s.board.Cols+s.splitsInRow())
			if wordy {
				guesses, a = ink.Letter, letters(capitals)
			}
			if text, ok := s.symbol(key, ink, guesses, a); ok {
				halves[i] = text
			} else {
				s.problem(slash.Cell, "could not read the %s %s", key.Part, s.place(slash.Cell))
			}
		}
		if wordy {
			halves = slices.DeleteFunc(halves, func(half string) bool { return half == puzzle.Empty })
		}
		if token := strings.Join(halves, "/"); strings.Trim(token, "./") != "" {
			s.grid.Set(slash.Cell, token)
		}
	}
}

// parities reads grey circles as odd cells, and grey squares or grey cells as even ones.
func (s *Sheet) parities() {
	if !s.has("even-odd") {
		return
	}
	for c, cell := range s.cells {
		switch plate := cell.Plate; {
		case plate != nil && plate.Tone == puzzle.Grey && plate.Kind == puzzle.Circle:
			s.Spec.Odd = append(s.Spec.Odd, c)
		case plate != nil && plate.Tone == puzzle.Grey && plate.Kind == puzzle.Square, plate == nil && cell.Shade == puzzle.Grey:
			s.Spec.Even = append(s.Spec.Even, c)
		default:
			continue
		}
		s.claim(c, platePart, shadePart)
	}
}
