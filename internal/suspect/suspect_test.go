package suspect

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/effort"
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/puzzle"
)

func explained(t *testing.T, spec puzzle.Spec, units int, rivals ...Rival) puzzle.Record {
	t.Helper()
	p, err := genre.Parse(spec)
	if err != nil {
		t.Fatal(err)
	}
	record := p.Solve(t.Context())
	Explain(effort.Limit(t.Context(), units), p, &record, rivals)
	return record
}

// Either island can give way.
var twoIslands = puzzle.Spec{Genre: "hashi", Grid: []string{"1 . 2"}}

func TestASuspectIsNoSolution(t *testing.T) {
	record := explained(t, twoIslands, 1000)
	var messages []string
	for _, s := range record.Suspects {
		messages = append(messages, s.Message)
	}
	want := []string{"the clue at row 1, column 1 could be 2, not 1", "the clue at row 1, column 3 could be 1, not 2"}
	if record.Status != puzzle.StatusNone || record.Solution != nil || record.Puzzle.Grid[0] != "1 . 2" || !slices.Equal(messages[:min(len(messages), 2)], want) {
		t.Errorf("got %+v", record)
	}
}

func TestTheReadersOddsComeFirst(t *testing.T) {
	second := puzzle.Cell{Col: 2}
	suspects := explained(t, twoIslands, 1000, Rival{Cell: second, From: "2", To: "1", Odds: 0.001}).Suspects
	if len(suspects) < 2 || suspects[0].Cells[0] != second {
		t.Errorf("got %+v", suspects)
	}
}

func TestLookAlikesComeBeforeOtherDigits(t *testing.T) {
	three := clue{text: "3", readings: func() []reading { return misreadings("3") }}
	if got := strings.Join(textsOf(three.weighed(nil))[:5], " "); got != "5 8 9 2 4" {
		t.Errorf("got %s", got)
	}
}

func TestMisreadingsKeepATokensForm(t *testing.T) {
	for token, want := range map[string]string{
		"19": "20 1 9 18 79 .", "o2>": "@2> o2^ o7>", "17/4": "17/9 7/4", "12*": "12+ 2*", "1,3": "13 1 3 1,8", "^>": "^ ^>v", "E": "F", "11": "1,1",
	} {
		got := textsOf(misreadings(token))
		for text := range strings.FieldsSeq(want) {
			if !slices.Contains(got, text) {
				t.Errorf("%s lacks %s among %v", token, text, got)
			}
		}
		if slices.Contains(got, "17+4") || slices.Contains(got, "09") {
			t.Errorf("%s: got %v", token, got)
		}
	}
}

func TestEachKindOfClueIsFoundAgain(t *testing.T) {
	for _, name := range strings.Fields("sudoku slitherlink tents mastermind norinori futoshiki yajilin") {
		if rank, record := rankOf(t, name+".json", 0); rank < 1 || rank > 3 {
			t.Errorf("%s: the spoilt clue has rank %d among %+v", name, rank, record.Suspects)
		}
	}
}

func TestAMissedClueIsFound(t *testing.T) {
	suspects := explained(t, puzzle.Spec{Genre: "shikaku", Grid: []string{"2 .", ". .", "2 ."}}, 1000).Suspects
	if !slices.ContainsFunc(suspects, func(s puzzle.Suspect) bool { return s.From == puzzle.Empty && s.Cells[0].Row == 1 && s.To[0] == "2" }) {
		t.Errorf("got %+v", suspects)
	}
}

func TestASearchThatIsCutShortEndsAtOnePoint(t *testing.T) {
	_, whole := rankOf(t, "sudoku.json", 0)
	if none := explained(t, *whole.Puzzle, 0); len(none.Suspects) > 0 || none.Status != puzzle.StatusNone {
		t.Errorf("with no allowance, got %+v", none)
	}
	for _, units := range []int{20, 60} {
		if a, b := explained(t, *whole.Puzzle, units), explained(t, *whole.Puzzle, units); !reflect.DeepEqual(a.Suspects, b.Suspects) {
			t.Errorf("%d units gave %v, and then %v", units, a.Suspects, b.Suspects)
		}
	}
}

func TestChangingAClueLeavesThePuzzleAlone(t *testing.T) {
	for _, name := range strings.Fields("sudoku-killer sudoku-xv sudoku-kropki sudoku-quadruples sudoku-thermo sudoku-even-odd icebarn battleships jigsaw-loop scrabble nonogram lits") {
		spec := sample(t, name+".json")
		for _, c := range cluesOf(spec) {
			for _, r := range c.weighed(nil) {
				changed := spec
				if c.set(&changed, r.text); reflect.DeepEqual(changed, spec) {
					t.Errorf("%s: %s as %s changes nothing", name, c.name, r.text)
				}
			}
		}
		if !reflect.DeepEqual(spec, sample(t, name+".json")) {
			t.Errorf("%s was changed in place", name)
		}
	}
}
