package lattice

import (
	"image"
	"math"
	"math/cmplx"
	"slices"

	"github.com/gridlens/gridlens/vision/internal/cv"
)

// sighting is evidence of a line or a dot near where one was expected.
type sighting struct {
	strength float64 // how much darker than its surroundings, from 0 to 1
	shift    vec     // from where it was expected
	rough    bool    // it is the outline of something solid, which hides where the line is
}

const (
	probeSteps = 44 // samples a cell, across an edge
	probeReach = 8  // how many of them a line may lie from where it was expected
	probeFlank = 6  // how many of them to each side must hold paper
	probeHalf  = probeReach + probeFlank
	probeRuns  = 6 // samples along each third of an edge
)

type profile [2*probeHalf + 1]float64

// flanks returns the lightest values to each side of a position.
func (p *profile) flanks(i int) (dimmer, lighter float64) {
	var a, b uint64 // as in lighterOf
	for k := 1; k <= probeFlank; k++ {
		a, b = max(a, math.Float64bits(p[i-k])), max(b, math.Float64bits(p[i+k]))
	}
	return math.Float64frombits(min(a, b)) + 1e-3, math.Float64frombits(max(a, b)) + 1e-3
}

// lighterOf is max for values that are not negative. Their bits are in the same order, and compare without a branch.
func lighterOf(a, b float64) float64 {
	return math.Float64frombits(max(math.Float64bits(a), math.Float64bits(b)))
}

// highest is slices.Max without its care for NaN, which costs half the time of a probe.
func highest(values []float64) float64 {
	best := values[0]
	for _, v := range values[1:] {
		if v > best {
			best = v
		}
	}
	return best
}

// profilesOf samples across an edge, and returns the mean of each third of its length and the lightest of all.
func profilesOf(g *image.Gray, from, along, step vec) (thirds [3]profile, lightest profile) {
	var runs [probeRuns][len(lightest)]int32
	for t := range thirds {
		for r := range runs {
			p := from + scaled(along, 0.07+0.86*(float64(t*probeRuns+r)+0.5)/(3*probeRuns)) - scaled(step, probeHalf)
			cv.SampleAlong(runs[r][:], g, real(p), imag(p), real(step), imag(step))
		}
		for i := range lightest {
			var sum, most int32
			for r := range runs {
				sum, most = sum+runs[r][i], max(most, runs[r][i])
			}
			thirds[t][i], lightest[i] = float64(sum)*(1.0/(probeRuns*cv.Fine)), lighterOf(lightest[i], float64(most)/cv.Fine)
		}
	}
	return thirds, lightest
}

// probeEdge looks for a line from a point along one step. A line, solid or dashed, shows in each third of the way; text does not.
func probeEdge(g *image.Gray, from, along, across vec) sighting {
	step := scaled(across, 1.0/probeSteps)
	thirds, lightest := profilesOf(g, from, along, step)
	paper := 1.0
	for t := range thirds {
		paper = max(paper, highest(thirds[t][:]))
	}
	if paper < 90 { // The strip may be black throughout, so look further for paper.
		for _, p := range [4]vec{from - along/2, from + scaled(along, 1.5), from + along/2 + scaled(across, 1.5), from + along/2 - scaled(across, 1.5)} {
			paper = max(paper, 0.6*cv.Sample(g, real(p+across/4), imag(p+across/4)))
		}
	}
	if before, after := isBlack(g, from, along, -across, paper), isBlack(g, from, along, across, paper); before && after {
		// On the picture's edge, one of the two is only the other's mirror image.
		for _, side := range []float64{-0.15, 0.15} {
			if p := from + along/2 + scaled(across, side); !image.Pt(int(math.Floor(real(p))), int(math.Floor(imag(p)))).In(g.Rect) {
				return sighting{strength: 0.5, rough: true}
			}
		}
		return sighting{}
	} else if before || after {
		return outlineOf(&thirds, after, paper, step)
	}
	var depth [3]profile
	var mean, unbroken, solid profile
	for i := probeFlank; i < len(mean)-probeFlank; i++ {
		sharpest := 0.0
		for t := range thirds {
			dimmer, lighter := thirds[t].flanks(i)
			depth[t][i] = max(1-thirds[t][i]/dimmer, 0)
			sharpest = max(sharpest, 1-thirds[t][i]/lighter)
		}
		// The deepest third is left out: it may hold an arrowhead or part of a digit.
		a, b, c := depth[0][i], depth[1][i], depth[2][i]
		// What is dark at every step is surely the line, and not a circle beside it.
		dimmer, _ := lightest.flanks(i)
		unbroken[i] = max(1-lightest[i]/dimmer, 0)
		mean[i] = (a+b+c-max(a, b, c))/2 + 3*unbroken[i]
		// A marker on the line, or a black cell beside it, hides the flanks; but then it is dark all the way.
		solid[i] = min(1-lightest[i]/paper, sharpest)
	}
	var best sighting
	bestRank, place := 0.0, 0
	for i := probeFlank + 1; i < len(mean)-probeFlank-1; i++ {
		strength := 1.0
		for t := range depth {
			strength = min(strength, highest(depth[t][i-1:i+2]))
		}
		off := float64(i-probeHalf) / probeReach
		// Of two clear lines the nearer is right, however dark the other: that may be the shaft of an arrow.
		if rank := math.Tanh(4*(strength+mean[i])) * (1 - 0.7*off*off); rank > bestRank {
			best.strength, bestRank, place = strength, rank, i
		}
	}
	if near := place - 2; place > 0 && highest(unbroken[near:place+3]) > 0.1 {
		best.shift = scaled(step, middle(&unbroken, near+argmax(unbroken[near:place+3]))-probeHalf)
	} else if place > 0 {
		best.shift = scaled(step, middle(&mean, place)-probeHalf)
	}
	if dark := highest(solid[probeHalf-4 : probeHalf+5]); dark > 0.3 && dark > 3*best.strength {
		return sighting{dark, scaled(step, solidPlace(&solid, &lightest, dark, paper)-probeHalf), true}
	}
	return best
}

