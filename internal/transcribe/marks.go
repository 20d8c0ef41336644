package transcribe

import (
	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
)

// Marks is a set of kinds of mark.
type Marks uint16

// The kinds of mark. What stands beyond a board's margin is none of them, since looking there is slow.
const (
	NumberMarks Marks = 1 << iota
	LetterMarks
	PointerMarks // numbers with an arrow
	CrossMarks   // arrows from the middle of a cell
	ShapeMarks   // circles, squares and the ends of ships
	ShadeMarks
	GapMarks    // notches and holes
	BorderMarks // bold lines between cells
	ArrowMarks  // across the side of a cell
	OutsideMarks
	OrnamentMarks // the cages, lines and signs of variants
)

// MarksOn returns every kind that some reading of a board could hold, however unlikely.
func MarksOn(board *mark.Board) Marks {
	ornaments := len(board.Cages) + len(board.Bands) + len(board.Medals) + len(board.Signs) + len(board.Slashes)
	marks := OrnamentMarks.when(ornaments > 0)
	for c, cell := range board.All() {
		switch {
		case c.Row < 0 || c.Row >= board.Rows || c.Col < 0 || c.Col >= board.Cols:
			marks |= OutsideMarks.when(cell.Ink != nil || cell.Plate != nil)
		case !cell.On:
			marks |= GapMarks
		default:
			marks |= marksIn(cell) | marksAround(board, c)
		}
	}
	return marks
}

func marksIn(cell *mark.Cell) Marks {
	marks := ShapeMarks.when(cell.Plate != nil) | ShadeMarks.when(cell.Shade != puzzle.White || cell.Halfway)
	if ink := cell.Ink; ink != nil {
		marks |= NumberMarks.when(len(ink.Number)+len(ink.Cluster) > 0 || ink.Overdrawn)
		marks |= LetterMarks.when(len(ink.Letter) > 0 || ink.Overdrawn)
		marks |= PointerMarks.when(ink.Pointer != nil) | CrossMarks.when(ink.Cross != 0)
	}
	return marks
}

func marksAround(board *mark.Board, c puzzle.Cell) (marks Marks) {
	for _, d := range puzzle.Directions() {
		edge := board.Edge(c, d)
		marks |= ArrowMarks.when(edge.Arrow != 0) | BorderMarks.when(edge.Bold > leastBold && board.At(c.Step(d)).On)
	}
	return marks
}

func (m Marks) when(present bool) Marks {
	if present {
		return m
	}
	return 0
}
