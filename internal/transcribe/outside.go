package transcribe

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// beyond returns how far a spot's middle is from one side of the board, and how far its ink reaches.
func (t *Transcript) beyond(s *spot, side puzzle.Direction) (middle, reach float64) {
	middle = [4]float64{-s.Centre.Y, s.Centre.X - float64(t.Scene.Cols), s.Centre.Y - float64(t.Scene.Rows), -s.Centre.X}[side]
	return middle, middle + [2]float64{s.Height, s.Width}[side%2]/2
}

// outsideSpots returns, for each lane of a side, the likeliest text that stands in line with it at a depth from 1, or nil.
func (t *Transcript) outsideSpots(side puzzle.Direction, depth int) []*spot {
	lanes, nearest := make([][]*spot, len(t.Scene.Lane(side, 1))), math.Inf(1)
	for i, c := range t.Scene.Lane(side, 1) {
		for _, s := range slices.Concat(t.spotsIn[c], t.spotsIn[c.Step(side)]) {
			if along := [2]float64{s.Offset().X, s.Offset().Y}[side%2]; math.Abs(along-0.5) < 0.35 && (!s.claimed || s.Kind.Best() != scene.Count) {
				lanes[i] = append(lanes[i], s)
				if middle, _ := t.beyond(s, side); t.printed(s) > 0.5 {
					nearest = min(nearest, middle)
				}
			}
		}
	}
	slack := 0.0
	if nearest > 0.8 && nearest < 1.2 { // Some printers set the first row a whole cell from the frame.
		slack = 0.5
	}
	spots := make([]*spot, len(lanes))
	for i, lane := range lanes {
		for _, s := range lane {
			middle, _ := t.beyond(s, side)
			if int(max(middle-slack, 0))+1 == depth && t.printed(s) >= leastPresent && (spots[i] == nil || t.printed(s) > t.printed(spots[i])) {
				spots[i] = s
			}
		}
	}
	return spots
}

// OutsideNumbers counts the numbers along one side, at a depth from 1.
func (t *Transcript) OutsideNumbers(side puzzle.Direction, depth int) (count int) {
	for _, s := range t.outsideSpots(side, depth) {
		if s == nil || t.printed(s) < 0.5 {
			continue
		}
		if _, err := strconv.Atoi(s.Text.Best()); err == nil {
			count++
		}
	}
	return count
}

// outsideClues is OutsideNumbers, with single letters too if the genre has them.
func (t *Transcript) outsideClues(side puzzle.Direction, depth int) int {
	count := t.OutsideNumbers(side, depth)
	for _, s := range t.outsideSpots(side, depth) {
		if t.lettered && s != nil && t.printed(s) >= 0.5 && Letters(Capitals).has(s.Text.Best()) {
			count++
		}
	}
	return count
}

// numbersLanes reports whether a side merely numbers the rows or columns.
func (t *Transcript) numbersLanes(side puzzle.Direction) bool {
	for i, s := range t.outsideSpots(side, 1) {
		if s == nil || s.Text.Best() != strconv.Itoa(i+1) {
			return false
		}
	}
	return true
}

// OutsideRow reads the clues along one side.
func (t *Transcript) OutsideRow(side puzzle.Direction, depth int, a Alphabet) []string {
	t.ClaimAll(AllOutside)
	t.lettered = a.Letters != ""
	cells, used, cut := t.Scene.Lane(side, depth), t.outsideClues(side, depth) > 0, false
	tokens := slices.Repeat([]string{puzzle.Empty}, len(cells))
	spots := t.outsideSpots(side, depth)
	for i, s := range spots {
		c, legible := cells[i], true
		if s != nil && (a.has(s.Text.Best()) || !t.outOfLine(s, spots, side)) {
			tokens[i], legible = t.symbol(Key{c, "clue"}, s, a)
			_, reach := t.beyond(s, side)
			// A picture may be cropped right to the ink, if that fills its lane.
			if reach > float64(depth)-0.3 {
				reach -= 0.1
			}
			cut = cut || t.printed(s) > 0.5 && t.Scene.Room[side] < min(reach, scene.Margin)
		}
		cut = cut || used && tokens[i] == puzzle.Empty && t.Likely(c, scene.Unseen) == scene.Most
		switch hidden := t.Scene.At(scene.In(c), scene.Hidden).Of(scene.Yes); {
		case hidden > 0.5 && used:
			t.Problem(c, "glare, a finger or something else hides the clue %s", t.Place(c))
		case hidden > mayHide:
			t.Caveat(c, "glare, a finger or something else may hide a clue %s", t.Place(c))
		case !legible:
			t.Problem(c, "could not read the clue %s", t.Place(c))
		}
	}
	if cut {
		t.CluesCutOff(side)
	}
	return tokens
}

