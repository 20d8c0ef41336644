package gridlens_test

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/lab/simulate"
	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
	"github.com/gridlens/gridlens/vision"
)

// inStyles runs a test for each pair of a kind and a style, written as "kind/style".
func inStyles(t *testing.T, pairs string, test func(t *testing.T, kind, style string)) {
	for pair := range strings.FieldsSeq(pairs) {
		kind, style, _ := strings.Cut(pair, "/")
		t.Run(kind+" "+style, func(t *testing.T) { test(t, kind, style) })
	}
}

func TestEveryGenreIsReadBackUnderItsHeading(t *testing.T) {
	const pairs = `
		balance-loop/plain balance-loop/magazine battleships/contest battleships/typewriter castle-wall/newspaper
		castle-wall/schoolbook cave/textbook cave/narrow choco-banana/screen choco-banana/sepia criss-cross/heavy
		criss-cross/large-print doppelblock/hairline doppelblock/thumbnail fillomino/magazine five-cells/typewriter
		five-cells/plain geradeweg/schoolbook geradeweg/contest icebarn/newspaper jigsaw-loop/sepia jigsaw-loop/textbook
		liar-loop/large-print liar-loop/screen magnets/thumbnail magnets/heavy mastermind/dark-mode mastermind/hairline
		maxi-loop/plain maxi-loop/magazine meandering-words/contest meandering-words/typewriter nanro/newspaper nanro/schoolbook
		pentominous/textbook pentominous/narrow pentopia/screen pentopia/sepia regional-loop/heavy scrabble/hairline
		scrabble/thumbnail skyscrapers/magazine skyscrapers/dark-mode slitherlink/typewriter slitherlink/plain snake/schoolbook
		snake/contest square-jam/narrow square-jam/newspaper star-battle/sepia sudoku/large-print sudoku/screen tapa/thumbnail
		tapa/heavy word-snails/plain star-battle/textbook yajilin/plain
		akari/newspaper binairo/screen calcudoku/textbook country-road/contest easy-as-abc/magazine futoshiki/newspaper hashi/schoolbook
		heyawake/sepia hidato/narrow hitori/typewriter kakuro/contest kurodoko/plain kurotto/textbook lits/screen masyu/hairline
		minesweeper/plain nonogram/magazine norinori/heavy nurikabe/thumbnail shikaku/dark-mode simple-loop/typewriter suguru/newspaper
		tents/contest yin-yang/sepia`
	inStyles(t, pairs, func(t *testing.T, kind, style string) {
		if record := printSample(t, kind, style).wantSolved(); slices.Contains(record.Inferred, "genre") {
			t.Error("the heading was not read")
		}
	})
	for _, g := range genre.All() {
		if !strings.Contains(pairs, g.Name+"/") {
			t.Errorf("%s is not printed in any style", g.Name)
		}
	}
}

func TestTheGenreIsToldFromTheMarksAlone(t *testing.T) {
	inStyles(t, "slitherlink/contest sudoku/newspaper star-battle/textbook icebarn/plain yajilin/screen tapa/magazine skyscrapers/heavy castle-wall/plain "+
		"hashi/plain kakuro/plain nonogram/screen futoshiki/plain calcudoku/contest sudoku-diagonal/plain sudoku-kropki/contest sudoku-arrow/textbook",
		func(t *testing.T, kind, style string) {
			truth := sample(t, kind)
			if record := printShapes(t, truth, style, "", truth.Puzzle.Clues()).wantSolved(); !slices.Contains(record.Inferred, "genre") {
				t.Errorf("the record says that only %v was inferred", record.Inferred)
			}
		})
}

// A genre whose row asks for the wrong marks would never be tried on a board without a heading.
func TestEveryGenresPrintHasTheMarksThatItsRowNeeds(t *testing.T) {
	eyes, err := vision.NewReader()
	must(t, err)
	defer eyes.Close()
	for _, g := range genre.All() {
		boards, err := eyes.Boards(t.Context(), source.Page{Number: 1, Image: printSample(t, g.Name, "plain").Image, Scale: 1}, nil)
		must(t, err)
		if !slices.ContainsFunc(boards, func(b *mark.Board) bool { return g.Fits(transcribe.MarksOn(b.Scenes[0], 0.5)) }) {
			t.Errorf("none of the %d boards of %s has its marks", len(boards), g.Name)
		}
	}
}

func TestAHeadingNamesTheGenreByAnAliasOrAddsAVariant(t *testing.T) {
	for kind, heading := range map[string]string{"cave": "3 Corral (Classics)", "icebarn-world-tour": "Icebarn (World Tour)"} {
		t.Run(kind, func(t *testing.T) {
			truth := sample(t, kind)
			if record := printShapes(t, truth, "contest", heading, truth.Puzzle.Clues()).wantSolved(); record.Title == "" || len(record.Inferred) > 0 {
				t.Errorf("the title is %q, and %v was inferred", record.Title, record.Inferred)
			}
		})
	}
}

