package vision

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
)

// cellAt returns the cell at an offset into a board's box.
func cellAt(offset image.Point, box image.Rectangle, b *mark.Board) puzzle.Cell {
	return puzzle.Cell{Row: offset.Y * b.Rows / box.Dy(), Col: offset.X * b.Cols / box.Dx()}
}

// wordList reads the lines of capitals beside or below a board.
func (l *layout) wordList(b *mark.Board) []string {
	lines := slices.DeleteFunc(slices.Clone(l.lines()), func(t *textLine) bool { return !l.beside(b, t.box) || !t.known && t.box.Dx() > 40*t.box.Dy() })
	slices.SortStableFunc(lines, func(s, t *textLine) int { return cmp.Compare(s.box.Min.Y, t.box.Min.Y) })
	var list []string
	for _, t := range lines[:min(len(lines), 80)] {
		words := strings.FieldsFunc(l.read(t), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;.:'‘’_", r) })
		capitals, all := 0, 0
		for _, r := range strings.Join(words, "") {
			if all++; unicode.IsUpper(r) {
				capitals++
			}
		}
		if all >= 2 && 10*capitals >= 6*all {
			for _, word := range words {
				list = append(list, capitalsOf(word))
			}
		}
	}
	return list
}

// capitalsOf mends the slips that are certain in a word known to be all capitals.
func capitalsOf(word string) string {
	return strings.ToUpper(strings.NewReplacer("l", "I", "|", "I", "1", "I", "0", "O").Replace(word))
}

// bars measures the rows of dark blocks beside or below a board, in blocks.
func (l *layout) bars(b *mark.Board) []int {
	cell := l.boxes[b].Dy() / b.Rows
	var blocks []image.Rectangle
	var heights []float64
	for _, found := range l.blobs() {
		box := found.box
		if l.beside(b, box) && box.Dy() > cell/5 && box.Dy() < cell*6/5 && 10*box.Dx() > 7*box.Dy() && found.fill() > 0.68 {
			blocks, heights = append(blocks, box), append(heights, float64(box.Dy()))
		}
	}
	height := quantile(heights, 0.5)
	blocks = slices.DeleteFunc(blocks, func(box image.Rectangle) bool { return math.Abs(float64(box.Dy())-height) > 0.25*height })
	slices.SortFunc(blocks, func(a, b image.Rectangle) int { return cmp.Compare(a.Min.X, b.Min.X) })
	var bars []image.Rectangle
	for _, block := range blocks {
		i := slices.IndexFunc(bars, func(bar image.Rectangle) bool {
			across, _ := gap(bar, block)
			return float64(across) < 0.36*height && math.Abs(float64(bar.Min.Y-block.Min.Y)) < height/2
		})
		if i < 0 {
			i, bars = len(bars), append(bars, block)
		}
		bars[i] = bars[i].Union(block)
	}
	// Blocks may stand a little apart, so the step from one to the next is fitted.
	best, step := math.Inf(1), height
	for try := 0.92 * height; try < 1.3*height; try += height / 100 {
		misfit := 0.0
		for _, bar := range bars {
			n := (float64(bar.Dx()) - height) / try
			misfit += math.Abs(n - math.Round(n))
		}
		if misfit < best {
			best, step = misfit, try
		}
	}
	lengths := make([]int, len(bars))
	for i, bar := range bars {
		lengths[i] = 1 + int(math.Round((float64(bar.Dx())-height)/step))
	}
	slices.SortFunc(lengths, func(a, b int) int { return b - a })
	return lengths
}
