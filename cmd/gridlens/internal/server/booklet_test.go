package server

import (
	"image"
	"image/draw"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/gridlens/gridlens/internal/lab/simulate"
	"github.com/gridlens/gridlens/puzzle"
)

func TestABookletHasAnIndex(t *testing.T) {
	onBothScreens(t, func(p tab) {
		p.open("booklet.pdf", sample(p, "booklet.pdf"))
		p.inspect("booklet")
		p.press("Save…")
		p.inspect("booklet-save")
		if pdf := p.download("The pages with answers", "booklet.solved.pdf"); !strings.HasPrefix(pdf, "%PDF-") {
			p.Errorf("the solved booklet is %.20q", pdf)
		}

		p.open("set.jsonl", `{"title": "First", "puzzle": `+tiny+`} {"title": "Second", "puzzle": {"genre": "slitherlink", "grid": ["3 0"]}}`)
		p.press("Needs a look")
		p.seeNo(".cards", "First")
		p.press("Second")
		p.see(".badge", "No solution")
		p.draw(point{1.5, 0.5})
		p.press("3")
		p.see(".badge", "One solution")
		p.saved("set-2-second")
		p.press("All the puzzles of this file")
		p.see(".chips", "Needs a look (0)Solved (2)Corrected (1)")
		p.press("All")
		p.enter("Find a title", "fir")
		p.see(".cards", "First")
		p.seeNo(".cards", "Second")
		p.press("Save…")
		if text := p.download("Puzzle file", "set.puzzles.jsonl"); strings.Count(text, `"3 3"`) != 2 || strings.Count(text, `"solution"`) != 2 {
			p.Errorf("the set is saved as %s", text)
		}
	})
}

