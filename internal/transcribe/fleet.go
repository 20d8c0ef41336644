package transcribe

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

// usualFleet has one longest ship, two of the next length, and so on.
func usualFleet(longest int) []int {
	var fleet []int
	for length := longest; length > 0; length-- {
		fleet = append(fleet, slices.Repeat([]int{length}, longest-length+1)...)
	}
	return fleet
}

// fleet takes the fleet from the user, or else from beside the board. Only if none is printed may a usual one be assumed.
func (s *Sheet) fleet() {
	if s.Spec.Fleet = s.given.Fleet; len(s.Spec.Fleet) > 0 || len(s.Problems) > 0 || len(s.leftovers()) > 3 {
		return
	}
	bars := s.board.Bars()
	printed := len(bars.Lengths) > 2 || len(bars.Lengths) == 2 && bars.Lengths[0] > 1
	// No misreading happens to give a usual fleet.
	if printed && (!bars.Unclear && bars.Lengths[0] > 1 || bars.Lengths[0] > 2 && slices.Equal(bars.Lengths, usualFleet(bars.Lengths[0]))) {
		s.Spec.Fleet = bars.Lengths
		return
	}
	s.Gap = &Gap{Field: "fleet"}
	for longest := 3; !printed && longest <= min(s.longest()/2+1, 6); longest++ {
		s.Gap.Fills = append(s.Gap.Fills, func(spec *puzzle.Spec) { spec.Fleet = usualFleet(longest) })
	}
}
