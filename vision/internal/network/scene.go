package network

import (
	"image"
	"math"

	"github.com/gridlens/gridlens/puzzle"
)

var sceneModel = load("scene", "cells", "spots")

// Pitch is the side of a cell, in pixels, on the flat boards that Look takes.
const Pitch = 32

// Head is one question that is answered for each cell.
type Head struct {
	Site   string // "cell", or its "top", "left" or top left "point"
	Family string
	Values []string // the first is "", for nothing
}

// Heads lists the questions, in the order of a Cell's answers.
func Heads() []Head { return sceneModel().Heads }

// SpotKinds lists what a spot can be. The first is "", for nothing.
func SpotKinds() []string { return sceneModel().Spots }

// Cell holds the answers for one cell.
type Cell struct {
	Chances [][]float64  // for each head, of each value
	Shift   puzzle.Point // how far its top left corner is from where the mesh has it, in cells
}

// SpotVote is one site's opinion of a spot near it. Sizes are in cells.
type SpotVote struct {
	Chances       []float64 // of each kind
	Centre        puzzle.Point
	Width, Height float64
}

// Look describes a flat board, whose sides are whole cells. It answers only for the cells within a box.
func Look(flat *image.RGBA, within image.Rectangle) (puzzle.Grid[Cell], []SpotVote) {
	const leastSpot, sitesPerCell = 0.02, 4
	m := sceneModel()
	outputs := m.Run(planesOf(flat, Pitch))
	answers, spots := outputs[0], outputs[1]
	cells := puzzle.MapGrid(puzzle.NewGrid(within.Dy(), within.Dx(), false), func(c puzzle.Cell, _ bool) Cell {
		y, x, plane := within.Min.Y+c.Row, within.Min.X+c.Col, 0
		cell, all := Cell{Chances: make([][]float64, len(m.Heads))}, make([]float64, answers.Planes)
		for i, head := range m.Heads {
			cell.Chances[i] = all[plane:][:len(head.Values)]
			softmax(cell.Chances[i], answers, plane, y, x, m.Temperatures[head.Family])
			plane += len(head.Values)
		}
		cell.Shift = puzzle.Point{X: answers.At(plane, y, x) / 4, Y: answers.At(plane+1, y, x) / 4}
		return cell
	})
	var votes []SpotVote
	kinds, temperature := len(m.Spots), m.Temperatures["spot"]
	chances := make([]float64, kinds)
	for y := sitesPerCell * within.Min.Y; y < sitesPerCell*within.Max.Y; y++ {
		for x := sitesPerCell * within.Min.X; x < sitesPerCell*within.Max.X; x++ {
			if softmax(chances, spots, 0, y, x, temperature); chances[0] > 1-leastSpot {
				continue
			}
			place := func(site, plane int) float64 { return (float64(site)+spots.At(plane, y, x))/sitesPerCell + 0.5/Pitch }
			size := func(plane int) float64 { return 0.4 * math.Exp(min(spots.At(plane, y, x), 2)) }
			centre := puzzle.Point{X: place(x, kinds) - float64(within.Min.X), Y: place(y, kinds+1) - float64(within.Min.Y)}
			votes, chances = append(votes, SpotVote{chances, centre, size(kinds + 2), size(kinds + 3)}), make([]float64, kinds)
		}
	}
	return cells, votes
}
