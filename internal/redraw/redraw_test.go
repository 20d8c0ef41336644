package redraw_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/paint"
	"github.com/gridlens/gridlens/internal/redraw"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

type chances = map[string]float64

// ruled returns a scene of empty cells with thin lines, 10 pixels a cell.
func ruled(rows, cols int) *scene.Scene {
	s := scene.Blank(rows, cols)
	s.Mesh = paint.Placement{Cell: 10}.Mesh(rows, cols)
	for c := range s.Cells(0) {
		for _, d := range puzzle.Directions() {
			s.Set(scene.Side(c, d), scene.Line, scene.Sure(scene.Thin))
		}
	}
	return s
}

func write(s *scene.Scene, x, y, height float64, kinds, texts chances) {
	s.Spots = append(s.Spots, scene.Spot{Centre: puzzle.Point{X: x, Y: y}, Width: height * 0.6, Height: height, Kind: scene.Rank(kinds), Text: scene.Rank(texts)})
}

func clue(s *scene.Scene, x, y, height float64, text string) {
	write(s, x, y, height, chances{scene.Clue: 1}, chances{text: 1})
}

func cell(row, col int) puzzle.Cell { return puzzle.Cell{Row: row, Col: col} }

var nothingBeside = mark.NewBoard(1, 1).Beside

// wantShapes checks all the shapes of one kind, each as its text and points, and with a star unless it is black.
func wantShapes(t *testing.T, d redraw.Drawing, kind puzzle.Kind, want ...string) {
	t.Helper()
	var got []string
	for _, shape := range d.Shapes {
		if shape.Kind != kind {
			continue
		}
		text := shape.Text + strings.Repeat("*", min(int(shape.Tone), 1))
		for _, p := range shape.Points {
			text += fmt.Sprintf("(%.3g,%.3g)", p.X, p.Y)
		}
		got = append(got, text)
	}
	if !slices.Equal(got, want) {
		t.Errorf("kind %d: got %q, want %q", kind, got, want)
	}
}

func wantDoubts(t *testing.T, d redraw.Drawing, want ...string) {
	t.Helper()
	var got []string
	for _, doubt := range d.Doubts {
		got = append(got, doubt.Message)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got the doubts %q, want %q", got, want)
	}
}

func TestTextTakesAnEvenPlaceAndAToneThatShows(t *testing.T) {
	s := ruled(2, 3)
	s.Set(scene.In(cell(0, 0)), scene.Shade, scene.Sure(scene.Black))
	s.Set(scene.In(cell(1, 0)), scene.Pointer, scene.Sure("left"))
	clue(s, 0.54, 0.47, 0.5, "7")
	clue(s, 1.2, 0.22, 0.25, "12")
	clue(s, 2.52, 0.24, 0.25, "1")
	clue(s, 2.26, 0.51, 0.25, "2")
	clue(s, 0.5, 1.6, 0.5, "3")
	write(s, 1.5, 1.5, 0.5, chances{scene.Clue: 1}, chances{"O": 0.6, "0": 0.4})
	for i, text := range []string{"4", "5", "6"} {
		clue(s, -0.4-0.6*float64(i), 1.45, 0.35, text)
	}
	d := redraw.Board(s, nothingBeside, nil)
	wantShapes(t, d, puzzle.Label, "7*(0.5,0.5)", "1(2.5,0.27)", "2(2.27,0.5)", "6(-2.5,1.5)", "5(-1.5,1.5)", "4(-0.5,1.5)", "0(1.5,1.5)")
	wantShapes(t, d, puzzle.CornerLabel, "12(1.5,0.5)")
	wantShapes(t, d, puzzle.ArrowLabel, "3(0.5,1.5)")
	wantDoubts(t, d)
}

