package genre

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "mastermind", Title: "Mastermind",
		Aliases:   []string{"Bulls and Cows"},
		Variants:  []string{"xv"},
		Optimizer: "The answer, read as one number, is as large as possible.",
		Needs:     transcribe.NumberMarks,
		Clues:     Clues{Keys: "9", Fields: "guesses digits repeats"},
		Reader:    readMastermind,
	}, parse.Mastermind, solve.Mastermind)
}

var (
	digitRange = regexp.MustCompile(`(?i)(?:^\W*|(?:digits|numbers|range|use)\D{0,16}|\()(\d) ?(?:[-–—~]+|to|\.\.+) ?(\d)(?:\D|$)`)
	rangeLabel = regexp.MustCompile(`(?i)^\W*(?:digits|numbers|range)\b\W*\S{1,5}(?:,|$)`)
	mayRepeat  = regexp.MustCompile(`(?i)\b(?:may|can) (?:be )?repeat|\brepe\w+ (?:is |are )?allowed`)
	noRepeat   = regexp.MustCompile(`(?i)\bno (?:\w+ ){0,3}repe`)
)

// readMastermind reads the guesses, which are the board that was found, with their pegs. It then turns to the answer's row.
func readMastermind(t *transcribe.Transcript) {
	t.ClaimAll(transcribe.AllOutside)
	if !mastermindGuesses(t) {
		return
	}
	mastermindNotes(t)
	if strip := t.Beside.Strip(); strip != nil {
		t.TurnTo(strip.Scenes[0])
	} else if t.Has("xv") {
		t.Problem(puzzle.Cell{Row: t.Scene.Rows}, "found no row for the answer")
	} else {
		t.TurnTo(scene.Blank(1, t.Scene.Cols))
	}
	t.ClaimAll(transcribe.AllBorders)
	t.Decoration()
	t.Entries(transcribe.Alphabet{High: 9})
	t.Certain = len(t.Problems) == 0
}

// mastermindGuesses reads the rows that are full of digits, and reports whether they are a Mastermind's.
func mastermindGuesses(t *transcribe.Transcript) bool {
	var rows []int
	for r := range t.Scene.Rows {
		var digits strings.Builder
		for col := range t.Scene.Cols {
			digits.WriteString(strings.Trim(t.NamedClue(puzzle.Cell{Row: r, Col: col}, "digit", transcribe.Alphabet{High: 9}), puzzle.Empty))
		}
		if digits.Len() == t.Scene.Cols {
			rows, t.Spec.Guesses = append(rows, r), append(t.Spec.Guesses, puzzle.Guess{Digits: digits.String()})
		} else if answerRow := (r == 0 || r == t.Scene.Rows-1) && len(rows) == r && 2*digits.Len() < t.Scene.Cols; !answerRow {
			t.Problem(puzzle.Cell{Row: r}, "row %d is not a full guess", r+1)
			return false
		}
	}
	pegs := t.Beside.Pegs()
	if pegs == nil {
		t.Problem(puzzle.Cell{}, "found no pegs beside the guesses")
		return false
	}
	for r, p := range pegs {
		if i := slices.Index(rows, r); i >= 0 && !p.Unclear {
			t.Spec.Guesses[i].Black, t.Spec.Guesses[i].White = p.Black, p.White
		} else if i >= 0 || p.Black+p.White > 0 {
			t.Problem(puzzle.Cell{Row: r, Col: t.Scene.Cols}, "could not read the guess in row %d with its pegs", r+1)
		}
	}
	if len(rows) < t.Scene.Rows && !mastermindOwnRow(t, t.Beside.Strip()) {
		t.Problem(puzzle.Cell{}, "could not read one of the guesses")
	}
	return true
}

// mastermindOwnRow reports whether a strip is the first or last row of the board.
func mastermindOwnRow(t *transcribe.Transcript, strip *mark.Board) bool {
	return strip != nil && slices.ContainsFunc(t.Scene.Mesh.Points, func(row []puzzle.Point) bool { return slices.Equal(row, strip.Mesh.Points[0]) })
}

// mastermindNotes reads the range of digits, and whether they repeat, from the text nearby.
func mastermindNotes(t *transcribe.Transcript) {
	lowest, highest := 9, 0
	for _, guess := range t.Spec.Guesses {
		for _, digit := range guess.Digits {
			lowest, highest = min(lowest, int(digit-'0')), max(highest, int(digit-'0'))
		}
	}
	notes := t.Beside.Notes()
	// Lines above the board come from the bottom up.
	above := slices.Clone(notes)
	slices.Reverse(above)
	text := strings.Join(slices.Concat(notes, above), " ")
	t.Spec.Repeats = t.Has("xv") || mayRepeat.MatchString(text) && !noRepeat.MatchString(text)
	t.Spec.Digits = []int{min(lowest, 1), 9}
	for _, note := range notes {
		match := digitRange.FindStringSubmatch(note)
		if match == nil && !rangeLabel.MatchString(note) {
			continue
		}
		// An end of the range that is neither usual nor borne out by the guesses may be misread.
		if match != nil {
			low, high := int(match[1][0]-'0'), int(match[2][0]-'0')
			if (low == lowest || low <= min(lowest, 1)) && (high == highest || high == 9) {
				t.Spec.Digits = []int{low, high}
				return
			}
		}
		if lowest > 1 || highest < 9 {
			t.Problem(puzzle.Cell{Row: t.Scene.Rows}, "could not be sure of the range of digits in %.40q", note)
		}
		return
	}
}

// AnswerMesh returns where the grid of a puzzle read from a board lies on the page. A Mastermind's is not the board
// itself, but the answer's row, or the space under the guesses if none is printed.
func AnswerMesh(board *scene.Scene, beside mark.Beside, spec *puzzle.Spec) puzzle.Mesh {
	if spec == nil || len(spec.Guesses) == 0 || len(spec.Grid) != 1 {
		return board.Mesh
	}
	if strip := beside.Strip(); strip != nil {
		return strip.Mesh
	}
	points := make([][]puzzle.Point, 2)
	for i := range points {
		for col := range board.Cols + 1 {
			points[i] = append(points[i], board.Mesh.Place(puzzle.Cell{Row: board.Rows + i, Col: col}.Corner()))
		}
	}
	return puzzle.Mesh{Points: points}
}
