package solve_test

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

func randomWord(random *rand.Rand, alphabet string, length int) string {
	word := make([]byte, length)
	for i := range word {
		word[i] = alphabet[random.IntN(len(alphabet))]
	}
	return string(word)
}

func splitRows(rows []string) puzzle.Grid[string] {
	return puzzle.MapGrid(puzzle.NewGrid(len(rows), len(strings.Fields(rows[0])), ""), func(c puzzle.Cell, _ string) string {
		return strings.Fields(rows[c.Row])[c.Col]
	})
}

// randomCrossword returns random letters with at least two runs, and the words that they spell.
func randomCrossword(random *rand.Rand, rows, cols int, chance float64) (puzzle.Grid[string], []string) {
	for {
		letters := splitRows(puzzletest.Scatter(random, rows, cols, chance, "A", "B"))
		var words []string
		for _, lane := range letters.Lanes() {
			runs := strings.Split(strings.Join(letters.Pick(lane), ""), puzzle.Empty)
			words = append(words, slices.DeleteFunc(runs, func(run string) bool { return len(run) < 2 })...)
		}
		if len(words) >= 2 {
			return letters, words
		}
	}
}

func TestScrabble(t *testing.T) {
	puzzletest.AgainstBruteForce(t, puzzletest.Trial{
		Rounds: 19,
		Puzzle: func(random *rand.Rand) puzzle.Spec {
			shape := [][2]int{{2, 4}, {4, 2}, {2, 4}, {3, 3}}[random.IntN(4)]
			_, words := randomCrossword(random, shape[0], shape[1], 0.6)
			return puzzle.Spec{Genre: "scrabble", Words: words, Grid: puzzletest.Scatter(random, shape[0], shape[1], 0.15, "A", "B", "?", "-", "#", "_", "_")}
		},
		Candidates: puzzletest.Fillings(".", "A", "B"),
	})
}

func TestCrissCross(t *testing.T) {
	puzzletest.AgainstBruteForce(t, puzzletest.Trial{
		Rounds: 50,
		Puzzle: func(random *rand.Rand) puzzle.Spec {
			letters, words := randomCrossword(random, 3, 4, 0.7)
			return puzzle.Spec{Genre: "criss-cross", Words: words, Grid: puzzle.FormatGrid(puzzle.MapGrid(letters, func(c puzzle.Cell, letter string) string {
				switch {
				case letter == puzzle.Empty || !slices.ContainsFunc(letters.Pick(letters.Neighbours(c)), puzzle.IsLetter):
					return puzzle.OffBoard
				case random.IntN(8) == 0:
					return randomWord(random, "AB", 1)
				}
				return puzzle.Empty
			}))}
		},
		Candidates: puzzletest.Fillings("A", "B"),
	})
}

func wordSnailsTrial(optimize bool) puzzletest.Trial {
	return puzzletest.Trial{
		Rounds: 40,
		Puzzle: func(random *rand.Rand) puzzle.Spec {
			spec := puzzle.Spec{Genre: "word-snails", Optimize: optimize, Grid: puzzletest.Scatter(random, 3, 4, 0.1, "A", "-", "-", "C")}
			for left := 0; left < 4; left += 2 {
				snail := puzzle.Polyomino{{}, {Col: 1}, {Row: 1, Col: 1}, {Row: 2, Col: 1}, {Row: 2}, {Row: 1}}.At(puzzle.Cell{Col: left})
				if random.IntN(2) == 0 {
					slices.Reverse(snail)
				}
				spec.Snails = append(spec.Snails, snail)
				spec.Words = append(spec.Words, randomWord(random, "ABCD", 1+random.IntN(4)))
			}
			if random.IntN(5) == 0 {
				spec.Words[1] = spec.Words[0]
			}
			return spec
		},
		// Either word in either snail, in every choice of cells, both forwards and backwards.
		Candidates: func(p puzzle.Puzzle) iter.Seq[puzzle.Answer] {
			snails := p.(*puzzle.WordSnails)
			var options [2][][]string
			for i, snail := range snails.Snails {
				for _, word := range snails.Words {
					for set := range 1 << len(snail) {
						if tokens, ok := spreadWord(word, set, len(snail)); ok {
							backwards := slices.Clone(tokens)
							slices.Reverse(backwards)
							options[i] = append(options[i], tokens, backwards)
						}
					}
				}
			}
			return fillGroups(p.Blank(), snails.Snails, options[:])
		},
		Minimize: true,
	}
}