// isBlack reports whether the cell to one side of an edge is black, whatever light mark it holds.
func isBlack(g *image.Gray, from, along, across vec, paper float64) bool {
	light := 0
	// The first four are corners, which count double: a large disc leaves only them light.
	for i, at := range [8][2]float64{{0.12, 0.13}, {0.88, 0.13}, {0.12, 0.88}, {0.88, 0.88}, {0.12, 0.5}, {0.88, 0.5}, {0.3, 0.12}, {0.7, 0.88}} {
		p := from + scaled(along, at[0]) + scaled(across, at[1])
		if cv.Sample(g, real(p), imag(p)) > 0.45*paper {
			if light += 2 - i/4; light > 3 {
				return false
			}
		}
	}
	return true
}

// outlineOf finds where paper ends and a black cell begins.
func outlineOf(thirds *[3]profile, blackAfter bool, paper float64, step vec) sighting {
	way := -1
	if blackAfter {
		way = 1
	}
	light := func(i int) float64 { return (thirds[0][probeHalf+way*i] + thirds[2][probeHalf+way*i]) / 2 }
	best, place := 0.0, 0
	for i := -probeReach; i <= probeReach; i++ {
		if drop := (light(i-2) - light(i+2) + light(i-1) - light(i+1)) / (2 * paper); drop > best {
			best, place = drop, i
		}
	}
	if best < 0.15 {
		return sighting{}
	}
	return sighting{best, scaled(step, float64(way)*(float64(place)+1)), true}
}

// middle returns the centre of the peak around a position.
func middle(p *profile, i int) float64 {
	for p[i+1] > p[i] {
		i++
	}
	for p[i-1] > p[i] {
		i--
	}
	sum, weight := 0.0, 0.0
	for _, way := range []int{-1, 1} {
		for j := i + max(way, 0); p[j] > p[i]/2; j += way {
			sum, weight = sum+float64(j)*(p[j]-p[i]/2), weight+p[j]-p[i]/2
		}
	}
	if weight == 0 {
		return float64(i)
	}
	return sum / weight
}

// solidPlace returns the middle of a dark band, or a point just inside it if it goes on as a black cell.
func solidPlace(solid, lightest *profile, dark, paper float64) float64 {
	first := probeHalf - 4 + slices.Index(solid[probeHalf-4:], dark)
	last := first
	isDark := func(i int) bool { return 1-lightest[i]/paper > dark/2 }
	for first > 0 && isDark(first-1) {
		first--
	}
	for last < len(solid)-1 && isDark(last+1) {
		last++
	}
	switch {
	case last-first < 10:
		return float64(first+last) / 2
	case probeHalf-first < last-probeHalf:
		return float64(first) + 1.5
	}
	return float64(last) - 1.5
}

var ringWays = func() (ways [16]vec) {
	for i := range ways {
		ways[i] = cmplx.Rect(1, 2*math.Pi*(float64(i)+0.5)/16)
	}
	return ways
}()

// probeDot looks for a dot near a lattice point, and also returns its area in cells.
func probeDot(g *image.Gray, f frame) (found sighting, area float64) {
	const reach, steps = 5, 26.0
	at := func(p vec) float64 { return cv.Sample(g, real(p), imag(p)) }
	ring := func(centre vec, radius float64) (values [16]float64) {
		for i, way := range ringWays {
			values[i] = at(centre + scaled(f.u, radius*real(way)) + scaled(f.v, radius*imag(way)))
		}
		slices.Sort(values[:])
		return values
	}
	disc := func(centre vec, visit func(p vec, off float64)) {
		for y := -reach; y <= reach; y++ {
			for x := -reach; x <= reach; x++ {
				if off := float64(x*x+y*y) / (reach * reach); off <= 1 {
					visit(centre+scaled(f.u, float64(x)/steps)+scaled(f.v, float64(y)/steps), off)
				}
			}
		}
	}
	wide := ring(f.at, 0.24)
	paper := wide[10] + 1
	if wide[6] < 0.8*paper { // A dot stands in the open.
		return sighting{}, 0
	}
	centre, deepest := f.at, 0.0
	disc(f.at, func(p vec, off float64) {
		if depth := (paper - at(p)) * (1 - 0.4*off); depth > deepest {
			centre, deepest = p, depth
		}
	})
	if deepest < 0.04*paper || paper-wide[5] > 0.5*deepest {
		return sighting{}, 0
	}
	halfway := (paper + at(centre)) / 2
	for range 2 {
		var sum vec
		count := 0.0
		disc(centre, func(p vec, _ float64) {
			if at(p) < halfway {
				sum, count = sum+p, count+1
			}
		})
		if count == 0 {
			return sighting{}, 0
		}
		centre, area = scaled(sum, 1/count), count/(steps*steps)
	}
	// Up to a quarter of the ring may be dark: a digit comes near, or a drawn loop leaves the dot.
	around := ring(centre, min(math.Sqrt(area/math.Pi)+0.09, 0.25))[4] + 1
	return sighting{strength: max(1-at(centre)/around, 0), shift: centre - f.at}, area
}
