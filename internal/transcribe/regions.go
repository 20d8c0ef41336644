package transcribe

import (
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// InnerEdges visits the right and bottom sides that lie between two cells of the puzzle.
func (t *Transcript) InnerEdges(yield func(puzzle.Cell, puzzle.Direction) bool) {
	for c := range t.Cells {
		for _, d := range []puzzle.Direction{puzzle.Right, puzzle.Down} {
			if t.OnBoard(c.Step(d)) && !yield(c, d) {
				return
			}
		}
	}
}

// Divide numbers the areas that walls part. wall is asked once about each inner edge.
func (t *Transcript) Divide(wall func(puzzle.Cell, puzzle.Direction) bool) puzzle.Regions {
	walls := map[scene.Site]bool{}
	for c, d := range t.InnerEdges {
		walls[scene.Side(c, d)] = wall(c, d)
	}
	on := puzzle.MapGrid(t.Grid, func(c puzzle.Cell, _ string) bool { return t.OnBoard(c) })
	regions := puzzle.NewGrid(on.Rows, on.Cols, 0)
	for i, area := range on.Areas(func(in bool) bool { return in }, func(a, b puzzle.Cell) bool { return !walls[scene.Between(a, b)] }) {
		for _, c := range area {
			regions.Set(c, i+1)
		}
	}
	return regions
}

// Bold returns the chance that one side of a cell is bolder than the board's ordinary lines.
func (t *Transcript) Bold(c puzzle.Cell, d puzzle.Direction) float64 {
	return t.Scene.At(scene.Side(c, d), scene.Line).Of(scene.Bold)
}

// IsBold decides one side of a cell, and notes the other reading if it is possible.
func (t *Transcript) IsBold(c puzzle.Cell, d puzzle.Direction) bool {
	return t.Is(keyOf(scene.Side(c, d), scene.Line), t.Bold(c, d), scene.Bold, scene.Thin)
}

// Lined reports whether one side of a cell most likely has a line of any weight.
func (t *Transcript) Lined(c puzzle.Cell, d puzzle.Direction) bool {
	return t.Scene.At(scene.Side(c, d), scene.Line).Something() > 0.5
}

func (t *Transcript) tint(c puzzle.Cell, d puzzle.Direction) float64 {
	return t.Scene.At(scene.Side(c, d), scene.Tint).Of(scene.Yes)
}

// isTinted decides whether the colour changes across one side of a cell.
func (t *Transcript) isTinted(c puzzle.Cell, d puzzle.Direction) bool {
	return t.Is(keyOf(scene.Side(c, d), scene.Tint), t.tint(c, d), "a change of colour", "none")
}

// claimShades claims the colour of every cell.
func (t *Transcript) claimShades() {
	for c := range t.Cells {
		t.Claim(scene.In(c), scene.Shade)
	}
}

// Regions reads the regions that bold lines part, or colours if the board shows them by those.
// A border within one region means that another has been missed.
func (t *Transcript) Regions() puzzle.Regions {
	t.ClaimAll(AllBorders)
	isBorder := t.IsBold
	if coloured, alone := t.colouredRegions(); alone {
		t.claimShades()
		isBorder = t.isTinted
	} else if coloured {
		t.claimShades()
		isBorder = func(c puzzle.Cell, d puzzle.Direction) bool {
			return t.Is(keyOf(scene.Side(c, d), scene.Line), 1-(1-t.Bold(c, d))*(1-t.tint(c, d)), "a border", "none")
		}
	}
	var borders []puzzle.Move
	regions := t.Divide(func(c puzzle.Cell, d puzzle.Direction) bool {
		is := isBorder(c, d)
		if is {
			borders = append(borders, puzzle.Move{Cell: c, Direction: d})
		}
		return is
	})
	if i := slices.IndexFunc(borders, func(e puzzle.Move) bool { return regions.At(e.Cell) == regions.At(e.Cell.Step(e.Direction)) }); i >= 0 {
		t.Problem(borders[i].Cell, "a bold line %s does not close a region", t.Place(borders[i].Cell))
	}
	if len(borders) == 0 {
		t.Problem(puzzle.Cell{}, "the board has no bold regions")
	}
	t.Spec.Regions = puzzle.FormatRegions(regions)
	return regions
}

// colouredRegions reports whether the regions have colours, and whether no line parts them as well.
// Where even the frame is thin, a line that seems bold only stands out from a paler colour.
func (t *Transcript) colouredRegions() (coloured, alone bool) {
	bold, both, tintAlone, edges := 0.0, 0.0, 0.0, 0.0
	for c, d := range t.InnerEdges {
		edges++
		bold, both, tintAlone = bold+t.Bold(c, d), both+t.Bold(c, d)*t.tint(c, d), tintAlone+t.tint(c, d)*(1-t.Bold(c, d))
	}
	side := float64(t.Longest())
	chequered := both+tintAlone > 0.8*edges
	alone = !chequered && tintAlone > max(side, both) && t.frameBoldness() < 0.3
	return alone || !chequered && (bold < 2*side && tintAlone > side || both > 0.7*bold), alone
}

// frameBoldness returns the share of the board's rectangle that a bold line runs along.
func (t *Transcript) frameBoldness() (share float64) {
	for _, side := range puzzle.Directions() {
		lane := t.Scene.Lane(side, 0)
		for _, c := range lane {
			share += t.Bold(c, side) / float64(4*len(lane))
		}
	}
	return share
}

// HeavyEdges returns the unclaimed inner edges that are bold beyond doubt. No line shows beside a black cell.
func (t *Transcript) HeavyEdges() []puzzle.Move {
	var heavy []puzzle.Move
	for c, d := range t.InnerEdges {
		black := t.Likely(c, scene.Shade) == scene.Black || t.Likely(c.Step(d), scene.Shade) == scene.Black
		if t.Bold(c, d) > 0.85 && !black && !t.claimed(scene.Side(c, d), scene.Line) {
			heavy = append(heavy, puzzle.Move{Cell: c, Direction: d})
		}
	}
	return heavy
}

// withoutGuides drops the edges of lattice lines that are heavy nearly from end to end, by the printer's rounding or to guide the eye.
func (t *Transcript) withoutGuides(edges []puzzle.Move) []puzzle.Move {
	lineOf := func(e puzzle.Move) (line [2]int, length int) {
		if e.Direction == puzzle.Right {
			return [2]int{0, e.Cell.Col}, t.Scene.Rows
		}
		return [2]int{1, e.Cell.Row}, t.Scene.Cols
	}
	counts := map[[2]int]int{}
	for c, d := range t.InnerEdges {
		if line, _ := lineOf(puzzle.Move{Cell: c, Direction: d}); t.Bold(c, d) > 0.3 {
			counts[line]++
		}
	}
	return slices.DeleteFunc(edges, func(e puzzle.Move) bool {
		line, length := lineOf(e)
		return 10*counts[line] >= 8*length
	})
}

// ClaimOutline claims the four sides of a cell.
func (t *Transcript) ClaimOutline(c puzzle.Cell) {
	for _, d := range puzzle.Directions() {
		t.Claim(scene.Side(c, d), scene.Line)
	}
}
