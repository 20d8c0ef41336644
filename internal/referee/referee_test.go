package referee_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/referee"
	"github.com/gridlens/gridlens/puzzle"
)

// The boards are Slitherlinks of one row, whose loop goes round a run of cells:
// "3 . 1" and "3 . 3" are unique, "3 . ." has two answers, and "3 . 2" and "3 3 0" have none.
var lastCell = puzzle.Cell{Col: 2}

// refereed reads a row whose first two cells are clear, with the given marks in the third.
func refereed(t *testing.T, first string, last mark.Cell) puzzle.Record {
	board := mark.NewBoard(1, 3)
	board.Dotted = true
	*board.At(lastCell) = last
	for col, token := range append(strings.Fields(first), puzzle.Empty) {
		cell := board.At(puzzle.Cell{Col: col})
		cell.On, cell.Shade = true, puzzle.White
		if token != puzzle.Empty {
			cell.Ink = inked(map[string]float64{token: 1}).Ink
		}
	}
	return referee.Read(t.Context(), board, puzzle.Spec{Genre: "slitherlink"})
}

func inked(chances map[string]float64) mark.Cell {
	ink := &mark.Ink{Centre: puzzle.Point{X: 0.5, Y: 0.5}, Width: 0.3, Height: 0.5}
	for text, chance := range chances {
		ink.Number = append(ink.Number, mark.Guess{Text: text, Confidence: chance})
	}
	slices.SortFunc(ink.Number, func(a, b mark.Guess) int { return int(1e6 * (b.Confidence - a.Confidence)) })
	return mark.Cell{Ink: ink}
}

func pencilled(text string) mark.Cell {
	cell := inked(map[string]float64{text: 0.99})
	cell.Ink.Faint = true
	return cell
}

func wantRefereed(t *testing.T, record puzzle.Record, status puzzle.Status, row string) {
	t.Helper()
	if record.Status != status || (record.Solution != nil) != (status == puzzle.StatusUnique) {
		t.Fatalf("got %s (%s) with the solution %v, want %s", record.Status, record.Message, record.Solution, status)
	}
	if !slices.Equal(record.Puzzle.Grid, []string{row}) {
		t.Errorf("read %q, want %q", record.Puzzle.Grid, row)
	}
	if status == puzzle.StatusUnreadable && !slices.ContainsFunc(record.Doubts, func(d puzzle.Doubt) bool { return d.Cell == lastCell }) {
		t.Errorf("the doubts %v leave out the doubtful cell", record.Doubts)
	}
}

func TestARunnerUpRepairsAReadingAndIsReported(t *testing.T) {
	record := refereed(t, "3 .", inked(map[string]float64{"2": 0.8, "3": 0.2}))
	wantRefereed(t, record, puzzle.StatusUnique, "3 . 3")
	if want := []puzzle.Correction{{Cell: lastCell, From: "2", To: "3"}}; !slices.Equal(record.Corrections, want) || record.Confidence != 0.2 {
		t.Errorf("the corrections are %v, with the confidence %v", record.Corrections, record.Confidence)
	}
}

func TestAFarFetchedRunnerUpRepairsNothing(t *testing.T) {
	wantRefereed(t, refereed(t, "3 .", inked(map[string]float64{"2": 0.9999, "3": 0.0001})), puzzle.StatusNone, "3 . 2")
}

func TestTwoLikelyRepairsAreUnreadable(t *testing.T) {
	wantRefereed(t, refereed(t, "3 .", inked(map[string]float64{"2": 0.5, "3": 0.3, "1": 0.2})), puzzle.StatusUnreadable, "3 . 2")
}

func TestAPlausibleRivalMakesAReadingUnreadable(t *testing.T) {
	record := refereed(t, "3 .", inked(map[string]float64{"1": 0.8, "3": 0.2}))
	wantRefereed(t, record, puzzle.StatusUnreadable, "3 . 1")
	if !strings.Contains(record.Message, "row 1, column 3 could be 1 or 3") {
		t.Errorf("the message is %q", record.Message)
	}
}

func TestARivalThatIsUnlikelyOrHasNoAnswerIsNoObstacle(t *testing.T) {
	for _, chances := range []map[string]float64{{"1": 0.99, "3": 0.01}, {"1": 0.6, "2": 0.4}} {
		record := refereed(t, "3 .", inked(chances))
		wantRefereed(t, record, puzzle.StatusUnique, "3 . 1")
		if len(record.Corrections)+len(record.Doubts) > 0 {
			t.Errorf("%v: corrections %v, doubts %v", chances, record.Corrections, record.Doubts)
		}
	}
}

func TestAClueIsNeverDropped(t *testing.T) {
	wantRefereed(t, refereed(t, "3 3", mark.Cell{}), puzzle.StatusUnique, "3 3 .")
	wantRefereed(t, refereed(t, "3 3", inked(map[string]float64{"0": 1})), puzzle.StatusNone, "3 3 0")
	// A mark that is hardly legible may turn out to be another clue, but not a blank.
	wantRefereed(t, refereed(t, "3 3", inked(map[string]float64{"0": 0.3})), puzzle.StatusUnreadable, "3 3 1")
}

func TestAClueIsNeverInvented(t *testing.T) {
	wantRefereed(t, refereed(t, "3 .", mark.Cell{}), puzzle.StatusMultiple, "3 . .")
	wantRefereed(t, refereed(t, "3 .", pencilled("1")), puzzle.StatusUnreadable, "3 . .")
}

func TestPencilIsIgnoredOnlyIfItCannotBeAFaintClue(t *testing.T) {
	wantRefereed(t, refereed(t, "3 3", pencilled("0")), puzzle.StatusUnique, "3 3 .")
	wantRefereed(t, refereed(t, "3 3", pencilled("1")), puzzle.StatusUnreadable, "3 3 .")
}

func TestUnexplainedInkIsUnreadableThoughThePuzzleSolvesWithoutIt(t *testing.T) {
	for what, cell := range map[string]mark.Cell{
		"the mark":   {Ink: &mark.Ink{Width: 0.5, Height: 0.5, Junk: 1}},
		"the specks": {Stray: true},
		"the circle": {Plate: &mark.Plate{Kind: puzzle.Circle, Tone: puzzle.Black, Size: 0.7}},
	} {
		record := refereed(t, "3 3", cell)
		wantRefereed(t, record, puzzle.StatusUnreadable, "3 3 .")
		if !strings.Contains(record.Message, what) || record.Confidence != 0 {
			t.Errorf("%s: %q, with the confidence %v", what, record.Message, record.Confidence)
		}
	}
}

func TestAnUnlikelyRivalThatWorksIsStillADoubt(t *testing.T) {
	wantRefereed(t, refereed(t, "3 .", inked(map[string]float64{"1": 0.96, "3": 0.04})), puzzle.StatusUnreadable, "3 . 1")
}

func TestARepairMustBeatItsOwnRivals(t *testing.T) {
	wantRefereed(t, refereed(t, "3 .", inked(map[string]float64{"2": 0.948, "3": 0.05, "1": 0.002})), puzzle.StatusUnreadable, "3 . 3")
}
