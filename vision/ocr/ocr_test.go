package ocr

import (
	"image"
	"image/draw"
	"math"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/gridlens/gridlens/internal/lab/synth"
	"github.com/gridlens/gridlens/internal/mark"
)

var plain = synth.Style{Height: 24}

func newReader(t testing.TB) *Reader {
	t.Helper()
	reader, err := New()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(reader.Close)
	return reader
}

// goFonts returns fonts that the network was not trained on.
func goFonts(t testing.TB) []*synth.Font {
	t.Helper()
	var fonts []*synth.Font
	for _, data := range [][]byte{goregular.TTF, gobold.TTF, gomono.TTF} {
		f, err := synth.ParseFont("Go", data)
		if err != nil {
			t.Fatal(err)
		}
		fonts = append(fonts, f)
	}
	return fonts
}

func TestCleanPrintIsReadSurely(t *testing.T) {
	reader, press := newReader(t), synth.NewPress(1)
	for _, kind := range clueKinds {
		var got tally
		for _, f := range goFonts(t) {
			for _, height := range []float64{12, 24, 70} {
				b := printBoard(press, f, synth.Style{Height: height}, kind, 20)
				got.add(b, kind, reader.Read(b.tokens))
			}
		}
		if got.sureWrong > 0 || got.right*100 < got.all*99 || got.sure*100 < got.all*93 {
			t.Errorf("%s: %v", kind.name, got)
		}
	}
}

func TestPoorPrintIsSeldomMisreadSurely(t *testing.T) {
	reader, press, fonts := newReader(t), synth.NewPress(1), goFonts(t)
	var got tally
	for i := range 27 {
		style, kind := press.WornStyle(), clueKinds[i/9]
		if i%4 == 0 {
			style = press.RuinedStyle()
		}
		b := printBoard(press, fonts[i%len(fonts)], style, kind, 20)
		got.add(b, kind, reader.Read(b.tokens))
	}
	if got.sureWrong*100 > got.sure || got.right*100 < got.all*88 {
		t.Error(got)
	}
}

func TestTouchingDigitsAreCutApart(t *testing.T) {
	press := synth.NewPress(1)
	for _, text := range []string{"10", "12", "20", "36", "44", "58", "79", "100", "128"} {
		if got := best(Glance(press.Print(goFonts(t)[1].Text(text, -0.02), plain)).Number); got.Text != text {
			t.Errorf("%s is read as %v", text, got)
		}
	}
}

func TestJunkIsKnown(t *testing.T) {
	press := synth.NewPress(1)
	if known, sure := junkTally(press, goFonts(t), press.CleanStyle, 500); known < 475 || sure > 3 {
		t.Errorf("of 500, %d are known for junk and %d are read as a sure number", known, sure)
	}
}

func TestTurnedDigitsAreJunk(t *testing.T) {
	press, f := synth.NewPress(1), goFonts(t)[0]
	for _, digit := range "23457" {
		for quarters := range 4 {
			got := Glance(press.Print(f.Text(string(digit), 0).Turned(float64(quarters)*math.Pi/2), plain))
			if (got.Junk > 0.5) != (quarters > 0) {
				t.Errorf("%c after %d quarter turns has a Junk of %.2f", digit, quarters, got.Junk)
			}
		}
	}
}

func TestTheOtherKindGetsLowConfidence(t *testing.T) {
	press, f := synth.NewPress(1), goFonts(t)[0]
	for text, guesses := range map[string]func(Reading) []mark.Guess{"A": asNumber, "K": asNumber, "M": asNumber, "4": asLetter, "27": asLetter} {
		if got := best(guesses(Glance(press.Print(f.Text(text, 0.1), plain)))); got.Confidence > 0.2 {
			t.Errorf("%s is read as %v", text, got)
		}
	}
	if got := Glance(press.Print(f.Text("O", 0), plain)); best(got.Number).Text != "0" || best(got.Letter).Text != "O" {
		t.Errorf("a plain ring is a 0 or an O as the puzzle needs, but it is read as %v", got)
	}
}

func TestAnyCropGivesAWellFormedReading(t *testing.T) {
	press, f := synth.NewPress(1), goFonts(t)[0]
	tokens := []*image.Gray{nil, {}, image.NewGray(image.Rect(3, 3, 20, 20))}
	for range 150 {
		noise := image.NewGray(image.Rect(0, 0, 1+press.IntN(40), 1+press.IntN(40)).Add(image.Pt(press.IntN(9), -5)))
		for i := range noise.Pix {
			noise.Pix[i] = uint8(255 * min(press.IntN(4), 1))
		}
		tokens = append(tokens, noise, press.Print(f.Text(numberClues.text(press), press.Gap()), press.RuinedStyle()))
	}
	for i, reading := range newReader(t).Read(tokens) {
		if !(reading.Junk >= 0 && reading.Junk <= 1) || i < 3 && reading.Junk != 1 {
			t.Errorf("token %d has a Junk of %v", i, reading.Junk)
		}
		for _, guesses := range [][]mark.Guess{reading.Number, reading.Letter} {
			total, last := 0.0, 1.0
			for _, g := range guesses {
				if !(g.Confidence > 0 && g.Confidence <= last) {
					t.Errorf("token %d: %v is out of order", i, guesses)
				}
				total, last = total+g.Confidence, g.Confidence
			}
			if total > 1 || len(guesses) > maxGuesses {
				t.Errorf("token %d: %v is too much", i, guesses)
			}
		}
	}
}

// typeset draws lines of text, each 2*size pixels below the last, in a strip whose origin is (100, 50).
func typeset(t testing.TB, size int, lines ...string) *image.Gray {
	t.Helper()
	parsed, err := opentype.Parse(goregular.TTF)
	if err != nil {
		t.Fatal(err)
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(size), DPI: 72})
	if err != nil {
		t.Fatal(err)
	}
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
		press := synth.NewPress(1)
		reader.Read(printBoard(press, goFonts(t)[0], press.RuinedStyle(), digitClues, 10).tokens)
		words, err := reader.Words(typeset(t, size, lines...))
		var texts []string
		for _, word := range words {
			texts = append(texts, word.Text)
		}
		if err != nil || !slices.Equal(texts, strings.Fields(strings.Join(lines, " "))) {
			t.Fatalf("size %d: got %q, %v", size, texts, err)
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

func BenchmarkHundredClues(b *testing.B) {
	reader, press := newReader(b), synth.NewPress(1)
	for _, kind := range clueKinds {
		tokens := printBoard(press, goFonts(b)[0], synth.Style{Height: 24, Blur: 2, Noise: 0.06, Clutter: 0.2}, kind, 100).tokens
		for name, read := range map[string]func([]*image.Gray) []Reading{"Read": reader.Read, "Glance": glanceAtAll} {
			b.Run(kind.name+"/"+name, func(b *testing.B) {
				for b.Loop() {
					read(tokens)
				}
			})
		}
	}
}
