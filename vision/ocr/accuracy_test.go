package ocr

import (
	"flag"
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/synth"
	"github.com/gridlens/gridlens/internal/mark"
)

var fontRoot = flag.String("fonts", "", "measure accuracy with the held-out fonts under this folder, such as /usr/share")

// board is simulated tokens in one font and one style, and what they say.
type board struct {
	tokens []*image.Gray
	texts  []string
}

type clueKind struct {
	name    string
	text    func(*synth.Press) string
	guesses func(Reading) []mark.Guess
}

func asNumber(r Reading) []mark.Guess { return r.Number }
func asLetter(r Reading) []mark.Guess { return r.Letter }

var (
	digitClues  = clueKind{"digits", func(p *synth.Press) string { return p.Pick("0123456789?", 1) }, asNumber}
	numberClues = clueKind{"numbers", func(p *synth.Press) string { return strconv.Itoa(10 + p.IntN([]int{10, 40, 90, 200}[p.IntN(4)])) }, asNumber}
	letterClues = clueKind{"letters", func(p *synth.Press) string { return p.Pick("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefg", 1) }, asLetter}
	clueKinds   = []clueKind{digitClues, numberClues, letterClues}
)

func printBoard(press *synth.Press, font *synth.Font, style synth.Style, kind clueKind, size int) board {
	var b board
	gap := press.Gap()
	for range size {
		text := kind.text(press)
		b.tokens, b.texts = append(b.tokens, press.Print(font.Text(text, gap), style)), append(b.texts, strings.ToUpper(text))
	}
	return b
}

func glanceAtAll(tokens []*image.Gray) []Reading {
	readings := make([]Reading, len(tokens))
	for i, token := range tokens {
		readings[i] = Glance(token)
	}
	return readings
}

func best(guesses []mark.Guess) mark.Guess {
	if len(guesses) == 0 {
		return mark.Guess{}
	}
	return guesses[0]
}

// tally counts best guesses. Those of confidence 0.9 or more are sure.
type tally struct {
	all, right, sure, sureWrong, junk int
	loss                              float64
}

func (t *tally) add(b board, kind clueKind, readings []Reading) {
	for i, reading := range readings {
		guess, truth := best(kind.guesses(reading)), minConfidence
		for _, g := range kind.guesses(reading) {
			if g.Text == b.texts[i] {
				truth = g.Confidence
			}
		}
		t.all++
		t.loss -= math.Log(truth)
		t.right += countIf(guess.Text == b.texts[i])
		t.sure += countIf(guess.Confidence >= 0.9)
		t.sureWrong += countIf(guess.Confidence >= 0.9 && guess.Text != b.texts[i])
		t.junk += countIf(reading.Junk >= 0.5)
	}
}

func countIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func (t tally) String() string {
	return fmt.Sprintf("%.2f%% of %d right; %d wrong of %d sure; %d taken for junk; log loss %.4f",
		100*float64(t.right)/float64(t.all), t.all, t.sureWrong, t.sure, t.junk, t.loss/float64(t.all))
}

// junkTally prints junk, and counts how much is known for junk and how much is read as a sure number.
func junkTally(press *synth.Press, fonts []*synth.Font, style func() synth.Style, size int) (known, sure int) {
	for i := range size {
		reading := Glance(press.Print(press.Junk(fonts[i%len(fonts)]), style()))
		known += countIf(reading.Junk >= 0.5)
		sure += countIf(best(reading.Number).Confidence >= 0.9)
	}
	return known, sure
}

// TestHeldOutFonts prints the accuracy table: go test ./vision/ocr -v -run HeldOut -fonts /usr/share
func TestHeldOutFonts(t *testing.T) {
	if *fontRoot == "" {
		t.Skip("it needs -fonts")
	}
	fonts, err := synth.HeldOut.Load(*fontRoot)
	if err != nil {
		t.Fatal(err)
	}
	reader, press := newReader(t), synth.NewPress(3)
	for _, level := range []struct {
		name  string
		style func() synth.Style
		limit float64 // the share of sure readings that may be wrong
	}{{"clean", press.CleanStyle, 0.001}, {"worn", press.WornStyle, 0.003}, {"ruined", press.RuinedStyle, 0.02}} {
		for _, kind := range clueKinds {
			var glanced, read tally
			for i := range 6 * len(fonts) {
				b := printBoard(press, fonts[i%len(fonts)], level.style(), kind, 30)
				glanced.add(b, kind, glanceAtAll(b.tokens))
				read.add(b, kind, reader.Read(b.tokens))
			}
			t.Logf("%s %s\n\tGlance: %v\n\tRead:   %v", level.name, kind.name, glanced, read)
			if float64(read.sureWrong) > level.limit*float64(read.sure) {
				t.Errorf("%s %s: over %g of sure readings are wrong", level.name, kind.name, level.limit)
			}
		}
		const size = 3000
		known, sure := junkTally(press, fonts, level.style, size)
		t.Logf("%s junk: %d of %d known; %d read as a sure number", level.name, known, size, sure)
	}
}
