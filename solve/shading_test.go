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

// tryShading compares the solver with every shading of small boards.
func tryShading(t *testing.T, rounds int, makePuzzle func(*rand.Rand) puzzle.Spec) {
	t.Helper()
	puzzletest.AgainstBruteForce(t, puzzletest.Trial{
		Rounds: rounds, Puzzle: makePuzzle, Candidates: puzzletest.Fillings(puzzle.Empty, puzzle.Shaded),
	})
}

// seededRegions gives each cell to the nearest of some random cells.
func seededRegions(random *rand.Rand, rows, cols, count int) []string {
	regions := puzzle.NewGrid(rows, cols, 0)
	var queue []puzzle.Cell
	for n, i := range random.Perm(rows * cols)[:count] {
		queue = append(queue, puzzle.Cell{Row: i / cols, Col: i % cols})
		regions.Set(queue[n], n+1)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, n := range regions.Neighbours(queue[0]) {
			if regions.At(n) == 0 {
				regions.Set(n, regions.At(queue[0]))
				queue = append(queue, n)
			}
		}
	}
	return puzzle.FormatRegions(regions)
}

func someTapa(random *rand.Rand) puzzle.Spec {
	return puzzle.Spec{Genre: "tapa", Grid: puzzletest.Scatter(random, 3, 4, 0.13, "0", "1", "2", "3", "3", "4", "5", "1,1", "1,2", "?", "?,?", "2,?")}
}

func TestTapa(t *testing.T) { tryShading(t, 24, someTapa) }

func TestTapaPalindrome(t *testing.T) {
	tryShading(t, 16, func(random *rand.Rand) puzzle.Spec {
		spec := someTapa(random)
		spec.Variants, spec.Palindromes = []string{"palindrome"}, [][]puzzle.Cell{someCells(random, 3, 2+random.IntN(4))}
		return spec
	})
}

func TestTapaOptimizer(t *testing.T) {
	tryShading(t, 16, func(random *rand.Rand) puzzle.Spec {
		spec := someTapa(random)
		spec.Optimize = true
		return spec
	})
}

// Brute force covers no board with room to join the runs of a full ring, so the rings are sampled and counted.
func TestTapaCluesAroundAFullRing(t *testing.T) {
	for clue, rings := range map[string]int{"8": 1, "7": 8, "3,3": 4, "1,5": 8, "1,1,1,1": 2, "1,2,2": 8, "1,1,?": 24} {
		grid := puzzle.NewGrid(7, 7, puzzle.Empty)
		centre := puzzle.Cell{Row: 3, Col: 3}
		grid.Set(centre, clue)
		p := puzzletest.Parse(t, puzzle.Spec{Genre: "tapa", Grid: puzzle.FormatGrid(grid)})
		seen := map[string]bool{}
		random := rand.New(rand.NewPCG(1, 1))
		for try := 0; try < 40*rings && len(seen) < rings; try++ {
			a, found, err := p.Problem.Sample(t.Context(), random)
			if err != nil || !found || len(p.Puzzle.Check(a)) > 0 {
				t.Fatalf("%s: found %v, error %v, answer %v", clue, found, err, a.Solution())
			}
			seen[puzzletest.Text(a.Cells.Pick(grid.Touching(centre)))] = true
		}
		if len(seen) != rings {
			t.Errorf("%s: %d different rings, want %d", clue, len(seen), rings)
		}
	}
}

func someCave(random *rand.Rand, chance float64) puzzle.Spec {
	return puzzle.Spec{Genre: "cave", Grid: puzzletest.Scatter(random, 3, 4, chance, "1", "2", "3", "3", "4", "4", "5", "6", "?")}
}

func TestCave(t *testing.T) {
	tryShading(t, 20, func(random *rand.Rand) puzzle.Spec { return someCave(random, 0.2) })
}

