package vision

import (
	"image"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
)

// lineReach is how far to each side of an edge its line may lie, in pixels.
const lineReach = 12

// line is the ink along the right or bottom side of a cell.
type line struct {
	edge     *mark.Edge
	cell     puzzle.Cell
	side     puzzle.Direction
	inner    bool    // between two cells of the board
	hidden   bool    // beside a black cell
	peak     float64 // its darkest ink
	from, to int     // the pixels across it that it covers, from the lattice line
	width    float64 // at half its peak
	dashes   float64 // the ink across it where it is not broken, like Edge.Weight
}

// at returns the pixel at some distance along the line and across it.
func (l *line) at(along, across int) image.Point {
	corner := boxOf(l.cell.Step(l.side)).Min
	if l.side == puzzle.Right {
		return corner.Add(image.Pt(across, along))
	}
	return corner.Add(image.Pt(along, across))
}

func (s *sheet) lineOf(c puzzle.Cell, side puzzle.Direction) *line {
	return s.lines[s.board.Edge(c, side)]
}

// eachLine visits the lines in reading order.
func (s *sheet) eachLine(yield func(*line) bool) {
	for c := range s.board.All() {
		for _, side := range []puzzle.Direction{puzzle.Right, puzzle.Down} {
			if l := s.lineOf(c, side); l != nil && !yield(l) {
				return
			}
		}
	}
}

// readLines measures every edge, and then sorts them into bold and thin.
func (s *sheet) readLines() {
	s.lines = map[*mark.Edge]*line{}
	for c, cell := range s.board.All() {
		for _, side := range []puzzle.Direction{puzzle.Right, puzzle.Down} {
			next := s.board.At(c.Step(side))
			if !boxOf(c.Step(side)).In(s.ink.Rect) {
				continue
			}
			l := &line{
				edge: s.board.Edge(c, side), cell: c, side: side, inner: cell.On && next.On,
				hidden: cell.Shade == puzzle.Black || next.Shade == puzzle.Black,
			}
			s.lines[l.edge] = l
			s.measureLine(l, cell.On || next.On)
		}
	}
	s.weighLines()
	s.findOpenSides()
}

func (s *sheet) measureLine(l *line, onBoard bool) {
	// What is there nearly all the way is a solid line; what is there for a good part of it may be dashes.
	var solid, broken [2*lineReach + 1]float64
	samples := make([]uint8, 0, pitch)
	step := l.at(1, 0).Sub(l.at(0, 0))
	for i := range solid {
		samples = samples[:0]
		start := l.at(7, i-lineReach)
		for at := s.ink.PixOffset(start.X, start.Y); len(samples) < 26; at += 2 * (step.Y*s.ink.Stride + step.X) {
			samples = append(samples, s.ink.Pix[at])
		}
		slices.Sort(samples)
		solid[i], broken[i] = float64(samples[5]), float64(samples[18])
	}
	top := func(profile []float64) int {
		return lineReach - 4 + slices.Index(profile[lineReach-4:], slices.Max(profile[lineReach-4:lineReach+5]))
	}
	floor := func(profile []float64) float64 {
		return max(slices.Min(profile[:lineReach]), slices.Min(profile[lineReach:]))
	}
	profile := solid[:]
	if l.edge.Dashed = solid[top(solid[:])] < 0.4*broken[top(broken[:])]; l.edge.Dashed {
		profile = broken[:]
	}
	middle, base := top(profile), floor(profile)
	l.peak = profile[middle] - base
	if l.edge.Line = l.peak > 7 && (onBoard || !l.edge.Dashed) || l.hidden; !l.edge.Line {
		l.edge.Dashed = false
		return
	}
	from, to := middle, middle
	for from > 0 && profile[from-1]-base > 0.15*l.peak {
		from--
	}
	for to < len(profile)-1 && profile[to+1]-base > 0.15*l.peak {
		to++
	}
	l.from, l.to = from-lineReach, to-lineReach
	for i := from; i <= to; i++ {
		l.edge.Weight += max(solid[i]-base, 0) / (255 * pitch)
		l.dashes += max(broken[i]-base, 0) / (255 * pitch)
	}
	l.width = l.edge.Weight * 255 * pitch / max(l.peak, 1)
}

// weighLines splits the inner lines where their weights fall into two groups. If they do not, none is bold.
func (s *sheet) weighLines() {
	const soft = 0.012 // Lines lighter than this, and missing ones, are all just thin.
	var weights []float64
	for l := range s.eachLine {
		// Shading may hide the lines within it.
		if l.inner && !l.hidden && (l.edge.Line || s.board.At(l.cell).Shade == puzzle.White) {
			weights = append(weights, math.Log(l.edge.Weight+soft))
		}
	}
	slices.Sort(weights)
	thin, bold := quantile(weights, 0.5), math.Inf(1)
	total, below, best := 0.0, 0.0, 0.0
	for _, w := range weights {
		total += w
	}
	for i := 1; i < len(weights); i++ {
		below += weights[i-1]
		low, high := below/float64(i), (total-below)/float64(len(weights)-i)
		if spread := math.Sqrt(float64(i*(len(weights)-i))) * (high - low) * (high - low); spread > best && 5*i > len(weights) && high-low > 0.27 && math.Exp(high)-math.Exp(low) > 0.009 {
			best, thin, bold = spread, quantile(weights[:i], 0.6), quantile(weights[i:], 0.4)
		}
	}
	if math.IsInf(bold, 1) {
		bold = thin + 1.2
	}
	chance := func(weight float64) float64 {
		place := (math.Log(weight+soft) - thin) / (bold - thin)
		return 1 / (1 + math.Exp(18*(0.52-place)))
	}
	for l := range s.eachLine {
		if l.edge.Bold = chance(l.edge.Weight); l.hidden {
			l.edge.Bold = 0
		}
	}
	// Glare pales all the lines under it. Where allowing for that gives another answer, the line is in doubt.
	gains := s.gains()
	for l := range s.eachLine {
		if gain := gains.At(l.cell); l.inner && !l.hidden && gain < 0.9 {
			l.edge.Bold = 0.3*l.edge.Bold + 0.7*chance(l.edge.Weight/gain)
		}
	}
}

