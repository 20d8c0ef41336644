package transcribe

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// Lists reads the numbers that run out from each lane of the top or left side, however far, in the order of reading.
func (t *Transcript) Lists(side puzzle.Direction, highest int) [][]string {
	const widestGap = 1.6 // cells, from one number to the next
	t.ClaimAll(AllOutside)
	cells := t.Scene.Lane(side, 1)
	lists := make([][]string, len(cells))
	for i, spots := range t.spotsAlong(side) {
		reached := 0.0
		var before *spot
		for n, s := range spots {
			out, _ := t.beyond(s, side)
			if out > reached+widestGap {
				break
			}
			key := Key{cells[i], fmt.Sprintf("number %d from the board", n+1)}
			numbers := t.listed(key, s, highest)
			if numbers == nil {
				continue
			}
			if side == puzzle.Left && before != nil && t.runTogether(key, s, before) {
				numbers[len(numbers)-1], lists[i] = numbers[len(numbers)-1]+lists[i][0], lists[i][1:]
			}
			lists[i], reached, before = append(numbers, lists[i]...), out, s
		}
		if t.Scene.At(scene.In(cells[i]), scene.Hidden).Of(scene.Yes) > mayHide {
			t.Caveat(cells[i], "glare, a finger or something else may hide a clue %s", t.Place(cells[i]))
		}
	}
	return lists
}

// spotsAlong returns what may be print in line with each lane of a side, nearest first.
func (t *Transcript) spotsAlong(side puzzle.Direction) [][]*spot {
	lanes := make([][]*spot, len(t.Scene.Lane(side, 1)))
	for _, s := range t.spots {
		out, _ := t.beyond(s, side)
		along := [2]float64{s.Centre.X, s.Centre.Y}[side%2]
		if lane := math.Floor(along); out > 0 && lane >= 0 && int(lane) < len(lanes) && math.Abs(along-lane-0.5) < 0.4 && t.printed(s) >= leastPresent {
			lanes[int(lane)] = append(lanes[int(lane)], s)
		}
	}
	for _, spots := range lanes {
		slices.SortStableFunc(spots, func(a, b *spot) int { return cmp.Compare(b.Centre.X+b.Centre.Y, a.Centre.X+a.Centre.Y) })
	}
	return lanes
}

// listed reads one spot of a list. Digits that stand close may be several numbers.
func (t *Transcript) listed(key Key, s *spot, highest int) []string {
	const parted = 0.03 // the chance of that, where they could be one
	text, legible := t.symbol(key, s, Alphabet{High: 99999})
	switch {
	case !legible:
		t.Problem(key.Cell, "could not read a number %s", t.Place(key.Cell))
		return nil
	case text == puzzle.Empty:
		return nil
	}
	digits := strings.Split(text, "")
	if len(digits) > 1 && !slices.Contains(digits, "0") &&
		(!Digits(highest).has(text) || t.Is(Key{key.Cell, key.Part + ", " + text + ","}, parted, "several numbers", "one")) {
		return digits
	}
	return []string{text}
}

// runTogether decides whether two digits of a row are one number.
func (t *Transcript) runTogether(key Key, left, right *spot) bool {
	const near, likely = 0.35, 0.2 // a share of their height, and a chance
	gap := right.Centre.X - left.Centre.X - (left.Width+right.Width)/2
	single := len(left.Text.Best()) == 1 && len(right.Text.Best()) == 1
	return single && (right.Text.Best() == "0" || gap < near*left.Height && t.Is(Key{key.Cell, key.Part + ", with the next,"}, likely, "one number", "two"))
}
