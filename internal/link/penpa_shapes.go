package link

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// Penpa's numbers for things with a direction, by Direction.
var (
	arrowSuffixes = [4]string{"_0", "_2", "_3", "_1"}
	arrowSymbols  = [4]int{3, 5, 7, 1}
	shipEnds      = [4]int{4, 5, 6, 3}
	chevrons      = [4]int{6, 7, 8, 5}
)

// Penpa's styles of text, and its ships.
const (
	blackText, whiteText, ringedText = 1, 4, 6
	singleShip, middleShip, water    = 1, 2, 7
	greyText, redText                = 3, 10
	greySurface, orangeSurface       = 8, 10
	doubleLine                       = 30
)

// draw adds one shape of the puzzle.
func (s *penpaBoard) draw(shape puzzle.Shape) {
	at := shape.Points[0]
	switch shape.Kind {
	case puzzle.Dot:
	case puzzle.GridLine, puzzle.DashedLine, puzzle.Border, puzzle.Path, puzzle.PortalLine:
		for _, piece := range steps(shape.Points, 1) {
			if key := s.lineKey(piece[0], piece[1]); s.edges[key] != boldLine || shape.Kind == puzzle.PortalLine {
				s.edges[key] = edgeStyles[shape.Kind]
			}
		}
		if shape.Kind == puzzle.PortalLine { // Dots show where one portal ends and the next begins.
			s.symbol(at, 2, "circle_SS", 2)
			s.symbol(*last(shape.Points), 2, "circle_SS", 2)
		}
	case puzzle.BridgeLine: // Only a double one is ever given.
		s.marks["line"][s.lineKey(cellAt(at).Centre(), cellAt(*last(shape.Points)).Centre())] = doubleLine
	case puzzle.Band:
		s.bands = append(s.bands, s.points(shape.Points))
	case puzzle.SumArrow:
		s.arrows = append(s.arrows, s.points(shape.Points))
	case puzzle.CageLine:
		s.drawCageLine(shape.Points)
	case puzzle.Fill:
		if colour, tinted := map[puzzle.Tone]int{puzzle.Black: 4, puzzle.Grey: 3, puzzle.Ice: 5}[shape.Tone]; tinted {
			s.marks["surface"][strconv.Itoa(s.point(at))] = colour
		}
	case puzzle.Label, puzzle.Caption, puzzle.CornerLabel, puzzle.ArrowLabel, puzzle.Cluster:
		s.drawText(shape)
	case puzzle.Arrow:
		to := *last(shape.Points)
		quarters := math.Round(math.Atan2(to.X-at.X, at.Y-to.Y) / (math.Pi / 2))
		s.symbol(at.Toward(to, 0.5), arrowSymbols[puzzle.Up.Turn(int(quarters))], "arrow_N_B", 2)
	default:
		s.drawSymbol(shape)
	}
}

// drawCageLine runs from one quarter of a cell to the next. A line that stops on a cell's side goes on to the quarter beyond.
func (s *penpaBoard) drawCageLine(points []puzzle.Point) {
	middle := func(p puzzle.Point) puzzle.Point {
		return puzzle.Point{X: math.Floor(2*p.X)/2 + 0.25, Y: math.Floor(2*p.Y)/2 + 0.25}
	}
	for i := 1; i < len(points); i++ {
		a, b := points[i-1], points[i]
		for _, piece := range steps([]puzzle.Point{middle(a.Toward(b, -0.001)), middle(b.Toward(a, -0.001))}, 0.5) {
			s.marks["cage"][pairKey(s.quarter(piece[0]), s.quarter(piece[1]))] = cageLine
		}
	}
}

