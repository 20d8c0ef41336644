package lattice

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/cv"
	"github.com/gridlens/gridlens/vision/internal/network"
)

// LeastCells is the size of the smallest board.
const LeastCells = 6

// patch is cells that hang together, numbered from any one of them.
type patch struct {
	cells  []puzzle.Cell
	sights []Sight
	score  float64
}

// Find proposes the boards that show at some scales of a picture, likeliest first. The same board may come up at two scales.
func Find(ctx context.Context, photo *cv.Photo, scales []float64) ([]Lattice, []Archipelago) {
	var patches []patch
	var islands []network.IslandVote
	for _, scale := range scales {
		if ctx.Err() == nil {
			more, votes := patchesAt(photo, scale)
			patches, islands = append(patches, more...), append(islands, votes...)
		}
	}
	slices.SortStableFunc(patches, func(a, b patch) int { return cmp.Compare(b.score, a.score) })
	var found []Lattice
	for i := range patches {
		if len(patches[i].cells) < LeastCells {
			continue
		}
		l, ok := New(patches[i].cells, patches[i].sights)
		for j := i + 1; ok && j < len(patches); j++ {
			if joined, fits := l.joinedBy(patches[j]); fits {
				l, patches[j] = joined, patch{}
			}
		}
		if ok && min(l.Cells.Rows, l.Cells.Cols) > 1 {
			for _, part := range l.parted() {
				found = append(found, part.Evened())
			}
		}
	}
	return found, archipelagos(poolIslands(islands))
}

func patchesAt(photo *cv.Photo, scale float64) ([]patch, []network.IslandVote) {
	picture, own := photo.Level(scale)
	size := picture.Rect.Size()
	if own != scale {
		picture = cv.ScaleColour(picture, int(math.Round(float64(size.X)*scale/own)), int(math.Round(float64(size.Y)*scale/own)))
	}
	wide, tall := float64(size.X)/float64(picture.Rect.Dx())/own, float64(size.Y)/float64(picture.Rect.Dy())/own
	votes, islands := network.Votes(picture)
	for i, v := range islands {
		islands[i].Centre, islands[i].Radius = complex(real(v.Centre)*wide, imag(v.Centre)*tall), v.Radius*wide
	}
	cells, found := gather(votes)
	var patches []patch
	used := map[*cell]bool{}
	for _, seed := range cells {
		if used[seed] {
			continue
		}
		used[seed] = true
		p, members, taken := patch{cells: []puzzle.Cell{{}}}, []*cell{seed}, map[puzzle.Cell]bool{{}: true}
		for i := 0; i < len(members); i++ {
			c, at := members[i], p.cells[i]
			for _, d := range puzzle.Directions() {
				if n := found.neighbour(c, d); n != nil && !used[n] && !taken[at.Step(d)] {
					used[n], taken[at.Step(d)] = true, true
					members, p.cells = append(members, n), append(p.cells, at.Step(d))
				}
			}
			for corner := range 4 {
				down, across := corner/2, corner%2
				pixel := c.centre + c.across*complex(float64(across)-0.5, 0) + c.down*complex(float64(down)-0.5, 0)
				p.sights = append(p.sights, Sight{at.Add(down, across), puzzle.Point{X: real(pixel) * wide, Y: imag(pixel) * tall}, min(c.support, 1)})
			}
			p.score += min(c.support, 1)
		}
		if len(p.cells) >= 3 {
			patches = append(patches, p)
		}
	}
	return patches, islands
}

// joinedBy adds a patch that lies on the same lattice and reaches into the board's rectangle: another piece of the
// board, or the same cells seen at another scale.
func (l Lattice) joinedBy(p patch) (Lattice, bool) {
	const tolerance = 0.2 // of a cell
	if len(p.cells) == 0 {
		return l, false
	}
	var mean complex128
	offset := func(s Sight) complex128 { return vector(l.toCells.Apply(s.Pixel)) - vector(s.At.Corner()) }
	for _, s := range p.sights {
		mean += offset(s) / complex(float64(len(p.sights)), 0)
	}
	shift, misfit := cellAt(point(mean).Add(0.5, 0.5)), 0.0
	for _, s := range p.sights {
		off := offset(s) - vector(shift.Corner())
		misfit += math.Hypot(real(off), imag(off)) / float64(len(p.sights))
	}
	cells, sights := make([]puzzle.Cell, len(p.cells)), slices.Clone(l.sights)
	for i, c := range p.cells {
		cells[i] = c.Add(shift.Row, shift.Col)
	}
	if misfit > tolerance || !Interlock(cells, l.Members()) {
		return l, false
	}
	for _, s := range p.sights {
		sights = append(sights, Sight{s.At.Add(shift.Row, shift.Col), s.Pixel, s.Weight})
	}
	return New(append(cells, l.Members()...), sights)
}
