package vision

import (
	"image"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
)

// A cage's line runs this far inside its cells, in pixels.
const shallowestCage, deepestCage = 4, 11

// insideOf returns the pixel at some distance along a cell's side, and some depth into the cell.
func insideOf(c puzzle.Cell, side puzzle.Direction, along, depth int) image.Point {
	return boxOf(c).Min.Add([4]image.Point{{along, depth}, {pitch - 1 - depth, along}, {along, pitch - 1 - depth}, {depth, along}}[side])
}

func (t *tracing) alongSide(c puzzle.Cell, side puzzle.Direction, depth int) []float64 {
	values := make([]float64, pitch)
	for along := range values {
		p := insideOf(c, side, along, depth)
		values[along] = float64(t.dark.Pix[p.Y*t.dark.Stride+p.X])
	}
	return values
}

// fence tells, for each depth and each third of a cell's side, how strongly a dotted line shows there.
type fence [deepestCage + 5][3]float64

func (t *tracing) fenceOf(c puzzle.Cell, side puzzle.Direction) *fence {
	const first, third, longestDash = 11, 14, 7
	var f, mean fence
	for depth := 1; depth < len(f); depth++ {
		values := t.alongSide(c, side, depth)
		for i := range 3 * third {
			along := first + i
			mean[depth][i/third] += values[along] / third
			if values[along] > palestTint {
				gap := max(slices.Min(values[along-longestDash:along]), slices.Min(values[along+1:along+1+longestDash]))
				f[depth][i/third] = max(f[depth][i/third], values[along]-gap)
			}
		}
	}
	// Small dots blur into a pale line.
	for depth := shallowestCage - 1; depth <= deepestCage+1; depth++ {
		for i, here := range mean[depth] {
			ridge := here - max(min(mean[depth-2][i], mean[max(depth-3, 1)][i]), mean[depth+3][i])
			if f[depth][i] = max(f[depth][i], 1.5*ridge); here < 0.4*mean[depth-1][i] {
				f[depth][i] = 0 // the ragged edge of a line in halftone
			}
		}
	}
	return &f
}

// plain returns the strength of a line that runs all the way at this depth, with nothing further in.
func (f *fence) plain(depth int) float64 {
	if weakest := slices.Min(f[depth][:]); weakest > 0.8*faintestStroke && quantile(f[depth+4][:], 0.5) < 0.3*weakest {
		return weakest
	}
	return 0
}

// near returns the strength of a line at about this depth, which a number may break.
func (f *fence) near(depth int) float64 {
	var thirds [3]float64
	for i := range thirds {
		thirds[i] = max(f[max(depth-1, shallowestCage)][i], f[depth][i], f[depth+1][i])
	}
	return quantile(thirds[:], 0.5)
}

// caging is what the dotted lines of a board enclose.
type caging struct {
	areas    [][]puzzle.Cell
	scraps   []puzzle.Cell
	depth    int
	strength float64 // of all the areas' walls together
	hints    int     // sides that seem to have a dotted line, at any depth
}

// findCages looks for dotted outlines. It believes in none unless one of them closes.
func (t *tracing) findCages() (found caging) {
	fences := map[puzzle.Move]*fence{}
	var strengths [deepestCage + 1][]float64
	var totals [deepestCage + 1]float64
	for c := range t.openCells {
		for _, side := range puzzle.Directions() {
			f := t.fenceOf(c, side)
			fences[puzzle.Move{Cell: c, Direction: side}] = f
			for depth := shallowestCage; depth <= deepestCage; depth++ {
				if strength := f.plain(depth); strength > 0 {
					strengths[depth], totals[depth] = append(strengths[depth], strength), totals[depth]+strength
					found.hints++
				}
			}
		}
	}
	depth := slices.Index(totals[:], slices.Max(totals[:]))
	if len(strengths[depth]) < 5 {
		return found
	}
	usual := quantile(strengths[depth], 0.5)
	wall := func(c puzzle.Cell, side puzzle.Direction) float64 {
		return fences[puzzle.Move{Cell: c, Direction: side}].near(depth) / usual
	}
	cages, scraps := t.enclosures(wall)
	if len(scraps) > len(cages) || !slices.ContainsFunc(cages, func(cells []puzzle.Cell) bool { return len(cells) > 1 }) {
		return found
	}
	found.areas, found.scraps, found.depth = cages, scraps, depth
	for _, c := range slices.Concat(cages...) {
		for _, side := range puzzle.Directions() {
			found.strength += fences[puzzle.Move{Cell: c, Direction: side}].plain(depth)
		}
	}
	return found
}

// readCages lifts the cages' numbers, and rubs out their lines.
func (t *tracing) readCages() {
	depth := t.cages.depth
	t.board.Scraps = append(t.board.Scraps, t.cages.scraps...)
	for _, cells := range t.cages.areas {
		cage := mark.Cage{Cells: cells, Circled: t.circledNumber(cells)}
		cage.Corner = t.cornerNumber(cells[0], depth)
		t.eraseCage(cells, depth)
		t.board.Cages = append(t.board.Cages, cage)
	}
}

