package source

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gridlens/gridlens/internal/tiff"
)

// Limits, past which a file or page is refused before it is decoded.
const (
	maxFileBytes  = 2 << 30
	maxPixels     = 200_000_000
	maxPages      = 10_000
	maxPagePoints = 14_400
)

var (
	// ErrFormat reports content that is neither a picture nor a PDF.
	ErrFormat = errors.New("it is not a PDF or a PNG, JPEG, HEIC, AVIF, WebP, TIFF, BMP or GIF picture")
	// ErrPassword reports a locked PDF whose password is missing or wrong.
	ErrPassword = errors.New("the PDF is locked and needs a password")
)

// File is a picture or a PDF. It holds nothing open, and its pages may be read in any order and at once.
type File struct {
	Format Format
	Pages  int

	path        string
	password    string
	sizes       []pageSize // of a PDF's pages
	directories []tiff.Page
}

// Open tells a file's format from its content and counts its pages. The password is for a locked PDF.
// Errors give the cause, and leave naming the file to the caller. That for a picture in a format that is
// known but not read matches errors.ErrUnsupported.
func Open(ctx context.Context, path, password string) (*File, error) {
	path, err := filepath.Abs(path) // Poppler would take a leading dash for a flag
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
	f := &File{Format: sniff(head), Pages: 1, path: path, password: password}
	switch foreign := sniffForeign(head); {
	case foreign != "":
		err = foreign
	case f.Format == "":
		err = ErrFormat
	case info.Size() > maxFileBytes:
		err = fmt.Errorf("the file is larger than the limit of %d GiB", maxFileBytes>>30)
	case f.Format == PDF:
		f.sizes, err = f.pdfSizes(ctx)
		f.Pages = len(f.sizes)
	case f.Format == TIFF:
		f.directories, err = tiffPages(in)
		f.Pages = len(f.directories)
	}
	if err != nil {
		return nil, err
	}
	return f, nil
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

var errTooManyPages = fmt.Errorf("it has more pages than the limit of %d; split it", maxPages)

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
