package synth

import (
	"math"
	"slices"
)

// Junk returns something that is printed on boards and is neither one number nor one letter.
func (p *Press) Junk(font *Font) Shape {
	kinds := []func() Shape{
		p.arrow, p.arrow, p.arrowCross, p.star, p.triangle, p.wave, p.cross, p.blob, p.fragment, p.fragment, p.specks, p.scribble, p.box,
	}
	switch n := p.IntN(100); {
	case n < 48:
		return kinds[p.IntN(len(kinds))]().centred()
	case n < 84:
		return p.turnedText(font)
	case n < 89:
		return font.Text(p.Pick(symbols, 1), 0)
	default:
		return p.compound(font).centred()
	}
}

func (p *Press) pen() float64 { return p.between(0.04, 0.17) }

// compass returns a right angle mostly, and sometimes a diagonal.
func (p *Press) compass() float64 {
	if p.chance(0.2) {
		return float64(p.IntN(8)) * math.Pi / 4
	}
	return float64(p.IntN(4)) * math.Pi / 2
}

func (p *Press) filledOrOutlined(corners ...point) Shape {
	if p.chance(0.6) {
		return polygon(corners...)
	}
	return stroke(p.between(0.04, 0.1), append(corners, corners[0])...)
}

// rightArrow points from (-0.5, 0) to (0.5, 0).
func (p *Press) rightArrow() Shape {
	length, half, pen := p.between(0.2, 0.5), p.between(0.12, 0.36), p.between(0.035, 0.13)
	tip, left, right := point{0.5, 0}, point{0.5 - length, -half}, point{0.5 - length, half}
	shaft := stroke(pen, point{-0.5, 0}, point{0.45 - pen, 0})
	switch p.IntN(5) {
	case 0, 1:
		return append(shaft, polygon(left, tip, right, point{0.5 - length*p.between(0.7, 1), 0})...)
	case 2, 3:
		return append(shaft, stroke(pen, left, tip, right)...)
	}
	w := half * 0.45
	return p.filledOrOutlined(left, tip, right, point{left.x, w}, point{-0.5, w}, point{-0.5, -w}, point{left.x, -w})
}

func (p *Press) arrow() Shape { return p.rightArrow().Turned(p.compass()) }

func (p *Press) arrowCross() Shape {
	arm := p.rightArrow().moved(0.5, 0).scaled(0.6, 0.6)
	var s Shape
	for _, quarter := range p.Perm(4)[:2+p.IntN(3)] {
		s = append(s, arm.Turned(float64(quarter)*math.Pi/2)...)
	}
	return s
}

func (p *Press) star() Shape {
	tips, inner := []int{4, 5, 5, 5, 6, 8}[p.IntN(6)], p.between(0.18, 0.32)
	corners := make([]point, 2*tips)
	for i := range corners {
		corners[i] = polar([]float64{0.55, inner}[i%2], math.Pi*(float64(i)/float64(tips)-0.5))
	}
	return p.filledOrOutlined(corners...).Turned(p.compass())
}

func (p *Press) triangle() Shape {
	half := p.between(0.35, 0.8)
	corners := []point{{-0.5, -half}, {0.5, 0}, {-0.5, half}}
	if p.chance(0.3) { // an inequality sign, but not the one that is a V
		return stroke(p.pen(), corners...).Turned(float64(2+p.IntN(3)) * math.Pi / 2)
	}
	return p.filledOrOutlined(corners...).Turned(p.compass())
}

func (p *Press) wave() Shape {
	height, turns, phase := p.between(0.06, 0.16), p.between(1, 2.5), p.between(0, 7)
	line := stroke(p.between(0.04, 0.12), curve(20, func(t float64) point {
		return point{1.3 * t, height * math.Sin(phase+2*math.Pi*turns*t)}
	})...)
	var s Shape
	for i := range 1 + p.IntN(3) {
		s = append(s, line.moved(0, 0.35*float64(i))...)
	}
	return s
}

func (p *Press) cross() Shape {
	pen := p.pen()
	s := slices.Concat(stroke(pen, point{-0.6, 0}, point{0.6, 0}), stroke(pen, point{0, -0.6}, point{0, 0.6}))
	return s.Turned(float64(p.IntN(2)) * math.Pi / 4)
}