// enclosures returns the areas that have a wall of their own all round, and a cell of each that has only some.
func (t *tracing) enclosures(wall func(puzzle.Cell, puzzle.Direction) float64) (cages [][]puzzle.Cell, scraps []puzzle.Cell) {
	const sure, likely = 0.5, 0.2
	open := puzzle.MapGrid(puzzle.NewGrid(t.board.Rows, t.board.Cols, false), func(c puzzle.Cell, _ bool) bool { return t.isOpen(c) })
	areas := open.Areas(func(is bool) bool { return is }, func(a, b puzzle.Cell) bool {
		side := puzzle.Up
		for a.Step(side) != b {
			side++
		}
		return wall(a, side) < sure && wall(b, side.Opposite()) < sure
	})
	for _, cells := range areas {
		slices.SortFunc(cells, puzzle.Cell.Compare)
		var walled []puzzle.Cell
		closed := true
		for _, c := range cells {
			for _, side := range puzzle.Directions() {
				if wall(c, side) >= sure {
					walled = append(walled, c)
				}
				if wall(c, side) < likely && closed {
					_, closed = slices.BinarySearchFunc(cells, c.Step(side), puzzle.Cell.Compare)
				}
			}
		}
		if closed && len(walled) >= 3 {
			cages = append(cages, cells)
		} else if len(walled) >= 3 {
			scraps = append(scraps, walled[0])
		}
	}
	return cages, scraps
}

// circledNumber lifts a small number in a circle from a corner of any of the cells.
func (t *tracing) circledNumber(cells []puzzle.Cell) *mark.Ink {
	for _, c := range cells {
		for _, corner := range []complex128{-1 - 1i, 1 - 1i, 1 + 1i, -1 + 1i} {
			h, ok := t.hoopNear(spotOf(middleOf(c))+corner*(pitch/4-2), 4, 0.16*pitch, 0.27*pitch)
			if !ok {
				continue
			}
			if glyphs := t.contents(h); len(glyphs) > 0 {
				ink := t.lift(merge(glyphs...))
				t.coverDisc(h)
				return ink
			}
		}
	}
	return nil
}

// cornerNumber lifts a small number from the top left of a cell. It may stand inside the cage's line, or in a gap of it.
func (t *tracing) cornerNumber(c puzzle.Cell, depth int) *mark.Ink {
	box, free := boxOf(c), t.withinLines(c)
	inner := box.Inset(depth + 3)
	everywhere := func(image.Point) bool { return true }
	var glyphs []blob
	for _, b := range t.glyphsIn(free, everywhere) {
		core := b.within(inner)
		if len(core.pixels) < 4 {
			continue
		}
		// Dots that have run into a digit make it longer than its part within the line.
		switch {
		case b.box.Max.X <= core.box.Max.X+1 && b.box.Max.Y <= core.box.Max.Y+1:
			glyphs = append(glyphs, b)
		case core.box.Max.Y < inner.Min.Y+pitch/6: // Too little of it is within, so it stands on the line.
			glyphs = append(glyphs, b.within(image.Rectangle{free.Min, core.box.Max}))
		default:
			glyphs = append(glyphs, t.glyphsIn(core.box, everywhere)...)
		}
	}
	slices.SortFunc(glyphs, func(a, b blob) int { return a.box.Min.X - b.box.Min.X })
	var number blob
	for _, b := range glyphs {
		at := b.box.Sub(box.Min)
		follows := len(number.pixels) > 0 && b.box.Min.X < number.box.Max.X+max(number.box.Dy(), b.box.Dy())*3/4 && b.box.Min.Y < number.box.Max.Y
		if at.Max.Y <= pitch/2 && at.Max.X < pitch*7/8 && (follows || at.Min.X < pitch*5/16 && at.Min.Y < pitch*5/16) {
			number = merge(number, b)
		}
	}
	if number.box.Dy() < pitch/8 {
		if len(number.pixels) > pitch/4 {
			t.board.Scraps = append(t.board.Scraps, c)
		}
		return nil
	}
	return t.lift(number)
}

func (t *tracing) eraseCage(cells []puzzle.Cell, depth int) {
	for _, c := range cells {
		h, circled := t.hoopNear(spotOf(middleOf(c)), 1, 0.3*pitch, 0.47*pitch)
		for _, side := range puzzle.Directions() {
			walled := !slices.Contains(cells, c.Step(side))
			for d := 3; d <= depth+3; d++ {
				// Nearer the edge lies the board's own line, which is as dark in the gaps between the dots.
				var floor float64
				if d < depth-1 {
					floor = quantile(t.alongSide(c, side, d)[lineReach:pitch-lineReach], 0.2)
				}
				for along := 3; along < pitch-3; along++ {
					p := insideOf(c, side, along, d)
					if (walled || min(along, pitch-1-along) <= depth+3) && !(circled && math.Abs(h.beyond(p)) < h.reach) {
						t.set(p, min(valueAt(t.dark, p), floor))
					}
				}
			}
		}
	}
}
