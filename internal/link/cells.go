package link

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// Cells is one clue or none for each cell.
func Cells(c Cipher) Section {
	return Section{
		func(r *reader) { r.setCells(r.sequence(r.rows*r.cols, c)) },
		func(w *writer) { w.sequence(w.takeCells(func(token string) bool { return c.write(token) != "" }), c) },
	}
}

// packedCells is a choice among a few tokens for each cell.
func packedCells(p packing, tokens ...string) Section {
	tokens = append([]string{puzzle.Empty}, tokens...)
	return Section{
		func(r *reader) {
			var chosen []string
			for _, value := range r.packed(r.rows*r.cols, p) {
				chosen = append(chosen, tokens[value])
			}
			r.setCells(chosen)
		},
		func(w *writer) {
			var values []int
			for _, token := range w.takeCells(func(token string) bool { return slices.Contains(tokens, token) }) {
				values = append(values, slices.Index(tokens, token))
			}
			w.add(pack(values, p))
		},
	}
}

// Flags is one token or none for each cell.
func Flags(token string) Section { return packedCells(bits, token) }

// PairsOfFlags is one of two tokens, or none, for each cell.
func PairsOfFlags(first, second string) Section { return packedCells(trits, first, second) }

// Optional is a last section that is left out when the grid is empty.
func Optional(s Section) Section {
	return Section{
		func(r *reader) {
			if r.rest != "" {
				s.read(r)
			}
		},
		func(w *writer) {
			if w.hasClues() {
				s.write(w)
			}
		},
	}
}

func (w *writer) hasClues() bool {
	return len(w.grid.Where(func(token string) bool { return token != puzzle.Empty })) > 0
}

// SlitherlinkClues folds up to two empty cells after a number into its code, as 5 or 10 more.
var SlitherlinkClues = Section{
	func(r *reader) {
		var tokens []string
		for len(tokens) < r.rows*r.cols && r.more() {
			if r.skip(".") {
				tokens = append(tokens, unknown)
				continue
			}
			code := r.digits(1, 36)
			run := code - 15
			if code < 15 {
				tokens, run = append(tokens, strconv.Itoa(code%5)), code/5
			} else if code == 15 {
				r.fail(`"f" is no Slitherlink clue`)
			}
			tokens = append(tokens, slices.Repeat([]string{puzzle.Empty}, run)...)
		}
		r.setCells(tokens[:min(len(tokens), r.rows*r.cols)])
	},
	func(w *writer) {
		tokens := w.takeCells(func(token string) bool { return numberOf(token) != puzzle.NoClue && numberOf(token) <= 4 })
		for i, run := 0, 0; i <= len(tokens); i++ {
			if i < len(tokens) && tokens[i] == puzzle.Empty {
				run++
				continue
			}
			if w.add(gapCode(take(&run), 'g')); i == len(tokens) {
				break
			}
			n, folded := numberOf(tokens[i]), 0
			for n >= 0 && folded < 2 && (i+folded+1 >= len(tokens) || tokens[i+folded+1] == puzzle.Empty) {
				folded++
			}
			w.add(numberCode(n + 5*folded))
			i += folded
		}
	},
}

// sides is the numbers on some sides of the board, in one sequence.
func sides(order ...puzzle.Direction) Section {
	return Section{
		func(r *reader) {
			total := 0
			for _, side := range order {
				total += lanes(side, r.rows, r.cols)
			}
			tokens := r.sequence(total, Numbers)
			for _, side := range order {
				n := lanes(side, r.rows, r.cols)
				r.setSide(side, tokens[:n])
				tokens = tokens[n:]
			}
		},
		func(w *writer) {
			var tokens []string
			for _, side := range order {
				clues := w.takeSide(side)
				if !slices.Contains(order, side.Opposite()) {
					w.moveAcross(clues, w.takeSide(side.Opposite()))
				}
				tokens = append(tokens, clues...)
			}
			// puzz.link reads no outside number above 255.
			if i := slices.IndexFunc(tokens, func(token string) bool { return numberOf(token) > 0xff }); i >= 0 {
				w.refuse("the outside clue %s", tokens[i])
			}
			w.sequence(tokens, Numbers)
		},
	}
}

var (
	// FourSides are clues that differ at the two ends of a row or column.
	FourSides = sides(puzzle.Up, puzzle.Down, puzzle.Left, puzzle.Right)
	// LaneClues mean the same at either end of a row or column, and puzz.link has them above and to the left.
	LaneClues = sides(puzzle.Up, puzzle.Left)
)

func (w *writer) moveAcross(near, far []string) {
	for i, token := range far {
		if near[i] == puzzle.Empty {
			near[i] = token
		} else if token != puzzle.Empty && token != near[i] {
			w.refuse("different clues at the two ends of a row or column")
		}
	}
}

// MagnetCounts has the minuses and then the pluses of each column, and then of each row.
var MagnetCounts = Section{
	func(r *reader) {
		var pairs []string
		for counts := range slices.Chunk(r.sequence(2*(r.cols+r.rows), Numbers), 2) {
			pairs = append(pairs, counts[1]+"/"+counts[0])
		}
		r.setSide(puzzle.Up, pairs[:r.cols])
		r.setSide(puzzle.Left, pairs[r.cols:])
	},
	func(w *writer) {
		var counts []string
		for _, token := range slices.Concat(w.takeSide(puzzle.Up), w.takeSide(puzzle.Left)) {
			if token == puzzle.Empty {
				token = "./."
			}
			pluses, minuses, _ := strings.Cut(token, "/")
			counts = append(counts, minuses, pluses)
		}
		w.sequence(counts, Numbers)
	},
}

// MagnetGivens has the given poles, and then the blocked cells if there are any.
var MagnetGivens = Section{
	func(r *reader) {
		PairsOfFlags("+", "-").read(r)
		Optional(Flags(puzzle.Shaded)).read(r)
		// puzz.link needs no border around a blocked cell.
		grid := gridOf(r.cols, strings.Fields(strings.Join(r.spec.Grid, " ")))
		labels := gridOf(r.cols, strings.Fields(strings.Join(r.spec.Regions, " ")))
		r.spec.Regions = puzzle.FormatRegions(regionsOf(r.rows, r.cols, func(a, b puzzle.Cell) bool {
			return labels.At(a) == labels.At(b) && grid.At(a) != puzzle.Shaded && grid.At(b) != puzzle.Shaded
		}))
	},
	func(w *writer) {
		PairsOfFlags("+", "-").write(w)
		Optional(Flags(puzzle.Shaded)).write(w)
	},
}

// StarCount is the stars of a row, in decimal.
var StarCount = Section{
	func(r *reader) { r.spec.Stars = r.count("number of stars", 1, puzzle.MaxSide) },
	func(w *writer) {
		if w.spec.Stars < 1 || w.spec.Stars > puzzle.MaxSide {
			w.fail("stars: expected from 1 to %d, not %d", puzzle.MaxSide, w.spec.Stars)
		}
		w.add(strconv.Itoa(take(&w.spec.Stars)) + "/")
	},
}