// spreadWord writes a word in the cells of a bit set, if it has as many cells as the word has letters.
func spreadWord(word string, set, cells int) ([]string, bool) {
	tokens := slices.Repeat([]string{puzzle.Empty}, cells)
	for i := range tokens {
		if set>>i&1 == 1 {
			if word == "" {
				return nil, false
			}
			tokens[i], word = word[:1], word[1:]
		}
	}
	return tokens, word == ""
}

// fillGroups yields every way to fill each group of cells with one of its options.
func fillGroups(a puzzle.Answer, groups [][]puzzle.Cell, options [][][]string) iter.Seq[puzzle.Answer] {
	return func(yield func(puzzle.Answer) bool) {
		var fill func(int) bool
		fill = func(g int) bool {
			if g == len(groups) {
				return yield(a)
			}
			return !slices.ContainsFunc(options[g], func(tokens []string) bool {
				for i, c := range groups[g] {
					a.Cells.Set(c, tokens[i])
				}
				return !fill(g + 1)
			})
		}
		fill(0)
	}
}

func TestWordSnails(t *testing.T)          { puzzletest.AgainstBruteForce(t, wordSnailsTrial(false)) }
func TestWordSnailsOptimizer(t *testing.T) { puzzletest.AgainstBruteForce(t, wordSnailsTrial(true)) }

// anagramsOf returns every order of a word's letters.
func anagramsOf(word string) []string {
	if len(word) < 2 {
		return []string{word}
	}
	var all []string
	for i := range word {
		for _, rest := range anagramsOf(word[:i] + word[i+1:]) {
			all = append(all, word[i:i+1]+rest)
		}
	}
	return all
}

func meanderingTrial(tight bool) puzzletest.Trial {
	layouts := [][]string{{"a a b b", "a a b b"}, {"a a b", "a b b"}, {"a a a b", "a b b b"}, {"a a b b c c"}, {"a a", "b b", "b c"}, {"a a a", "b a c"}}
	if tight {
		layouts = [][]string{{"a a b", "a b b"}, {"a a a b b"}, {"a a", "a a", "b b"}, {"a a b b c c"}}
	}
	return puzzletest.Trial{
		Rounds: 50,
		Puzzle: func(random *rand.Rand) puzzle.Spec {
			spec := puzzle.Spec{Genre: "meandering-words", Regions: layouts[random.IntN(len(layouts))]}
			regions := splitRows(spec.Regions)
			spec.Grid = puzzletest.Scatter(random, regions.Rows, regions.Cols, 0.08, "A", "B", "C")
			for _, name := range []string{"a", "b", "c"} {
				cells := regions.Where(func(label string) bool { return label == name })
				length := len(cells)
				if tight && length > 0 && (name == "a" || length < 3 && random.IntN(2) == 0) {
					spec.Variants, spec.Split = []string{"tight-fit"}, append(spec.Split, cells[random.IntN(length)])
					length++
				}
				var word string
				for _, i := range random.Perm(7)[:length] {
					word += "ABCDEFA"[i : i+1]
				}
				// Leaving a word out makes two regions share one.
				if length > 0 && (random.IntN(4) > 0 || !slices.ContainsFunc(spec.Words, func(other string) bool { return len(other) == length })) {
					spec.Words = append(spec.Words, word)
				}
			}
			return spec
		},
		// The letters of any word in any order, in each region.
		Candidates: func(p puzzle.Puzzle) iter.Seq[puzzle.Answer] {
			board := p.(*puzzle.MeanderingWords)
			regions := puzzle.RegionCells(board.Regions)
			options := make([][][]string, len(regions))
			for i, cells := range regions {
				for _, word := range board.Words {
					if len(word) != board.Room(cells...) {
						continue
					}
					for _, rest := range anagramsOf(word) {
						var tokens []string
						for _, c := range cells {
							token := rest[:1]
							if board.Split.At(c) {
								token = puzzle.LetterPair(token, rest[1:2])
							}
							tokens, rest = append(tokens, token), rest[board.Room(c):]
						}
						options[i] = append(options[i], tokens)
					}
				}
				slices.SortFunc(options[i], slices.Compare)
				options[i] = slices.CompactFunc(options[i], slices.Equal)
			}
			return fillGroups(p.Blank(), regions, options)
		},
	}
}

func TestMeanderingWords(t *testing.T) { puzzletest.AgainstBruteForce(t, meanderingTrial(false)) }
func TestMeanderingWordsTightFit(t *testing.T) {
	puzzletest.AgainstBruteForce(t, meanderingTrial(true))
}
