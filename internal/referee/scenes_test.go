package referee_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/referee"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

var (
	givens = []string{"1 . . .", ". . 1 .", ". 3 . .", ". . . 4"} // of 1 2 4 3, 3 4 1 2, 4 3 2 1, 2 1 3 4
	boxes  = []string{"aabb", "aabb", "ccdd", "ccdd"}
)

func sudoku(rows ...string) sketch { return sketchOf(rows...).parted(scene.Line, scene.Bold, boxes...) }

func TestWhatCannotBeSeenIsNamedWithOrWithoutAGenre(t *testing.T) {
	cut := sudoku(givens...)
	for _, c := range cut.Lane(puzzle.Right, 0) {
		cut.Set(scene.In(c), scene.Unseen, scene.Sure(scene.Part))
	}
	unframed := sudoku(givens...)
	for _, c := range unframed.Lane(puzzle.Down, 0) {
		unframed.Set(scene.Side(c, puzzle.Down), scene.Line, scene.Sure(scene.Bold))
		unframed.Set(scene.Side(puzzle.Cell{Col: c.Col}, puzzle.Up), scene.Line, scene.Sure(scene.Thin))
	}
	unframed.Room[puzzle.Up] = 0.4
	for says, s := range map[string]sketch{
		"cut off on the right":               cut,
		"cut off at the top":                 unframed,
		"hides the board at row 2, column 2": sudoku(givens...).with(scene.In(puzzle.Cell{Row: 1, Col: 1}), scene.Hidden, chances{scene.Yes: 1}),
	} {
		for _, genre := range []string{"", "sudoku"} {
			wantRecord(t, s.readAs(t, genre), unreadable, says)
		}
	}
	wantRecord(t, sudoku(givens...).readAs(t, "sudoku"), unique, "", givens...)
}

func TestABoardWithoutAFrameMayGoOnBeyondThePicture(t *testing.T) {
	tight := func(row string) puzzle.Record {
		s := sketchOf(row)
		s.Room[puzzle.Right] = 0.4
		return s.readAs(t, "slitherlink")
	}
	wantRecord(t, tight("3 . 3"), unique, "", "3 . 3")
	wantRecord(t, tight("3 . 2"), unreadable, "may be cut off on the right")
}

func TestNumbersThatTouchInATapaCellAreSeveral(t *testing.T) {
	s := sketchOf(". . .", ". . .", ". . .").write(puzzle.Cell{Row: 1, Col: 1}, chances{scene.Note: 1}, chances{"31": 1})
	if record := s.readAs(t, "tapa"); !strings.Contains(record.Puzzle.Grid[1], " 1,3 ") {
		t.Errorf("read %q", record.Puzzle.Grid)
	}
}

func TestAPlaceThatMayBeHiddenIsBlamedBeforeThePuzzle(t *testing.T) {
	s := sudoku("1 . . .", ". . . .", ". 3 . .", ". . . 4")
	wantRecord(t, s.readAs(t, "sudoku"), puzzle.StatusMultiple, "")
	s.with(scene.In(puzzle.Cell{Row: 1, Col: 2}), scene.Hidden, chances{scene.Yes: 0.3, scene.Nothing: 0.7})
	wantRecord(t, s.readAs(t, "sudoku"), unreadable, "may hide a clue at row 2, column 3")
}

func TestOutsideCluesBeyondThePictureAreCutOff(t *testing.T) {
	s := sketchOf(". . .", ". . .", ". . .").outside(puzzle.Up, "3 2 1").outside(puzzle.Right, "1 2 2")
	wantRecord(t, s.readAs(t, "skyscrapers"), unique, "")
	s.Room[puzzle.Left], s.Room[puzzle.Right] = 0.1, 0.9
	wantRecord(t, s.readAs(t, "skyscrapers"), unreadable, "the clues are cut off on the left")
}

func TestEntriesAreNoGivens(t *testing.T) {
	for _, kind := range []string{scene.Typed, scene.Written} {
		s := sudoku(givens...).write(puzzle.Cell{Col: 1}, chances{kind: 1}, chances{"1": 1})
		wantRecord(t, s.readAs(t, "sudoku"), unique, "", givens...)
		for c := range s.Cells(0) {
			s.write(c, chances{kind: 1}, chances{"2": 1})
		}
		wantRecord(t, s.readAs(t, "sudoku"), puzzle.StatusAnswered, "")
	}
}

