package overlay

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/gridlens/gridlens/internal/paint"
	"github.com/gridlens/gridlens/internal/poppler"
	"github.com/gridlens/gridlens/internal/qpdf"
	"github.com/gridlens/gridlens/internal/scratch"
)

// OnPDF copies a PDF with layers stamped on its pages, which count from 1. Meshes are in points from the
// top left of the page as a viewer shows it. A locked file needs its password, and the copy stays locked.
// Nothing is written until Poppler has shown the copy to have the same pages, with the layers and no other change.
func OnPDF(ctx context.Context, w io.Writer, original io.ReadSeeker, password string, pages map[int][]Layer) error {
	if _, err := original.Seek(0, io.SeekStart); err != nil {
		return err
	}
	in, err := spool(original)
	if err != nil {
		return err
	}
	defer in.Close()
	before, err := poppler.Open(ctx, in.Path(), password)
	if errors.Is(err, qpdf.ErrPassword) {
		return errors.New("the PDF is locked, and the password is missing or wrong")
	} else if err != nil {
		return err
	}
	defer before.Close()
	stamps, err := plan(ctx, before, pages)
	if err != nil {
		return err
	}
	// What a page's content and annotations do to a stamp shows only in a rendering, so each tries the methods in turn.
	for {
		out, err := stamped(in.Path(), password, stamps)
		if err != nil {
			return err
		}
		failed, err := failures(ctx, before, out, password, stamps)
		if err == nil && len(failed) == 0 {
			_, err = io.Copy(w, out)
		}
		if out.Close(); err != nil || len(failed) == 0 {
			return err
		}
		for _, s := range failed {
			if s.method++; s.method == methods {
				return fmt.Errorf("the copy of page %d would not show its answers and nothing else new; write that page as a .png", s.number)
			}
		}
	}
}

// plan makes a stamp for each page that has something to show.
func plan(ctx context.Context, document *poppler.Document, layers map[int][]Layer) ([]*stamp, error) {
	file, err := document.Edit()
	if err != nil {
		return nil, fmt.Errorf("the PDF is too damaged to copy (%w)", err)
	}
	defer file.Close()
	pages, err := file.Pages()
	if err != nil {
		return nil, fmt.Errorf("the PDF is too damaged to copy (%w)", err)
	}
	var stamps []*stamp
	for _, number := range slices.Sorted(maps.Keys(layers)) {
		if count := min(len(pages), len(document.Pages)); number < 1 || number > count {
			return nil, fmt.Errorf("drawing on page %d: the PDF has pages 1 to %d", number, count)
		}
		s := &stamp{number: number, page: document.Pages[number-1], unit: pages[number-1].Unit()}
		if err := s.prepare(ctx, document, layers[number]); err != nil {
			return nil, fmt.Errorf("drawing on page %d: %w", number, err)
		}
		if len(s.onPaper)+len(s.onDark) > 0 {
			stamps = append(stamps, s)
		}
	}
	return stamps, nil
}

// stampOwn stamps a document of our own making, whose pages hold no surprise.
func stampOwn(w io.Writer, document io.Reader, added map[int]paint.Drawing) error {
	in, err := spool(document)
	if err != nil {
		return err
	}
	defer in.Close()
	var stamps []*stamp
	for _, number := range slices.Sorted(maps.Keys(added)) {
		stamps = append(stamps, &stamp{number: number, page: poppler.Page{Right: paint.PageWidth, Top: paint.PageHeight}, unit: 1, onPaper: added[number]})
	}
	out, err := stamped(in.Path(), "", stamps)
	if err != nil {
		return err
	}
	defer out.Close()
	_, err = io.Copy(w, out)
	return err
}

func stamped(path, password string, stamps []*stamp) (scratch.File, error) {
	file, err := qpdf.Open(path, password)
	if err != nil {
		return scratch.File{}, err
	}
	defer file.Close()
	pages, err := file.Pages()
	if err != nil {
		return scratch.File{}, err
	}
	for _, s := range stamps {
		if s.number > len(pages) {
			return scratch.File{}, fmt.Errorf("the PDF is too damaged to copy (page %d is lost)", s.number)
		}
		if err := s.apply(file, pages[s.number-1]); err != nil {
			return scratch.File{}, fmt.Errorf("drawing on page %d: %w", s.number, err)
		}
	}
	return file.Copy(false)
}

func spool(r io.Reader) (scratch.File, error) {
	file, err := scratch.New()
	if err != nil {
		return file, err
	}
	if _, err = io.Copy(file, r); err != nil {
		file.Close()
	}
	return file, err
}
