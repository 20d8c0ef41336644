package puzzle

import "fmt"

// BalanceLoop is a puzzle of the genre balance-loop.
type BalanceLoop struct {
	Pearls   Grid[*Pearl]
	Optimize bool
}

// Rules implements Puzzle.
func (*BalanceLoop) Rules() string {
	return "Draw one loop through the centres of some cells, passing every circle. Measure the two straight pieces that leave " +
		"a circle, each up to its first turn: they are equal at a white circle and differ at a black one. A number is their sum."
}

// Blank implements Puzzle.
func (p *BalanceLoop) Blank() Answer { return blankLoop(p.Pearls) }

// Check implements Puzzle.
func (p *BalanceLoop) Check(a Answer) []Violation {
	var f faults
	f.oneLoop(a.Lines)
	for c, pearl := range p.Pearls.All() {
		if pearl == nil {
			continue
		}
		sum, longest := balanceAt(a.Lines, c)
		switch {
		case sum == 0:
			f.add("unvisited", "the loop misses this circle", c)
		case pearl.Tone == White && sum != 2*longest:
			f.add("white", "the pieces at this white circle differ in length", c)
		case pearl.Tone == Black && sum == 2*longest:
			f.add("black", "the pieces at this black circle have the same length", c)
		}
		if sum > 0 && pearl.Number >= 0 && sum != pearl.Number {
			f.add("number", fmt.Sprintf("the pieces at this circle add up to %d, not %d", sum, pearl.Number), c)
		}
	}
	return f
}

// Objective adds up the numbers that the blank circles would hold.
func (p *BalanceLoop) Objective(a Answer) int {
	total := 0
	for c, pearl := range p.Pearls.All() {
		if pearl != nil && pearl.Number == Unknown {
			sum, _ := balanceAt(a.Lines, c)
			total += sum
		}
	}
	return total
}

// balanceAt measures the straight pieces that leave a cell.
func balanceAt(lines Grid[Arms], c Cell) (sum, longest int) {
	for _, d := range Directions() {
		n := segmentLength(lines, c, d)
		sum, longest = sum+n, max(longest, n)
	}
	return sum, longest
}

// Clues implements Puzzle.
func (p *BalanceLoop) Clues() []Shape {
	shapes := drawBoard(wholeBoard(p.Pearls.Rows, p.Pearls.Cols), DashedLine)
	for c, pearl := range p.Pearls.All() {
		if pearl != nil {
			shapes = append(shapes, pearl.draw(c)...)
		}
	}
	return shapes
}

// Draw implements Puzzle.
func (p *BalanceLoop) Draw(a Answer) []Shape { return drawLines(a.Lines, Cell.Centre) }
