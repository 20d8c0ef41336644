package synth

import (
	"fmt"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/gridlens/gridlens/internal/glyph"
)

const symbols = "+-=<>*#%/\\~^@&:"

// Font holds the outlines of one typeface.
type Font struct {
	Name   string
	shapes map[rune]Shape
}

// ParseFont reads a TrueType or OpenType font.
func ParseFont(name string, data []byte) (*Font, error) {
	parsed, err := sfnt.Parse(data)
	if err != nil {
		return nil, fmt.Errorf("font %s: %w", name, err)
	}
	f := &Font{Name: name, shapes: map[rune]Shape{}}
	for _, char := range glyph.Alphabet + "c" + symbols {
		index, err := parsed.GlyphIndex(nil, char)
		if err != nil || index == 0 {
			return nil, fmt.Errorf("font %s: it has no %q", name, char)
		}
		segments, err := parsed.LoadGlyph(nil, index, fixed.I(256), nil)
		if err != nil {
			return nil, fmt.Errorf("font %s: %q: %w", name, char, err)
		}
		if len(segments) == 0 {
			return nil, fmt.Errorf("font %s: its %q is blank", name, char)
		}
		f.shapes[char] = flatten(segments).oriented()
	}
	low, high := f.shapes['H'].bounds()
	for char, shape := range f.shapes {
		f.shapes[char] = shape.scaled(1/(high.y-low.y), 1/(high.y-low.y))
	}
	return f, nil
}

func flatten(segments sfnt.Segments) Shape {
	var s Shape
	for _, segment := range segments {
		var controls [4]point
		for i, p := range segment.Args {
			controls[i+1] = point{float64(p.X), float64(p.Y)}
		}
		if segment.Op == sfnt.SegmentOpMoveTo {
			s = append(s, []point{controls[1]})
			continue
		}
		outline := &s[len(s)-1]
		controls[0] = (*outline)[len(*outline)-1]
		degree, steps := 1, 1
		switch segment.Op {
		case sfnt.SegmentOpQuadTo:
			degree, steps = 2, 2
		case sfnt.SegmentOpCubeTo:
			degree, steps = 3, 5
		}
		*outline = append(*outline, curve(steps, func(t float64) point { return bezier(controls, degree, t) })[1:]...)
	}
	return s
}

func bezier(controls [4]point, degree int, t float64) point {
	for ; degree > 0; degree-- {
		for i := range degree {
			p, q := controls[i], controls[i+1]
			controls[i] = point{p.x + t*(q.x-p.x), p.y + t*(q.y-p.y)}
		}
	}
	return controls[0]
}

// Text sets characters in a row with a gap between their ink. They touch if it is 0 or less.
func (f *Font) Text(text string, gap float64) Shape {
	var s Shape
	x := 0.0
	for _, char := range text {
		shape := f.shapes[char]
		low, high := shape.bounds()
		bearing := 0.0
		if char == '1' && gap > 0 { // most fonts give a 1 the width of any other digit
			bearing = gap * 0.7
		}
		s = append(s, shape.moved(x+bearing-low.x, 0)...)
		x += high.x - low.x + gap + 2*bearing
	}
	return s.centred()
}
