// Package redraw turns a scene into shapes without knowing its genre. Each mark is drawn as its likeliest
// value, and flagged if another is likely too.
package redraw

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/puzzle"
)

// Drawing is a board as it is printed.
type Drawing struct {
	Shapes      []puzzle.Shape
	Doubts      []puzzle.Doubt // in reading order
	Obscured    bool           // the picture is blurred, or part of the board is hidden or cut off
	StandIns    bool           // some figure is of no known kind, and has a stand-in
	Handwriting bool           // what a solver wrote is left out
	From, To    puzzle.Point   // the corners of what the original takes on its page, in cells
}

// sure is the chance from which a reading is not flagged.
const sure = 0.85

// standIn takes the place of a figure that no shape can show.
const standIn = "◊"

// sketch is a drawing in the making.
type sketch struct {
	Drawing
	scene  *scene.Scene
	others []puzzle.Mesh
	beside material
	used   map[scene.Key]bool // marks that are drawn as part of something larger
}

// Board redraws a scene and what stands beside it. Others are the page's other boards, whose marks may show in its margin.
func Board(s *scene.Scene, beside mark.Beside, others []puzzle.Mesh) Drawing {
	k := &sketch{scene: s, others: others, beside: materialOf(beside), used: map[scene.Key]bool{}}
	k.Doubts, _ = transcribe.Blind(s)
	k.Obscured = len(k.Doubts) > 0 || s.Blurred
	k.Handwriting = slices.ContainsFunc(s.Marks, func(m scene.Mark) bool {
		return m.Family.ByHand() && s.On(m.Site.Cell()) && m.Odds.Something() > sure
	})
	k.shading()
	k.links()
	k.lines()
	k.cages()
	k.portals()
	k.counts()
	k.figures()
	k.signs()
	k.texts()
	k.From, k.To = k.printedExtent()
	k.sideMaterial()
	slices.SortStableFunc(k.Doubts, func(a, b puzzle.Doubt) int { return a.Cell.Compare(b.Cell) })
	k.Doubts = slices.CompactFunc(k.Doubts, func(a, b puzzle.Doubt) bool { return a.Message == b.Message })
	return k.Drawing
}

func (k *sketch) add(shapes ...puzzle.Shape) { k.Shapes = append(k.Shapes, shapes...) }

func at(kind puzzle.Kind, centre puzzle.Point, tone puzzle.Tone, size float64) puzzle.Shape {
	return puzzle.Shape{Kind: kind, Points: []puzzle.Point{centre}, Tone: tone, Size: size}
}

func line(kind puzzle.Kind, points ...puzzle.Point) puzzle.Shape {
	return puzzle.Shape{Kind: kind, Points: points}
}

func label(text string, centre puzzle.Point, tone puzzle.Tone, size float64) puzzle.Shape {
	return puzzle.Shape{Kind: puzzle.Label, Points: []puzzle.Point{centre}, Tone: tone, Size: size, Text: text}
}

// take flags a mark unless it is sure, and returns its likeliest value.
func (k *sketch) take(site scene.Site, family scene.Family, what string) string {
	return k.choose(site.Cell(), what, k.scene.At(site, family))
}

func (k *sketch) choose(c puzzle.Cell, what string, odds scene.Odds) string {
	if odds.Of(odds.Best()) >= sure {
		return odds.Best()
	}
	var choices, words []string
	for _, g := range odds[:min(len(odds), 3)] {
		if len(choices) < 2 || g.Chance > 1-sure {
			choices = append(choices, cmp.Or(g.Value, puzzle.Empty))
			words = append(words, cmp.Or(map[string]string{scene.Nothing: "nothing", standIn: "some figure"}[g.Value], g.Value))
		}
	}
	if len(words) == 1 {
		words = append(words, "something else")
	} else if slices.Contains(choices, scene.Yes) {
		words = []string{"there", "not"}
	}
	k.Doubts = append(k.Doubts, puzzle.Doubt{Cell: c, Choices: choices,
		Message: fmt.Sprintf("%s %s could be %s", what, k.place(c), strings.Join(words, " or "))})
	return odds.Best()
}

