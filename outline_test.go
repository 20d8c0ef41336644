package gridlens_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/lab/simulate"
	"github.com/gridlens/gridlens/puzzle"
)

func TestASeparatePieceInTheNotchOfABoardIsWhole(t *testing.T) {
	truth := truthOf(t, "Icebarn (Drive-Thru)", puzzle.Spec{
		Genre: "icebarn", Variants: []string{"drive-thru"},
		Grid: []string{". . . . . . .", ". . _ _ _ _ _", ". . _ _ _ _ _", ". . _ _ . . .", ". ~ _ _ . . .", ". . _ _ . . ."},
		In:   new(move(5, 0, puzzle.Right)), Out: new(move(3, 6, puzzle.Right)),
		Portals: [][2][4]int{{{0, 0, 0, 3}, {6, 4, 6, 7}}},
		Arrows: []puzzle.Move{
			move(5, 0, puzzle.Right), move(3, 1, puzzle.Up), move(2, 1, puzzle.Up), move(1, 1, puzzle.Up), move(0, 1, puzzle.Left),
			move(5, 4, puzzle.Right), move(5, 5, puzzle.Up), move(4, 5, puzzle.Up), move(3, 5, puzzle.Right),
		},
	})
	wantSolvedIn(t, "plain contest", truth, truth.Puzzle.Clues())
}

func TestHeadingsAndLabelsNearABoardAreNoClues(t *testing.T) {
	inStyles(t, "fillomino/dark-mode icebarn/narrow regional-loop/large-print star-battle/textbook star-battle/dark-mode word-snails/plain yajilin/magazine skyscrapers/contest", func(t *testing.T, kind, style string) { printSample(t, kind, style).wantSolved() })
}

func TestDigitsThatLookLikeLettersSidewaysStillTurnTheBoard(t *testing.T) {
	p := printSample(t, "slitherlink", "contest")
	p.Picture = p.Turned(1)
	p.wantSolved()
}

func TestAHeadingDoesNotTurnABoardWithoutDigits(t *testing.T) {
	p := printSample(t, "star-battle", "schoolbook")
	p.Picture = simulate.Photo(p.Picture, simulate.Mild, 11)
	p.wantSolved()
}
