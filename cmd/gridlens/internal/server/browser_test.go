package server

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

var (
	screenshots = flag.String("screenshots", "", "write the browser tests' screenshots to this folder")
	patience    = flag.Duration("patience", 90*time.Second, "how long a browser test waits for the page")
)

// screen is a size of browser.
type screen struct {
	name          string
	width, height int64
	options       []chromedp.EmulateViewportOption
}

var (
	phone   = screen{"phone", 390, 760, []chromedp.EmulateViewportOption{chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateScale(2)}}
	desktop = screen{"desktop", 1280, 800, nil}
)

// tab is the page, open in headless Chromium.
type tab struct {
	*testing.T
	ctx       context.Context //nolint:containedctx // It is chromedp's handle on the tab.
	screen    screen
	downloads string
	site      site
}

// openPage opens the page behind a token, as a phone does. The test fails on any script error or blocked load.
func openPage(t *testing.T, size screen, flags ...chromedp.ExecAllocatorOption) tab {
	program, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("chromium is not on PATH")
	}
	ctx, cancel := context.WithTimeout(context.Background(), 15*time.Minute) // The browser must outlive t.Context to close in order.
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(slices.Concat(chromedp.DefaultExecAllocatorOptions[:], flags),
		chromedp.ExecPath(program), chromedp.DisableGPU, chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"))...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	p := tab{T: t, ctx: ctx, screen: size, downloads: t.TempDir()}
	p.do(chromedp.EmulateViewport(size.width, size.height, size.options...))
	p.site = newSite(t, func(c *Config) { c.Token = "SESAME" }) // After the browser has started, which would take its temporary folder.
	messages, drained := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(drained)
		for message, err := range messages {
			if err != nil {
				return
			}
			refused := strings.Contains(fmt.Sprint(message), "Failed to load resource") // The page tells the user of these.
			if message.Type == chromedp.ConsoleError && !refused || message.Type == chromedp.ConsoleException {
				t.Errorf("the console says: %v", message)
			}
		}
	}()
	t.Cleanup(func() {
		_ = chromedp.Cancel(ctx)
		cancel()
		<-drained
	})
	p.do(chromedp.Navigate(p.site.URL + "/?token=SESAME"))
	_, err = chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: p.downloads})
	p.must(err)
	_, err = chromedp.Call(ctx, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	p.must(err)
	p.see("h1", "Pencil puzzles")
	return p
}

// onBothScreens runs a test on a phone, by touch, and on a desktop, by mouse.
func onBothScreens(t *testing.T, test func(p tab)) {
	for _, size := range []screen{phone, desktop} {
		t.Run(size.name, func(t *testing.T) { test(openPage(t, size)) })
	}
}

func (p tab) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	p.must(chromedp.Do(p.ctx, actions...))
}

func evaluate[T any](p tab, format string, arguments ...any) T {
	p.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](fmt.Sprintf(format, arguments...), chromedp.EvalAwaitPromise))
	p.must(err)
	return value
}

func (p tab) until(what string, holds func() bool) {
	p.Helper()
	for deadline := time.Now().Add(*patience); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.keepScreenshot("failure")
			p.Fatalf("it never happened that %s; the page says:\n%s", what, evaluate[string](p, "document.body.innerText"))
		}
	}
}

// count counts the matches that are displayed and hold the text.
func (p tab) count(selector, text string) int {
	p.Helper()
	return evaluate[int](p, `[...document.querySelectorAll(%q)].filter(e => e.checkVisibility() && e.textContent.includes(%q)).length`, selector, text)
}

func (p tab) see(selector, text string) {
	p.Helper()
	p.until(fmt.Sprintf("%s showed %q", selector, text), func() bool { return p.count(selector, text) > 0 && p.count("[aria-busy=true]", "") == 0 })
}

func (p tab) seeNo(selector, text string) {
	p.Helper()
	if p.see("h1", ""); p.count(selector, text) > 0 {
		p.Errorf("%s shows %q; the page says:\n%s", selector, text, evaluate[string](p, "document.body.innerText"))
	}
}

// point is a place on the screen, or on a board in cell units.
type point = [2]float64

