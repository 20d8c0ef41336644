package redraw

import (
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// step is a line between the middles of two cells that touch, in reading order.
type step [2]puzzle.Cell

func stepBetween(a, b puzzle.Cell) step {
	if a.Compare(b) > 0 {
		return step{b, a}
	}
	return step{a, b}
}

// links draws what runs from cell to cell. A scene does not measure such lines, so they take the form that their ends suggest.
func (k *sketch) links() {
	var steps []step
	var others []puzzle.Shape
	for edge, inner := range k.edges() {
		a, b := edge.Cell(), edge.Cell().Step(edge.Across())
		from, to := a.Centre(), b.Centre()
		if odds := k.scene.At(edge, scene.Link); !inner && odds.Of(scene.Forward, scene.Backward) < 1-sure {
			continue
		}
		switch k.take(edge, scene.Link, sideOf("a line across the edge", edge)) {
		case scene.Plain:
			steps = append(steps, step{a, b})
		case scene.Double:
			for _, side := range []float64{-0.1, 0.1} {
				x, y := side*(to.Y-from.Y), side*(to.X-from.X)
				others = append(others, puzzle.Shape{Kind: puzzle.BridgeLine, Points: []puzzle.Point{from.Add(x, y), to.Add(x, y)}, Size: 0.06})
			}
		case scene.Forward:
			others = append(others, line(puzzle.Arrow, from.Toward(to, 0.25), from.Toward(to, 0.75)))
		case scene.Backward:
			others = append(others, line(puzzle.Arrow, from.Toward(to, 0.75), from.Toward(to, 0.25)))
		}
	}
	others = append(others, k.diagonals()...)
	for c := range k.scene.Cells(0) {
		for i, s := range []step{{c.Add(-1, -1), c}, {c.Add(-1, 0), c.Add(0, -1)}} {
			key := scene.Key{Site: scene.Corner(c), Family: [2]scene.Family{scene.FallingLink, scene.RisingLink}[i]}
			if k.scene.On(s[0]) && k.scene.On(s[1]) && !k.used[key] && k.take(key.Site, key.Family, "a line through the top left corner") == scene.Yes {
				steps = append(steps, s)
			}
		}
	}
	arrows, steps := k.sumArrows(steps)
	for _, s := range steps {
		k.add(puzzle.Shape{Kind: puzzle.Band, Points: []puzzle.Point{s[0].Centre(), s[1].Centre()}, Tone: puzzle.Grey})
	}
	k.add(slices.Concat(arrows, others)...)
}

// diagonals draws a square board's two long diagonals from corner to corner, if it has both.
func (k *sketch) diagonals() []puzzle.Shape {
	n := k.scene.Rows
	var keys []scene.Key
	var chances [2]float64
	for i := 1; i < n; i++ {
		for j, key := range []scene.Key{
			{Site: scene.Corner(puzzle.Cell{Row: i, Col: i}), Family: scene.FallingLink},
			{Site: scene.Corner(puzzle.Cell{Row: i, Col: n - i}), Family: scene.RisingLink},
		} {
			keys, chances[j] = append(keys, key), chances[j]+k.scene.At(key.Site, key.Family).Something()/float64(n-1)
		}
	}
	if n != k.scene.Cols || n < 4 || min(chances[0], chances[1]) < 0.7 {
		return nil
	}
	for i := range n {
		keys = append(keys, scene.Key{Site: scene.In(puzzle.Cell{Row: i, Col: i}), Family: scene.Slash},
			scene.Key{Site: scene.In(puzzle.Cell{Row: i, Col: n - 1 - i}), Family: scene.Slash})
	}
	for _, key := range keys {
		k.used[key] = true
	}
	side := float64(n)
	return []puzzle.Shape{line(puzzle.GridLine, puzzle.Point{}, puzzle.Point{X: side, Y: side}), line(puzzle.GridLine, puzzle.Point{X: side}, puzzle.Point{Y: side})}
}

// sumArrows draws the lines that lead from a white circle to an arrowhead, and returns the steps that are left.
func (k *sketch) sumArrows(steps []step) (arrows []puzzle.Shape, rest []step) {
	next := map[puzzle.Cell][]puzzle.Cell{}
	for _, s := range steps {
		next[s[0]], next[s[1]] = append(next[s[0]], s[1]), append(next[s[1]], s[0])
	}
	drawn := map[step]bool{}
	for tip := range k.scene.Cells(0) {
		if len(next[tip]) != 1 || k.scene.At(scene.In(tip), scene.Shape).Of(scene.Arrowhead) < 1-sure {
			continue
		}
		path := k.pathFromRing(tip, next)
		if path == nil {
			continue
		}
		arrow := line(puzzle.SumArrow)
		for i, c := range path {
			if arrow.Points = append(arrow.Points, c.Centre()); i > 0 {
				drawn[stepBetween(path[i-1], c)] = true
			}
		}
		for _, end := range []puzzle.Cell{path[0], tip} {
			k.take(scene.In(end), scene.Shape, "the shape")
			k.used[scene.Key{Site: scene.In(end), Family: scene.Shape}] = true
		}
		k.used[scene.Key{Site: scene.In(tip), Family: scene.Pointer}] = true
		arrows = append(arrows, arrow)
	}
	return arrows, slices.DeleteFunc(steps, func(s step) bool { return drawn[stepBetween(s[0], s[1])] })
}

// pathFromRing returns the shortest way along lines from any white circle to a cell, or nil.
func (k *sketch) pathFromRing(tip puzzle.Cell, next map[puzzle.Cell][]puzzle.Cell) []puzzle.Cell {
	onward := map[puzzle.Cell]puzzle.Cell{tip: tip}
	for queue := []puzzle.Cell{tip}; len(queue) > 0; queue = queue[1:] {
		c := queue[0]
		if c != tip && k.scene.At(scene.In(c), scene.Shape).Best() == scene.WhiteCircle {
			path := []puzzle.Cell{c}
			for c != tip {
				c = onward[c]
				path = append(path, c)
			}
			return path
		}
		for _, n := range next[c] {
			if _, seen := onward[n]; !seen {
				onward[n], queue = c, append(queue, n)
			}
		}
	}
	return nil
}
