package vision

import (
	"image"
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
)

// readFigures adds the readings of a cell's ink that are not one number or letter.
func (s *sheet) readFigures(ink *mark.Ink, parts []blob, box image.Rectangle) {
	whole := merge(parts...)
	if digits := s.splitCluster(parts); len(digits) > 1 {
		ink.Cluster = make([][]mark.Guess, len(digits))
		for i, digit := range digits {
			s.tokens = append(s.tokens, token{picture: digit.token(s.ink), number: &ink.Cluster[i]})
		}
	}
	ink.Cross = crossOf(whole, box)
	ink.Waves = s.isWaves(whole)
}

// readPointer reads ink as a number with an arrow. partsAt gives its parts at a share of its peak:
// a hairline arrow may be much paler than its digit, and a blurred one may touch it.
func (s *sheet) readPointer(ink *mark.Ink, partsAt func(share float64) []blob) {
	for _, cut := range []bool{false, true} {
		for _, share := range []float64{0.4, 0.25, 0.55, 0.15} {
			if direction, number, ok := s.splitPointer(partsAt(share), cut); ok {
				ink.Pointer = &mark.Pointer{Direction: direction}
				s.tokens = append(s.tokens, token{picture: number.token(s.ink), number: &ink.Pointer.Number})
				return
			}
			if cut && ink.Width < 0.45 { // too narrow for both
				return
			}
		}
	}
}

// sharper returns the parts again at a higher level, where blur no longer joins them.
func (s *sheet) sharper(parts []blob, share float64) []blob {
	whole := merge(parts...)
	return slices.DeleteFunc(blobsOf(s.ink, image.Rectangle{whole.box.Min, whole.box.Max.Add(image.Pt(0, pitch/8))}, uint8(share*whole.level(s.ink, 0.95))), func(b blob) bool { return len(b.pixels) < 6 })
}

// splitPointer takes an arrow off one side of the ink, and returns the rest. With cut, the two may touch.
func (s *sheet) splitPointer(parts []blob, cut bool) (puzzle.Direction, blob, bool) {
	whole := merge(parts...)
	if whole.span() < pitch*2/5 {
		return 0, blob{}, false
	}
	bestScore, bestWay, bestRest := 0.0, puzzle.Up, blob{}
	try := func(arrow, rest blob) {
		if len(arrow.pixels) == 0 || rest.box.Dy() < pitch/4 {
			return
		}
		if way, score := s.arrowOf(arrow); score > bestScore {
			bestScore, bestWay, bestRest = score, way, rest
		}
	}
	for _, side := range puzzle.Directions() {
		// The arrow may be in pieces, so it is everything that ends near this side.
		for depth := pitch / 8; depth <= pitch*7/16; depth += pitch / 16 {
			strip := stripOf(whole.box, side, depth)
			var arrow, rest blob
			for _, b := range parts {
				if b.box.In(strip) {
					arrow = merge(arrow, b)
				} else {
					rest = merge(rest, b)
				}
			}
			try(arrow, rest)
		}
	}
	for _, side := range []puzzle.Direction{puzzle.Up, puzzle.Right} {
		if bestScore == 0 && cut {
			try(s.cutArrow(whole, side))
		}
	}
	return bestWay, bestRest, bestScore > 0
}

func stripOf(box image.Rectangle, side puzzle.Direction, depth int) image.Rectangle {
	step := stepOf(side)
	return box.Intersect(box.Add(image.Pt(step.X*(box.Dx()-depth), step.Y*(box.Dy()-depth))))
}

// cutArrow parts an arrow from a digit that it touches. An arrow is as wide on one side of its shaft as on the other.
func (s *sheet) cutArrow(whole blob, side puzzle.Direction) (arrow, rest blob) {
	shaft, most := 0, 0.0
	for depth := 1; depth <= pitch/4; depth++ {
		row := whole.within(stripOf(stripOf(whole.box, side, depth), side.Opposite(), 1))
		if ink := float64(len(row.pixels)) * row.level(s.ink, 0.5); ink > most {
			shaft, most = depth, ink
		}
	}
	depth := 2*shaft - 1
	across := whole.box.Dx()
	if side == puzzle.Up {
		across = whole.box.Dy()
	}
	if across-depth < pitch/6 {
		return blob{}, blob{}
	}
	return whole.within(stripOf(whole.box, side, depth)), whole.within(stripOf(whole.box, side.Opposite(), across-depth))
}