// stroke puts a finger or the mouse down at the first point, and lifts it at the last.
func (p tab) stroke(points ...point) {
	p.Helper()
	send := func(touch input.DispatchTouchEventType, mouse input.DispatchMouseEventType, at point) {
		if p.screen.name != phone.name {
			p.do(chromedp.MouseEvent(mouse, at[0], at[1], chromedp.ButtonLeft, chromedp.ClickCount(1)))
			return
		}
		fingers := []*input.TouchPoint{{X: at[0], Y: at[1]}}
		if touch == "touchEnd" {
			fingers = fingers[:0]
		}
		_, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: touch, TouchPoints: fingers})
		p.must(err)
	}
	send("touchStart", "mousePressed", points[0])
	for _, at := range points[1:] {
		send("touchMove", "mouseMoved", at)
	}
	send("touchEnd", "mouseReleased", points[len(points)-1])
}

// press taps the control with a name, once it is switched on and nothing covers it.
func (p tab) press(name string) { p.Helper(); p.pressIn("", name) }

func (p tab) pressIn(scope, name string) {
	p.Helper()
	var at []float64
	p.until(fmt.Sprintf("%q could be pressed", name), func() bool {
		at = evaluate[[]float64](p, `(() => {
			const scope = document.querySelector(%q || "dialog") ?? document;
			const control = [...scope.querySelectorAll("button, a, input")].find(e => e.checkVisibility() && !e.ariaDisabled && [e.dataset.key, e.ariaLabel, e.textContent, e.querySelector("strong")?.textContent].includes(%q));
			if (!control) return [];
			control.scrollIntoView({block: "nearest", inline: "nearest"});
			const {x, y, width, height} = control.getBoundingClientRect(), at = [x + width / 2, y + height / 2];
			window.clicked = false;
			addEventListener("click", () => setTimeout(() => { window.clicked = true }), {once: true, capture: true});
			return control.contains(document.elementFromPoint(...at)) ? at : [];
		})()`, scope, name)
		return len(at) > 0
	})
	p.stroke(point(at))
	p.until(fmt.Sprintf("%q took the tap", name), func() bool { return evaluate[bool](p, "window.clicked") })
}

// draw taps or drags on the board, in cell units.
func (p tab) draw(points ...point) {
	p.Helper()
	text, _ := json.Marshal(points)
	p.stroke(evaluate[[]point](p, `{ const board = [...document.querySelectorAll(".pane > svg")].findLast(e => e.checkVisibility());
		%s.map(at => new DOMPoint(...at).matrixTransform(board.getScreenCTM())).map(({x, y}) => [x, y]) }`, text)...)
}

// enter replaces the text of a box, as a phone's keyboard does.
func (p tab) enter(name, text string) {
	p.Helper()
	p.press(name)
	evaluate[chromedp.Void](p, "document.activeElement.select()")
	_, err := chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: text})
	p.must(err)
	evaluate[chromedp.Void](p, "document.activeElement.blur()")
}

// choose picks from the list of genres, whose menu is the browser's own.
func (p tab) choose(genre string) {
	p.Helper()
	p.press("Rules")
	evaluate[bool](p, `{ const list = document.querySelector("select"); list.value = %q; list.dispatchEvent(new Event("change")) }`, genre)
}

// pick answers the file picker that a button has opened, with names and contents in turn.
func (p tab) pick(files ...string) {
	p.Helper()
	var paths []string
	for file := range slices.Chunk(files, 2) {
		paths = append(paths, filepath.Join(p.TempDir(), file[0]))
		p.must(os.WriteFile(paths[len(paths)-1], []byte(file[1]), 0o600))
	}
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#files"), paths))
}

// drop takes names and contents in turn.
func (p tab) drop(files ...string) {
	p.Helper()
	script := "{ const dataTransfer = new DataTransfer();"
	for file := range slices.Chunk(files, 2) {
		script += fmt.Sprintf("dataTransfer.items.add(new File([Uint8Array.from(atob(%q), c => c.charCodeAt(0))], %q));", base64.StdEncoding.EncodeToString([]byte(file[1])), file[0])
	}
	evaluate[bool](p, `%s document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true})) }`, script)
}

