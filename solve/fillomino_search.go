package solve

import (
	"context"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/internal/cdcl"
)

// fillominoSearch solves plain Fillomino as a colouring: each cell takes a size, and each patch
// of one size has that many cells. Sizes above every clue share the colour large, whose patches
// have at least that many cells. Flood fills enforce this on partial assignments.
//
// There is a variable for each size and each cell of the board with a margin, whose variables
// are false. One size's variables form a plane, so a step to a neighbour is an addition.
type fillominoSearch struct {
	*cdcl.Solver
	clues        puzzle.Grid[int]
	large, plane int
	steps        [4]int

	visited          []int // the number of the last flood fill to meet each variable
	fills            int
	area, rim, exits []int
	unless           []cdcl.Lit
}

// searchFillomino is a Problem's shortcut.
func searchFillomino(ctx context.Context, p *puzzle.Fillomino, limit int) ([]puzzle.Answer, bool) {
	const maxVariables = 2_000_000
	width := p.Numbers.Cols + 1
	f := &fillominoSearch{
		clues: p.Numbers, large: largestNumber(p.Numbers) + 1,
		plane: (p.Numbers.Rows + 2) * width, steps: [4]int{-width, 1, width, -1},
	}
	if f.large*f.plane > maxVariables {
		return nil, false
	}
	f.state()
	var answers []puzzle.Answer
	complete := true
	for len(answers) < limit {
		found, err := f.Solve(ctx)
		if !found {
			return answers, complete && err == nil
		}
		a, divisible := f.answer(p.Blank())
		answers, complete = append(answers, a), complete && !divisible
		f.Exclude()
	}
	return answers, true
}

func (f *fillominoSearch) variable(c puzzle.Cell, size int) int {
	return (size-1)*f.plane + (c.Row+1)*(f.clues.Cols+1) + c.Col
}

func (f *fillominoSearch) is(v int) bool     { return f.Holds(cdcl.Var(v)) }
func (f *fillominoSearch) cannot(v int) bool { return f.Holds(cdcl.Var(v).Not()) }

func (f *fillominoSearch) state() {
	f.Solver, f.visited = cdcl.New(f.large*f.plane, f), make([]int, f.large*f.plane)
	width := f.clues.Cols + 1
	for v := range f.visited {
		if at := v % f.plane; !f.clues.Has(puzzle.Cell{Row: at/width - 1, Col: at % width}) {
			f.Imply(cdcl.Var(v).Not(), cdcl.Reason{})
		}
	}
	var sizes []cdcl.Lit
	for c, clue := range f.clues.All() {
		sizes = sizes[:0]
		for size := 1; size <= f.large; size++ {
			if v := f.variable(c, size); clue < 0 || clue == size {
				sizes = append(sizes, cdcl.Var(v))
				f.Prefer(v, 0.1/float64(size))
			}
		}
		f.Add(sizes...)
	}
	for c, clue := range f.clues.All() {
		if clue > 0 {
			for _, step := range f.steps {
				f.Prefer(f.variable(c, clue)+step, 0.5+0.1/float64(clue))
			}
		}
	}
}

// answer reads off the colouring. It is divisible if a patch has room for two large regions,
// and so may stand for more answers than this one.
func (f *fillominoSearch) answer(a puzzle.Answer) (_ puzzle.Answer, divisible bool) {
	colours := puzzle.MapGrid(f.clues, func(c puzzle.Cell, _ int) int {
		size := 1
		for !f.is(f.variable(c, size)) {
			size++
		}
		return size
	})
	for i, cells := range colours.Areas(func(int) bool { return true }, func(a, b puzzle.Cell) bool { return colours.At(a) == colours.At(b) }) {
		divisible = divisible || len(cells) > 2*f.large
		for _, c := range cells {
			a.Regions.Set(c, i+1)
		}
	}
	writeRegionSizes(&a)
	return a, divisible
}

// Quick keeps a cell to one size.
func (f *fillominoSearch) Quick(l cdcl.Lit) bool {
	if l.Negative() {
		return true
	}
	why := f.Unless(l.Not())
	for v := l.Var() % f.plane; v < len(f.visited); v += f.plane {
		if v != l.Var() && !f.Imply(cdcl.Var(v).Not(), why) {
			return false
		}
	}
	return true
}

