package genre

import (
	"cmp"

	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "castle-wall", Title: "Castle Wall",
		Aliases:   []string{"Castle Walls"},
		Optimizer: "The loop passes as few cells as possible.",
		Needs:     transcribe.PointerMarks | transcribe.ShadeMarks | transcribe.BorderMarks,
		Reader:    readCastleWall,
		Link:      link.Form{Names: []string{"castle"}, Sections: []link.Section{link.Cells(link.CastleClues)}},
	}, parse.CastleWall, solve.CastleWall)
}

// readCastleWall reads black, grey and outlined white cells, with or without a numbered arrow.
func readCastleWall(t *transcribe.Transcript) {
	t.Answer = transcribe.LinesAnswer
	outlined := castleOutlined(t)
	for c, cell := range t.Cells {
		clue := t.Pointer(c)
		switch {
		case cell.Shade == puzzle.Black:
			clue = "@" + clue
		case t.IsGrey(c):
			clue = cmp.Or(clue, "#")
		case clue != "" || outlined.At(c) && castleOwnOutline(t, c):
			clue = "o" + clue
		default:
			continue
		}
		t.Grid.Set(c, clue)
		t.Claim(c, transcribe.ShadePart)
	}
	for c := range t.Cells {
		if t.Grid.At(c) != puzzle.Empty {
			t.ClaimOutline(c)
		}
	}
	if heavy := t.HeavyEdges(); len(heavy) > 0 {
		t.Problem(heavy[0].Cell, "could not read the bold line %s", t.Place(heavy[0].Cell))
	}
}

// castleOwnOutline tells an outlined blank cell from an open one that clues happen to surround.
// Neighbouring white cells share one outline, so an open cell is the one with a line towards each white clue.
func castleOwnOutline(t *transcribe.Transcript, c puzzle.Cell) bool {
	explained := 0
	for _, d := range puzzle.Directions() {
		n := t.Board.At(c.Step(d))
		bold := t.Board.Edge(c, d).Bold > 0.5
		switch {
		case !n.On || n.Shade != puzzle.White || bold && n.Ink != nil:
			explained++
		case bold || n.Ink != nil:
			return true
		}
	}
	return explained < 4 && !t.Board.Edge(c, puzzle.Right).Line || explained < 4 && !t.Board.Edge(c, puzzle.Down).Line ||
		explained < 4 && !t.Board.Edge(c, puzzle.Left).Line || explained < 4 && !t.Board.Edge(c, puzzle.Up).Line
}

// castleOutlined returns the cells that bold lines or black cells shut off from the open part of the board.
func castleOutlined(t *transcribe.Transcript) puzzle.Grid[bool] {
	heavy := map[puzzle.Move]bool{}
	for _, edge := range t.HeavyEdges() {
		heavy[edge] = true
	}
	areas := t.Divide(func(c puzzle.Cell, d puzzle.Direction) bool {
		return heavy[puzzle.Move{Cell: c, Direction: d}] || t.Board.At(c).Shade == puzzle.Black || t.Board.At(c.Step(d)).Shade == puzzle.Black
	})
	cells := puzzle.RegionCells(areas)
	// A pocket that outlined cells surround is shut off too, but its own sides are not all drawn bold.
	return puzzle.MapGrid(areas, func(_ puzzle.Cell, n int) bool { return n > 0 && 5*len(cells[n-1]) <= t.Area() })
}
