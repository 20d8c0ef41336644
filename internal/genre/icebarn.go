package genre

import (
	"slices"

	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/mark"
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
		Reader:   readIcebarn,
		Link:     link.Form{Names: []string{"icebarn"}, Sections: []link.Section{link.Flags("~"), link.IceArrows, link.IceGates}},
	}, parse.Icebarn, solve.Icebarn)
}

// readIcebarn reads ice, arrows, IN and OUT, and the portals or numbers that tell its variants.
func readIcebarn(t *transcribe.Transcript) {
	t.Answer = transcribe.LinesAnswer
	for _, all := range []transcribe.Key{transcribe.AllArrows, transcribe.AllBorders, transcribe.AllOutside} {
		t.Claimed[all] = true
	}
	t.Notches()
	iceHoles(t)
	iceArrowRemains(t)
	for c := range t.Cells {
		if t.IsGrey(c) {
			t.Grid.Set(c, puzzle.IceToken)
			t.Claim(c, transcribe.ShadePart)
		} else if t.Claimed[transcribe.Key{Cell: c, Part: transcribe.InkPart}] {
			continue
		} else if token := t.Clue(c, transcribe.Digits(9)); token != puzzle.Empty {
			t.Grid.Set(c, token)
			t.Shows("black-ice")
		}
	}
	icePortals(t)
	iceArrows(t)
	if !t.Has("black-ice") && len(t.Grid.Where(func(token string) bool { return token == puzzle.IceToken })) == 0 {
		t.Problem(puzzle.Cell{}, "found no ice; it may be too pale in this picture")
	}
	t.Certain = t.Spec.In != nil && t.Spec.Out != nil && len(t.Spec.Arrows) > 0
}

// iceArrowRemains claims the scraps that erasing the arrows has left, and the dots that blur has swollen.
func iceArrowRemains(t *transcribe.Transcript) {
	numbered := false
	for _, cell := range t.Cells {
		ink := cell.Ink
		numbered = numbered || ink != nil && !ink.Overdrawn && ink.Height > 0.3 && transcribe.Confidence(ink.Number) > 0.5
	}
	for c, cell := range t.Cells {
		ink, directions := cell.Ink, puzzle.Directions()
		if ink == nil {
			continue
		}
		arrowed := slices.ContainsFunc(directions[:], func(d puzzle.Direction) bool { return t.Board.Edge(c, d).Arrow != 0 })
		if size := max(ink.Width, ink.Height); size < 0.25 || arrowed && !numbered && size < 0.5 && min(ink.Width, ink.Height) < 0.3 {
			t.Claim(c, transcribe.InkPart)
		}
	}
}

// iceHoles takes out the white areas that are framed like the board and have no lines or dots of their own.
func iceHoles(t *transcribe.Transcript) {
	dots, cells := 0, 0
	for _, cell := range t.Cells {
		if cells++; cell.Dot {
			dots++
		}
	}
	for _, area := range puzzle.RegionCells(t.Divide(func(c puzzle.Cell, d puzzle.Direction) bool { return t.Board.Edge(c, d).Line })) {
		hole, framedAgainstWhite, dotted := true, false, 0
		for _, c := range area {
			hole = hole && t.Board.At(c).Shade == puzzle.White
			if t.Board.At(c).Dot {
				dotted++
			}
			for _, d := range puzzle.Directions() {
				hole = hole && (len(area) > 1 || t.Board.Edge(c, d).Arrow == 0 && t.Board.At(c).Ink == nil)
				if n := t.Board.At(c.Step(d)); n.On && !slices.Contains(area, c.Step(d)) {
					hole = hole && t.Board.Edge(c, d).Bold > 0.2
					framedAgainstWhite = framedAgainstWhite || n.Shade == puzzle.White
				}
			}
		}
		if hole && 2*dotted < len(area) && (framedAgainstWhite || len(area) > 1 || 2*dots > cells) {
			for _, c := range area {
				t.OffBoard(c)
			}
		}
	}
}

// iceArrows reads the arrows. One across the outline is IN or OUT, unless it goes through a portal.
func iceArrows(t *transcribe.Transcript) {
	var ins, outs []puzzle.Move
	for c := range t.Cells {
		for _, d := range puzzle.Directions() {
			switch arrow, inner := t.Board.Edge(c, d).Arrow, t.OnBoard(c.Step(d)); {
			case arrow.Has(d) && inner:
				t.Spec.Arrows = append(t.Spec.Arrows, puzzle.Move{Cell: c, Direction: d})
			case arrow.Has(d):
				outs = append(outs, puzzle.Move{Cell: c, Direction: d})
			case arrow.Has(d.Opposite()) && !inner:
				ins = append(ins, puzzle.Move{Cell: c, Direction: d.Opposite()})
			}
			if e := t.Board.Edge(c, d); e.Crossed && !e.Stroke && t.OnBoard(c.Step(d)) && (d == puzzle.Right || d == puzzle.Down) {
				t.Problem(c, "could not tell whether there is an arrow %s", t.Place(c))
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
	stretch := func(p mark.Portal) [4]int { return [4]int{p.From.Row, p.From.Col, p.To.Row, p.To.Col} }
	for i, p := range t.Board.Portals {
		var twins []int
		for j, q := range t.Board.Portals {
			if j != i && q.Count == p.Count {
				twins = append(twins, j)
			}
		}
		if len(twins) > 1 { // Blur hides a marker's shape sooner than their number, so it only settles ties.
			twins = slices.DeleteFunc(twins, func(j int) bool { return t.Board.Portals[j].Marker != p.Marker })
		}
		switch {
		case len(twins) != 1:
			t.Problem(p.From, "could not pair the portal that starts %s", t.Place(p.From))
		case twins[0] > i:
			t.Spec.Portals = append(t.Spec.Portals, [2][4]int{stretch(p), stretch(t.Board.Portals[twins[0]])})
			t.Shows("drive-thru")
		}
	}
}