func TestCaveQuadruples(t *testing.T) {
	tryShading(t, 16, func(random *rand.Rand) puzzle.Spec {
		spec := someCave(random, 0.08)
		q := puzzle.Quadruple{At: puzzle.Cell{Row: 1 + random.IntN(2), Col: 1 + random.IntN(3)}}
		for range 1 + random.IntN(3) {
			q.Digits = append(q.Digits, 2+random.IntN(4))
		}
		spec.Variants, spec.Quadruples = []string{"quadruples"}, []puzzle.Quadruple{q}
		return spec
	})
}

func someSnake(random *rand.Rand, numbers float64, variants ...string) puzzle.Spec {
	side := func(length int) string { return someSideClues(random, length, numbers, "0", "1", "2", "2", "3", "?") }
	return puzzle.Spec{
		Genre: "snake", Variants: variants, Grid: puzzletest.Scatter(random, 3, 4, 0.14, "@", "@", "o"),
		Top: side(4), Right: side(3),
	}
}

func TestSnake(t *testing.T) {
	tryShading(t, 20, func(random *rand.Rand) puzzle.Spec { return someSnake(random, 0.2) })
}

func TestSnakeFirstSeen(t *testing.T) {
	tryShading(t, 20, func(random *rand.Rand) puzzle.Spec { return someSnake(random, 0.3, "first-seen") })
}

func TestSnakeClone(t *testing.T) {
	tryShading(t, 12, func(random *rand.Rand) puzzle.Spec {
		spec := someSnake(random, 0.1, "clone")
		for _, col := range []int{0, 2} {
			c := puzzle.Cell{Row: random.IntN(2), Col: col}
			spec.Clones = append(spec.Clones, []puzzle.Cell{c, c.Add(1, 1)})
		}
		return spec
	})
}

func someSnakeRegions(optimize bool) func(*rand.Rand) puzzle.Spec {
	return func(random *rand.Rand) puzzle.Spec {
		return puzzle.Spec{
			Genre: "snake", Variants: []string{"regions"}, Optimize: optimize, Regions: seededRegions(random, 3, 4, 3),
			Grid: puzzletest.Scatter(random, 3, 4, 0.16, "@", "0", "1", "2", "3", "@2"),
		}
	}
}

func TestSnakeRegions(t *testing.T)          { tryShading(t, 14, someSnakeRegions(false)) }
func TestSnakeRegionsOptimizer(t *testing.T) { tryShading(t, 14, someSnakeRegions(true)) }

func someChocoBanana(random *rand.Rand, chance float64) puzzle.Spec {
	return puzzle.Spec{Genre: "choco-banana", Grid: puzzletest.Scatter(random, 3, 4, chance, "1", "2", "3", "4", "5", "6", "7", "8", "?")}
}

func TestChocoBanana(t *testing.T) {
	tryShading(t, 20, func(random *rand.Rand) puzzle.Spec { return someChocoBanana(random, 0.14) })
}

func TestChocoBananaEvenOdd(t *testing.T) {
	tryShading(t, 14, func(random *rand.Rand) puzzle.Spec {
		spec := someChocoBanana(random, 0.06)
		marks := someCells(random, 3, 3)
		evens := random.IntN(len(marks) + 1)
		spec.Variants, spec.Even, spec.Odd = []string{"even-odd"}, marks[:evens], marks[evens:]
		return spec
	})
}

func nanroTrial(variants ...string) puzzletest.Trial {
	return puzzletest.Trial{
		Rounds: 16,
		Puzzle: func(random *rand.Rand) puzzle.Spec {
			return puzzle.Spec{
				Genre: "nanro", Variants: variants, Regions: seededRegions(random, 3, 4, 2+random.IntN(3)),
				Grid: puzzletest.Scatter(random, 3, 4, 0.1, "1", "2", "3", "4", "?"),
			}
		},
		Candidates: func(p puzzle.Puzzle) iter.Seq[puzzle.Answer] {
			return func(yield func(puzzle.Answer) bool) {
				a, regions := p.Blank(), puzzle.RegionCells(p.(*puzzle.Nanro).Regions)
				for shading := range puzzletest.Fillings(puzzle.Empty, puzzle.Shaded)(p) {
					for _, region := range regions {
						filled := slices.DeleteFunc(slices.Clone(region), func(c puzzle.Cell) bool {
							a.Cells.Set(c, puzzle.Empty)
							return shading.Cells.At(c) == puzzle.Empty
						})
						for _, c := range filled {
							a.Cells.Set(c, strconv.Itoa(len(filled)))
						}
					}
					if !yield(a) {
						return
					}
				}
			}
		},
	}
}

