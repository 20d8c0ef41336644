package server

import (
	"image"
	"image/jpeg"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/internal/lab/simulate"
	"github.com/gridlens/gridlens/puzzle"
)

const smallSudoku = `{"genre": "sudoku", "grid": ["1 2 3 .", ". . . 2", ". 1 . .", "4 . . ."]}`

func TestPageLosesNoWork(t *testing.T) {
	onBothScreens(t, func(p tab) {
		p.inspect("home")
		p.mendMisprint()
		p.press("Solve")
		p.seeNo(".answer, .step *", "")
		for range 3 {
			p.press("Hint")
			p.see(".step *", "")
		}
		state := func() string {
			p.see(".badge", "One solution")
			return evaluate[string](p, `document.querySelector(".says").innerText + document.querySelectorAll(".clean .marks *, .clean .step *").length`)
		}
		want := state()
		stays := func(after string) {
			p.Helper()
			if got := state(); got != want {
				p.Errorf("after %s, the page has %q, not %q", after, got, want)
			}
		}
		p.do(chromedp.Reload())
		stays("reloading")
		evaluate[chromedp.Void](p, "history.back()")
		p.press("photo.jpg")
		stays("going back")
		p.press("gridlens: recent puzzles, or a new one")
		p.press("Try a sample")
		p.see("h1", "Sudoku")
		p.press("gridlens: recent puzzles, or a new one")
		p.see(".list li + li", "")
		p.inspect("recent")
		p.press("photo.jpg")
		stays("a new puzzle")
		p.paste("hello")
		p.see(".toasts", "not a picture")
		stays("pasting some words")
		p.open("other.json", smallSudoku)
		evaluate[chromedp.Void](p, "history.back()")
		p.see("h1", "Slitherlink")
		stays("dropping a file")

		p.do(chromedp.Reload())
		for range 4 {
			p.press("Undo")
		}
		p.see(".conflict, .doubt", "")
		p.press("gridlens: recent puzzles, or a new one")
		p.press("Clear the list")
		p.inspect("clear")
		p.press("Clear")
		p.until("the list was gone", func() bool { return p.count(".recent", "") == 0 })
		if left := evaluate[int](p, `import("/storage.js").then(storage => storage.all([])).then(all => all.length)`); left > 0 {
			p.Errorf("the storage still holds %d things", left)
		}
		p.site.waitForEmptyDisk()
	})
}

// darkShare returns how much of a part of the original pane's first view is ink, in cell units from the board's corner.
func (p tab) darkShare(left, top, width, height float64) float64 {
	return evaluate[float64](p, `(async ([x, y, width, height]) => {
		const svg = document.querySelector(".original svg"), layer = svg.querySelector("image"), view = svg.viewBox.baseVal, box = layer.getBBox();
		if (x < view.x || y < view.y || x + width > view.x + view.width || y + height > view.y + view.height) return 0;
		const picture = Object.assign(new Image(), {src: layer.href.baseVal});
		await picture.decode();
		const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d"), scale = picture.width / box.width;
		canvas.drawImage(picture, 0, 0);
		const {data} = canvas.getImageData((x - box.x) * scale, (y - box.y) * scale, width * scale, height * scale);
		return data.filter((value, i) => i %% 4 === 1 && value < 150).length / (data.length / 4);
	})([%v, %v, %v, %v])`, left, top, width, height)
}

func TestTheOriginalShowsSideCluesAndZooms(t *testing.T) {
	onBothScreens(t, func(p tab) {
		for _, name := range []string{"mastermind", "jigsaw-loop", "magnets", "battleships", "criss-cross"} {
			truth := truthOf(p, name)
			p.open(name+".jpg", jpegOf(p, printed(p, truth.Title, truth.Spec).Image))
			if p.count(".original", "") == 0 {
				p.press("Picture")
			}
			// The farthest clue in each direction is where the clean board has it.
			for _, farness := range []func(puzzle.Point) float64{
				func(p puzzle.Point) float64 { return p.X }, func(p puzzle.Point) float64 { return -p.X },
				func(p puzzle.Point) float64 { return p.Y }, func(p puzzle.Point) float64 { return -p.Y },
			} {
				at := slices.MaxFunc(truth.Puzzle.Clues(), func(a, b puzzle.Shape) int { return int(100 * (farness(a.Points[0]) - farness(b.Points[0]))) }).Points[0]
				if p.darkShare(at.X-0.3, at.Y-0.3, 0.6, 0.6) == 0 {
					p.Errorf("%s: the original does not show the clue at %v", name, at)
				}
			}
			p.keepScreenshot("original-" + name)
		}
		width := func() float64 {
			return evaluate[float64](p, `document.querySelector(".original svg").viewBox.baseVal.width`)
		}
		whole := width()
		if p.pressIn(".picture", "Zoom in"); width() > 0.7*whole {
			p.Errorf("zooming in shows %v of %v cells", width(), whole)
		}
		if p.pressIn(".picture", "Fit"); width() != whole {
			p.Errorf("fitting shows %v of %v cells", width(), whole)
		}
		if p.spread(".original"); width() > 0.7*whole {
			p.Errorf("a pinch or the wheel shows %v of %v cells", width(), whole)
		}
	})
}

