package paint

import (
	"fmt"
	"math"
	"strconv"
)

// appendPoints writes to a hundredth of a point or pixel, which is finer than any printer.
func appendPoints(out []byte, points ...point) []byte {
	for _, p := range points {
		for _, v := range [2]float64{p.X, p.Y} {
			out = append(strconv.AppendFloat(out, math.Round(v*100)/100, 'f', -1, 64), ' ')
		}
	}
	return out
}

// SVG returns the drawing as path elements.
func (d Drawing) SVG() []byte {
	var out []byte
	for _, f := range d {
		out = fmt.Appendf(out, `<path fill="#%02x%02x%02x" d="`, f.colour.R, f.colour.G, f.colour.B)
		for _, c := range f.contours {
			out = appendPoints(append(out, 'M'), c[0].end)
			for _, s := range c[1:] {
				if s.curved {
					out = appendPoints(append(out, 'C'), s.control[0], s.control[1], s.end)
				} else {
					out = appendPoints(append(out, 'L'), s.end)
				}
			}
			out = append(out, 'Z')
		}
		out = append(out, "\"/>\n"...)
	}
	return out
}

// PDF returns the drawing as the operators of a content stream, for axes whose Y runs down.
func (d Drawing) PDF() []byte {
	var out []byte
	for _, f := range d {
		out = fmt.Appendf(out, "%.3f %.3f %.3f rg\n", float64(f.colour.R)/255, float64(f.colour.G)/255, float64(f.colour.B)/255)
		for _, c := range f.contours {
			out = append(appendPoints(out, c[0].end), "m "...)
			for _, s := range c[1:] {
				if s.curved {
					out = append(appendPoints(out, s.control[0], s.control[1], s.end), "c "...)
				} else {
					out = append(appendPoints(out, s.end), "l "...)
				}
			}
			out = append(out, "h\n"...)
		}
		out = append(out, "f\n"...)
	}
	return out
}
