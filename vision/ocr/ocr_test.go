package ocr

import (
	"image"
	"image/draw"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/math/fixed"
)

func newReader(t testing.TB) *Reader {
	t.Helper()
	reader, err := New()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(reader.Close)
	return reader
}

// typeset draws lines of text, each 2*size pixels below the last, in a strip whose origin is (100, 50).
func typeset(t testing.TB, size int, lines ...string) *image.Gray {
	t.Helper()
	face := faceOf(t, goregular.TTF, float64(size))
	strip := image.NewGray(image.Rect(100, 50, 100+20*size, 50+2*size*len(lines)))
	draw.Draw(strip, strip.Rect, image.White, image.Point{}, draw.Src)
	for i, line := range lines {
		(&font.Drawer{Dst: strip, Src: image.Black, Face: face, Dot: fixed.P(100, 50+size+2*size*i)}).DrawString(line)
	}
	return strip
}

func TestWordsComeWithTheirBoxes(t *testing.T) {
	reader := newReader(t)
	lines := []string{"Star Battle (25 points)", "MAPLE CEDAR BIRCH"}
	for _, size := range []int{13, 40} {
		// Reading clues first must not leave Tesseract with their alphabet or page mode.
		crops, texts := threes(t, 0.5)
		reader.Agree(crops, texts)
		words, err := reader.Words(typeset(t, size, lines...))
		var said []string
		for _, word := range words {
			said = append(said, word.Text)
		}
		if err != nil || !slices.Equal(said, strings.Fields(strings.Join(lines, " "))) {
			t.Fatalf("size %d: got %q, %v", size, said, err)
		}
		around, middle := image.Rect(100, 50+2*size, 100+4*size, 50+4*size), image.Pt(100+2*size, 50+5*size/2)
		if box := words[4].Box; !box.In(around) || !middle.In(box) {
			t.Errorf("size %d: MAPLE is at %v, not in %v", size, box, around)
		}
	}
}

func TestWordsOfNothing(t *testing.T) {
	reader := newReader(t)
	for _, strip := range []*image.Gray{nil, {}, typeset(t, 20, "")} {
		if words, err := reader.Words(strip); len(words) > 0 || err != nil {
			t.Errorf("got %v, %v", words, err)
		}
	}
	if _, err := reader.Words(image.NewGray(image.Rect(0, 0, 40000, 8))); err == nil {
		t.Error("a strip too wide for Tesseract is not refused")
	}
	reader.Close()
	if _, err := reader.Words(typeset(t, 20, "Tapa")); err == nil {
		t.Error("a closed reader gives no error")
	}
}

func TestMissingDataIsNamed(t *testing.T) {
	t.Setenv("TESSDATA_PREFIX", t.TempDir())
	if _, err := New(); err == nil || !strings.Contains(err.Error(), "tesseract-ocr-eng") {
		t.Errorf("got %v", err)
	}
}
