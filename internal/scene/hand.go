package scene

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

// Handwritten reports whether the board surely has handwriting on it, and more than a stray mark or two.
func (s *Scene) Handwritten() bool {
	const sure, few = 0.7, 2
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

// scribbleOf is what each shape is if it was drawn by hand.
var scribbleOf = map[string]string{
	WhiteCircle: Ring, GreyCircle: Shading, Picture: Figure, Star: Figure, Plus: Plus, Minus: Minus, Cross: Cross, MiddleDot: MiddleDot,
}

// FavouringHand returns a copy in which the marks that may well be by hand are so, and signs and cages are gone that are unlikely or lie under a line.
func (s *Scene) FavouringHand() *Scene {
	const possible, habit = 0.15, 2
	habits := map[string]int{}
	for c := range s.Cells(0) {
		habits[s.At(In(c), Scribble).Best()]++
	}
	clued := map[puzzle.Cell]bool{}
	for _, spot := range s.Spots {
		clued[spot.Cell()] = clued[spot.Cell()] || spot.Kind.Of(Clue) > 1-possible && spot.Text.Of("0", "O", Nothing) < possible
	}
	other := *s
	other.Favoured = true
	other.Marks, other.index, other.Spots = nil, map[Key]int{}, slices.Clone(s.Spots)
	for _, m := range s.Marks {
		likely := m.Odds.Best() != Nothing && s.At(m.Site, Stroke).Something()+s.At(m.Site, Link).Something() < 0.5
		if likely || !slices.Contains([]Family{Sign, Caged, CageWall, Medal, RisingLink, FallingLink}, m.Family) {
			other.Set(m.Site, m.Family, m.Odds)
		}
	}
	for c := range s.Cells(0) {
		shape, scribble := s.At(In(c), Shape), s.At(In(c), Scribble)
		if scribble.Of(Ring) > possible && clued[c] { // Circles around clues are mostly printed.
			circle := max(scribble.Of(Ring), shape.Of(WhiteCircle))
			other.Set(In(c), Shape, Rank(map[string]float64{WhiteCircle: circle, Nothing: 1 - circle}))
			continue
		}
		weights, moved := map[string]float64{}, 0.0
		for _, g := range shape {
			value, drawable := scribbleOf[g.Value]
			if value == Ring && scribble.Best() == Shading { // a disc
				value = Shading
			}
			if drawable && (scribble.Of(Ring, Shading, Figure, value) > 2*possible || value == g.Value && habits[value] >= habit) {
				weights[value], moved = weights[value]+g.Chance, moved+g.Chance
			}
		}
		if moved == 0 || moved < shape.Something()/2 {
			continue
		}
		for _, g := range scribble {
			weights[g.Value] += 2 * g.Chance
		}
		weights[Nothing] = 2 * scribble.Of(Nothing) * (1 - moved)
		other.Set(In(c), Shape, nil)
		other.Set(In(c), Scribble, Rank(weights))
	}
	for i, spot := range s.Spots {
		weights := map[string]float64{}
		for _, g := range spot.Kind {
			weights[g.Value] = g.Chance
		}
		switch scribble := s.At(In(spot.Cell()), Scribble); {
		case !s.Has(spot.Cell()):
			continue
		case spot.Text.Something() < possible, scribble.Of(Ring, Figure) > possible && weights[Clue] < 1-possible:
			weights[Nothing], weights[Clue] = weights[Nothing]+weights[Clue], 0
		case spot.Kind.Of(Written, Typed, Note) > possible/2:
			weights[Written], weights[Clue] = weights[Written]+weights[Clue]/2, weights[Clue]/2
		case weights[Clue] > 1-possible && spot.Text.Of(spot.Text.Best()) > 0.99: // Among handwriting, the network hesitates over plain clues too.
			weights[Nothing] *= possible
		}
		other.Spots[i].Kind = Rank(weights)
	}
	return &other
}