func TestCluesThatAreAllInColourAreGivens(t *testing.T) {
	s := sudoku(givens...)
	for i := range s.Spots {
		s.Spots[i].Kind = scene.Rank(chances{scene.Typed: 0.8, scene.Clue: 0.2})
	}
	wantRecord(t, s.readAs(t, "sudoku"), unique, "", givens...)
}

func TestRegionsAndCagesMayBeShownByColourAlone(t *testing.T) {
	regions := []string{"aabb", "acbb", "ccdd", "cddd"}
	byLine := sketchOf(". . . .", ". . . .", ". . . .", ". . . .").parted(scene.Line, scene.Bold, regions...).readAs(t, "star-battle")
	byColour := sketchOf(". . . .", ". . . .", ". . . .", ". . . .").parted(scene.Tint, scene.Yes, regions...).readAs(t, "star-battle")
	if byLine.Puzzle == nil || len(byLine.Puzzle.Regions) != 4 || byColour.Puzzle == nil || !slices.Equal(byLine.Puzzle.Regions, byColour.Puzzle.Regions) {
		t.Errorf("lines give %+v, and colours %+v", byLine.Puzzle, byColour.Puzzle)
	}
	killer := sudoku("1 . . .", ". . 1 .", ". 3 . .", ". . . .").parted(scene.Tint, scene.Yes, "aabb", "ccdd", "eeff", "gghh")
	for i, sum := range []string{"3", "7", "7", "3", "7", "3", "3", "7"} {
		at := puzzle.Cell{Row: i / 2, Col: i % 2 * 2}.Corner().Add(0.15, 0.17)
		killer.Spots = append(killer.Spots, scene.Spot{Centre: at, Width: 0.12, Height: 0.2, Kind: scene.Sure(scene.Clue), Text: scene.Sure(sum)})
	}
	if record := killer.readAs(t, "sudoku"); record.Puzzle == nil || len(record.Puzzle.Cages) != 8 || *record.Puzzle.Cages[7].Value != 7 {
		t.Errorf("got %s (%s): %+v", record.Status, record.Message, record.Puzzle)
	}
}

func TestAGridToWorkInGivesNoRecord(t *testing.T) {
	for _, genre := range []string{"", "sudoku"} {
		scratch := sudoku(". . . .", ". . . .", ". . . .", ". . . .")
		if record, seen := referee.Read(t.Context(), mark.View([]*scene.Scene{scratch.Scene}), puzzle.Spec{Genre: genre}); seen != nil {
			t.Errorf("as %q, it gives %s (%s)", genre, record.Status, record.Message)
		}
	}
}

func TestTheNearerSignTellsWhichCountsAreOfPluses(t *testing.T) {
	s := sketchOf(". . . .", ". . . .").parted(scene.Line, scene.Bold, "aabc", "ddbc")
	for c, sign := range map[puzzle.Cell]chances{
		{Row: -2, Col: -1}: {scene.Plus: 0.6, scene.Nothing: 0.4}, {Row: -1, Col: -2}: {scene.Plus: 1}, {Row: -1, Col: -1}: {scene.Minus: 0.8, scene.Nothing: 0.2},
	} {
		s.with(scene.In(c), scene.Shape, sign)
	}
	for c, count := range map[puzzle.Cell]string{
		{Row: -2}: "1", {Row: -1}: "0", {Row: -2, Col: 2}: "0", {Row: -2, Col: 3}: "0", {Col: -2}: "0", {Row: 1, Col: -2}: "1", {Row: 1, Col: -1}: "1",
	} {
		s.write(c, chances{scene.Clue: 1}, chances{count: 1})
	}
	record := s.readAs(t, "magnets")
	if wantRecord(t, record, puzzle.StatusUnique, ""); record.Puzzle.Top != "1/0 ./. 0/. 0/." {
		t.Errorf("read %q at the top", record.Puzzle.Top)
	}
}

func TestALoneClueAboveTheBoardIsKeptThoughItLooksLikeAStarCount(t *testing.T) {
	s := sketchOf(". . .", ". . .", ". . .").outside(puzzle.Left, "3 . .")
	s.write(puzzle.Cell{Row: -1}, chances{scene.Count: 0.7, scene.Clue: 0.3}, chances{"3": 1})
	record := s.readAs(t, "skyscrapers")
	if wantRecord(t, record, puzzle.StatusUnique, ""); record.Puzzle.Top != "3 . ." {
		t.Errorf("read %q at the top", record.Puzzle.Top)
	}
}