var namedCell = regexp.MustCompile(`row (\d+), column (\d+)`)

func TestHintsShowTheirReasonAndTheirCells(t *testing.T) {
	onBothScreens(t, func(p tab) {
		for _, name := range []string{"slitherlink", "akari", "skyscrapers", "sudoku"} {
			p.open(name+".json", sample(p, "puzzles/"+name+".json"))
			p.press("Nudge")
			p.see(".says", "Look at")
			p.seeNo(".step *", "")
			for range 3 {
				p.press("Hint")
				p.see(".says", ", so ")
				text := evaluate[string](p, `document.querySelector(".says").innerText`)
				for _, match := range namedCell.FindAllStringSubmatch(text, -1) {
					row, _ := strconv.Atoi(match[1])
					col, _ := strconv.Atoi(match[2])
					if !evaluate[bool](p, `[...document.querySelectorAll(".clean .look, .clean .step *")].some(e => {
						const {x, y, width, height} = e.getBoundingClientRect(), at = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(e.ownerSVGElement.getScreenCTM().inverse());
						return Math.hypot(at.x - %v, at.y - %v) < 0.6 })`, float64(col)-0.5, float64(row)-0.5) {
						p.Errorf("%s: %s is not highlighted for %q", name, match[0], text)
					}
				}
			}
		}
		p.press("gridlens: recent puzzles, or a new one")
		p.press("Try a sample")
		p.press("Hint")
		p.see(".original .look", "")
		p.inspect("hint")
		p.press("Answer")
		p.see(".original .answer", "")
		p.inspect("answer")
	})
}

func TestHintsBuildOnTheSolversOwnMarks(t *testing.T) {
	onBothScreens(t, func(p tab) {
		p.open("digits.json", smallSudoku)
		p.draw(point{3.5, 0.5})
		p.press("1")
		p.press("Hint")
		p.see(".says", "wrong that row 1, column 4 holds 1")
		p.see(".mistake", "")
		p.inspect("mistake")
		p.press("4")
		p.press("Check")
		p.see(".says", "right so far")
		p.press("Hint")
		p.see(".step *", "")
		p.seeNo(".says", "so row 1, column 4")

		for name, c := range map[string]struct {
			puzzle string
			pen    string
			drags  [][]point
		}{
			"edges":   {tiny, "", [][]point{{{0, 0}, {2, 0}, {2, 1}, {0, 1}, {0, 0}}}},
			"cells":   {`{"genre": "simple-loop", "grid": [". .", ". ."]}`, "", [][]point{{{0.5, 0.5}, {1.5, 0.5}, {1.5, 1.5}}, {{1.5, 1.5}, {0.5, 1.5}, {0.5, 0.5}}}},
			"shading": {`{"genre": "nurikabe", "grid": ["1 . . 1"]}`, "Shade", [][]point{{{1.5, 0.5}, {2.5, 0.5}}}},
			"borders": {`{"genre": "shikaku", "grid": ["1 2 ."]}`, "", [][]point{{{1, 0.5}}}},
			"bridges": {`{"genre": "hashi", "grid": ["2 . 2"]}`, "", [][]point{{{0.5, 0.5}, {2.5, 0.5}}, {{2.5, 0.5}, {1.4, 0.5}}}},
		} {
			if p.open(name+".json", c.puzzle); c.pen != "" {
				p.press(c.pen)
			}
			for _, drag := range c.drags {
				p.draw(drag...)
			}
			p.press("Check")
			p.see(".says", "complete and right")
		}
	})
}

