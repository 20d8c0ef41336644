package vision_test

import (
	"encoding/json"
	"flag"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/lab/simulate"
	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/referee"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
	"github.com/gridlens/gridlens/vision"
)

var everyStyle = flag.Bool("every-style", false, "read side material in every style, and from simulated photos and scans")

// sideSample is one of the sample puzzles, with shapes that a test may change before it is printed.
type sideSample struct {
	spec   puzzle.Spec
	shapes []puzzle.Shape
}

func loadSideSample(t *testing.T, kind string) sideSample {
	t.Helper()
	data, err := os.ReadFile("../samples/puzzles/" + kind + ".json")
	if err != nil {
		t.Fatal(err)
	}
	var record puzzle.Record
	if err := json.Unmarshal(data, &record); err != nil {
		t.Fatal(err)
	}
	return sideSampleOf(t, *record.Puzzle)
}

func sideSampleOf(t *testing.T, spec puzzle.Spec) sideSample {
	t.Helper()
	p, err := genre.Parse(spec)
	if err != nil {
		t.Fatal(err)
	}
	return sideSample{spec, p.Puzzle.Clues()}
}

func (s sideSample) print(t *testing.T, style string) simulate.Picture {
	t.Helper()
	look, err := simulate.StyleNamed(style)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := look.Print("Puzzle 7", s.spec, s.shapes)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// keepOnFailure leaves the picture of a failed test where `go test -artifacts` keeps it.
func keepOnFailure(t *testing.T, picture simulate.Picture) {
	dir := t.ArtifactDir()
	t.Cleanup(func() {
		if !t.Failed() {
			return
		}
		if file, err := os.Create(filepath.Join(dir, "picture.png")); err == nil {
			_, _ = png.Encode(file, picture.Image), file.Close()
		}
	})
}

// read returns the record of the picture's largest board.
func (s sideSample) read(t *testing.T, reader *vision.Reader, picture simulate.Picture) (puzzle.Record, *mark.Board) {
	t.Helper()
	keepOnFailure(t, picture)
	boards, err := reader.Boards(t.Context(), source.Page{Number: 1, Image: picture.Image, Scale: 1}, nil)
	if err != nil || len(boards) == 0 {
		t.Fatalf("found no board: %v", err)
	}
	board := slices.MaxFunc(boards, func(a, b *mark.Board) int { return a.Rows*a.Cols - b.Rows*b.Cols })
	record, _ := referee.Read(t.Context(), board, puzzle.Spec{Genre: s.spec.Genre, Variants: s.spec.Variants, Optimize: s.spec.Optimize})
	return record, board
}

func (s sideSample) expectExact(t *testing.T, record puzzle.Record) {
	t.Helper()
	if record.Status != puzzle.StatusUnique {
		t.Fatalf("%s: %s\n%s", record.Status, record.Message, orderless(record.Puzzle))
	}
	if got, want := orderless(record.Puzzle), orderless(&s.spec); got != want {
		t.Fatalf("a WRONG reading is solved\n got %s\nwant %s", got, want)
	}
}

// orderless writes a puzzle without the order of its lists, and without rows and columns that no picture shows.
func orderless(given *puzzle.Spec) string {
	if given == nil {
		return ""
	}
	spec := *given
	spec.Words = slices.Sorted(slices.Values(spec.Words))
	spec.Pieces = slices.SortedFunc(slices.Values(spec.Pieces), func(a, b puzzle.PieceSpec) int {
		return slices.Compare(slices.Concat(a.Grid, a.Lines), slices.Concat(b.Grid, b.Lines))
	})
	spec.Grid = slices.DeleteFunc(slices.Clone(spec.Grid), func(row string) bool { return strings.Trim(row, "_ ") == "" })
	data, _ := json.Marshal(spec)
	return string(data)
}

func newSideReader(t *testing.T) *vision.Reader {
	t.Helper()
	reader, err := vision.NewReader()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(reader.Close)
	return reader
}

func TestSideMaterialIsReadBack(t *testing.T) {
	reader, styles := newSideReader(t), simulate.Styles()
	for i, kind := range []string{"scrabble", "criss-cross", "meandering-words", "word-snails", "battleships-optimizer", "jigsaw-loop", "mastermind-xv", "mastermind"} {
		sample := loadSideSample(t, kind)
		for j, style := range styles {
			if !*everyStyle && j != 0 && j != i+1 {
				continue
			}
			t.Run(kind+"/"+style.Name, func(t *testing.T) {
				record, _ := sample.read(t, reader, sample.print(t, style.Name))
				sample.expectExact(t, record)
			})
			if *everyStyle && (i+j)%3 == 0 {
				t.Run(kind+"/photo-"+style.Name, func(t *testing.T) {
					record, _ := sample.read(t, reader, simulate.Photo(sample.print(t, style.Name), simulate.Moderate, uint64(i+j)))
					sample.expectExact(t, record)
				})
			}
			if *everyStyle && (i+j)%5 == 1 {
				t.Run(kind+"/scan-"+style.Name, func(t *testing.T) {
					record, _ := sample.read(t, reader, simulate.Scan(sample.print(t, style.Name), simulate.Moderate, uint64(i+j)))
					sample.expectExact(t, record)
				})
			}
		}
	}
}

func captionAt(x, y float64, text string) puzzle.Shape {
	return puzzle.Shape{Kind: puzzle.Caption, Points: []puzzle.Point{{X: x, Y: y}}, Text: text, Size: 0.5}
}

func isCaption(s puzzle.Shape) bool { return s.Kind == puzzle.Caption }

func TestWordListLayouts(t *testing.T) {
	reader := newSideReader(t)
	for name, place := range map[string]func(words []string) []puzzle.Shape{
		"commas below": func(words []string) []puzzle.Shape {
			return []puzzle.Shape{
				captionAt(0, 9.8, strings.Join(words[:6], ", ")+","), captionAt(0, 10.5, strings.Join(words[6:], ", ")),
				captionAt(0, 11.4, "Answer key: enter the letters of the marked rows."),
			}
		},
		"three columns below": func(words []string) (shapes []puzzle.Shape) {
			for i, word := range words {
				shapes = append(shapes, captionAt(float64(i/4)*3.4, 9.8+0.7*float64(i%4), word))
			}
			return shapes
		},
		"both sides": func(words []string) (shapes []puzzle.Shape) {
			for i, word := range words {
				shapes = append(shapes, captionAt(float64(i/5)*12-2.4, 1+0.8*float64(i%5), word))
			}
			return append(shapes, captionAt(9.6, 0.2, "Words:"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			sample := loadSideSample(t, "scrabble")
			sample.shapes = append(slices.DeleteFunc(sample.shapes, isCaption), place(sample.spec.Words)...)
			record, _ := sample.read(t, reader, sample.print(t, "contest"))
			sample.expectExact(t, record)
		})
	}
}

func TestABlottedWordIsNotSolvedAround(t *testing.T) {
	reader := newSideReader(t)
	for _, word := range []string{"ELM", "WAX", "WATERFALL"} {
		sample := loadSideSample(t, "scrabble")
		at := sample.shapes[slices.IndexFunc(sample.shapes, func(s puzzle.Shape) bool { return s.Text == word })].Points[0]
		sample.shapes = append(sample.shapes, puzzle.Shape{Kind: puzzle.Circle, Points: []puzzle.Point{at.Add(0.5, 0)}, Size: 0.42})
		if record, _ := sample.read(t, reader, sample.print(t, "plain")); record.Status != puzzle.StatusUnreadable {
			t.Errorf("with a blot on %s the status is %s: %s", word, record.Status, orderless(record.Puzzle))
		}
	}
}

func TestAPrintedFleetIsNeverSwappedForAUsualOne(t *testing.T) {
	reader, odd := newSideReader(t), loadSideSample(t, "battleships-optimizer").spec
	odd.Fleet = []int{5, 5, 4, 2, 2, 1, 1}
	sample := sideSampleOf(t, odd)
	if record, _ := sample.read(t, reader, sample.print(t, "plain")); record.Puzzle == nil || !slices.Equal(record.Puzzle.Fleet, odd.Fleet) {
		t.Errorf("got %s: %s", record.Status, orderless(record.Puzzle))
	}
	// A count beside a ship is not understood, so nothing may be assumed.
	last := sample.shapes[len(sample.shapes)-1].Points[0]
	sample.shapes = append(sample.shapes, captionAt(last.X+0.4, last.Y, "x3"))
	if record, _ := sample.read(t, reader, sample.print(t, "plain")); record.Status != puzzle.StatusUnreadable || !strings.Contains(record.Message, "--fleet") {
		t.Errorf("got %s: %s", record.Status, record.Message)
	}
}

func TestMastermindIsAnsweredInItsOwnRow(t *testing.T) {
	reader := newSideReader(t)
	for name, gap := range map[string]float64{"apart": 0, "attached": 1} {
		t.Run(name, func(t *testing.T) {
			sample := loadSideSample(t, "mastermind")
			for i, shape := range sample.shapes {
				if shape.Points[0].Y < -0.5 {
					sample.shapes[i].Points = nil
					for _, p := range shape.Points {
						sample.shapes[i].Points = append(sample.shapes[i].Points, p.Add(0, gap))
					}
				}
			}
			picture := sample.print(t, "plain")
			record, board := sample.read(t, reader, picture)
			sample.expectExact(t, record)
			for i, got := range genre.AnswerMesh(board.Scenes[0], board.Beside, record.Puzzle).Corners() {
				if want := picture.Mesh.Corners()[i]; math.Hypot(got.X-want.X, got.Y-want.Y) > 3 {
					t.Errorf("corner %d is at %v, not %v", i, got, want)
				}
			}
		})
	}
}

func TestMastermindTakesItsPrintedRange(t *testing.T) {
	sample := sideSampleOf(t, puzzle.Spec{Genre: "mastermind", Optimize: true, Grid: []string{". . . ."}, Digits: []int{1, 6}, Repeats: true, Guesses: []puzzle.Guess{
		{Digits: "1234", Black: 1}, {Digits: "2563", White: 2}, {Digits: "4125", Black: 1},
	}})
	record, _ := sample.read(t, newSideReader(t), sample.print(t, "plain"))
	sample.expectExact(t, record)
}

func TestALetterThatStandsOffItsWordIsNotDropped(t *testing.T) {
	sample := loadSideSample(t, "scrabble")
	sample.shapes[slices.IndexFunc(sample.shapes, func(s puzzle.Shape) bool { return s.Text == "THUNDER" })].Text = "THUNDE R"
	if record, _ := sample.read(t, newSideReader(t), sample.print(t, "plain")); record.Status != puzzle.StatusUnreadable {
		t.Errorf("got %s: %s", record.Status, orderless(record.Puzzle))
	}
}

func TestFleetsOfWholeHulls(t *testing.T) {
	reader, spec := newSideReader(t), loadSideSample(t, "battleships-optimizer").spec
	spec.Fleet = []int{5, 3, 3, 2, 1, 1}
	for name, outlined := range map[string]bool{"filled": false, "outlined": true} {
		sample := sideSampleOf(t, spec)
		sample.shapes = slices.DeleteFunc(sample.shapes, func(s puzzle.Shape) bool { return s.Points[0].Y > 10.1 })
		for i, length := range spec.Fleet {
			bow := puzzle.Point{X: 11, Y: 1 + float64(i)}
			hull := puzzle.Shape{Kind: puzzle.Path, Points: []puzzle.Point{bow, bow.Add(0.6*float64(length-1)+0.01, 0)}, Size: 0.6}
			if sample.shapes = append(sample.shapes, hull); outlined {
				hull.Tone, hull.Size = puzzle.White, 0.5
				sample.shapes = append(sample.shapes, hull)
			}
		}
		_, board := sample.read(t, reader, simulate.Photo(sample.print(t, "plain"), simulate.Mild, 1))
		if got := board.Bars(); got.Unclear || !slices.Equal(got.Lengths, spec.Fleet) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestCrissCrossInLinesOfOneWeight(t *testing.T) {
	sample := loadSideSample(t, "criss-cross")
	for i, shape := range sample.shapes {
		if shape.Kind == puzzle.Border {
			sample.shapes[i].Kind = puzzle.GridLine
		}
	}
	record, _ := sample.read(t, newSideReader(t), sample.print(t, "plain"))
	sample.expectExact(t, record)
}
