package vision

import (
	"image"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/cv"
)

// tones holds the brightness of a cell's background just inside each corner, clockwise from the top left.
type tones [4]float64

// A tone is taken from a small patch this far from the cell's sides: past the lines, short of a circle.
const toneFrom, toneTo = 7, 14

// Shades by brightness against paper.
const (
	palestGrey   = 0.92
	palestBlack  = 0.4
	leastToneGap = 0.045 // as a logarithm; anything less is noise or light
)

// patchTones returns a cell's tones as they are. A corner beyond the picture has none.
func (s *sheet) patchTones(c puzzle.Cell) (t tones) {
	for i, corner := range [4]image.Point{{0, 0}, {1, 0}, {1, 1}, {0, 1}} {
		patch := image.Rect(toneFrom, toneFrom, toneTo, toneTo).Add(boxOf(c).Min).Add(corner.Mul(pitch - toneFrom - toneTo))
		if light := histogramOf(s.flat, patch).quantile(0.8); light != cv.Unseen {
			t[i] = light + 4
		}
		// A pale marker on the corner leaves the paper showing further in.
		further := patch.Add(image.Pt(1-2*corner.X, 1-2*corner.Y).Mul(toneTo - toneFrom))
		if light := histogramOf(s.flat, further).quantile(0.6) + 4; light > 1.1*t[i] && light < 1.6*t[i] && t[i] > 90 {
			t[i] = light
		}
	}
	return t
}

// tonesOf returns a cell's tones, with those that a mark has spoilt replaced.
func (s *sheet) tonesOf(c puzzle.Cell, patches map[puzzle.Cell]tones) tones {
	t := patches[c]
	seen := slices.DeleteFunc(slices.Clone(t[:]), func(light float64) bool { return light == 0 })
	middle := max(quantile(seen, 0.5), 1)
	if quantile(seen, 0.25) < 0.5*middle && s.board.At(c).On && histogramOf(s.flat, boxOf(c)).quantile(0.72) < 0.5*middle {
		middle = quantile(seen, 0.25)
	}
	for i, d := range puzzle.Directions() {
		// Where the cells across both lines agree with an odd corner, it is the light that changes.
		a, b := patches[c.Step(d)][(i+3)%4], patches[c.Step(d.Turn(3))][(i+1)%4]
		shadow := t[i] > 0 && t[i] < middle && max(a, b) < 1.5*t[i] && min(a, b) > 0.5*t[i] && histogramOf(s.flat, boxOf(c).Inset(pitch/4)).quantile(0.6) > 1.15*t[i]
		if (t[i] < 0.72*middle || t[i] > 1.6*middle) && !shadow && !sharesSlope(patches, c, i) {
			t[i] = middle
		}
	}
	return t
}

// sharesSlope reports whether the light falls as steeply from or to a corner in the next cell, as it does along a fold.
func sharesSlope(patches map[puzzle.Cell]tones, c puzzle.Cell, corner int) bool {
	own := patches[c]
	alike := func(a, b float64) bool { return min(a, b) > 0.8*max(a, b) }
	for _, side := range []int{corner, (corner + 3) % 4} {
		next, from, to := patches[c.Step(puzzle.Direction(side))], side, (side+1)%4
		if min(own[from], own[to]) > 0 && !alike(own[from], own[to]) && alike(own[from], next[(side+3)%4]) && alike(own[to], next[(side+2)%4]) {
			return true
		}
	}
	return false
}

// jump returns how much brighter, as a logarithm, the next cell is by its print. Light changes
// within cells as well as between them, and print only at the line: that tells a shadow from shading.
func (s *sheet) jump(c puzzle.Cell, a, b tones, d puzzle.Direction) float64 {
	var ends [2]float64
	for end := range ends {
		near := (int(d) + end) % 4
		far := (near + 3 - 2*end) % 4
		slope := (math.Log(a[near]/a[far]) + math.Log(b[near]/b[far])) / 2
		step := math.Log(b[far] / a[near])
		ends[end] = step - slope*(toneFrom+toneTo)/(pitch-toneFrom-toneTo)
		if math.Abs(slope) > math.Log(steepLight)/2 { // Such a slope need not go on to the line.
			ends[end] = min(max(0, min(step, ends[end])), max(step, ends[end]))
		}
	}
	if math.Abs(ends[0]-ends[1]) > 2*leastToneGap && max(math.Abs(ends[0]), math.Abs(ends[1])) < 0.5 {
		return s.closeJump(c, d) // The edge of a shadow crosses here.
	}
	if ends[0]*ends[1] < 0 || min(math.Abs(ends[0]), math.Abs(ends[1])) < leastToneGap {
		return 0
	}
	return (ends[0] + ends[1]) / 2
}

