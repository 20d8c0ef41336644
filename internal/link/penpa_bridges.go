package link

import (
	"fmt"

	"github.com/gridlens/gridlens/puzzle"
)

// cellsSpanned is the board of a puzzle that has no grid: the least rectangle around its shapes, in reading order.
func cellsSpanned(clues []puzzle.Shape) []puzzle.Cell {
	if len(clues) == 0 {
		return nil
	}
	low := cellAt(clues[0].Points[0])
	high := low
	for _, shape := range clues {
		c := cellAt(shape.Points[0])
		low, high = puzzle.Cell{Row: min(low.Row, c.Row), Col: min(low.Col, c.Col)}, puzzle.Cell{Row: max(high.Row, c.Row), Col: max(high.Col, c.Col)}
	}
	var cells []puzzle.Cell
	for c := range puzzle.NewGrid(high.Row-low.Row+1, high.Col-low.Col+1, false).All() {
		cells = append(cells, c.Add(low.Row, low.Col))
	}
	return cells
}

// bridgeEntries records an answer's bridges, in no order. Penpa+ has one line from each centre to the next, single or double.
func (s *penpaBoard) bridgeEntries(answer []puzzle.Shape) []string {
	counts := map[string]int{}
	for _, shape := range answer {
		if shape.Kind == puzzle.BridgeLine {
			for _, piece := range steps([]puzzle.Point{cellAt(shape.Points[0]).Centre(), cellAt(shape.Points[1]).Centre()}, 1) {
				counts[s.lineKey(piece[0], piece[1])]++
			}
		}
	}
	var entries []string
	for key, count := range counts {
		entries = append(entries, fmt.Sprintf("%s,%d", key, count))
	}
	return entries
}
