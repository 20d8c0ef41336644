package paint

import (
	"sync"

	"codeberg.org/go-fonts/dejavu/dejavusanscondensed"
	"codeberg.org/go-fonts/dejavu/dejavusanscondensedbold"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// em is the size that glyphs are loaded at, large enough that rounding does not show.
const em = fixed.Int26_6(1 << 16)

// Font gives the outlines of text. It is safe for concurrent use.
type Font struct {
	face      *sfnt.Font
	plainZero sfnt.GlyphIndex
	glyphs    sync.Map // rune to glyph
}

// glyph is in ems, from the left end of its baseline.
type glyph struct {
	contours []contour
	advance  float64
}

// ParseFont reads a TrueType or OpenType font.
func ParseFont(data []byte) (*Font, error) {
	face, err := sfnt.Parse(data)
	if err != nil {
		return nil, err
	}
	return &Font{face: face}, nil
}

var regularFont, boldFont = goFont(goregular.TTF), goFont(gobold.TTF)

// The Go fonts lack many Latin letters, such as those of Vietnamese, so running text is set in DejaVu.
var proseFont, boldProseFont = builtIn(dejavusanscondensed.TTF), builtIn(dejavusanscondensedbold.TTF)

func builtIn(data []byte) func() *Font {
	return sync.OnceValue(func() *Font {
		f, err := ParseFont(data)
		if err != nil {
			panic(err) // the font is compiled in
		}
		return f
	})
}

// goFont takes the zero without a slash, as the usual one passes for an 8 in a small cell.
func goFont(data []byte) func() *Font {
	return sync.OnceValue(func() *Font {
		f := builtIn(data)()
		var buffer sfnt.Buffer
		for i := range sfnt.GlyphIndex(f.face.NumGlyphs()) {
			if name, _ := f.face.GlyphName(&buffer, i); name == "zero.empty" {
				f.plainZero = i
			}
		}
		return f
	})
}

// index is 0, the font's sign for a missing glyph, if it has none for the rune.
func (f *Font) index(r rune) sfnt.GlyphIndex {
	if r == '0' && f.plainZero != 0 {
		return f.plainZero
	}
	index, _ := f.face.GlyphIndex(nil, r)
	return index
}

func (f *Font) glyph(r rune) glyph {
	if g, known := f.glyphs.Load(r); known {
		return g.(glyph)
	}
	// A glyph that cannot be loaded is left blank.
	advance, _ := f.face.GlyphAdvance(nil, f.index(r), em, font.HintingNone)
	segments, _ := f.face.LoadGlyph(nil, f.index(r), em, nil)
	g := glyph{advance: float64(advance) / float64(em)}
	var pen point
	for _, s := range segments {
		var p [3]point
		for i, arg := range s.Args {
			p[i] = point{X: float64(arg.X) / float64(em), Y: float64(arg.Y) / float64(em)}
		}
		next := segment{end: p[0]}
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			g.contours = append(g.contours, nil)
		case sfnt.SegmentOpQuadTo:
			next = segment{p[1], true, [2]point{pen.Toward(p[0], 2.0/3), p[1].Toward(p[0], 2.0/3)}}
		case sfnt.SegmentOpCubeTo:
			next = segment{p[2], true, [2]point{p[0], p[1]}}
		}
		last := len(g.contours) - 1
		g.contours[last], pen = append(g.contours[last], next), next.end
	}
	f.glyphs.Store(r, g)
	return g
}

// width is in ems.
func (f *Font) width(text string) float64 {
	width := 0.0
	for _, r := range text {
		width += f.glyph(r).advance
	}
	return width
}

// from writes text that starts at a point, with its capitals centred on that height.
func (f *Font) from(start point, text string, size float64) []contour {
	pen := start.Add(0, Drawing{{contours: f.glyph('H').contours}}.Bounds().Height()*size/2)
	var contours []contour
	for _, r := range text {
		g := f.glyph(r)
		for _, c := range g.contours {
			contours = append(contours, c.moved(func(p point) point { return pen.Add(p.X*size, p.Y*size) }))
		}
		pen.X += g.advance * size
	}
	return contours
}

// around writes text around a centre, smaller if it would be wider than room.
func (f *Font) around(centre point, text string, size, room float64) []contour {
	width := f.width(text)
	size = min(size, room/width)
	return f.from(centre.Add(-width*size/2, 0), text, size)
}
