package solve_test

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/gridlens/gridlens/internal/effort"
	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func TestHashiAgainstBruteForce(t *testing.T) {
	puzzletest.AgainstBruteForce(t, puzzletest.Trial{
		Rounds: 60,
		Puzzle: func(random *rand.Rand) puzzle.Spec {
			grid := puzzle.NewGrid(3, 3, puzzle.Empty)
			for _, i := range random.Perm(9)[:4+random.IntN(3)] {
				grid.Set(puzzle.Cell{Row: i / 3, Col: i % 3}, []string{"?", "?", "?", "1", "2", "2", "3", "4"}[random.IntN(8)])
			}
			return puzzle.Spec{Genre: "hashi", Grid: puzzle.FormatGrid(grid)}
		},
		Candidates: everyBridging,
	})
}

// everyBridging puts none, one or two bridges between any two islands that follow each other in a row or column.
func everyBridging(p puzzle.Puzzle) iter.Seq[puzzle.Answer] {
	islands := p.(*puzzle.Hashi).Islands
	var pairs []puzzle.Bridge
	combinations := 1
	for _, lane := range islands.Lanes() {
		lane = slices.DeleteFunc(lane, func(c puzzle.Cell) bool { return islands.At(c) == puzzle.NoClue })
		for i := 1; i < len(lane); i++ {
			pairs, combinations = append(pairs, puzzle.Bridge{From: lane[i-1], To: lane[i]}), 3*combinations
		}
	}
	return func(yield func(puzzle.Answer) bool) {
		for counts := range combinations {
			a := p.Blank()
			for _, b := range pairs {
				if b.Count, counts = counts%3, counts/3; b.Count > 0 {
					a.AddBridge(b)
				}
			}
			if !yield(a) {
				return
			}
		}
	}
}

func TestMasyuAgainstBruteForce(t *testing.T) {
	puzzletest.AgainstBruteForce(t, puzzletest.Trial{
		Rounds: 16,
		Puzzle: func(random *rand.Rand) puzzle.Spec {
			return puzzle.Spec{Genre: "masyu", Grid: puzzletest.Scatter(random, 4, 5, 0.15, "o", "o", "@")}
		},
		Candidates: puzzletest.Cycles,
	})
}

func TestSimpleLoopAgainstBruteForce(t *testing.T) {
	puzzletest.AgainstBruteForce(t, puzzletest.Trial{
		Rounds: 50,
		Puzzle: func(random *rand.Rand) puzzle.Spec {
			return puzzle.Spec{Genre: "simple-loop", Grid: puzzletest.Scatter(random, 4, 4, 0.1, "#")}
		},
		Candidates: puzzletest.Cycles,
	})
}

func TestCountryRoadAgainstBruteForce(t *testing.T) {
	puzzletest.AgainstBruteForce(t, puzzletest.Trial{
		Rounds: 40,
		Puzzle: func(random *rand.Rand) puzzle.Spec {
			colours := puzzle.MapGrid(puzzle.NewGrid(4, 4, 0), func(puzzle.Cell, int) int { return random.IntN(4) / 3 })
			regions, grid := colours.Clone(), puzzle.NewGrid(4, 4, puzzle.Empty)
			for i, cells := range colours.Areas(func(int) bool { return true }, func(a, b puzzle.Cell) bool { return colours.At(a) == colours.At(b) }) {
				split := random.IntN(2) // The last cell that a flood fill meets leaves the rest in one piece.
				for j, c := range cells {
					regions.Set(c, 2*i+1+split*((j+1)/len(cells)))
				}
				if random.IntN(3) == 0 {
					grid.Set(cells[0], strconv.Itoa(1+random.IntN(len(cells))))
				}
			}
			return puzzle.Spec{Genre: "country-road", Grid: puzzle.FormatGrid(grid), Regions: puzzle.FormatRegions(regions)}
		},
		Candidates: puzzletest.Cycles,
	})
}

func TestHidatoAgainstBruteForce(t *testing.T) {
	puzzletest.AgainstBruteForce(t, puzzletest.Trial{
		Rounds:     30,
		Puzzle:     func(random *rand.Rand) puzzle.Spec { return scatteredHidato(random, 3, 2+random.IntN(2), 2) },
		Candidates: everyNumbering,
	})
}

// scatteredHidato returns a square board with some holes and some random givens.
func scatteredHidato(random *rand.Rand, side, holes, givens int) puzzle.Spec {
	grid := puzzle.NewGrid(side, side, puzzle.Empty)
	for n, i := range random.Perm(side * side)[:holes+givens] {
		token := puzzle.OffBoard
		if n >= holes {
			token = strconv.Itoa(1 + random.IntN(side*side-holes))
		}
		grid.Set(puzzle.Cell{Row: i / side, Col: i % side}, token)
	}
	return puzzle.Spec{Genre: "hidato", Grid: puzzle.FormatGrid(grid)}
}

