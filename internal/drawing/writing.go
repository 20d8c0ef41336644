package drawing

import (
	"slices"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// besideWriting makes an answer's numbers and letters small, and moves them to a corner, in the cells where someone has written one.
func besideWriting(answer []puzzle.Shape, record puzzle.Record) []puzzle.Shape {
	const height, right, down, perCharacter = 0.3, 0.42, 0.29, 0.1
	if record.Written == nil {
		return answer
	}
	written := map[puzzle.Cell]bool{}
	for row, text := range record.Written.Grid {
		for col, token := range strings.Fields(text) {
			written[puzzle.Cell{Row: row, Col: col}] = token != puzzle.Empty
		}
	}
	answer = slices.Clone(answer)
	for i, shape := range answer {
		if shape.Kind != puzzle.Label || shape.Size != 0 && shape.Size < 0.4 { // The halves of a split cell have no room to spare.
			continue
		}
		if c := (puzzle.Cell{Row: int(shape.Points[0].Y), Col: int(shape.Points[0].X)}); written[c] && shape.Points[0].X > 0 && shape.Points[0].Y > 0 {
			answer[i].Size, answer[i].Points = height, []puzzle.Point{c.Centre().Add(right-perCharacter*float64(len(shape.Text)), down)}
		}
	}
	return answer
}