func TestCorrectionsOutliveAChangeOfGenre(t *testing.T) {
	onBothScreens(t, func(p tab) {
		p.mendMisprint()
		p.choose("tapa")
		p.see("h1", "Tapa")
		p.inspect("rules")
		if got := p.saved("photo").Puzzle; got.Genre != "tapa" || got.Grid[2] != mendedRow {
			p.Errorf("as a Tapa it is %+v", got)
		}
		p.choose("slitherlink")
		p.see(".badge", "One solution")

		p.open("cages.json", sample(p, "puzzles/sudoku-killer.json"))
		p.choose("masyu")
		p.see(".badge", "Several")
		p.press("Undo")
		if got := p.saved("cages"); len(got.Puzzle.Cages) == 0 || got.Status != puzzle.StatusUnique {
			p.Errorf("after undoing it is %+v", got)
		}
	})
}

func TestVariantsAndTheOptimizerAreReadAsChosen(t *testing.T) {
	onBothScreens(t, func(p tab) {
		p.open("headed.jpg", jpegOf(p, printed(p, "Anti-Knight Sudoku", specOf(p, "sudoku")).Image))
		p.see(".badge", "No solution")
		p.press("Rules")
		p.press("Anti-Knight")
		p.see(".badge", "One solution")
		p.seeNo("[aria-pressed=true]", "Anti-Knight")

		p.open("marked.jpg", jpegOf(p, printed(p, "Sudoku", specOf(p, "sudoku-thermo")).Image))
		p.press("Rules")
		p.see("[aria-pressed=true]", "Thermo")
		p.press("Thermo")
		p.see(".badge", "Several")
		p.press("Thermo")
		p.see(".badge", "One solution")

		// Its empty circles are clues only under the optimizer's rule.
		truth := truthOf(p, "skyscrapers-optimizer")
		p.open("best.jpg", jpegOf(p, printed(p, "Skyscrapers", truth.Spec).Image))
		p.press("Rules")
		if p.count("[aria-pressed=true]", "Optimizer") > 0 {
			p.press("Optimizer")
			p.seeNo(".badge", "One solution")
		}
		p.press("Optimizer")
		p.see(".badge", "One solution")
		if got := p.saved("best").Puzzle; !got.Optimize || got.Top != truth.Spec.Top {
			p.Errorf("it is read as %+v", got)
		}
	})
}

func TestTheLastStateWins(t *testing.T) {
	onBothScreens(t, func(p tab) {
		p.open("quick.json", smallSudoku)
		evaluate[bool](p, `{ const send = fetch, held = []; // The replies come late, and the first one last.
			window.fetch = (path, {signal, ...request}) => send(path, request).then(reply => new Promise(done => held.push(() => done(reply))));
			window.held = held; window.release = () => { window.fetch = send; held.reverse().forEach(go => go()) }; true }`)
		p.press("Correct")
		p.draw(point{3.5, 0.5})
		p.press("1")
		p.until("a reply was on its way", func() bool { return evaluate[int](p, "held.length") > 0 })
		p.press("4")
		p.press("2")
		p.press("Undo")
		evaluate[chromedp.Void](p, "release()")
		p.see(".badge", "One solution")
		if got := p.saved("quick"); got.Puzzle.Grid[0] != "1 2 3 4" || got.Solution == nil {
			p.Errorf("the puzzle is %+v", got)
		}
	})
}

func blueIn(picture image.Image) (count int) {
	for i := range picture.Bounds().Dx() * picture.Bounds().Dy() {
		if r, _, b, _ := picture.At(i%picture.Bounds().Dx(), i/picture.Bounds().Dx()).RGBA(); b > 2*r+0x2000 {
			count++
		}
	}
	return count
}