func TestReadingGoesOnAfterAReload(t *testing.T) {
	p := openPage(t, desktop)
	p.open("whole.pdf", sample(p, "booklet.pdf"))
	titles := func() string {
		return evaluate[string](p, `[...document.querySelectorAll(".cards strong")].map(e => e.textContent).join()`)
	}
	want := titles()
	evaluate[bool](p, `{ const send = fetch; // Only the first page arrives.
		window.fetch = (path, request) => { request.body.set("pages", "1"); return send(path, request).then(reply =>
			new Response(reply.body.pipeThrough(new TransformStream({flush: () => new Promise(() => {})})))) }; true }`)
	p.drop("cut.pdf", sample(p, "booklet.pdf"))
	p.see("h1", "cut.pdf")
	if titles() == want {
		t.Fatal("the first page has all the puzzles")
	}
	p.do(chromedp.Reload())
	p.until("all was read", func() bool { return p.count("h1", "cut.pdf") > 0 && p.count(".reading", "") == 0 })
	if got := titles(); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestCheckingAPhoto(t *testing.T) {
	onBothScreens(t, func(p tab) {
		p.pressIn(".task.check", "Choose a file")
		p.pick("slip.jpg", jpegOf(p, answered(p, "masyu", "Masyu", simulate.Slip).Image))
		p.see(".badge", "Wrong")
		p.see(".original .mistake", "")
		p.seeNo(".answer, .step *", "")
		p.inspect("check")
		p.press("Save")
		p.download("Your picture, marked", "slip.checked.jpg")

		p.press("gridlens: recent puzzles, or a new one")
		p.open("done.jpg", jpegOf(p, answered(p, "masyu", "Masyu", simulate.Flawless).Image))
		p.press("Check this answer")
		p.see(".says", "Your answer is right.")

		p.open("half.jpg", jpegOf(p, answered(p, "masyu", "Masyu", simulate.Half).Image))
		p.see(".says", "hints start from them")
		p.press("Check")
		p.see(".says", "right so far")
		p.press("Hint")
		p.see(".original .step *", "")
	})
}

func stacked(boards ...simulate.Picture) image.Image {
	var all image.Rectangle
	for _, board := range boards {
		all.Max = image.Pt(max(all.Max.X, board.Image.Rect.Dx()), all.Max.Y+board.Image.Rect.Dy())
	}
	page, top := image.NewRGBA(all), 0
	draw.Draw(page, all, image.White, image.Point{}, draw.Src)
	for _, board := range boards {
		draw.Draw(page, board.Image.Rect.Add(image.Pt(0, top)), board.Image, image.Point{}, draw.Src)
		top += board.Image.Rect.Dy()
	}
	return page
}

func TestGradingSheets(t *testing.T) {
	const masyu, fences = "Masyu (10 points)", "Slitherlink (20 points)"
	onBothScreens(t, func(p tab) {
		misprinted := specOf(p, "slitherlink")
		setToken(misprinted.Grid, puzzle.Cell{Row: 2, Col: 4}, "3")
		sheet := func(effort simulate.Effort) string {
			truth, hand := truthOf(p, "slitherlink"), simulate.NewHand(1)
			hand.Answer(truth.Puzzle.Draw(truth.Answer))
			return jpegOf(p, stacked(answered(p, "masyu", masyu, effort), hand.On(printed(p, fences, misprinted))))
		}
		p.open("round.jpg", jpegOf(p, stacked(printed(p, masyu, specOf(p, "masyu")), printed(p, fences, misprinted))))
		p.press("Grade answer sheets")
		p.see(".notice.warn", "1 puzzle of the key")
		p.press("Add sheets")
		p.pick("=owls.jpg", sheet(simulate.Flawless), "broken.pdf", "%PDF-1.4 and no more", "wrens.jpg", sheet(simulate.Half))
		p.see("h2", "To decide (2)")
		p.see(".notice.bad", "broken.pdf: ")
		p.see(".total", "10 + ?")
		p.inspect("grading")
		p.pressIn(".review", "Wrong")
		p.see("h2", "To decide (1)")

		p.press("round.jpg")
		p.press(evaluate[string](p, `document.querySelector(".cards li + li strong").textContent`))
		p.see(".clean", "")
		p.draw(point{4.5, 2.5})
		p.press("1")
		p.see(".badge", "One solution")
		p.press("All the puzzles of this file")
		p.press("Grade answer sheets")
		p.press("Grade again, by the corrected key")
		p.see("tr:last-child .total", "20")
		p.do(chromedp.Reload())
		p.pressIn("tbody", "score")
		p.inspect("overrule")
		p.press("Close")
		p.enter(evaluate[string](p, `document.querySelector("th input").ariaLabel`), "12.5")
		const want = "'=owls.jpg,12.5,0,12.5,0\nbroken.pdf,,,error,2\nwrens.jpg,0,20,20,0\n"
		if got := p.download("Save the table", "round.grades.csv"); !strings.HasSuffix(got, want) {
			p.Errorf("the table is\n%s", got)
		}
		p.download("Save wrens.jpg, marked", "wrens.graded.jpg")
		p.site.waitForEmptyDisk()
	})
}

func TestThePagesRoutesKeepTheLimitsAndGuards(t *testing.T) {
	s := newSite(t, func(c *Config) { c.Token, c.MaxUpload = "SESAME", 1<<20 })
	for _, path := range []string{"/page/open", "/page/hint", "/page/draw", "/page/aim", "/page/grade", "/page/table"} {
		s.expect(s.form(path, "file", tiny), http.StatusUnauthorized)
		foreign, large := s.form(path, "file", tiny), s.form(path, "file", strings.Repeat(" ", 2<<20))
		foreign.Header.Set("Origin", "http://example.org")
		for request, status := range map[*http.Request]int{foreign: http.StatusForbidden, large: http.StatusRequestEntityTooLarge} {
			request.Header.Set("Authorization", "Bearer SESAME")
			s.expect(request, status)
		}
	}
	s.expect(s.request(http.MethodGet, "/page/catalog", ""), http.StatusUnauthorized)
	s.waitForEmptyDisk()

	s = newSite(t, func(c *Config) { c.MaxUpload = 1 << 20 })
	s.expect(s.form("/page/grade", "file", tiny, "sheet", strings.Repeat(" ", 2<<20)), http.StatusRequestEntityTooLarge)
	s.expect(s.form("/page/grade", "file", tiny, "sheet", tiny), http.StatusOK, "the key must be the booklet")
	s.expect(s.form("/api/solve", "file", tiny, "sheet", tiny), http.StatusBadRequest, "there is no field")
	if said := s.expect(s.form("/page/aim", "file", tiny), http.StatusBadRequest); strings.Contains(said, s.temporary) {
		t.Errorf("a path is given away: %s", said)
	}
	s.waitForEmptyDisk()
}
