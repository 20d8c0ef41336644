package transcribe

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

const (
	leastLegible = 0.04  // the least that a genre's own symbols must share for text to count as one of them
	leastPresent = 0.002 // the least chance at which a spot is read at all
)

// Alphabet is the symbols that a clue can be.
type Alphabet struct {
	Low, High int
	Letters   string
	Unknown   bool   // "?"
	Signs     string // operations, of which one may follow a number
	Signed    bool   // one must
	pairs     bool   // two symbols may be read as one text
}

// Numbers is a range of numbers, and "?".
func Numbers(low, high int) Alphabet { return Alphabet{Low: low, High: high, Unknown: true} }

// Digits is the numbers from 1.
func Digits(high int) Alphabet { return Alphabet{Low: 1, High: high} }

// Letters is some capitals.
func Letters(set string) Alphabet { return Alphabet{Low: 1, Letters: set} }

// Capitals is every letter that is read.
const Capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

func (a Alphabet) has(text string) bool {
	if last := max(len(text)-1, 0); strings.ContainsAny(text[last:], a.Signs) {
		return Alphabet{Low: a.Low, High: a.High}.has(text[:last])
	} else if a.Signed {
		return false
	}
	if a.pairs && len(text) == 2 {
		return a.has(text[:1]) && a.has(text[1:])
	}
	if n, err := strconv.Atoi(text); err == nil {
		return a.Low <= n && n <= a.High && strconv.Itoa(n) == text
	}
	return text == "?" && a.Unknown || len(text) == 1 && strings.Contains(a.Letters, text)
}

// spelt takes an X after a number for a multiplication sign, where there are operations.
func (a Alphabet) spelt(text scene.Odds) scene.Odds {
	if a.Signs == "" {
		return text
	}
	weights := map[string]float64{}
	for _, g := range text {
		weights[strings.ReplaceAll(g.Value, "X", "*")] += g.Chance
	}
	return scene.Rank(weights)
}

// all lists the symbols, if they are few enough to try each.
func (a Alphabet) all() []string {
	symbols := strings.Split(a.Letters, "")
	for n := a.Low; n <= min(a.High, 16) && !a.Signed; n++ {
		symbols = append(symbols, strconv.Itoa(n))
	}
	return symbols
}

// spot is a scene's spot, and whether the genre has explained it.
type spot struct {
	*scene.Spot
	claimed bool
}

// printed returns the chance that a spot is printed text, and no entry or note. Ink that reads as no text counts against that.
func (t *Transcript) printed(s *spot) float64 {
	chance := s.Kind.Of(scene.Clue, scene.Circled, scene.Count)
	if !t.entries {
		chance += s.Kind.Of(scene.Typed)
	}
	if t.handmade {
		chance += s.Kind.Of(scene.Written)
	}
	if t.clusters {
		chance += s.Kind.Of(scene.Note)
	}
	supported := chance * min(s.Text.Something()+0.1, 1)
	return supported / (supported + 1 - min(chance, 1))
}

// texts returns the unclaimed spots of a cell that may be print and pass a test, likeliest first.
func (t *Transcript) texts(c puzzle.Cell, test func(*spot) bool) []*spot {
	var spots []*spot
	for _, s := range t.spotsIn[c] {
		if !s.claimed && t.printed(s) >= leastPresent && test(s) {
			spots = append(spots, s)
		}
	}
	slices.SortStableFunc(spots, func(a, b *spot) int { return cmp.Compare(t.printed(b), t.printed(a)) })
	return spots
}

