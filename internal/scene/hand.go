package scene

// Handwritten reports whether the board surely has handwriting on it, and more than a stray mark or two.
func (s *Scene) Handwritten() bool {
	const sure, few = 0.8, 2
	count := 0
	for _, m := range s.Marks {
		if m.Family.ByHand() && s.Has(m.Site.Cell()) && m.Odds.Something() > sure {
			count++
		}
	}
	for _, spot := range s.Spots {
		if s.Has(spot.Cell()) && spot.Kind.Of(Written) > sure {
			count++
		}
	}
	return count > few
}
