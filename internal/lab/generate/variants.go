package generate

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// The add functions put marks that are true of an answer's values, with NoClue for a cell that has
// none, into a puzzle. They make up to count marks that share no cell, and leave Variants to the caller.

// valuesOf returns the numbers among tokens, with NoClue in every other cell.
func valuesOf(tokens puzzle.Grid[string]) puzzle.Grid[int] {
	return puzzle.MapGrid(tokens, func(_ puzzle.Cell, token string) int {
		if n, err := strconv.Atoi(token); err == nil {
			return n
		}
		return puzzle.NoClue
	})
}

// removableItems returns a toggle for each item of a list, such as &spec.Cages.
func removableItems[T any](list *[]T) []toggle {
	all := slices.Clone(*list)
	absent := make([]bool, len(all))
	toggles := make([]toggle, len(all))
	for i := range all {
		toggles[i] = func(present bool) {
			absent[i], *list = !present, nil
			for j, item := range all {
				if !absent[j] {
					*list = append(*list, item)
				}
			}
		}
	}
	return toggles
}

// addOutsideClues writes a clue for every lane of the given sides, and returns a toggle for each.
func addOutsideClues(spec *puzzle.Spec, rows, cols int, clue func(lane []puzzle.Cell) string, sides ...puzzle.Direction) []toggle {
	var toggles []toggle
	for _, side := range sides {
		var one puzzle.Sides[string]
		tokens := make([]string, []int{cols, rows}[side%2])
		one[side] = tokens
		i := 0
		for place := range one.All(rows, cols) {
			slot, token := &tokens[i], clue(place.Lane)
			toggles = append(toggles, func(present bool) {
				if *slot = puzzle.Empty; present {
					*slot = token
				}
				if *spec.Side(side) = strings.Join(tokens, " "); strings.Trim(*spec.Side(side), ". ") == "" {
					*spec.Side(side) = ""
				}
			})
			toggles[len(toggles)-1](true)
			i++
		}
	}
	return toggles
}

// addXSums writes the sum of every lane that has one, on all four sides, and returns a toggle for each place.
func addXSums(spec *puzzle.Spec, values puzzle.Grid[int]) []toggle {
	return addOutsideClues(spec, values.Rows, values.Cols, func(lane []puzzle.Cell) string {
		if sum, ok := puzzle.XSum(values.Pick(lane)); ok {
			return strconv.Itoa(sum)
		}
		return puzzle.Empty
	}, puzzle.Up, puzzle.Right, puzzle.Down, puzzle.Left)
}

// addXV marks every pair of neighbours that adds up to 10 or 5.
func addXV(spec *puzzle.Spec, values puzzle.Grid[int]) {
	for _, pair := range values.NeighbourPairs() {
		switch a, b := values.At(pair[0]), values.At(pair[1]); {
		case a < 0 || b < 0:
		case a+b == 10:
			spec.X = append(spec.X, pair[:])
		case a+b == 5:
			spec.V = append(spec.V, pair[:])
		}
	}
}

// addDots marks a share of the neighbours that differ by 1 and, with black set, of those where one is twice the other.
func (m *maker) addDots(spec *puzzle.Spec, values puzzle.Grid[int], black bool, share float64) {
	for _, pair := range values.NeighbourPairs() {
		held := values.Pick(pair[:])
		switch low, high := slices.Min(held), slices.Max(held); {
		case low < 0 || m.Float64() >= share:
		case black && high == 2*low && (low > 1 || m.IntN(2) == 0):
			spec.BlackDots = append(spec.BlackDots, pair[:])
		case high == low+1:
			spec.WhiteDots = append(spec.WhiteDots, pair[:])
		}
	}
}

