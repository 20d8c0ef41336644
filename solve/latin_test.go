package solve_test

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// latinFillings puts one of its options in every cell, in every way that
// has no digit twice, and no more than two shaded cells, in a row or column.
func latinFillings(p puzzle.Puzzle, options func(puzzle.Cell) []string) iter.Seq[puzzle.Answer] {
	return func(yield func(puzzle.Answer) bool) {
		a := p.Blank()
		size := a.Cells.Rows
		used := make([][128]int, 2*size) // by lane and character
		use := func(c puzzle.Cell, token string, change int) (fits bool) {
			fits = true
			for _, character := range strings.ReplaceAll(token, "/", "") {
				for _, lane := range []int{c.Row, size + c.Col} {
					used[lane][character] += change
					fits = fits && (used[lane][character] < 2 || character == '#' && used[lane][character] < 3)
				}
			}
			return fits
		}
		all := puzzle.MapGrid(a.Cells, func(c puzzle.Cell, _ string) []string { return options(c) })
		var fill func(int) bool
		fill = func(i int) bool {
			if i == size*size {
				return yield(a)
			}
			c := puzzle.Cell{Row: i / size, Col: i % size}
			return !slices.ContainsFunc(all.At(c), func(token string) bool {
				a.Cells.Set(c, token)
				defer use(c, token, -1)
				return use(c, token, 1) && !fill(i+1)
			})
		}
		fill(0)
	}
}

// digitOptions is the given digit alone, or else every digit up to highest and the others.
func digitOptions(given, highest int, others ...string) []string {
	if given > 0 {
		return []string{strconv.Itoa(given)}
	}
	for digit := 1; digit <= highest; digit++ {
		others = append(others, strconv.Itoa(digit))
	}
	return others
}

// someSideClues returns the clues of one side, each with the given chance of being one of the tokens.
func someSideClues(random *rand.Rand, size int, chance float64, tokens ...string) string {
	clues := slices.Repeat([]string{puzzle.Empty}, size)
	for i := range clues {
		if random.Float64() < chance {
			clues[i] = tokens[random.IntN(len(tokens))]
		}
	}
	return strings.Join(clues, " ")
}

// someCells returns a walk over different cells of a square board, which is shorter if it gets stuck.
func someCells(random *rand.Rand, size, length int) []puzzle.Cell {
	board := puzzle.NewGrid(size, size, false)
	walk := []puzzle.Cell{{Row: random.IntN(size), Col: random.IntN(size)}}
	for len(walk) < length {
		free := slices.DeleteFunc(board.Neighbours(walk[len(walk)-1]), func(c puzzle.Cell) bool { return slices.Contains(walk, c) })
		if len(free) == 0 {
			break
		}
		walk = append(walk, free[random.IntN(len(free))])
	}
	return walk
}

// someCage has one to four cells, and usually a sum near their mean.
func someCage(random *rand.Rand, size, mean int) puzzle.Cage {
	cage := puzzle.Cage{Cells: someCells(random, size, 1+random.IntN(4))}
	if random.IntN(5) > 0 {
		cage.Value = new(max(mean*len(cage.Cells)+random.IntN(5)-2, 0))
	}
	return cage
}

// shiftedRows is a board whose every row is the tokens, turned further than the row above.
func shiftedRows(tokens []string, shift func(row int) int) puzzle.Grid[string] {
	size := len(tokens)
	return puzzle.MapGrid(puzzle.NewGrid(size, size, ""), func(c puzzle.Cell, _ string) string { return tokens[(c.Col+shift(c.Row))%size] })
}