// gains tells for each cell how heavy the lines near it are, against those of their kind on the whole board.
func (s *sheet) gains() puzzle.Grid[float64] {
	const reach, faintest = 2, 0.008
	kindOf := func(l *line) int {
		switch {
		case l.hidden || l.edge.Weight == 0 || !s.board.At(l.cell).On && !s.board.At(l.cell.Step(l.side)).On:
			return 0
		case !l.inner:
			return 1
		case l.edge.Bold > 0.5:
			return 2
		}
		return 3
	}
	var weights [4][]float64
	for l := range s.eachLine {
		weights[kindOf(l)] = append(weights[kindOf(l)], l.edge.Weight)
	}
	usual := [4]float64{0, quantile(weights[1], 0.5), quantile(weights[2], 0.5), quantile(weights[3], 0.5)}
	ratios := map[puzzle.Cell][]float64{}
	for l := range s.eachLine {
		if weight := usual[kindOf(l)]; weight > faintest {
			ratios[l.cell] = append(ratios[l.cell], l.edge.Weight/weight)
		}
	}
	return puzzle.MapGrid(puzzle.NewGrid(s.board.Rows, s.board.Cols, false), func(c puzzle.Cell, _ bool) float64 {
		near := []float64{1, 1}
		for i := range 2 * reach * 2 * reach {
			near = append(near, ratios[c.Add(i/(2*reach)-reach+1, i%(2*reach)-reach+1)]...)
		}
		return max(quantile(near, 0.5), 0.4)
	})
}

// findOpenSides looks for stubs of the board's lines just beyond each side.
func (s *sheet) findOpenSides() {
	var stubs, places [4]int
	for c, cell := range s.board.All() {
		for _, d := range puzzle.Directions() {
			beside := d.Turn(1)
			inside := s.lineOf(c, beside)
			if !cell.On || !inside.inner || !inside.edge.Line || s.board.At(c.Step(d)).On || s.board.At(c.Step(d).Step(beside)).On {
				continue
			}
			stub := s.lineOf(c.Step(d), beside)
			var ridge []float64
			for along := 10; along < 26; along++ {
				if d == puzzle.Right || d == puzzle.Down {
					ridge = append(ridge, s.ridgeAt(stub, along))
				} else {
					ridge = append(ridge, s.ridgeAt(stub, pitch-1-along))
				}
			}
			places[d]++
			if quantile(ridge, 0.65) > max(0.3*inside.peak, 10) {
				stubs[d]++
			}
		}
	}
	for d := range stubs {
		s.board.Open[d] = places[d] > 1 && 10*stubs[d] >= 8*places[d]
	}
}

func (s *sheet) ridgeAt(l *line, along int) float64 {
	ink := func(across int) float64 { return valueAt(s.ink, l.at(along, across)) }
	return max(ink(-2), ink(0), ink(2)) - max(ink(-7), ink(7))
}

// eraseLines takes the lines off the ink. Dashes and faint lines get the usual width, since a digit nearby spoils their own.
func (s *sheet) eraseLines() {
	var widths []float64
	for l := range s.eachLine {
		if l.inner && l.edge.Line && !l.hidden {
			widths = append(widths, float64(l.to-l.from+1))
		}
	}
	usual := min(int(quantile(widths, 0.3)/2)+1, 5)
	for l := range s.eachLine {
		onBoard := s.board.At(l.cell).On || s.board.At(l.cell.Step(l.side)).On
		switch {
		case l.hidden:
			l.from, l.to = min(l.from, -6), max(l.to, 5)
			if s.board.At(l.cell).Shade == puzzle.Black {
				l.from = -4
			}
			if s.board.At(l.cell.Step(l.side)).Shade == puzzle.Black {
				l.to = 3
			}
		case l.edge.Line && !l.edge.Dashed:
			l.from, l.to = l.from-1, l.to+1
		case onBoard && !s.board.Dotted:
			l.from, l.to = -usual, usual-1
		default:
			l.from, l.to = 0, -1
			continue
		}
		over := (l.to - l.from + 1) / 2
		fill(s.ink, image.Rectangle{l.at(-over, l.from), l.at(pitch+over, l.to+1)}, 0)
	}
}

// isBlurred reports whether even the narrowest lines are spread as wide as the stroke of a digit.
func (s *sheet) isBlurred() bool {
	var widths []float64
	for l := range s.eachLine {
		if l.inner && l.edge.Line && !l.hidden {
			widths = append(widths, float64(l.to-l.from+1))
		}
	}
	return quantile(widths, 0.2) > pitch/7
}
