package gridlens

import (
	"context"
	"errors"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
)

// located is the record of a grid on a page, with the mesh that places its answer there.
type located struct {
	Record puzzle.Record
	Mesh   puzzle.Mesh // in page units
}

// pageReader reads one page at a time. It is costly to start, so a worker keeps one.
type pageReader struct{}

func newPageReader() (*pageReader, error) { return &pageReader{}, nil }

func (r *pageReader) close() {}

// read finds, reads and solves the grids of a page, in reading order. It fills in all of each record but
// Source. With options.DebugDir it writes pictures whose names start with debugName.
func (r *pageReader) read(_ context.Context, _ source.Page, _ Options, _ string) ([]located, error) {
	return nil, errors.New("reading pictures is not built yet")
}
