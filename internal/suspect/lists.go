package suspect

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// numberClue is a clue that is one whole number.
func numberClue(field, name string, value int, set func(*puzzle.Spec, int), cells ...puzzle.Cell) clue {
	text := strconv.Itoa(value)
	return clue{
		field: field, cells: cells, name: name, text: text,
		readings: func() []reading {
			return slices.DeleteFunc(misreadings(text), func(r reading) bool { return strings.Trim(r.text, digits) != "" || strings.Contains(r.text, ",") })
		},
		set: func(spec *puzzle.Spec, text string) {
			n, _ := strconv.Atoi(text)
			set(spec, n)
		},
	}
}

// numbersInLists returns the numbers of cages, quadruples and guesses.
func (b board) numbersInLists() (clues []clue) {
	cages := func(field string, of func(*puzzle.Spec) *[]puzzle.Cage) {
		for i, cage := range *of(&b.Spec) {
			if cage.Value != nil {
				clues = append(clues, numberClue(field, "the number of the cage "+b.place(cage.Cells[0]), *cage.Value, func(spec *puzzle.Spec, n int) {
					*of(spec) = replaced(*of(spec), i, puzzle.Cage{Cells: cage.Cells, Value: &n})
				}, cage.Cells...))
			}
		}
	}
	cages("cages", func(spec *puzzle.Spec) *[]puzzle.Cage { return &spec.Cages })
	cages("extra_regions", func(spec *puzzle.Spec) *[]puzzle.Cage { return &spec.ExtraRegions })
	for i, q := range b.Quadruples {
		for k, digit := range q.Digits {
			clues = append(clues, numberClue("quadruples", "a digit on the top left corner of "+q.At.String(), digit, func(spec *puzzle.Spec, n int) {
				spec.Quadruples = replaced(spec.Quadruples, i, puzzle.Quadruple{At: q.At, Digits: replaced(q.Digits, k, n)})
			}, q.At))
		}
	}
	for i, g := range b.Guesses {
		const pegs = "%d black and %d white"
		clues = append(clues, clue{
			field: "guesses", name: fmt.Sprint("guess ", i+1), text: g.Digits,
			readings: func() []reading { return swapped(g.Digits) },
			set: func(spec *puzzle.Spec, text string) {
				spec.Guesses = replaced(spec.Guesses, i, puzzle.Guess{Digits: text, Black: g.Black, White: g.White})
			},
		}, clue{
			field: "guesses", name: fmt.Sprint("the pegs of guess ", i+1), text: fmt.Sprintf(pegs, g.Black, g.White),
			readings: func() (all []reading) {
				for _, step := range [][2]int{{1, -1}, {-1, 1}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
					all = append(all, reading{fmt.Sprintf(pegs, g.Black+step[0], g.White+step[1]), alikeOdds})
				}
				return append(all, alike(digitOdds, textsOf(swapped(fmt.Sprintf(pegs, g.Black, g.White)))...)...)
			},
			set: func(spec *puzzle.Spec, text string) {
				changed := g
				_, _ = fmt.Sscanf(text, pegs, &changed.Black, &changed.White)
				spec.Guesses = replaced(spec.Guesses, i, changed)
			},
		})
	}
	return clues
}

func textsOf(readings []reading) []string {
	texts := make([]string, len(readings))
	for i, r := range readings {
		texts[i] = r.text
	}
	return texts
}

// What an item of a list may be, besides an item of its twin list.
const (
	asDrawn  = "as it is"
	reversed = "the other way round"
)