func TestDownloadsHaveTheCorrectionAndTheAnswer(t *testing.T) {
	onBothScreens(t, func(p tab) {
		p.mendMisprint()
		if got := p.saved("photo"); got.Puzzle.Grid[2] != mendedRow || got.Solution == nil {
			p.Errorf("the file holds %+v", got)
		}
		p.inspect("save")
		p.see(`a[href^="https://puzz.link/p?slither/8/8/"]`, "puzz.link")
		p.see(`a[href*="penpa-edit"][href*="&a="]`, "Penpa+")
		blue := func(name string) int {
			picture, err := jpeg.Decode(strings.NewReader(p.download("Your picture with the answer", name)))
			p.must(err)
			return blueIn(picture)
		}
		corrected, solved, blank := blue("photo.solved.jpg"), p.download("Solved, SVG", "photo.answer.svg"), p.download("Blank, SVG", "photo.blank.svg")
		if !strings.Contains(solved, "#1470f5") || strings.Contains(blank, "#1470f5") {
			p.Error("the solved board lacks the answer, or the blank one has it")
		}

		// The same puzzle without its misprint, under the same name.
		p.open("photo.jpg", jpegOf(p, simulate.Photo(printed(p, "Slitherlink", specOf(p, "slitherlink")), simulate.Mild, 1).Image))
		p.press("Save")
		if p.download("Solved, SVG", "photo-2.answer.svg") != solved || p.download("Blank, SVG", "photo-2.blank.svg") != blank {
			p.Error("the corrected boards differ from those of the sound print")
		}
		if plain := blue("photo-2.solved.jpg"); plain < 1000 || corrected < plain+20 {
			p.Errorf("the photo has %d blue pixels with its correction, and %d without", corrected, plain)
		}
	})
}

func TestATapTakesItsCellAndLeavesAllInSight(t *testing.T) {
	onBothScreens(t, func(p tab) {
		p.open("regions.json", sample(p, "puzzles/nanro.json"))
		p.press("Correct")
		place := func() string {
			return evaluate[string](p, `JSON.stringify(document.querySelector(".clean").getBoundingClientRect())`)
		}
		before := place()
		p.draw(point{4.93, 9.07})
		p.see(".place", "Row 10, column 5")
		p.press("9")
		p.press("9")
		p.press("9")
		p.see(".says", "not \"999\"")
		for _, part := range []string{".clean", ".says .bad", ".keypad"} {
			if !evaluate[bool](p, `{ const e = document.querySelector(%q), {left, top, right, bottom} = e.getBoundingClientRect();
				[[left + 9, top + 9], [right - 9, bottom - 9]].every(at => e.contains(document.elementFromPoint(...at))) }`, part) {
				p.Errorf("%s is covered, or off the screen", part)
			}
		}
		if after := place(); after != before {
			p.Errorf("the board moved from %s to %s", before, after)
		}
		p.inspect("correct")
		if got := p.saved("regions").Puzzle; !slices.Equal(got.Regions, specOf(p, "nanro").Regions) {
			p.Errorf("the borders are now %v", got.Regions)
		}
	})
}

func TestACutOffPhotoSaysWhichSide(t *testing.T) {
	onBothScreens(t, func(p tab) {
		for name, heading := range map[string]string{"sudoku": "", "nurikabe": "Nurikabe", "star-battle": ""} {
			picture := printed(p, heading, specOf(p, name)).Image
			p.open(name+".jpg", jpegOf(p, picture.SubImage(image.Rect(0, 0, picture.Rect.Dx()*72/100, picture.Rect.Dy()))))
			p.see(".badge", "Cut off")
			p.see(".says", "cut off on the right")
		}
		p.inspect("cut-off")
	})
}

func TestABoardOfNoKnownGenreIsShownAsPrinted(t *testing.T) {
	p := openPage(t, desktop)
	p.open("other.jpg", jpegOf(p, printed(p, "Black Hole", specOf(p, "nurikabe")).Image))
	p.see(".badge", "Unknown rules")
	p.see(".board", "As printed")
	p.inspect("unknown")
	p.press("Save")
	if svg := p.download("Blank, SVG", "other.blank.svg"); !strings.HasPrefix(svg, "<svg") {
		t.Errorf("the board as printed is %.100s", svg)
	}
	p.choose("nurikabe")
	p.see(".badge", "One solution")
}

func TestEveryDroppedFileIsRead(t *testing.T) {
	onBothScreens(t, func(p tab) {
		p.drop("<i>mine.json", `{"title": "<img src=x>", "puzzle": `+tiny+`}`, "broken.pdf", "%PDF-1.4 and no more", "fences.png", sample(p, "slitherlink.png"))
		p.see(".list", "fences.png")
		p.see(".list", "<i>mine.json<img src=x>")
		p.see(".toasts", "broken.pdf: ")
		p.inspect("error")
	})
}

