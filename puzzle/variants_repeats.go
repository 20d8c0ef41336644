package puzzle

// Diagonals returns the falling and the rising long diagonal of a square grid.
func (g Grid[T]) Diagonals() [][]Cell {
	diagonals := make([][]Cell, 2)
	for i := range g.Rows {
		diagonals[0], diagonals[1] = append(diagonals[0], Cell{i, i}), append(diagonals[1], Cell{i, g.Cols - 1 - i})
	}
	return diagonals
}

// KingPairs lists every two cells that share an edge or a corner.
func (g Grid[T]) KingPairs() [][]Cell {
	return g.pairsApart(Cell{0, 1}, Cell{1, -1}, Cell{1, 0}, Cell{1, 1})
}

// KnightPairs lists every two cells that are a knight's move apart.
func (g Grid[T]) KnightPairs() [][]Cell {
	return g.pairsApart(Cell{1, -2}, Cell{1, 2}, Cell{2, -1}, Cell{2, 1})
}

func (g Grid[T]) pairsApart(offsets ...Cell) [][]Cell {
	var pairs [][]Cell
	for c := range g.All() {
		for _, offset := range offsets {
			if other := c.Add(offset.Row, offset.Col); g.Has(other) {
				pairs = append(pairs, []Cell{c, other})
			}
		}
	}
	return pairs
}

// distantRepeats checks the rules that forbid a repeat beyond rows, columns and regions.
func (f *faults) distantRepeats(v Variants, layers []Grid[int]) {
	if v.Diagonal {
		f.noRepeats("diagonal-repeat", "diagonal", layers[0].Diagonals(), layers...)
	}
	if v.AntiKnight {
		f.noRepeats("knight-repeat", "pair of cells a knight's move apart", layers[0].KnightPairs(), layers...)
	}
	if v.AntiKing {
		f.noTouchingRepeats(layers...)
	}
}

func (f *faults) noTouchingRepeats(layers ...Grid[int]) {
	f.noRepeats("touching-repeat", "pair of touching cells", layers[0].KingPairs(), layers...)
}
