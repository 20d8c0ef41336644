package survey

import (
	"math"
	"slices"
	"strconv"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/network"
)

// A kind of mark seldom comes alone, but the network sees only a few cells at a time. So one is less likely
// than it says if the rest of the board has none that is surely of its kind, and a little more so if it has many.

// company adds up the marks that are surely of each kind.
type company map[string]float64

func sureness(chance float64) float64 { return math.Pow(chance, 4) }

// factor weighs the odds of one mark, given its own chance.
func (c company) factor(kind string, chance float64) float64 {
	const lonely, crowded = 0.15, 1.5
	others := 2 * max(c[kind]-sureness(chance), 0)
	return (lonely + crowded*others) / (1 + others)
}

func (s *Survey) weighCompanyOfSpots() {
	kinds := company{scene.Count: 100} // It always stands alone.
	for _, spot := range s.Spots {
		for _, g := range spot.Kind {
			kinds[g.Value] += sureness(g.Chance)
		}
	}
	for i := range s.Spots {
		s.Spots[i].weigh(func(g scene.Guess) float64 { return kinds.factor(g.Value, g.Chance) })
	}
}

// weighCompanyOfSizes doubts tiny print that has no legible like on the board, since that is how dust and the corners of cages look.
func (s *Survey) weighCompanyOfSizes() {
	const tiny, small = 0.2, 0.3 // of a cell
	kinds := company{}
	for _, spot := range s.Spots {
		if text := spot.Opinion.Text; spot.Height < small && text.Best() != scene.Nothing {
			kinds[scene.Clue] += sureness(spot.Kind.Something() * text[0].Chance)
		}
	}
	for i, spot := range s.Spots {
		if spot.Height < tiny && spot.Crop != nil {
			s.Spots[i].favourClue(kinds.factor(scene.Clue, spot.Kind.Something()))
		}
	}
}

// weighCompanyOutside believes a number beside the board that stands in its lane as many like it do. Alone, it might be prose.
func (s *Survey) weighCompanyOutside() {
	const mostFactor = 20
	rows, cols := s.Lattice.Cells.Rows, s.Lattice.Cells.Cols
	var numbers []*Spot
	for i, spot := range s.Spots {
		c, text := spot.Cell(), spot.Opinion.Text
		inRow, inColumn, along := 0 <= c.Row && c.Row < rows, 0 <= c.Col && c.Col < cols, spot.Offset().X
		if inRow {
			along = spot.Offset().Y
		}
		if _, err := strconv.Atoi(text.Best()); err == nil && text[0].Chance > 0.8 && inRow != inColumn && math.Abs(along-0.5) < 0.15 {
			numbers = append(numbers, &s.Spots[i])
		}
	}
	shares := make([]float64, len(numbers)) // of a full row of clues
	for i, spot := range numbers {
		for _, other := range numbers {
			if other != spot && math.Abs(other.Height-spot.Height) < 0.15*spot.Height {
				shares[i] += other.Kind.Of(scene.Clue) / float64(min(rows, cols))
			}
		}
	}
	for i, spot := range numbers {
		spot.favourClue(1 + mostFactor*math.Pow(min(shares[i], 1), 2))
	}
}

// gregarious names the kind of each family of which a puzzle seldom has just one mark.
var gregarious = map[scene.Family]string{
	scene.Sign: "sign", scene.Medal: "medal", scene.Pointer: "pointer", scene.Slash: "slash", scene.Stroke: "hand", scene.Scribble: "hand",
	scene.Shape: "shape", scene.Link: "link", scene.RisingLink: "link", scene.FallingLink: "link",
	scene.Arm(puzzle.Up): "arm", scene.Arm(puzzle.Right): "arm", scene.Arm(puzzle.Down): "arm", scene.Arm(puzzle.Left): "arm",
}

// weighCompanyOfShapes settles the shapes that the network favours, but not by much, if it favours the same in other cells.
func (s *Survey) weighCompanyOfShapes(cells []puzzle.Cell) {
	const mostOthers = 3
	favourite := func(c puzzle.Cell) (chances []float64, value int) {
		chances = s.chances(c, "cell", scene.Shape)
		return chances, slices.Index(chances, slices.Max(chances))
	}
	sure := map[int]float64{}
	for _, c := range cells {
		chances, value := favourite(c)
		sure[value] += sureness(chances[value])
	}
	for _, c := range cells {
		if chances, value := favourite(c); value > 0 {
			chances[0] /= 1 + 2*min(sure[value]-sureness(chances[value]), mostOthers)
			normalise(chances)
		}
	}
}

func (s *Survey) weighCompanyOfMarks(cells []puzzle.Cell) {
	kinds := company{}
	each := func(visit func(kind string, chances []float64)) {
		for i, head := range network.Heads() {
			if kind, ok := gregarious[scene.Family(head.Family)]; ok {
				for _, c := range cells {
					visit(kind, s.answers.At(c).Chances[i])
				}
			}
		}
	}
	each(func(kind string, chances []float64) { kinds[kind] += sureness(1 - chances[0]) })
	each(func(kind string, chances []float64) {
		chances[0] /= kinds.factor(kind, 1-chances[0])
		normalise(chances)
	})
}