func TestNanro(t *testing.T) { puzzletest.AgainstBruteForce(t, nanroTrial()) }
func TestNanroNonConsecutive(t *testing.T) {
	puzzletest.AgainstBruteForce(t, nanroTrial("non-consecutive"))
}

func someBattleships(optimize bool, chance float64) func(*rand.Rand) puzzle.Spec {
	fleets := [][]int{{2, 1}, {3, 1}, {2, 2}, {3, 2}, {2, 1, 1}, {1, 1}, {4, 2}}
	return func(random *rand.Rand) puzzle.Spec {
		return puzzle.Spec{
			Genre: "battleships", Optimize: optimize, Fleet: fleets[random.IntN(len(fleets))],
			Grid: puzzletest.Scatter(random, 3, 4, chance, "~", "~", "@", "#", "^", ">", "v", "<", "?"),
			Top:  someSideClues(random, 4, chance, "0", "1", "2"), Left: someSideClues(random, 3, chance, "0", "1", "2"),
		}
	}
}

func TestBattleships(t *testing.T)          { tryShading(t, 24, someBattleships(false, 0.1)) }
func TestBattleshipsOptimizer(t *testing.T) { tryShading(t, 14, someBattleships(true, 0.04)) }

// starLayouts returns candidates with the right stars in each row, none too many in a column, and none touching.
func starLayouts(p puzzle.Puzzle) iter.Seq[puzzle.Answer] {
	stars := p.(*puzzle.StarBattle).Stars
	return func(yield func(puzzle.Answer) bool) {
		a := p.Blank()
		inColumn := make([]int, a.Cells.Cols)
		var place func(from puzzle.Cell, left int) bool
		place = func(from puzzle.Cell, left int) bool {
			if from.Row == a.Cells.Rows {
				return yield(a)
			}
			if left == 0 {
				return place(puzzle.Cell{Row: from.Row + 1}, stars)
			}
			for c := from; c.Col < a.Cells.Cols; c.Col++ {
				starAbove := func(side int) bool { return a.Cells.At(c.Add(-1, side)) == puzzle.StarToken }
				if inColumn[c.Col] == stars || starAbove(-1) || starAbove(0) || starAbove(1) {
					continue
				}
				a.Cells.Set(c, puzzle.StarToken)
				inColumn[c.Col]++
				if !place(c.Add(0, 2), left-1) {
					return false
				}
				a.Cells.Set(c, puzzle.Empty)
				inColumn[c.Col]--
			}
			return true
		}
		place(puzzle.Cell{}, stars)
	}
}

func starBattleTrial(rounds, side, stars int, regions func(*rand.Rand) []string) puzzletest.Trial {
	return puzzletest.Trial{Rounds: rounds, Candidates: starLayouts, Puzzle: func(random *rand.Rand) puzzle.Spec {
		return puzzle.Spec{Genre: "star-battle", Stars: stars, Grid: puzzletest.Scatter(random, side, side, 0), Regions: regions(random)}
	}}
}

func TestStarBattle(t *testing.T) {
	puzzletest.AgainstBruteForce(t, starBattleTrial(40, 6, 1, func(random *rand.Rand) []string { return seededRegions(random, 6, 6, 6) }))
}

// Random regions seldom leave room for two stars each, so these are pairs of rows cut in two.
func TestStarBattleTwoStars(t *testing.T) {
	const side = 9
	puzzletest.AgainstBruteForce(t, starBattleTrial(8, side, 2, func(random *rand.Rand) []string {
		regions := puzzle.NewGrid(side, side, side)
		for row := range side - 1 {
			cut := 3 + random.IntN(4)
			for col := range side {
				regions.Set(puzzle.Cell{Row: row, Col: col}, row/2*2+1+min(col/cut, 1))
			}
		}
		return puzzle.FormatRegions(regions)
	}))
}