func TestAMissingTokenGetsAPage(t *testing.T) {
	onBothScreens(t, func(p tab) {
		p.do(chromedp.Navigate(strings.Replace(p.site.URL, "127.0.0.1", "localhost", 1)))
		p.see("h1", "Scan the QR code")
		p.inspect("token")
		for path, want := range map[string]string{"/": "<h1>", "/api/genres": `"status":"error"`} {
			request := p.site.request(http.MethodGet, path, "")
			p.site.expect(request, http.StatusUnauthorized, `"status":"error"`)
			request.Header.Set("Accept", "text/html,*/*")
			p.site.expect(request, http.StatusUnauthorized, want)
		}
	})
}

func TestAnErrorGoesOnceThingsWork(t *testing.T) {
	onBothScreens(t, func(p tab) {
		p.paste("hello")
		p.see(".toasts", "not a picture")
		p.enter("A puzz.link address", tinyLink)
		p.press("Open link")
		p.see(".kind", "1 × 2")
		p.seeNo(".notice.bad", "")

		evaluate[bool](p, `window.send = fetch; window.fetch = () => Promise.reject(new TypeError()); true`)
		p.press("Correct")
		p.draw(point{0.5, 0.5})
		p.press("Delete")
		p.see(".says", "connection to gridlens was lost")
		evaluate[bool](p, `window.fetch = send; true`)
		p.press("Try again")
		p.see(".badge", "One solution")
		p.seeNo(".notice.bad", "")
	})
}

func TestPageWorksByKeyboard(t *testing.T) {
	p := openPage(t, desktop)
	focused := func() string {
		return evaluate[string](p, "document.activeElement.name || document.activeElement.textContent")
	}
	locked, err := os.ReadFile("../../../../source/testdata/locked.pdf")
	p.must(err)
	p.press("Choose a PDF")
	p.pick("locked.pdf", string(locked))
	p.see("dialog", "locked.pdf is locked")
	p.do(chromedp.KeyEvent("guess" + kb.Enter))
	p.see("dialog", "not the password")
	p.inspect("password")
	if focused() != "password" {
		t.Errorf("the focus is on %q", focused())
	}
	p.do(chromedp.KeyEvent(kb.Escape))
	if p.see(".toasts", "stays locked"); focused() != "Choose a PDF" {
		t.Errorf("the focus came back to %q", focused())
	}

	p.open("keys.json", `{"genre": "sudoku", "grid": ["1 2 3 .", ". . . 2", ". 1 . .", "4 . . ."], "regions": ["a a b b", "a a b b", "c c c c", "c c c c"]}`)
	tabTo := func(selector string) {
		t.Helper()
		for range 60 {
			if p.do(chromedp.KeyEvent(kb.Tab)); evaluate[bool](p, `document.activeElement.matches(%q) && getComputedStyle(document.activeElement).outlineStyle === "solid"`, selector) {
				return
			}
		}
		t.Fatalf("the Tab key never shows the focus on %s", selector)
	}
	tabTo("[data-key=Borders]")
	p.do(chromedp.KeyEvent(kb.Enter))
	tabTo(".clean")
	p.do(chromedp.KeyEvent(strings.Repeat(kb.ArrowDown, 5) + strings.Repeat(kb.ArrowRight, 3) + kb.Enter))
	p.see(".loose", "")
	p.do(chromedp.KeyEvent(kb.ArrowDown + kb.ArrowDown + kb.Enter))
	p.see(".badge", "One solution")
	tabTo("[data-key=Clues]")
	p.do(chromedp.KeyEvent(kb.Enter))
	tabTo(".clean")
	p.do(chromedp.KeyEvent(kb.ArrowDown + kb.ArrowDown + "1"))
	p.see(".badge", "No solution")
	p.do(chromedp.KeyEvent("z", chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	p.see(".badge", "One solution")
}

func TestMessagesSpeakOfButtons(t *testing.T) {
	p := openPage(t, desktop)
	for message, want := range map[string]string{
		"could not read the word at row 2; pass --words":                   "Could not read the word at row 2; enter the words under Correct.",
		"the board works as masyu and as yin-yang; say which with --genre": "The board works as masyu and as yin-yang; choose its genre under Rules.",
		"the time limit ended the search; raise it with --timeout":         "The time limit ended the search.",
		"white_dots, entry 2: the cells do not touch":                      "White dots, entry 2: the cells do not touch.",
	} {
		if got := evaluate[string](p, `import("/wording.js").then(({sentence}) => sentence(%s))`, puzzletest.Text(message)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
