package transcribe

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
)

var (
	digitRange = regexp.MustCompile(`(?i)(?:^\W*|(?:digits|numbers|range|use)\D{0,16}|\()(\d) ?(?:[-–—~]+|to|\.\.+) ?(\d)(?:\D|$)`)
	rangeLabel = regexp.MustCompile(`(?i)^\W*(?:digits|numbers|range)\b\W*\S{1,5}(?:,|$)`)
	mayRepeat  = regexp.MustCompile(`(?i)\b(?:may|can) (?:be )?repeat|\brepe\w+ (?:is |are )?allowed`)
	noRepeat   = regexp.MustCompile(`(?i)\bno (?:\w+ ){0,3}repe`)
)

// Mastermind reads the guesses, which are the board that was found, with their pegs. It then turns to the answer's row.
func Mastermind(s *Sheet) {
	s.claimed[allOutside], s.claimed[allStubs] = true, true
	if !s.guesses() {
		return
	}
	s.mastermindNotes()
	strip := s.board.Strip()
	if strip == nil {
		if s.has("xv") {
			s.problem(puzzle.Cell{Row: s.board.Rows}, "found no row for the answer")
		}
		strip = mark.NewBoard(1, s.board.Cols)
		for col := range strip.Cols {
			*strip.At(puzzle.Cell{Col: col}) = mark.Cell{On: true, Shade: puzzle.White}
		}
	}
	s.board, s.grid = strip, puzzle.NewGrid(1, strip.Cols, puzzle.Empty)
	s.claimed[allBorders] = true
	s.decoration()
	s.entries(alphabet{high: 9})
	s.Certain = len(s.Problems) == 0
}

// guesses reads the rows that are full of digits, and reports whether they are a Mastermind's.
func (s *Sheet) guesses() bool {
	var rows []int
	for r := range s.board.Rows {
		var digits strings.Builder
		for col := range s.board.Cols {
			c := puzzle.Cell{Row: r, Col: col}
			if ink := s.board.At(c).Ink; ink != nil {
				text, _ := s.symbol(Key{c, "digit"}, ink, ink.Number, alphabet{high: 9})
				digits.WriteString(strings.Trim(text, puzzle.Empty))
			}
		}
		if digits.Len() == s.board.Cols {
			rows, s.Spec.Guesses = append(rows, r), append(s.Spec.Guesses, puzzle.Guess{Digits: digits.String()})
		} else if answerRow := (r == 0 || r == s.board.Rows-1) && len(rows) == r && 2*digits.Len() < s.board.Cols; !answerRow {
			s.problem(puzzle.Cell{Row: r}, "row %d is not a full guess", r+1)
			return false
		}
	}
	pegs := s.board.Pegs()
	if pegs == nil {
		s.problem(puzzle.Cell{}, "found no pegs beside the guesses")
		return false
	}
	for r, p := range pegs {
		if i := slices.Index(rows, r); i >= 0 && !p.Unclear {
			s.Spec.Guesses[i].Black, s.Spec.Guesses[i].White = p.Black, p.White
		} else if i >= 0 || p.Black+p.White > 0 {
			s.problem(puzzle.Cell{Row: r, Col: s.board.Cols}, "could not read the guess in row %d with its pegs", r+1)
		}
	}
	if len(rows) < s.board.Rows && !s.isOwnRow(s.board.Strip()) {
		s.problem(puzzle.Cell{}, "could not read one of the guesses")
	}
	return true
}

// isOwnRow reports whether a strip is the first or last row of the board.
func (s *Sheet) isOwnRow(strip *mark.Board) bool {
	return strip != nil && slices.ContainsFunc(s.board.Mesh.Points, func(row []puzzle.Point) bool { return slices.Equal(row, strip.Mesh.Points[0]) })
}

// mastermindNotes reads the range of digits, and whether they repeat, from the text nearby.
func (s *Sheet) mastermindNotes() {
	lowest, highest := 9, 0
	for _, guess := range s.Spec.Guesses {
		for _, digit := range guess.Digits {
			lowest, highest = min(lowest, int(digit-'0')), max(highest, int(digit-'0'))
		}
	}
	notes := s.board.Notes()
	// Lines above the board come from the bottom up.
	above := slices.Clone(notes)
	slices.Reverse(above)
	text := strings.Join(slices.Concat(notes, above), " ")
	s.Spec.Repeats = s.has("xv") || mayRepeat.MatchString(text) && !noRepeat.MatchString(text)
	s.Spec.Digits = []int{min(lowest, 1), 9}
	for _, note := range notes {
		match := digitRange.FindStringSubmatch(note)
		if match == nil && !rangeLabel.MatchString(note) {
			continue
		}
		// An end of the range that is neither usual nor borne out by the guesses may be misread.
		if match != nil {
			low, high := int(match[1][0]-'0'), int(match[2][0]-'0')
			if (low == lowest || low <= min(lowest, 1)) && (high == highest || high == 9) {
				s.Spec.Digits = []int{low, high}
				return
			}
		}
		if lowest > 1 || highest < 9 {
			s.problem(puzzle.Cell{Row: s.board.Rows}, "could not be sure of the range of digits in %.40q", note)
		}
		return
	}
}

// AnswerMesh returns where the grid of a puzzle read from a board lies on the page. A Mastermind's is not the board
// itself, but the answer's row, or the space under the guesses if none is printed.
func AnswerMesh(board *mark.Board, spec *puzzle.Spec) puzzle.Mesh {
	if spec == nil || len(spec.Guesses) == 0 || len(spec.Grid) != 1 {
		return board.Mesh
	}
	if strip := board.Strip(); strip != nil {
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
