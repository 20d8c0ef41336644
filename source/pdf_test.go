package source

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pdfcpu/pdfcpu/pkg/api"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"

	"github.com/gridlens/gridlens/internal/lab/pdftest"
)

func TestRotatedAndCroppedPagesAreUpright(t *testing.T) {
	const path = "testdata/pages.pdf"
	first := mustPage(t, path, 1)
	if len(first.Words) != 1 || first.Words[0].Text != "Slitherlink" || first.Words[0].Box.Min.X != 150 || first.Before != nil {
		t.Fatalf("words %v, before %v", first.Words, first.Before)
	}
	for i, size := range []image.Point{{1000, 1500}, {1500, 1000}, {1000, 1500}, {1400, 2000}} {
		page := mustPage(t, path, i+1)
		if page.Image.Rect.Max != size || page.Scale != 72.0/200 {
			t.Fatalf("page %d is %v at %v", i+1, page.Image.Rect, page.Scale)
		}
		if !slices.Equal(page.Words, first.Words) || i > 0 && !slices.Equal(page.Before, first.Words) {
			t.Errorf("page %d has words %v, and before %v", i+1, page.Words, page.Before)
		}
		if n := unlike(page.Image, first.Image, image.Rect(0, 0, 700, 700)); n > 400 {
			t.Errorf("page %d: %d pixels differ", i+1, n)
		}
	}
}

func TestLockedPDF(t *testing.T) {
	for _, password := range []string{"", "wrong"} {
		if _, err := Open(t.Context(), "testdata/locked.pdf", password); !errors.Is(err, ErrPassword) {
			t.Errorf("%q: %v", password, err)
		}
	}
	for _, password := range []string{"sesame", "owner"} {
		file, err := Open(t.Context(), "testdata/locked.pdf", password)
		if err != nil {
			t.Fatal(err)
		}
		if page, err := file.Page(t.Context(), 1); err != nil || len(page.Words) != 1 {
			t.Errorf("%q: %v, %v", password, page.Words, err)
		}
	}
}

// boxPDF returns a page of 100 points a side, with a black square at its bottom left. Object 5 fills the top right.
func boxPDF(entries string) []byte {
	return pdftest.File("<</Type/Catalog/Pages 2 0 R>>", "<</Type/Pages/Count 1/Kids[3 0 R]>>",
		"<</Type/Page/Parent 2 0 R/MediaBox[0 0 100 100]/Contents 4 0 R"+entries+">>", pdftest.Stream("", "0 0 50 50 re f"),
		pdftest.Stream("/Subtype/Form/BBox[50 50 100 100]", "50 50 50 50 re f"))
}

func TestPasswordsAtEachKeyLength(t *testing.T) {
	long := strings.Repeat("a long phrase ", 5)
	for _, lock := range pdftest.Locks {
		for _, c := range []struct {
			set, typed string
			flags      []string
		}{
			{"Rätsel €", "Rätsel €", nil},
			{"Rätsel", "Ra\u0308tsel", nil},
			{"Rätsel", "Rätsel", []string{"--password-mode=bytes"}},
			{long, long, nil},
			{"", "for another file", nil},
		} {
			path := saved(t, "a.pdf", pdftest.Locked(t, boxPDF(""), c.set, lock, c.flags...))
			file, err := Open(t.Context(), path, c.typed)
			if err != nil || file.Pages != 1 {
				t.Fatalf("%s, %q: %v", lock, c.typed, err)
			}
			file.Close()
		}
	}
}