func (s *penpaBoard) drawText(shape puzzle.Shape) {
	at, text, style, kind := shape.Points[0], shape.Text, blackText, "1"
	switch shape.Tone {
	case puzzle.White:
		style = whiteText
	case puzzle.Grey:
		style = greyText
	}
	side, nearSide := s.nearSide(at)
	switch {
	case shape.Kind == puzzle.Label && text == "":
		return
	case shape.Kind == puzzle.Label && nearSide && s.asDrawn:
		s.put("numberS", at, []any{text, style}, itoa(side)...)
		return
	case shape.Kind == puzzle.CornerLabel:
		first := s.quarter(at.Add(-0.25, -0.25))
		s.put("numberS", at, []any{text, style}, itoa(first, first+1, first+2, first+3)...)
		return
	case shape.Kind == puzzle.Label && inQuarter(at):
		s.put("numberS", at, []any{text, style}, itoa(s.quarter(at))...)
		return
	case shape.Kind == puzzle.Caption:
		at, kind = at.Add(0.3, 0), "8"
	case shape.Kind == puzzle.ArrowLabel:
		text, kind = text+arrowSuffixes[shape.Direction], "2"
	case shape.Kind == puzzle.Cluster:
		// Penpa's cluster takes up to four characters, one a number.
		if numbers := strings.Split(text, ","); len(numbers) > 4 || len(text) != 2*len(numbers)-1 {
			kind = "5"
		} else if text, kind = strings.Join(numbers, ""), "4"; at != cellAt(at).Centre() {
			style = ringedText
		}
	case shape.Size > 0 && shape.Size <= 0.4:
		kind = "6"
	}
	s.put("number", at, []any{text, style, kind}, itoa(s.point(at))...)
}

func (s *penpaBoard) drawSymbol(shape puzzle.Shape) {
	at := shape.Points[0]
	if shape.Tone == puzzle.White && !slices.Contains([]puzzle.Kind{puzzle.Circle, puzzle.Square, puzzle.Slash}, shape.Kind) {
		s.marks["surface"][strconv.Itoa(s.point(at))] = greySurface // The symbol is black, and would not show on black.
	}
	switch shape.Kind {
	case puzzle.Circle, puzzle.Square:
		name, size, layer := "circle", "_L", 2
		if shape.Kind == puzzle.Square {
			name = "square"
		}
		switch {
		case shape.Size > 0.5 && shape.Size < 0.8:
			size = "_M"
		case shape.Size > 0 && shape.Size <= 0.1:
			size = "_SS"
		case shape.Size > 0 && shape.Size <= 0.5:
			size = "_S"
		}
		if onEdge := at.X == math.Floor(at.X) || at.Y == math.Floor(at.Y); onEdge && shape.Size > 0 && shape.Size < 0.3 {
			// A dot that made way for another mark has no point of its own.
			if size = "_SS"; math.Mod(at.X+at.Y, 0.5) != 0 {
				s.refuse("two marks on one edge at %v", cellAt(at))
			}
		}
		if shape.Tone == puzzle.Grey {
			layer = 1
		}
		s.symbol(at, [4]int{puzzle.White: 1, puzzle.Black: 2, puzzle.Grey: 3, puzzle.Ice: 3}[shape.Tone], name+size, layer)
	case puzzle.Star:
		s.symbol(at, 2, "star", 2)
	case puzzle.Tree:
		s.symbol(at, 1, "tents", 2)
	case puzzle.Mine:
		s.symbol(at, 4, "sun_moon", 2)
	case puzzle.ArrowCross:
		arrows := make([]int, 8)
		for _, d := range puzzle.Directions() {
			if shape.Arms.Has(d) {
				arrows[d.Turn(1)] = 1
			}
		}
		s.symbol(at, arrows, "arrow_cross", 2)
	case puzzle.ShipEnd:
		s.symbol(at, shipEnds[shape.Direction], "battleship_B", 2)
	case puzzle.Tile:
		s.symbol(at, 1, "square_M", 1)
	case puzzle.Slash:
		s.symbol(at, 1, "kakuro", 2)
	case puzzle.Water:
		s.symbol(at, water, "battleship_B", 2)
	case puzzle.Chevron:
		s.symbol(at, chevrons[shape.Direction], "inequality", 2)
	case puzzle.Dart:
		s.symbol(at, arrowSymbols[shape.Direction], "arrow_tri_B", 2)
	default:
		s.refuse("a shape of kind %d", shape.Kind)
	}
}

func (s *penpaBoard) symbol(at puzzle.Point, variant any, name string, layer int) {
	id := s.point(at)
	if inQuarter(at) {
		id = s.quarter(at)
	}
	// A key that ends in E is a second symbol on the same point.
	s.put("symbol", at, []any{variant, name, layer}, strconv.Itoa(id), strconv.Itoa(id)+"E")
}
