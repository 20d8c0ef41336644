package transcribe

import (
	"fmt"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

var sideNames = [4]string{"at the top", "on the right", "at the bottom", "on the left"}

// mayHide is the chance from which a place that is more likely in view still casts doubt on a puzzle that does not work.
const mayHide = 0.1

// Blind returns the places of a board that the picture does not show, and those that it may not.
func Blind(s *scene.Scene) (problems, caveats []puzzle.Doubt) {
	note := func(chance float64, c puzzle.Cell, where string) {
		if chance > 0.5 {
			problems = append(problems, puzzle.Doubt{Cell: c, Message: "glare, a finger or something else hides the board " + where})
		} else if chance > mayHide {
			caveats = append(caveats, puzzle.Doubt{Cell: c, Message: "glare, a finger or something else may hide a clue " + where})
		}
	}
	hidden := func(c puzzle.Cell) float64 { return s.At(scene.In(c), scene.Hidden).Of(scene.Yes) }
	for _, side := range puzzle.Directions() {
		if s.CutOff(side) {
			problems = append(problems, puzzle.Doubt{Cell: s.Lane(side, 0)[0], Message: "the board is cut off " + sideNames[side]})
		} else if s.MayGoOn(side) {
			caveats = append(caveats, puzzle.Doubt{Cell: s.Lane(side, 0)[0], Message: "the board may be cut off " + sideNames[side]})
		}
	}
	for c := range s.Cells(0) {
		note(hidden(c), c, c.Place(s.Rows, s.Cols))
	}
	// Something that lies along most of a side may cover a whole row.
	for _, side := range puzzle.Directions() {
		lane, share := s.Lane(side, 1), 0.0
		for _, c := range lane {
			share += hidden(c) / float64(len(lane))
		}
		note(share, lane[0], sideNames[side])
	}
	return problems, caveats
}

// Caveat notes what may be to blame if the puzzle has no solution, or several.
func (t *Transcript) Caveat(c puzzle.Cell, format string, args ...any) {
	t.Caveats = append(t.Caveats, puzzle.Doubt{Cell: c, Message: fmt.Sprintf(format, args...)})
}
