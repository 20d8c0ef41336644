package referee_test

import (
	"slices"
	"testing"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// The boards are Slitherlinks of one row, whose loop goes round a run of cells:
// "3 . 1" and "3 . 3" are unique, "3 . ." has two answers, and "3 . 2" and "3 3 0" have none.
var (
	lastCell = puzzle.Cell{Col: 2}
	printed  = chances{scene.Clue: 1}
)

const unique, unreadable = puzzle.StatusUnique, puzzle.StatusUnreadable

// refereed reads a row whose first two cells are clear, with a spot in the third.
func refereed(t *testing.T, first string, kinds, texts chances) puzzle.Record {
	return sketchOf(first+" .").write(lastCell, kinds, texts).readAs(t, "slitherlink")
}

func TestARunnerUpRepairsAReadingAndIsReported(t *testing.T) {
	record := refereed(t, "3 .", printed, chances{"2": 0.8, "3": 0.2})
	wantRecord(t, record, unique, "", "3 . 3")
	if want := []puzzle.Correction{{Cell: lastCell, From: "2", To: "3"}}; !slices.Equal(record.Corrections, want) || record.Confidence != 0.2 {
		t.Errorf("the corrections are %v, with the confidence %v", record.Corrections, record.Confidence)
	}
}

func TestAFarFetchedRunnerUpRepairsNothing(t *testing.T) {
	wantRecord(t, refereed(t, "3 .", printed, chances{"2": 0.9998, "3": 0.0002}), puzzle.StatusNone, "", "3 . 2")
}

func TestAnUnlikelyReadingThatWorksSparesThePuzzleTheBlame(t *testing.T) {
	wantRecord(t, refereed(t, "3 .", printed, chances{"2": 0.995, "3": 0.005}), unreadable, "could be 2 or 3", "3 . 2")
}

func TestTwoLikelyRepairsAreUnreadable(t *testing.T) {
	wantRecord(t, refereed(t, "3 .", printed, chances{"2": 0.5, "3": 0.3, "1": 0.2}), unreadable, "row 1, column 3 could be 2 or 3 or 1")
}

func TestAPlausibleRivalMakesAReadingUnreadable(t *testing.T) {
	for _, texts := range []chances{{"1": 0.8, "3": 0.2}, {"1": 0.96, "3": 0.04}} {
		wantRecord(t, refereed(t, "3 .", printed, texts), unreadable, "row 1, column 3 could be 1 or 3", "3 . 1")
	}
}

func TestARivalThatIsUnlikelyOrHasNoAnswerIsNoObstacle(t *testing.T) {
	for _, texts := range []chances{{"1": 0.99, "3": 0.01}, {"1": 0.6, "2": 0.4}} {
		record := refereed(t, "3 .", printed, texts)
		wantRecord(t, record, unique, "", "3 . 1")
		if len(record.Corrections)+len(record.Doubts) > 0 {
			t.Errorf("%v: corrections %v, doubts %v", texts, record.Corrections, record.Doubts)
		}
	}
}

func TestARepairMustBeatItsOwnRivals(t *testing.T) {
	wantRecord(t, refereed(t, "3 .", printed, chances{"2": 0.948, "3": 0.05, "1": 0.002}), unreadable, "", "3 . 3")
}

// "3 . 3" takes two changes, at odds of 0.25 each. "3 . 1" has odds of 0.0016: under a rival's share of one change, but not of both.
func TestRivalsAreMeasuredAgainstTheWholeRepair(t *testing.T) {
	board := func(last chances) puzzle.Record {
		return sketchOf(". . .").write(puzzle.Cell{}, printed, chances{"2": 0.8, "3": 0.2}).write(lastCell, printed, last).readAs(t, "slitherlink")
	}
	wantRecord(t, board(chances{"2": 0.8, "3": 0.2}), unique, "", "3 . 3")
	wantRecord(t, board(chances{"2": 0.795, "3": 0.2, "1": 0.005}), unreadable, "row 1, column 3 could be")
}

func TestAClueIsNeverDropped(t *testing.T) {
	wantRecord(t, sketchOf("3 3 .").readAs(t, "slitherlink"), unique, "", "3 3 .")
	wantRecord(t, sketchOf("3 3 0").readAs(t, "slitherlink"), puzzle.StatusNone, "", "3 3 0")
	wantRecord(t, refereed(t, "3 3", chances{scene.Clue: 0.9, scene.Nothing: 0.1}, chances{"0": 1}), unreadable, "could be 0 or nothing", "3 3 0")
}

func TestAClueIsNeverInvented(t *testing.T) {
	wantRecord(t, sketchOf("3 . .").readAs(t, "slitherlink"), puzzle.StatusMultiple, "", "3 . .")
	wantRecord(t, refereed(t, "3 .", chances{scene.Written: 0.9, scene.Clue: 0.1}, chances{"1": 1}), unreadable, "could be nothing or 1", "3 . .")
}

func TestPencilIsIgnoredUnlessItMayWellBeAClue(t *testing.T) {
	wantRecord(t, refereed(t, "3 3", chances{scene.Written: 0.7, scene.Clue: 0.3}, chances{"0": 1}), unique, "", "3 3 .")
	wantRecord(t, refereed(t, "3 3", chances{scene.Written: 0.95, scene.Clue: 0.05}, chances{"1": 1}), unique, "", "3 3 .")
	wantRecord(t, refereed(t, "3 3", chances{scene.Written: 0.7, scene.Clue: 0.3}, chances{"1": 1}), unreadable, "", "3 3 .")
}

func TestUnexplainedInkIsUnreadableThoughThePuzzleSolvesWithoutIt(t *testing.T) {
	for what, s := range map[string]sketch{
		"the mark":          sketchOf("3 3 .").write(lastCell, printed, chances{"K": 1}),
		"a mark or nothing": sketchOf("3 3 .").write(lastCell, chances{scene.Clue: 0.85, scene.Nothing: 0.15}, chances{scene.Nothing: 1}),
		"the scribble":      sketchOf("3 3 .").with(scene.In(lastCell), scene.Scribble, chances{scene.Shading: 1}),
		"the shape":         sketchOf("3 3 .").with(scene.In(lastCell), scene.Shape, chances{scene.BlackCircle: 1}),
		"the sign":          sketchOf("3 3 .").with(scene.Side(lastCell, puzzle.Left), scene.Sign, chances{"white dot": 1}),
	} {
		wantRecord(t, s.readAs(t, "slitherlink"), unreadable, what, "3 3 .")
	}
}

func TestADoubtfulRowIsLeftToTheSolver(t *testing.T) {
	narrower := sketchOf("3 .")
	narrower.Odds = 0.3
	record := sketchOf("3 . .").readAs(t, "slitherlink", narrower)
	wantRecord(t, record, unique, "", "3 .")
	wantRecord(t, sketchOf("3 . 3").readAs(t, "slitherlink", narrower), unreadable, "1 rows and 3 columns, or 1 and 2")
}
