package gridlens

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pdfcpu/pdfcpu/pkg/api"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"

	"github.com/gridlens/gridlens/internal/atomicfile"
	"github.com/gridlens/gridlens/internal/drawing"
	"github.com/gridlens/gridlens/internal/fileversion"
	"github.com/gridlens/gridlens/internal/tiff"
	"github.com/gridlens/gridlens/overlay"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
)

// Draw writes a copy of the input with the unique answers drawn in and the doubtful marks flagged.
// Puzzles from JSON get clean boards. The output's extension picks its format: .pdf, .png, .jpg or .tif,
// or .svg for one clean board. The output appears whole or not at all, and is never the input.
func Draw(ctx context.Context, output, input string, results []Result, options Options) error {
	version := fileversion.Of(input)
	in, err := os.Stat(input)
	if err != nil {
		return err
	}
	if out, err := os.Stat(output); err == nil && os.SameFile(in, out) {
		return fmt.Errorf("cannot write %s: it is the input", output)
	}
	file, err := source.Open(ctx, input, options.Password)
	if err != nil && !errors.Is(err, source.ErrFormat) {
		return fmt.Errorf("%s: %w", input, err)
	}
	if file != nil {
		defer file.Close()
	}
	extension := strings.ToLower(filepath.Ext(output))
	return atomicfile.Write(output, func(out *os.File) error {
		w := bufio.NewWriterSize(out, 1<<16)
		var err error
		switch {
		case file == nil:
			err = drawBoards(ctx, w, extension, results)
		case extension == ".tif" || extension == ".tiff":
			err = tiff.Write(out.Name(), func(yield func(*image.RGBA, error) bool) {
				for number := 1; number <= file.Pages && yield(drawPage(ctx, file, number, results)); {
					number++
				}
			})
		case extension == ".pdf" && file.Format == source.PDF:
			err = stamp(ctx, w, input, options.Password, results)
		case extension == ".pdf":
			err = drawAlbum(ctx, w, file, results)
		default:
			err = drawPicture(ctx, w, extension, file, results)
		}
		if err := cmp.Or(version.Check(input), err); err != nil {
			return err
		}
		return w.Flush()
	})
}

// layers returns what to draw on each page, in page units multiplied by zoom.
func layers(results []Result, zoom float64) map[int][]overlay.Layer {
	pages := map[int][]overlay.Layer{}
	for _, r := range results {
		if r.Hint != nil {
			pages[r.Record.Page] = append(pages[r.Record.Page], drawing.HintLayer(r.Record, *r.Hint, r.Mesh, zoom))
		} else if label := drawing.Label(r.Record, r.Mesh, r.Label); label != nil || drawing.Marks(r.Record, r.Mesh) {
			layer := drawing.Layer(r.Record, r.Mesh, puzzle.Point{}, zoom)
			layer.Answer = slices.Concat(layer.Answer, label, drawing.Amendments(r.Printed, r.Record.Puzzle))
			pages[r.Record.Page] = append(pages[r.Record.Page], layer)
		}
	}
	return pages
}

func stamp(ctx context.Context, w io.Writer, input, password string, results []Result) error {
	original, err := os.Open(input)
	if err != nil {
		return err
	}
	defer original.Close()
	return overlay.OnPDF(ctx, w, original, password, layers(results, 1))
}

func drawPage(ctx context.Context, file *source.File, number int, results []Result) (*image.RGBA, error) {
	page, err := file.Page(ctx, number)
	if err != nil {
		return nil, fmt.Errorf("page %d: %w", number, err)
	}
	img := cmp.Or(page.Annotated, page.Image)
	here := slices.DeleteFunc(slices.Clone(results), func(r Result) bool { return r.Record.Page != number })
	return img, overlay.OnPicture(img, layers(here, 1/page.Scale)[number]...)
}

// drawPicture writes the one page that has results.
func drawPicture(ctx context.Context, w io.Writer, extension string, file *source.File, results []Result) error {
	numbers := slices.Collect(maps.Keys(layers(results, 1)))
	if len(numbers) > 1 {
		return fmt.Errorf("%d pages have answers, and a %s file holds one; write a .pdf, or choose a page", len(numbers), extension)
	}
	img, err := drawPage(ctx, file, append(numbers, 1)[0], results)
	if err != nil {
		return err
	}
	return encode(w, extension, img)
}

// drawAlbum makes a PDF of a picture's pages.
func drawAlbum(ctx context.Context, w io.Writer, file *source.File, results []Result) error {
	var pages []io.Reader
	for number := 1; number <= file.Pages; number++ {
		img, err := drawPage(ctx, file, number, results)
		if err != nil {
			return err
		}
		page := new(bytes.Buffer)
		if err := encode(page, ".jpg", img); err != nil {
			return err
		}
		pages = append(pages, page)
	}
	return api.ImportImages(ctx, nil, w, pages, nil, model.NewStatelessConfiguration())
}

func drawBoards(ctx context.Context, w io.Writer, extension string, results []Result) error {
	var boards []overlay.Board
	for _, r := range results {
		if board, ok := drawing.Board(r.Record); ok {
			boards = append(boards, board)
		} else if board, ok := r.AsDrawn(); ok {
			boards = append(boards, board)
		}
	}
	switch {
	case len(boards) == 0:
		return errors.New("there is no puzzle to draw")
	case extension == ".pdf":
		return overlay.PDF(ctx, w, boards, false)
	case len(boards) > 1:
		return fmt.Errorf("there are %d puzzles, and a %s file holds one; write a .pdf", len(boards), extension)
	case extension == ".svg":
		return overlay.SVG(w, boards[0])
	}
	return encode(w, extension, boards[0].Image())
}

func encode(w io.Writer, extension string, img *image.RGBA) error {
	switch extension {
	case ".png":
		return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, img)
	case ".jpg", ".jpeg":
		return jpeg.Encode(w, img, &jpeg.Options{Quality: 92})
	}
	return fmt.Errorf("this input cannot be drawn as a %q file; write a .png, .jpg or .pdf", extension)
}
