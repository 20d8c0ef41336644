package genre

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/scene"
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
		Clues:     Clues{Keys: "@ # ^ > v < ~ ?", Fields: "sides fleet"},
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
	parts := map[string]string{
		scene.BlackCircle: "@", scene.GreyCircle: "@", scene.BlackSquare: "#", scene.GreySquare: "#",
		scene.Water: "~", scene.MiddleDot: "~", scene.Cross: "~",
	}
	for _, d := range puzzle.Directions() {
		parts[scene.Ship(d)] = d.Symbol()
	}
	shapes := slices.Collect(maps.Keys(parts))
	for c := range t.Cells {
		if part := parts[t.Shape(c, shapes...)]; part != "" {
			t.Grid.Set(c, part)
			t.Claim(scene.In(c), scene.Shade)
		} else if t.ShapeLikeText(c, scene.Water) {
			t.Grid.Set(c, "~")
		} else if t.Shade(c, scene.Black) == scene.Black {
			t.Grid.Set(c, "#")
		}
	}
	// A solved copy shows its ships and its water in the same way.
	t.Answered = 2*len(t.Grid.Where(func(token string) bool { return token == "#" })) > 3*t.Longest() ||
		len(t.Grid.Where(func(token string) bool { return token == puzzle.Empty })) < t.Longest()/2
	t.LaneClues(transcribe.Numbers(0, t.Longest()))
	if t.Spec.Top == "" && t.Spec.Left == "" {
		t.Problem(puzzle.Cell{}, "the board has no clues outside it")
	}
	battleshipsFleet(t)
}

// battleshipsFleet takes the fleet from the user, or else from beside the board. Only if none is printed may a usual one be assumed.
func battleshipsFleet(t *transcribe.Transcript) {
	if t.Spec.Fleet = t.Given.Fleet; len(t.Spec.Fleet) > 0 || len(t.Problems) > 0 || t.Unexplained() > 3 {
		return
	}
	bars := t.Beside.Bars()
	printed := len(bars.Lengths) > 1 && bars.Lengths[0] > 1 && bars.Lengths[0] <= t.Longest() && !farFromClues(bars.Lengths, t.Spec.Top)
	// No misreading happens to give a usual fleet.
	if printed && (!bars.Unclear || bars.Lengths[0] > 2 && slices.Equal(bars.Lengths, usualFleet(bars.Lengths[0]))) {
		t.Spec.Fleet = bars.Lengths
		return
	}
	t.Gap = &transcribe.Gap{Field: "fleet"}
	for longest := 3; !printed && longest <= min(t.Longest()/2+1, 6); longest++ {
		t.Gap.Fills = append(t.Gap.Fills, func(spec *puzzle.Spec) { spec.Fleet = usualFleet(longest) })
	}
}

// farFromClues reports whether some bars cannot be the fleet of a full row of clues, even misread: they are an app's icons.
func farFromClues(lengths []int, clues string) bool {
	wanted, found := 0, 0
	for token := range strings.FieldsSeq(clues) {
		n, err := strconv.Atoi(token)
		if err != nil {
			return false
		}
		wanted += n
	}
	for _, length := range lengths {
		found += length
	}
	return 2*found < wanted
}

// usualFleet has one longest ship, two of the next length, and so on.
func usualFleet(longest int) []int {
	var fleet []int
	for length := longest; length > 0; length-- {
		fleet = append(fleet, slices.Repeat([]int{length}, longest-length+1)...)
	}
	return fleet
}
