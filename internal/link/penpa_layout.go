package link

import (
	"math"
	"slices"
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
)

// Penpa+ has points only half a cell apart, so what a booklet prints closer than that is laid out again.

func distance(a, b puzzle.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

// miniature is a ship or a piece that is printed small, with its name if it has one.
type miniature struct {
	parts []puzzle.Shape
	name  string
}

// enlargeBank redraws the miniatures under a board: ships with a cell for each part, and grey pieces with a quarter.
func enlargeBank(clues []puzzle.Shape, board []puzzle.Cell) []puzzle.Shape {
	kept, bank := splitBank(clues, float64(board[len(board)-1].Row+1))
	left := slices.MinFunc(board, func(a, b puzzle.Cell) int { return a.Col - b.Col }).Col
	right := max(slices.MaxFunc(board, func(a, b puzzle.Cell) int { return a.Col - b.Col }).Col+1, left+6)
	bottom := 0.0
	for _, shape := range kept {
		for _, p := range shape.Points {
			bottom = max(bottom, math.Ceil(p.Y))
		}
	}
	corner := puzzle.Point{X: float64(left), Y: bottom + 1}
	for _, m := range bank {
		parts, size := m.enlarged()
		if corner.X > float64(left) && corner.X+size.X > float64(right) {
			corner = puzzle.Point{X: float64(left), Y: bottom + 1}
		}
		for _, part := range parts {
			part.Points = []puzzle.Point{part.Points[0].Add(corner.X, corner.Y)}
			kept = append(kept, part)
		}
		bottom = max(bottom, corner.Y+size.Y)
		corner.X += size.X + 1
	}
	return kept
}

func splitBank(clues []puzzle.Shape, boardBottom float64) (kept []puzzle.Shape, bank []miniature) {
	follows := false // the shape before was part of a miniature
	for _, shape := range clues {
		small := shape.Size > 0 && shape.Size <= 0.5 && shape.Points[0].Y > boardBottom
		part := small && (shape.Kind == puzzle.ShipEnd || shape.Kind == puzzle.Circle || shape.Kind == puzzle.Square)
		switch {
		case part:
			// The cells of a piece come in reading order, so its next one need not touch any before it. Its name ends it.
			if !follows || shape.Tone != puzzle.Grey && distance(shape.Points[0], last(last(bank).parts).Points[0]) > 1.5*shape.Size {
				bank = append(bank, miniature{})
			}
			last(bank).parts = append(last(bank).parts, shape)
		case small && follows && shape.Kind == puzzle.Label:
			last(bank).name = shape.Text
		default:
			kept = append(kept, shape)
		}
		follows = part
	}
	return kept, bank
}

func last[T any](list []T) *T { return &list[len(list)-1] }

// enlarged returns the parts from a top left corner at 0, and the room that they take.
func (m miniature) enlarged() (parts []puzzle.Shape, size puzzle.Point) {
	low, pitch := m.parts[0].Points[0], 1.0
	for i, part := range m.parts {
		p := part.Points[0]
		low = puzzle.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}
		for _, other := range m.parts[:i] {
			pitch = min(pitch, distance(p, other.Points[0]))
		}
	}
	for _, part := range m.parts {
		unit := 0.5
		if part.Tone != puzzle.Grey {
			unit, part.Size = 1, 0
		}
		x, y := math.Round((part.Points[0].X-low.X)/pitch), math.Round((part.Points[0].Y-low.Y)/pitch)
		part.Points = []puzzle.Point{{X: unit * (x + 0.5), Y: unit * (y + 0.5)}}
		parts, size = append(parts, part), puzzle.Point{X: max(size.X, unit*(x+1)), Y: max(size.Y, unit*(y+1))}
	}
	if m.name != "" {
		parts = append(parts, puzzle.Shape{Kind: puzzle.Label, Points: []puzzle.Point{{X: 0.25, Y: size.Y + 0.25}}, Text: m.name})
		size.Y += 0.5
	}
	return parts, size
}

// mergeMarkers replaces a close row of like markers on a portal by one, with their number beside it.
func mergeMarkers(clues []puzzle.Shape) []puzzle.Shape {
	var merged []puzzle.Shape
	for len(clues) > 0 {
		shape, n := clues[0], 1
		for (shape.Kind == puzzle.Chevron || shape.Kind == puzzle.Dart) && n < len(clues) &&
			clues[n].Kind == shape.Kind && distance(clues[n].Points[0], clues[n-1].Points[0]) < 0.45 {
			n++
		}
		if n > 1 {
			middle := shape.Points[0].Toward(clues[n-1].Points[0], 0.5)
			shape.Points = []puzzle.Point{middle}
			merged = append(merged, puzzle.Shape{Kind: puzzle.Label, Points: []puzzle.Point{middle.Add(-0.25, -0.25)}, Text: "×" + strconv.Itoa(n)})
		}
		merged, clues = append(merged, shape), clues[n:]
	}
	return merged
}
