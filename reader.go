package gridlens

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
)

// ErrNoGrid reports a file with no puzzle on any page.
var ErrNoGrid = errors.New("no puzzle grid was found in it; a grid must be whole, sharp and evenly lit")

// Result is the record of a puzzle, with the mesh that places it on its page.
type Result struct {
	Record puzzle.Record
	Mesh   puzzle.Mesh // in page units; empty for a puzzle that is not on a page
}

// Reader finds, reads and solves the puzzles of pages, one page at a time. The zero value is ready, and
// starts its OCR engine at the first page, which is slow: keep one for many pages, and Close it.
// OCR is several times faster in a process that was started with OMP_THREAD_LIMIT=1.
type Reader struct {
	pages *pageReader
}

// SolvePage returns a result for each grid on a page, in reading order. Name becomes each record's Source.
func (r *Reader) SolvePage(ctx context.Context, name string, page source.Page, options Options) ([]Result, error) {
	if r.pages == nil {
		pages, err := newPageReader()
		if err != nil {
			return nil, err
		}
		r.pages = pages
	}
	if options.DebugDir != "" {
		if err := os.MkdirAll(options.DebugDir, 0o777); err != nil {
			return nil, err
		}
	}
	found, err := r.pages.read(ctx, page, options, debugName(name, page.Number))
	if err != nil {
		return nil, err
	}
	results := make([]Result, len(found))
	for i, grid := range found {
		grid.Record.Source = name
		results[i] = Result(grid)
	}
	return results, nil
}

// Close frees the OCR engine.
func (r *Reader) Close() {
	if r.pages != nil {
		r.pages.close()
		r.pages = nil
	}
}

// debugName differs between files of one name in different folders.
func debugName(name string, page int) string {
	sum := sha256.Sum256([]byte(name))
	return fmt.Sprintf("%.50s-%x-page%d", filepath.Base(name), sum[:2], page)
}
