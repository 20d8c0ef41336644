package ocr

import (
	"image"
	"image/draw"
	"math/rand/v2"
	"strconv"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/vision/internal/cv"
	"github.com/gridlens/gridlens/vision/internal/network"
)

var goFonts = [][]byte{goregular.TTF, gobold.TTF, gomono.TTF}

func faceOf(t testing.TB, data []byte, size float64) font.Face {
	t.Helper()
	parsed, err := opentype.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		t.Fatal(err)
	}
	return face
}

func token(face font.Face, text string) *image.Gray {
	bounds, _ := font.BoundString(face, text)
	picture := image.NewGray(image.Rect(bounds.Min.X.Floor(), bounds.Min.Y.Floor(), bounds.Max.X.Ceil(), bounds.Max.Y.Ceil()).Inset(-4))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	(&font.Drawer{Dst: picture, Src: image.Black, Face: face, Dot: fixed.P(0, 0)}).DrawString(text)
	return cv.Crop(picture, picture.Rect, 255)
}

func worn(picture *image.Gray, random *rand.Rand) *image.Gray {
	picture = cv.Blur(picture, 0.6+random.Float64())
	for i, grey := range picture.Pix {
		picture.Pix[i] = uint8(min(max(70+0.6*float64(grey)+5*random.NormFloat64(), 0), 255))
	}
	return picture
}

func best(guesses []mark.Guess) mark.Guess {
	if len(guesses) == 0 {
		return mark.Guess{}
	}
	return guesses[0]
}

// tally reads every digit, some numbers and every capital in each font, and counts the best guesses.
func tally(t *testing.T, sizes []float64, wear func(*image.Gray) *image.Gray) (all, right, sureWrong int) {
	reader := newReader(t)
	var texts []string
	for _, n := range []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 20, 36, 44, 58, 79, 100, 128} {
		texts = append(texts, strconv.Itoa(n))
	}
	for _, c := range capitals {
		texts = append(texts, string(c))
	}
	for _, data := range goFonts {
		for _, size := range sizes {
			face, tokens := faceOf(t, data, size), []*image.Gray{}
			for _, text := range texts {
				tokens = append(tokens, wear(token(face, text)))
			}
			for i, reading := range reader.Read(tokens) {
				guess := best(reading.Number)
				if texts[i] >= "A" {
					guess = best(reading.Letter)
				}
				if all++; guess.Text == texts[i] {
					right++
				} else if t.Logf("%s is read as %v at size %v", texts[i], guess, size); guess.Confidence > 0.9 {
					sureWrong++
				}
			}
		}
	}
	return all, right, sureWrong
}

func TestCleanPrintIsRead(t *testing.T) {
	if all, right, sureWrong := tally(t, []float64{17, 34, 90}, func(g *image.Gray) *image.Gray { return g }); 100*right < 99*all || sureWrong > 0 {
		t.Errorf("%d of %d are right, and %d surely wrong", right, all, sureWrong)
	}
}

func TestPoorPrintIsSeldomMisreadSurely(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	if all, right, sureWrong := tally(t, []float64{18, 26}, func(g *image.Gray) *image.Gray { return worn(g, random) }); 100*right < 90*all || 100*sureWrong > all {
		t.Errorf("%d of %d are right, and %d surely wrong", right, all, sureWrong)
	}
}

func TestTurnedDigitsAreJunk(t *testing.T) {
	for _, digit := range "23457" {
		picture := token(faceOf(t, goregular.TTF, 34), string(digit))
		for quarters := range 4 {
			if got := Glance(picture); (got.Junk > 0.5) != (quarters > 0) {
				t.Errorf("%c after %d quarter turns has a Junk of %.2f", digit, quarters, got.Junk)
			}
			width, height := cv.Size(picture)
			picture = cv.Remap(picture, height, width, func(x, y int) (float64, float64) { return float64(y) + 0.5, float64(height-x) - 0.5 })
		}
	}
}

