package redraw

import (
	"cmp"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// material is what stands beside a board.
type material struct {
	words []mark.Word
	bars  mark.Bars
	tiles []mark.Tile
	strip *mark.Board
	pegs  []mark.Pegs
}

// materialOf keeps what is plentiful enough to be no accident. No genre vouches for it, and any ink makes a word or a bar.
func materialOf(beside mark.Beside) (m material) {
	const fewest = 3
	legible := 0
	words := beside.WordList()
	for _, w := range words {
		if len(w.Guesses) > 0 && len(w.Guesses[0].Text) > 2 {
			legible++
		}
	}
	if legible >= fewest && 2*legible > len(words) {
		m.words = words
	}
	pegs, pegged := beside.Pegs(), 0
	for _, row := range pegs {
		pegged += min(row.Black+row.White, 1)
	}
	if pegged > 1 && 2*pegged > len(pegs) {
		if m.strip = beside.Strip(); m.strip != nil {
			m.pegs = pegs
			return m
		}
	}
	if tiles := beside.Tiles(); len(tiles) >= fewest {
		m.tiles = tiles
	} else if bars := beside.Bars(); len(bars.Lengths) >= fewest && bars.Lengths[0] > 1 {
		m.bars = bars
	}
	return m
}

// covers reports whether the material may reach into a cell of a board's margin.
func (m material) covers(c puzzle.Cell, s *scene.Scene) bool {
	return m.pegs != nil && c.Col >= s.Cols || (m.strip != nil || m.bars.Lengths != nil) && c.Row > s.Rows ||
		slices.ContainsFunc(m.words, func(w mark.Word) bool {
			return !s.Has(c) && c.Row == w.At.Row && c.Col >= w.At.Col && w.At.Col >= s.Cols
		})
}

// printedExtent returns the part of the page, in cells, that holds the board, its clues and its side material.
// Of the shapes, only those that stand where they were printed may have been drawn so far.
func (k *sketch) printedExtent() (from, to puzzle.Point) {
	to = puzzle.Cell{Row: k.scene.Rows, Col: k.scene.Cols}.Corner()
	end := to
	include := func(p puzzle.Point, reach float64) {
		from = puzzle.Point{X: min(from.X, p.X-reach), Y: min(from.Y, p.Y-reach)}
		to = puzzle.Point{X: max(to.X, p.X+reach), Y: max(to.Y, p.Y+reach)}
	}
	for _, shape := range k.Shapes {
		if p := shape.Points[0]; k.depth(cellAt(p)) > 0 && shape.Kind > puzzle.Dot {
			include(p, 0.4)
		}
	}
	for _, w := range k.beside.words {
		if include(w.At.Centre(), 0.8); len(w.Guesses) > 0 {
			include(w.At.Centre().Add(0.55*float64(len(w.Guesses[0].Text)), 0), 0.8)
		}
	}
	for _, tile := range k.beside.tiles {
		include(tile.At.Centre(), 0.8)
		include(tile.At.Add(tile.Cells.Rows, tile.Cells.Cols).Corner(), 0.8)
	}
	if k.beside.bars.Lengths != nil { // Their place is not known.
		include(end.Add(6, 4), 0)
	}
	if k.beside.strip != nil {
		include(end.Add(end.X, 3), 0)
	}
	return from, to
}

// sideMaterial lays out words and pegs to the right of the board, and the rest below it.
func (k *sketch) sideMaterial() {
	for row, pegs := range k.beside.pegs {
		first := puzzle.Cell{Row: row, Col: k.scene.Cols}
		for i, tone := range slices.Concat(slices.Repeat([]puzzle.Tone{puzzle.Black}, pegs.Black), slices.Repeat([]puzzle.Tone{puzzle.White}, pegs.White)) {
			k.add(at(puzzle.Circle, first.Centre().Add(0.5*float64(i), 0), tone, 0.4))
		}
		if pegs.Unclear {
			k.flag(first, "the circles %s are unclear")
		}
	}
	k.wordList()
	k.strip()
	k.bars()
	k.tiles()
}

// extent returns the lattice point at the bottom right of all that is drawn so far.
func (k *sketch) extent() puzzle.Point {
	end := puzzle.Cell{Row: k.scene.Rows, Col: k.scene.Cols}.Corner()
	for _, shape := range k.Shapes {
		for _, p := range shape.Points {
			end = puzzle.Point{X: max(end.X, math.Ceil(p.X)), Y: max(end.Y, math.Ceil(p.Y))}
		}
	}
	return end
}

func (k *sketch) wordList() {
	const height, leading, letterWidth = 0.5, 0.72, 0.45
	x := k.extent().X + 1
	count := max(len(k.beside.words), 1)
	columns := int(math.Ceil(float64(count) * leading / float64(max(k.scene.Rows, 4))))
	for column := range slices.Chunk(k.beside.words, (count+columns-1)/columns) {
		longest := 0
		for row, word := range column {
			start, best := puzzle.Point{X: x, Y: leading * (float64(row) + 0.5)}, mark.Guess{}
			if len(word.Guesses) > 0 {
				best = word.Guesses[0]
			}
			if best.Text == "" || best.Confidence < sure {
				k.Doubts = append(k.Doubts, puzzle.Doubt{Cell: cellAt(start), Message: "the listed word " + cmp.Or(best.Text, standIn) + " may be misread"})
			}
			k.StandIns = k.StandIns || best.Text == ""
			k.add(puzzle.Shape{Kind: puzzle.Caption, Points: []puzzle.Point{start}, Text: cmp.Or(best.Text, standIn), Size: height})
			longest = max(longest, len(best.Text))
		}
		x += math.Ceil(letterWidth*float64(longest) + 0.5)
	}
}

func (k *sketch) strip() {
	strip := k.beside.strip
	if strip == nil || len(strip.Scenes) == 0 || slices.ContainsFunc(k.scene.Mesh.Points[:k.scene.Rows], func(row []puzzle.Point) bool {
		return row[0] == strip.Mesh.Points[0][0] // It is one of the board's own rows.
	}) {
		return
	}
	down := int(k.extent().Y) + 1
	row := &sketch{scene: strip.Scenes[0]}
	row.lines()
	row.signs()
	for _, shape := range row.Shapes {
		for i, p := range shape.Points {
			shape.Points[i] = p.Add(0, float64(down))
		}
		k.add(shape)
	}
	for _, doubt := range row.Doubts {
		k.Doubts = append(k.Doubts, puzzle.Doubt{Cell: doubt.Cell.Add(down, 0), Message: "in the row below the board, " + doubt.Message})
	}
}

func (k *sketch) bars() {
	const pitch, size = 0.5, 0.42
	next := puzzle.Point{X: pitch / 2, Y: k.extent().Y + 0.75}
	if k.beside.bars.Unclear {
		k.Doubts = append(k.Doubts, puzzle.Doubt{Cell: cellAt(next), Message: "the lengths of the bars below the board are unclear"})
	}
	for _, length := range k.beside.bars.Lengths {
		if next.X > pitch && next.X+pitch*float64(length-1) > float64(k.scene.Cols) {
			next = puzzle.Point{X: pitch / 2, Y: next.Y + 1.5*pitch}
		}
		for range length {
			k.add(at(puzzle.Square, next, puzzle.Black, size))
			next.X += pitch
		}
		next.X += pitch
	}
}

func (k *sketch) tiles() {
	if k.beside.tiles == nil {
		return
	}
	end := k.extent()
	width, corner, bottom := max(int(end.X), 16), puzzle.Cell{Row: int(end.Y) + 1}, 0
	var fills, thin, bold []puzzle.Shape
	for _, tile := range k.beside.tiles {
		if corner.Col > 0 && corner.Col+tile.Cells.Cols > width {
			corner = puzzle.Cell{Row: bottom + 1}
		}
		for _, c := range tile.Cells.Where(func(on bool) bool { return on }) {
			fills = append(fills, at(puzzle.Fill, c.Add(corner.Row, corner.Col).Centre(), puzzle.Grey, 0))
		}
		for _, side := range tile.Sides {
			edge := scene.Side(side.Cell.Add(corner.Row, corner.Col), side.Direction)
			if side.Bold > 0.5 {
				bold = append(bold, line(puzzle.Path, ends(edge)...))
			} else {
				thin = append(thin, line(puzzle.GridLine, ends(edge)...))
			}
			if max(side.Bold, 1-side.Bold) < sure {
				k.Doubts = append(k.Doubts, puzzle.Doubt{Cell: edge.Cell(), Message: "a line of a piece below the board could be bold or thin"})
			}
		}
		bottom, corner.Col = max(bottom, corner.Row+tile.Cells.Rows), corner.Col+tile.Cells.Cols+1
	}
	k.add(slices.Concat(fills, thin, bold)...)
}
