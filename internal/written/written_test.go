package written_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/internal/written"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
)

type chances = map[string]float64

// sheet is a scene of a puzzle, built by hand.
type sheet struct {
	*scene.Scene
	t        *testing.T
	puzzle   puzzle.Puzzle
	spec     puzzle.Spec
	solution puzzle.Answer
}

func sheetOf[P puzzle.Puzzle](t *testing.T, read func(puzzle.Spec) (P, error), spec puzzle.Spec, solution puzzle.Solution) sheet {
	t.Helper()
	p, err := read(spec)
	if err != nil {
		t.Fatal(err)
	}
	answer, err := parse.Answer(p, solution)
	if err != nil {
		t.Fatal(err)
	}
	return sheet{scene.Blank(len(spec.Grid), len(strings.Fields(spec.Grid[0]))), t, p, spec, answer}
}

func cell(row, col int) puzzle.Cell { return puzzle.Cell{Row: row, Col: col} }

func (s sheet) spot(at puzzle.Point, height float64, kind string, text chances) sheet {
	s.Spots = append(s.Spots, scene.Spot{Centre: at, Width: 0.6 * height, Height: height, Kind: scene.Sure(kind), Text: scene.Rank(text)})
	return s
}

// write fills cells from rows of characters: digits, # for shading, o for a ring, * for a figure and x for a cross.
func (s sheet) write(rows ...string) sheet {
	for row, text := range rows {
		for col, character := range text {
			if value, ok := map[rune]string{'#': scene.Shading, 'o': scene.Ring, '*': scene.Figure, 'x': scene.Cross}[character]; ok {
				s.Set(scene.In(cell(row, col)), scene.Scribble, scene.Sure(value))
			} else if character != '.' {
				s.spot(cell(row, col).Centre(), 0.6, scene.Written, chances{string(character): 1})
			}
		}
	}
	return s
}

// draw makes a mark on one side of each of some cells.
func (s sheet) draw(family scene.Family, value string, side puzzle.Direction, cells ...puzzle.Cell) sheet {
	for _, c := range cells {
		s.Set(scene.Side(c, side), family, scene.Sure(value))
	}
	return s
}

func (s sheet) want(status puzzle.Status, mistakes ...puzzle.Cell) written.Verdict {
	s.t.Helper()
	work, err := written.Read(s.Scene, s.puzzle, s.spec)
	if err != nil {
		s.t.Fatal(err)
	}
	v := work.Judge(s.solution)
	if v.Status != status || !slices.Equal(v.Mistakes, mistakes) {
		s.t.Errorf("got %s at %v (%s), want %s at %v", v.Status, v.Mistakes, v.Message, status, mistakes)
	}
	return v
}

func latin(t *testing.T) sheet {
	t.Helper()
	return sheetOf(t, parse.Skyscrapers, puzzle.Spec{Genre: "skyscrapers", Grid: []string{"1 . .", ". . .", ". . ."}, Top: "3 . .", Left: "3 . ."},
		puzzle.Solution{Grid: []string{"1 2 3", "2 3 1", "3 1 2"}})
}

func TestEntries(t *testing.T) {
	latin(t).want(puzzle.StatusBlank)
	latin(t).write(".23", "2..").want(puzzle.StatusPartial)
	latin(t).write(".23", "2.3").want(puzzle.StatusWrong, cell(1, 2))
	if v := latin(t).write(".23", "231", "312").want(puzzle.StatusRight); !slices.Equal(v.Written.Grid, []string{"1 2 3", "2 3 1", "3 1 2"}) {
		t.Errorf("written is %q", v.Written.Grid)
	}
}

func TestTheSolutionDoesNotSettleADoubt(t *testing.T) {
	last := cell(2, 2).Centre()
	for _, text := range []chances{{"2": 0.6, "3": 0.4}, {"2": 0.4, "3": 0.6}, {"2": 0.05, "3": 0.95}, {"": 1}} {
		v := latin(t).write(".23", "231", "31.").spot(last, 0.6, scene.Written, text).want(puzzle.StatusUnreadable)
		if len(v.Doubts) != 1 || v.Doubts[0].Cell != cell(2, 2) || len(v.Marks) != 7 {
			t.Errorf("%v gives the doubts %v and the marks %v", text, v.Doubts, v.Marks)
		}
	}
}

func TestADoubtMattersOnlyIfTheVerdictDependsOnIt(t *testing.T) {
	last := cell(2, 2).Centre()
	latin(t).write(".21", "231", "31.").spot(last, 0.6, scene.Written, chances{"2": 0.5, "3": 0.5}).want(puzzle.StatusWrong, cell(0, 2))
	latin(t).write(".23", "231", "31.").spot(last, 0.6, scene.Written, chances{"1": 0.5, "3": 0.5}).want(puzzle.StatusWrong, cell(2, 2))
}

