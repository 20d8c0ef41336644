package solve

import (
	"math/bits"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

// digitSet has a bit for each digit from 1 to 9.
type digitSet uint16

const everyDigit digitSet = 1<<puzzle.KakuroDigits - 1

func onlyDigit(digit int) digitSet { return 1 << (digit - 1) }

// settled reports whether each cell has one candidate left.
func settled(candidates puzzle.Grid[digitSet], cells []puzzle.Cell) bool {
	return !slices.ContainsFunc(cells, func(c puzzle.Cell) bool { return bits.OnesCount16(uint16(candidates.At(c))) > 1 })
}

// narrowRuns strikes out candidates until each is part of a filling of both its runs, and returns false if
// a run has no filling. That finishes most printed puzzles, in less time than it takes to state them.
func (m *model) narrowRuns(candidates puzzle.Grid[digitSet], givens puzzle.Grid[int], runs []puzzle.KakuroRun) bool {
	const stepPrice, runPrice = 8, 400 // in ticks of effort
	for c, given := range givens.All() {
		if given > 0 {
			candidates.Set(c, onlyDigit(given))
		}
	}
	// A cell has two runs, so the sum of their indexes leads from one to the other.
	bothRuns := puzzle.NewGrid(givens.Rows, givens.Cols, 0)
	queue, queued := make([]int, len(runs)), make([]bool, len(runs))
	for i, run := range runs {
		queue[i], queued[i] = i, true
		for _, c := range run.Cells {
			bothRuns.Set(c, bothRuns.At(c)+i)
		}
	}
	// Short runs are cheap to try, and leave the long ones less to do.
	slices.SortStableFunc(queue, func(a, b int) int { return len(runs[a].Cells) - len(runs[b].Cells) })
	for ; len(queue) > 0; queue = queue[1:] {
		i := queue[0]
		queued[i] = false
		f := runFiller{candidates: candidates.Pick(runs[i].Cells), sum: runs[i].Sum}
		filled := f.fill(0, 0, 0)
		m.spend(runPrice + f.steps*stepPrice)
		if m.Poll(); !filled {
			return false
		}
		for j, c := range runs[i].Cells {
			if other := bothRuns.At(c) - i; f.used[j] != f.candidates[j] && !queued[other] {
				queue, queued[other] = append(queue, other), true
			}
			candidates.Set(c, f.used[j])
		}
	}
	return true
}

// runFiller finds the digits that the fillings of one run use in each cell.
type runFiller struct {
	candidates []digitSet
	sum        int // negative if any will do
	used       [puzzle.KakuroDigits]digitSet
	// How a filling can go on depends only on the set of digits so far, so each set is tried once.
	tried, completes [everyDigit + 1]bool
	steps            int
}

// fill reports whether a run whose first cells hold a set of digits, with a total, can be completed.
func (f *runFiller) fill(cell int, held digitSet, total int) bool {
	if cell == len(f.candidates) {
		return f.sum < 0 || total == f.sum
	}
	if f.tried[held] {
		return f.completes[held]
	}
	f.tried[held] = true
	left := len(f.candidates) - cell
	if least := left * (left + 1) / 2; f.sum >= 0 && (total+least > f.sum || total+left*(puzzle.KakuroDigits+1)-least < f.sum) {
		return false
	}
	for free := f.candidates[cell] &^ held; free != 0; free &= free - 1 {
		digit := bits.TrailingZeros16(uint16(free)) + 1
		if f.steps++; f.fill(cell+1, held|onlyDigit(digit), total+digit) {
			f.used[cell] |= onlyDigit(digit)
			f.completes[held] = true
		}
	}
	return f.completes[held]
}