// arrowOf says which way a long, thin blob points, with a score that is 0 if it is no arrow.
func (s *sheet) arrowOf(b blob) (puzzle.Direction, float64) {
	level := b.box.Dx() > b.box.Dy()
	length, breadth := b.span(), min(b.box.Dx(), b.box.Dy())
	if length < pitch*3/8 || 10*length < 13*breadth {
		return 0, 0
	}
	// Ink, not outline, measures the width: blur keeps the one and spoils the other.
	mass, moment := make([]float64, length), make([]float64, length)
	for _, p := range b.pixels {
		at := p.Sub(b.box.Min)
		if level {
			at.X, at.Y = at.Y, at.X
		}
		mass[at.Y] += valueAt(s.ink, p)
		moment[at.Y] += valueAt(s.ink, p) * float64(at.X)
	}
	ends := [2]float64{quantile(mass[:length*2/5], 0.8), quantile(mass[length-length*2/5:], 0.8)}
	head := 0
	if ends[1] > ends[0] {
		head = 1
	}
	var axis []float64
	for i, m := range mass {
		if m > 0 {
			axis = append(axis, moment[i]/m)
		}
	}
	// A 1 has its flag on one side only.
	crooked := quantile(axis, 0.92) - quantile(axis, 0.08)
	if ends[head] < 1.4*ends[1-head] || crooked > max(2.2, 0.2*float64(breadth)) || 10*len(axis) < 8*length {
		return 0, 0
	}
	way := [2]puzzle.Direction{puzzle.Up, puzzle.Down}[head]
	if level {
		way = way.Turn(3)
	}
	return way, float64(length) / (3 + crooked)
}

// splitCluster returns two to four small glyphs, or nothing.
func (s *sheet) splitCluster(parts []blob) []blob {
	small := func(parts []blob) bool {
		return len(parts) >= 2 && len(parts) <= 4 && !slices.ContainsFunc(parts, func(b blob) bool {
			return b.box.Dy() > pitch*9/16 || b.box.Dy() < pitch/6 || 10*b.box.Dx() > 11*b.box.Dy() || 10*b.box.Dy() < 7*parts[0].box.Dy() || 7*b.box.Dy() > 10*parts[0].box.Dy()
		})
	}
	if parts = withDots(parts, blobsOf(s.ink, merge(parts...).box.Inset(-pitch/6), uint8(0.4*s.level))); small(parts) {
		return parts
	}
	if merge(parts...).box.Dx() < pitch/2 {
		return nil
	}
	for _, share := range []float64{0.55, 0.7} {
		sharp := s.sharper(parts, share)
		if sharp = withDots(slices.DeleteFunc(slices.Clone(sharp), func(b blob) bool { return b.span() < speckSpan }), sharp); small(sharp) && 3*len(merge(sharp...).pixels) > len(merge(parts...).pixels) {
			return sharp
		}
	}
	return nil
}

// withDots joins each part with the speck just below it, as in a question mark.
func withDots(parts, all []blob) []blob {
	parts = slices.Clone(parts)
	for i, b := range parts {
		below := image.Rect(b.box.Min.X, b.box.Max.Y, b.box.Max.X, b.box.Max.Y+b.box.Dy()/2+1)
		for _, speck := range all {
			if speck.span() < speckSpan && speck.centre().In(below) {
				parts[i] = merge(parts[i], speck)
			}
		}
	}
	return parts
}

// crossOf returns the arms of a cross of arrows, if they account for all the ink.
func crossOf(b blob, box image.Rectangle) puzzle.Arms {
	middle := box.Min.Add(box.Max).Div(2)
	var reach, onAxis [4]int
	stray := 0
	for _, p := range b.pixels {
		p = p.Sub(middle)
		way, along, across := puzzle.Right, p.X, max(p.Y, -p.Y)
		for _, d := range puzzle.Directions() {
			if step := stepOf(d); p.X*step.X+p.Y*step.Y > along {
				way, along, across = d, p.X*step.X+p.Y*step.Y, max(p.X*step.Y+p.Y*step.X, -p.X*step.Y-p.Y*step.X)
			}
		}
		if across > pitch/6 {
			stray++
		}
		if across == 0 || across == 1 {
			reach[way], onAxis[way] = max(reach[way], along), onAxis[way]+1
		}
	}
	longest := slices.Max(reach[:])
	var arms puzzle.Arms
	for _, d := range puzzle.Directions() {
		switch {
		case 10*reach[d] >= 7*longest && 2*onAxis[d] >= 3*reach[d]:
			arms |= puzzle.ArmsOf(d)
		case 10*reach[d] > 5*longest:
			return 0
		}
	}
	if longest < pitch/5 || 20*stray > len(b.pixels) {
		return 0
	}
	return arms
}

// isWaves reports whether the ink is wide, and made of strokes that run across rather than down.
func (s *sheet) isWaves(b blob) bool {
	across, down := 0.0, 0.0
	for _, p := range b.pixels {
		dx := valueAt(s.ink, p.Add(image.Pt(1, 0))) - valueAt(s.ink, p.Add(image.Pt(-1, 0)))
		dy := valueAt(s.ink, p.Add(image.Pt(0, 1))) - valueAt(s.ink, p.Add(image.Pt(0, -1)))
		across, down = across+dx*dx, down+dy*dy
	}
	return b.box.Dx() > pitch/3 && 10*b.box.Dx() > 8*b.box.Dy() && down > 1.6*across
}
