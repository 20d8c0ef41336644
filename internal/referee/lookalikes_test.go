package referee_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

func TestACircleThatLooksDrawnIsNotPassedOver(t *testing.T) {
	s := sketchOf(". . . . .", ". . . . .", ". . . . .", ". . . . .", ". . . . .")
	for c, shape := range map[puzzle.Cell]string{
		{Row: 1, Col: 1}: scene.WhiteCircle, {Row: 1, Col: 3}: scene.BlackCircle, {Row: 2, Col: 0}: scene.BlackCircle, {Row: 2, Col: 1}: scene.WhiteCircle,
	} {
		s.with(scene.In(c), scene.Shape, chances{shape: 1})
	}
	wantRecord(t, s.readAs(t, "masyu"), puzzle.StatusUnique, "")
	s.with(scene.In(puzzle.Cell{Row: 4, Col: 2}), scene.Scribble, chances{scene.Ring: 1})
	wantRecord(t, s.readAs(t, "masyu"), unreadable, "whether the circle at row 5, column 3 is printed")
}

func TestAGreyClueWithinAWhiteOutlineIsInDoubt(t *testing.T) {
	white, grey := puzzle.Cell{Row: 1, Col: 1}, puzzle.Cell{Row: 1, Col: 2}
	s := sketchOf(". . . .", ". 0 0 .", ". . . .", ". . . .").with(scene.In(grey), scene.Shade, chances{scene.Grey: 1})
	for _, c := range []puzzle.Cell{white, grey} {
		s.with(scene.In(c), scene.Pointer, chances{puzzle.Up.String(): 1})
	}
	s.with(scene.Between(white, grey), scene.Line, chances{scene.Nothing: 1})
	wantRecord(t, s.readAs(t, "castle-wall"), unreadable, "grey or white")
}

func TestAKeyArrowsLabelIsNoClue(t *testing.T) {
	s := sketchOf(". . .", ". . .", ". . .").outside(puzzle.Up, "3 . 1").outside(puzzle.Right, "1 2 2")
	s.write(puzzle.Cell{Row: -1, Col: 1}, chances{scene.Clue: 1}, chances{"9": 0.9, "2": 0.1})
	s.Spots[len(s.Spots)-1].Centre.Y -= 0.4
	record := s.readAs(t, "skyscrapers")
	if wantRecord(t, record, unique, ""); record.Puzzle.Top != "3 . 1" {
		t.Errorf("the clues at the top are %q", record.Puzzle.Top)
	}
}

func TestAFleetWithAllItsWaterIsAnswered(t *testing.T) {
	s := sketchOf(". . . .", ". . . .", ". . . .", ". . . .").outside(puzzle.Up, "1 0 0 1").outside(puzzle.Left, "1 0 0 1")
	for c := range s.Cells(0) {
		s.with(scene.In(c), scene.Shape, chances{map[bool]string{true: scene.BlackCircle, false: scene.Water}[c.Row == c.Col && c.Row%3 == 0]: 1})
	}
	wantRecord(t, s.readAs(t, "battleships"), puzzle.StatusAnswered, "answer")
}