func TestWavesThatLookLikeADigitAreWater(t *testing.T) {
	at := puzzle.Cell{Row: 3, Col: 3}
	for chance, want := range map[float64]string{0.3: "could not read or work out the fleet", 0.01: "could not read the mark at row 4, column 4"} {
		s := sketchOf(". . . .", ". . . .", ". . . .", ". . . 2").outside(puzzle.Up, "1 1 1 0")
		record := s.with(scene.In(at), scene.Shape, chances{scene.Water: chance, scene.Nothing: 1 - chance}).readAs(t, "battleships")
		if wantRecord(t, record, puzzle.StatusUnreadable, want); strings.HasSuffix(record.Puzzle.Grid[3], "~") != (chance > 0.1) {
			t.Errorf("with a chance of %v, read %q", chance, record.Puzzle.Grid)
		}
	}
}

func TestAPatternThatIsBarelyABoardGivesNoRecord(t *testing.T) {
	s := sketchOf(". . . . .", ". . . . .", ". . . . .", ". . . . .")
	for c := range s.Cells(0) {
		s.with(scene.In(c), scene.Place, chances{scene.Yes: 0.9, scene.Nothing: 0.1})
	}
	s.with(scene.In(puzzle.Cell{Row: 1, Col: 1}), scene.Shade, chances{scene.Grey: 0.8, scene.Nothing: 0.2})
	if record, seen := referee.Read(t.Context(), mark.View([]*scene.Scene{s.Scene}), puzzle.Spec{}); seen != nil {
		t.Errorf("got %s (%s)", record.Status, record.Message)
	}
}

func TestAnAppsBordersAroundFinishedRegionsAreNoAnswer(t *testing.T) {
	rows := []string{"2 2 . .", "3 . . 1", "3 3 . .", "1 . . ."}
	record := sketchOf(rows...).parted(scene.Line, scene.Bold, "aa..", "b..c", "bb..", "d...").readAs(t, "fillomino")
	if record.Status == puzzle.StatusUnreadable || record.Puzzle == nil || !slices.Equal(record.Puzzle.Grid, rows) {
		t.Errorf("got %s (%s)", record.Status, record.Message)
	}
}

func TestASignOfNoClearDirectionIsNotTakenForGranted(t *testing.T) {
	s := sketchOf("1 . . 4", ". 4 . .", ". . 4 .", "4 3 . 1").parted(scene.Line, scene.Bold, "aabb", "aabb", "ccdd", "ccdd")
	s.with(scene.Side(puzzle.Cell{}, puzzle.Right), scene.Sign, chances{"left": 1})
	wantRecord(t, s.readAs(t, "sudoku"), puzzle.StatusUnique, "")
	s.with(scene.Side(puzzle.Cell{Row: 3}, puzzle.Right), scene.Sign, chances{"right": 0.5, "left": 0.45, scene.Nothing: 0.05})
	wantRecord(t, s.readAs(t, "sudoku"), puzzle.StatusUnreadable, "sign on the right side at row 4, column 1")
}

func TestALogoOfBlocksGivesNoRecord(t *testing.T) {
	s := sketchOf(slices.Repeat([]string{". . . . ."}, 5)...)
	for c := range s.Cells(0) {
		if c.Row > 2 && c.Col%4 > 0 {
			s.Set(scene.In(c), scene.Place, scene.Sure(scene.Nothing))
		} else if c.Row == 2 {
			s.Set(scene.In(c), scene.Shade, scene.Sure(scene.Black))
		}
	}
	if record, seen := referee.Read(t.Context(), mark.View([]*scene.Scene{s.Scene}), puzzle.Spec{}); seen != nil {
		t.Errorf("got %s (%s)", record.Status, record.Message)
	}
}

func TestAFrameGuessedBeyondThePictureIsNoFrame(t *testing.T) {
	s := sketchOf("1 . . 4", ". 4 . .", ". . 4 .", "4 3 . 1")
	for side, bold := range [4]float64{1, 1, 0.6, 1} {
		for _, c := range s.Lane(puzzle.Direction(side), 0) {
			s.with(scene.Side(c, puzzle.Direction(side)), scene.Line, chances{scene.Bold: bold, scene.Thin: 1 - bold})
		}
	}
	s.Room[puzzle.Down] = 0
	wantRecord(t, s.readAs(t, "sudoku"), puzzle.StatusUnreadable, "cut off at the bottom")
}
