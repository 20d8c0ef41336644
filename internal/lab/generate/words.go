package generate

import (
	"slices"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

var vocabulary = strings.Fields(`
	ANT ARC BAY CUP DEW ELM FIG FOX GEM HUT ICE INK JAM KEY MAP NET OAK OWL PEN RYE SEA SUN TEA URN WAX YAK
	ARCH BARN BELL CAVE CLAY DUNE ECHO FERN GATE HARP IRIS JADE KITE LAKE LAMP MINT MOON NEST OPAL PEAR RAIN REED ROPE SAIL TIDE VINE WOLF YARN
	ACORN AMBER APPLE BIRCH CANOE CEDAR CORAL DELTA EAGLE FLUTE GRAPE HERON IVORY LEMON MAPLE NIGHT OCEAN OTTER PIANO QUILT RIVER STONE TIGER TULIP WHALE
	ALMOND ANCHOR BASKET BRIDGE CANDLE CASTLE DESERT FOREST GARDEN HARBOR ISLAND JUNGLE KETTLE MEADOW ORANGE PENCIL PLANET RABBIT SILVER TURNIP VIOLET WALNUT
	APRICOT BALLOON BLANKET CHIMNEY COMPASS CRYSTAL DOLPHIN FEATHER GLACIER HARVEST LANTERN LOBSTER MONSOON ORCHARD PELICAN RAINBOW THUNDER VOLCANO
	ANTELOPE BLIZZARD CARDINAL DAUGHTER ELEPHANT FLAMINGO HOSPITAL KEYBOARD LAVENDER MOUNTAIN NOTEBOOK PAINTING SANDWICH TRIANGLE UMBRELLA WINDMILL
	ALBATROSS BUTTERFLY CROCODILE DANDELION HARMONICA LIGHTNING PINEAPPLE PORCUPINE SUNFLOWER TELESCOPE WATERFALL`)

// words returns the words of from shortest to longest letters, in random order.
func (m *maker) words(shortest, longest int) []string {
	words := slices.DeleteFunc(slices.Clone(vocabulary), func(word string) bool { return len(word) < shortest || len(word) > longest })
	m.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	return words
}

// sortWords orders a word list as booklets do: by length, then by alphabet.
func sortWords(words []string) []string {
	slices.Sort(words)
	slices.SortStableFunc(words, func(a, b string) int { return len(a) - len(b) })
	return words
}

// crossword lays up to count words on a square board, each across another.
func (m *maker) crossword(side, count int) (puzzle.Grid[string], []string) {
	letters := puzzle.NewGrid(side, side, puzzle.Empty)
	var laid []string
	for _, word := range slices.Concat(m.words(side-2, side), m.words(3, side-3)) {
		// Long words make the frame, but too many would leave no room for the rest.
		if len(laid) == count || len(laid) >= 4 && len(word) >= side-2 {
			continue
		}
		for _, i := range m.Perm(2 * side * side) {
			trial, c := letters.Clone(), puzzle.Cell{Row: i / 2 / side, Col: i / 2 % side}
			crossings, fits := writeWord(trial, c, []puzzle.Direction{puzzle.Right, puzzle.Down}[i%2], word)
			if fits && (crossings > 0 || laid == nil) && slices.Equal(wordsOn(trial), sortWords(append(slices.Clone(laid), word))) {
				letters, laid = trial, append(laid, word)
				break
			}
		}
	}
	return letters, sortWords(laid)
}

func writeWord(letters puzzle.Grid[string], c puzzle.Cell, d puzzle.Direction, word string) (crossings int, fits bool) {
	for letter := range strings.SplitSeq(word, "") {
		switch letters.At(c) {
		case letter:
			crossings++
		case puzzle.Empty:
			letters.Set(c, letter)
		default:
			return 0, false
		}
		c = c.Step(d)
	}
	return crossings, true
}

func wordsOn(letters puzzle.Grid[string]) []string {
	var words []string
	for _, slot := range puzzle.WordSlots(puzzle.MapGrid(letters, func(_ puzzle.Cell, token string) bool { return token != puzzle.Empty })) {
		words = append(words, strings.Join(letters.Pick(slot), ""))
	}
	return sortWords(words)
}

// allBut keeps a few clues from being taken out, which gives a puzzler somewhere to start.
func (m *maker) allBut(kept int, clues []toggle) []toggle {
	m.Shuffle(len(clues), func(i, j int) { clues[i], clues[j] = clues[j], clues[i] })
	return clues[min(kept, len(clues)):]
}
