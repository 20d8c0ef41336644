package referee_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/referee"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// small writes a number that is not in the middle of a cell.
func (s sketch) small(x, y float64, text string) sketch {
	s.Spots = append(s.Spots, scene.Spot{
		Centre: puzzle.Point{X: x, Y: y}, Width: 0.2 * float64(len(text)), Height: 0.3, Kind: scene.Sure(scene.Clue), Text: scene.Sure(text),
	})
	return s
}

func (s sketch) each(family scene.Family, value string, cells ...puzzle.Cell) sketch {
	for _, c := range cells {
		s.Set(scene.In(c), family, scene.Sure(value))
	}
	return s
}

func at(row, col int) puzzle.Cell { return puzzle.Cell{Row: row, Col: col} }

// kakuroFrom sketches four open cells, whose sums stand in the row and column before the first.
func kakuroFrom(first puzzle.Cell, rows ...string) sketch {
	s, p := sketchOf(rows...), first.Corner()
	for c := range s.Cells(1) {
		if open := c.Row >= first.Row && c.Row < first.Row+2 && c.Col >= first.Col && c.Col < first.Col+2; !open {
			s.each(scene.Shade, scene.Black, c)
		}
	}
	s.each(scene.Slash, scene.Falling, first.Add(-1, 0), first.Add(-1, 1), first.Add(0, -1), first.Add(1, -1))
	return s.small(p.X+0.3, p.Y-0.25, "4").small(p.X+1.3, p.Y-0.25, "3").small(p.X-0.25, p.Y+0.3, "3").small(p.X-0.25, p.Y+1.3, "4")
}

func TestAKakuroIsItsOpenCellsAndTheBlocksBeforeThem(t *testing.T) {
	for name, s := range map[string]sketch{
		"with a black margin":       kakuroFrom(at(1, 1), ". . . .", ". . . .", ". . . .", ". . . ."),
		"with its sums off the map": kakuroFrom(at(0, 0), ". .", ". ."),
	} {
		t.Run(name, func(t *testing.T) {
			record, seen := referee.Read(t.Context(), mark.View([]*scene.Scene{s.Scene}), puzzle.Spec{Genre: "kakuro"})
			wantRecord(t, record, unique, "", "#   4/. 3/.", "./3 .   .", "./4 .   .")
			if seen.Rows != 3 || seen.Cols != 3 {
				t.Errorf("the answer would be drawn on %d by %d cells", seen.Rows, seen.Cols)
			}
		})
	}
}

func nonogramWith(firstRow ...string) sketch {
	s := sketchOf(". . . . .", ". . . . .")
	for col, run := range strings.Fields("2 1 2 1 2") {
		s.small(float64(col)+0.5, -0.5, run)
	}
	for i, run := range firstRow {
		s.small(float64(i-len(firstRow))+0.5, 0.5, run)
	}
	return s.small(-0.5, 1.5, "5")
}

func TestANonogramsRunsAreReadBeyondTheMargin(t *testing.T) {
	for _, spots := range [][]string{{"1", "1", "1"}, {"11", "1"}} {
		record := nonogramWith(spots...).readAs(t, "nonogram")
		if wantRecord(t, record, unique, ""); record.Puzzle.Left != "1,1,1 5" {
			t.Errorf("%q is read as %q", spots, record.Puzzle.Left)
		}
	}
}

func TestALostRunIsNotBlamedOnTheNonogram(t *testing.T) {
	wantRecord(t, nonogramWith("1", "1").readAs(t, "nonogram"), unreadable, "add up to 8, but those on its left to 7")
}

func TestIslandsJustOutsideALooseBoardBelongToIt(t *testing.T) {
	s := sketchOf("1 . 2", ". . .").write(at(2, 2), printed, chances{"1": 1}).each(scene.Shape, scene.WhiteCircle, at(0, 0), at(0, 2), at(2, 2))
	s.Loose = true
	wantRecord(t, s.readAs(t, ""), unique, "", "1 . 2", ". . .", ". . 1")
}

