package paint

import (
	"image/color"

	"github.com/gridlens/gridlens/puzzle"
)

// Style is how shapes look. Lengths are in cells.
type Style struct {
	Font     *Font
	TextSize float64 // a label's em

	Thin, Bold, Path float64 // line widths
	Dot              float64 // a lattice point's diameter
	Dashes           float64 // in a cell's length
	marker           float64 // a chevron's or dart's width

	Ink, Paper, Grey, Ice color.RGBA // the tones
	Grid                  color.RGBA // thin lines
	Shade                 color.RGBA // a cell filled with Black
	Portal                color.RGBA // a portal and its markers
}

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

// Print is the style of a clean board.
func Print() Style {
	return Style{
		Font: regularFont(), TextSize: 0.6,
		Thin: 0.026, Bold: 0.085, Path: 0.11, Dot: 0.15, Dashes: 5, marker: 0.34,
		Ink: RGB(0), Paper: RGB(0xffffff), Grey: RGB(0xc4c4c4), Ice: RGB(0xb8dcff), Grid: RGB(0x505050), Shade: RGB(0),
		Portal: RGB(0xd42820),
	}
}

// Pen is the style of what is added to a board: one colour and its tints, to be multiplied with what lies below.
func Pen(colour color.RGBA) Style {
	tint := func(strength float64) color.RGBA {
		mix := func(v uint8) uint8 { return 255 - uint8(float64(255-v)*strength) }
		return color.RGBA{mix(colour.R), mix(colour.G), mix(colour.B), 255}
	}
	s := Print()
	s.Font, s.Path = boldFont(), 0.13
	s.Ink, s.Grid, s.Portal = colour, colour, colour
	s.Shade, s.Grey, s.Ice = tint(0.56), tint(0.38), tint(0.22)
	return s
}

func (s Style) colour(shape puzzle.Shape) color.RGBA {
	switch {
	case shape.Tone == puzzle.White:
		return s.Paper
	case shape.Tone == puzzle.Ice:
		return s.Ice
	case shape.Tone == puzzle.Grey, shape.Kind == puzzle.Band:
		return s.Grey
	case shape.Kind == puzzle.Fill:
		return s.Shade
	case shape.Kind == puzzle.GridLine, shape.Kind == puzzle.DashedLine, shape.Kind == puzzle.SumArrow:
		return s.Grid
	}
	return s.Ink
}
