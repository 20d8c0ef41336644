package link

import (
	"slices"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// sumCodes has one character for each sum. Both 0 and "-" stand for none.
const sumCodes = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ"

// kakuroCells are blocks with their sums, down and then across. A full stop is short for one without any.
var kakuroCells = Cipher{
	'k',
	func(r *reader) string {
		if r.skip(".") {
			return puzzle.Shaded
		}
		return blockToken(readSum(r), readSum(r))
	},
	func(token string) string {
		down, across := sumsOf(token)
		if down, across = sumCode(down, "0"), sumCode(across, "0"); down == "" || across == "" {
			return ""
		}
		return down + across
	},
}

func readSum(r *reader) string {
	if r.skip("-") || r.skip("0") || !r.more() {
		return puzzle.Empty
	}
	sum := strings.IndexByte(sumCodes, r.rest[0])
	if sum < 0 {
		r.fail("it makes no sense from %.20q on", r.rest)
		return puzzle.Empty
	}
	r.rest = r.rest[1:]
	return numberToken(sum)
}

// sumCode returns "" for what is no sum.
func sumCode(sum, none string) string {
	if n := numberOf(sum); n > 0 && n < len(sumCodes) {
		return sumCodes[n : n+1]
	}
	if sum == puzzle.Empty {
		return none
	}
	return ""
}

func blockToken(down, across string) string {
	if down == puzzle.Empty && across == puzzle.Empty {
		return puzzle.Shaded
	}
	return down + "/" + across
}

// sumsOf is the reverse of blockToken.
func sumsOf(token string) (down, across string) {
	if token == puzzle.Shaded {
		return puzzle.Empty, puzzle.Empty
	}
	down, across, _ = strings.Cut(token, "/")
	return down, across
}

// marginHeads lists the blocks of the first row, and then of the first column, at which a run starts.
func marginHeads(grid puzzle.Grid[string]) []puzzle.Cell {
	margin := slices.Concat(grid.Ray(puzzle.Cell{}, puzzle.Right), grid.Ray(puzzle.Cell{}, puzzle.Down))
	return slices.DeleteFunc(margin, func(c puzzle.Cell) bool {
		return grid.At(puzzle.Cell{Row: max(c.Row, 1), Col: max(c.Col, 1)}) != puzzle.Empty
	})
}

// KakuroBlocks has the board without its first row and column, which a link's size leaves out, and then their sums.
var KakuroBlocks = Section{readKakuro, writeKakuro}

func readKakuro(r *reader) {
	if max(r.rows, r.cols) == puzzle.MaxSide {
		r.decline("more than %d rows or columns, with those of its sums", puzzle.MaxSide)
	}
	grid := puzzle.NewGrid(r.rows+1, r.cols+1, puzzle.Shaded)
	for c, token := range gridOf(r.cols, r.sequence(r.rows*r.cols, kakuroCells)).All() {
		grid.Set(c.Add(1, 1), token)
	}
	for _, c := range marginHeads(grid) {
		if c.Row == 0 {
			grid.Set(c, blockToken(readSum(r), puzzle.Empty))
		} else {
			grid.Set(c, blockToken(puzzle.Empty, readSum(r)))
		}
	}
	r.spec.Grid = puzzle.FormatGrid(grid)
}

func writeKakuro(w *writer) {
	grid := w.grid
	if min(grid.Rows, grid.Cols) < 2 {
		w.refuse("a Kakuro of %d by %d", grid.Rows, grid.Cols)
		return
	}
	heads := marginHeads(grid)
	var inner []string
	for c, token := range grid.All() {
		down, across := sumsOf(token)
		switch {
		case c.Row > 0 && c.Col > 0:
			inner = append(inner, token)
		case across == "", !slices.Contains(heads, c) && blockToken(down, across) != puzzle.Shaded,
			c.Row == 0 && across != puzzle.Empty, c.Col == 0 && down != puzzle.Empty:
			w.refuse("%.20q at %v", token, c)
		}
	}
	w.sequence(inner, kakuroCells)
	for _, c := range heads {
		sum, across := sumsOf(grid.At(c))
		if c.Col == 0 {
			sum = across
		}
		code := sumCode(sum, "-")
		if w.add(code); code == "" {
			w.refuse("the clue %.20q", grid.At(c))
		}
	}
	w.grid = puzzle.NewGrid(grid.Rows-1, grid.Cols-1, puzzle.Empty)
}
