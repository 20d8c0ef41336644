package grade

import (
	"image"
	"math"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

// blocks is how many parts each side of a page is cut into.
const blocks = 32

// layout says where a page has ink: for each of its blocks, the share of samples that lie on the edge of a stroke.
type layout [blocks * blocks]float32

func layoutOf(picture *image.RGBA) (l layout) {
	const step, contrast = 3, 50
	size := picture.Rect.Size()
	share := float32(step*step*len(l)) / float32(size.X*size.Y)
	differ := func(a, b uint8) bool { return max(a, b)-min(a, b) > contrast }
	for y := 0; y+step < size.Y; y += step {
		for x := 0; x+step < size.X; x += step {
			green := picture.Pix[y*picture.Stride+4*x+1:]
			if differ(green[0], green[4*step]) || differ(green[0], green[step*picture.Stride]) {
				l[y*blocks/size.Y*blocks+x*blocks/size.X] += share
			}
		}
	}
	return l
}

// isBlank reports whether a page has no more on it than specks, as the back of a sheet has.
func (l *layout) isBlank() bool {
	const specks = 0.0007
	var sum float32
	for _, share := range l {
		sum += share
	}
	return sum <= specks*float32(len(l))
}

// turned returns the layout after a quarter turn clockwise.
func (l *layout) turned() (after layout) {
	for i, share := range l {
		after[i%blocks*blocks+blocks-1-i/blocks] = share
	}
	return after
}

// compare returns how alike a used page is to a clean one, from 0 to 1, and whether it has room for a board that the clean one lacks.
func (l *layout) compare(clean *layout) (likeness float64, extra bool) {
	const inked, smallBoard = 0.02, 6 // a share, and how many blocks of three by three: more than specks and rules take
	var both, own, others float64
	added := puzzle.NewGrid(blocks, blocks, false)
	for c := range added.All() {
		a, b := float64(l[c.Row*blocks+c.Col]), float64(clean[c.Row*blocks+c.Col])
		both, own, others = both+math.Sqrt(a*b), own+a, others+b
		if a < inked {
			continue
		}
		for _, near := range added.Touching(c) {
			b = max(b, float64(clean[near.Row*blocks+near.Col]))
		}
		added.Set(c, b < inked/4)
	}
	bare := func(is bool) bool { return !is }
	for _, c := range added.Where(func(is bool) bool { return is }) {
		extra = extra || 1+len(slices.DeleteFunc(added.Pick(added.Touching(c)), bare)) >= smallBoard
	}
	return both / math.Sqrt(own*others+1e-9), extra
}
