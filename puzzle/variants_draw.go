package puzzle

import (
	"slices"
	"strings"
)

// around returns a genre's own shapes with the variants' grey marks beneath them and the other marks on top.
func (v Variants) around(rows, cols int, own []Shape) []Shape {
	return slices.Concat(v.greyMarks(), v.thinLines(rows, cols), own, v.inkMarks(), v.drawDots(), drawSides(v.XSums, rows, cols))
}

func (v Variants) greyMarks() []Shape {
	var shapes []Shape
	add := func(kind Kind, cells []Cell) {
		for _, c := range cells {
			shapes = append(shapes, Shape{Kind: kind, Points: []Point{c.Centre()}, Tone: Grey, Size: 0.76})
		}
	}
	add(Square, v.Even)
	add(Circle, v.Odd)
	for _, line := range slices.Concat(v.Palindromes, v.Thermometers) {
		shapes = append(shapes, Shape{Kind: Band, Points: centresOf(line), Tone: Grey})
	}
	for _, line := range v.Thermometers {
		add(Circle, line[:1])
	}
	return shapes
}

func (v Variants) thinLines(rows, cols int) []Shape {
	var shapes []Shape
	if right, bottom := float64(cols), float64(rows); v.Diagonal {
		shapes = []Shape{{Kind: GridLine, Points: []Point{{0, 0}, {right, bottom}}}, {Kind: GridLine, Points: []Point{{right, 0}, {0, bottom}}}}
	}
	for _, arrow := range v.SumArrows {
		shapes = append(shapes, Shape{Kind: SumArrow, Points: centresOf(arrow)})
	}
	return shapes
}

func centresOf(cells []Cell) []Point {
	points := make([]Point, len(cells))
	for i, c := range cells {
		points[i] = c.Centre()
	}
	return points
}

// edgeBetween is the middle of the edge that two cells share.
func edgeBetween(pair []Cell) Point { return pair[0].Centre().Toward(pair[1].Centre(), 0.5) }

// drawSigns draws inequality signs of a size, or of the usual one for 0.
func drawSigns(pairs [][]Cell, size float64) []Shape {
	var shapes []Shape
	for _, pair := range pairs {
		shapes = append(shapes, Shape{Kind: Chevron, Points: []Point{edgeBetween(pair)}, Direction: toward(pair[1], pair[0]), Size: size})
	}
	return shapes
}

// drawDots moves a dot along its edge where the middle has another mark.
func (v Variants) drawDots() []Shape {
	taken := map[Point]bool{}
	for _, pair := range slices.Concat(v.X, v.V, v.Inequalities) {
		taken[edgeBetween(pair)] = true
	}
	var shapes []Shape
	for tone, pairs := range [][][]Cell{Black: v.BlackDots, White: v.WhiteDots} {
		for _, pair := range pairs {
			centre := edgeBetween(pair)
			if taken[centre] {
				centre = centre.Toward(edgeOf(pair[0], toward(pair[0], pair[1]))[0], 0.66)
			}
			shapes = append(shapes, Shape{Kind: Circle, Points: []Point{centre}, Tone: Tone(tone), Size: 0.26})
		}
	}
	return shapes
}

func (v Variants) inkMarks() []Shape {
	var shapes []Shape
	for _, cage := range v.Cages {
		shapes = append(shapes, drawCage(cage.Cells)...)
		if cage.Value != nil {
			shapes = append(shapes, Shape{Kind: CornerLabel, Points: []Point{cageCorner(cage.Cells).Centre()}, Text: clueText(*cage.Value)})
		}
	}
	for _, cage := range slices.Concat(v.Clones...) {
		shapes = append(shapes, drawCage(cage)...)
	}
	shapes = append(shapes, drawSigns(v.Inequalities, 0)...)
	for i, pairs := range [][][]Cell{v.X, v.V} {
		for _, pair := range pairs {
			centre := []Point{edgeBetween(pair)}
			shapes = append(shapes, Shape{Kind: Circle, Points: centre, Tone: White, Size: 0.4},
				Shape{Kind: Label, Points: centre, Text: "XV"[i : i+1], Size: 0.28})
		}
	}
	for _, q := range v.Quadruples {
		var digits []string
		for _, digit := range q.Digits {
			digits = append(digits, clueText(digit))
		}
		centre := []Point{q.At.Corner()}
		shapes = append(shapes, Shape{Kind: Circle, Points: centre, Tone: White, Size: 0.7},
			Shape{Kind: Cluster, Points: centre, Text: strings.Join(digits, ","), Size: 0.22})
	}
	return shapes
}

// cageCorner is the cell in which a cage's number stands.
func cageCorner(cells []Cell) Cell { return slices.MinFunc(cells, Cell.Compare) }

// drawCage draws a dotted outline just inside a group of cells.
func drawCage(cells []Cell) []Shape {
	const inset = 0.09
	inside := map[Cell]bool{}
	for _, c := range cells {
		inside[c] = true
	}
	var shapes []Shape
	for _, c := range cells {
		for _, side := range Directions() {
			if inside[c.Step(side)] {
				continue
			}
			line := Shape{Kind: CageLine}
			for _, along := range []Direction{side.Turn(-1), side.Turn(1)} {
				reach := 0.5
				if next := c.Step(along); !inside[next] {
					reach -= inset
				} else if inside[next.Step(side)] {
					reach += inset
				}
				out, on := Cell{}.Step(side).Corner(), Cell{}.Step(along).Corner()
				line.Points = append(line.Points, c.Centre().Add(out.X*(0.5-inset)+on.X*reach, out.Y*(0.5-inset)+on.Y*reach))
			}
			shapes = append(shapes, line)
		}
	}
	return shapes
}
