package survey

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/network"
)

// Scenes writes the board down: as it was surveyed, with or without each outer lane that is in doubt, and within any boxed clues.
func (s *Survey) Scenes() []*scene.Scene {
	const leastOdds, boxedOdds = 0.01, 10
	whole := image.Rect(0, 0, s.Lattice.Cells.Cols, s.Lattice.Cells.Rows)
	scenes := []*scene.Scene{s.sceneOf(whole, whole)}
	for _, side := range puzzle.Directions() {
		for _, by := range []int{-1, 1} {
			box := whole
			*[4]*int{&box.Min.Y, &box.Max.X, &box.Max.Y, &box.Min.X}[side] += by * [4]int{-1, 1, 1, -1}[side]
			if odds := math.Pow(s.laneOdds(box, whole), float64(by)); odds >= leastOdds && min(box.Dx(), box.Dy()) > 1 {
				other := s.sceneOf(box, whole)
				other.Odds = odds
				scenes = append(scenes, other)
			}
		}
	}
	if box, ok := withinBoxedClues(scenes[0]); ok && !s.settled {
		scenes = append(scenes, s.sceneOf(box, whole))
		scenes[len(scenes)-1].Odds = boxedOdds
	}
	slices.SortStableFunc(scenes, func(a, b *scene.Scene) int { return cmp.Compare(b.Odds, a.Odds) })
	for _, sc := range slices.Backward(scenes) {
		sc.Odds /= scenes[0].Odds
	}
	return scenes
}

// laneOdds returns the odds that the lane by which two rectangles differ belongs to the board. Its cells stand or
// fall together, so their evidence is averaged; but a notched board has lanes with only a few, which are sure.
func (s *Survey) laneOdds(a, b image.Rectangle) float64 {
	const notched = 0.02 // the odds of a lane that is not whole
	union, sum, best, count := a.Union(b), 0.0, math.Inf(-1), 0.0
	for c := range puzzle.NewGrid(union.Dy(), union.Dx(), false).All() {
		if at := union.Min.Add(image.Pt(c.Col, c.Row)); at.In(a) != at.In(b) {
			on := logit(s.onChance(s.origin.Add(at.Y, at.X)))
			sum, best, count = sum+on, max(best, on), count+1
		}
	}
	return max(math.Exp(1.5*sum/count), notched*math.Exp(1.5*best))
}

// sceneOf writes down a rectangle of the lattice's cells. Those outside the surveyed one are taken to be on the board.
func (s *Survey) sceneOf(box, surveyed image.Rectangle) *scene.Scene {
	const leastChance = 0.002
	first := puzzle.Cell{Row: box.Min.Y, Col: box.Min.X}
	sc := scene.New(box.Dy(), box.Dx())
	sc.Loose = s.unruled
	sc.Mesh = s.Lattice.Mesh(first, sc.Rows, sc.Cols)
	for c := range sc.Cells(scene.Margin) {
		answers := s.answers.At(s.origin.Add(first.Row+c.Row, first.Col+c.Col))
		for i, chances := range answers.Chances {
			head := network.Heads()[i]
			if chances[0] > 1-leastChance {
				continue
			}
			weights := map[string]float64{}
			for value, chance := range chances {
				weights[head.Values[value]] = chance
			}
			sc.Set(siteOf(c, head.Site), scene.Family(head.Family), scene.Rank(weights))
		}
		if sc.Has(c) && !box.Min.Add(image.Pt(c.Col, c.Row)).In(surveyed) {
			sc.Set(scene.In(c), scene.Place, scene.Sure(scene.Yes))
		}
	}
	for c := range sc.Cells(0) {
		for _, d := range []puzzle.Direction{puzzle.Right, puzzle.Down} {
			if chance := s.heavier[scene.Side(c.Add(first.Row, first.Col), d)]; chance > 10*leastChance {
				sc.Set(scene.Side(c, d), scene.Heavier, scene.Rank(map[string]float64{scene.Yes: chance, scene.Nothing: 1 - chance}))
			}
		}
	}
	s.markUnseen(sc)
	doubtful, texts := 0, 0
	for _, spot := range s.Spots {
		spot.Centre = spot.Centre.Add(-float64(first.Col), -float64(first.Row))
		sc.Spots = append(sc.Spots, spot.Spot)
		if spot.Kind.Best() == scene.Clue && len(spot.Text) > 0 {
			if texts++; spot.Text[0].Chance < 0.9 {
				doubtful++
			}
		}
	}
	sc.Blurred = s.Lattice.Pitch() < network.LeastPitch || texts > 3 && 3*doubtful > texts
	return sc
}

func siteOf(c puzzle.Cell, name string) scene.Site {
	switch name {
	case "top":
		return scene.Side(c, puzzle.Up)
	case "left":
		return scene.Side(c, puzzle.Left)
	case "point":
		return scene.Corner(c)
	}
	return scene.In(c)
}

// markUnseen notes what the edges of the picture cut off.
func (s *Survey) markUnseen(sc *scene.Scene) {
	outside := func(at puzzle.Point) bool { return s.outside(sc.Mesh.Place(at), 0) }
	for c := range sc.Cells(scene.Margin) {
		switch middle := c.Centre(); {
		case outside(middle):
			sc.Set(scene.In(c), scene.Unseen, scene.Sure(scene.Most))
		case outside(middle.Add(-0.25, -0.25)), outside(middle.Add(0.25, -0.25)), outside(middle.Add(-0.25, 0.25)), outside(middle.Add(0.25, 0.25)):
			sc.Set(scene.In(c), scene.Unseen, scene.Sure(scene.Part))
		}
	}
	const step = 0.05
	width, height := float64(sc.Cols), float64(sc.Rows)
	for side, middle := range [4]puzzle.Point{{X: width / 2}, {X: width, Y: height / 2}, {X: width / 2, Y: height}, {Y: height / 2}} {
		out, steps := puzzle.Cell{}.Step(puzzle.Direction(side)).Corner(), 0.0
		for steps*step < scene.Margin && !outside(middle.Add(out.X*steps*step, out.Y*steps*step)) {
			steps++
		}
		sc.Room[side] = steps * step
	}
}