// either returns the odds of two values, from the chance of the first.
func either(first string, chance float64, second string) scene.Odds {
	return scene.Rank(map[string]float64{first: chance, second: 1 - chance})
}

func (k *sketch) flag(c puzzle.Cell, format string) {
	k.Doubts = append(k.Doubts, puzzle.Doubt{Cell: c, Message: fmt.Sprintf(format, k.place(c))})
}

func (k *sketch) place(c puzzle.Cell) string { return c.Place(k.scene.Rows, k.scene.Cols) }

// unknownFigure draws the stand-in.
func (k *sketch) unknownFigure(centre puzzle.Point) {
	c := cellAt(centre)
	k.StandIns = true
	k.add(label(standIn, centre, k.inkAt(c), 0.66))
	k.flag(c, "the figure %s is of no kind that can be redrawn, and is shown as "+standIn)
}

func cellAt(p puzzle.Point) puzzle.Cell { return scene.Spot{Centre: p}.Cell() }

// shapeIn returns the shape that a cell is drawn with. Grey is drawn pale, so a grey that might be black is nearer to black.
func (k *sketch) shapeIn(c puzzle.Cell) string {
	odds := k.scene.At(scene.In(c), scene.Shape)
	if black, ok := map[string]string{scene.GreyCircle: scene.BlackCircle, scene.GreySquare: scene.BlackSquare}[odds.Best()]; ok && odds.Of(black) > 0.25 {
		return black
	}
	return odds.Best()
}

// shadeOf returns the shade that a cell is drawn in. One on which a black shape shows is not quite black.
func (k *sketch) shadeOf(c puzzle.Cell) string {
	shade := k.scene.At(scene.In(c), scene.Shade).Best()
	if shape := k.shapeIn(c); shade == scene.Black && (shape == scene.BlackCircle || shape == scene.BlackSquare) {
		return scene.Grey
	}
	return shade
}

// inkAt returns the tone that shows in a cell.
func (k *sketch) inkAt(c puzzle.Cell) puzzle.Tone {
	switch k.shapeIn(c) {
	case scene.BlackCircle, scene.BlackSquare:
		return puzzle.White
	case scene.WhiteCircle, scene.WhiteSquare, scene.GreyCircle, scene.GreySquare:
		return puzzle.Black
	}
	return k.inkOnShade(c)
}

func (k *sketch) inkOnShade(c puzzle.Cell) puzzle.Tone {
	if k.scene.On(c) && k.shadeOf(c) == scene.Black {
		return puzzle.White
	}
	return puzzle.Black
}

// depth counts how far a cell lies outside the board's rectangle.
func (k *sketch) depth(c puzzle.Cell) int {
	return max(0, -c.Row, -c.Col, c.Row-k.scene.Rows+1, c.Col-k.scene.Cols+1)
}

// owns reports whether what stands at a point is this board's own, and no part of a neighbour or of the side material.
func (k *sketch) owns(p puzzle.Point) bool {
	if c := cellAt(p); k.scene.On(c) {
		return true
	} else if k.beside.covers(c, k.scene) {
		return false
	}
	return !slices.ContainsFunc(k.others, func(other puzzle.Mesh) bool {
		onPage := k.scene.Mesh.Place(p)
		return distanceTo(other, onPage) < distanceTo(k.scene.Mesh, onPage)
	})
}

// distanceTo measures to the nearest lattice point of a board.
func distanceTo(board puzzle.Mesh, p puzzle.Point) float64 {
	least := math.Inf(1)
	for _, row := range board.Points {
		for _, q := range row {
			least = min(least, math.Hypot(p.X-q.X, p.Y-q.Y))
		}
	}
	return least
}