// Thorough keeps patches to their size.
func (f *fillominoSearch) Thorough(l cdcl.Lit) bool {
	v := l.Var()
	size := v/f.plane + 1
	if !l.Negative() {
		return f.limit(v, size) && f.grow(v, size)
	}
	for _, step := range f.steps {
		switch n := v + step; {
		case n < 0 || n >= len(f.visited) || f.cannot(n):
		case f.is(n):
			if !f.grow(n, size) {
				return false
			}
		case !f.roomy(n, n, size):
			why := f.because(nil, f.rim)
			for _, cramped := range f.area {
				if !f.Imply(cdcl.Var(cramped).Not(), why) {
					return false
				}
			}
		}
	}
	return true
}

// limit keeps the patch around v from taking in too much.
func (f *fillominoSearch) limit(v, size int) bool {
	if size == f.large {
		return true
	}
	if f.gather(v, size+1); len(f.area) > size {
		return f.Imply(cdcl.Var(v).Not(), f.because(f.area[1:size+1], nil))
	}
	f.exits = append(f.exits[:0], f.rim...)
	for _, exit := range f.exits {
		if f.gather(exit, size+1); len(f.area) > size && !f.Imply(cdcl.Var(exit).Not(), f.because(f.area[1:size+1], nil)) {
			return false
		}
	}
	return true
}

// grow makes the patch around v take each exit that it cannot reach its size without.
func (f *fillominoSearch) grow(v, size int) bool {
	if f.gather(v, size); len(f.area) >= size || len(f.area)+len(f.rim) > size {
		return true
	}
	f.exits = append(f.exits[:0], f.rim...)
	if !f.roomy(v, v, size) {
		return f.Imply(cdcl.Var(v).Not(), f.because(nil, f.rim))
	}
	for _, exit := range f.exits {
		if !f.roomy(v, exit, size) && !f.Imply(cdcl.Var(exit), f.because([]int{v}, f.rim)) {
			return false
		}
	}
	return true
}

// gather fills area with the start and the true variables joined to it, and rim with the open
// ones around them. It may stop once area has enough.
func (f *fillominoSearch) gather(start, enough int) {
	f.startFill(start)
	for i := 0; i < len(f.area) && len(f.area) < enough; i++ {
		for _, step := range f.steps {
			switch n := f.area[i] + step; {
			case !f.meet(n):
			case f.is(n):
				f.area = append(f.area, n)
			case !f.cannot(n):
				f.rim = append(f.rim, n)
			}
		}
	}
}

// roomy reports whether enough variables that are not false can be reached without entering avoid.
// If not, area holds them all, and rim the false ones around them.
func (f *fillominoSearch) roomy(start, avoid, enough int) bool {
	f.startFill(start)
	f.meet(avoid)
	for i := 0; i < len(f.area) && len(f.area) < enough; i++ {
		for _, step := range f.steps {
			switch n := f.area[i] + step; {
			case !f.meet(n):
			case f.cannot(n):
				f.rim = append(f.rim, n)
			default:
				f.area = append(f.area, n)
			}
		}
	}
	return len(f.area) >= enough
}

func (f *fillominoSearch) startFill(start int) {
	const cellPrice = 10 // in ticks of effort, for each cell of the fill before
	f.Charge(len(f.area) * cellPrice)
	f.fills++
	f.meet(start)
	f.area, f.rim = append(f.area[:0], start), f.rim[:0]
}

// meet reports whether the current flood fill sees a variable for the first time.
func (f *fillominoSearch) meet(v int) bool {
	first := f.visited[v] != f.fills
	f.visited[v] = f.fills
	return first
}

// because returns the reason that some variables are true and others false.
func (f *fillominoSearch) because(holding, failing []int) cdcl.Reason {
	f.unless = slices.Grow(f.unless[:0], len(holding)+len(failing))
	for _, v := range holding {
		f.unless = append(f.unless, cdcl.Var(v).Not())
	}
	for _, v := range failing {
		f.unless = append(f.unless, cdcl.Var(v))
	}
	return f.Unless(f.unless...)
}
