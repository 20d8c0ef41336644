package vision_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/lab/simulate"
	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/referee"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
	"github.com/gridlens/gridlens/vision"
)

// restyle redraws one shape as another publisher would.
type restyle func(puzzle.Shape) []puzzle.Shape

type press struct {
	reader *vision.Reader
	wear   func(simulate.Picture) simulate.Picture
}

func newPress(t *testing.T) press {
	t.Helper()
	reader, err := vision.NewReader()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(reader.Close)
	return press{reader, func(p simulate.Picture) simulate.Picture { return p }}
}

func variantSample(t *testing.T, kind string) puzzle.Spec {
	t.Helper()
	data, err := os.ReadFile("../samples/puzzles/" + kind + ".json")
	if err != nil {
		t.Fatal(err)
	}
	var record puzzle.Record
	if err := json.Unmarshal(data, &record); err != nil {
		t.Fatal(err)
	}
	return *record.Puzzle
}

// board prints a puzzle with some more shapes, and finds it again.
func (p press) board(t *testing.T, styleName string, spec puzzle.Spec, redraw restyle, more ...puzzle.Shape) *mark.Board {
	t.Helper()
	parsed, err := genre.Parse(spec)
	if err != nil {
		t.Fatal(err)
	}
	var shapes []puzzle.Shape
	for _, shape := range parsed.Puzzle.Clues() {
		if redraw == nil {
			shapes = append(shapes, shape)
		} else {
			shapes = append(shapes, redraw(shape)...)
		}
	}
	style, err := simulate.StyleNamed(styleName)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := style.Print("", spec, append(shapes, more...))
	if err != nil {
		t.Fatal(err)
	}
	picture = p.wear(picture)
	keepOnFailure(t, picture)
	boards, err := p.reader.Boards(t.Context(), source.Page{Image: picture.Image}, nil)
	if err != nil || len(boards) != 1 {
		t.Fatalf("found %d boards, error %v", len(boards), err)
	}
	return boards[0]
}

// cluesOf lists a puzzle's clues, in a form that does not depend on the order in which they were written.
func cluesOf(spec puzzle.Spec) []string {
	var clues []string
	add := func(parts ...any) {
		text, _ := json.Marshal(parts)
		clues = append(clues, string(text))
	}
	sorted := func(cells []puzzle.Cell) []puzzle.Cell {
		return slices.SortedFunc(slices.Values(cells), puzzle.Cell.Compare)
	}
	add(spec.Variants)
	for i, row := range slices.Concat(spec.Grid, []string{spec.Top, spec.Right, spec.Bottom, spec.Left}) {
		add("row", i, strings.Join(strings.Fields(row), " "))
	}
	for _, cage := range slices.Concat(spec.Cages, spec.ExtraRegions) {
		add("cage", sorted(cage.Cells), cage.Value)
	}
	for name, sets := range map[string][][]puzzle.Cell{"clone": spec.Clones, "x": spec.X, "v": spec.V, "even": {spec.Even}, "odd": {spec.Odd}, "split": {spec.Split}} {
		for _, cells := range sets {
			add(name, sorted(cells))
		}
	}
	for _, line := range slices.Concat(spec.Thermometers, spec.Inequalities) {
		add("rising", line)
	}
	for _, line := range spec.Palindromes {
		if line = slices.Clone(line); line[0].Compare(line[len(line)-1]) > 0 {
			slices.Reverse(line)
		}
		add("palindrome", line)
	}
	for _, q := range spec.Quadruples {
		add("quadruple", q)
	}
	return clues
}

func expectClues(t *testing.T, got, want puzzle.Spec) {
	t.Helper()
	only := func(in, other puzzle.Spec) []string {
		others := cluesOf(other)
		return slices.DeleteFunc(cluesOf(in), func(clue string) bool { return slices.Contains(others, clue) })
	}
	if missed, invented := only(want, got), only(got, want); len(missed)+len(invented) > 0 {
		t.Errorf("missed %v, invented %v", missed, invented)
	}
}

func expectSolved(t *testing.T, board *mark.Board, given, want puzzle.Spec) {
	t.Helper()
	record, _ := referee.Read(t.Context(), board, given)
	if record.Status != puzzle.StatusUnique {
		t.Errorf("status %s: %s", record.Status, record.Message)
	}
	if record.Puzzle != nil {
		expectClues(t, *record.Puzzle, want)
	}
}

