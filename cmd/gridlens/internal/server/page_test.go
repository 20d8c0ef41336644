package server

import (
	"bytes"
	"encoding/json"
	"image/png"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/lab/simulate"
	"github.com/gridlens/gridlens/puzzle"
)

// misprint is a simulated photo of the sample Slitherlink with a 3 for the 1 in row 3, column 5.
func misprint(p tab) []byte {
	var record puzzle.Record
	p.must(json.Unmarshal([]byte(sample(p, "puzzles/slitherlink.json")), &record))
	row := strings.Fields(record.Puzzle.Grid[2])
	if row[4] != "1" {
		p.Fatal("the sample has changed")
	}
	row[4] = "3"
	record.Puzzle.Grid[2] = strings.Join(row, " ")
	parsed, err := genre.Parse(*record.Puzzle)
	p.must(err)
	style, err := simulate.StyleNamed("contest")
	p.must(err)
	printed, err := style.Print("Slitherlink", parsed.Spec, parsed.Puzzle.Clues())
	p.must(err)
	var picture bytes.Buffer
	p.must(png.Encode(&picture, simulate.Photo(printed, simulate.Mild, 1).Image))
	return picture.Bytes()
}

func TestPageFromPhotoToDownload(t *testing.T) {
	for _, size := range []screen{phone, desktop} {
		t.Run(size.name, func(t *testing.T) {
			p := openPage(t, size)
			p.shoot("start")
			p.upload("photo.png", misprint(p))
			p.see(".clean rect.conflict, .clean rect.doubt", "")
			p.see(".hint:disabled", "")
			p.shoot("conflict")

			p.click(".correct")
			p.tapBoard(4.5, 2.5)
			p.see(".place", "Row 3, column 5")
			p.shoot("correct")
			p.click(".token")
			p.do(chromedp.KeyEvent(kb.End + kb.Backspace + "1" + kb.Enter))
			p.see(".badge", "One solution")
			p.click(".choices button:last-child")
			p.click(".correct")
			if p.count(".answer, .step", "") > 0 {
				t.Error("something is given away unasked")
			}

			for range 5 {
				p.click(".hint")
			}
			p.see(".says .step", "and the marks so far")
			p.see(".original img.step", "")
			evaluate[chromedp.Void](p, "scrollTo(0, 0)")
			p.shoot("hint")
			p.click(".reveal")
			p.see(".original img.answer", "")
			p.shoot("answer")

			p.click(".downloads summary")
			solved, err := png.Decode(strings.NewReader(p.download("[data-save=solved]", "photo.solved.png")))
			p.must(err)
			blue := 0
			for i := range solved.Bounds().Dx() * solved.Bounds().Dy() {
				if r, _, b, _ := solved.At(i%solved.Bounds().Dx(), i/solved.Bounds().Dx()).RGBA(); b > 2*r+0x2000 {
					blue++
				}
			}
			if blue < 1000 {
				t.Errorf("the solved photo has %d blue pixels", blue)
			}
			if svg := p.download("[data-save=svg]", "photo.clean.svg"); !strings.HasPrefix(svg, "<svg") || strings.Contains(svg, "#1470f5") {
				t.Errorf("the clean board is not a blank SVG: %.100s", svg)
			}
			if text := p.download("[data-save=json]", "photo.puzzle.json"); !strings.Contains(text, ". . 3 . 1 1 . .") {
				t.Errorf("the JSON lacks the correction: %s", text)
			}
			p.see(`a[href^="https://puzz.link/p?slither/8/8/"]`, "puzz.link")
			p.see(`a[href*="penpa-edit"][href*="&a="]`, "Penpa+")
		})
	}
}

func TestPageTakesEveryKindOfInput(t *testing.T) {
	p := openPage(t, phone)
	p.click("#sample")
	p.see(".badge", "One solution")
	p.click(".hint")
	p.see(".original rect.reason", "")
	p.shoot("sample")

	p.click("#again")
	p.do(chromedp.SendKeys(chromedp.CSS("#link"), tinyLink+kb.Enter))
	p.see(".kind", "1 × 2")

	p.paste("hello")
	p.see("#error", "not a picture")
	p.shoot("error")

	p.upload("<i>mine.json", []byte(`{"title": "<img src=x>", "puzzle": {"genre": "slitherlink", "grid": ["<b> 3"]}}`))
	p.see("h2", "<img src=x>")
	p.see("#name", "<i>mine.json")
	p.see(".says", "<b>")

	p.upload("booklet.pdf", []byte(sample(t, "booklet.pdf")))
	if pdf := p.download("#save-all", "booklet.solved.pdf"); !strings.HasPrefix(pdf, "%PDF-") || p.count(".card", "") < 2 {
		t.Errorf("the booklet gives %d cards and %.20q", p.count(".card", ""), pdf)
	}
	p.shoot("booklet")

	locked, err := os.ReadFile("../../../../source/testdata/locked.pdf")
	p.must(err)
	p.upload("locked.pdf", locked)
	p.see("#error", "needs a password.")
	p.do(chromedp.SendKeys(chromedp.CSS("#password"), "guess"+kb.Enter))
	p.see("#error", "not the password")
}

func TestPageCorrectsBordersGenresAndByKeyboard(t *testing.T) {
	p := openPage(t, desktop)
	p.paste(`{"genre": "sudoku", "grid": ["1 2 3 .", ". . . 2", ". 1 . .", "4 . . ."], "regions": ["a a b b", "a a b b", "c c c c", "c c c c"]}`)
	p.see(".badge", "Problem")
	p.click(".correct")
	p.tapBoard(2, 2.5)
	p.see("rect.wall", "")
	p.shoot("border")
	p.tapBoard(2, 3.5)
	p.see(".badge", "One solution")

	p.do(chromedp.Focus(chromedp.CSS(".clean .pane")), chromedp.KeyEvent(kb.ArrowDown+kb.ArrowDown+"1"+kb.Enter))
	p.see(".says", "row 2, column 1")
	p.see("rect.conflict", "")
	p.click(".undo")
	p.see(".badge", "One solution")

	p.paste(`{"genre": "tapa", "grid": ["3 3"]}`)
	p.see("h2", "Tapa")
	p.click(".correct")
	p.choose("slitherlink")
	p.see(".badge", "One solution")

	p.upload("photo.png", misprint(p))
	p.see("#name", "photo.png")
	p.click(".correct")
	p.choose("tapa")
	p.see("h2", "Tapa")
	p.choose("slitherlink")
	p.see("h2", "Slitherlink")
	p.see("rect.conflict", "")
	p.see(".original img", "")
}
