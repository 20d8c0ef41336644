package solve

import (
	"context"
	"slices"

	"github.com/gridlens/gridlens/internal/effort"
	"github.com/gridlens/gridlens/puzzle"
)

// inks is the set of what a cell of a Nonogram may still be.
type inks uint8

const (
	mayBeBlank inks = 1 << iota
	mayBeShaded
	eitherInk = mayBeBlank | mayBeShaded
)

// solveByLines is a Problem's shortcut. It draws every conclusion that one row or column at a time
// allows, as a puzzler does. Nearly every printed puzzle is made to give way to that.
func solveByLines(ctx context.Context, p *puzzle.Nonogram) ([]puzzle.Answer, bool) {
	const statePrice = 12 // ticks of effort
	if down, across := shadedTotal(p.Runs[puzzle.Up]), shadedTotal(p.Runs[puzzle.Left]); min(down, across) >= 0 && down != across {
		return nil, true
	}
	board, allowance := puzzle.NewGrid(p.Rows, p.Cols, eitherInk), effort.Of(ctx)
	lanes, clues := board.Lanes(), make([][]int, p.Rows+p.Cols)
	copy(clues, p.Runs[puzzle.Left])
	copy(clues[p.Rows:], p.Runs[puzzle.Up])
	var line lineSolver
	for stale := slices.Repeat([]bool{true}, len(lanes)); slices.Contains(stale, true); {
		for i, lane := range lanes {
			if stale[i] && clues[i] != nil {
				if allowance.Spend(int64(len(lane)*(len(clues[i])+3)*statePrice)) != nil || ctx.Err() != nil {
					return nil, false
				}
				narrowed, possible := line.narrow(clues[i], board.Pick(lane))
				if !possible {
					return nil, true
				}
				for k, c := range lane {
					if narrowed[k] != board.At(c) {
						board.Set(c, narrowed[k])
						stale[c.Row], stale[p.Rows+c.Col] = true, true
					}
				}
			}
			stale[i] = false
		}
	}
	a := p.Blank()
	for c, ink := range board.All() {
		if ink == eitherInk {
			return nil, false
		}
		if ink == mayBeShaded {
			a.Cells.Set(c, puzzle.Shaded)
		}
	}
	return []puzzle.Answer{a}, true
}

// shadedTotal adds up the runs along a side. It returns -1 if some lane has no clue.
func shadedTotal(side [][]int) int {
	if side == nil || slices.ContainsFunc(side, func(runs []int) bool { return runs == nil }) {
		return -1
	}
	total := 0
	for _, n := range slices.Concat(side...) {
		total += n
	}
	return total
}

// lineSolver walks along a lane. Its state is how many runs and how many cells lie behind it,
// and a step passes either one blank cell, or the next run and the blank cell after that.
type lineSolver struct {
	room              []int  // how many cells from each on may be shaded
	finishes, reached []bool // by state
	narrowed          []inks
}

// cleared returns n zero values, in the slice's own memory if they fit.
func cleared[T any](values []T, n int) []T { return append(values[:0], make([]T, n)...) }

// narrow returns what each cell is in some way of laying out the runs, and whether there is any.
func (s *lineSolver) narrow(runs []int, cells []inks) ([]inks, bool) {
	cells = append(cells, mayBeBlank) // for after the last run
	n, width := len(cells), len(cells)+1
	s.room, s.narrowed = cleared(s.room, width), cleared(s.narrowed, n)
	s.finishes, s.reached = cleared(s.finishes, width*(len(runs)+1)), cleared(s.reached, width*(len(runs)+1))
	for i, ink := range slices.Backward(cells) {
		if ink&mayBeShaded != 0 {
			s.room[i] = s.room[i+1] + 1
		}
	}
	skips := func(j, i int) bool { return cells[i]&mayBeBlank != 0 && s.finishes[j*width+i+1] }
	lays := func(j, i int) bool { return j < len(runs) && s.room[i] >= runs[j] && skips(j+1, i+runs[j]) }
	s.finishes[len(runs)*width+n] = true
	for j := len(runs); j >= 0; j-- {
		for i := n - 1; i >= 0; i-- {
			s.finishes[j*width+i] = skips(j, i) || lays(j, i)
		}
	}
	s.reached[0] = true
	for j := range len(runs) + 1 {
		painted := 0
		for i := range n {
			if !s.reached[j*width+i] {
				continue
			}
			if skips(j, i) {
				s.narrowed[i] |= mayBeBlank
				s.reached[j*width+i+1] = true
			}
			if lays(j, i) {
				end := i + runs[j]
				for painted = max(painted, i); painted < end; painted++ {
					s.narrowed[painted] |= mayBeShaded
				}
				s.narrowed[end] |= mayBeBlank
				s.reached[(j+1)*width+end+1] = true
			}
		}
	}
	return s.narrowed, s.finishes[0]
}
