package scene_test

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

func TestASceneSurvivesSaving(t *testing.T) {
	s, c := scene.Blank(2, 3), puzzle.Cell{Row: 1, Col: 2}
	s.Set(scene.Side(c, puzzle.Left), scene.Line, scene.Rank(map[string]float64{scene.Bold: 3, scene.Thin: 1}))
	s.Spots = []scene.Spot{{Centre: c.Centre(), Width: 0.3, Height: 0.5, Kind: scene.Sure(scene.Written), Text: scene.Sure("7")}}
	data, err := json.Marshal(s)
	again := new(scene.Scene)
	if err != nil || json.Unmarshal(data, again) != nil || !reflect.DeepEqual(s, again) {
		t.Fatalf("%s comes back as %+v (%v)", data, again, err)
	}
	if got := again.At(scene.Side(c.Step(puzzle.Left), puzzle.Right), scene.Line).Of(scene.Bold); got != 0.75 {
		t.Errorf("the line is bold with a chance of %v", got)
	}
}

func TestSitesLeadBackToTheirCells(t *testing.T) {
	for c := range scene.New(3, 3).Cells(scene.Margin) {
		for _, d := range []puzzle.Direction{puzzle.Right, puzzle.Down} {
			if side := scene.Side(c, d); !side.IsEdge() || side.Cell() != c || side.Across() != d || side != scene.Side(c.Step(d), d.Opposite()) {
				t.Errorf("the side %v of %v is %v", d, c, side)
			}
		}
		if in, corner := scene.In(c), scene.Corner(c); in.IsEdge() || corner.IsEdge() || in.Cell() != c || corner.Cell() != c || in.Point() != c.Centre() {
			t.Errorf("%v has the sites %v and %v", c, in, corner)
		}
	}
}

func TestOddsAreInOrderAndAddUpToOneAtMost(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		weights := map[string]float64{}
		for _, value := range []string{scene.Nothing, "0", "O", "7", "12", "K"} {
			weights[value] = random.ExpFloat64() * float64(random.IntN(3))
		}
		all := scene.Rank(weights)
		for _, odds := range []scene.Odds{all, all.Among(func(text string) bool { return text < "A" })} {
			total, last := 0.0, 1.0
			for _, g := range odds {
				if total += g.Chance; g.Chance <= 0 || g.Chance > last || total > 1+1e-9 {
					t.Fatalf("%v gives %v", weights, odds)
				}
				last = g.Chance
			}
		}
	}
}

func TestTextOfTheWrongKindStaysUnlikely(t *testing.T) {
	digits := func(text string) bool { return text < "A" }
	if got := scene.Sure("O").Among(digits); got.Of("0") != 1 {
		t.Errorf("an O among digits is %v", got)
	}
	if got := scene.Rank(map[string]float64{"K": 0.999, "4": 0.001}).Among(digits); got.Of("4") > 0.02 {
		t.Errorf("a K among digits is %v", got)
	}
}

func TestAStretchRunsAsFarAsItsColour(t *testing.T) {
	s := scene.Blank(3, 7)
	for col := 1; col < 6; col++ {
		s.Set(scene.Side(puzzle.Cell{Col: col}, puzzle.Up), scene.Portal, scene.Sure(scene.Yes))
	}
	got := s.Stretches([]scene.Marker{{puzzle.Point{X: 4.05}, "dart", puzzle.Left}, {puzzle.Point{X: 3, Y: 0.03}, "dart", puzzle.Left}})
	if e := got[0].Extents[0]; len(got) != 1 || got[0].Count != 2 || got[0].Form != "dart" || e.From != (puzzle.Cell{Col: 6}) || e.To != (puzzle.Cell{Col: 1}) {
		t.Errorf("got %v", got)
	}
}

func TestAStretchWhoseColourHardlyShowsIsAWholeSide(t *testing.T) {
	s := scene.Blank(3, 7)
	for col := range 7 {
		s.Set(scene.Side(puzzle.Cell{Col: col}, puzzle.Up), scene.Portal, scene.Rank(map[string]float64{scene.Yes: 1, scene.Nothing: 4}))
	}
	if got := s.Stretches([]scene.Marker{{puzzle.Point{X: 3.5}, "dart", puzzle.Right}}); got[0].Extents[0].Length() != 7 {
		t.Errorf("got %v", got)
	}
}
