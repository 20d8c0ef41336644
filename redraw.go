package gridlens

import (
	"slices"

	"github.com/gridlens/gridlens/internal/drawing"
	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/paint"
	"github.com/gridlens/gridlens/internal/redraw"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/overlay"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
)

// Redraw chooses the boards that are redrawn as they are printed, with no genre.
type Redraw uint8

// The choices.
const (
	RedrawNone   Redraw = iota
	RedrawUnread        // those that are unsupported or unreadable
	RedrawAll
)

// Drawing is a board as it is printed. No solver has checked it.
type Drawing struct {
	Shapes      []puzzle.Shape
	Doubts      []puzzle.Doubt
	Obscured    bool // the picture is blurred, or part of the board is hidden or cut off
	StandIns    bool // some figure is of no known kind, and is shown as a lozenge
	Handwriting bool // what a solver wrote is left out
}

// AsDrawn returns the result's Drawing under its heading, and whether it has one.
func (r Result) AsDrawn() (overlay.Board, bool) {
	board := drawing.Headed(r.Record)
	if r.Drawing == nil {
		return board, false
	}
	board.Clues, board.Notice = r.Drawing.Shapes, "Redrawn as printed. No solver has checked this reading."
	for _, doubt := range r.Drawing.Doubts {
		board.Flags = append(board.Flags, doubt.Cell)
	}
	if board.Flags = slices.Compact(board.Flags); len(board.Flags) > 0 {
		board.Notice += " Marks in doubt are flagged in orange."
	}
	if r.Drawing.Handwriting {
		board.Notice += " Handwriting is left out."
	}
	return board, true
}

// redraw adds the drawing and the original picture that the options ask for. The board is one of all on its page.
func (r *Result) redraw(page source.Page, all []*mark.Board, board *mark.Board, seen *scene.Scene, options Options) {
	status := r.Record.Status
	unread := status == puzzle.StatusUnsupported || status == puzzle.StatusUnreadable
	drawn := options.Redraw == RedrawAll || options.Redraw == RedrawUnread && unread
	pictured := options.Originals && (unread || status == puzzle.StatusAnswered)
	if !drawn && !pictured {
		return
	}
	var others []puzzle.Mesh
	for _, other := range all {
		if other != board {
			others = append(others, other.Mesh)
		}
	}
	d := redraw.Board(seen, board.Beside, others)
	if drawn {
		r.Drawing = &Drawing{d.Shapes, d.Doubts, d.Obscured, d.StandIns, d.Handwriting}
	}
	if pictured && (status != puzzle.StatusUnsupported || !drawn || d.Obscured || d.StandIns) {
		r.Original = drawing.Original(page.Image, seen.Mesh, paint.Box{Min: d.From, Max: d.To}.Grow(0.35), others)
	}
}
