// Package newink finds the strokes that a copy of a board has and its clean print lacks. It goes by the pixels alone,
// so it is a second witness beside the scene, and knows no genre and no solution.
package newink

import (
	"image"
	"math"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

const (
	leastPrinted   = 30 // the depth from which a pixel of the clean print is ink
	plainlyPrinted = 70 // and from which any copy should have it
	leastWritten   = 22 // the depth from which a pixel of a copy is ink, unless its paper is rough or its pen dark
	slack          = 2  // pixels, by which print may spread on a copy
)

// Ink is what was added to a board.
type Ink struct {
	Flat
	printed []bool // nothing can be told there
	least   float64
}

// Ink returns what the copy has and the print lacks.
func (c *Copy) Ink() *Ink {
	ink := &Ink{Flat: c.used, printed: make([]bool, len(c.used.Strokes))}
	width, spread := ink.width(), dilated(c.clean.Strokes, ink.width(), slack)
	darkest := inverted(dilated(inverted(slices.Clone(ink.ground)), width, slack)) // No stroke shows on a black circle.
	var bare []uint8
	for cell, shift := range (search{reach: 3, step: 1}).shifts(c.clean, c.used).All() {
		inside := cell.Row > 0 && cell.Col > 0 && cell.Row <= ink.Rows && cell.Col <= ink.Cols
		for y := cell.Row * pitch; y < (cell.Row+1)*pitch; y++ {
			for x := cell.Col * pitch; x < (cell.Col+1)*pitch; x++ {
				from := min(max(y-shift.Y, 0), ink.height()-1)*width + min(max(x-shift.X, 0), width-1)
				if ink.printed[y*width+x] = spread[from] >= leastPrinted || darkest[y*width+x] < ink.dull/2; inside && !ink.printed[y*width+x] {
					bare = append(bare, ink.Strokes[y*width+x])
				}
			}
		}
	}
	// Most of the bare paper stays bare, so its median tells how rough it is. What is much fainter than the pen has been erased.
	const roughness, erased = 3, 0.4
	ink.least = max(leastWritten, roughness*float64(quantile(bare, 0.5)))
	pen := slices.DeleteFunc(bare, func(depth uint8) bool { return float64(depth) < ink.least })
	ink.least = max(ink.least, erased*float64(quantile(pen, 0.8)))
	return ink
}

// at is 1 where a pixel is surely new ink, -1 where it surely is none, and 0 under print.
func (ink *Ink) at(p image.Point) float64 {
	i := (p.Y+pitch)*ink.width() + p.X + pitch
	if ink.printed[i] {
		return 0
	}
	return min(max(2*(float64(ink.Strokes[i])/ink.least-1), -1), 1)
}

// Across tells whether a new line runs from a cell into its neighbour: from 1, if it shows unbroken on both sides
// of their edge, to -1, if one side is bare. It is near 0 if print covers the way.
func (ink *Ink) Across(c puzzle.Cell, d puzzle.Direction) float64 {
	const reach, sway = 0.36 * pitch, 0.33 * pitch
	step := puzzle.Cell{}.Step(d).Corner()
	return ink.trace(c.Centre().Add(step.X/2, step.Y/2), d, int(math.Round(reach)), int(math.Round(sway)))
}

// Along is Across for a line on one side of a cell.
func (ink *Ink) Along(c puzzle.Cell, side puzzle.Direction) float64 {
	const reach, sway = 0.36 * pitch, 0.22 * pitch
	step := puzzle.Cell{}.Step(side).Corner()
	return ink.trace(c.Centre().Add(step.X/2, step.Y/2), side.Turn(1), int(math.Round(reach)), int(math.Round(sway)))
}

// trace follows the inkiest way through a point, in a direction and its opposite, and returns what the weaker half shows.
func (ink *Ink) trace(middle puzzle.Point, d puzzle.Direction, reach, sway int) float64 {
	origin := image.Pt(int(middle.X*pitch), int(middle.Y*pitch))
	var halves [2][]way
	for i, step := range []puzzle.Cell{puzzle.Cell{}.Step(d), puzzle.Cell{}.Step(d.Opposite())} {
		forward, aside := image.Pt(step.Col, step.Row), image.Pt(step.Row*step.Row, step.Col*step.Col)
		ways, next := make([]way, 2*sway+1), make([]way, 2*sway+1)
		for far := reach; far > 0; far-- {
			for k := range ways {
				best := ways[k]
				for _, other := range ways[max(k-1, 0):min(k+2, len(ways))] {
					if other.sum > best.sum {
						best = other
					}
				}
				next[k] = best.over(ink.at(origin.Add(forward.Mul(far)).Add(aside.Mul(k - sway))))
			}
			ways, next = next, ways
		}
		halves[i] = ways
	}
	best := -1.0
	for k, first := range halves[0] {
		for _, second := range halves[1][max(k-2, 0):min(k+3, len(halves[1]))] {
			weaker := min(first.mean(reach/2), second.mean(reach/2))
			if weaker > 0 { // A stub will do on one side, where the line runs into a clue.
				weaker = min(first.mean(reach/4), second.mean(reach/4), max(first.mean(reach/2), second.mean(reach/2)))
			}
			best = max(best, weaker)
		}
	}
	return best
}

// way is a path of pixels so far.
type way struct {
	sum  float64
	seen int // the pixels that print does not cover
}

func (w way) over(value float64) way {
	if value == 0 {
		return w
	}
	return way{w.sum + value, w.seen + 1}
}

// mean says less of a way that is seen at fewer than some pixels.
func (w way) mean(least int) float64 { return w.sum / float64(max(w.seen, least)) }

// Bare reports whether the middle of a cell can be seen to hold no new stroke.
func (ink *Ink) Bare(c puzzle.Cell) bool {
	const specks = 0.01
	inked, covered := ink.shares(c)
	return inked <= specks && covered < 2.0/3
}

// Marked reports whether the middle of a cell has as much new ink as a small character.
func (ink *Ink) Marked(c puzzle.Cell) bool {
	const character = 0.03
	inked, _ := ink.shares(c)
	return inked >= character
}

// shares returns how much of the middle of a cell is new ink, and how much is under print.
func (ink *Ink) shares(c puzzle.Cell) (inked, covered float64) {
	const rim = pitch / 8
	const pixel = 1.0 / ((pitch - 2*rim) * (pitch - 2*rim))
	for y := rim; y < pitch-rim; y++ {
		for x := rim; x < pitch-rim; x++ {
			if value := ink.at(image.Pt(c.Col*pitch+x, c.Row*pitch+y)); value > 0 {
				inked += pixel
			} else if value == 0 {
				covered += pixel
			}
		}
	}
	return inked, covered
}
