package lattice

import (
	"cmp"
	"math"
	"math/cmplx"
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/cv"
	"github.com/gridlens/gridlens/vision/internal/network"
)

// Archipelago is a board of numbered circles that stand in rows and columns, with no cells drawn around them.
type Archipelago struct {
	Lattice Lattice // a full rectangle
	Islands []puzzle.Cell
}

// island is the mean of the votes that agree on one circle, in the picture's pixels.
type island struct {
	centre          complex128
	radius, support float64
}

const leastIslands, mostIslands = 5, 2000

// poolIslands gathers the votes of all scales.
func poolIslands(votes []network.IslandVote) []island {
	const leastSupport = 0.7
	slices.SortStableFunc(votes, func(a, b network.IslandVote) int { return cmp.Compare(b.Chance, a.Chance) })
	var islands []island
	for _, v := range votes {
		i := slices.IndexFunc(islands, func(o island) bool { return cmplx.Abs(o.centre-v.Centre) < max(o.radius, v.Radius) })
		if i < 0 {
			if len(islands) == mostIslands {
				continue
			}
			i, islands = len(islands), append(islands, island{})
		}
		o, weight := &islands[i], v.Chance*v.Chance
		o.support += weight
		o.centre += (v.Centre - o.centre) * complex(weight/o.support, 0)
		o.radius += (v.Radius - o.radius) * weight / o.support
	}
	return slices.DeleteFunc(islands, func(o island) bool { return o.support < leastSupport })
}

// archipelagos groups islands of one size that lie near each other, and fits a lattice to each group.
func archipelagos(islands []island) (found []Archipelago) {
	const reach, alike = 12, 1.3 // radii, and a ratio of them
	for len(islands) >= leastIslands {
		group, rest := islands[:1:1], slices.Clone(islands[1:])
		for i := 0; i < len(group); i++ {
			a := group[i]
			rest = slices.DeleteFunc(rest, func(b island) bool {
				near := cmplx.Abs(a.centre-b.centre) < reach*a.radius && max(a.radius, b.radius) < alike*min(a.radius, b.radius)
				if near {
					group = append(group, b)
				}
				return near
			})
		}
		found, islands = append(found, arrange(group)...), rest
	}
	return found
}

// arrange puts a group of islands in rows and columns, or parts it where it is several boards.
func arrange(group []island) []Archipelago {
	const leastShare, mostTaken = 0.27, 0.75 // of a cell that a radius is; of the cells, as on a pad of number keys
	if len(group) < leastIslands {
		return nil
	}
	radius := 0.0
	for _, o := range group {
		radius += o.radius / float64(len(group))
	}
	axes := [2]axis{alignedAxis(group, -1i, radius), alignedAxis(group, 1, radius)}
	gaps := slices.Sorted(slices.Values(slices.Concat(axes[0].gaps(), axes[1].gaps())))
	if len(axes[0].lanes) < 2 || len(axes[1].lanes) < 2 {
		return nil
	}
	pitch := gaps[len(gaps)/3]
	for _, a := range axes {
		if seam := a.seam(pitch); seam > 0 {
			var parts [2][]island
			for i, o := range group {
				side := min(a.laneOf[i]/seam, 1)
				parts[side] = append(parts[side], o)
			}
			return append(arrange(parts[0]), arrange(parts[1])...)
		}
	}
	pitch /= math.Ceil(leastShare * pitch / radius) // Every other lane may be empty.
	rows, cols := axes[0].numbered(pitch), axes[1].numbered(pitch)
	cells := make([]puzzle.Cell, len(group))
	for i := range group {
		cells[i] = puzzle.Cell{Row: rows[axes[0].laneOf[i]], Col: cols[axes[1].laneOf[i]]}
	}
	_, last := scene.Bounds(cells)
	if float64(len(cells)) > mostTaken*float64(len(rows)*len(cols)) && pitch == gaps[len(gaps)/3] || max(last.Row, last.Col) >= puzzle.MaxSide {
		return nil
	}
	if l, ok := latticeAround(group, cells, last); ok {
		return []Archipelago{{l, cells}}
	}
	return nil
}