func TestNoToolIsToldThePassword(t *testing.T) {
	spies := t.TempDir()
	log := filepath.Join(spies, "log")
	for _, tool := range []string{"pdfinfo", "pdfimages", "pdftoppm", "pdftotext"} {
		program, err := exec.LookPath(tool)
		script := fmt.Sprintf("#!/bin/sh\necho %s \"$@\" >>'%s'\nexec '%s' \"$@\"\n", tool, log, program)
		if err := errors.Join(err, os.WriteFile(filepath.Join(spies, tool), []byte(script), 0o700)); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", spies)
	file, err := Open(t.Context(), "testdata/locked.pdf", "sesame")
	if err == nil {
		_, err = file.Page(t.Context(), 1)
	}
	if said, _ := os.ReadFile(log); err != nil || !bytes.Contains(said, []byte("pdftoppm")) || bytes.Contains(said, []byte("sesame")) {
		t.Errorf("%v, after\n%s", err, said)
	}
}

func TestWhatAReaderAddsIsNotPrint(t *testing.T) {
	inked := func(img *image.RGBA) bool { return img != nil && img.RGBAAt(1050, 350).R == 0 }
	for kind, printed := range map[string]bool{"Ink": false, "Highlight": false, "Stamp": true} {
		pdf := boxPDF("/Annots[<</Subtype/" + kind + "/F 4/Rect[50 50 100 100]/InkList[[60 60 90 90]]/QuadPoints[50 100 100 100 50 50 100 50]/AP<</N 5 0 R>>>>]")
		page := mustPage(t, saved(t, "a.pdf", pdf), 1)
		if inked(page.Image) != printed || inked(page.Annotated) == printed || page.Image.RGBAAt(350, 1050).R != 0 {
			t.Errorf("%s shows in the print: %v, and with the annotations: %v", kind, inked(page.Image), inked(page.Annotated))
		}
	}
}

func TestEmptyCropBoxesAndUserUnits(t *testing.T) {
	for entries, points := range map[string]float64{"/CropBox[0 0 0 0]": 100, "/CropBox[9 9 9 9]": 100, "/CropBox[200 200 300 300]": 100, "/UserUnit 2.5": 250} {
		page := mustPage(t, saved(t, "a.pdf", boxPDF(entries)), 1)
		if got := page.Scale * float64(page.Image.Rect.Dx()); math.Abs(got-points) > 0.5 || page.Image.RGBAAt(350, 1050).R != 0 {
			t.Errorf("%s: the page is %v points wide", entries, got)
		}
	}
}

func TestScanKeepsItsOwnPixels(t *testing.T) {
	scan := image.NewGray(image.Rect(0, 0, 1241, 1754))
	for i := range scan.Pix {
		scan.Pix[i] = byte(255 * (i % 2))
	}
	var picture, pdf bytes.Buffer
	if err := errors.Join(png.Encode(&picture, scan),
		api.ImportImages(t.Context(), nil, &pdf, []io.Reader{&picture}, nil, model.NewStatelessConfiguration())); err != nil {
		t.Fatal(err)
	}
	if got := mustPage(t, saved(t, "scan.pdf", pdf.Bytes()), 1).Image; !bytes.Equal(got.Pix, flatten(scan).Pix) {
		t.Errorf("a scan of %v was resampled to %v", scan.Rect, got.Rect)
	}
}

func TestResolution(t *testing.T) {
	letter := pageSize{612, 792}
	for name, c := range map[string]struct {
		page   pageSize
		images []embedded
		want   float64
	}{
		"vectors":         {letter, nil, 200},
		"small picture":   {letter, []embedded{{2000, 2000, pageSize{200, 200}, false}}, 200},
		"coarse backdrop": {letter, []embedded{{612, 792, letter, false}}, 200},
		"scan":            {letter, []embedded{{2550, 3300, letter, false}}, 300},
		"fine scan":       {letter, []embedded{{5100, 6600, letter, false}}, 300},
		"poster":          {pageSize{2400, 4800}, nil, 72},
		"label":           {pageSize{144, 144}, nil, 700},
	} {
		if got := resolution(c.page, 1, c.images); math.Abs(got-c.want) > 0.1 {
			t.Errorf("%s: %v dpi, want %v", name, got, c.want)
		}
	}
}

func TestMissingPopplerNamesItsPackage(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	if _, err := Open(t.Context(), "testdata/pages.pdf", ""); err == nil || !strings.Contains(err.Error(), "install poppler-utils") {
		t.Error(err)
	}
}

func FuzzPopplerOutput(f *testing.F) {
	f.Add("   2     0 image    1700  2200  gray    1   8  jpeg   no         4  0   200   200  227K 6.2%\n")
	f.Add(`<word xMin="1" yMin="2" xMax="3" yMax="4">a&amp;b</word>`)
	f.Add(`<?xml ?><svg viewBox="0 0 2 2"><defs><image href="data:image/jpeg;base64,AAAA"/></defs><use xlink:href="#a" transform="matrix(1,0,0,1,0,0)"/></svg>`)
	f.Fuzz(func(t *testing.T, text string) {
		parseWords(text, 0.36)
		onlyJPEG([]byte(text), embedded{width: 2, height: 2}, pageSize{2, 2})
		if dpi := resolution(pageSize{612, 792}, 1, parseImages(text)); dpi*11 > mostPixels {
			t.Errorf("%v dpi", dpi)
		}
	})
}

func BenchmarkPDFPage(b *testing.B) {
	for b.Loop() {
		mustPage(b, "testdata/pages.pdf", 4)
	}
}
