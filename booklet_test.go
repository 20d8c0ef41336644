package gridlens_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/lab/pdftest"
	"github.com/gridlens/gridlens/internal/paint"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
)

// booklet sets pages as a publisher might, in points from the top left of an A5 page.
type booklet struct {
	*testing.T
	pdf *fpdf.Fpdf
}

func newBooklet(t *testing.T) booklet {
	t.Helper()
	pdf := fpdf.New("P", "pt", "A5", "")
	pdf.AddUTF8FontFromBytes("go", "", goregular.TTF)
	pdf.AddUTF8FontFromBytes("go", "B", gobold.TTF)
	pdf.SetAutoPageBreak(false, 0)
	pdf.AddPage()
	return booklet{t, pdf}
}

func (b booklet) title(x, y float64, text string) booklet {
	b.pdf.SetFont("go", "B", 13)
	b.pdf.Text(x, y, text)
	return b
}

func (b booklet) banner(y float64, text, points string) booklet {
	b.pdf.SetFillColor(20, 40, 110)
	b.pdf.Rect(24, y-16, 370, 23, "F")
	b.pdf.SetTextColor(255, 255, 255)
	b.title(32, y, text).title(310, y, points)
	b.pdf.SetTextColor(0, 0, 0)
	return b
}

func (b booklet) prose(x, y, width float64, text string) booklet {
	b.pdf.SetFont("go", "", 9)
	b.pdf.SetXY(x, y)
	b.pdf.MultiCell(width, 12, text, "", "L", false)
	return b
}

func (b booklet) shapes(x, y float64, shapes []puzzle.Shape) booklet {
	drawing := paint.Print().Draw(shapes)
	place := paint.Fit(drawing.Bounds(), paint.Box{Min: puzzle.Point{X: x, Y: y}, Max: puzzle.Point{X: x + 160, Y: y + 160}}, 24)
	_, height := b.pdf.GetPageSize()
	b.pdf.RawWriteStr(fmt.Sprintf("q 1 0 0 -1 0 %.2f cm\n%sQ", height, drawing.At(place).PDF()))
	return b
}

func (b booklet) example(name string) puzzle.Puzzle {
	spec, err := genre.Example(name)
	must(b.T, err)
	p, err := genre.Parse(spec)
	must(b.T, err)
	return p.Puzzle
}

func (b booklet) board(x, y float64, name string) booklet {
	return b.shapes(x, y, b.example(name).Clues())
}

// lastPage gives the last page's records to a test, as a PDF's and, if asked, as a bare picture's too.
func (b booklet) lastPage(bare bool, test func(t *testing.T, records []puzzle.Record)) {
	var pdf bytes.Buffer
	must(b.T, b.pdf.Output(&pdf))
	file, err := source.Open(b.Context(), pdftest.Save(b.T, pdf.Bytes()), "")
	must(b.T, err)
	defer file.Close()
	page, err := file.Page(b.Context(), file.Pages)
	must(b.T, err)
	for _, form := range []string{"pdf", "picture"} {
		b.Run(form, func(t *testing.T) {
			results, err := reader.SolvePage(t.Context(), t.Name(), page, gridlens.Options{})
			must(t, err)
			var records []puzzle.Record
			for _, r := range results {
				records = append(records, r.Record)
			}
			test(t, records)
		})
		if page.Words = nil; !bare {
			return
		}
	}
}

// told is what a page says of a board, and what became of it. It has the genre only if the page told that.
type told struct {
	status               puzzle.Status
	genre, title, author string
	points               float64
	rules                string
}

func wantTold(want ...told) func(*testing.T, []puzzle.Record) {
	// English OCR drops some accents and stops.
	plain := func(t told) told {
		t.title, t.rules = genre.Fold(t.title), genre.Fold(t.rules)
		return t
	}
	return func(t *testing.T, records []puzzle.Record) {
		t.Helper()
		if len(records) != len(want) {
			t.Fatalf("%d records, want %d", len(records), len(want))
		}
		for i, r := range records {
			got := told{r.Status, "", r.Title, r.Author, r.MaxPoints, r.Rules}
			if r.Puzzle != nil && len(r.Inferred) == 0 {
				got.genre = strings.Join(append([]string{r.Puzzle.Genre}, r.Puzzle.Variants...), " ")
			}
			if plain(got) != plain(want[i]) {
				t.Errorf("board %d: %s\n got %+v\nwant %+v", i+1, r.Message, got, want[i])
			}
		}
	}
}

const (
	minesRules = "Place mines in some of the empty cells. Every number tells how many of the cells around it hold a mine."
	loopRules  = "Draw a loop along the lines between the dots. Every number tells how many sides of its cell belong to the loop."
)

