package generate

import (
	"slices"
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
)

func init() { add("kakuro", recipe{attempt: kakuro(10, 6)}) }

// kakuro fills a board with digits, and writes them anew where answers differ until there is one.
func kakuro(size, longest int) func(*maker) puzzle.Spec {
	const repairs = 300
	return func(m *maker) puzzle.Spec {
		k := kakuroDraft{blocks: m.kakuroBlocks(size, longest), digits: puzzle.NewGrid(size, size, 0)}
		k.runs = kakuroRuns(k.blocks)
		cells := k.blocks.Where(func(block bool) bool { return !block })
		for _, c := range cells {
			m.rewriteDigit(k, c)
		}
		for range repairs {
			answers := m.answers(k.spec(), 2)
			if len(answers) < 2 {
				break
			}
			places := answers[0].Differences(answers[1])
			for range 1 + len(places)/4 {
				m.rewriteDigit(k, places[m.IntN(len(places))])
			}
		}
		return k.spec()
	}
}

func kakuroRuns(blocks puzzle.Grid[bool]) []puzzle.KakuroRun {
	return (&puzzle.Kakuro{Blocks: blocks}).Runs()
}

// kakuroBlocks adds blocks, alike after a half turn, until the open cells are one area with runs of 2 to longest cells.
func (m *maker) kakuroBlocks(size, longest int) puzzle.Grid[bool] {
	open := func(block bool) bool { return !block }
	short := func(run puzzle.KakuroRun) bool { return len(run.Cells) < 2 }
	for {
		blocks := puzzle.MapGrid(puzzle.NewGrid(size, size, false), func(c puzzle.Cell, _ bool) bool { return c.Row == 0 || c.Col == 0 })
		for _, i := range m.Perm(size * size) {
			c, next := puzzle.Cell{Row: i / size, Col: i % size}, blocks.Clone()
			for !next.At(c) { // A cell that is left alone in its run becomes a block too.
				next.Set(c, true)
				next.Set(puzzle.Cell{Row: size - c.Row, Col: size - c.Col}, true)
				if runs := kakuroRuns(next); slices.ContainsFunc(runs, short) {
					c = runs[slices.IndexFunc(runs, short)].Cells[0]
				}
			}
			// Many blocks at once would eat a corner away.
			areas := next.Areas(open, nil)
			if len(areas) == 1 && 3*len(areas[0]) >= 2*(size-1)*(size-1) && len(blocks.Where(open))-len(areas[0]) <= 4 {
				blocks = next
			}
		}
		// A last row or column of blocks would be taken for a margin.
		margin := slices.ContainsFunc(blocks.Lanes(), func(lane []puzzle.Cell) bool {
			return lane[0] != (puzzle.Cell{}) && !slices.Contains(blocks.Pick(lane), false)
		})
		if !margin && !slices.ContainsFunc(kakuroRuns(blocks), func(run puzzle.KakuroRun) bool { return len(run.Cells) > longest }) {
			return blocks
		}
	}
}

// kakuroDraft is a filled board, whose sums follow from its digits.
type kakuroDraft struct {
	blocks puzzle.Grid[bool]
	runs   []puzzle.KakuroRun
	digits puzzle.Grid[int]
}

func (k kakuroDraft) sum(run puzzle.KakuroRun) (sum int) {
	for _, digit := range k.digits.Pick(run.Cells) {
		sum += digit
	}
	return sum
}

// rewriteDigit gives a cell another digit that its runs lack. It leans towards very low and very high sums, which say most.
func (m *maker) rewriteDigit(k kakuroDraft, c puzzle.Cell) {
	runs := slices.DeleteFunc(slices.Clone(k.runs), func(run puzzle.KakuroRun) bool { return !slices.Contains(run.Cells, c) })
	taken := k.digits.Pick(slices.Concat(runs[0].Cells, runs[1].Cells))
	best, bestWorth := max(k.digits.At(c), 1), -1
	for digit := 1; digit <= puzzle.KakuroDigits; digit++ {
		if slices.Contains(taken, digit) {
			continue
		}
		k.digits.Set(c, digit)
		worth := m.IntN(8)
		for _, run := range runs {
			lean := 0
			for _, held := range k.digits.Pick(run.Cells) {
				if held > 0 {
					lean += held - 5
				}
			}
			worth += max(lean, -lean)
		}
		if worth > bestWorth {
			best, bestWorth = digit, worth
		}
	}
	k.digits.Set(c, best)
}

func (k kakuroDraft) spec() puzzle.Spec {
	sums := puzzle.NewGrid(k.blocks.Rows, k.blocks.Cols, [2]string{puzzle.Empty, puzzle.Empty})
	for _, run := range k.runs {
		both := sums.At(run.Head)
		both[map[puzzle.Direction]int{puzzle.Down: 0, puzzle.Right: 1}[run.Direction]] = strconv.Itoa(k.sum(run))
		sums.Set(run.Head, both)
	}
	return puzzle.Spec{Genre: "kakuro", Grid: puzzle.FormatGrid(puzzle.MapGrid(sums, func(c puzzle.Cell, both [2]string) string {
		switch token := both[0] + "/" + both[1]; {
		case !k.blocks.At(c):
			return puzzle.Empty
		case token != "./.":
			return token
		}
		return puzzle.Shaded
	}))}
}