// listed returns the items of a list as clues that could be absent, or else whatever other says and change does.
func listed[T any](b board, field, noun string, of func(*puzzle.Spec) *[]T, cellsOf func(T) []puzzle.Cell, other string, change func(*puzzle.Spec, T)) (clues []clue) {
	for i, item := range *of(&b.Spec) {
		cells := cellsOf(item)
		name := fmt.Sprintf("the %s %s", noun, b.place(cells[0]))
		if len(cells) > 1 {
			name = fmt.Sprintf("the %s from %v to %v", noun, cells[0], cells[len(cells)-1])
		}
		clues = append(clues, clue{
			field: field, cells: cells, name: name, text: asDrawn, blanks: []string{puzzle.Empty},
			readings: func() []reading {
				if change == nil {
					return alike(strayOdds, puzzle.Empty)
				}
				return []reading{{other, turnOdds}, {puzzle.Empty, strayOdds}}
			},
			set: func(spec *puzzle.Spec, text string) {
				if *of(spec) = slices.Delete(slices.Clone(*of(spec)), i, i+1); text != puzzle.Empty {
					change(spec, item)
				}
			},
		})
	}
	return clues
}

func appendTo[T any](of func(*puzzle.Spec) *[]T) func(*puzzle.Spec, T) {
	return func(spec *puzzle.Spec, item T) { *of(spec) = append(slices.Clip(*of(spec)), item) }
}

// signs returns the marks that are no text: dots, signs, lines and arrows.
func (b board) signs() []clue {
	type paths = func(*puzzle.Spec) *[][]puzzle.Cell
	itself := func(cells []puzzle.Cell) []puzzle.Cell { return cells }
	alone := func(c puzzle.Cell) []puzzle.Cell { return []puzzle.Cell{c} }
	directed := func(field, noun string, of paths) []clue {
		return listed(b, field, noun, of, itself, reversed, func(spec *puzzle.Spec, cells []puzzle.Cell) {
			cells = slices.Clone(cells)
			slices.Reverse(cells)
			appendTo(of)(spec, cells)
		})
	}
	x := func(s *puzzle.Spec) *[][]puzzle.Cell { return &s.X }
	v := func(s *puzzle.Spec) *[][]puzzle.Cell { return &s.V }
	white := func(s *puzzle.Spec) *[][]puzzle.Cell { return &s.WhiteDots }
	black := func(s *puzzle.Spec) *[][]puzzle.Cell { return &s.BlackDots }
	even := func(s *puzzle.Spec) *[]puzzle.Cell { return &s.Even }
	odd := func(s *puzzle.Spec) *[]puzzle.Cell { return &s.Odd }
	moves := func(s *puzzle.Spec) *[]puzzle.Move { return &s.Arrows }
	return slices.Concat(
		directed("inequalities", "sign", func(s *puzzle.Spec) *[][]puzzle.Cell { return &s.Inequalities }),
		directed("thermometers", "thermometer", func(s *puzzle.Spec) *[][]puzzle.Cell { return &s.Thermometers }),
		directed("sum_arrows", "arrow", func(s *puzzle.Spec) *[][]puzzle.Cell { return &s.SumArrows }),
		listed(b, "palindromes", "line", func(s *puzzle.Spec) *[][]puzzle.Cell { return &s.Palindromes }, itself, "", nil),
		listed(b, "x", "X", x, itself, "a V", appendTo(v)),
		listed(b, "v", "V", v, itself, "an X", appendTo(x)),
		listed(b, "white_dots", "white dot", white, itself, "black", appendTo(black)),
		listed(b, "black_dots", "black dot", black, itself, "white", appendTo(white)),
		listed(b, "even", "even mark", even, alone, "odd", appendTo(odd)),
		listed(b, "odd", "odd mark", odd, alone, "even", appendTo(even)),
		listed(b, "arrows", "arrow", moves, func(m puzzle.Move) []puzzle.Cell { return []puzzle.Cell{m.Cell, m.Cell.Step(m.Direction)} },
			reversed, func(spec *puzzle.Spec, m puzzle.Move) {
				appendTo(moves)(spec, puzzle.Move{Cell: m.Cell.Step(m.Direction), Direction: m.Direction.Opposite()})
			}),
		b.missed("xv", "x", "an X", x), b.missed("xv", "v", "a V", v),
		b.missed("kropki", "white_dots", "a white dot", white), b.missed("kropki", "black_dots", "a black dot", black),
		b.missed("consecutive", "white_dots", "a white dot", white),
	)
}