// closeJump is jump as most places along the line show it, each from the light just beside it.
func (s *sheet) closeJump(c puzzle.Cell, d puzzle.Direction) float64 {
	const near, far = 8, 16
	var jumps []float64
	for along := -3; along <= 3; along++ {
		light := func(across int) float64 {
			at := middleOf(c).Add(stepOf(d).Mul(pitch/2 + across)).Add(stepOf(d.Turn(1)).Mul(7 * along))
			return math.Log(histogramOf(s.flat, image.Rectangle{at, at}.Inset(-3)).quantile(0.6) + 4)
		}
		step := light(near) - light(-near)
		jumps = append(jumps, step-(light(far)-light(-far)-step)*near/(far-near))
	}
	if jump := quantile(jumps, 0.5); math.Abs(jump) > 1.5*leastToneGap {
		return jump
	}
	return 0
}

// readShades tells white, grey and black cells apart, and returns every cell's tones.
func (s *sheet) readShades() map[puzzle.Cell]tones {
	patches, all := map[puzzle.Cell]tones{}, map[puzzle.Cell]tones{}
	for c := range s.board.All() {
		patches[c] = s.patchTones(c)
	}
	for c := range patches {
		all[c] = s.tonesOf(c, patches)
	}
	type link struct {
		to     puzzle.Cell
		jump   float64
		weight float64
	}
	links := puzzle.MapGrid(puzzle.NewGrid(s.board.Rows, s.board.Cols, false), func(c puzzle.Cell, _ bool) (links []link) {
		for _, d := range puzzle.Directions() {
			if n := c.Step(d); n.Row >= 0 && n.Col >= 0 && n.Row < s.board.Rows && n.Col < s.board.Cols {
				links = append(links, link{n, s.jump(c, all[c], all[n], d), 1})
			}
		}
		return links
	})
	// The shades that fit all the jumps best, by over-relaxation. Jumps that fit badly count less in each round.
	shade := puzzle.NewGrid(s.board.Rows, s.board.Cols, 0.0)
	side := max(s.board.Rows, s.board.Cols)
	for range 5 {
		for range 3 * side {
			for c, around := range links.All() {
				sum, weight := 0.0, 0.0
				for _, l := range around {
					sum, weight = sum+l.weight*(shade.At(l.to)-l.jump), weight+l.weight
				}
				shade.Set(c, shade.At(c)+2/(1+3/float64(side))*(sum/weight-shade.At(c)))
			}
		}
		for c, around := range links.All() {
			for i, l := range around {
				// A large jump is never exact, so it must not tilt the paper around it.
				around[i].weight = 1 / (0.02 + math.Abs(shade.At(l.to)-l.jump-shade.At(c)) + 0.3*math.Abs(l.jump))
			}
		}
	}
	paper := quantile(shade.Pick(shade.Where(func(float64) bool { return true })), 0.85)
	for c, cell := range s.board.All() {
		t := all[c]
		switch light := math.Exp(shade.At(c) - paper); {
		case !shade.Has(c) || light > palestGrey:
			cell.Shade = puzzle.White
		// Glare and shadow can make black look grey, but nobody prints light marks on grey.
		case light > palestBlack && (light > 0.65 || histogramOf(s.flat, boxOf(c).Inset(pitch/6)).quantile(0.95) < 1.18*slices.Max(t[:])):
			cell.Shade = puzzle.Grey
		default:
			cell.Shade = puzzle.Black
		}
	}
	var greys []float64
	for c, cell := range s.board.All() {
		if cell.On && cell.Shade == puzzle.Grey {
			greys = append(greys, shade.At(c)-paper)
		}
	}
	usualGrey := quantile(greys, 0.5)
	for c, cell := range s.board.All() {
		share := (shade.At(c) - paper) / usualGrey
		if cell.On && cell.Shade == puzzle.White && len(greys) > 1 && share >= 0.6 { // The board's grey is itself barely dark enough.
			cell.Shade = puzzle.Grey
		}
		// A grey cell that is no darker than the white one beside it owes its shade to rough jumps elsewhere.
		unmarked := cell.Shade == puzzle.Grey && slices.ContainsFunc(links.At(c), func(l link) bool {
			return l.jump < leastToneGap && s.board.At(l.to).Shade == puzzle.White && shade.At(l.to)-shade.At(c) < leastToneGap
		})
		cell.Halfway = cell.On && len(greys) > 0 && (share > 0.3 && (share < 0.6 || cell.Shade == puzzle.White) || unmarked)
	}
	// The jumps into a pocket between black cells are too rough to trust, so it is set against the nearest paper.
	directions := puzzle.Directions()
	for c, cell := range s.board.All() {
		open := func(d puzzle.Direction) bool { n := s.board.At(c.Step(d)); return n.On && n.Shade != puzzle.Black }
		if cell.Shade == puzzle.Grey && !slices.ContainsFunc(directions[:], open) && all[c][0] > 0.88*s.paperNear(c, all, 0) {
			cell.Shade = puzzle.White
		}
	}
	return all
}

func (s *sheet) paperNear(c puzzle.Cell, all map[puzzle.Cell]tones, least float64) float64 {
	paper := least
	for reach := 1; reach <= mark.Margin; reach++ {
		for _, n := range []puzzle.Cell{c.Add(-reach, 0), c.Add(reach, 0), c.Add(0, -reach), c.Add(0, reach)} {
			paper = max(paper, all[n][0])
		}
	}
	return paper
}
