package redraw

import (
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// dotSize is the diameter of a dot on an edge or a corner.
const dotSize = 0.26

// plainFigures are the shapes that need nothing but a place.
var plainFigures = map[string]puzzle.Shape{
	scene.WhiteCircle:        {Kind: puzzle.Circle, Tone: puzzle.White},
	scene.GreyCircle:         {Kind: puzzle.Circle, Tone: puzzle.Grey},
	scene.BlackCircle:        {Kind: puzzle.Circle},
	scene.WhiteSquare:        {Kind: puzzle.Square, Tone: puzzle.White},
	scene.GreySquare:         {Kind: puzzle.Square, Tone: puzzle.Grey},
	scene.BlackSquare:        {Kind: puzzle.Square},
	scene.SmallDisc:          {Kind: puzzle.Circle, Tone: puzzle.Grey, Size: 0.36},
	scene.MiddleDot:          {Kind: puzzle.Circle, Size: 0.1},
	scene.Water:              {Kind: puzzle.Water},
	scene.Star:               {Kind: puzzle.Star},
	scene.Cross:              {Kind: puzzle.Label, Text: "×", Size: 0.8},
	scene.Plus:               {Kind: puzzle.Label, Text: "+", Size: 0.6},
	scene.Minus:              {Kind: puzzle.Label, Text: "−", Size: 0.6},
	scene.Ship(puzzle.Up):    {Kind: puzzle.ShipEnd, Direction: puzzle.Up},
	scene.Ship(puzzle.Right): {Kind: puzzle.ShipEnd, Direction: puzzle.Right},
	scene.Ship(puzzle.Down):  {Kind: puzzle.ShipEnd, Direction: puzzle.Down},
	scene.Ship(puzzle.Left):  {Kind: puzzle.ShipEnd, Direction: puzzle.Left},
}

// figures draws what stands in cells, but for text.
func (k *sketch) figures() {
	for c := range k.scene.Cells(scene.Margin) {
		site := scene.In(c)
		if k.scene.On(c) {
			k.slash(c)
		}
		if !k.used[scene.Key{Site: site, Family: scene.Shape}] && k.counted(c, k.scene.At(site, scene.Shape).Something()) && !k.isFurniture(c) {
			k.take(site, scene.Shape, "the shape")
			k.figure(c, k.shapeIn(c))
		}
		cross := at(puzzle.ArrowCross, c.Centre(), k.inkAt(c), 0)
		for _, d := range puzzle.Directions() {
			if k.counted(c, k.scene.At(site, scene.Arm(d)).Something()) && k.take(site, scene.Arm(d), "an arrow that points "+d.String()) == scene.Yes {
				cross.Arms |= puzzle.ArmsOf(d)
			}
		}
		if cross.Arms != 0 {
			k.add(cross)
		}
	}
}

// counted reports whether a mark with some chance is to be drawn or flagged. The further from the board, the more it must be
// likely, since the page's own print shows there.
func (k *sketch) counted(c puzzle.Cell, chance float64) bool {
	least := 1 - sure
	switch {
	case k.depth(c) > 1:
		least = 0.5
	case !k.scene.On(c):
		least = 0.3
	}
	return chance > least && k.owns(c.Centre())
}

// isFurniture reports a shape off the board that is more likely a logo, a full stop or an answer key's arrow than a clue.
func (k *sketch) isFurniture(c puzzle.Cell) bool {
	odds := k.scene.At(scene.In(c), scene.Shape)
	return !k.scene.Has(c) && 2*odds.Of(scene.Picture, scene.MiddleDot, scene.SmallDisc, scene.Arrowhead) > odds.Something()
}

func (k *sketch) figure(c puzzle.Cell, value string) {
	shape, plain := plainFigures[value]
	switch value {
	case scene.Nothing:
		return
	case scene.Arrowhead:
		directions := puzzle.Directions()
		i := slices.IndexFunc(directions[:], func(d puzzle.Direction) bool { return k.scene.At(scene.Side(c, d), scene.Link).Best() == scene.Plain })
		if plain = i >= 0; plain {
			shape = puzzle.Shape{Kind: puzzle.Dart, Direction: directions[i].Opposite(), Size: 0.5}
		}
	}
	if !plain {
		k.unknownFigure(c.Centre())
		return
	}
	if shape.Points = []puzzle.Point{c.Centre()}; shape.Tone == puzzle.Black {
		shape.Tone = k.inkOnShade(c)
	}
	if k.scene.Loose && shape.Kind == puzzle.Circle && shape.Size == 0 {
		shape.Size = 0.86
	}
	k.add(shape)
}

func (k *sketch) slash(c puzzle.Cell) {
	if k.used[scene.Key{Site: scene.In(c), Family: scene.Slash}] {
		return
	}
	corner := c.Corner()
	switch way, ink := k.take(scene.In(c), scene.Slash, "the slash"), k.inkOnShade(c); {
	case way == scene.Falling && ink == puzzle.White:
		k.add(at(puzzle.Slash, c.Centre(), ink, 0))
	case way == scene.Falling:
		k.add(line(puzzle.GridLine, corner, corner.Add(1, 1)))
	case way == scene.Rising:
		k.add(puzzle.Shape{Kind: puzzle.GridLine, Points: []puzzle.Point{corner.Add(0, 1), corner.Add(1, 0)}, Tone: ink})
	}
}

// signs draws what stands on edges and on lattice points.
func (k *sketch) signs() {
	for edge, inner := range k.edges() {
		if !inner && k.scene.At(edge, scene.Sign).Something() < sure {
			continue
		}
		middle := edge.Point()
		value := k.take(edge, scene.Sign, sideOf("the sign", edge))
		switch points, wedge := scene.DirectionOf(value); {
		case wedge:
			k.add(puzzle.Shape{Kind: puzzle.Chevron, Points: []puzzle.Point{middle}, Direction: points})
		case value == scene.Cross:
			k.add(at(puzzle.Circle, middle, puzzle.White, 0.4), label("X", middle, puzzle.Black, 0.28))
		case value == scene.WhiteDot:
			k.add(at(puzzle.Circle, middle, puzzle.White, dotSize))
		case value == scene.BlackDot:
			k.add(at(puzzle.Circle, middle, puzzle.Black, dotSize))
		case value == scene.Bar:
			e := ends(edge)
			k.add(puzzle.Shape{Kind: puzzle.Band, Points: []puzzle.Point{e[0].Toward(e[1], 0.24), e[0].Toward(e[1], 0.76)}, Tone: puzzle.Grey, Size: 0.2})
		}
	}
	for c := range k.corners() {
		if k.take(scene.Corner(c), scene.Medal, "a circle on the top left corner") == scene.Yes {
			k.add(at(puzzle.Circle, c.Corner(), puzzle.White, 0.7))
		}
	}
}