func TestHeadingsAndCreditsInFiveLanguages(t *testing.T) {
	b := newBooklet(t)
	b.title(30, 40, "Minensuche (7 Punkte)").prose(27, 46, 170, "von Test Author").board(30, 64, "minesweeper")
	b.title(230, 40, "Gratte-ciel (8 points)").prose(227, 46, 170, "par Test Author").board(230, 64, "skyscrapers")
	b.title(30, 300, "Rectángulos (9 puntos)").prose(27, 306, 170, "por Test Author").board(30, 324, "shikaku")
	b.title(230, 300, "Grotta (10 punti)").prose(227, 306, 170, "di Test Author").board(230, 324, "cave")
	b.lastPage(true, wantTold(
		told{puzzle.StatusUnique, "minesweeper", "Minensuche", "Test Author", 7, ""},
		told{puzzle.StatusUnique, "skyscrapers", "Gratte-ciel", "Test Author", 8, ""},
		told{puzzle.StatusUnique, "shikaku", "Rectángulos", "Test Author", 9, ""},
		told{puzzle.StatusUnique, "cave", "Grotta", "Test Author", 10, ""},
	))
	const dutch = "Teken een lus. Elk cijfer telt de zijden van zijn vakje die meedoen."
	newBooklet(t).title(30, 40, "Kamertje verhuren door Test Author").prose(27, 48, 360, dutch).board(130, 80, "slitherlink").
		lastPage(true, wantTold(told{puzzle.StatusUnique, "slitherlink", "Kamertje verhuren", "Test Author", 0, dutch}))
}

func TestTwoColumnsOfNicknamesAreToldByTheirRules(t *testing.T) {
	b := newBooklet(t)
	b.title(30, 40, "Watch Your Step").prose(27, 48, 170, minesRules).board(30, 110, "minesweeper")
	b.title(230, 40, "Garden Wall").prose(227, 48, 170, loopRules).board(230, 110, "slitherlink")
	b.lastPage(true, wantTold(
		told{puzzle.StatusUnique, "minesweeper", "Watch Your Step", "", 0, minesRules},
		told{puzzle.StatusUnique, "slitherlink", "Garden Wall", "", 0, loopRules},
	))
}

func TestABannerHeadsAnExampleAndItsSolution(t *testing.T) {
	// No genre is known by this name, so only the two boards can tell which is the solved one.
	b := newBooklet(t).banner(44, "4 Magic Summer", "15 points").prose(27, 58, 360, minesRules).board(30, 100, "minesweeper")
	solved := b.example("minesweeper").Clues()
	for c, token := range b.example("minesweeper").Blank().Cells.All() {
		if token == puzzle.Empty && !hasLabel(solved, c) {
			solved = append(solved, puzzle.Shape{Kind: puzzle.Label, Points: []puzzle.Point{c.Centre()}, Text: "7"})
		}
	}
	b.shapes(230, 100, solved).lastPage(true, wantTold(
		told{puzzle.StatusUnsupported, "", "4 Magic Summer", "", 15, minesRules},
		told{puzzle.StatusAnswered, "", "4 Magic Summer", "", 0, minesRules},
	))
}

func hasLabel(shapes []puzzle.Shape, c puzzle.Cell) bool {
	for _, s := range shapes {
		if s.Kind == puzzle.Label && s.Points[0] == c.Centre() {
			return true
		}
	}
	return false
}

func TestRulesOnThePageBeforeAndBelowTheBoard(t *testing.T) {
	b := newBooklet(t).title(30, 400, "Slitherlink").prose(27, 408, 360, loopRules)
	b.pdf.AddPage()
	b.board(130, 40, "slitherlink").lastPage(false, func(t *testing.T, records []puzzle.Record) {
		t.Helper()
		if len(records) != 1 || records[0].Status != puzzle.StatusUnique || records[0].Title != "Slitherlink" || records[0].Rules != loopRules {
			t.Errorf("got %+v", records)
		}
	})
	newBooklet(t).title(130, 40, "Puzzle 12").board(130, 44, "minesweeper").prose(120, 200, 190, minesRules).
		lastPage(true, wantTold(told{puzzle.StatusUnique, "minesweeper", "Puzzle 12", "", 0, minesRules}))
}

func TestRulesAddAKnownVariantOrAnUnknownRule(t *testing.T) {
	const knight, added = "Equal digits are never a knight's move apart.", "In addition, the loop must touch every corner of the grid."
	b := newBooklet(t).title(30, 40, "Sudoku").prose(27, 48, 360, knight).board(130, 70, "anti-knight")
	b.title(30, 300, "Slitherlink").prose(27, 308, 360, loopRules+" "+added).board(130, 360, "slitherlink")
	b.lastPage(true, func(t *testing.T, records []puzzle.Record) {
		t.Helper()
		wantTold(
			told{puzzle.StatusUnique, "sudoku anti-knight", "Sudoku", "", 0, knight},
			told{puzzle.StatusUnsupported, "", "Slitherlink", "", 0, loopRules + " " + added},
		)(t, records)
		if !strings.Contains(records[1].Message, added) {
			t.Errorf("the message does not quote the rule: %s", records[1].Message)
		}
	})
}

func TestAPageOfAnswersIsAnswered(t *testing.T) {
	b := newBooklet(t).title(30, 30, "Solutions").title(230, 90, "Kakuro 2").board(230, 100, "hitori")
	b.lastPage(true, wantTold(told{puzzle.StatusAnswered, "", "Kakuro 2", "", 0, ""}))
}

func TestABoardWithMarksThatItsHeadingHasNotIsUnsupported(t *testing.T) {
	newBooklet(t).title(130, 90, "Masyu 2").board(130, 100, "hitori").lastPage(false, wantTold(told{puzzle.StatusUnsupported, "", "Masyu 2", "", 0, ""}))
}