func TestNotesAreNoEntries(t *testing.T) {
	corner := cell(2, 2).Corner().Add(0.2, 0.2)
	latin(t).spot(corner, 0.2, scene.Note, chances{"1": 1}).want(puzzle.StatusBlank)
	latin(t).write(".23", "231").spot(corner, 0.2, scene.Written, chances{"1": 1}).want(puzzle.StatusPartial)
	latin(t).write(".23", "231", "312").spot(corner, 0.2, scene.Note, chances{"1": 1}).want(puzzle.StatusRight)
}

func TestAHiddenOrErasedCellIsNoGap(t *testing.T) {
	for family, value := range map[scene.Family]string{scene.Hidden: scene.Yes, scene.Scribble: scene.Erasure} {
		s := latin(t).write(".23", "231", "31.")
		s.Set(scene.In(cell(2, 2)), family, scene.Sure(value))
		s.want(puzzle.StatusUnreadable)
	}
}

func TestShading(t *testing.T) {
	nurikabe := func() sheet {
		return sheetOf(t, parse.Nurikabe, puzzle.Spec{Genre: "nurikabe", Grid: []string{"2 . . .", ". . . 3", ". 1 . .", ". . . ."}},
			puzzle.Solution{Grid: []string{". . # .", "# # # .", "# . # .", "# # # #"}})
	}
	nurikabe().write("..#.", "###.", "#.#.", "####").want(puzzle.StatusRight)
	nurikabe().write(".x#x", "###.", "#.#o", "####").want(puzzle.StatusRight)
	nurikabe().write("..#.", "###.", "#.##", "####").want(puzzle.StatusWrong, cell(2, 3))
	nurikabe().write("..#.", "#x#.").want(puzzle.StatusPartial)
	nurikabe().write(".x.x").want(puzzle.StatusBlank)
	nurikabe().write("#.#.", "###.", "#.#.", "####").want(puzzle.StatusUnreadable) // over a clue
	nurikabe().write("..x.", "xxx.", "x.x.", "xxxx").want(puzzle.StatusUnreadable)
	nurikabe().write(".#.#", "....", "...#").want(puzzle.StatusUnreadable) // the islands are shaded instead
	nurikabe().draw(scene.Stroke, scene.Across, puzzle.Right, cell(3, 0), cell(3, 1), cell(3, 2), cell(1, 0)).want(puzzle.StatusUnreadable)
}

func TestNumbersAndBordersStandInForEachOther(t *testing.T) {
	fillomino := func() sheet {
		return sheetOf(t, parse.Fillomino, puzzle.Spec{Genre: "fillomino", Grid: []string{"4 . 2", ". . ."}},
			puzzle.Solution{Grid: []string{"4 4 2", "4 4 2"}, Regions: []string{"a a b", "a a b"}})
	}
	fillomino().write(".4.", "442").want(puzzle.StatusRight)
	fillomino().draw(scene.Stroke, scene.Along, puzzle.Right, cell(0, 1), cell(1, 1)).want(puzzle.StatusRight)
	fillomino().write(".4.").draw(scene.Stroke, scene.Along, puzzle.Right, cell(1, 1)).want(puzzle.StatusRight)
	fillomino().write(".4.").want(puzzle.StatusPartial)
}

func TestAPathNeedNotBeDrawnOverArrows(t *testing.T) {
	in, out := puzzle.Move{Cell: cell(0, 0), Direction: puzzle.Right}, puzzle.Move{Cell: cell(1, 2), Direction: puzzle.Right}
	spec := puzzle.Spec{Genre: "icebarn", Grid: []string{". ~ .", ". . ."}, In: &in, Out: &out, Arrows: []puzzle.Move{{Cell: cell(0, 1), Direction: puzzle.Right}}}
	solution := puzzle.Solution{Lines: []string{"──┐", "..└"}}
	for family, value := range map[scene.Family]string{scene.Stroke: scene.Across, scene.Link: scene.Plain} {
		s := sheetOf(t, parse.Icebarn, spec, solution).draw(scene.Link, scene.Forward, puzzle.Right, cell(0, 1))
		s.want(puzzle.StatusBlank)
		s.draw(family, value, puzzle.Right, cell(0, 0)).want(puzzle.StatusPartial)
		if v := s.draw(family, value, puzzle.Down, cell(0, 2)).want(puzzle.StatusRight); !slices.Equal(v.Written.Lines, solution.Lines) {
			t.Errorf("written is %q", v.Written.Lines)
		}
		s.draw(family, value, puzzle.Down, cell(0, 0)).want(puzzle.StatusUnreadable) // A lone spur may be a misreading.
		s.Set(scene.Side(cell(0, 2), puzzle.Down), family, nil)
		s.draw(scene.Stroke, scene.Across, puzzle.Down, cell(0, 0)).want(puzzle.StatusWrong, cell(0, 0), cell(1, 0))
	}
}