func TestUnknownRulesAreNeverSolvedAsKnownOnes(t *testing.T) {
	for heading, kind := range map[string]string{"Nurimisaki": "cave", "Spy Sudoku": "sudoku", "Sudoku (Sandwich)": "sudoku", "Slitherlink (Liar)": "slitherlink"} {
		t.Run(heading, func(t *testing.T) {
			truth := sample(t, kind)
			printShapes(t, truth, "contest", heading, truth.Puzzle.Clues()).wantStatus(puzzle.StatusUnsupported)
		})
	}
}

func TestASolvedCopyIsAnswered(t *testing.T) {
	inStyles(t, "slitherlink/newspaper slitherlink/heavy geradeweg/plain tapa/textbook five-cells/contest sudoku/newspaper", func(t *testing.T, kind, style string) {
		truth := sample(t, kind)
		printSample(t, kind, style, truth.Puzzle.Draw(truth.Answer)...).wantStatus(puzzle.StatusAnswered)
	})
}

func TestABoardIsReadAnyWayUp(t *testing.T) {
	for quarters := range 4 {
		t.Run(fmt.Sprint(90*quarters), func(t *testing.T) {
			inStyles(t, "sudoku/newspaper slitherlink/contest yajilin/plain", func(t *testing.T, kind, style string) {
				p := printSample(t, kind, style)
				p.Picture = p.Turned(quarters)
				p.wantSolved()
			})
		})
	}
}

func TestDarkMode(t *testing.T) {
	inStyles(t, "sudoku/dark-mode slitherlink/dark-mode star-battle/dark-mode", func(t *testing.T, kind, style string) {
		printSample(t, kind, style).wantSolved()
	})
}

func TestMildSimulatedPhotosAndScans(t *testing.T) {
	for name, degrade := range map[string]func(simulate.Picture, simulate.Level, uint64) simulate.Picture{"photo": simulate.Photo, "scan": simulate.Scan} {
		t.Run(name, func(t *testing.T) {
			inStyles(t, "sudoku/newspaper slitherlink/contest star-battle/schoolbook icebarn/plain tapa/magazine skyscrapers/sepia", func(t *testing.T, kind, style string) {
				p := printSample(t, kind, style)
				p.Picture = degrade(p.Picture, simulate.Mild, uint64(len(kind)))
				p.wantSolved()
			})
		})
	}
}

func TestACutOffBoardGivesNoWrongAnswer(t *testing.T) {
	for _, lost := range []float64{0.5, 1.1, 2.6} {
		t.Run(fmt.Sprint(lost, " columns"), func(t *testing.T) {
			inStyles(t, "sudoku/plain slitherlink/contest cave/textbook fillomino/screen", func(t *testing.T, kind, style string) {
				p := printSample(t, kind, style)
				edge := p.Mesh.Place(puzzle.Point{X: float64(len(p.Mesh.Points[0])-1) - lost})
				p.pastedOn(whitePage(int(edge.X), p.Image.Rect.Dy()), image.Point{}).wantNoBluff()
			})
		})
	}
}

// cellsOf lists the cells of a sample that hold a clue, or those that hold none.
func cellsOf(t *testing.T, kind string, clued bool) []puzzle.Cell {
	var cells []puzzle.Cell
	for row, line := range sample(t, kind).Spec.Grid {
		for col, token := range strings.Fields(line) {
			if clued == (token != puzzle.Empty) {
				cells = append(cells, puzzle.Cell{Row: row, Col: col})
			}
		}
	}
	return cells
}

func TestASmudgedClueGivesNoWrongAnswer(t *testing.T) {
	for name, tone := range map[string]puzzle.Tone{"black": puzzle.Black, "grey": puzzle.Grey} {
		t.Run(name, func(t *testing.T) {
			inStyles(t, "sudoku/newspaper slitherlink/contest cave/plain", func(t *testing.T, kind, style string) {
				at := cellsOf(t, kind, true)[5].Centre()
				smudge := puzzle.Shape{Kind: puzzle.Path, Tone: tone, Size: 0.3, Points: []puzzle.Point{at.Add(-0.1, 0.12), at.Add(0.08, -0.05)}}
				printSample(t, kind, style, smudge).wantNoBluff()
			})
		})
	}
}

func TestPencilDigitsAreNotClues(t *testing.T) {
	for name, slip := range map[string]byte{"right": 0, "mistaken": 1} {
		t.Run(name, func(t *testing.T) {
			inStyles(t, "sudoku/newspaper sudoku/heavy fillomino/heavy", func(t *testing.T, kind, style string) {
				var pencil []puzzle.Shape
				for cells := range slices.Chunk(cellsOf(t, kind, false), 9) {
					digit := '1' + (sample(t, kind).Answer.Cells.At(cells[0])[0]-'1'+slip)%9
					pencil = append(pencil, puzzle.Shape{Kind: puzzle.Label, Tone: puzzle.Grey, Text: string(digit), Points: []puzzle.Point{cells[0].Centre().Add(0.05, -0.04)}})
				}
				printSample(t, kind, style, pencil...).wantNoBluff()
			})
		})
	}
}

