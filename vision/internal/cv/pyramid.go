package cv

import "image"

// Level is a picture at one scale.
type Level struct {
	Image *image.Gray
	Scale float64 // its pixels to one of the original
}

// Pyramid halves a picture again and again, down to a shorter side of at least the given length.
func Pyramid(g *image.Gray, shortest int) []Level {
	levels := []Level{{g, 1}}
	for last := levels[0]; min(Size(last.Image)) >= 2*shortest; {
		last = Level{Halve(last.Image), last.Scale / 2}
		levels = append(levels, last)
	}
	return levels
}

// Coarsest returns the smallest level that still has the given scale, or the first if none does.
func Coarsest(levels []Level, scale float64) Level {
	best := levels[0]
	for _, level := range levels {
		if level.Scale >= scale {
			best = level
		}
	}
	return best
}
