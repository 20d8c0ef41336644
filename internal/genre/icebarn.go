package genre

import (
	"fmt"
	"slices"

	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "icebarn", Title: "Icebarn",
		Aliases:  []string{"Ice Barn", "Eisbahn", "Aisuban"},
		Variants: []string{"world-tour", "drive-thru", "black-ice"},
		Needs:    transcribe.ArrowMarks,
		Clues:    Clues{Keys: "~ _", Fields: "arrows in out"},
		Reader:   readIcebarn,
		Link:     link.Form{Names: []string{"icebarn"}, Sections: []link.Section{link.Flags("~"), link.IceArrows, link.IceGates}},
	}, parse.Icebarn, solve.Icebarn)
}

// readIcebarn reads ice, arrows, IN and OUT, and the portals or numbers that tell its variants.
func readIcebarn(t *transcribe.Transcript) {
	t.Answer = transcribe.LinesAnswer
	t.ClaimAll(transcribe.AllArrows | transcribe.AllBorders | transcribe.AllOutside)
	t.Notches()
	for c := range t.Cells {
		if t.IsGrey(c) {
			t.Grid.Set(c, puzzle.IceToken)
		} else if token := t.Clue(c, transcribe.Digits(9)); token != puzzle.Empty {
			t.Grid.Set(c, token)
			t.Shows("black-ice")
		}
	}
	if !t.Has("black-ice") && len(t.Grid.Where(func(token string) bool { return token == puzzle.IceToken })) == 0 {
		t.Problem(puzzle.Cell{}, "found no ice; it may be too pale in this picture")
	}
	icePortals(t)
	iceArrows(t)
	t.Certain = t.Spec.In != nil && t.Spec.Out != nil && len(t.Spec.Arrows) > 0
}

// iceArrows reads the arrows. One across the outline is IN or OUT, unless it goes through a portal.
func iceArrows(t *transcribe.Transcript) {
	var ins, outs []puzzle.Move
	for c := range t.Cells {
		for _, d := range puzzle.Directions() {
			site, ahead := scene.Side(c, d), scene.Backward
			if d == site.Across() {
				ahead = scene.Forward
			}
			switch arrow, inner := t.Take(site, scene.Link, scene.Forward, scene.Backward), t.OnBoard(c.Step(d)); {
			case arrow == ahead && inner:
				t.Spec.Arrows = append(t.Spec.Arrows, puzzle.Move{Cell: c, Direction: d})
			case arrow == ahead:
				outs = append(outs, puzzle.Move{Cell: c, Direction: d})
			case arrow != scene.Nothing && !inner:
				ins = append(ins, puzzle.Move{Cell: c, Direction: d.Opposite()})
			}
		}
	}
	if len(ins) != 1 || len(outs) != 1 {
		t.Problem(puzzle.Cell{}, "found %d arrows into the board and %d out of it, where IN and OUT are one each", len(ins), len(outs))
		return
	}
	t.Spec.In, t.Spec.Out = &ins[0], &outs[0]
}

// icePortals pairs the stretches that have the same markers.
func icePortals(t *transcribe.Transcript) {
	portals := t.Scene.Stretches(t.Markers())
	for i, p := range portals {
		var twins []int
		for j, q := range portals {
			if j != i && q.Count == p.Count {
				twins = append(twins, j)
			}
		}
		if len(twins) > 1 { // Blur hides a marker's shape sooner than their number, so it only settles ties.
			twins = slices.DeleteFunc(twins, func(j int) bool { return portals[j].Form != p.Form })
		}
		if from := p.Extents[0].From; len(twins) != 1 || twins[0] > i && !icePair(t, p, portals[twins[0]]) {
			t.Problem(from, "could not pair the portal that starts %s", t.Place(from))
		}
	}
}

// icePair chooses one length for both stretches of a portal. It reports false if they have none in common.
func icePair(t *transcribe.Transcript, p, q scene.Stretch) bool {
	ends := func(e scene.Extent) [4]int { return [4]int{e.From.Row, e.From.Col, e.To.Row, e.To.Col} }
	pairs, weights := map[string][2][4]int{}, map[string]float64{}
	for _, a := range p.Extents {
		for _, b := range q.Extents {
			if a.Length() == b.Length() {
				length := fmt.Sprint(a.Length(), " long")
				pairs[length], weights[length] = [2][4]int{ends(a), ends(b)}, a.Weight*b.Weight
			}
		}
	}
	if len(pairs) == 0 {
		return false
	}
	var options []transcribe.Option
	for _, g := range scene.Rank(weights) {
		options = append(options, transcribe.OptionOf(g.Value, g.Chance))
	}
	key := transcribe.Key{Cell: p.Extents[0].From, Part: fmt.Sprint("portal ", len(t.Spec.Portals)+1)}
	t.Spec.Portals = append(t.Spec.Portals, pairs[t.Choose(key, options...)])
	t.Shows("drive-thru")
	return true
}