func TestMarksInDoubtAreFlaggedWhetherOrNotTheyAreDrawn(t *testing.T) {
	s := ruled(2, 3)
	write(s, 0.5, 0.5, 0.5, chances{scene.Clue: 1}, chances{"3": 0.6, "8": 0.4})
	write(s, 1.5, 0.5, 0.5, chances{scene.Clue: 0.3, scene.Nothing: 0.7}, chances{"5": 1})
	s.Set(scene.Side(cell(1, 0), puzzle.Right), scene.Line, scene.Rank(chances{scene.Bold: 0.6, scene.Thin: 0.4}))
	s.Set(scene.In(cell(1, 2)), scene.Shape, scene.Sure(scene.Picture))
	d := redraw.Board(s, nothingBeside, nil)
	wantShapes(t, d, puzzle.Label, "◊(2.5,1.5)", "3(0.5,0.5)")
	wantShapes(t, d, puzzle.Border, "(1,1)(1,2)")
	wantDoubts(t, d, "the mark at row 1, column 1 could be 3 or 8", "the mark at row 1, column 2 could be nothing or 5",
		"the line to the right of the cell at row 2, column 1 could be bold or thin",
		"the figure at row 2, column 3 is of no kind that can be redrawn, and is shown as ◊")
	if !d.StandIns || d.Obscured {
		t.Errorf("got %+v", d)
	}
	if s.Set(scene.In(cell(1, 1)), scene.Hidden, scene.Sure(scene.Yes)); !redraw.Board(s, nothingBeside, nil).Obscured {
		t.Error("a hidden cell does not obscure the board")
	}
}

func TestHandwritingIsLeftOutUnlessItIsAllThereIs(t *testing.T) {
	s := ruled(1, 2)
	write(s, 0.5, 0.5, 0.5, chances{scene.Written: 1}, chances{"4": 1})
	wantShapes(t, redraw.Board(s, nothingBeside, nil), puzzle.Label, "4(0.5,0.5)")
	clue(s, 1.5, 0.5, 0.5, "2")
	d := redraw.Board(s, nothingBeside, nil)
	if wantShapes(t, d, puzzle.Label, "2(1.5,0.5)"); !d.Handwriting {
		t.Error("the drawing does not say that handwriting is left out")
	}
}

func TestANeighboursCluesAreNotThisBoards(t *testing.T) {
	s := ruled(2, 2)
	clue(s, -0.5, 0.5, 0.5, "2")
	clue(s, 3.5, 0.5, 0.5, "9")
	neighbour := paint.Placement{Origin: puzzle.Point{X: 30}, Cell: 10}.Mesh(2, 2)
	wantShapes(t, redraw.Board(s, nothingBeside, []puzzle.Mesh{neighbour}), puzzle.Label, "2(-0.5,0.5)")
}

func TestLinesTakeTheFormThatTheirEndsSuggest(t *testing.T) {
	s := ruled(3, 3)
	s.Set(scene.In(cell(0, 0)), scene.Shape, scene.Sure(scene.WhiteCircle))
	s.Set(scene.Side(cell(0, 0), puzzle.Right), scene.Link, scene.Sure(scene.Plain))
	s.Set(scene.Corner(cell(1, 2)), scene.FallingLink, scene.Sure(scene.Yes))
	s.Set(scene.In(cell(1, 2)), scene.Shape, scene.Sure(scene.Arrowhead))
	s.Set(scene.Side(cell(2, 0), puzzle.Right), scene.Link, scene.Sure(scene.Plain))
	s.Set(scene.Side(cell(2, 2), puzzle.Down), scene.Link, scene.Sure(scene.Backward))
	d := redraw.Board(s, nothingBeside, nil)
	wantShapes(t, d, puzzle.SumArrow, "(0.5,0.5)(1.5,0.5)(2.5,1.5)")
	wantShapes(t, d, puzzle.Band, "*(0.5,2.5)(1.5,2.5)")
	wantShapes(t, d, puzzle.Arrow, "(2.5,3.25)(2.5,2.75)")
	wantShapes(t, d, puzzle.Circle)
}

func TestColoursBecomeBordersUnlessAFigureMakesThem(t *testing.T) {
	s := ruled(1, 4)
	s.Set(scene.Side(cell(0, 0), puzzle.Right), scene.Tint, scene.Sure(scene.Yes))
	s.Set(scene.Side(cell(0, 2), puzzle.Right), scene.Tint, scene.Sure(scene.Yes))
	s.Set(scene.In(cell(0, 3)), scene.Shape, scene.Sure(scene.BlackCircle))
	wantShapes(t, redraw.Board(s, nothingBeside, nil), puzzle.Border, "(1,0)(1,1)")
}

