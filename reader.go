package gridlens

import (
	"context"
	"errors"
	"math"
	"os"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/puzzlefile"
	"github.com/gridlens/gridlens/internal/referee"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
	"github.com/gridlens/gridlens/vision"
)

// ErrNoGrid reports a file with no puzzle on any page.
var ErrNoGrid = errors.New("no puzzle grid was found in it; a grid must be whole, sharp and evenly lit")

// Result is the record of a puzzle, with the mesh that places it on its page.
type Result struct {
	Record puzzle.Record
	Mesh   puzzle.Mesh // in page units; empty for a puzzle that is not on a page
	// Marks is the written work that a hint can start from: see Attempt.
	Marks []puzzle.Mark `json:",omitempty"`
	// Label is a line of text for Draw to put below the board on its page.
	Label string `json:",omitempty"`
	// Hint, if the caller sets it, is what Draw puts on the page in place of an answer.
	Hint *puzzle.Hint `json:",omitempty"`
	// Printed, if the caller sets it, is the puzzle before its correction. Draw then adds the clues that differ to the page.
	Printed *puzzle.Spec `json:",omitempty"`

	// These are given only if the options ask for them.
	Drawing  *Drawing `json:",omitempty"`
	Original []byte   `json:",omitempty"` // a JPEG file of the board as its page shows it, for overlay.Board's Picture
}

// Reader finds, reads and solves the puzzles of pages, one page at a time. The zero value is ready, and
// starts its OCR engine at the first page, which is slow: keep one for many pages, and Close it.
// OCR is several times faster in a process that was started with OMP_THREAD_LIMIT=1.
type Reader struct {
	vision *vision.Reader
}

// SolvePage returns a result for each grid on a page, in reading order. Name becomes each record's Source.
func (r *Reader) SolvePage(ctx context.Context, name string, page source.Page, options Options) ([]Result, error) {
	boards, err := r.boards(ctx, name, page, options.DebugDir)
	if err != nil {
		return nil, err
	}
	results := make([]Result, 0, len(boards))
	for _, board := range boards {
		record, seen, marks := readBoard(ctx, board, options)
		if seen == nil {
			continue
		}
		mesh := genre.AnswerMesh(seen, board.Beside, record.Puzzle).Scaled(page.Scale)
		record.Source, record.Page = name, page.Number
		for _, p := range mesh.Corners() {
			record.Corners = append(record.Corners, [2]float64{math.Round(10*p.X) / 10, math.Round(10*p.Y) / 10})
		}
		puzzlefile.Seal(&record)
		result := Result{Record: record, Mesh: mesh, Marks: marks}
		result.redraw(page, boards, board, seen, options)
		results = append(results, result)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return results, nil
}

// Close frees the OCR engine.
func (r *Reader) Close() {
	if r.vision != nil {
		r.vision.Close()
		r.vision = nil
	}
}

func (r *Reader) boards(ctx context.Context, name string, page source.Page, debugDir string) ([]*mark.Board, error) {
	if r.vision == nil {
		started, err := vision.NewReader()
		if err != nil {
			return nil, err
		}
		r.vision = started
	}
	if debugDir == "" {
		return r.vision.Boards(ctx, page, nil)
	}
	if err := os.MkdirAll(debugDir, 0o777); err != nil {
		return nil, err
	}
	pictures := newStagePictures(debugDir, name, page.Number)
	boards, err := r.vision.Boards(ctx, page, pictures.write)
	pictures.writeScenes(boards)
	return boards, errors.Join(err, pictures.err)
}

func readBoard(ctx context.Context, board *mark.Board, options Options) (puzzle.Record, *scene.Scene, []puzzle.Mark) {
	ctx, cancel := options.timed(ctx)
	defer cancel()
	if options.NoHeadings {
		board.Captions, board.Text = func(func(mark.Caption) bool) {}, func() mark.Text { return mark.Text{} }
	}
	if options.Check {
		return referee.Check(ctx, board, options.complete(puzzle.Spec{}))
	}
	record, seen, marks := referee.ReadStarted(ctx, board, options.complete(puzzle.Spec{}))
	switch record.Status {
	case puzzle.StatusUnique, puzzle.StatusMultiple, puzzle.StatusNone, puzzle.StatusTimeout:
		if options.ReadOnly {
			return puzzle.Record{
				Format: record.Format, Title: record.Title, Status: puzzle.StatusRead, Puzzle: record.Puzzle,
				MaxPoints: record.MaxPoints, Author: record.Author, Rules: record.Rules,
				Confidence: record.Confidence, Corrections: record.Corrections, Inferred: record.Inferred,
			}, seen, nil
		}
	}
	return record, seen, marks
}
