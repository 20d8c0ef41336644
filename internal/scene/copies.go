package scene

// imprint is a sure mark, and the kind of mark that it is one of.
type imprint struct {
	Key
	value string
}

// text stands for a family, where spots are compared like marks.
const text Family = "text"

func (s *Scene) imprints() map[imprint]bool {
	sure := map[imprint]bool{}
	for _, m := range s.Marks {
		switch value := m.Odds.Best(); {
		case value == Nothing, value == Thin:
		case m.Family == Shade, m.Family == Shape, m.Family == Line, m.Family == Link, m.Family == Pointer, m.Family.ByHand():
			sure[imprint{m.Key, value}] = true
		}
	}
	for _, spot := range s.Spots {
		if spot.Kind.Of(Clue, Typed, Written) > 0.5 {
			sure[imprint{Key{In(spot.Cell()), text}, spot.Text.Best()}] = true
		}
	}
	return sure
}

// Completes reports whether a scene is a copy of another with much drawn in, as a solution beside its example is.
func (s *Scene) Completes(blank *Scene) bool {
	if s.Rows != blank.Rows || s.Cols != blank.Cols {
		return false
	}
	own, clues := s.imprints(), blank.imprints()
	lead, kept := map[Family]int{}, 0
	for clue := range clues {
		c := clue.Site.Cell()
		switch {
		case own[clue]:
			lead[clue.Family], kept = lead[clue.Family]+1, kept+1
		// The answer's shading hides what lies under and beside it.
		case s.At(In(c), Shade).Best() == Black, clue.Site.IsEdge() && s.At(In(c.Step(clue.Site.Across())), Shade).Best() == Black:
		default:
			lead[clue.Family] -= 2
		}
	}
	for family, n := range lead {
		if n < -2 || n < 0 && family == text {
			return false
		}
	}
	return kept >= 3 && len(own)-kept >= max(s.Rows, s.Cols) && len(own) > len(clues)
}
