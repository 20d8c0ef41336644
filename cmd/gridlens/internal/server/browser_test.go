package server

import (
	"context"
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
	"github.com/chromedp/chromedp"
)

var screenshots = flag.String("screenshots", "", "write the browser tests' screenshots to this folder")

// screen is a size of browser.
type screen struct {
	name          string
	width, height int64
	options       []chromedp.EmulateViewportOption
}

var (
	phone   = screen{"phone", 390, 844, []chromedp.EmulateViewportOption{chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateScale(2)}}
	desktop = screen{"desktop", 1280, 800, nil}
)

// tab is the page, open in headless Chromium.
type tab struct {
	*testing.T
	ctx       context.Context //nolint:containedctx // It is chromedp's handle on the tab.
	screen    screen
	downloads string
}

// openPage opens the page behind a token, as a phone does. The test fails on any script error or blocked load.
func openPage(t *testing.T, size screen) tab {
	program, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("chromium is not on PATH")
	}
	s := newSite(t, func(c *Config) { c.Token = "SESAME" })
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute) // The browser must outlive t.Context to close in order.
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program), chromedp.DisableGPU, chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	p := tab{t, ctx, size, t.TempDir()}
	messages, drained := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(drained)
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.Type == chromedp.ConsoleError || message.Type == chromedp.ConsoleException {
				t.Errorf("the console says: %v", message)
			}
		}
	}()
	t.Cleanup(func() {
		_ = chromedp.Cancel(ctx)
		cancel()
		<-drained
	})
	p.do(chromedp.EmulateViewport(size.width, size.height, size.options...), chromedp.Navigate(s.URL+"/?token=SESAME"))
	_, err = chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: p.downloads})
	p.must(err)
	return p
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
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](fmt.Sprintf(format, arguments...)))
	p.must(err)
	return value
}

func (p tab) until(what string, holds func() bool) {
	p.Helper()
	for deadline := time.Now().Add(90 * time.Second); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.shoot("failure")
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
	p.until(fmt.Sprintf("%s showed %q", selector, text), func() bool { return p.count(selector, text) > 0 && p.count("[aria-busy]", "") == 0 })
}

func (p tab) click(selector string) {
	p.Helper()
	p.see(selector, "")
	p.do(chromedp.Click(chromedp.CSS(selector)))
}

// tapBoard taps a point, in cell units, on the clean board.
func (p tab) tapBoard(x, y float64) {
	p.Helper()
	at := evaluate[[2]float64](p, `{ const board = document.querySelector(".clean svg"); board.scrollIntoView();
		const point = new DOMPoint(%v, %v).matrixTransform(board.getScreenCTM()); [point.x, point.y] }`, x, y)
	p.do(chromedp.MouseClickXY(at[0], at[1]))
}

func (p tab) upload(name string, content []byte) {
	p.Helper()
	path := filepath.Join(p.TempDir(), name)
	p.must(os.WriteFile(path, content, 0o600))
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{path}))
}

// choose picks from the list of genres.
func (p tab) choose(genre string) {
	p.Helper()
	evaluate[bool](p, `{ const list = document.querySelector(".genre"); list.value = %q; list.dispatchEvent(new Event("change")) }`, genre)
}

func (p tab) paste(text string) {
	p.Helper()
	quoted, _ := json.Marshal(text)
	evaluate[bool](p, `{ const clipboardData = new DataTransfer(); clipboardData.setData("text/plain", %s);
		document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true})) }`, quoted)
}

// download presses a button, and returns the file that arrives.
func (p tab) download(selector, name string) string {
	p.Helper()
	p.click(selector)
	var data []byte
	p.until(name+" was downloaded", func() bool {
		data, _ = os.ReadFile(filepath.Join(p.downloads, name))
		return len(data) > 0
	})
	return string(data)
}

// shoot also checks that nothing sticks out of the screen, and that every picture has loaded.
func (p tab) shoot(name string) {
	p.Helper()
	if width := evaluate[int64](p, "document.documentElement.scrollWidth"); width > p.screen.width {
		p.Errorf("%s: the page is %d pixels wide", name, width)
	}
	if broken := evaluate[[]string](p, "[...document.images].filter(i => i.complete && !i.naturalWidth).map(i => i.alt)"); len(broken) > 0 {
		p.Errorf("%s: cannot show %s", name, strings.Join(slices.Compact(broken), ", "))
	}
	if *screenshots != "" {
		picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
		p.must(err)
		p.must(os.WriteFile(filepath.Join(*screenshots, p.screen.name+"-"+name+".png"), picture, 0o666))
	}
}
