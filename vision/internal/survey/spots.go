package survey

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/network"
)

// Spot is a scene's spot before its text has been agreed on.
type Spot struct {
	scene.Spot
	Crop    *network.Crop // nil for a marker
	Opinion network.Opinion
	ByHand  bool // its text was read as handwriting, and needs no further opinion
}

// weigh revises which kind a spot is, by a factor for each. Whether it is there at all stays as it was.
func (s *Spot) weigh(factor func(kind scene.Guess) float64) {
	weights, total := map[string]float64{}, 0.0
	for _, g := range s.Kind {
		if g.Value != scene.Nothing {
			weights[g.Value] = g.Chance * factor(g)
			total += weights[g.Value]
		}
	}
	if total > 0 {
		weights[scene.Nothing] = total * s.Kind.Of(scene.Nothing) / s.Kind.Something()
		s.Kind = scene.Rank(weights)
	}
}

// favourClue multiplies the odds that a spot is a clue, against all else.
func (s *Spot) favourClue(factor float64) {
	weights := map[string]float64{}
	for _, g := range s.Kind {
		weights[g.Value] = g.Chance
	}
	weights[scene.Clue] *= factor
	s.Kind = scene.Rank(weights)
}

// readSpots pools the votes for each spot on the board or in its margin, and has the recogniser read those that are text.
func (s *Survey) readSpots() {
	votes := slices.Clone(s.votes)
	slices.SortStableFunc(votes, func(a, b network.SpotVote) int { return cmp.Compare(a.Chances[0], b.Chances[0]) })
	var groups [][]network.SpotVote
	near := map[puzzle.Cell][]int{}
	for _, v := range votes {
		home, group := scene.Spot{Centre: v.Centre}.Cell(), -1
		for n := range 9 {
			for _, i := range near[home.Add(n/3-1, n%3-1)] {
				if overlap(groups[i][0], v) > 0 && (group < 0 || overlap(groups[i][0], v) > overlap(groups[group][0], v)) {
					group = i
				}
			}
		}
		if group < 0 {
			group, groups, near[home] = len(groups), append(groups, nil), append(near[home], len(groups))
		}
		groups[group] = append(groups[group], v)
	}
	for _, group := range groups {
		spot := pooled(group)
		box := network.Box{X: spot.Centre.X * finePitch, Y: spot.Centre.Y * finePitch, Width: spot.Width * finePitch, Height: spot.Height * finePitch}
		spot.Centre = spot.Centre.Add(-float64(s.origin.Col), -float64(s.origin.Row))
		c, size := spot.Cell(), s.Lattice.Cells
		if min(c.Row+s.deeper.Row, c.Col+s.deeper.Col) < -scene.Margin || c.Row >= size.Rows+scene.Margin || c.Col >= size.Cols+scene.Margin {
			continue
		}
		found := Spot{Spot: spot}
		if slices.ContainsFunc(spot.Kind, func(g scene.Guess) bool {
			return g.Value != scene.Nothing && !strings.Contains(g.Value, " ") && g.Chance > 0.01
		}) {
			found.Crop, found.Opinion = s.readText(box)
		}
		s.Spots = append(s.Spots, found)
	}
	s.partMedals()
	slices.SortStableFunc(s.Spots, func(a, b Spot) int { return cmp.Or(a.Cell().Compare(b.Cell()), cmp.Compare(a.Centre.X, b.Centre.X)) })
}

// overlap is 1 for two votes with one middle, and falls to 0 where the second's middle leaves the larger box.
func overlap(a, b network.SpotVote) float64 {
	// A cage's sum may touch a large digit.
	if sure := max(a.Chances[0], b.Chances[0]) < 0.3; sure && max(a.Height, b.Height) > 1.5*min(a.Height, b.Height) {
		a.Width, a.Height = min(a.Width, b.Width), min(a.Height, b.Height)
		b.Width, b.Height = a.Width, a.Height
	}
	across := math.Abs(a.Centre.X-b.Centre.X) / max(a.Width, b.Width, 0.22)
	down := math.Abs(a.Centre.Y-b.Centre.Y) / max(a.Height, b.Height, 0.22)
	return 1 - max(across, down)/0.6
}

// pooled averages votes, of which the first is the surest. That one alone says whether anything is there.
func pooled(votes []network.SpotVote) scene.Spot {
	var spot scene.Spot
	kinds, weights, total := network.SpotKinds(), map[string]float64{}, 0.0
	for _, v := range votes {
		weight := math.Pow((1-v.Chances[0])*overlap(votes[0], v), 2)
		total += weight
		spot.Centre = spot.Centre.Toward(v.Centre, weight/total)
		spot.Width += (v.Width - spot.Width) * weight / total
		spot.Height += (v.Height - spot.Height) * weight / total
		for i := 1; i < len(kinds); i++ {
			weights[kinds[i]] += weight * v.Chances[i] / (1 - v.Chances[0])
		}
	}
	weights[scene.Nothing] = total * votes[0].Chances[0] / (1 - votes[0].Chances[0])
	spot.Kind = scene.Rank(weights)
	return spot
}