// outOfLine reports whether a spot stands well beyond the other clues of its side, as the label of an answer key's arrow does.
func (t *Transcript) outOfLine(s *spot, row []*spot, side puzzle.Direction) bool {
	const far = 0.25 // cells
	own, _ := t.beyond(s, side)
	others := slices.DeleteFunc(slices.Clone(row), func(other *spot) bool { return other == nil || other == s || t.printed(other) < 0.5 })
	return len(others) > 1 && !slices.ContainsFunc(others, func(other *spot) bool {
		middle, _ := t.beyond(other, side)
		return own-middle < far
	})
}

// OutOfView reports whether a side shows no clues at a depth, but the picture ends too soon to be sure that it has none.
func (t *Transcript) OutOfView(side puzzle.Direction, depth int) bool {
	return t.Scene.Room[side] < float64(depth)-0.35 && t.outsideClues(side, depth) == 0
}

// CluesCutOff reports that the picture's edge takes the clues of one side.
func (t *Transcript) CluesCutOff(side puzzle.Direction) {
	t.Problem(t.Scene.Lane(side, 1)[0], "the clues are cut off %s", sideNames[side])
	t.CutOff = append(t.CutOff, t.Problems[len(t.Problems)-1])
}

// Sides reads one row of clues on each side.
func (t *Transcript) Sides(a Alphabet) {
	for _, side := range puzzle.Directions() {
		t.SetSide(side, t.OutsideRow(side, 1, a))
	}
	t.AllSidesInView()
}

// AllSidesInView reports the sides whose clues may lie outside the picture, for a genre that has them all round.
func (t *Transcript) AllSidesInView() {
	anywhere := t.Spec.Top+t.Spec.Right+t.Spec.Bottom+t.Spec.Left != ""
	for _, side := range puzzle.Directions() {
		t.missSide(side, anywhere)
	}
}

// missSide reports a side that is out of view. If the board has no outside clues at all, it may well be whole.
func (t *Transcript) missSide(side puzzle.Direction, othersHaveClues bool) {
	switch {
	case !t.OutOfView(side, 1):
	case othersHaveClues:
		t.CluesCutOff(side)
	default:
		t.Caveat(t.Scene.Lane(side, 1)[0], "clues may be cut off %s", sideNames[side])
	}
}

// SetSide stores the clues of a side, unless all are empty.
func (t *Transcript) SetSide(side puzzle.Direction, tokens []string) {
	if slices.ContainsFunc(tokens, func(token string) bool { return strings.Trim(token, "./") != "" }) {
		*t.Spec.Side(side) = strings.Join(tokens, " ")
	}
}

// LaneClues is Sides for a genre in which a clue means the same from either end, and is written at the top or left.
func (t *Transcript) LaneClues(a Alphabet) {
	sides := []puzzle.Direction{puzzle.Up, puzzle.Left}
	for _, side := range sides {
		// Opposite a full row of clues, a stray number or two belong to a title or a toolbar.
		row := func(side puzzle.Direction) []string {
			if lanes := len(t.Scene.Lane(side, 1)); t.OutsideNumbers(side.Opposite(), 1) == lanes && 3*t.OutsideNumbers(side, 1) < lanes {
				return slices.Repeat([]string{puzzle.Empty}, lanes)
			}
			return t.OutsideRow(side, 1, a)
		}
		near, far := row(side), row(side.Opposite())
		for i, token := range far {
			switch {
			case near[i] == puzzle.Empty:
				near[i] = token
			case token != puzzle.Empty && token != near[i]:
				t.Problem(t.Scene.Lane(side, 1)[i], "the clues at the two ends of this line differ")
			}
		}
		t.SetSide(side, near)
	}
	for _, side := range sides {
		if *t.Spec.Side(side) == "" {
			t.missSide(side, t.Spec.Top+t.Spec.Left != "")
			t.missSide(side.Opposite(), t.Spec.Top+t.Spec.Left != "")
		}
	}
}