func TestVariantsAreReadBack(t *testing.T) {
	p := newPress(t)
	styles := []string{"plain", "contest", "newspaper", "textbook", "screen", "heavy", "hairline", "typewriter", "large-print"}
	// Those that are not named must be told from their marks.
	for i, c := range []struct {
		kind  string
		named bool
	}{
		{"cave-quadruples", false}, {"doppelblock-killer", false}, {"meandering-words-tight-fit", false}, {"snake-clone", true},
		{"sudoku-killer", false}, {"sudoku-inequality", false}, {"pentominous-thermo", false}, {"sudoku-extra-regions", true},
		{"maxi-loop-extra-regions", false}, {"choco-banana-even-odd", true}, {"fillomino-x-sums", true}, {"sudoku-tight-fit", false},
		{"square-jam-inequality", false}, {"tapa-palindrome", true}, {"sudoku-quadruples", false}, {"sudoku-clone", true},
		{"sudoku-even-odd", true}, {"sudoku-palindrome", true}, {"sudoku-thermo", false}, {"sudoku-x-sums", true}, {"sudoku-xv", false},
	} {
		style := styles[i%len(styles)]
		t.Run(c.kind+"/"+style, func(t *testing.T) {
			want := variantSample(t, c.kind)
			given := puzzle.Spec{Genre: want.Genre, Words: want.Words}
			if c.named {
				given.Variants = want.Variants
			}
			expectSolved(t, p.board(t, style, want, nil), given, want)
		})
	}
}

// resized redraws the shapes of some kinds at other sizes.
func resized(sizes map[puzzle.Kind]float64) restyle {
	return func(s puzzle.Shape) []puzzle.Shape {
		s.Size = cmp.Or(sizes[s.Kind], s.Size)
		return []puzzle.Shape{s}
	}
}

func backing(at puzzle.Point, size float64) puzzle.Shape {
	return puzzle.Shape{Kind: puzzle.Fill, Tone: puzzle.White, Points: []puzzle.Point{at}, Size: size}
}

// bareLetters leaves the circles off Xs and Vs, and may blank the line behind them.
func bareLetters(blank float64) restyle {
	return func(s puzzle.Shape) []puzzle.Shape {
		switch {
		case s.Kind != puzzle.Circle:
			return []puzzle.Shape{s}
		case blank > 0:
			return []puzzle.Shape{backing(s.Points[0], blank)}
		}
		return nil
	}
}

// cagesInsetBy moves the lines of cages to another distance from the board's lines.
func cagesInsetBy(inset float64) restyle {
	move := func(v float64) float64 {
		if off := v - math.Round(v); math.Abs(off) > 0.01 {
			return math.Round(v) + math.Copysign(inset, off)
		}
		return v
	}
	return func(s puzzle.Shape) []puzzle.Shape {
		for i, p := range s.Points {
			if s.Kind == puzzle.CageLine {
				s.Points[i] = puzzle.Point{X: move(p.X), Y: move(p.Y)}
			}
		}
		return []puzzle.Shape{s}
	}
}

// sumsOnTheLine sets a cage's sum in a gap of its line.
func sumsOnTheLine(s puzzle.Shape) []puzzle.Shape {
	if s.Kind != puzzle.CornerLabel {
		return []puzzle.Shape{s}
	}
	corner := s.Points[0].Add(-0.5, -0.5)
	return []puzzle.Shape{
		backing(corner.Add(0.18, 0.18), 0.27), backing(corner.Add(0.02+0.15*float64(len(s.Text)), 0.18), 0.27),
		{Kind: puzzle.Caption, Points: []puzzle.Point{corner.Add(0.07, 0.18)}, Text: s.Text, Size: 0.27},
	}
}

// digitsInRows sets a quadruple's digits two to a row, as running text.
func digitsInRows(s puzzle.Shape) []puzzle.Shape {
	if s.Kind != puzzle.Cluster {
		return []puzzle.Shape{s}
	}
	rows := slices.Collect(slices.Chunk(strings.Split(s.Text, ","), 2))
	var shapes []puzzle.Shape
	for i, row := range rows {
		at := s.Points[0].Add(0, 0.24*float64(i)-0.12*float64(len(rows)-1))
		shapes = append(shapes, puzzle.Shape{Kind: puzzle.Label, Points: []puzzle.Point{at}, Text: strings.Join(row, ""), Size: 0.21})
	}
	return shapes
}

