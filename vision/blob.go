package vision

import (
	"bytes"
	"image"
	"math"
	"slices"

	"github.com/gridlens/gridlens/vision/internal/cv"
)

// blob is a connected patch of ink.
type blob struct {
	pixels []image.Point
	box    image.Rectangle
}

// blobsOf returns the patches of pixels at or above a level, joined by edges or corners.
func blobsOf(g *image.Gray, window image.Rectangle, level uint8) []blob {
	window = window.Intersect(g.Rect)
	width := window.Dx() + 2
	open := make([]byte, width*(window.Dy()+2)) // 1 for ink that no blob has yet
	for y := range window.Dy() {
		row := open[(y+1)*width+1:][:window.Dx()]
		for x, value := range g.Pix[g.PixOffset(window.Min.X, window.Min.Y+y):][:len(row)] {
			row[x] = byte((256 + uint(value) - uint(level)) >> 8)
		}
	}
	var blobs []blob
	var queue []int
	for start := 0; ; {
		skipped := bytes.IndexByte(open[start:], 1)
		if skipped < 0 {
			return blobs
		}
		start += skipped
		open[start], queue = 0, append(queue[:0], start)
		for i := 0; i < len(queue); i++ {
			for _, step := range [8]int{-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1} {
				if next := queue[i] + step; open[next] == 1 {
					open[next], queue = 0, append(queue, next)
				}
			}
		}
		pixels := make([]image.Point, len(queue))
		for i, at := range queue {
			pixels[i] = window.Min.Add(image.Pt(at%width-1, at/width-1))
		}
		blobs = append(blobs, newBlob(pixels))
	}
}

func newBlob(pixels []image.Point) blob {
	b := blob{pixels: pixels}
	if len(pixels) > 0 {
		low, high := pixels[0], pixels[0]
		for _, p := range pixels {
			low, high = image.Pt(min(low.X, p.X), min(low.Y, p.Y)), image.Pt(max(high.X, p.X), max(high.Y, p.Y))
		}
		b.box = image.Rectangle{low, high.Add(image.Pt(1, 1))}
	}
	return b
}

func merge(blobs ...blob) blob {
	var all blob
	for _, b := range blobs {
		all.pixels, all.box = append(all.pixels, b.pixels...), all.box.Union(b.box)
	}
	return all
}

// within returns the part of the blob inside a rectangle.
func (b blob) within(box image.Rectangle) blob {
	return newBlob(slices.DeleteFunc(slices.Clone(b.pixels), func(p image.Point) bool { return !p.In(box) }))
}

func (b blob) centre() image.Point { return b.box.Min.Add(b.box.Max).Div(2) }

func (b blob) span() int { return max(b.box.Dx(), b.box.Dy()) }

// fill is the share of its box that the blob covers.
func (b blob) fill() float64 { return float64(len(b.pixels)) / float64(max(b.box.Dx()*b.box.Dy(), 1)) }

// level returns a quantile of the blob's darkness.
func (b blob) level(g *image.Gray, share float64) float64 {
	var counts histogram
	for _, p := range b.pixels {
		counts[g.Pix[p.Y*g.Stride+p.X]]++
	}
	return counts.quantile(share)
}

// extents returns, for each row of the blob, its first and last column; or the same for each column.
func (b blob) extents(columns bool) (first, last []int) {
	origin, n := b.box.Min, b.box.Dy()
	if columns {
		n = b.box.Dx()
	}
	first, last = slices.Repeat([]int{math.MaxInt16}, n), slices.Repeat([]int{-1}, n)
	for _, p := range b.pixels {
		if p = p.Sub(origin); columns {
			p.X, p.Y = p.Y, p.X
		}
		first[p.Y], last[p.Y] = min(first[p.Y], p.X), max(last[p.Y], p.X)
	}
	return first, last
}

// solid returns the blob with its holes and dents filled.
func (b blob) solid() blob {
	left, right := b.extents(false)
	top, bottom := b.extents(true)
	var pixels []image.Point
	for y := range b.box.Dy() {
		for x := left[y]; x <= right[y]; x++ {
			if top[x] <= y && y <= bottom[x] {
				pixels = append(pixels, b.box.Min.Add(image.Pt(x, y)))
			}
		}
	}
	return blob{pixels, b.box}
}

// token cuts the blob out as dark ink on white, at full contrast, for reading.
func (b blob) token(g *image.Gray) *image.Gray {
	box := b.box.Inset(-4)
	mask := cv.New(box.Dx(), box.Dy())
	for _, p := range b.pixels {
		p = p.Sub(box.Min)
		fill(mask, image.Rect(p.X-2, p.Y-2, p.X+3, p.Y+3), 1)
	}
	crop := b.stretched(g, box)
	for i, kept := range mask.Pix {
		if kept == 0 {
			crop.Pix[i] = 255
		}
	}
	return crop
}

// stretched cuts a box out as dark ink on white, in which the blob's own ink is black.
func (b blob) stretched(g *image.Gray, box image.Rectangle) *image.Gray {
	crop, peak := cv.Crop(g, box, 0), max(b.level(g, 0.95), 1)
	for i, value := range crop.Pix {
		crop.Pix[i] = 255 - uint8(min(float64(value)*255/peak, 255))
	}
	return crop
}

func fill(g *image.Gray, box image.Rectangle, value uint8) {
	box = box.Intersect(g.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := g.Pix[g.PixOffset(box.Min.X, y):][:box.Dx()]
		for x := range row {
			row[x] = value
		}
	}
}

// valueAt returns a pixel, or 0 outside the picture.
func valueAt(g *image.Gray, p image.Point) float64 { return float64(g.GrayAt(p.X, p.Y).Y) }

type histogram [256]int

func histogramOf(g *image.Gray, box image.Rectangle) *histogram {
	return new(histogram).add(g, box) // Short enough to inline, which keeps it off the heap.
}

func (h *histogram) add(g *image.Gray, box image.Rectangle) *histogram {
	box = box.Intersect(g.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for _, value := range g.Pix[g.PixOffset(box.Min.X, y):][:box.Dx()] {
			h[value]++
		}
	}
	return h
}

func (h *histogram) quantile(share float64) float64 {
	total := 0
	for _, n := range h {
		total += n
	}
	wanted := min(int(share*float64(total)), total-1)
	for value, n := range h {
		if wanted -= n; wanted < 0 {
			return float64(value)
		}
	}
	return 0
}

// quantile returns the value that a share of the values lie below, or 0 if there are none.
func quantile(values []float64, share float64) float64 {
	if len(values) == 0 {
		return 0
	}
	sorted := slices.Clone(values)
	slices.Sort(sorted)
	return sorted[min(int(share*float64(len(sorted))), len(sorted)-1)]
}