// addSumArrows makes arrows with 2 or more cells on the shaft.
func (m *maker) addSumArrows(spec *puzzle.Spec, values puzzle.Grid[int], count int) {
	spec.SumArrows = m.scatterMarks(values, count, func(circle puzzle.Cell, free func(puzzle.Cell) bool) []puzzle.Cell {
		arrow := []puzzle.Cell{circle}
		for left := values.At(circle); left > 0; left -= values.At(arrow[len(arrow)-1]) {
			next, ok := m.nextCell(arrow, arrow[len(arrow)-1:], func(c puzzle.Cell) bool {
				return free(c) && values.At(c) > 0 && values.At(c) <= left
			})
			if !ok {
				return nil
			}
			arrow = append(arrow, next)
		}
		return atLeastCells(3, arrow)
	})
}

// scatterMarks offers random free cells to grow, and keeps up to count of the groups that it returns.
func (m *maker) scatterMarks(values puzzle.Grid[int], count int, grow func(start puzzle.Cell, free func(puzzle.Cell) bool) []puzzle.Cell) [][]puzzle.Cell {
	taken := puzzle.NewGrid(values.Rows, values.Cols, false)
	free := func(c puzzle.Cell) bool { return taken.Has(c) && !taken.At(c) }
	var groups [][]puzzle.Cell
	for try := 0; try < 40*values.Rows*values.Cols && len(groups) < count; try++ {
		start := puzzle.Cell{Row: m.IntN(values.Rows), Col: m.IntN(values.Cols)}
		if !free(start) {
			continue
		}
		if group := grow(start, free); len(group) > 0 {
			groups = append(groups, group)
			for _, c := range group {
				taken.Set(c, true)
			}
		}
	}
	return groups
}

// nextCell picks a neighbour of one of the cells in from that fits and is not yet in the group.
func (m *maker) nextCell(group, from []puzzle.Cell, fits func(puzzle.Cell) bool) (puzzle.Cell, bool) {
	var choices []puzzle.Cell
	for _, c := range from {
		for _, d := range puzzle.Directions() {
			if next := c.Step(d); !slices.Contains(group, next) && fits(next) {
				choices = append(choices, next)
			}
		}
	}
	if len(choices) == 0 {
		return puzzle.Cell{}, false
	}
	return choices[m.IntN(len(choices))], true
}

// growCage adds neighbours that fit to a cell, until the cage has the size or no more do.
func (m *maker) growCage(start puzzle.Cell, size int, fits func(cage []puzzle.Cell, next puzzle.Cell) bool) []puzzle.Cell {
	cage := []puzzle.Cell{start}
	for len(cage) < size {
		next, ok := m.nextCell(cage, cage, func(c puzzle.Cell) bool { return fits(cage, c) })
		if !ok {
			break
		}
		cage = append(cage, next)
	}
	slices.SortFunc(cage, puzzle.Cell.Compare)
	return cage
}

// addCages makes killer cages of 2 to 4 cells.
func (m *maker) addCages(spec *puzzle.Spec, values puzzle.Grid[int], count int) {
	for _, cells := range m.scatterMarks(values, count, func(start puzzle.Cell, free func(puzzle.Cell) bool) []puzzle.Cell {
		cage := m.growCage(start, 2+m.IntN(3), func(cage []puzzle.Cell, c puzzle.Cell) bool {
			return free(c) && (values.At(c) < 0 || !slices.Contains(values.Pick(cage), values.At(c)))
		})
		return atLeastCells(2, cage)
	}) {
		sum := 0
		for _, n := range values.Pick(cells) {
			sum += max(n, 0)
		}
		spec.Cages = append(spec.Cages, puzzle.Cage{Cells: cells, Value: &sum})
	}
}

func atLeastCells(least int, cells []puzzle.Cell) []puzzle.Cell {
	if len(cells) < least {
		return nil
	}
	return cells
}

// risingLines finds lines of shortest to longest cells along which the values rise.
func (m *maker) risingLines(values puzzle.Grid[int], count, shortest, longest int) [][]puzzle.Cell {
	return m.scatterMarks(values, count, func(start puzzle.Cell, free func(puzzle.Cell) bool) []puzzle.Cell {
		line := []puzzle.Cell{start}
		for values.At(start) >= 0 && len(line) < longest {
			tip := line[len(line)-1:]
			next, ok := m.nextCell(line, tip, func(c puzzle.Cell) bool { return free(c) && values.At(c) > values.At(tip[0]) })
			if !ok {
				break
			}
			line = append(line, next)
		}
		return atLeastCells(shortest, line)
	})
}

