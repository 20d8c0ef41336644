package source

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/gridlens/gridlens/internal/poppler"
	"github.com/gridlens/gridlens/internal/qpdf"
	"github.com/gridlens/gridlens/internal/tiff"
)

// Limits, past which a file or page is refused before it is decoded.
const (
	maxFileBytes  = 2 << 30
	maxPixels     = 200_000_000
	maxPages      = poppler.MaxPages
	maxPagePoints = 14_400
)

var (
	// ErrFormat reports content that is neither a picture nor a PDF.
	ErrFormat = errors.New("it is not a PDF or a PNG, JPEG, HEIC, AVIF, WebP, TIFF, BMP or GIF picture")
	// ErrPassword reports a locked PDF whose password is missing or wrong.
	ErrPassword = qpdf.ErrPassword
)

// File is a picture or a PDF. Its pages may be read in any order and at once.
type File struct {
	Format Format
	Pages  int

	path        string
	directories []tiff.Page

	document  *poppler.Document
	surveying sync.Once
	survey    survey
	surveyErr error
}

// Open tells a file's format from its content and counts its pages. The password is for a locked PDF.
// Errors give the cause, and leave naming the file to the caller. That for a picture in a format that is
// known but not read matches errors.ErrUnsupported.
func Open(ctx context.Context, path, password string) (*File, error) {
	path, err := filepath.Abs(path) // the working folder may change
	if err != nil {
		return nil, err
	}
	in, err := os.Open(path)
	if err != nil {
		return nil, unnamed(err)
	}
	defer in.Close()
	head, err := io.ReadAll(io.LimitReader(in, sniffBytes))
	if err != nil {
		return nil, unnamed(err)
	}
	info, err := in.Stat()
	if err != nil {
		return nil, unnamed(err)
	}
	f := &File{Format: sniff(head), Pages: 1, path: path}
	switch foreign := sniffForeign(head); {
	case foreign != "":
		err = foreign
	case f.Format == "":
		err = ErrFormat
	case info.Size() > maxFileBytes:
		err = fmt.Errorf("the file is larger than the limit of %d GiB", maxFileBytes>>30)
	case f.Format == PDF:
		if f.document, err = poppler.Open(ctx, path, password); err == nil {
			f.Pages = len(f.document.Pages)
		}
	case f.Format == TIFF:
		f.directories, err = tiffPages(in)
		f.Pages = len(f.directories)
	}
	if err != nil {
		return nil, err
	}
	return f, nil
}

// Close frees the temporary copies of a locked or annotated PDF, which otherwise last until the File is collected.
func (f *File) Close() {
	for _, document := range []*poppler.Document{f.document, f.survey.print} {
		if document != nil {
			document.Close()
		}
	}
}

// Page decodes one page, counted from 1.
func (f *File) Page(ctx context.Context, number int) (Page, error) {
	if number < 1 || number > f.Pages {
		return Page{}, fmt.Errorf("it has no page %d: its last is %d", number, f.Pages)
	}
	if f.Format == PDF {
		return f.pdfPage(ctx, number)
	}
	img, err := f.picture(number)
	return Page{Number: number, Image: img, Scale: 1}, err
}

// unnamed leaves the path out of a file system error.
func unnamed(err error) error {
	if named, ok := errors.AsType[*fs.PathError](err); ok {
		return named.Err
	}
	return err
}

var errTooLarge = fmt.Errorf("the limit of %d megapixels", maxPixels/1_000_000)

func checkPixels(width, height int) error {
	switch {
	case width < 1 || height < 1:
		return errors.New("it has no pixels")
	case width > maxPixels/height:
		return fmt.Errorf("a picture of %d by %d is larger than %w; scale it down", width, height, errTooLarge)
	}
	return nil
}