func TestBoardsComeInReadingOrder(t *testing.T) {
	for name, places := range map[string][2]image.Point{"side by side": {{0, 20}, {720, 0}}, "one above the other": {{60, 0}, {0, 760}}} {
		t.Run(name, func(t *testing.T) {
			page := whitePage(places[1].X+800, places[1].Y+800)
			boards := []printout{printSample(t, "sudoku", "plain").pastedOn(page, places[0]), printSample(t, "slitherlink", "contest").pastedOn(page, places[1])}
			records := boards[0].read()
			if len(records) != len(boards) {
				t.Fatalf("found %d boards", len(records))
			}
			for i, record := range records {
				if record.Status != puzzle.StatusUnique || record.Title != boards[i].truth.Title {
					t.Fatalf("board %d, %q, is %s: %s", i+1, record.Title, record.Status, record.Message)
				}
				boards[i].wantTrue(record)
			}
		})
	}
}

func TestTheStarCountIsInferredOnlyWhereItIsNotPrinted(t *testing.T) {
	if record := printSample(t, "star-battle", "contest").wantSolved(); len(record.Inferred) > 0 {
		t.Errorf("with a printed count, %v was inferred", record.Inferred)
	}
	truth := sample(t, "star-battle")
	bare := slices.DeleteFunc(truth.Puzzle.Clues(), func(s puzzle.Shape) bool { return s.Kind == puzzle.Label || s.Kind == puzzle.Star })
	if record := printShapes(t, truth, "contest", truth.Title, bare).wantSolved(); !slices.Equal(record.Inferred, []string{"stars"}) {
		t.Errorf("without a printed count, %v was inferred", record.Inferred)
	}
}

func TestTheSampleBookletIsSolvedWithInkOnTheAnswers(t *testing.T) {
	const booklet = "samples/booklet.pdf"
	kinds := []string{"icebarn", "icebarn-world-tour", "icebarn-drive-thru", "icebarn-black-ice", "slitherlink", "star-battle", "sudoku"}
	results, err := gridlens.SolveFile(t.Context(), booklet, gridlens.Options{})
	if err != nil || len(results) != len(kinds) {
		t.Fatalf("found %d boards: %v", len(results), err)
	}
	output := filepath.Join(t.TempDir(), "solved.pdf")
	must(t, gridlens.Draw(t.Context(), output, booklet, results, gridlens.Options{}))
	solved, err := source.Open(t.Context(), output, "")
	must(t, err)
	var page source.Page
	for i, r := range results {
		t.Run(kinds[i], func(t *testing.T) {
			truth := sample(t, kinds[i])
			if r.Record.Status != puzzle.StatusUnique {
				t.Fatalf("%s: %s", r.Record.Status, r.Record.Message)
			}
			if mismatch := truth.Mismatch(r.Record, r.Mesh); mismatch != "" {
				t.Fatal(mismatch)
			}
			if page.Number != r.Record.Page {
				page, err = solved.Page(t.Context(), r.Record.Page)
				must(t, err)
			}
			wantInk := func(at puzzle.Point, reach float64, want bool) {
				if got := hasPenInk(page.Image, r.Mesh.Scaled(1/page.Scale), at, reach); got != want {
					t.Errorf("ink at %v: %v, want %v", at, got, want)
				}
			}
			if truth.Answer.Lines.Rows == 0 {
				for _, c := range cellsOf(t, kinds[i], true) {
					wantInk(c.Centre(), 0.3, false)
				}
				for _, c := range cellsOf(t, kinds[i], false) {
					wantInk(c.Centre(), 0.3, truth.Answer.Cells.At(c) != puzzle.Empty)
				}
			}
			for c, arms := range truth.Answer.Lines.All() {
				at := c.Centre()
				if kinds[i] == "slitherlink" {
					at = c.Corner()
				}
				wantInk(at.Add(0.2, 0), 0.05, arms.Has(puzzle.Right))
				wantInk(at.Add(0, 0.2), 0.05, arms.Has(puzzle.Down))
			}
		})
	}
}

// hasPenInk looks for the answer's strong blue, which ice is too pale to be, around a place on a board.
func hasPenInk(picture *image.RGBA, mesh puzzle.Mesh, at puzzle.Point, reach float64) bool {
	from, to := mesh.Place(at.Add(-reach, -reach)), mesh.Place(at.Add(reach, reach))
	for y := int(from.Y); y <= int(to.Y); y++ {
		for x := int(from.X); x <= int(to.X); x++ {
			if c := picture.RGBAAt(x, y); int(c.B)-int(c.R) > 150 {
				return true
			}
		}
	}
	return false
}