func TestOtherPublishersOrnaments(t *testing.T) {
	p := newPress(t)
	for i, c := range []struct {
		name, kind string
		redraw     restyle
	}{
		{"fat thermometers", "sudoku-thermo", resized(map[puzzle.Kind]float64{puzzle.Band: 0.4, puzzle.Circle: 0.82})},
		{"slim thermometers", "sudoku-thermo", resized(map[puzzle.Kind]float64{puzzle.Band: 0.16, puzzle.Circle: 0.6})},
		{"slim palindromes", "tapa-palindrome", resized(map[puzzle.Kind]float64{puzzle.Band: 0.15})},
		{"large parities", "sudoku-even-odd", resized(map[puzzle.Kind]float64{puzzle.Square: 0.84, puzzle.Circle: 0.86})},
		{"small parities", "sudoku-even-odd", resized(map[puzzle.Kind]float64{puzzle.Square: 0.66, puzzle.Circle: 0.7})},
		{"small signs", "square-jam-inequality", resized(map[puzzle.Kind]float64{puzzle.Chevron: 0.24})},
		{"large signs", "sudoku-inequality", resized(map[puzzle.Kind]float64{puzzle.Chevron: 0.44})},
		{"letters in gaps", "sudoku-xv", bareLetters(0.32)},
		{"letters on the line", "sudoku-xv", bareLetters(0)},
		{"deep cages", "sudoku-clone", cagesInsetBy(0.15)},
		{"shallow cages", "snake-clone", cagesInsetBy(0.07)},
		{"sums on the line", "sudoku-killer", sumsOnTheLine},
		{"digits in rows", "sudoku-quadruples", digitsInRows},
	} {
		t.Run(c.name, func(t *testing.T) {
			want := variantSample(t, c.kind)
			board := p.board(t, []string{"contest", "plain"}[i%2], want, c.redraw)
			expectSolved(t, board, puzzle.Spec{Genre: want.Genre, Variants: want.Variants}, want)
		})
	}
}

func TestOrnamentsOnSimulatedScans(t *testing.T) {
	p := newPress(t)
	p.wear = func(picture simulate.Picture) simulate.Picture { return simulate.Scan(picture, simulate.Moderate, 9) }
	for _, kind := range []string{"tapa-palindrome", "sudoku-even-odd"} {
		t.Run(kind, func(t *testing.T) {
			want := variantSample(t, kind)
			expectSolved(t, p.board(t, "magazine", want, nil), puzzle.Spec{Genre: want.Genre, Variants: want.Variants}, want)
		})
	}
}

func TestThermometersThatSlantCrossAndBranch(t *testing.T) {
	want := variantSample(t, "sudoku")
	want.Variants = []string{"thermo"}
	lines := `[[[0,0],[1,1],[2,2],[2,3]], [[0,1],[1,0],[2,0]], [[5,5],[4,6],[3,6]], [[5,5],[6,5],[7,4]], [[5,5],[6,5],[6,6]], [[5,4],[5,3]], [[8,8],[7,8]]]`
	if err := json.Unmarshal([]byte(lines), &want.Thermometers); err != nil {
		t.Fatal(err)
	}
	board := newPress(t).board(t, "plain", want, nil)
	reading := transcribe.Run(readerOf(t, "sudoku"), board.Scenes[0], board.Beside, puzzle.Spec{Genre: "sudoku"}, nil)
	if len(reading.Problems) > 0 {
		t.Errorf("problems: %v", reading.Problems)
	}
	expectClues(t, reading.Spec, want)
}

func TestCluesThatLieOnOrnaments(t *testing.T) {
	p := newPress(t)
	for name, c := range map[string]struct {
		read func(*transcribe.Transcript)
		spec string
	}{
		"circles in cages": {readerOf(t, "snake"), `{"genre": "snake", "variants": ["clone"], "top": "2 . 3 . . .",
			"grid": ["@ . . . . .", ". o . . . .", ". . . . . .", ". . . . o .", ". . . . @ .", ". . . . . ."],
			"clones": [[[0,0],[0,1],[1,1]], [[3,3],[3,4],[4,4]]]}`},
		"digits on parities": {readerOf(t, "choco-banana"), `{"genre": "choco-banana", "variants": ["even-odd"],
			"grid": ["4 . . . . .", ". 3 . . . .", ". . 12 . . .", ". . . . 5 .", ". . . . . .", ". . 6 . . ."],
			"even": [[0,0],[2,2],[2,3],[5,2]], "odd": [[1,1],[1,2],[3,4]]}`},
		"letters on thermometers": {readerOf(t, "pentominous"), `{"genre": "pentominous", "variants": ["thermo"],
			"grid": ["F . . . .", ". L . . .", ". W . . .", ". . . N .", ". . . U ."],
			"thermometers": [[[0,0],[0,1],[1,1],[2,1]], [[3,3],[4,3],[4,4]]]}`},
		"runs on palindromes": {readerOf(t, "tapa"), `{"genre": "tapa", "variants": ["palindrome"],
			"grid": [". . . . . .", ". 1,3 . 7 . .", ". . . . . .", ". . 4 . . .", ". . . . 1,1,2 .", ". . . . . ."],
			"palindromes": [[[1,0],[1,1],[1,2],[1,3]], [[3,2],[3,3],[4,4],[5,4]]]}`},
	} {
		t.Run(name, func(t *testing.T) {
			var want puzzle.Spec
			if err := json.Unmarshal([]byte(c.spec), &want); err != nil {
				t.Fatal(err)
			}
			board := p.board(t, "contest", want, nil)
			reading := transcribe.Run(c.read, board.Scenes[0], board.Beside, puzzle.Spec{Variants: want.Variants}, nil)
			if len(reading.Problems) > 0 {
				t.Errorf("problems: %v", reading.Problems)
			}
			expectClues(t, reading.Spec, want)
		})
	}
}

