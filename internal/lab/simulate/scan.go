package simulate

import "github.com/gridlens/gridlens/puzzle"

// Scan simulates a flatbed's grey scan of a print. From Harsh on it is a 1-bit fax that may lie any way up.
// The same print, level and seed give the same picture.
func Scan(p Picture, level Level, seed uint64) Picture { return Sound.Scan(p, level, seed) }

// Scan is the function Scan, with part of the puzzle hidden.
func (spoil Spoil) Scan(p Picture, level Level, seed uint64) Picture {
	d, s := newDice(level, seed), newSpoiler(p, seed)
	cell := scanCells[level] * d.between(0.85, mostZoom)
	v := viewOf(p, cell)
	v.angle = d.sway(0.012, 0.035, 0.06, 0.1)

	corner := p.Image.RGBAAt(0, 0)
	scene, paper := v.frame(0.03, spoil, s), rgb{float32(corner.R), float32(corner.G), float32(corner.B)}
	scene.each(func(puzzle.Point, rgb) rgb { return paper })
	mesh := v.lay(p, scene)
	switch spoil {
	case Cover:
		s.cover(scene, mesh)
	case Glare:
		s.glare(scene, mesh)
	default:
	}
	d.dust(scene, cell, paper)
	scene.blur(cell * d.upTo(0.012, 0.018, 0.02, 0.045))

	// Ink spreads where the soft edges of a stroke turn dark, and breaks up where they turn light.
	spread, grain := d.sway(0.1, 0.35, 0.45, 0.8), d.upTo(2, 6, 14, 24)
	scene.each(func(q puzzle.Point, c rgb) rgb {
		light := c.grey() / 255
		grey := 255*(light-spread*light*(1-light)) + d.NormFloat64()*grain
		if level < Harsh {
			return greyOf(12 + 0.93*grey)
		}
		if grey > threshold(q) {
			return greyOf(255)
		}
		return greyOf(0)
	})
	return Picture{scene.image(), mesh, p.layout}.Turned(d.quarters())
}

// threshold varies in a small pattern, so that tints come out as halftone.
func threshold(p puzzle.Point) float64 {
	return halftone[int(p.Y)&1][int(p.X)&1]
}

var halftone = [2][2]float64{{214, 140}, {115, 175}}

// dust scatters dark specks and hairs, and flecks where the toner did not take.
func (d dice) dust(scene plane, cell float64, paper rgb) {
	cells := float64(scene.width*scene.height) / (cell * cell)
	for range int(cells * d.upTo(0.05, 0.25, 0.6, 3)) {
		at, radius := d.spot(scene), cell*d.upTo(0.015, 0.025, 0.03, 0.08)
		x, y := d.direction()
		if d.IntN(12) == 0 {
			scene.blot(at, at.Add(x*cell/4, y*cell/4), radius/3, greyOf(90))
		} else {
			scene.blot(at, at, radius, greyOf(d.between(0, 120)))
		}
		for range 4 {
			at = d.spot(scene)
			scene.blot(at, at, radius*1.5, paper)
		}
	}
}
