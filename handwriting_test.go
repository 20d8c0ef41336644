package gridlens_test

import (
	"slices"
	"testing"
	"time"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/internal/lab/simulate"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
)

// handSolved returns a simulated scan of a sample with an answer on it, and the verdict that this deserves.
func handSolved(t *testing.T, kind string, effort simulate.Effort) (printout, puzzle.Status) {
	t.Helper()
	const seed = 3
	p, hand := printSample(t, kind, "contest"), simulate.NewHand(seed)
	want := hand.Attempt(p.truth.Puzzle, p.truth.Spec, p.truth.Answer, effort)
	p.Picture = simulate.Scan(hand.On(p.Picture), simulate.Mild, seed)
	return p, want
}

// wantVerdict checks the picture's one board.
func (p printout) wantVerdict(status puzzle.Status) gridlens.Result {
	p.Helper()
	results, err := reader.SolvePage(p.Context(), p.Name(), source.Page{Number: 1, Image: p.Image, Scale: 1}, gridlens.Options{Check: true, Timeout: time.Minute})
	must(p.T, err)
	if len(results) != 1 {
		p.Fatalf("found %d boards, want 1", len(results))
	}
	r := results[0].Record
	if r.Status != status || r.Solution != nil || (len(r.Mistakes) > 0) != (status == puzzle.StatusWrong) {
		p.Fatalf("got %s (%s) with the mistakes %v and the solution %v, want %s", r.Status, r.Message, r.Mistakes, r.Solution, status)
	}
	return results[0]
}

func TestAnswersByHandAreJudged(t *testing.T) {
	for kind, effort := range map[string]simulate.Effort{
		"sudoku": simulate.Slip, "skyscrapers": simulate.Flawless, "nurikabe": simulate.Slip, "slitherlink": simulate.Flawless,
		"hashi": simulate.Flawless, "star-battle": simulate.Slip,
	} {
		t.Run(kind, func(t *testing.T) {
			p, want := handSolved(t, kind, effort)
			r := p.wantVerdict(want).Record
			answer, err := parse.Answer(p.truth.Puzzle, *r.Written)
			must(t, err)
			if differences := answer.Differences(p.truth.Answer); want != puzzle.StatusPartial && !slices.Equal(differences, r.Mistakes) {
				t.Errorf("what is written differs from the solution at %v, but the mistakes are %v", differences, r.Mistakes)
			}
		})
	}
}

func TestAPrintedAnswerIsJudgedAndAnEmptyBoardIsBlank(t *testing.T) {
	inStyles(t, "nurikabe/textbook slitherlink/newspaper", func(t *testing.T, kind, style string) {
		truth := sample(t, kind)
		printSample(t, kind, style).wantVerdict(puzzle.StatusBlank)
		printSample(t, kind, style, truth.Puzzle.Draw(truth.Answer)...).wantVerdict(puzzle.StatusRight)
	})
}

func TestAStartedPuzzleIsSolvedAndAFinishedOneIsAnswered(t *testing.T) {
	for _, kind := range []string{"nurikabe", "sudoku"} {
		t.Run(kind, func(t *testing.T) {
			started, _ := handSolved(t, kind, simulate.Half)
			if started.wantSolved().Written == nil {
				t.Error("the record lacks what is written")
			}
			finished, _ := handSolved(t, kind, simulate.Slip)
			finished.wantStatus(puzzle.StatusAnswered)
		})
	}
}

func TestAClueThatIsTracedOverStaysAClue(t *testing.T) {
	const bluePen = 2
	p, hand := printSample(t, "sudoku", "contest"), simulate.NewHand(bluePen)
	want := hand.Attempt(p.truth.Puzzle, p.truth.Spec, p.truth.Answer, simulate.Flawless)
	clues := p.truth.Puzzle.Clues()
	traced := clues[slices.IndexFunc(clues, func(s puzzle.Shape) bool { return s.Text == "9" })]
	hand.Answer([]puzzle.Shape{traced, traced})
	p.Picture = hand.On(p.Picture)
	if got := p.wantVerdict(want).Record.Puzzle.Grid; !slices.Equal(got, p.truth.Spec.Grid) {
		t.Errorf("the print is read as %q", got)
	}
}
