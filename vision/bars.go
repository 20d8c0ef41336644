package vision

import (
	"image"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
)

// sharpened returns a blob again at half its own darkness, where blur has not swollen it.
func (s *surroundings) sharpened(b blob) []blob {
	level := uint8(max(0.5*b.level(s.dark, 0.9), plainInk))
	return slices.DeleteFunc(blobsOf(s.dark, b.box, level), func(part blob) bool { return len(part.pixels) < 5 })
}

// isBlock reports whether a blob is a filled or outlined square, disc or bar.
func (s *surroundings) isBlock(b blob) bool {
	if height := b.box.Dy(); 5*height < s.cell || 5*height > 6*s.cell || 100*b.box.Dx() < 78*height {
		return false
	}
	if b.fill() > 0.68 {
		return true
	}
	// An outline encloses paper, and is round or square, which few letters are.
	middle := image.Rectangle{b.box.Min, b.box.Min.Add(image.Pt(b.box.Dy(), b.box.Dy()))}.Inset(b.box.Dy() * 3 / 10)
	return b.solid().fill() > 0.73 && 100*b.box.Dx() > 93*b.box.Dy() && len(b.within(middle).pixels) == 0
}

// bars measures the largest group of rows of blocks near the board.
func (s *surroundings) bars() mark.Bars {
	var blocks, rest []blob
	for _, whole := range s.marks {
		if across, down := gap(s.frame, whole.box); across > 3*s.frame.Dx()/2 || down > s.frame.Dy() || whole.box.Dy() > 3*s.cell {
			continue
		}
		for _, b := range s.sharpened(whole) {
			if s.isBlock(b) {
				blocks = append(blocks, b)
			} else {
				rest = append(rest, b)
			}
		}
	}
	var best []blob
	area := func(group []blob) int { return len(merge(group...).pixels) }
	for _, group := range flocks(blocks, func(a, b image.Rectangle) bool {
		across, down := gap(a, b)
		return 3*max(a.Dy(), b.Dy()) < 4*min(a.Dy(), b.Dy()) && across < 5*a.Dy() && down < 3*a.Dy()
	}) {
		box := boundsOf(group)
		if across, down := gap(s.frame, box); len(group) > 1 && across < s.frame.Dx() && down < 4*s.cell && s.owns(box) && area(group) > area(best) {
			best = group
		}
	}
	if best == nil {
		return mark.Bars{}
	}
	height, box := medianHeight(best), boundsOf(best)
	bars := measureBars(best, height)
	// Other ink may be a count, or a bar that is upright, damaged or set apart.
	near := func(b blob) bool {
		return 2*b.span() > height && slices.ContainsFunc(best, func(block blob) bool {
			across, down := gap(block.box, b.box)
			return across < 2*height && abreast(block.box, b.box) || max(across, down) < 8*height && b.fill() > 0.76 && 2*min(b.box.Dx(), b.box.Dy()) > height
		})
	}
	bars.Unclear = bars.Unclear || s.cutOff(box) || slices.ContainsFunc(slices.Concat(rest, blocks), func(b blob) bool {
		return !slices.ContainsFunc(best, func(block blob) bool { return block.box == b.box }) && near(b)
	})
	return bars
}

// roundEnd is the endFill under which an end is round.
const roundEnd = 0.72

// barsAmong joins blocks that stand a little apart, except where the round end of one bar meets that of the next.
// Discs in a row may be one bar or several.
func barsAmong(blocks []blob, height int) (bars [][]blob) {
	round := func(b blob, right bool) bool { return endFill(b, right) < roundEnd }
	at := func(box image.Rectangle) blob {
		return blocks[slices.IndexFunc(blocks, func(b blob) bool { return b.box == box })]
	}
	// Where bars end round, two square ends that face each other lie within one, even if they stand further apart.
	rounded := slices.ContainsFunc(blocks, func(b blob) bool { return round(b, true) })
	for _, row := range flocks(blocks, func(a, b image.Rectangle) bool {
		across, _ := gap(a, b)
		facing := rounded && 2*across < height && !round(at(a), a.Min.X < b.Min.X) && !round(at(b), b.Min.X < a.Min.X)
		return abreast(a, b) && (100*across < 36*height || facing)
	}) {
		slices.SortFunc(row, leftToRight)
		first := 0
		for i := 1; i <= len(row); i++ {
			if i == len(row) || round(row[i-1], true) && round(row[i], false) && (!round(row[i-1], false) || !round(row[i], true)) {
				bars, first = append(bars, row[first:i]), i
			}
		}
	}
	return bars
}

func measureBars(blocks []blob, height int) mark.Bars {
	rows := barsAmong(blocks, height)
	var bars mark.Bars
	var spans []float64 // from the first block to the last, in heights
	for _, row := range rows {
		first, last := row[0], row[len(row)-1]
		spans = append(spans, float64(boundsOf(row).Dx())/float64(medianHeight(row))-1)
		bars.Unclear = bars.Unclear || math.Abs(endFill(first, false)-endFill(last, true)) > 0.2
		for i := 1; i < len(row); i++ {
			bars.Unclear = bars.Unclear || min(endFill(row[i-1], true), endFill(row[i], false)) < roundEnd
		}
	}
	least, step := math.Inf(1), 1.0
	for try := 0.9; try < 1.36; try += 0.01 {
		misfit := 0.0
		for _, span := range spans {
			misfit += math.Abs(span - try*math.Round(span/try))
		}
		if misfit < least {
			least, step = misfit, try
		}
	}
	for i, span := range spans {
		length := 1 + int(math.Round(span/step))
		bars.Lengths = append(bars.Lengths, length)
		bars.Unclear = bars.Unclear || math.Abs(span/step+1-float64(length)) > 0.25 || len(rows[i]) > length
	}
	slices.SortFunc(bars.Lengths, func(a, b int) int { return b - a })
	return bars
}

// endFill tells a round end, which fills about 0.6 of the last fifth of a block, from a square one.
func endFill(b blob, right bool) float64 {
	top, bottom := b.extents(true)
	depth, sum := min(b.box.Dy()/5+1, len(top)), 0
	for i := range depth {
		if right {
			i = len(top) - 1 - i
		}
		sum += bottom[i] - top[i] + 1
	}
	return float64(sum) / float64(depth*b.box.Dy())
}