// symbol reads a spot as one of an alphabet's symbols or as nothing, and claims it. It reports false if the spot is some other text.
func (t *Transcript) symbol(key Key, s *spot, a Alphabet) (string, bool) {
	present, guesses, total := t.printed(s), a.spelt(s.Text).Among(a.has), 0.0
	var options []Option
	for _, g := range guesses {
		options, total = append(options, OptionOf(g.Value, g.Chance*present)), total+g.Chance
	}
	if total < leastLegible {
		return puzzle.Empty, present < 0.5
	}
	// What the guesses leave open is shared among the other symbols.
	if rest := a.all(); total < 0.9 {
		for _, text := range rest {
			if guesses.Of(text) == 0 {
				options = append(options, OptionOf(text, present*(1-total)/float64(2*len(rest))))
			}
		}
	}
	if present < 1 {
		options = append(options, OptionOf(puzzle.Empty, (1-present)*total))
	}
	s.claimed = true
	return t.chooseClue(key, options...), true
}

// onMedal reports whether a spot stands in a circle on a lattice point.
func (t *Transcript) onMedal(s *spot) bool {
	corner := scene.Spot{Centre: s.Centre.Add(0.5, 0.5)}.Cell()
	return s.Near(corner) && t.Scene.At(scene.Corner(corner), scene.Medal).Best() == scene.Yes
}

// isOwn reports whether a spot is its cell's own, and no part of a circle or a split cell.
func (t *Transcript) isOwn(s *spot) bool {
	return s.Kind.Best() != scene.Circled && !t.onMedal(s) && (t.Likely(s.Cell(), scene.Slash) == scene.Nothing || t.claimed(scene.In(s.Cell()), scene.Slash))
}

func (t *Transcript) clueAmong(key Key, a Alphabet, test func(*spot) bool) string {
	for _, s := range t.texts(key.Cell, test) {
		if text, _ := t.symbol(key, s, a); s.claimed {
			return text
		}
	}
	return puzzle.Empty
}

// Clue reads the number or letter in the middle of a cell, and claims it. It returns "." if there is none.
func (t *Transcript) Clue(c puzzle.Cell, a Alphabet) string { return t.NamedClue(c, "mark", a) }

// NamedClue is Clue with another word for it in messages.
func (t *Transcript) NamedClue(c puzzle.Cell, name string, a Alphabet) string {
	return t.clueAmong(Key{c, name}, a, func(s *spot) bool { return t.isOwn(s) && !s.InCorner() })
}

// RegionClue is Clue for a number that belongs to a region, and so may be small and stand in a corner.
func (t *Transcript) RegionClue(c puzzle.Cell, a Alphabet) string {
	return t.clueAmong(Key{c, "mark"}, a, t.isOwn)
}

// Clues fills the grid with one clue a cell.
func (t *Transcript) Clues(a Alphabet) {
	for c := range t.Cells {
		t.Grid.Set(c, t.Clue(c, a))
	}
}

// RegionClues fills the grid with the numbers of regions.
func (t *Transcript) RegionClues(a Alphabet) {
	for c := range t.Cells {
		t.Grid.Set(c, t.RegionClue(c, a))
	}
}

// Cluster reads all the one-digit numbers of a cell, in order of size.
func (t *Transcript) Cluster(c puzzle.Cell, a Alphabet) []string {
	var texts []string
	t.clusters, a.pairs = true, true
	for i, s := range t.texts(c, t.isOwn) {
		if text, _ := t.symbol(Key{c, fmt.Sprint("number ", i+1)}, s, a); text != puzzle.Empty {
			texts = append(texts, strings.Split(text, "")...)
		}
	}
	slices.Sort(texts)
	return texts
}

// SecondColourAnswers says that text in a second colour is someone's answer, provided that there are clues in the first.
func (t *Transcript) SecondColourAnswers() {
	clues, entry := 0, (*scene.Spot)(nil)
	for i, s := range t.Scene.Spots {
		if s.Kind.Of(scene.Clue) > 0.8 {
			clues++
		} else if s.Kind.Best() == scene.Typed && entry == nil {
			entry = &t.Scene.Spots[i]
		}
	}
	if t.entries = clues > 1; t.entries && entry != nil {
		t.Caveat(entry.Cell(), "the number %s, and any others in its colour, were taken for someone's entries", t.Place(entry.Cell()))
	}
}

