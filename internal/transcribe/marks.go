package transcribe

import (
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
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
	BorderMarks // bold lines between cells, or changes of colour
	ArrowMarks  // across the side of a cell
	OutsideMarks
	OrnamentMarks // the cages, lines and signs of variants
	SlashMarks
	SignMarks
	IslandMarks // circles with no cells around them, which leave no room for any other kind
)

var kindOfFamily = map[scene.Family]Marks{
	scene.Pointer: PointerMarks, scene.Shape: ShapeMarks, scene.Shade: ShadeMarks, scene.Tint: BorderMarks,
	scene.Arm(puzzle.Up): CrossMarks, scene.Arm(puzzle.Right): CrossMarks, scene.Arm(puzzle.Down): CrossMarks, scene.Arm(puzzle.Left): CrossMarks,
	scene.Caged: OrnamentMarks, scene.Sign: OrnamentMarks | SignMarks, scene.Medal: OrnamentMarks, scene.Slash: OrnamentMarks | SlashMarks, scene.RisingLink: OrnamentMarks, scene.FallingLink: OrnamentMarks,
}

// MarksOn returns every kind that a scene has with at least some chance.
func MarksOn(s *scene.Scene, least float64) (marks Marks) {
	if s.Loose {
		return IslandMarks
	}
	for c := range s.Cells(0) {
		marks |= GapMarks.when(s.At(scene.In(c), scene.Place).Of(scene.Nothing) >= least)
	}
	for _, m := range s.Marks {
		c := m.Site.Cell()
		inside := s.Has(c) && (!m.Site.IsEdge() || s.Has(c.Step(m.Site.Across())))
		switch m.Family {
		case scene.Line:
			marks |= BorderMarks.when(inside && m.Odds.Of(scene.Bold) >= least)
		case scene.Link:
			marks |= ArrowMarks.when(m.Odds.Of(scene.Forward, scene.Backward) >= least) | OrnamentMarks.when(inside && m.Odds.Of(scene.Plain) >= least)
		default:
			marks |= kindOfFamily[m.Family].when(inside && 1-m.Odds.Of(meaningless...) >= least)
		}
	}
	for _, spot := range s.Spots {
		present := spot.Kind.Of(scene.Clue, scene.Typed, scene.Circled, scene.Note)
		for _, g := range spot.Text {
			if g.Value == scene.Nothing || g.Chance*present < least {
				continue
			}
			// 0 and O, and 1 and I, may be either.
			kinds := NumberMarks.when(g.Value[0] < 'A' || g.Value == "I" || g.Value == "O") | LetterMarks.when(g.Value[0] >= 'A' || g.Value == "0" || g.Value == "1")
			if !s.Has(spot.Cell()) {
				kinds = OutsideMarks
			}
			marks |= kinds
		}
	}
	return marks
}

func (m Marks) when(present bool) Marks {
	if present {
		return m
	}
	return 0
}

// IsBare reports whether a board is about a rectangle, and holds nothing but straight lines from side to side.
func IsBare(s *scene.Scene) bool {
	t := new(Transcript)
	t.TurnTo(s)
	const fewLines = 4
	return MarksOn(s, 0.7)&^(BorderMarks|GapMarks) == 0 && len(t.withoutGuides(t.HeavyEdges())) < fewLines &&
		8*len(slices.DeleteFunc(slices.Collect(s.Cells(0)), s.On)) < t.Area()
}
