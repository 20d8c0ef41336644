package vision

import (
	"image"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

// An arrow across an edge is cut out to this length and width, each way from its middle.
const arrowLength, arrowWidth = pitch/2 - 2, pitch / 4

// crossing is ink that runs across the middle of an edge.
type crossing struct {
	line   *line
	middle image.Point
	way    puzzle.Direction
}

func (c crossing) at(along, across int) image.Point {
	return c.middle.Add(stepOf(c.way).Mul(along)).Add(stepOf(c.way.Turn(1)).Mul(across))
}

// readCrossings finds the arrows and plain lines that run across edges.
func (s *sheet) readCrossings() {
	var arrows, unclear []crossing
	for l := range s.eachLine {
		if l.hidden || !s.board.At(l.cell).On && !s.board.At(l.cell.Step(l.side)).On {
			continue
		}
		c, ok := s.crossingOf(l, -pitch/5, pitch/5, max(s.noise, 0.2*s.level))
		if !ok {
			if c, ok = s.crossingOf(l, l.from-4, l.to+4, max(s.noise, 0.5*s.level)); ok {
				unclear = append(unclear, c)
			}
			continue
		}
		// The head is the end at which the ink widens on both sides.
		var excess [2]int
		var middle []float64
		widths := map[int]int{}
		for along := -pitch * 5 / 16; along <= pitch*5/16; along++ {
			if along < l.from || along > l.to {
				widths[along] = s.widthAt(c, along)
				if max(along, -along) <= pitch/5 {
					middle = append(middle, float64(widths[along]))
				}
			}
		}
		shaft, least := int(quantile(middle, 0.25)), 9
		if !l.inner { // The frame hides much of a short arrow's head.
			least = 4
		}
		for along, width := range widths {
			if max(along, -along) <= pitch/4 || !s.holdsGlyph(c, along) {
				excess[min(max(along, 0), 1)] += max(width-shaft-1, 0)
			}
		}
		known := len(arrows)
		switch {
		case shaft > pitch/2:
		case excess[1] >= least && excess[1] > 2*excess[0] && s.bare(c, l.from-4, shaft) && s.bare(c, l.to+5, 22):
			arrows = append(arrows, c)
		case excess[0] >= least && excess[0] > 2*excess[1] && s.bare(c, l.to+4, shaft) && s.bare(c, l.from-5, 22):
			arrows = append(arrows, c.reversed())
		case s.widthAt(c, -pitch*3/8) > 0 && s.widthAt(c, pitch*3/8) > 0 && s.bare(c, l.from-4, shaft) && s.bare(c, l.to+4, shaft):
			// The shadow of a crease crosses lines too, but is pale.
			l.edge.Stroke = valueAt(s.ink, c.at(pitch/4, 0)) > 0.5*s.level
		}
		if len(arrows) == known {
			unclear = append(unclear, c)
		}
	}
	shape := s.shapeOf(arrows)
	arrows = slices.DeleteFunc(arrows, func(c crossing) bool {
		// The stroke of a digit at an arrow's tail passes for a head.
		backward := s.holdsGlyph(c, 1) && s.likeness(c.reversed(), shape) > s.likeness(c, shape)
		if backward {
			unclear = append(unclear, c)
		}
		return backward
	})
	for _, c := range unclear {
		// An arrow that runs into a digit is wide at both ends, but has the same head as the others.
		ahead, behind := s.likeness(c, shape), s.likeness(c.reversed(), shape)
		if behind > ahead {
			c, ahead, behind = c.reversed(), behind, ahead
		}
		if len(arrows) >= 2 && ahead > 0.8 && ahead > behind+0.08 {
			arrows, c.line.edge.Stroke = append(arrows, c), false
		} else {
			c.line.edge.Crossed = true
		}
	}
	for _, c := range arrows {
		c.line.edge.Arrow = puzzle.ArmsOf(c.way)
		pixels := make([]image.Point, len(shape))
		for i, p := range shape {
			pixels[i] = c.at(p.X, p.Y)
		}
		newBlob(pixels).erase(s.ink, 2)
	}
}

func (c crossing) reversed() crossing {
	return crossing{c.line, c.middle.Sub(stepOf(c.way)), c.way.Opposite()}
}

// likeness is how well the ink of a crossing agrees with the shape of an arrow, near the line where digits do not reach.
func (s *sheet) likeness(c crossing, shape []image.Point) (best float64) {
	const reach = pitch * 7 / 32
	var drawn [2*arrowLength + 1][2*arrowWidth + 1]bool
	for _, p := range shape {
		drawn[p.X+arrowLength][p.Y+arrowWidth] = true
	}
	level, half := max(s.noise, 0.25*s.level), max(c.line.to, -c.line.from)
	for shift := range pixelsOf(image.Rect(-4, -1, 5, 2)) {
		var shared, either float64
		for p := range pixelsOf(image.Rect(-reach, -arrowWidth, reach+1, arrowWidth+1)) {
			if max(p.X, -p.X) <= half || max(p.X+shift.X, -p.X-shift.X) <= half {
				continue
			}
			inked, wanted := valueAt(s.ink, c.at(p.X+shift.X, p.Y+shift.Y)) > level, drawn[p.X+arrowLength][p.Y+arrowWidth]
			if inked && wanted {
				shared++
			}
			if inked || wanted {
				either++
			}
		}
		best = max(best, shared/max(either, 1))
	}
	return best
}

// crossingOf finds the axis, near the middle of an edge, along which there is ink all the way between two distances from it.
func (s *sheet) crossingOf(l *line, from, to int, level float64) (best crossing, found bool) {
	most := 0.0
	for shift := -4; shift <= 4; shift++ {
		c := crossing{l, l.at(pitch/2+shift, 0), l.side}
		weakest, sum := 255.0, 0.0
		for along := from; along <= to; along++ {
			if along < l.from || along > l.to {
				here := valueAt(s.ink, c.at(along, 0))
				weakest, sum = min(weakest, here), sum+2*here+valueAt(s.ink, c.at(along, -2))+valueAt(s.ink, c.at(along, 2))
			}
		}
		if sum -= float64(shift * shift); weakest > level && sum > most {
			best, found, most = c, true, sum
		}
	}
	return best, found
}

// widthAt is the width of the ink around the axis, counting only what is on both sides of it.
func (s *sheet) widthAt(c crossing, along int) int {
	level := max(s.noise, 0.5*valueAt(s.ink, c.at(along, 0)), 0.2*s.level)
	var reach [2]int
	for side := range reach {
		for reach[side] < pitch/3 && valueAt(s.ink, c.at(along, reach[side]*(2*side-1))) > level {
			reach[side]++
		}
	}
	return max(min(reach[0]+reach[1]-1, 2*min(reach[0], reach[1])+1), 0)
}

// bare reports whether nothing stands beside the shaft at some point, as it does where two wide numbers meet.
func (s *sheet) bare(c crossing, along, shaft int) bool {
	for _, side := range []int{-1, 1} {
		beside := image.Rectangle{c.at(along-3, side*(shaft/2+5)), c.at(along+3, side*(shaft/2+15))}.Canon()
		if histogramOf(s.ink, beside).quantile(0.9) > max(s.noise, 0.4*s.level) {
			return false
		}
	}
	return true
}

// holdsGlyph reports whether the cell at one end of a crossing has ink well off the axis, which no arrow has.
func (s *sheet) holdsGlyph(c crossing, along int) bool {
	if along < 0 {
		c.way = c.way.Opposite()
	}
	far := image.Rectangle{c.at(pitch*5/8, -pitch/5), c.at(pitch*3/4, pitch/5)}.Canon()
	return histogramOf(s.ink, far).quantile(0.9) > 0.5*s.level
}

// shapeOf returns the pixels, along and across, that most of a board's arrows share. Erasing only those spares a digit that one runs into.
func (s *sheet) shapeOf(arrows []crossing) (shape []image.Point) {
	if len(arrows) == 0 {
		return nil
	}
	values := make([]float64, len(arrows))
	for along := -arrowLength; along <= arrowLength; along++ {
		for across := -arrowWidth; across <= arrowWidth; across++ {
			for i, c := range arrows {
				values[i] = valueAt(s.ink, c.at(along, across))
			}
			if quantile(values, 0.49) > max(s.noise, 0.25*s.level) {
				shape = append(shape, image.Pt(along, across))
			}
		}
	}
	return shape
}
