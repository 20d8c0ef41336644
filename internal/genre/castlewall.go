package genre

import (
	"cmp"
	"strings"

	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/scene"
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
		Clues:     Clues{Keys: "9 ? oN @N N^ N> Nv N< #"},
		Reader:    readCastleWall,
		Link:      link.Form{Names: []string{"castle"}, Sections: []link.Section{link.Cells(link.CastleClues)}},
	}, parse.CastleWall, solve.CastleWall)
}

// readCastleWall reads black, grey and outlined white cells, with or without a numbered arrow.
func readCastleWall(t *transcribe.Transcript) {
	t.Answer = transcribe.LinesAnswer
	outlined := castleOutlined(t)
	for c := range t.Cells {
		clue := t.Pointer(c)
		switch shade := t.Shade(c, scene.Grey, scene.Black); {
		case shade == scene.Black:
			t.Grid.Set(c, "@"+clue)
		case shade == scene.Grey:
			t.Grid.Set(c, cmp.Or(clue, "#"))
		case clue != "" || outlined.At(c) && castleOwnOutline(t, c):
			t.Grid.Set(c, "o"+clue)
		}
	}
	for c := range t.Cells {
		if t.Grid.At(c) != puzzle.Empty {
			t.ClaimOutline(c)
		}
		// Clues that share an outline are of one colour.
		for _, d := range puzzle.Directions() {
			if t.Likely(c, scene.Shade) == scene.Grey && strings.HasPrefix(t.Grid.At(c.Step(d)), "o") && t.Bold(c, d) < 0.5 && !t.Lined(c, d) {
				t.Problem(c, "could not tell whether the clue %s is grey or white", t.Place(c))
			}
		}
	}
	if heavy := t.HeavyEdges(); len(heavy) > 0 {
		t.Problem(heavy[0].Cell, "could not read the bold line %s", t.Place(heavy[0].Cell))
	}
}

// castleOwnOutline tells an outlined blank cell from an open one that clues happen to surround.
// Neighbouring white cells share one outline, so an open cell is the one with a line towards each white clue.
func castleOwnOutline(t *transcribe.Transcript, c puzzle.Cell) bool {
	explained, lined := 0, true
	for _, d := range puzzle.Directions() {
		n, bold := c.Step(d), t.Bold(c, d) > 0.5
		switch {
		case !t.OnBoard(n) || t.Likely(n, scene.Shade) != scene.Nothing || bold && t.HasText(n):
			explained++
		case bold || t.HasText(n):
			return true
		default:
			lined = lined && t.Lined(c, d)
		}
	}
	return explained < 4 && !lined
}

// castleOutlined returns the cells that bold lines or black cells shut off from the open part of the board.
func castleOutlined(t *transcribe.Transcript) puzzle.Grid[bool] {
	heavy := map[puzzle.Move]bool{}
	for _, edge := range t.HeavyEdges() {
		heavy[edge] = true
	}
	areas := t.Divide(func(c puzzle.Cell, d puzzle.Direction) bool {
		return heavy[puzzle.Move{Cell: c, Direction: d}] || t.Likely(c, scene.Shade) == scene.Black || t.Likely(c.Step(d), scene.Shade) == scene.Black
	})
	cells := puzzle.RegionCells(areas)
	// A pocket that outlined cells surround is shut off too, but its own sides are not all drawn bold.
	return puzzle.MapGrid(areas, func(_ puzzle.Cell, n int) bool { return n > 0 && 5*len(cells[n-1]) <= t.Area() })
}
