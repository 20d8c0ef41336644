package gridlens

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
	"github.com/gridlens/gridlens/vision"
)

// located is the record of a grid on a page, with the mesh that places its answer there.
type located struct {
	Record puzzle.Record
	Mesh   puzzle.Mesh // in page units
}

// pageReader reads one page at a time. It is costly to start, so a worker keeps one.
type pageReader struct {
	vision *vision.Reader
}

func newPageReader() (*pageReader, error) {
	reader, err := vision.NewReader()
	return &pageReader{reader}, err
}

func (r *pageReader) close() { r.vision.Close() }

// read finds, reads and solves the grids of a page, in reading order. It fills in all of each record but
// Source. With options.DebugDir it writes pictures whose names start with debugName.
func (r *pageReader) read(ctx context.Context, page source.Page, options Options, debugName string) ([]located, error) {
	var show func(string, image.Image)
	var showErr error
	if options.DebugDir != "" {
		show = func(stage string, picture image.Image) {
			showErr = errors.Join(showErr, writeStage(filepath.Join(options.DebugDir, debugName+"-"+stage+".png"), picture))
		}
	}
	boards, err := r.vision.Boards(ctx, page, show)
	if err = errors.Join(err, showErr); err != nil {
		return nil, err
	}
	found := make([]located, len(boards))
	for i, board := range boards {
		record := readBoard(ctx, board, options)
		found[i] = located{record, transcribe.AnswerMesh(board, record.Puzzle).Scaled(page.Scale)}
		found[i].Record.Page = page.Number
		for _, p := range found[i].Mesh.Corners() {
			found[i].Record.Corners = append(found[i].Record.Corners, [2]float64{math.Round(10*p.X) / 10, math.Round(10*p.Y) / 10})
		}
	}
	return found, ctx.Err()
}

func readBoard(ctx context.Context, board *mark.Board, options Options) puzzle.Record {
	if options.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, options.Timeout)
		defer cancel()
	}
	record := genre.Read(ctx, board, puzzle.Spec{
		Genre: options.Genre, Variants: options.Variants, Optimize: options.Optimize,
		Stars: options.Stars, Fleet: options.Fleet, Words: options.Words,
	})
	switch record.Status {
	case puzzle.StatusUnique, puzzle.StatusMultiple, puzzle.StatusNone, puzzle.StatusTimeout:
		if options.ReadOnly {
			return puzzle.Record{
				Format: record.Format, Title: record.Title, Status: puzzle.StatusRead, Puzzle: record.Puzzle,
				Confidence: record.Confidence, Corrections: record.Corrections, Inferred: record.Inferred,
			}
		}
	}
	return record
}

func writeStage(path string, picture image.Image) error {
	var data bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&data, picture); err != nil {
		return err
	}
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data.Bytes(), 0o644))
}