func TestSideMaterialIsLaidOutAgain(t *testing.T) {
	beside := nothingBeside
	beside.Bars = func() mark.Bars { return mark.Bars{Lengths: []int{2, 1, 1}} }
	beside.WordList = func() (words []mark.Word) {
		for i, text := range []string{"ELM", "OAK", "ASH"} {
			words = append(words, mark.Word{At: cell(i, 6), Guesses: []mark.Guess{{Text: text, Confidence: 1 - 0.1*float64(i)}}})
		}
		return words
	}
	d := redraw.Board(ruled(4, 4), beside, nil)
	wantShapes(t, d, puzzle.Caption, "ELM(5,0.36)", "OAK(5,1.08)", "ASH(5,1.8)")
	wantShapes(t, d, puzzle.Square, "(0.25,4.75)", "(0.75,4.75)", "(1.75,4.75)", "(2.75,4.75)")
	if wantDoubts(t, d, "the listed word ASH may be misread"); d.To.X < 8 {
		t.Errorf("the original ends at %v, before its words", d.To)
	}
}

// printed lists the marks that can be printed, by the offset of their site from a cell's corner.
var printed = map[scene.Site]map[scene.Family][]string{
	{1, 1}: {
		scene.Shade: {scene.Grey, scene.Black}, scene.Pointer: {"up", "left"}, scene.Arm(puzzle.Down): {scene.Yes},
		scene.Slash: {scene.Rising, scene.Falling}, scene.Caged: {scene.Yes},
		scene.Shape: {
			scene.WhiteCircle, scene.GreyCircle, scene.BlackCircle, scene.WhiteSquare, scene.GreySquare, scene.BlackSquare, scene.Water, scene.Star,
			scene.MiddleDot, scene.SmallDisc, scene.Cross, scene.Plus, scene.Minus, scene.Arrowhead, scene.Picture, scene.Ship(puzzle.Left),
		},
	},
	{0, 1}: {
		scene.Line: {scene.Bold}, scene.Tint: {scene.Yes}, scene.Link: {scene.Plain, scene.Double, scene.Forward, scene.Backward},
		scene.Sign: {"up", "down", scene.Cross, scene.WhiteDot, scene.BlackDot, scene.Bar},
	},
	{0, 0}: {scene.Dot: {scene.Yes}, scene.Medal: {scene.Yes}, scene.RisingLink: {scene.Yes}, scene.FallingLink: {scene.Yes}},
}

func TestEveryPrintedMarkShows(t *testing.T) {
	blank := string(paint.Print().Draw(redraw.Board(ruled(3, 3), nothingBeside, nil).Shapes).SVG())
	for offset, families := range printed {
		for family, values := range families {
			for _, value := range values {
				s := ruled(3, 3)
				s.Set(scene.Site{2 + offset[0], 2 + offset[1]}, family, scene.Sure(value))
				if string(paint.Print().Draw(redraw.Board(s, nothingBeside, nil).Shapes).SVG()) == blank {
					t.Errorf("%s %q is dropped", family, value)
				}
			}
		}
	}
}

func TestAnyJumbleOfMarksGivesALink(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	kinds := []string{scene.Clue, scene.Typed, scene.Note, scene.Count, scene.Circled, "dart up", "chevron left"}
	var marks []scene.Mark
	for offset, families := range printed {
		for family, values := range families {
			for _, value := range values {
				marks = append(marks, scene.Mark{Key: scene.Key{Site: offset, Family: family}, Odds: scene.Sure(value)})
			}
		}
	}
	slices.SortFunc(marks, func(a, b scene.Mark) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
	for trial := range 100 {
		s := ruled(1+random.IntN(4), 1+random.IntN(4))
		for range 40 {
			m, chance := marks[random.IntN(len(marks))], random.Float64()
			s.Set(scene.Site{m.Site[0] + 2*(random.IntN(6)-1), m.Site[1] + 2*(random.IntN(6)-1)}, m.Family, scene.Rank(chances{m.Odds.Best(): chance, scene.Nothing: 1 - chance}))
			write(s, 8*random.Float64()-2, 8*random.Float64()-2, 0.2+random.Float64()/2, chances{kinds[random.IntN(len(kinds))]: 1}, chances{"12": chance, scene.Nothing: 1 - chance})
		}
		d := redraw.Board(s, nothingBeside, nil)
		if _, err := link.PenpaAsDrawn(link.About{}, d.Shapes, nil); err != nil || len(paint.Print().Draw(d.Shapes)) == 0 {
			t.Fatalf("trial %d: %v", trial, err)
		}
	}
}
