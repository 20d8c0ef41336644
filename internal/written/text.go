package written

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// textReader reads the numbers or letters of one board.
type textReader struct {
	form
	spots   map[puzzle.Cell][]scene.Spot
	height  float64 // of the usual entry
	crowded bool
}

func newTextReader(s *scene.Scene, f form) textReader {
	const leastHeight, usualHeight = 0.33, 0.5
	t := textReader{form: f, spots: map[puzzle.Cell][]scene.Spot{}, height: usualHeight, crowded: s.Handwritten()}
	for _, spot := range s.Spots {
		t.spots[spot.Cell()] = append(t.spots[spot.Cell()], spot)
	}
	var heights []float64
	for c, spots := range t.spots {
		tallest := 0.0
		for _, spot := range spots {
			if f.open.At(c) && spot.Kind.Of(scene.Written, scene.Typed, scene.Note) > sure && offCentre(spot) < 0.25 {
				tallest = max(tallest, spot.Height)
			}
		}
		if tallest > 0 {
			heights = append(heights, tallest)
		}
	}
	if slices.Sort(heights); len(heights) >= 3 {
		t.height = max(heights[len(heights)*2/3], leastHeight)
	}
	return t
}

func offCentre(spot scene.Spot) float64 { return math.Hypot(spot.Offset().X-0.5, spot.Offset().Y-0.5) }

// entered returns the chance that a spot is an entry, and no note or clue. The network sees too little of the board to
// know how large its writer writes. Notes also stand aside.
func (t textReader) entered(spot scene.Spot) float64 {
	const noteHeight, steepness, mostLead, aside = 0.58, 18, 2.5, 0.12
	ink, note := spot.Kind.Of(scene.Written, scene.Typed), spot.Kind.Of(scene.Note)
	lead := min(max(math.Log((ink+1e-4)/(note+1e-4)), -mostLead), mostLead) + steepness*(spot.Height/t.height-noteHeight-max(offCentre(spot)-aside, 0))
	chance := (ink + note) / (1 + math.Exp(-lead))
	if !spot.InCorner() && offCentre(spot) < 0.35 {
		chance += spot.Kind.Of(scene.Clue)
	}
	if present := min(spot.Kind.Something(), 1); t.crowded && present > 0 && spot.Height > noteHeight*t.height {
		chance *= 1 + (amongMany(present)/present-1)*spot.Text.Something()
	}
	return chance
}

// cross is the letter that may be a note instead.
const cross = "X"

// lookAlikes are what handwriting cannot keep apart, unless only one of the two may be there.
var lookAlikes = map[string]string{
	"0": "O", "O": "0", "1": "I", "I": "1", "/": "1", "2": "Z", "Z": "2", "5": "S", "S": "5", "6": "G", "G": "6", "8": "B", "B": "8",
}

// tokens returns the chance of each token that some text stands for, multiplied by a share.
func (t textReader) tokens(text scene.Odds, share float64) map[string]float64 {
	const otherText, noText, lookAlike = 0.15, 0.4, 0.6
	weights := map[string]float64{illegible: noText * text.Of(scene.Nothing)}
	for _, g := range text {
		if token, ok := t.symbols[g.Value]; ok {
			weights[token] += g.Chance
		} else if token, ok := t.symbols[lookAlikes[g.Value]]; ok {
			weights[token] += lookAlike * g.Chance
		} else if g.Value == cross || g.Value == puzzle.Unused { // a note that the cell stays empty
			weights[scene.Nothing] += g.Chance
		} else if g.Value != scene.Nothing {
			weights[illegible] += otherText * g.Chance
		}
	}
	chances := map[string]float64{}
	for _, g := range scene.Rank(weights) {
		if g.Value != scene.Nothing {
			chances[g.Value] = share * g.Chance
		}
	}
	return chances
}

// add takes in the entry of a cell. Two entries side by side are one number where they can be, and otherwise rivals.
func (t textReader) add(e *evidence, c puzzle.Cell, unshaded float64) {
	spots := slices.DeleteFunc(slices.Clone(t.spots[c]), func(s scene.Spot) bool { return t.entered(s) < 0.5 })
	if len(spots) == 2 && t.symbols["10"] != "" && math.Abs(spots[0].Centre.Y-spots[1].Centre.Y) < t.height/3 {
		slices.SortFunc(spots, func(a, b scene.Spot) int { return cmp.Compare(a.Centre.X, b.Centre.X) })
		joined := map[string]float64{}
		for _, tens := range spots[0].Text {
			for _, units := range spots[1].Text {
				joined[tens.Value+units.Value] += tens.Chance * units.Chance
			}
		}
		e.add(asLine, t.tokens(scene.Rank(joined), t.entered(spots[0])*t.entered(spots[1])))
		return
	}
	for _, spot := range t.spots[c] {
		e.add(usual, t.tokens(spot.Text, unshaded*t.entered(spot)))
	}
}

// addPair takes in the two entries of a split cell, of which one may be given.
func (t textReader) addPair(e *evidence, c puzzle.Cell) {
	presence := func(s scene.Spot) float64 { return s.Kind.Of(scene.Written, scene.Typed, scene.Note, scene.Clue) }
	spots := slices.SortedStableFunc(slices.Values(t.spots[c]), func(a, b scene.Spot) int { return cmp.Compare(presence(b), presence(a)) })
	halves := [2]map[string]float64{{scene.Nothing: 1}, {scene.Nothing: 1}}
	for i, spot := range spots[:min(len(spots), 2)] {
		halves[i] = t.tokens(spot.Text, presence(spot))
		halves[i][scene.Nothing] = 1 - presence(spot)
	}
	chances, given := map[string]float64{}, t.print.At(c)
	for a, first := range halves[0] {
		for b, second := range halves[1] {
			switch token := pair(a, b); {
			case token == scene.Nothing, token == given:
			case a == illegible, b == illegible, given != puzzle.Empty && a != given && b != given, len(spots) > 2 && presence(spots[2]) > 0.5:
				chances[illegible] += first * second
			default:
				chances[token] += first * second
			}
		}
	}
	e.add(usual, chances)
}

// pair returns the token of a split cell, or what there is of it.
func pair(a, b string) string {
	if a == scene.Nothing || b == scene.Nothing {
		return a + b
	}
	x, errA := strconv.Atoi(a)
	if y, errB := strconv.Atoi(b); errA == nil && errB == nil {
		return puzzle.SplitDigits(x, y)
	}
	return puzzle.LetterPair(a, b)
}