// addThermometers makes thermometers of 3 to 6 cells.
func (m *maker) addThermometers(spec *puzzle.Spec, values puzzle.Grid[int], count int) {
	spec.Thermometers = m.risingLines(values, count, 3, 6)
}

func (m *maker) addInequalities(spec *puzzle.Spec, values puzzle.Grid[int], count int) {
	spec.Inequalities = m.risingLines(values, count, 2, 2)
}

// addPalindromes grows lines of 3 to 7 cells from their middles.
func (m *maker) addPalindromes(spec *puzzle.Spec, values puzzle.Grid[int], count int) {
	spec.Palindromes = m.scatterMarks(values, count, func(start puzzle.Cell, free func(puzzle.Cell) bool) []puzzle.Cell {
		line := []puzzle.Cell{start}
		for try := 0; try < 12 && len(line) < 7; try++ {
			head, found := m.nextCell(line, line[:1], free)
			tail, matched := m.nextCell(line, line[len(line)-1:], func(c puzzle.Cell) bool {
				return free(c) && c != head && values.At(c) == values.At(head)
			})
			if found && matched {
				line = slices.Concat([]puzzle.Cell{head}, line, []puzzle.Cell{tail})
			}
		}
		return atLeastCells(3, line)
	})
}

// addQuadruples lists all the values around each of its points.
func (m *maker) addQuadruples(spec *puzzle.Spec, values puzzle.Grid[int], count int) {
	m.scatterMarks(values, count, func(start puzzle.Cell, free func(puzzle.Cell) bool) []puzzle.Cell {
		q := puzzle.Quadruple{At: start}
		q.Digits = slices.DeleteFunc(values.Pick(q.Around()), func(n int) bool { return n < 1 })
		if len(q.Digits) == 0 || slices.ContainsFunc(q.Around(), func(c puzzle.Cell) bool { return !free(c) }) {
			return nil
		}
		slices.Sort(q.Digits)
		spec.Quadruples = append(spec.Quadruples, q)
		return q.Around()
	})
}

func (m *maker) addEvenOdd(spec *puzzle.Spec, values puzzle.Grid[int], count int) {
	m.scatterMarks(values, count, func(c puzzle.Cell, _ func(puzzle.Cell) bool) []puzzle.Cell {
		switch n := values.At(c); {
		case n < 0:
			return nil
		case n%2 == 0:
			spec.Even = append(spec.Even, c)
		default:
			spec.Odd = append(spec.Odd, c)
		}
		return []puzzle.Cell{c}
	})
}

// addClones makes count pairs of cages, of 3 cells, 4 cells and so on, so that no two pairs share a shape.
func (m *maker) addClones(spec *puzzle.Spec, values puzzle.Grid[int], count int) {
	m.scatterMarks(values, count, func(start puzzle.Cell, free func(puzzle.Cell) bool) []puzzle.Cell {
		size, down, across := 3+len(spec.Clones)/2, m.IntN(values.Rows)-start.Row, m.IntN(values.Cols)-start.Col
		fits := func(cage []puzzle.Cell, c puzzle.Cell) bool {
			twin := c.Add(down, across)
			return free(c) && free(twin) && twin != c && values.At(c) == values.At(twin) &&
				!slices.Contains(cage, twin) && !slices.Contains(cage, c.Add(-down, -across))
		}
		cage := m.growCage(start, size, fits)
		if !fits(nil, start) || len(cage) < size {
			return nil
		}
		var twins []puzzle.Cell
		for _, c := range cage {
			twins = append(twins, c.Add(down, across))
		}
		spec.Clones = append(spec.Clones, cage, twins)
		return slices.Concat(cage, twins)
	})
}