func TestASingleBridgeMayYetBeDoubled(t *testing.T) {
	s := sheetOf(t, parse.Hashi, puzzle.Spec{Genre: "hashi", Grid: []string{"3 . 2", ". . .", "1 . ."}},
		puzzle.Solution{Bridges: []puzzle.Bridge{{From: cell(0, 0), To: cell(0, 2), Count: 2}, {From: cell(0, 0), To: cell(2, 0), Count: 1}}})
	s.draw(scene.Stroke, scene.Across, puzzle.Down, cell(0, 0), cell(1, 0))
	s.draw(scene.Stroke, scene.Across, puzzle.Right, cell(0, 0), cell(0, 1)).want(puzzle.StatusPartial)
	s.draw(scene.Stroke, scene.Double, puzzle.Right, cell(0, 0), cell(0, 1)).want(puzzle.StatusRight)
	s.draw(scene.Stroke, scene.Double, puzzle.Down, cell(0, 0), cell(1, 0)).want(puzzle.StatusWrong, cell(0, 0), cell(2, 0))
}

func TestASceneOfAnotherSizeIsRefused(t *testing.T) {
	s := latin(t)
	if _, err := written.Read(scene.Blank(4, 3), s.puzzle, s.spec); err == nil {
		t.Error("it was read")
	}
}

func TestASymbolThatIsMostlyMisreadIsTheWritersOwn(t *testing.T) {
	latin(t).write(".13", "131", "312").want(puzzle.StatusUnreadable)
}

func TestACrossAmongLettersIsANote(t *testing.T) {
	scrabble := func() sheet {
		return sheetOf(t, parse.Scrabble, puzzle.Spec{Genre: "scrabble", Grid: []string{"A . .", ". . ."}, Words: []string{"AXE", "AT"}},
			puzzle.Solution{Grid: []string{"A X E", "T . ."}})
	}
	scrabble().write(".XE", "TXX").want(puzzle.StatusRight)
	scrabble().write(".XE", "X..").want(puzzle.StatusUnreadable)
	latin(t).write(".23", "23X").want(puzzle.StatusPartial)
}

func TestANumberOfTwoDigitsIsNeverBlamed(t *testing.T) {
	for text, want := range map[string]puzzle.Status{"12": puzzle.StatusRight, "11": puzzle.StatusUnreadable, "2": puzzle.StatusUnreadable} {
		sheetOf(t, parse.Hidato, puzzle.Spec{Genre: "hidato", Grid: []string{"1 2 3 4", "8 7 6 5", "9 10 11 ."}},
			puzzle.Solution{Grid: []string{"1 2 3 4", "8 7 6 5", "9 10 11 12"}}).spot(cell(2, 3).Centre(), 0.6, scene.Written, chances{text: 1}).want(want)
	}
}

func TestAZigzagThatPassesForALetterOrWavesIsNoGap(t *testing.T) {
	islands := func() sheet {
		return sheetOf(t, parse.Nurikabe, puzzle.Spec{Genre: "nurikabe", Grid: []string{"1 . . . . 1"}}, puzzle.Solution{Grid: []string{". # # # # ."}})
	}
	islands().write(".###").want(puzzle.StatusPartial)
	islands().write(".###W").want(puzzle.StatusUnreadable)
	waves := islands().write(".###")
	waves.Set(scene.In(cell(0, 4)), scene.Shape, scene.Sure(scene.Water))
	waves.want(puzzle.StatusUnreadable)
}

func TestABoardThatIsAllCluesHasNoAnswerToRead(t *testing.T) {
	rows := []string{"1 2 3 4", "3 4 1 2", "2 1 4 3", "4 3 2 1"}
	s := sheetOf(t, parse.Sudoku, puzzle.Spec{Genre: "sudoku", Grid: rows}, puzzle.Solution{Grid: rows})
	if _, err := written.Read(s.Scene, s.puzzle, s.spec); err == nil || !strings.Contains(err.Error(), "every cell") {
		t.Errorf("got the error %v", err)
	}
}
