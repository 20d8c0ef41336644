package mark

import (
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// Guesses returns the likeliest few of some odds, with their chances scaled.
func Guesses(odds scene.Odds, scale float64, most int) []Guess {
	var guesses []Guess
	for _, g := range odds[:min(len(odds), most)] {
		if g.Chance*scale > 0 {
			guesses = append(guesses, Guess{g.Value, g.Chance * scale})
		}
	}
	return guesses
}

// View returns the board that shows the likeliest reading of the first of some scenes.
func View(scenes []*scene.Scene) *Board {
	s := scenes[0]
	b := NewBoard(s.Rows, s.Cols)
	b.Scenes, b.Mesh, b.Dotted, b.Blurred = scenes, s.Mesh, s.Dotted(), s.Blurred
	b.Portals = PortalsOf(s, s.Markers())
	for _, side := range puzzle.Directions() {
		b.Open[side] = s.CutOff(side)
	}
	for c, cell := range b.All() {
		viewCell(s, c, cell)
		for _, d := range []puzzle.Direction{puzzle.Right, puzzle.Down} {
			b.viewEdge(s, c, d)
		}
		b.viewOrnaments(s, c)
	}
	for _, cells := range s.Cages(func(site scene.Site) bool { return s.At(site, scene.CageWall).Best() == scene.Yes }) {
		b.Cages = append(b.Cages, Cage{Cells: cells})
	}
	for _, spot := range s.Spots {
		b.viewSpot(s, spot)
	}
	return b
}

// PortalsOf returns the stretches that some of a scene's markers stand on.
func PortalsOf(s *scene.Scene, markers []scene.Marker) []Portal {
	var portals []Portal
	for _, stretch := range s.Stretches(markers) {
		kind := map[string]puzzle.Kind{"chevron": puzzle.Chevron, "dart": puzzle.Dart}[stretch.Form]
		portals = append(portals, Portal{stretch.Extents[0].From, stretch.Extents[0].To, kind, stretch.Count})
	}
	return portals
}

var (
	tones = map[string]puzzle.Tone{scene.Nothing: puzzle.White, "white": puzzle.White, scene.Grey: puzzle.Grey, scene.Black: puzzle.Black}
	forms = map[string]puzzle.Kind{"circle": puzzle.Circle, "square": puzzle.Square}
)

func viewCell(s *scene.Scene, c puzzle.Cell, cell *Cell) {
	site := scene.In(c)
	shade, shape := s.At(site, scene.Shade), s.At(site, scene.Shape).Best()
	cell.On, cell.Shade, cell.Halfway = s.On(c), tones[shade.Best()], shade.Of(shade.Best()) < 0.8
	cell.Dot, cell.Stray = shape == scene.MiddleDot, s.At(site, scene.Scribble).Best() != scene.Nothing
	ink := Ink{Centre: puzzle.Point{X: 0.5, Y: 0.5}, Junk: 1, Waves: shape == scene.Water, Dash: shape == scene.Minus}
	for _, d := range puzzle.Directions() {
		if s.At(site, scene.Arm(d)).Best() == scene.Yes {
			ink.Cross |= puzzle.ArmsOf(d)
		}
		if shape == scene.Ship(d) {
			cell.Plate = &Plate{Kind: puzzle.ShipEnd, Tone: puzzle.Black, Size: plateSize, Direction: d}
		}
	}
	switch tone, form, _ := strings.Cut(shape, " "); {
	case form == "circle" || form == "square":
		cell.Plate = &Plate{Kind: forms[form], Tone: tones[tone], Size: plateSize}
	case shape == scene.SmallDisc:
		cell.Plate = &Plate{Kind: puzzle.Circle, Tone: puzzle.Grey, Size: plateSize / 2}
	case ink.Cross != 0 || shape != scene.Nothing && !cell.Dot && cell.Plate == nil:
		cell.Ink = &ink
	}
}

// A scene holds kinds rather than measurements, so the view gives each kind its usual size.
const plateSize, thinWeight, boldWeight = 0.75, 0.02, 0.08

func (b *Board) viewEdge(s *scene.Scene, c puzzle.Cell, d puzzle.Direction) {
	site, edge := scene.Side(c, d), b.Edge(c, d)
	line, link := s.At(site, scene.Line), s.At(site, scene.Link).Best()
	edge.Line, edge.Bold = line.Best() != scene.Nothing, line.Of(scene.Bold)
	edge.Weight = thinWeight*line.Of(scene.Thin) + boldWeight*edge.Bold
	edge.Arrow = map[string]puzzle.Arms{scene.Forward: puzzle.ArmsOf(d), scene.Backward: puzzle.ArmsOf(d.Opposite())}[link]
	edge.Stroke = link != scene.Nothing && edge.Arrow == 0 || s.At(site, scene.Stroke).Best() == "across"
	if link == scene.Plain {
		b.Bands = append(b.Bands, [2]puzzle.Cell{c, c.Step(d)})
	}
	sign := s.At(site, scene.Sign).Best()
	if points, wedge := scene.DirectionOf(sign); wedge || sign == scene.Cross {
		b.Signs = append(b.Signs, Sign{Cell: c, Side: d, Crossed: !wedge, Points: points})
	}
}

func (b *Board) viewOrnaments(s *scene.Scene, c puzzle.Cell) {
	present := func(site scene.Site, family scene.Family) bool { return s.At(site, family).Best() != scene.Nothing }
	if present(scene.Corner(c), scene.FallingLink) {
		b.Bands = append(b.Bands, [2]puzzle.Cell{c.Add(-1, -1), c})
	}
	if present(scene.Corner(c), scene.RisingLink) {
		b.Bands = append(b.Bands, [2]puzzle.Cell{c.Add(-1, 0), c.Add(0, -1)})
	}
	if s.At(scene.In(c), scene.Shape).Best() == scene.GreyCircle && s.Linked(c) {
		b.Bulbs = append(b.Bulbs, c)
	}
	if present(scene.Corner(c), scene.Medal) {
		b.Medals = append(b.Medals, Medal{At: c})
	}
	if present(scene.In(c), scene.Slash) {
		b.Slashes = append(b.Slashes, Slash{Cell: c})
	}
}

func (b *Board) viewSpot(s *scene.Scene, spot scene.Spot) {
	kind, c := spot.Kind.Best(), spot.Cell()
	if kind == scene.Nothing || len(spot.Text) == 0 || min(c.Row, c.Col) < -scene.Margin {
		return
	}
	isNumber := func(text string) bool { return strings.Trim(text, "0123456789") == "" || text == "?" }
	isLetter := func(text string) bool { return len(text) == 1 && text[0] >= 'A' }
	ink := &Ink{
		Centre: spot.Offset(), Width: spot.Width, Height: spot.Height, Faint: kind == scene.Written || kind == scene.Note,
		Number: Guesses(spot.Text.Among(isNumber), 1, 4), Letter: Guesses(spot.Text.Among(isLetter), 1, 4), Junk: spot.Text.Of(scene.Nothing),
	}
	medal := slices.IndexFunc(b.Medals, func(m Medal) bool { return spot.Near(m.At) })
	slash := slices.IndexFunc(b.Slashes, func(s Slash) bool { return s.Cell == c })
	cage := slices.IndexFunc(b.Cages, func(cage Cage) bool { return slices.Contains(cage.Cells, c) })
	switch cell := b.At(c); {
	case kind == scene.Count:
		b.StarCount = ink.Number
	case medal >= 0:
		b.Medals[medal].Glyphs = append(b.Medals[medal].Glyphs, ink)
	case slash >= 0:
		b.Slashes[slash].Halves[int(2*ink.Centre.Y)] = ink
	case cage >= 0 && kind == scene.Circled:
		b.Cages[cage].Circled = ink
	case cage >= 0 && spot.InCorner():
		b.Cages[cage].Corner = ink
	case cell.Ink != nil && cell.Ink.Cluster != nil:
		cell.Ink.Cluster = append(cell.Ink.Cluster, ink.Number)
	case cell.Ink != nil && cell.Ink.Number != nil:
		cell.Ink.Cluster = [][]Guess{cell.Ink.Number, ink.Number}
	default:
		if d, ok := scene.DirectionOf(s.At(scene.In(c), scene.Pointer).Best()); ok {
			ink.Pointer = &Pointer{d, ink.Number}
		}
		cell.Ink = ink
	}
}