func TestRoundButtonsGiveNoRecord(t *testing.T) {
	s := sketchOf("1 . 2 . 3", ". . . . .", "4 . 5 . 6", ". . . . .").each(scene.Shape, scene.WhiteCircle, at(0, 0), at(0, 2), at(0, 4), at(2, 0), at(2, 2), at(2, 4))
	s.Loose = true
	for _, genre := range []string{"", "sudoku"} {
		if record, seen := referee.Read(t.Context(), mark.View([]*scene.Scene{s.Scene}), puzzle.Spec{Genre: genre}); seen != nil {
			t.Errorf("as %q they are %s", genre, record.Status)
		}
	}
}

func smallSudoku(rows ...string) sketch {
	return sketchOf(rows...).parted(scene.Line, scene.Bold, "aabb", "aabb", "ccdd", "ccdd")
}

func TestDotsAreTakenAsAllGivenOnlyIfThatSolves(t *testing.T) {
	digits := puzzle.MapGrid(puzzle.NewGrid(4, 4, 0), func(c puzzle.Cell, _ int) int { return int("1234341221434321"[4*c.Row+c.Col] - '0') })
	for variant, most := range map[string]int{"consecutive": 99, "consecutive-pairs": 3} {
		s := smallSudoku("1 2 3 4", "3 4 1 2", "2 1 . .", "4 3 2 1")
		for _, pair := range digits.NeighbourPairs() {
			if step := digits.At(pair[0]) - digits.At(pair[1]); step*step == 1 && most > 0 {
				s.Set(scene.Between(pair[0], pair[1]), scene.Sign, scene.Sure(scene.BlackDot))
				most--
			}
		}
		record := s.readAs(t, "sudoku")
		if wantRecord(t, record, unique, ""); !slices.Equal(record.Puzzle.Variants, []string{variant}) || len(record.Puzzle.BlackDots) > 0 {
			t.Errorf("read %v with the black dots %v, want %s", record.Puzzle.Variants, record.Puzzle.BlackDots, variant)
		}
	}
}

func TestOneDiagonalIsNotTheVariant(t *testing.T) {
	s := smallSudoku("1 2 3 4", "3 4 1 2", "4 3 . .", "2 1 4 3")
	for i := 1; i < 4; i++ {
		s.Set(scene.Corner(at(i, i)), scene.FallingLink, scene.Sure(scene.Yes))
	}
	wantRecord(t, s.readAs(t, "sudoku"), unreadable, "could not read the line")
	for i := 1; i < 4; i++ {
		s.Set(scene.Corner(at(i, 4-i)), scene.RisingLink, scene.Sure(scene.Yes))
	}
	if record := s.readAs(t, "sudoku"); record.Status != unique || !slices.Equal(record.Puzzle.Variants, []string{"diagonal"}) {
		t.Errorf("both diagonals give %s with %v", record.Status, record.Puzzle.Variants)
	}
}

func TestALineFromARingIsAnArrowOnlyIfItHasAHead(t *testing.T) {
	s := smallSudoku("1 2 . 4", "3 4 1 2", "2 1 4 3", "4 3 2 1").each(scene.Shape, scene.WhiteCircle, at(0, 2))
	s.Set(scene.Between(at(0, 2), at(0, 1)), scene.Link, scene.Sure(scene.Plain))
	s.Set(scene.Between(at(0, 1), at(0, 0)), scene.Link, scene.Sure(scene.Plain))
	wantRecord(t, s.readAs(t, "sudoku"), unreadable, "could not tell what the grey line")
	record := s.each(scene.Shape, scene.Arrowhead, at(0, 0)).readAs(t, "sudoku")
	if wantRecord(t, record, unique, ""); len(record.Puzzle.SumArrows) != 1 || !slices.Equal(record.Puzzle.SumArrows[0], []puzzle.Cell{at(0, 2), at(0, 1), at(0, 0)}) {
		t.Errorf("the arrows are %v", record.Puzzle.SumArrows)
	}
}

func TestABoardThatFitsTwoGenresNamesBoth(t *testing.T) {
	// In both, every cell around a lone 8 is marked.
	record := sketchOf(". . .", ". 8 .", ". . .").readAs(t, "")
	if record.Status != unreadable || !strings.Contains(record.Message, "minesweeper") || !strings.Contains(record.Message, "tapa") {
		t.Errorf("got %s: %s", record.Status, record.Message)
	}
}
