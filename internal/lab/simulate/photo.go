package simulate

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"math"

	"github.com/gridlens/gridlens/puzzle"
)

// Photo simulates a phone's photo of a print on a cluttered table. From Harsh on it may lie any way up.
// The same print, level and seed give the same picture.
func Photo(p Picture, level Level, seed uint64) Picture { return Sound.Photo(p, level, seed) }

// Photo is the function Photo, with part of the puzzle hidden.
func (spoil Spoil) Photo(p Picture, level Level, seed uint64) Picture {
	d, s := newDice(level, seed), newSpoiler(p, seed)
	cell := d.of(58, 46, 36, 24) * d.between(0.85, mostZoom)
	v := viewOf(p, cell)
	v.angle = d.sway(0.05, 0.14, 0.3, 0.45)
	v.tilt = puzzle.Point{X: d.sway(0.03, 0.07, 0.12, 0.2), Y: d.sway(0.05, 0.11, 0.18, 0.26)}
	v.curl = puzzle.Point{X: d.sway(0.006, 0.02, 0.04, 0.08), Y: d.sway(0.003, 0.008, 0.02, 0.04)}
	v.phase = puzzle.Point{X: d.between(0, 2*math.Pi), Y: d.between(0, 2*math.Pi)}

	scene := v.frame(d.upTo(0.1, 0.25, 0.4, 0.5), spoil, s)
	d.table(scene, cell)
	mesh := v.lay(p, scene)
	if spoil == Cover {
		s.cover(scene, mesh)
	}
	d.light(scene)
	if spoil == Glare {
		s.glare(scene, mesh)
	}
	scene.blur(cell * d.upTo(0.014, 0.025, 0.04, 0.11))
	grain := d.upTo(3, 6, 10, 20)
	scene.each(func(_ puzzle.Point, c rgb) rgb {
		shared, tinge := float32(d.NormFloat64()*grain), float32(d.NormFloat64()*grain/2)
		return rgb{c.r + shared + tinge, c.g + shared, c.b + shared - tinge}
	})
	return Picture{compressed(scene.image(), int(d.of(88, 70, 45, 15))), mesh, p.layout}.Turned(d.quarters())
}

// table paints a grained surface, with pencils, mats and the lines of other papers on it.
func (d dice) table(scene plane, cell float64) {
	surface := []rgb{{150, 104, 62}, {84, 58, 40}, {205, 200, 190}, {70, 84, 100}, {196, 164, 116}}[d.IntN(5)]
	x, y := d.direction()
	x, y = x/cell, y/cell
	scene.each(func(p puzzle.Point, _ rgb) rgb {
		across, along := p.X*x+p.Y*y, p.Y*x-p.X*y
		return surface.times(1 + 0.07*sine(9*across+2*sine(0.4*along+across)))
	})
	for range int(d.of(1, 4, 8, 12)) {
		from := d.spot(scene)
		colour := rgb{float32(d.between(20, 240)), float32(d.between(20, 220)), float32(d.between(20, 220))}
		x, y := d.direction()
		switch d.IntN(3) {
		case 0:
			scene.blot(from, from.Add(9*cell*x, 9*cell*y), cell/4, colour)
		case 1:
			scene.blot(from, from, cell*d.between(1, 3), colour)
		default:
			for range 6 {
				scene.blot(from, from.Add(5*cell*x, 5*cell*y), cell/25, greyOf(40))
				from = from.Add(-y*cell*0.6, x*cell*0.6)
			}
		}
	}
}

func (d dice) spot(p plane) puzzle.Point {
	return puzzle.Point{X: d.between(0, float64(p.width)), Y: d.between(0, float64(p.height))}
}

// light makes the light warm and uneven, and adds the soft edge of a shadow and a patch of glare.
func (d dice) light(scene plane) {
	size := float64(max(scene.width, scene.height))
	lamp, edge, shine := d.spot(scene), d.spot(scene), d.spot(scene)
	falloff, shadow, glare := d.upTo(0.15, 0.3, 0.42, 0.6), d.upTo(0.08, 0.3, 0.45, 0.7), d.upTo(0, 0.15, 0.4, 1.2)
	softness, warmth, haze := size*d.between(0.02, 0.1), float32(d.between(0, 0.12)), d.upTo(0.06, 0.12, 0.2, 0.4)
	x, y := d.direction()
	x, y = x/softness, y/softness
	perArea := 1 / (size * size)
	apart := func(p, q puzzle.Point) float64 { return ((p.X-q.X)*(p.X-q.X) + (p.Y-q.Y)*(p.Y-q.Y)) * perArea }
	scene.each(func(p puzzle.Point, c rgb) rgb {
		shaded := clamp((p.X-edge.X)*x + (p.Y-edge.Y)*y + 0.5)
		c = c.toward(greyOf(200), haze).times(0.96 * (1 - falloff*clamp(1.5*apart(p, lamp))) * (1 - shadow*shaded))
		c.g, c.b = c.g*(1-warmth/3), c.b*(1-warmth)
		return c.toward(greyOf(255), clamp(glare*clamp(1-25*apart(p, shine))))
	})
}

// compressed returns the picture as it comes back from a JPEG file.
func compressed(picture *image.RGBA, quality int) *image.RGBA {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, picture, &jpeg.Options{Quality: quality}); err != nil {
		panic(err) // only past 65,535 pixels a side, which no board reaches
	}
	decoded, err := jpeg.Decode(&file)
	if err != nil {
		panic(err)
	}
	draw.Draw(picture, picture.Rect, decoded, image.Point{}, draw.Src)
	return picture
}
