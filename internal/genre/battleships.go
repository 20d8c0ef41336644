package genre

import (
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "battleships", Title: "Battleships",
		Aliases:   []string{"Battleship", "Bimaru", "Solitaire Battleships", "Yubotu"},
		Optimizer: "As many ships as possible are horizontal. A ship of one cell counts as neither horizontal nor vertical.",
		Needs:     transcribe.OutsideMarks,
		Reader:    readBattleships,
		Link: link.Form{
			Names:    []string{"battleship"},
			Sections: []link.Section{link.UnlessBank(link.LaneClues), link.UnlessBank(link.Cells(link.ShipClues)), link.Fleet},
		},
	}, parse.Battleships, solve.Battleships)
}

// readBattleships reads ship pieces, water, clues outside the board, and the fleet.
func readBattleships(t *transcribe.Transcript) {
	t.Answer = transcribe.ShadingAnswer
	for c, cell := range t.Cells {
		switch plate := cell.Plate; {
		case plate != nil && plate.Tone != puzzle.White:
			t.Grid.Set(c, map[puzzle.Kind]string{puzzle.Circle: "@", puzzle.Square: "#", puzzle.ShipEnd: plate.Direction.Symbol()}[plate.Kind])
			t.Claim(c, transcribe.PlatePart, transcribe.ShadePart)
		case cell.Shade == puzzle.Black && cell.Ink == nil:
			t.Grid.Set(c, "#")
			t.Claim(c, transcribe.ShadePart)
		case cell.Ink != nil && cell.Ink.Waves && math.Hypot(cell.Ink.Centre.X-0.5, cell.Ink.Centre.Y-0.5) < 0.15, cell.Ink == nil && cell.Shade == puzzle.Grey && cell.Dot:
			t.Grid.Set(c, "~")
			t.Claim(c, transcribe.InkPart, transcribe.ShadePart)
		}
	}
	t.LaneClues(transcribe.Numbers(0, t.Longest()))
	if t.Spec.Top == "" && t.Spec.Left == "" {
		t.Problem(puzzle.Cell{}, "the board has no clues outside it")
	}
	battleshipsFleet(t)
}

// battleshipsFleet takes the fleet from the user, or else from beside the board. Only if none is printed may a usual one be assumed.
func battleshipsFleet(t *transcribe.Transcript) {
	if t.Spec.Fleet = t.Given.Fleet; len(t.Spec.Fleet) > 0 || len(t.Problems) > 0 || len(t.Leftovers()) > 3 {
		return
	}
	bars := t.Board.Bars()
	printed := len(bars.Lengths) > 2 || len(bars.Lengths) == 2 && bars.Lengths[0] > 1
	// No misreading happens to give a usual fleet.
	if printed && (!bars.Unclear && bars.Lengths[0] > 1 || bars.Lengths[0] > 2 && slices.Equal(bars.Lengths, usualFleet(bars.Lengths[0]))) {
		t.Spec.Fleet = bars.Lengths
		return
	}
	t.Gap = &transcribe.Gap{Field: "fleet"}
	for longest := 3; !printed && longest <= min(t.Longest()/2+1, 6); longest++ {
		t.Gap.Fills = append(t.Gap.Fills, func(spec *puzzle.Spec) { spec.Fleet = usualFleet(longest) })
	}
}

// usualFleet has one longest ship, two of the next length, and so on.
func usualFleet(longest int) []int {
	var fleet []int
	for length := longest; length > 0; length-- {
		fleet = append(fleet, slices.Repeat([]int{length}, longest-length+1)...)
	}
	return fleet
}