// missed returns the edges that could have a sign, in a variant where a bare edge is a clue too.
func (b board) missed(variant, field, sign string, of func(*puzzle.Spec) *[][]puzzle.Cell) (clues []clue) {
	if !slices.Contains(b.Variants, variant) {
		return nil
	}
	signed := slices.Concat(b.X, b.V, b.WhiteDots, b.BlackDots)
	for c := range b.tokens.All() {
		for _, next := range []puzzle.Cell{c.Step(puzzle.Right), c.Step(puzzle.Down)} {
			taken := slices.ContainsFunc(signed, func(pair []puzzle.Cell) bool { return slices.Contains(pair, c) && slices.Contains(pair, next) })
			if pair := []puzzle.Cell{c, next}; b.tokens.Has(next) && !taken {
				clues = append(clues, clue{
					field: field, cells: pair, name: fmt.Sprintf("the bare edge between %v and %v", c, next), text: puzzle.Empty,
					readings: func() []reading { return alike(strayOdds, sign) },
					set:      func(spec *puzzle.Spec, _ string) { appendTo(of)(spec, pair) },
				})
			}
		}
	}
	return clues
}

// pieces returns each edge of Jigsaw Loop's pieces, which has a line or has none.
func (b board) pieces() (clues []clue) {
	for i, piece := range b.Pieces {
		lines, _ := puzzle.ParseLines(piece.Lines)
		for from, arms := range lines.All() {
			for _, d := range []puzzle.Direction{puzzle.Right, puzzle.Down} {
				if !lines.Has(from.Step(d)) {
					continue
				}
				text, other := puzzle.Empty, "a line"
				if arms.Has(d) {
					text, other = asDrawn, puzzle.Empty
				}
				clues = append(clues, clue{
					field: "pieces", name: fmt.Sprintf("the edge of piece %d that goes %v from the top left corner of %v", i+1, d, from), text: text,
					readings: func() []reading { return alike(strayOdds, other) },
					set: func(spec *puzzle.Spec, _ string) {
						changed := lines.Clone()
						changed.Set(from, arms^puzzle.ArmsOf(d))
						changed.Set(from.Step(d), lines.At(from.Step(d))^puzzle.ArmsOf(d.Opposite()))
						spec.Pieces = replaced(spec.Pieces, i, puzzle.PieceSpec{Grid: piece.Grid, Lines: puzzle.FormatLines(changed)})
					},
				})
			}
		}
	}
	return clues
}

// besideBoard returns the clues that have no place on the board.
func (b board) besideBoard() (clues []clue) {
	if b.Stars > 0 {
		clues = append(clues, numberClue("stars", "the number of stars", b.Stars, func(spec *puzzle.Spec, n int) { spec.Stars = n }))
	}
	if b.Mines > 0 {
		clues = append(clues, numberClue("mines", "the number of mines", b.Mines, func(spec *puzzle.Spec, n int) { spec.Mines = n }))
	}
	for i, length := range b.Fleet {
		if slices.Index(b.Fleet, length) == i {
			clues = append(clues, numberClue("fleet", "the length of a ship", length, func(spec *puzzle.Spec, n int) {
				spec.Fleet = replaced(spec.Fleet, i, n)
				slices.SortFunc(spec.Fleet, func(a, b int) int { return b - a })
			}))
		}
	}
	used := strings.Join(b.Words, "")
	for i, word := range b.Words {
		clues = append(clues, clue{
			field: "words", name: "the word " + word, text: word,
			readings: func() []reading {
				// Words cross, so a letter that no other word has is seldom the missing one.
				all := swapped(word)
				for k, r := range all {
					if strings.Trim(r.text, used) != "" {
						all[k].odds /= 2
					}
				}
				return all
			},
			set: func(spec *puzzle.Spec, text string) { spec.Words = replaced(spec.Words, i, text) },
		})
	}
	return clues
}