// everyNumbering writes the numbers in the cells in every order that keeps the givens.
func everyNumbering(p puzzle.Puzzle) iter.Seq[puzzle.Answer] {
	return func(yield func(puzzle.Answer) bool) {
		a, givens := p.Blank(), p.(*puzzle.Hidato).Givens
		var write func(n int) bool
		write = func(n int) bool {
			free := a.Cells.Where(func(token string) bool { return token == puzzle.Empty })
			if len(free) == 0 {
				return yield(a)
			}
			return !slices.ContainsFunc(free, func(c puzzle.Cell) bool {
				defer a.Cells.Set(c, puzzle.Empty)
				a.Cells.Set(c, strconv.Itoa(n))
				return (givens.At(c) == puzzle.NoClue || givens.At(c) == n) && !write(n+1)
			})
		}
		write(1)
	}
}

// These boards are too large for brute force, and large enough for the searches to learn clauses.
func TestPathSearchesAgreeWithTheirEncodings(t *testing.T) {
	t.Parallel()
	const limit = 60
	listed := 0
	for seed := range uint64(45) {
		random := rand.New(rand.NewPCG(seed, 2))
		for _, spec := range []puzzle.Spec{
			scatteredHidato(random, 4, 2, 3),
			{Genre: "masyu", Grid: puzzletest.Scatter(random, 6, 6, 0.15, "o", "o", "@")},
			{Genre: "country-road", Grid: puzzletest.Scatter(random, 4, 6, 0), Regions: []string{
				"a a b b c c", []string{"a a b b c c", "a d b e c c", "d a e b f f"}[seed%3], "d d e e f f", []string{"d d e e f f", "d g g g g f"}[seed%2],
			}},
		} {
			problem := puzzletest.Parse(t, spec).Problem
			var found [2][]string
			for i, way := range []solve.Problem{problem, solve.EncodingOnly(problem)} {
				answers, err := way.Answers(t.Context(), limit)
				if err != nil {
					t.Fatal(err)
				}
				for _, a := range answers {
					found[i] = append(found[i], puzzletest.Text(a.Solution()))
				}
				slices.Sort(found[i])
			}
			if len(found[0]) != len(found[1]) || len(found[0]) < limit && !slices.Equal(found[0], found[1]) {
				t.Fatalf("the search finds %d answers and the encoding %d\n%s", len(found[0]), len(found[1]), puzzletest.Text(spec))
			}
			if 0 < len(found[0]) && len(found[0]) < limit {
				listed++
			}
		}
	}
	if listed < 20 {
		t.Errorf("only %d puzzles have a few answers, which proves little", listed)
	}
}

func TestSparseHidatoTakesLittleEffort(t *testing.T) {
	t.Parallel()
	grid := puzzle.NewGrid(10, 10, puzzle.Empty)
	for n, c := range map[string]puzzle.Cell{"1": {Row: 4, Col: 4}, "30": {Row: 1, Col: 7}, "55": {Row: 8, Col: 6}, "100": {Row: 3, Col: 1}} {
		grid.Set(c, n)
	}
	p := puzzletest.Parse(t, puzzle.Spec{Genre: "hidato", Grid: puzzle.FormatGrid(grid)})
	if answers, err := p.Problem.Answers(effort.Limit(t.Context(), 300), 2); len(answers) != 2 {
		t.Errorf("%d answers, %v", len(answers), err)
	}
}

func TestShikakuAgainstBruteForce(t *testing.T) {
	var tilings []puzzle.Answer
	layRectangles(puzzle.NewGrid(3, 4, 0), 1, &tilings)
	puzzletest.AgainstBruteForce(t, puzzletest.Trial{
		Rounds: 16,
		Puzzle: func(random *rand.Rand) puzzle.Spec {
			grid := puzzle.NewGrid(3, 4, puzzle.Empty)
			for _, cells := range puzzle.RegionCells(tilings[random.IntN(len(tilings))].Regions) {
				if n := len(cells); n > 1 || random.IntN(4) == 0 {
					grid.Set(cells[random.IntN(n)], []string{"?", strconv.Itoa(n), strconv.Itoa(n + 1)}[random.IntN(3)])
				}
			}
			return puzzle.Spec{Genre: "shikaku", Grid: puzzle.FormatGrid(grid)}
		},
		Candidates: func(puzzle.Puzzle) iter.Seq[puzzle.Answer] { return slices.Values(tilings) },
	})
}

// layRectangles collects every way to cover the cells that are 0 with rectangles.
func layRectangles(regions puzzle.Regions, label int, tilings *[]puzzle.Answer) {
	free := regions.Where(func(n int) bool { return n == 0 })
	if len(free) == 0 {
		*tilings = append(*tilings, puzzle.Answer{Regions: regions})
	}
	for _, far := range free {
		laid, fits := regions.Clone(), far.Col >= free[0].Col
		for c, n := range regions.All() {
			if free[0].Row <= c.Row && c.Row <= far.Row && free[0].Col <= c.Col && c.Col <= far.Col {
				laid.Set(c, label)
				fits = fits && n == 0
			}
		}
		if fits {
			layRectangles(laid, label+1, tilings)
		}
	}
}
