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

// icebarnLines lists every set of edges that, with IN and OUT, gives no cell an odd number of arms.
func icebarnLines(p *puzzle.Icebarn) []puzzle.Grid[puzzle.Arms] {
	lines := p.Blank().Lines
	flip := func(c puzzle.Cell, d puzzle.Direction) { lines.Set(c, lines.At(c)^puzzle.ArmsOf(d)) }
	bit := func(c puzzle.Cell) int { return 1 << (c.Row*lines.Cols + c.Col) }
	var edges [][2]puzzle.Move
	for c, links := range p.Links().All() {
		for d, next := range links {
			if next != nil && bit(c)*4+d < bit(next.Cell)*4+int(next.Direction.Opposite()) {
				edges = append(edges, [2]puzzle.Move{{Cell: c, Direction: puzzle.Direction(d)}, *next})
			}
		}
	}
	flip(p.In.Cell, p.In.Direction.Opposite())
	flip(p.Out.Cell, p.Out.Direction)
	var all []puzzle.Grid[puzzle.Arms]
	var choose func(i, odd int)
	choose = func(i, odd int) {
		if i == len(edges) {
			if odd == 0 {
				all = append(all, lines.Clone())
			}
			return
		}
		for range 2 {
			from, to := edges[i][0], edges[i][1]
			flip(from.Cell, from.Direction)
			flip(to.Cell, to.Direction.Opposite())
			odd ^= bit(from.Cell) ^ bit(to.Cell)
			choose(i+1, odd)
		}
	}
	choose(0, bit(p.In.Cell)^bit(p.Out.Cell))
	return all
}

func icebarnCandidates(of puzzle.Puzzle) iter.Seq[puzzle.Answer] {
	p := of.(*puzzle.Icebarn)
	paths := icebarnLines(p)
	return func(yield func(puzzle.Answer) bool) {
		for a := range puzzletest.Fillings(puzzle.Empty, puzzle.IceToken)(p) {
			// Most layouts leave a number off the ice; skipping those keeps the test quick.
			if slices.Contains(a.Cells.Pick(p.Numbers.Where(func(n int) bool { return n != puzzle.NoClue })), puzzle.Empty) {
				continue
			}
			for _, a.Lines = range paths {
				if !yield(a) {
					return
				}
			}
		}
	}
}

func randomIcebarn(random *rand.Rand, variants []string) puzzle.Spec {
	tour, chance := slices.Contains(variants, "world-tour"), 0.3
	if tour {
		chance = 0.1
	}
	spec := puzzle.Spec{Genre: "icebarn", Variants: variants, Grid: puzzletest.Scatter(random, 3, 4, chance, "~")}
	for _, row := range []int{0, 2} { // A path can seldom cross ice in a corner.
		spec.Grid[row] = "." + spec.Grid[row][1:6] + "."
	}
	if slices.Contains(variants, "black-ice") {
		spec.Grid = puzzletest.Scatter(random, 3, 3, chance, "?", "?", "2", "3")
	}
	cols := len(strings.Fields(spec.Grid[0]))
	spec.In = &puzzle.Move{Cell: puzzle.Cell{Row: random.IntN(3)}, Direction: puzzle.Right}
	spec.Out = &puzzle.Move{Cell: puzzle.Cell{Row: 2, Col: random.IntN(cols - 1)}, Direction: puzzle.Down}
	if tour { // These ends suit a tour of every cell.
		spec.In.Cell.Row, spec.Out.Cell.Col = 0, cols-3
	}
	for range random.IntN(2) {
		spec.Arrows = append(spec.Arrows, puzzle.Move{Cell: puzzle.Cell{Row: 1, Col: 1 + random.IntN(cols-2)}, Direction: puzzle.Direction(random.IntN(4))})
	}
	if slices.Contains(variants, "drive-thru") {
		// One turns the path, one mirrors it, and the last may lie under IN.
		spec.Portals = [][2][4]int{{{0, cols, 0, cols - 2}, [][4]int{{0, cols, 2, cols}, {2, cols, 0, cols}, {0, 0, 2, 0}}[random.IntN(3)]}}
	}
	if !tour && random.IntN(4) == 0 {
		spec.Grid[2] = strings.Join(append(strings.Fields(spec.Grid[2])[:cols-1], puzzle.OffBoard), " ")
	}
	return spec
}

func TestIcebarn(t *testing.T) {
	for names, rounds := range map[string]int{
		"": 40, "world-tour": 40, "drive-thru": 20, "world-tour drive-thru": 20, "black-ice": 16, "black-ice drive-thru world-tour": 6,
	} {
		t.Run(names, func(t *testing.T) {
			puzzletest.AgainstBruteForce(t, puzzletest.Trial{
				Rounds:     rounds,
				Puzzle:     func(random *rand.Rand) puzzle.Spec { return randomIcebarn(random, strings.Fields(names)) },
				Candidates: icebarnCandidates,
				Judged:     func(a puzzle.Answer) puzzle.Answer { return puzzle.Answer{Lines: a.Lines} },
			})
		})
	}
}