// open drops a file, and waits for its screen.
func (p tab) open(name, content string) {
	p.Helper()
	before := evaluate[string](p, "location.hash")
	p.drop(name, content)
	p.until(name+" was opened", func() bool {
		return evaluate[string](p, "location.hash") != before && p.count(".reading", "") == 0
	})
	p.see(".workshop, .cards li + li", "")
}

func (p tab) paste(text string) {
	p.Helper()
	quoted, _ := json.Marshal(text)
	evaluate[bool](p, `{ const clipboardData = new DataTransfer(); clipboardData.setData("text/plain", %s);
		document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true})) }`, quoted)
}

// download presses a button, and returns the file that arrives.
func (p tab) download(button, name string) string {
	p.Helper()
	p.press(button)
	var data []byte
	path := filepath.Join(p.downloads, name)
	p.until(name+" was downloaded", func() bool {
		data, _ = os.ReadFile(path)
		return len(data) > 0
	})
	p.must(os.Remove(path))
	return string(data)
}

// inspect checks a screen in both themes: nothing sticks out, every picture has loaded, no message speaks of flags, and axe-core finds no serious fault.
func (p tab) inspect(name string) {
	p.Helper()
	if width := evaluate[int64](p, "document.documentElement.scrollWidth"); width > p.screen.width {
		p.Errorf("%s: the page is %d pixels wide", name, width)
	}
	if broken := evaluate[int](p, "[...document.images].filter(i => i.complete && !i.naturalWidth).length"); broken > 0 {
		p.Errorf("%s: %d pictures cannot be shown", name, broken)
	}
	if jargon := evaluate[string](p, "document.body.innerText.match(/.*(--[a-z]|JSON|`|undefined|NaN).*/)?.[0] ?? ''"); jargon != "" {
		p.Errorf("%s: the page says %q", name, jargon)
	}
	axe, err := os.ReadFile(os.Getenv("AXE_CORE"))
	if err != nil && os.Getenv("CI") != "" {
		p.Fatalf("AXE_CORE must name axe.min.js: %v", err)
	}
	if err == nil && evaluate[bool](p, "!window.axe") {
		evaluate[bool](p, "%s; true", axe)
	}
	for _, theme := range []string{"dark", "light"} {
		_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}}})
		p.must(err)
		p.keepScreenshot(name + "-" + theme)
		if axe == nil {
			continue
		}
		for _, fault := range evaluate[[]string](p, `axe.run({preload: false, resultTypes: ["violations"]}).then(({violations}) => violations
			.filter(({impact}) => impact === "serious" || impact === "critical").map(({help, nodes}) => help + ": " + nodes[0].html))`) {
			p.Errorf("%s, %s: %s", name, theme, fault)
		}
	}
}

func (p tab) keepScreenshot(name string) {
	p.Helper()
	if *screenshots != "" {
		picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
		p.must(err)
		p.must(os.WriteFile(filepath.Join(*screenshots, p.screen.name+"-"+name+".png"), picture, 0o666))
	}
}

// spread zooms in on a pane: by two fingers on a phone, and by the wheel on a desktop.
func (p tab) spread(pane string) {
	p.Helper()
	at := evaluate[point](p, `{ const {x, y, width, height} = document.querySelector(%q).getBoundingClientRect(); [x + width / 2, y + height / 2] }`, pane)
	if p.screen.name != phone.name {
		_, err := chromedp.Call(p.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: "mouseWheel", X: at[0], Y: at[1], DeltaX: 1, DeltaY: -300})
		p.must(err)
	}
	for i, kind := range []input.DispatchTouchEventType{"touchStart", "touchMove", "touchMove", "touchEnd"} {
		reach := 30 * float64(i+1)
		fingers := []*input.TouchPoint{{X: at[0] - reach, Y: at[1], ID: new(1.0)}, {X: at[0] + reach, Y: at[1], ID: new(2.0)}}
		if p.screen.name == phone.name {
			_, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: fingers})
			p.must(err)
		}
	}
	evaluate[float64](p, "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
}