// Each of these boards solves without its ornaments, so only seeing them keeps it from passing as plain.
func TestUnexplainedOrnamentsAreNeverIgnored(t *testing.T) {
	p, spec := newPress(t), variantSample(t, "sudoku")
	shape := func(kind puzzle.Kind, tone puzzle.Tone, size float64, xys ...float64) puzzle.Shape {
		s := puzzle.Shape{Kind: kind, Tone: tone, Size: size}
		for xy := range slices.Chunk(xys, 2) {
			s.Points = append(s.Points, puzzle.Point{X: xy[0], Y: xy[1]})
		}
		return s
	}
	for name, c := range map[string]struct {
		shape puzzle.Shape
		says  string
	}{
		"grey line":    {shape(puzzle.Band, puzzle.Grey, 0, 0.5, 0.5, 1.5, 0.5, 2.5, 1.5, 2.5, 2.5), "the line"},
		"bare cage":    {shape(puzzle.CageLine, puzzle.Black, 0, 1.1, 1.1, 2.9, 1.1, 2.9, 1.9, 1.1, 1.9, 1.1, 1.1), "dotted cage"},
		"white dot":    {shape(puzzle.Circle, puzzle.White, 0.25, 1, 1.5), "sign beside the cell"},
		"black dot":    {shape(puzzle.Circle, puzzle.Black, 0.25, 1.5, 2), "the sign"},
		"empty circle": {shape(puzzle.Circle, puzzle.White, 0.5, 2, 2), "circle"},
	} {
		t.Run(name, func(t *testing.T) {
			record, _ := referee.Read(t.Context(), p.board(t, "plain", spec, nil, c.shape), puzzle.Spec{Genre: "sudoku"})
			if record.Status != puzzle.StatusUnreadable || !strings.Contains(record.Message, c.says) {
				t.Errorf("status %s, message %q; want it unreadable for its %s", record.Status, record.Message, c.says)
			}
		})
	}
}

func TestHatchingSplitsNoCell(t *testing.T) {
	var hatching []puzzle.Shape
	for at := 0.125; at < 3; at += 0.125 {
		hatching = append(hatching, puzzle.Shape{Kind: puzzle.GridLine, Size: 0.012, Points: []puzzle.Point{{X: at}, {Y: at}}},
			puzzle.Shape{Kind: puzzle.GridLine, Size: 0.012, Points: []puzzle.Point{{X: at, Y: 3}, {X: 3, Y: at}}})
	}
	if board := newPress(t).board(t, "plain", variantSample(t, "sudoku"), nil, hatching...); len(board.Slashes) > 0 {
		t.Errorf("found the slashes %v", board.Slashes)
	}
}

func TestPlainBoardsHaveNoOrnaments(t *testing.T) {
	p, styles := newPress(t), simulate.Styles()
	for i, kind := range []string{"icebarn-drive-thru", "geradeweg", "castle-wall", "pentopia", "cave", "battleships", "balance-loop", "tapa", "yajilin"} {
		t.Run(kind, func(t *testing.T) {
			board := p.board(t, styles[i].Name, variantSample(t, kind), nil)
			if got := fmt.Sprint(board.Ornaments); got != fmt.Sprint(mark.Ornaments{}) {
				t.Errorf("found %s", got)
			}
		})
	}
}

func readerOf(t *testing.T, name string) func(*transcribe.Transcript) {
	t.Helper()
	g, err := genre.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return g.Reader
}
