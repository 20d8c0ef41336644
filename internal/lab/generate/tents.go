package generate

import (
	"slices"
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
)

func init() {
	add("tents", recipe{attempt: tents})
}

// tents pitches tents wherever there is room, and plants a tree beside each.
func tents(m *maker) puzzle.Spec {
	const side = 8
	s := newSketch("tents", side)
	pitched := puzzle.NewGrid(side, side, false)
	taken := func(c puzzle.Cell) bool { return pitched.At(c) || s.clues.At(c) != puzzle.Empty }
	for _, i := range m.Perm(side * side) {
		c := puzzle.Cell{Row: i / side, Col: i % side}
		free := slices.DeleteFunc(pitched.Neighbours(c), taken)
		if len(free) > 0 && !taken(c) && !slices.ContainsFunc(pitched.Touching(c), pitched.At) {
			pitched.Set(c, true)
			s.clues.Set(free[m.IntN(len(free))], puzzle.TreeToken)
		}
	}
	addOutsideClues(&s.Spec, side, side, func(lane []puzzle.Cell) string {
		return strconv.Itoa(countOf(true, pitched.Pick(lane)))
	}, puzzle.Up, puzzle.Left)
	return s.spec()
}
