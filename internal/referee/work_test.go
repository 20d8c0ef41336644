package referee_test

import (
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/referee"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/internal/written"
	"github.com/gridlens/gridlens/puzzle"
)

// handmade returns the scene that a faultless network would see of some shapes of an answer, were they drawn by hand.
func handmade(spec puzzle.Spec, shapes []puzzle.Shape) *scene.Scene {
	s := sketch{scene.Blank(len(spec.Grid), len(strings.Fields(spec.Grid[0])))}
	for _, shape := range shapes {
		c := scene.Spot{Centre: shape.Points[0]}.Cell()
		switch {
		case shape.Tone == puzzle.Ice, shape.Kind == puzzle.GridLine:
		case shape.Kind == puzzle.Label:
			s.Spots = append(s.Spots, scene.Spot{Centre: shape.Points[0], Height: 0.5, Kind: scene.Sure(scene.Written), Text: scene.Sure(strings.ReplaceAll(shape.Text, "−", "-"))})
		case shape.Kind == puzzle.Path && shape.Points[0] == c.Corner():
			middle := shape.Points[0].Toward(shape.Points[1], 0.5)
			s.Set(scene.Site{int(2 * middle.Y), int(2 * middle.X)}, scene.Stroke, scene.Sure(scene.Along))
		case shape.Kind == puzzle.Path:
			if end := (scene.Spot{Centre: shape.Points[1]}).Cell(); shape.Points[1] == end.Centre() { // not where it leaves the board
				s.Set(scene.Between(c, end), scene.Stroke, scene.Sure(scene.Across))
			}
		case shape.Kind == puzzle.BridgeLine:
			b := puzzle.Bridge{From: c, To: scene.Spot{Centre: shape.Points[1]}.Cell()}
			for _, from := range append(b.Over(), c) {
				edge := scene.Side(from, b.Direction())
				s.Set(edge, scene.Stroke, scene.Sure(map[bool]string{true: scene.Across, false: scene.Double}[s.At(edge, scene.Stroke) == nil]))
			}
		case shape.Kind == puzzle.Circle && shape.Tone == puzzle.White:
			s.Set(scene.In(c), scene.Scribble, scene.Sure(scene.Ring))
		case shape.Kind == puzzle.Star, shape.Kind >= puzzle.Tent:
			s.Set(scene.In(c), scene.Scribble, scene.Sure(scene.Figure))
		default:
			s.Set(scene.In(c), scene.Scribble, scene.Sure(scene.Shading))
		}
	}
	return s.Scene
}

func TestEveryGenresAnswerIsReadFromWhatItDraws(t *testing.T) {
	var names []string
	for _, g := range genre.All() {
		names = append(names, g.Name)
	}
	for _, v := range genre.Variants() {
		names = append(names, v.Name)
	}
	for _, name := range names {
		spec, err := genre.Example(name)
		if err != nil {
			t.Fatal(err)
		}
		truth, err := puzzletest.NewTruth(t.Context(), name, spec)
		if err != nil {
			t.Fatal(err)
		}
		judge := func(shapes []puzzle.Shape) written.Verdict {
			work, err := written.Read(handmade(truth.Spec, shapes), truth.Puzzle, truth.Spec)
			if err != nil {
				t.Fatal(err)
			}
			return work.Judge(truth.Answer)
		}
		if v := judge(nil); v.Status != puzzle.StatusBlank {
			t.Errorf("%s: a bare board is %s: %s", name, v.Status, v.Message)
		}
		v := judge(truth.Puzzle.Draw(truth.Answer))
		if v.Status != puzzle.StatusRight {
			t.Errorf("%s: the solution is %s: %s", name, v.Status, v.Message)
		}
		if rules := genre.Check(t.Context(), puzzle.Attempt{Puzzle: truth.Spec, Solution: &v.Written}); rules.Status != puzzle.OutcomeRight && name != "black-ice" && name != "jigsaw-loop" {
			t.Errorf("%s: what is written is %s: %v", name, rules.Status, rules.Violations)
		}
	}
}

func TestShadingByHandStopsNoPuzzleUntilItIsFinished(t *testing.T) {
	spec, err := genre.Example("nurikabe")
	if err != nil {
		t.Fatal(err)
	}
	truth, err := puzzletest.NewTruth(t.Context(), "", spec)
	if err != nil {
		t.Fatal(err)
	}
	shaded := truth.Answer.Cells.Where(func(token string) bool { return token == puzzle.Shaded })
	for count, want := range map[int][2]puzzle.Status{
		len(shaded) / 2: {puzzle.StatusUnique, puzzle.StatusPartial},
		len(shaded):     {puzzle.StatusAnswered, puzzle.StatusRight},
	} {
		s := sketchOf(spec.Grid...)
		for _, c := range shaded[:count] {
			s.with(scene.In(c), scene.Scribble, chances{scene.Shading: 1})
		}
		board, given := mark.View([]*scene.Scene{s.Scene}), puzzle.Spec{Genre: spec.Genre}
		solved, _, _ := referee.ReadStarted(t.Context(), board, given)
		wantRecord(t, solved, want[0], "")
		checked, _, marks := referee.Check(t.Context(), board, given)
		if wantRecord(t, checked, want[1], ""); len(marks) != count {
			t.Errorf("got %d marks, want %d", len(marks), count)
		}
	}
}
