package solve_test

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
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

func TestShikakuAgainstBruteForce(t *testing.T) {
	puzzletest.AgainstBruteForce(t, puzzletest.Trial{
		Rounds: 50,
		Puzzle: func(random *rand.Rand) puzzle.Spec {
			return puzzle.Spec{Genre: "shikaku", Grid: puzzletest.Scatter(random, 3, 4, 0.3, "?", "?", "?", "1", "2", "3", "4", "6")}
		},
		Candidates: func(p puzzle.Puzzle) iter.Seq[puzzle.Answer] {
			return func(yield func(puzzle.Answer) bool) { layRectangles(puzzle.NewGrid(3, 4, 0), 1, yield) }
		},
	})
}

// layRectangles yields every way to cover the cells that are 0 with rectangles.
func layRectangles(regions puzzle.Regions, label int, yield func(puzzle.Answer) bool) bool {
	free := regions.Where(func(n int) bool { return n == 0 })
	if len(free) == 0 {
		return yield(puzzle.Answer{Regions: regions})
	}
	for _, far := range free {
		laid, fits := regions.Clone(), far.Col >= free[0].Col
		for c, n := range regions.All() {
			if free[0].Row <= c.Row && c.Row <= far.Row && free[0].Col <= c.Col && c.Col <= far.Col {
				laid.Set(c, label)
				fits = fits && n == 0
			}
		}
		if fits && !layRectangles(laid, label+1, yield) {
			return false
		}
	}
	return true
}
