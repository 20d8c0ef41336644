package source

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"html"
	"image"
	"io"
	"math"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// popplerTime bounds one run of a tool. An ordinary page takes well under a second.
const popplerTime = time.Minute

// poppler runs one of Poppler's tools on some pages of the file, and returns what it prints.
func (f *File) poppler(ctx context.Context, tool string, first, last int, flags ...string) ([]byte, error) {
	var out bytes.Buffer
	err := f.popplerTo(ctx, &out, tool, first, last, flags...)
	return out.Bytes(), err
}

// popplerTo is poppler for output that is too large to keep.
func (f *File) popplerTo(ctx context.Context, out io.Writer, tool string, first, last int, flags ...string) error {
	args := append([]string{"-f", strconv.Itoa(first), "-l", strconv.Itoa(last)}, flags...)
	if f.password != "" {
		args = append(args, "-upw", f.password, "-opw", f.password)
	}
	args = append(args, f.path)
	if tool == "pdftotext" || tool == "pdftocairo" {
		args = append(args, "-")
	}
	limited, cancel := context.WithTimeout(ctx, popplerTime)
	defer cancel()
	var said lastWords
	cmd := exec.CommandContext(limited, tool, args...)
	cmd.Stdout, cmd.Stderr = out, &said
	err := cmd.Run()
	exit, ran := errors.AsType[*exec.ExitError](err)
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case limited.Err() != nil:
		return fmt.Errorf("%s took longer than the limit of %v", tool, popplerTime)
	case !ran:
		return fmt.Errorf("reading PDFs needs Poppler's tools (sudo apt-get install poppler-utils): %w", err)
	case bytes.Contains(said, []byte("Incorrect password")):
		return ErrPassword
	}
	lines := strings.Split(strings.TrimSpace(exit.Error()+"\n"+string(said)), "\n")
	return fmt.Errorf("the PDF is damaged or cut off (%s: %.200s)", tool, lines[len(lines)-1])
}

// lastWords keeps the end of a tool's complaints, of which a damaged file can cause any number.
type lastWords []byte

func (l *lastWords) Write(p []byte) (int, error) {
	const most = 4096
	*l = append((*l)[max(len(*l)-most, 0):], p...)
	return len(p), nil
}

// pageSize is the size of a page's crop box in points, whichever way up it is.
type pageSize struct{ short, long float64 }

var (
	pagesLine = regexp.MustCompile(`(?m)^Pages: +(\d+)$`)
	sizeLine  = regexp.MustCompile(`(?m)^Page +\d+ size: +(\S+) x (\S+) pts`)
	wordTag   = regexp.MustCompile(`<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">([^<]*)</word>`)
)

// number reads a figure of Poppler's, or returns 0.
func number(text string) float64 {
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		return 0
	}
	return n
}

// parseSizes reads the output of pdfinfo.
func parseSizes(info string) ([]pageSize, error) {
	// The document's own title and author come first, and could hold such lines too.
	counts := pagesLine.FindAllStringSubmatchIndex(info, -1)
	if len(counts) == 0 {
		return nil, errors.New("the PDF has no pages")
	}
	count := counts[len(counts)-1]
	pages := number(info[count[2]:count[3]])
	if pages > maxPages {
		return nil, errTooManyPages
	}
	var sizes []pageSize
	for _, line := range sizeLine.FindAllStringSubmatch(info[count[1]:], -1) {
		w, h := number(line[1]), number(line[2])
		sizes = append(sizes, pageSize{min(w, h), max(w, h)})
	}
	if len(sizes) == 0 || len(sizes) != int(pages) {
		return nil, errors.New("the PDF is damaged or cut off (its pages cannot be listed)")
	}
	return sizes, nil
}

// embedded is a picture on a PDF's page.
type embedded struct {
	width, height int
	size          pageSize
	jpeg          bool
}

// parseImages reads the output of pdfimages -list.
func parseImages(list string) []embedded {
	var images []embedded
	for line := range strings.Lines(list) {
		columns := strings.Fields(line)
		n := len(columns) // an inline picture has one column fewer
		if n < 15 || number(columns[0]) == 0 {
			continue
		}
		w, h := number(columns[3]), number(columns[4])
		across, down := 72*w/max(number(columns[n-4]), 1), 72*h/max(number(columns[n-3]), 1)
		images = append(images, embedded{int(w), int(h), pageSize{min(across, down), max(across, down)}, columns[8] == "jpeg"})
	}
	return images
}

// parseWords reads one page of the output of pdftotext -bbox. Scale is points a pixel.
func parseWords(page string, scale float64) []Word {
	var words []Word
	for _, tag := range wordTag.FindAllStringSubmatch(page, -1) {
		pixel := func(i int) int { return int(math.Round(number(tag[i]) / scale)) }
		words = append(words, Word{html.UnescapeString(tag[5]), image.Rect(pixel(1), pixel(2), pixel(3), pixel(4))})
	}
	return words
}

// parsePPM reads the output of pdftoppm.
func parsePPM(data []byte) (*image.RGBA, error) {
	in := bufio.NewReader(bytes.NewReader(data))
	var w, h int
	if _, err := fmt.Fscanf(in, "P6\n%d %d\n255\n", &w, &h); err != nil || checkPixels(w, h) != nil || 3*w*h > len(data) {
		return nil, errors.New("the page could not be rendered")
	}
	img := image.NewRGBA(image.Rect(0, 0, w, h))
	row := make([]byte, 3*w)
	for y := range h {
		if _, err := io.ReadFull(in, row); err != nil {
			return nil, fmt.Errorf("the page could not be rendered: %w", err)
		}
		for from, to := row, img.Pix[y*img.Stride:]; len(from) >= 3; from, to = from[3:], to[4:] {
			*(*[4]byte)(to) = [4]byte{from[0], from[1], from[2], 255}
		}
	}
	return img, nil
}