// latticeAround returns a lattice that has each island in the middle of its cell.
func latticeAround(group []island, cells []puzzle.Cell, last puzzle.Cell) (Lattice, bool) {
	var middles, pixels []puzzle.Point
	for i, o := range group {
		middles, pixels = append(middles, cells[i].Centre()), append(pixels, point(o.centre))
	}
	plane, ok := cv.FitProjection(middles, pixels)
	if !ok {
		return Lattice{}, false
	}
	var sights []Sight
	for i, c := range cells {
		off := group[i].centre - vector(plane.Apply(c.Centre()))
		for _, at := range []puzzle.Cell{c, c.Add(0, 1), c.Add(1, 0), c.Add(1, 1)} {
			sights = append(sights, Sight{at, point(vector(plane.Apply(at.Corner())) + off), 1})
		}
	}
	l, ok := New(puzzle.NewGrid(last.Row+1, last.Col+1, true).Where(func(in bool) bool { return in }), sights)
	if !ok {
		return l, false
	}
	return l.Evened(), true
}

// axis is the rows of some islands, or their columns.
type axis struct {
	lanes  []float64 // where each lies, in pixels
	counts []int     // of the islands in each
	laneOf []int     // by island
}

// alignedAxis finds the slant and the perspective at which islands fall into the tightest lanes. turn makes those lanes upright.
func alignedAxis(group []island, turn complex128, radius float64) axis {
	const slants, slantStep, tapers, taperStep = 19, 0.02, 6, 0.04 // Any more, and the diagonals would pass for lanes.
	var middle complex128
	for _, o := range group {
		middle += o.centre / complex(float64(len(group)), 0)
	}
	extent := 0.0
	for _, o := range group {
		extent = max(extent, cmplx.Abs(o.centre-middle))
	}
	placed := func(slant, taper float64) []float64 {
		places, upright := make([]float64, len(group)), turn*cmplx.Rect(1, slant)
		for i, o := range group {
			p := (o.centre - middle) * upright
			places[i] = real(p) / (1 + taper*imag(p)/extent)
		}
		return places
	}
	var best []float64
	bestScore := -1.0
	for slant := -slants; slant <= slants; slant++ {
		for taper := -tapers; taper <= tapers; taper++ {
			places := placed(slantStep*float64(slant), taperStep*float64(taper))
			// Of two fits that are about as good, the plainer is likelier.
			if score := tightness(places, radius) * (1 - 0.002*math.Abs(float64(slant)) - 0.01*math.Abs(float64(taper))); score > bestScore {
				best, bestScore = places, score
			}
		}
	}
	return lanesOf(best, radius)
}

// tightness counts the pairs of places that nearly agree.
func tightness(places []float64, radius float64) (pairs float64) {
	sorted := slices.Sorted(slices.Values(places))
	for i, a := range sorted {
		for j := i + 1; j < len(sorted) && sorted[j]-a < 0.7*radius; j++ {
			pairs += 1 - (sorted[j]-a)/(0.7*radius)
		}
	}
	return pairs
}

func lanesOf(places []float64, radius float64) axis {
	order := make([]int, len(places))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(places[i], places[j]) })
	a := axis{laneOf: make([]int, len(places))}
	for n, i := range order {
		if n == 0 || places[i]-places[order[n-1]] > 0.7*radius {
			a.lanes, a.counts = append(a.lanes, 0), append(a.counts, 0)
		}
		last := len(a.lanes) - 1
		a.counts[last]++
		a.lanes[last] += (places[i] - a.lanes[last]) / float64(a.counts[last])
		a.laneOf[i] = last
	}
	return a
}

func (a axis) gaps() []float64 {
	gaps := make([]float64, len(a.lanes)-1)
	for i := range gaps {
		gaps[i] = a.lanes[i+1] - a.lanes[i]
	}
	return gaps
}

// seam returns the first lane of a second board, or 0. Two boards stand far apart, or by no whole number of cells.
func (a axis) seam(pitch float64) (lane int) {
	const wide = 3.3 // cells
	widest, before := 1.3, 0
	for i, gap := range a.gaps() {
		before, gap = before+a.counts[i], gap/pitch
		lanes, islands := min(i+1, len(a.lanes)-1-i), min(before, len(a.laneOf)-before)
		whole := lanes >= leastSide && islands >= 2*leastIslands || gap > wide && lanes >= 3 && islands >= leastIslands
		if whole && gap > widest && math.Abs(gap-2) > 0.15 {
			lane, widest = i+1, gap
		}
	}
	return lane
}

// numbered gives each lane its row or column, leaving room for the empty ones.
func (a axis) numbered(pitch float64) []int {
	numbers := []int{0}
	for i, gap := range a.gaps() {
		numbers = append(numbers, numbers[i]+max(int(math.Round(gap/pitch)), 1))
	}
	return numbers
}
