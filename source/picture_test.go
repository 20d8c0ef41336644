package source

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func contents(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func saved(t testing.TB, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func tryPage(t testing.TB, path string, number int) (Page, error) {
	file, err := Open(t.Context(), path, "")
	if err != nil {
		return Page{}, err
	}
	return file.Page(t.Context(), number)
}

func mustPage(t testing.TB, path string, number int) Page {
	t.Helper()
	page, err := tryPage(t, path, number)
	if err != nil {
		t.Fatal(err)
	}
	return page
}

// unlike counts the pixels of an area that are ink in one picture and paper in the other.
func unlike(a, b *image.RGBA, area image.Rectangle) int {
	n := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if d := int(a.RGBAAt(x, y).G) - int(b.RGBAAt(x, y).G); max(d, -d) > 160 {
				n++
			}
		}
	}
	return n
}

func forms(t testing.TB) []string {
	paths, _ := filepath.Glob("testdata/forms/*")
	if len(paths) == 0 {
		t.Fatal("no test pictures")
	}
	return paths
}

func TestEveryFormGivesTheCleanPicture(t *testing.T) {
	clean := mustPage(t, "testdata/clean.png", 1).Image
	for _, path := range append(forms(t), "testdata/half-height.tif", "testdata/half-width.tif") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			got := mustPage(t, path, 1).Image
			if got.Rect != clean.Rect || !got.Opaque() {
				t.Fatalf("bounds %v, opaque %v", got.Rect, got.Opaque())
			}
			if n := unlike(got, clean, clean.Rect); n > 50 { // lossy forms blur a few
				t.Errorf("%d pixels differ", n)
			}
		})
	}
}

func TestContentDecidesTheFormat(t *testing.T) {
	file, err := Open(t.Context(), saved(t, "-é photo.PDF", contents(t, "forms/cmyk.jpg")), "")
	if err != nil || file.Format != JPEG {
		t.Errorf("got %+v, %v", file, err)
	}
	for _, text := range []string{"", "BM is how this note starts", `{"title": "%PDF-1.4"}`} {
		if _, err := Open(t.Context(), saved(t, "a.png", []byte(text)), ""); !errors.Is(err, ErrFormat) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestTIFFOfSeveralPages(t *testing.T) {
	const path = "testdata/three-pages.tif"
	if got := mustPage(t, path, 2); got.Number != 2 || got.Image.Rect != image.Rect(0, 0, 300, 200) {
		t.Errorf("page %d is %v", got.Number, got.Image.Rect)
	}
	if !bytes.Equal(mustPage(t, path, 3).Image.Pix, mustPage(t, "testdata/clean.png", 1).Image.Pix) {
		t.Error("page 3 is not the clean picture")
	}
	if _, err := tryPage(t, path, 4); err == nil {
		t.Error("there is a page 4")
	}
}

func TestThumbnailsAreNoPages(t *testing.T) {
	file, err := Open(t.Context(), "testdata/thumbnails.tif", "")
	if err != nil || file.Pages != 2 {
		t.Fatalf("got %+v, %v", file, err)
	}
	for number := 1; number <= file.Pages; number++ {
		if got := mustPage(t, "testdata/thumbnails.tif", number).Image.Rect; got != image.Rect(0, 0, 480, 352) {
			t.Errorf("page %d is %v", number, got)
		}
	}
}

func TestForeignFormatsAreNamed(t *testing.T) {
	for start, name := range map[string]string{
		"\xff\x0a\xfa\x7f":                                            "JPEG XL",
		"\x00\x00\x00\x0cJXL \r\n\x87\n":                              "JPEG XL",
		"\x00\x00\x00\x0cjP  \r\n\x87\n":                              "JPEG 2000",
		"\x00\x00\x00\x18ftypcrx \x00\x00\x00\x01":                    "camera raw",
		"P5\n# scanned\n2 2\n255\n":                                   "Netpbm",
		"RIFF\x00\x01\x00\x00WEBPVP8X\x0a\x00\x00\x00\x12":            "animated WebP",
		"<?xml version=\"1.0\"?>\n<!-- a note -->\n<svg width=\"9\">": "SVG",
	} {
		_, err := Open(t.Context(), saved(t, "a.png", []byte(start)), "")
		if !errors.Is(err, errors.ErrUnsupported) || errors.Is(err, ErrFormat) || !strings.Contains(err.Error(), name) {
			t.Errorf("%q: %v", start, err)
		}
	}
	for _, text := range []string{"P1 is the first puzzle", "<html><svg></svg></html>", "\xff\xfe{\x00", "\x00\x00\x00\x10ftypisom\x00\x00\x00\x00"} {
		if _, err := Open(t.Context(), saved(t, "a.png", []byte(text)), ""); !errors.Is(err, ErrFormat) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestCutOffFilesAreErrors(t *testing.T) {
	for _, path := range append(forms(t), "testdata/pages.pdf") {
		data := contents(t, strings.TrimPrefix(path, "testdata/"))
		if _, err := tryPage(t, saved(t, "cut", data[:len(data)/2]), 1); err == nil || !strings.Contains(err.Error(), "cut off") {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func TestLimits(t *testing.T) {
	png := contents(t, "clean.png")
	binary.BigEndian.PutUint32(png[16:], 50_000)
	binary.BigEndian.PutUint32(png[20:], 50_000)
	binary.BigEndian.PutUint32(png[29:], crc32.ChecksumIEEE(png[12:29]))

	endless := []byte("II*\x00\x08\x00\x00\x00")
	for range maxPages + 1 {
		endless = binary.LittleEndian.AppendUint32(append(endless, 0, 0), uint32(len(endless)+6))
	}

	sparse := saved(t, "sparse.png", contents(t, "clean.png"))
	if err := os.Truncate(sparse, maxFileBytes+1); err != nil {
		t.Fatal(err)
	}

	pdf := func(from, to string) string {
		return saved(t, "a.pdf", bytes.Replace(contents(t, "pages.pdf"), []byte(from), []byte(to), 1))
	}
	for path, want := range map[string]string{
		saved(t, "a.png", png):     "50000 by 50000 is larger than the limit of 200 megapixels",
		saved(t, "a.tif", endless): "more pages than the limit of 10000",
		sparse:                     "limit of 2 GiB",
		pdf("[ 0 0 360 540 ]", "[0 0 360 54000]"): "limit of 14400 a side",
		pdf("/BitsPerComponent 8 /ColorSpace /DeviceGray /Height 352", "/BitsPerComponent 8/ColorSpace/DeviceGray/Height 999999"): "limit of 200 megapixels",
	} {
		if _, err := tryPage(t, path, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzHeaders(f *testing.F) {
	for _, name := range []string{"turned-6.jpg", "turned-6.png", "turned-8.webp", "turned-6.tif", "big.tif", "turned-6.heic"} {
		f.Add(contents(f, "forms/"+name))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if tag := orientationTag(exifBlock(sniff(data), data)); !orient(image.NewRGBA(image.Rect(0, 0, 3, 2)), tag).Rect.In(image.Rect(0, 0, 3, 3)) {
			t.Errorf("orientation %d changes the size", tag)
		}
		if pages, err := tiffPages(bytes.NewReader(data)); err == nil && (len(pages) < 1 || len(pages) > maxPages) {
			t.Errorf("%d pages", len(pages))
		}
	})
}

func BenchmarkOrient(b *testing.B) {
	photo := image.NewYCbCr(image.Rect(0, 0, 4000, 3000), image.YCbCrSubsampleRatio420)
	for b.Loop() {
		orient(flatten(photo), 6)
	}
}