// TypedEntries counts the numbers that were taken for someone's answer.
func (t *Transcript) TypedEntries() (count int) {
	for _, s := range t.Scene.Spots {
		if t.entries && s.Kind.Best() == scene.Typed {
			count++
		}
	}
	return count
}

// Entries is Clues for a genre whose answer is more of the same, so that a full board is an answered one.
func (t *Transcript) Entries(a Alphabet) {
	t.SecondColourEntries()
	t.Clues(a)
}

// SecondColourEntries is SecondColourAnswers for a genre whose answer is an entry in every open cell.
func (t *Transcript) SecondColourEntries() {
	t.SecondColourAnswers()
	t.Answer |= entriesAnswer
}

// ExpectClues reports the places without a clue if they are so few among all that theirs were more likely missed.
func (t *Transcript) ExpectClues(name string, bare []puzzle.Cell, places int) {
	for _, c := range bare {
		if 6*len(bare) <= places {
			t.Problem(c, "found no %s %s", name, t.Place(c))
		} else {
			t.Caveat(c, "found no %s %s", name, t.Place(c))
		}
	}
}

// CopiedByHand says that handwriting is a clue, for a genre whose answer has no text.
func (t *Transcript) CopiedByHand() { t.handmade = true }

// HalfClue reads the number on one side of a cell's falling diagonal: puzzle.Right for the upper half, or puzzle.Down.
func (t *Transcript) HalfClue(c puzzle.Cell, half puzzle.Direction, a Alphabet) string {
	t.clusters = true // Small numbers in a block are no one's notes.
	defer func() { t.clusters = false }()
	name := map[puzzle.Direction]string{puzzle.Right: "sum across", puzzle.Down: "sum down"}[half]
	return t.clueAmong(Key{c, name}, a, func(s *spot) bool { return (s.Offset().X > s.Offset().Y) == (half == puzzle.Right) })
}

// Count reads what is printed above or below the board as a count or a range, if it passes a test. It returns "." if nothing is.
func (t *Transcript) Count(name string, test func(text string) bool) string {
	for _, s := range t.spots {
		if text, chance := s.Text.Best(), s.Kind.Of(scene.Count); chance > 0.1 && test(text) && t.Is(Key{s.Cell(), name}, chance*s.Text[0].Chance, text, puzzle.Empty) {
			s.claimed = true
			return text
		}
	}
	return puzzle.Empty
}

// Total is Count for a number. It returns 0 if there is none.
func (t *Transcript) Total(name string) int {
	n, _ := strconv.Atoi(t.Count(name, Digits(t.Area()).has))
	return n
}

// HasText reports whether a cell most likely holds printed text.
func (t *Transcript) HasText(c puzzle.Cell) bool {
	return slices.ContainsFunc(t.spotsIn[c], func(s *spot) bool { return t.printed(s) > 0.5 })
}

// Pointer reads a number with an arrow, and claims it. It returns "" if there is none.
func (t *Transcript) Pointer(c puzzle.Cell) string {
	site := scene.In(c)
	arrows := slices.DeleteFunc(slices.Clone(t.Scene.At(site, scene.Pointer)), func(g scene.Guess) bool { return g.Value == scene.Nothing })
	if t.Scene.At(site, scene.Pointer).Something() < 0.1 {
		return ""
	}
	text := t.RegionClue(c, Numbers(0, t.Longest()))
	if text == puzzle.Empty {
		return ""
	}
	t.Claim(site, scene.Pointer)
	d, _ := scene.DirectionOf(t.Choose(keyOf(site, scene.Pointer), optionsOf(arrows)...))
	return text + d.Symbol()
}

// Prefixed puts a circle or shade before a clue, which may be missing.
func Prefixed(prefix, clue string) string {
	if prefix != "" && clue == puzzle.Empty {
		return prefix
	}
	return prefix + clue
}
