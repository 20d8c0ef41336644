package grade_test

import (
	"cmp"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/grade"
	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/internal/lab/simulate"
	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
	"github.com/gridlens/gridlens/vision"
)

// contest is a key of samples, each printed on a page of its own.
type contest struct {
	testing.TB
	reader *vision.Reader
	key    grade.Key
}

func newContest(tb testing.TB) *contest {
	reader, err := vision.NewReader()
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(reader.Close)
	return &contest{TB: tb, reader: reader}
}

func (c *contest) must(err error) {
	if c.Helper(); err != nil {
		c.Fatal(err)
	}
}

func (c *contest) sample(name string) puzzletest.Truth {
	truth, err := puzzletest.LoadTruth(c.Context(), filepath.Join("../../samples/puzzles", name+".json"))
	c.must(err)
	return truth
}

func (c *contest) print(truth puzzletest.Truth, heading string) simulate.Picture {
	picture, err := simulate.Plain().Print(heading, truth.Spec, truth.Puzzle.Clues())
	c.must(err)
	return picture
}

func (c *contest) page(picture *image.RGBA) grade.Page {
	boards := func() []*mark.Board {
		found, err := c.reader.Boards(c.Context(), source.Page{Image: picture, Scale: 1}, nil)
		c.must(err)
		return found
	}
	return grade.Page{Picture: picture, Boards: boards, BoardAt: func(mesh puzzle.Mesh, cells []puzzle.Cell) *mark.Board {
		return c.reader.BoardAt(picture, mesh, cells)
	}}
}

// add puts a puzzle in the key, and reports whether its print shows one board.
func (c *contest) add(truth puzzletest.Truth, title string) bool {
	picture := c.print(truth, title)
	boards := c.page(picture.Image).Boards()
	if len(boards) != 1 {
		return false
	}
	record := puzzle.Record{Title: title, Page: len(c.key) + 1, Status: puzzle.StatusUnique, Puzzle: &truth.Spec, Solution: new(truth.Answer.Solution())}
	return c.key.Add(record, grade.PrintOf(picture.Image, boards[0].Scenes[0]))
}

func (c *contest) grade(page grade.Page) []grade.Mark {
	return c.key.Settle("", grade.NewMatcher(c.key).Read(c.Context(), page), nil)
}

func (c *contest) want(page grade.Page, statuses string) {
	c.Helper()
	marks := c.grade(page)
	for i, want := range strings.Fields(statuses) {
		if string(marks[i].Status) != want {
			c.Errorf("%s is %s (%s), want %s", marks[i].Title, marks[i].Status, marks[i].Message, want)
		}
	}
}

func TestOnlyTheKeysOwnPuzzleIsJudged(t *testing.T) {
	c := newContest(t)
	sudoku := c.sample("sudoku")
	c.add(sudoku, "Sudoku 1")
	c.add(sudoku, "Sudoku 2")
	c.want(c.page(c.print(sudoku, "Sudoku 2").Image), "missing blank")
	c.want(c.page(c.print(sudoku, "").Image), "unreadable unreadable")

	c.key = c.key[:1]
	c.want(c.page(c.print(c.sample("sudoku-diagonal"), "Diagonal Sudoku").Image), "missing")
	clues := sudoku.Puzzle.Clues()
	given := &clues[slices.IndexFunc(clues, func(s puzzle.Shape) bool { return s.Kind == puzzle.Label })]
	given.Text = map[bool]string{true: "7", false: "4"}[given.Text == "4"]
	misprint, err := simulate.Plain().Print("Sudoku 1", sudoku.Spec, clues)
	c.must(err)
	c.want(c.page(misprint.Image), "unreadable")
}

func TestAScanOfTheKeysPageNeedsNoFinder(t *testing.T) {
	c := newContest(t)
	ice := c.sample("icebarn")
	c.add(ice, "Icebarn")
	for effort, want := range map[simulate.Effort]string{simulate.Flawless: "right", simulate.Slip: "wrong"} {
		hand := simulate.NewHand(1)
		hand.Attempt(ice.Puzzle, ice.Spec, ice.Answer, effort)
		page := c.page(hand.On(c.print(ice, "Icebarn")).Turned(2).Image)
		page.Boards = func() []*mark.Board { t.Error("the finder ran"); return nil }
		c.want(page, want)
	}
}

// BenchmarkSamples takes all the samples as one key, and grades a simulated scan or photo of a simulated answer to each,
// half of them with one slip. EVERY=3 answers a third of them, and SEED picks other hands and puzzles.
func BenchmarkSamples(b *testing.B) {
	c := newContest(b)
	paths, _ := filepath.Glob("../../samples/puzzles/*.json")
	every, _ := strconv.Atoi(cmp.Or(os.Getenv("EVERY"), "1"))
	seed, _ := strconv.Atoi(os.Getenv("SEED"))
	var truths []puzzletest.Truth
	for _, path := range paths {
		if truth := c.sample(strings.TrimSuffix(filepath.Base(path), ".json")); c.add(truth, truth.Title) {
			truths = append(truths, truth)
		}
	}
	counts, misses := map[string]float64{"true": 0, "undecided": 0, "false": 0}, ""
	for b.Loop() {
		for i := seed % every; i < len(truths); i += every {
			truth, n := truths[i], uint64(1000*seed+i)
			hand := simulate.NewHand(n)
			want := hand.Attempt(truth.Puzzle, truth.Spec, truth.Answer, []simulate.Effort{simulate.Flawless, simulate.Slip}[i/every%2])
			degrade := []func(simulate.Picture, simulate.Level, uint64) simulate.Picture{simulate.Scan, simulate.Photo}[i/every/2%2]
			for k, m := range c.grade(c.page(degrade(hand.On(c.print(truth, truth.Title)), simulate.Mild, n).Turned(i / every / 4).Image)) {
				outcome := "false"
				switch {
				case k != i && (m.Status == puzzle.StatusMissing || m.Status == puzzle.StatusUnreadable):
					continue
				case k == i && m.Status == want:
					counts["true"]++
					continue
				case m.Status == puzzle.StatusUnreadable:
					outcome = "undecided"
				}
				counts[outcome]++
				misses += fmt.Sprintf("%s: %s, which is %s, as %s is %s: %.120s\n", outcome, truth.Title, want, m.Title, m.Status, m.Message)
			}
		}
		seed++
	}
	fmt.Print(misses)
	for outcome, n := range counts {
		b.ReportMetric(n, outcome)
	}
	b.ReportMetric(float64(len(truths)), "puzzles")
}