func TestTheOtherKindGetsLowConfidence(t *testing.T) {
	face := faceOf(t, goregular.TTF, 34)
	for _, text := range []string{"A", "K", "M", "4", "27"} {
		reading := Glance(token(face, text))
		if got := best(map[bool][]mark.Guess{true: reading.Number, false: reading.Letter}[text >= "A"]); got.Confidence > 0.2 {
			t.Errorf("%s is read as %v", text, got)
		}
	}
	if got := Glance(token(face, "O")); best(got.Number).Text != "0" || best(got.Letter).Text != "O" {
		t.Errorf("a plain ring is a 0 or an O as the puzzle needs, but it is read as %v", got)
	}
}

func TestAnyCropGivesAWellFormedReading(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	tokens := []*image.Gray{nil, {}, image.NewGray(image.Rect(3, 3, 20, 20))}
	for range 150 {
		noise := image.NewGray(image.Rect(0, 0, 1+random.IntN(40), 1+random.IntN(40)).Add(image.Pt(random.IntN(9), -5)))
		for i := range noise.Pix {
			noise.Pix[i] = uint8(255 * min(random.IntN(4), 1))
		}
		tokens = append(tokens, noise)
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

// threes returns copies of a printed 3, each with a chance that the recogniser took it for an 8.
func threes(t *testing.T, chances ...float64) (crops []*network.Crop, texts []scene.Odds) {
	for _, chance := range chances {
		crop, _ := study(token(faceOf(t, goregular.TTF, 34), "3"))
		crops, texts = append(crops, crop), append(texts, scene.Rank(map[string]float64{"3": 1 - chance, "8": chance}))
	}
	return crops, texts
}

func TestLookAlikesAreTheSameDigit(t *testing.T) {
	random, face := rand.New(rand.NewPCG(1, 2)), faceOf(t, gobold.TTF, 40)
	var crops []*network.Crop
	for i := range 80 {
		crop, _ := study(worn(token(face, strconv.Itoa(i%10)), random))
		crops = append(crops, crop)
	}
	groups := lookAlikes(crops)
	if len(groups) > 25 {
		t.Errorf("10 digits make %d groups", len(groups))
	}
	for _, g := range groups {
		for _, i := range g {
			if i%10 != g[0]%10 {
				t.Errorf("a %d is grouped with a %d", i%10, g[0]%10)
			}
		}
	}
}

func TestVotesSwayOnlyTheDoubtful(t *testing.T) {
	crops, texts := threes(t, 0.6, 0.999, 0.01, 0.01, 0.01, 0.01, 0.01, 0.01, 0.01, 0.01)
	if lookAlikes(crops)[0].vote(texts); texts[0].Best() != "3" || texts[1].Best() != "8" {
		t.Errorf("the doubtful member becomes %v and the sure one %v", texts[0], texts[1])
	}
}

func TestCopiesAreNoSurerThanOne(t *testing.T) {
	crops, texts := threes(t, 0.7, 0.7, 0.7, 0.7, 0.7, 0.7)
	if lookAlikes(crops)[0].vote(texts); texts[0].Of("8") > 0.701 {
		t.Errorf("0.7 becomes %v", texts[0])
	}
}

func TestTesseractSettlesDoubtAndRaisesARival(t *testing.T) {
	crops, texts := threes(t, 0.6, 0.985)
	newReader(t).consult([]group{{0}, {1}}, crops, texts)
	if texts[0].Best() != "3" || texts[1].Of("3") < 0.05 {
		t.Errorf("the doubtful 3 becomes %v, and the misread one %v", texts[0], texts[1])
	}
}

func BenchmarkHundredClues(b *testing.B) {
	reader, random, face := newReader(b), rand.New(rand.NewPCG(1, 2)), faceOf(b, goregular.TTF, 34)
	var tokens []*image.Gray
	for i := range 100 {
		tokens = append(tokens, worn(token(face, strconv.Itoa(i%20)), random))
	}
	for b.Loop() {
		reader.Read(tokens)
	}
}