func (p *Press) blob() Shape {
	switch p.IntN(3) {
	case 0: // a ship's end
		return polygon(append(arc(0.5, 0, math.Pi), point{-0.5, -0.5}, point{0.5, -0.5})...).Turned(p.compass())
	case 1:
		return polygon(arc(0.5, 0, 2*math.Pi)...)
	}
	lumps, depth, phase := float64(2+p.IntN(4)), p.between(0, 0.15), p.between(0, 7)
	return polygon(curve(24, func(t float64) point {
		return polar(0.5+depth*math.Sin(phase+lumps*2*math.Pi*t), 2*math.Pi*t)
	})...).scaled(p.between(0.7, 1.5), 1)
}

func (p *Press) box() Shape {
	half := p.between(0.45, 0.7)
	return p.filledOrOutlined(point{-half, -0.5}, point{half, -0.5}, point{half, 0.5}, point{-half, 0.5}).Turned(p.compass())
}

// fragment returns what is left of a grid line, a corner or a circle.
func (p *Press) fragment() Shape {
	switch p.IntN(6) {
	case 0:
		return stroke(p.between(0.03, 0.3), point{-0.6, 0}, point{0.6, 0})
	case 1:
		return stroke(p.pen(), point{-0.6, 0}, point{0.6, 0}).Turned(p.between(-1.05, 1.05))
	case 2: // an upright line is junk only where it is slimmer than any I
		return stroke(p.between(0.03, 0.06), point{0, -1}, point{0, 1})
	case 3:
		return stroke(p.between(0.03, 0.1), point{0, p.between(0.3, 1)}, point{}, point{p.between(0.9, 1.4), 0}).
			scaled(float64(2*p.IntN(2)-1), float64(2*p.IntN(2)-1))
	case 4:
		dash := stroke(p.pen(), point{}, point{p.between(0.15, 0.3), 0})
		return slices.Concat(dash, dash.moved(0.5, 0), dash.moved(1, 0)).Turned(p.compass())
	}
	return stroke(p.between(0.04, 0.1), arc(0.7, p.between(0, 7), p.between(1, 2.8))...)
}

func (p *Press) specks() Shape {
	var s Shape
	for range 2 + p.IntN(9) {
		s = append(s, polygon(arc(p.between(0.04, 0.14), 0, 2*math.Pi)...).moved(p.Float64(), p.Float64())...)
	}
	return s
}

func (p *Press) scribble() Shape {
	var waves [4]point // a frequency and a phase each
	for i := range waves {
		waves[i] = point{p.between(4, 24), p.between(0, 7)}
	}
	swing := func(i int, t float64) float64 { return 0.28 * math.Sin(waves[i].x*t+waves[i].y) }
	return stroke(p.between(0.03, 0.1), curve(40, func(t float64) point {
		return point{swing(0, t) + swing(1, t), swing(2, t) + swing(3, t)}
	})...)
}

// turnedText leaves out the characters that a turn makes into characters.
func (p *Press) turnedText(font *Font) Shape {
	turn, digits, letters := math.Pi, "2233445577?1", "ABCDEFGJKPRTUY"
	if p.chance(0.55) {
		turn, digits, letters = math.Pi*(0.5+float64(p.IntN(2))), "0123456789", "ABDEFGJKLPRSTY"
	}
	text := p.Pick(digits, 1)
	switch n := p.IntN(10); {
	case n < 2:
		text = p.Pick(letters, 1)
	case n < 4:
		text = p.Pick("112", 1) + p.Pick("23457", 1)
	}
	s := font.Text(text, p.Gap())
	if low, high := s.bounds(); text == "1" && high.x-low.x < 0.3 {
		turn = math.Pi / 2 // a bare stem is a 1 upside down too
	}
	return s.Turned(turn)
}

// compound returns several marks that were cut out as one.
func (p *Press) compound(font *Font) Shape {
	digit := font.Text(p.Pick("0123456789", 1), 0)
	switch p.IntN(6) {
	case 0:
		return font.Text([]string{"IN", "OUT", p.Pick("ACEFHKMNPRTUVWXYade", 2+p.IntN(2))}[p.IntN(3)], p.Gap())
	case 1:
		return font.Text(p.Pick("0123456789", 4+p.IntN(2)), p.Gap())
	case 2:
		return append(digit, stroke(p.between(0.04, 0.12), arc(p.between(0.75, 1), 0, 2*math.Pi)...)...)
	case 3:
		return append(digit, font.Text(p.Pick("1234567", 1), 0).moved(p.between(-1, 1), p.between(0.8, 1.2))...)
	case 4:
		return append(digit, p.rightArrow().Turned(math.Pi*float64(p.IntN(2))).moved(0, -p.between(0.7, 0.9))...)
	}
	return append(digit, p.rightArrow().Turned(math.Pi*(0.5+float64(p.IntN(2)))).moved(p.between(0.6, 0.8), 0)...)
}
